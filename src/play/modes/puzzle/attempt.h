/* The attempt at one puzzle: its moves are judged, and answered or refuted. */
#ifndef ATTEMPT_H
#define ATTEMPT_H

#include "puzzle_mode.h"

/* Puts the puzzle at that place of the run on the board. */
void pose_puzzle(puzzle_run *run, int at, change *c);

/* Another person may have taken over, or another window added to it. */
void reload_progress(puzzle_run *run, change *c);

void try_answer(puzzle_run *run, int move, change *c);
void poll_attempt(mode *m, change *c);

/* PUZZLE_RETRY and PUZZLE_SHOW. */
void retry_attempt(puzzle_run *run, change *c);
void show_answer(puzzle_run *run, change *c);

#endif
