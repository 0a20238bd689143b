/* Which game is on the board: the game in progress, or that of a mode that lies over it. */
#ifndef MODE_STACK_H
#define MODE_STACK_H

#include "modes/game_mode.h"
#include "opener.h"

typedef struct mode_stack {
    environment *env;
    match *match;
    mode *shown;
    opener opener;
    next_game waiting; /* it replaces the game in progress if the player agrees */
} mode_stack;

/* Resumes the last game. `setup` gives the game if there is none, or if `fresh` asks for one. */
void modes_init(mode_stack *stack, environment *env, const game_setup *setup, bool fresh,
                change *c);
void modes_free(mode_stack *stack);

void modes_enter(mode_stack *stack, mode_id id, int value, change *c);

/* Does ACT_REMATCH, or any action from ACT_NEW_GAME to ACT_REPLACE. */
void modes_replace_game(mode_stack *stack, action act, change *c);

/* Replaces the game in progress without asking, and without keeping it. */
void modes_begin_game(mode_stack *stack, next_game next, change *c);

void modes_autosave(const mode_stack *stack, change *c);

/* Autosaves, also what has failed before. False, with the cause, if work is then stored nowhere. */
bool modes_store_all(const mode_stack *stack, tri_error *error);

#endif
