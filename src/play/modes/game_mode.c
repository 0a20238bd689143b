/* The game in progress as a mode. It is always there, under any other, and the session itself
 * carries out its actions. */
#include "mode.h"

static tri_colour colour_to_play(const mode *m)
{
    bool over = tri_game_is_over(m->game) || is_time_up(m->match);
    return over ? TRI_EMPTY : tri_game_turn(m->game);
}

static char *record(const mode *m, tri_error *error)
{
    return tri_sgf_write(m->game, error);
}

const mode_kind game_mode = {.colour_to_play = colour_to_play, .record = record};
