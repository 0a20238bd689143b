#include "review.h"

#include "memory_or_exit.h"
#include "set_up.h"
#include "type_names.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_STEPS = 1000 };

const char *review_refusal(const game_line *line)
{
    if (line->count > MOST_STEPS)
        return "This line has more than 1,000 steps, too many to review";
    return line->count < 3 ? "There are too few moves to review" : NULL;
}

void review_open(review *r, tri_game *game, const game_line *line)
{
    tri_node *current = tri_game_current(game);
    *r = (review){tri_game_kind(game), tri_game_size(game),
                  must_have(calloc((size_t)line->count, sizeof *r->steps)), line->count};
    tri_game_go_to(game, tri_game_root(game));
    for (int i = 0; i < r->count; i++, tri_game_redo(game)) {
        review_step *s = &r->steps[i];
        s->node = tri_game_current(game);
        s->number = line->rows[i].number;
        s->style = tri_game_style(game);
        s->turn = tri_game_turn(game);
        memcpy(s->colours, stones_of(game), sizeof s->colours);
    }
    tri_game_go_to(game, current);
}

void review_close(review *r)
{
    free(r->steps);
    *r = (review){0};
}

bool review_holds(const review *r, const tri_node *node)
{
    for (int i = 0; i < r->count; i++)
        if (r->steps[i].node == node)
            return true;
    return false;
}

tri_game *review_next_position(const review *r)
{
    const review_step *s = &r->steps[r->analysed];
    tri_game *game = must_have(tri_game_new(r->kind, r->size, s->style, NULL));
    set_up_stones(game, s->colours, s->turn);
    return game;
}

void review_record(review *r, float chance)
{
    review_step *s = &r->steps[r->analysed++];
    s->black_chance = chance < 0 ? 0.5F : s->turn == TRI_BLACK ? chance : 1 - chance;
}

static float chance_of(const review_step *s, tri_colour colour)
{
    return colour == TRI_BLACK ? s->black_chance : 1 - s->black_chance;
}

int review_turning_point(const review *r)
{
    if (r->count == 0 || r->analysed < r->count)
        return -1;
    tri_colour loser = r->steps[r->count - 1].black_chance < 0.5F ? TRI_BLACK : TRI_WHITE;
    int worst = -1;
    float most = 0;
    for (int i = 1; i < r->count; i++) {
        float cost = chance_of(&r->steps[i - 1], loser) - chance_of(&r->steps[i], loser);
        if (tri_node_colour(r->steps[i].node) == loser && cost > most) {
            most = cost;
            worst = i;
        }
    }
    return worst;
}

tri_node *explain_turning_point(const review *r, change *c)
{
    const review_step *s = &r->steps[review_turning_point(r)];
    tri_colour colour = tri_node_colour(s->node);
    change_say(c, "Move %d took %s's chance from %.0f%% to %.0f%%. Step back and ask for a hint",
               s->number, tri_colour_title(colour), chance_of(s - 1, colour) * 100,
               chance_of(s, colour) * 100);
    return s->node;
}
