#include "sketch.h"

#include "game_rules.h"
#include "script.h"
#include "set_up.h"

#include <string.h>

static void paint_guide(const tri_game *game, uint8_t *colours)
{
    const char *const *moves = tri_game_rules(game)->guide->moves;
    for (int move = tri_game_first_free_move(game); move < tri_game_board(game)->move_count; move++)
        colours[move] = TRI_EMPTY;
    for (int i = 0; moves[i]; i++)
        colours[tri_game_find_move(game, moves[i])] = i % 2 ? TRI_WHITE : TRI_BLACK;
}

void open_sketch(chapter *ch, const tri_game *given, change *c)
{
    (void)given;
    sketch *s = (sketch *)ch;
    const tri_rules *rules = tri_rules_of(chapter_game_kind(ch));
    s->game = new_chapter_game(ch, rules->guide->size, rules->style);
    change_sketch(ch, (action){THEOREM_AGAIN}, c);
}

void close_sketch(chapter *ch)
{
    tri_game_free(((sketch *)ch)->game);
}

const char *sketch_refusal(const chapter *ch, action act)
{
    bool is_fixed = act.kind == THEOREM_CHOOSE &&
                    tri_move_of(act.value) < tri_game_first_free_move(((const sketch *)ch)->game);
    return is_fixed ? _("A post keeps its colour") : NULL;
}

static void turn_ball(sketch *s, nudge_way way)
{
    const float step = (float)TRI_PI / 12;
    s->spin += way == NUDGE_RIGHT ? step : way == NUDGE_LEFT ? -step : 0;
    s->tilt += way == NUDGE_DOWN ? step : way == NUDGE_UP ? -step : 0;
}

void change_sketch(chapter *ch, action act, change *c)
{
    sketch *s = (sketch *)ch;
    if (act.kind == THEOREM_NUDGE) {
        turn_ball(s, (nudge_way)act.value);
        return;
    }
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(s->game), sizeof colours);
    if (act.kind == THEOREM_CHOOSE) {
        colours[tri_move_of(act.value)] = (uint8_t)((colours[tri_move_of(act.value)] + 1) % 3);
    } else if (act.kind == THEOREM_FILL) {
        for (int move = tri_game_first_free_move(s->game);
             move < tri_game_board(s->game)->move_count; move++)
            colours[move] = (uint8_t)(TRI_BLACK + tri_random_below(&ch->mode->env->random, 2));
    } else {
        paint_guide(s->game, colours);
        s->spin = s->tilt = 0;
    }
    set_up_stones(s->game, colours, TRI_BLACK);
    show_game(ch, s->game, c);
}
