#include "file_dialog.h"

void (*const open_file_dialog)(SDL_Window *owner, const file_query *query, Uint32 answer) = NULL;
