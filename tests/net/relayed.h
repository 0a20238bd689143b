/* A host and a guest that meet through the test's own broker. */
#ifndef RELAYED_H
#define RELAYED_H

#include "meeting.h"
#include "own_broker.h"
#include "scratch_files.h"
#include "threads.h"

extern meeting sides[2]; /* by party */

#define relay_test(test) cmocka_unit_test_setup_teardown(test, enter_relay, leave_relay)
int enter_relay(void **state);
int leave_relay(void **state);

/* What a window's loop does, for those of the meetings that are open. */
void serve(meeting *all, int count);

/* No test is about time: this is only where waiting gives up. */
#define SERVE_UNTIL(condition)                                                                     \
    for (double give_up = tri_clock() + 120; !(condition); serve(sides, 2))                        \
    assert_true(tri_clock() < give_up)

/* On size 5, with the host as Black and an hour on the clock. */
void host_at(meeting *m, int id, const char *relay);
void join_with(meeting *m, int id, const invitation *what);

/* Hosts, joins, and waits until they are together. */
void meet_at(broker_door door);

/* Takes a side that is closed from its file, and connects it. */
void come_back(party who);

int count_moves(const meeting *m);

/* The next of EXAMPLE_GAME, if it is this side's turn. False otherwise. */
bool play_next(meeting *m);

/* Plays until both sides have so many moves. */
enum { WHOLE_GAME = 21 };
void play_up_to(int count);

/* Plays the rest, and fails unless both have the same log, in which Black has won. */
void finish_game(void);

#endif
