/* The computer as a player and as an adviser. Each has its own engine, which thinks on its own
 * thread; any change to the game cancels both, so no result can be stale. */
#ifndef COMPUTER_H
#define COMPUTER_H

#include "board/scene.h"
#include "widgets/widgets.h"

typedef enum errand { ERRAND_NONE, ERRAND_HINT, ERRAND_ANALYSIS, ERRAND_REVIEW } errand;

typedef struct computer {
    tri_engine *player;
    bool paused;     /* it does not move, though it may be its turn */
    bool thinking;   /* a move is on its way */
    double earliest; /* when that may be played: an instant reply is hard to follow */

    tri_engine *adviser;
    errand errand;
    bool hint_wanted;
    int hint;
    bool analysing;
    bool analysed; /* this position is done */
    advice advice[TRI_MAX_MOVES];
    advice
        verdict; /* on the position, for the player to move; its weight is 0 until there is one */
} computer;

void computer_start(app *a);
void computer_free(computer *c);

/* Drops all thought, and starts what the state now calls for. */
void computer_rethink(app *a);

/* Gives the adviser its next errand, if it is free. */
void computer_advise(app *a);

/* What Esc does. False if there was nothing to stop. */
bool computer_stop(app *a);

double computer_patience(const app *a);
bool has_two_computers(const app *a);
bool is_computers_turn(const app *a);

void move_now(app *a, int unused);
const char *move_now_refusal(const app *a, int unused);
void ask_for_hint(app *a, int unused);
const char *hint_refusal(const app *a, int unused);
void toggle_analysis(app *a, int unused);
const char *analysis_refusal(const app *a, int unused);
bool is_analysing(const app *a, int unused);

#endif
