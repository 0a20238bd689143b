/* No draws, and never two winners: on a full copy of the position that was shown. */
#include "game_rules.h"
#include "memory_or_exit.h"
#include "modes/theorem/chapter.h"
#include "modes/theorem/proof.h"
#include "position_internal.h"
#include "set_up.h"
#include "study/style.h"

#include <stdlib.h>
#include <string.h>

enum { FILLINGS_TRIED = 48, LEGIBLE_GROUPS = 7, ROUND_BOARDS_HEX_SIZE = 7 };

typedef struct one_winner {
    chapter chapter;
    uint8_t given[TRI_MAX_MOVES]; /* the stones that every filling keeps */
    tri_game *full, *hex;         /* the mode's game is one of these */
    proof proof;
} one_winner;

static uint8_t random_colour(const one_winner *l)
{
    return (uint8_t)(TRI_BLACK + tri_random_below(&l->chapter.mode->env->random, 2));
}

/* A grid keeps its inner stones. The round board is no Hex board, so it gets new ones. */
static void fill_hex(one_winner *l)
{
    const tri_board *board = tri_game_board(l->hex);
    bool is_grid = !tri_game_board(l->full)->round;
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(l->hex), sizeof colours);
    for (int move = board->equator_count; move < board->move_count; move++)
        colours[move] = is_grid ? stones_of(l->full)[move] : random_colour(l);
    set_up_stones(l->hex, colours, TRI_BLACK);
}

static void show_stones(one_winner *l, const uint8_t *colours)
{
    set_up_stones(l->full, colours, TRI_BLACK);
    fill_hex(l);
    proof_build(&l->proof, tri_game_position(l->full));
}

/* The best example has two rounds of leaves to pluck, and few enough groups to follow from afar. */
static int worth_as_example(const group_tree *tree)
{
    int rounds = tree->groups[0].height < 2 ? tree->groups[0].height : 2;
    return (rounds + 1) * TRI_MAX_POINTS - abs(tree->group_count - LEGIBLE_GROUPS);
}

static void fill(one_winner *l)
{
    const tri_board *board = tri_game_board(l->full);
    uint8_t colours[TRI_MAX_MOVES] = {0};
    uint8_t best[TRI_MAX_MOVES] = {0};
    for (int i = 0, most = 0; i < FILLINGS_TRIED; i++) {
        for (int move = 0; move < board->move_count; move++)
            colours[move] = l->given[move] ? l->given[move] : random_colour(l);
        tri_position trial;
        tri_position_load(&trial, board, colours);
        find_group_tree(&l->proof.tree, &trial);
        if (worth_as_example(&l->proof.tree) > most) {
            most = worth_as_example(&l->proof.tree);
            memcpy(best, colours, sizeof best);
        }
    }
    show_stones(l, best);
}

static const char *slide_key(const proof *p)
{
    static const char *const keys[] = {
        [SLIDE_CLAIM] = "claim",     [SLIDE_WALK] = "walk",     [SLIDE_CLOSED] = "closed",
        [SLIDE_BORDERS] = "borders", [SLIDE_PAIRS] = "pairs",   [SLIDE_TREE] = "tree",
        [SLIDE_PLUCK] = "pluck",     [SLIDE_CENTRE] = "centre", [SLIDE_LOOP] = "loop",
        [SLIDE_CUT_OFF] = "cut_off", [SLIDE_HEX] = "hex",       [SLIDE_HEX_WON] = "hex_won"};
    slide s = proof_slide(p);
    if (s.kind == SLIDE_WALK && s.amount > 1)
        return "walk_on";
    if (s.kind == SLIDE_PLUCK && s.amount == p->tree.groups[0].height)
        return "pluck_last";
    return s.kind == SLIDE_CENTRE && p->tree.group_count == 1 ? "alone" : keys[s.kind];
}

static void show(chapter *ch, change *c)
{
    one_winner *l = (one_winner *)ch;
    proof *p = &l->proof;
    p->index = ch->step;
    slide_kind kind = proof_slide(p).kind;
    bool walks = kind == SLIDE_WALK || kind == SLIDE_CLOSED;
    ch->step_count = p->count;
    ch->slide = slide_key(p);
    ch->tools = TOOL(THEOREM_STYLE) | TOOL(THEOREM_FILL) |
                (walks || kind == SLIDE_CUT_OFF ? TOOL(THEOREM_CHOOSE) : 0);
    show_game(ch, kind >= SLIDE_HEX ? l->hex : l->full, c);
    if (walks)
        c->reveal_point = tri_game_board(l->full)->edges[proof_walker(p).edge].ends[0];
    else if (kind == SLIDE_PAIRS)
        c->reveal_point = p->tree.groups[1].point;
    else if (kind == SLIDE_CUT_OFF)
        c->reveal_point = p->loser;
}

static tri_style hex_style(tri_style style)
{
    return style == TRI_STYLE_DIAMOND ? TRI_STYLE_TILE : style;
}

/* A game of Hex is taken as the game of Tri that it is, whose board shows twins and whole loops.
 * Tiles have the links of the Hex style, and make a group one patch that shows from afar. */
