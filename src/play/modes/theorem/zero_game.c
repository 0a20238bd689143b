#include "zero_game.h"

#include "game_rules.h"
#include "script.h"
#include "set_up.h"

#include <math.h>
#include <string.h>

enum { USUAL_BOARD = 1 };

static float largest_step(const zero_game *z)
{
    const tri_board *board = tri_game_board(z->game);
    int first = tri_point_of(tri_game_first_free_move(z->game));
    float most = 0;
    for (int edge = 0; edge < board->edge_count; edge++) {
        const int *ends = board->edges[edge].ends;
        for (int i = 0; i < 2 && ends[0] >= first && ends[1] >= first; i++)
            most = fmaxf(most, fabsf(z->values[ends[0]][i] - z->values[ends[1]][i]));
    }
    return most;
}

void colour_by_values(zero_game *z)
{
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(z->game), sizeof colours);
    for (int move = tri_game_first_free_move(z->game); move < tri_game_board(z->game)->move_count;
         move++) {
        const float *values = z->values[tri_point_of(move)];
        colours[move] = fabsf(values[0]) > fabsf(values[1]) ? TRI_BLACK : TRI_WHITE;
    }
    /* A drag colours the board hundreds of times, and no history is wanted. */
    tri_game_delete(z->game, tri_game_current(z->game));
    set_up_stones(z->game, colours, TRI_BLACK);
    z->winner = tri_game_winner(z->game);
    z->promise = largest_step(z) / 2;
}

void find_sign_change(zero_game *z)
{
    z->miss = INFINITY;
    for (int i = 0; i + 1 < z->length; i++) {
        float here = winners_value(z, z->chain[i]);
        float next = winners_value(z, z->chain[i + 1]);
        float miss = fminf(fabsf(here), fabsf(next));
        if (fminf(here, next) <= 0 && fmaxf(here, next) >= 0 && miss < z->miss) {
            z->miss = miss;
            z->found = fabsf(here) <= fabsf(next) ? i : i + 1;
        }
    }
}

void refinement_start(refinement *r, const chapter *ch, const int sizes[FINENESSES])
{
    r->shown = USUAL_BOARD;
    for (int i = 0; i < FINENESSES; i++)
        r->boards[i].game = new_chapter_game(ch, sizes[i], TRI_STYLE_TILE);
}

void refinement_free(refinement *r)
{
    for (int i = 0; i < FINENESSES; i++)
        tri_game_free(r->boards[i].game);
}

void refine_for_step(refinement *r, bool is_fine)
{
    if (is_fine || r->is_for_fine_step)
        r->shown = is_fine ? FINENESSES - 1 : USUAL_BOARD;
    r->is_for_fine_step = is_fine;
}

const char *refinement_refusal(const refinement *r, action act)
{
    if (act.kind != THEOREM_REFINE)
        return NULL;
    if (act.value < 0)
        return r->shown > 0 ? NULL : _("This is the coarsest board");
    return r->shown + 1 < FINENESSES ? NULL : _("This is the finest board");
}

int count_sampled_points(const zero_game *z)
{
    int moves = tri_game_board(z->game)->move_count - tri_game_first_free_move(z->game);
    return tri_game_rules(z->game)->has_twins ? 2 * moves : moves;
}
