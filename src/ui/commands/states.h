/* How every command stands: whether it can be done, and whether it is on. */
#ifndef STATES_H
#define STATES_H

#include "commands.h"
#include "session.h"
#include "view_commands.h"
#include "window_commands.h"

void find_command_states(command_state states[COMMAND_COUNT], const session *s, const view *v,
                         const display *d, host_traits platform);

#endif
