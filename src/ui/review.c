#include "app_state.h"

#include "memory_or_exit.h"
#include "play.h"
#include "set_up.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 1000 };

void review_open(app *a, int unused)
{
    review_close(a, unused);
    review *r = &a->review;
    tri_game *game = a->session.game;
    tri_node *current = tri_game_current(game);
    r->count = a->move_list.count;
    r->steps = must_have(calloc((size_t)r->count, sizeof *r->steps));
    tri_game_go_to(game, tri_game_root(game));
    for (int i = 0; i < r->count; i++, tri_game_redo(game)) {
        review_step *s = &r->steps[i];
        s->node = tri_game_current(game);
        s->number = a->move_list.rows[i].number;
        s->style = tri_game_style(game);
        s->turn = tri_game_turn(game);
        memcpy(s->colours, stones_of(game), sizeof s->colours);
    }
    tri_game_go_to(game, current);
    a->settings.move_list = true;
    a->settings_unsaved = true;
    computer_advise(a);
}

void review_close(app *a, int unused)
{
    (void)unused;
    free(a->review.steps);
    a->review = (review){0};
    /* What the adviser is working out is for a graph that is gone. */
    if (a->computer.errand == ERRAND_REVIEW) {
        tri_engine_cancel(a->computer.adviser);
        a->computer.errand = ERRAND_NONE;
    }
}

const char *review_refusal(const app *a, int unused)
{
    if (!shows_own_game(a))
        return own_game_refusal(a, unused);
    if (a->move_list.count > MOST_STEPS)
        return "This line has more than 1,000 steps, too many to review";
    return a->move_list.count < 3 ? "There are too few moves to review" : NULL;
}

bool review_holds(const review *r, const tri_node *node)
{
    for (int i = 0; i < r->count; i++)
        if (r->steps[i].node == node)
            return true;
    return false;
}

tri_game *review_next_position(const app *a)
{
    const review_step *s = &a->review.steps[a->review.judged];
    return game_from_stones(a->session.game, s->style, s->colours, s->turn);
}

void review_record(review *r, float chance)
{
    review_step *s = &r->steps[r->judged++];
    s->black_chance = chance < 0 ? 0.5F : s->turn == TRI_BLACK ? chance : 1 - chance;
}

int review_turning_point(const review *r)
{
    if (r->count == 0 || r->judged < r->count)
        return -1;
    tri_colour loser = r->steps[r->count - 1].black_chance < 0.5F ? TRI_BLACK : TRI_WHITE;
    int worst = -1;
    float most = 0;
    for (int i = 1; i < r->count; i++) {
        float gain = r->steps[i].black_chance - r->steps[i - 1].black_chance;
        float cost = loser == TRI_BLACK ? -gain : gain;
        if (tri_node_colour(r->steps[i].node) == loser && cost > most) {
            most = cost;
            worst = i;
        }
    }
    return worst;
}