static void open_chapter(chapter *ch, const tri_game *given, change *c)
{
    one_winner *l = (one_winner *)ch;
    const tri_rules *rules = tri_game_rules(given);
    tri_kind kind = rules->has_twins ? tri_plain_kind(tri_game_kind(given)) : rules->counterpart;
    /* A position that no board of twins can hold gives way to an empty one. */
    tri_game *empty = NULL;
    if (tri_board_stays_flat(tri_game_board(given)) ||
        !tri_kind_has_size(kind, tri_game_size(given), NULL))
        given = empty =
            must_have(tri_game_new(kind, tri_kind_default_size(kind), TRI_STYLE_HEX, NULL));
    const tri_board *board = tri_game_board(given);
    int size = tri_game_size(given);
    bool is_diamond = tri_game_style(given) == TRI_STYLE_DIAMOND;
    l->full =
        must_have(tri_game_new(kind, size, is_diamond ? TRI_STYLE_DIAMOND : TRI_STYLE_TILE, NULL));
    l->hex =
        must_have(tri_game_new(tri_rules_of(kind)->counterpart,
                               board->round ? ROUND_BOARDS_HEX_SIZE : size, TRI_STYLE_TILE, NULL));
    ch->mode->proof = &l->proof;
    if (memchr(stones_of(given), TRI_EMPTY, (size_t)board->move_count)) {
        memcpy(l->given, stones_of(given), sizeof l->given);
        fill(l);
    } else {
        /* Filling a full board again starts from an empty one. */
        memcpy(l->given, stones_of(given), (size_t)tri_game_first_free_move(given));
        show_stones(l, stones_of(given));
    }
    tri_game_free(empty);
    /* A border is lost from sight in a view of one half. */
    c->view = ch->mode->env->settings->view == TRI_VIEW_GLOBE ? TRI_VIEW_GLOBE : TRI_VIEW_BOTH;
}

static void close_chapter(chapter *ch)
{
    tri_game_free(((one_winner *)ch)->full);
    tri_game_free(((one_winner *)ch)->hex);
}

static void restyle(one_winner *l, tri_style style, change *c)
{
    const tri_board *board = tri_game_board(l->full);
    must_have(tri_game_set_style(l->full, style, NULL) ? l : NULL);
    must_have(tri_game_set_style(l->hex, hex_style(style), NULL) ? l : NULL);
    if (tri_game_board(l->full) != board)
        proof_build(&l->proof, tri_game_position(l->full));
    c->position = POSITION_RESTYLED;
}

static void apply(chapter *ch, action act, change *c)
{
    one_winner *l = (one_winner *)ch;
    if (act.kind == THEOREM_FILL)
        fill(l);
    else if (act.kind == THEOREM_STYLE)
        restyle(l, (tri_style)act.value, c);
    else
        proof_choose(&l->proof, tri_game_position(l->full), act.value);
    ch->step = l->proof.index;
    show(ch, c);
    c->next = (action){ACT_STEP, 1};
}

static const char *refusal(const chapter *ch, action act)
{
    if (act.kind != THEOREM_STYLE)
        return NULL;
    if (ch->mode->game == ((const one_winner *)ch)->hex && act.value == TRI_STYLE_DIAMOND)
        return _("Diamond links other points than Hex does");
    return style_refusal(ch->mode->game, (tri_style)act.value);
}

static void read_walk(const proof *p, tri_buffer *line)
{
    int walked = proof_slide(p).amount;
    if (proof_slide(p).kind == SLIDE_CLOSED)
        tri_buffer_print(line,
                         P_("After %d triangle it is back at its start.",
                            "After %d triangles it is back at its start.", walked),
                         walked);
    else
        tri_buffer_print(
            line,
            proof_walker(p).triangle & 1
                ? P_("The border has crossed %d triangle, and is now in the south.",
                     "The border has crossed %d triangles, and is now in the south.", walked)
                : P_("The border has crossed %d triangle, and is now in the north.",
                     "The border has crossed %d triangles, and is now in the north.", walked),
            walked);
}

static void read_picture(const chapter *ch, tri_buffer *line)
{
    const proof *p = ch->mode->proof;
    const tri_board *board = tri_game_board(ch->mode->game);
    tri_colour winner = tri_position_winner(tri_game_position(ch->mode->game));
    slide_kind kind = proof_slide(p).kind;
    int left = 0;
    for (int group = 0; group < p->tree.group_count; group++)
        left += !proof_has_plucked(p, group);
    if (kind == SLIDE_WALK || kind == SLIDE_CLOSED)
        read_walk(p, line);
    else if (kind >= SLIDE_BORDERS && kind <= SLIDE_TREE)
        /* TRANSLATORS: The number of borders is even, and there is one group more. */
        tri_buffer_print(line,
                         P_("%d border cuts the sphere into %d groups.",
                            "%d borders cut the sphere into %d groups.", left - 1),
                         left - 1, left);
    else if (kind == SLIDE_PLUCK)
        tri_buffer_print(line, P_("%d group remains.", "%d groups remain.", left), left);
    else if (kind == SLIDE_CENTRE)
        tri_buffer_add(line, winner == TRI_BLACK
                                 ? _("Black has won. A full board is never a draw.")
                                 : _("White has won. A full board is never a draw."));
    else if (kind == SLIDE_CUT_OFF)
        tri_buffer_print(line, _("The loop parts %s from its twin %s."),
                         tri_board_point_name(board, p->loser),
                         tri_board_point_name(board, tri_antipode(p->loser)));
    else if (proof_shows_loop(p))
        tri_buffer_add(line, winner_sentence(winner));
}

const chapter_kind one_winner_chapter = {.name = "one_winner",
                                         .title = N_("Exactly one winner"),
                                         .summary = N_("No draws, and never two winners"),
                                         .size = sizeof(one_winner),
                                         .open = open_chapter,
                                         .close = close_chapter,
                                         .show = show,
                                         .refusal = refusal,
                                         .apply = apply,
                                         .read = read_picture};
