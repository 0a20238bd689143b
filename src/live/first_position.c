/* How a live match begins: its terms and its first position, to and from the log's entries. */
#include "agreement.h"

#include "c_string.h"
#include "game_rules.h"
#include "node.h"
#include "plain_text.h"

#include <string.h>

static const char *const links[] = {"mesh", "diamond", NULL};
static const char *const swaps[] = {"no-swap", "swap", NULL};

bool read_clock(const char **text, tri_time_control *clock)
{
    tri_word main = tri_take_word(text);
    tri_word increment = tri_take_word(text);
    return tri_parse_integer(main.text, 0, TRI_MAX_MAIN_TIME, &clock->main) &&
           tri_parse_integer(increment.text, 0, clock->main ? TRI_MAX_INCREMENT : 0,
                             &clock->increment);
}

bool read_terms(const char *text, terms *t, tri_colour *host_colour, tri_error *error)
{
    tri_word kind = tri_take_word(&text);
    tri_word size = tri_take_word(&text);
    int diamond = tri_index_of_name(links, tri_take_word(&text).text);
    int swap = tri_index_of_name(swaps, tri_take_word(&text).text);
    *t = (terms){.style = diamond == 1 ? TRI_STYLE_DIAMOND : TRI_STYLE_HEX, .swap = swap == 1};
    return (tri_kind_parse(kind.text, &t->kind) && tri_size_parse(size.text, &t->size) &&
            diamond >= 0 && swap >= 0 && read_clock(&text, &t->clock) &&
            tri_parse_integer(tri_take_word(&text).text, 0, TRI_MAX_HANDICAP, &t->handicap) &&
            tri_colour_parse(text, host_colour)) ||
           TRI_FAIL(error, _("The game's terms make no sense"));
}

static bool begin(agreement *t, const char *text, tri_error *error)
{
    terms agreed;
    if (!read_terms(text, &agreed, &t->host_colour, error))
        return false;
    /* The handicap's stones follow, one in each entry. */
    agreed.places_freely = true;
    if (!match_begin(&t->match, &agreed, error))
        return false;
    t->match.places_freely = false;
    return t->match.is_live = true;
}

static bool read_stone(agreement *t, const char *text, tri_error *error)
{
    tri_game *game = t->match.game;
    tri_colour colour;
    bool has_colour = tri_colour_parse(tri_take_word(&text).text, &colour);
    int move = tri_game_find_move(game, text);
    bool is_handicap = tri_game_handicap(game) > 0;
    if (!has_colour || move < 0 || t->stones[move] || (is_handicap && colour != TRI_BLACK))
        return TRI_FAIL(error, _("A stone of the first position makes no sense"));
    if (is_handicap)
        return tri_game_place_stone(game, move, error);
    t->stones[move] = (uint8_t)colour;
    return true;
}

static bool set_up(agreement *t, tri_colour turn, tri_error *error)
{
    tri_game *game = t->match.game;
    tri_colour colours[TRI_MAX_MOVES];
    for (int move = 0; move < tri_game_board(game)->move_count; move++)
        colours[move] = t->stones[move] ? (tri_colour)t->stones[move]
                                        : tri_position_at(tri_game_position(game), move);
    if (!tri_game_set_up(game, colours, turn, error))
        return false;
    memset(t->stones, 0, sizeof t->stones);
    return true;
}

bool lay_out(agreement *t, const entry *e, tri_error *error)
{
    static const uint8_t none[TRI_MAX_MOVES];
    if (e->verb == VERB_GAME)
        return begin(t, e->text, error);
    tri_game *game = t->match.game;
    tri_colour turn;
    bool is_bare = !tri_game_root(game)->first_child;
    if (e->verb == VERB_STONE && is_bare)
        return read_stone(t, e->text, error);
    if (e->verb == VERB_TURN && is_bare && tri_game_handicap(game) == 0 &&
        tri_colour_parse(e->text, &turn))
        return set_up(t, turn, error);
    if (e->verb == VERB_STONE || e->verb == VERB_TURN || tri_game_stones_to_place(game) > 0 ||
        memcmp(t->stones, none, sizeof none) != 0)
        return TRI_FAIL(error, _("The first position makes no sense"));
    if (e->verb == VERB_START)
        return t->has_started = t->match.was_played = true;
    int diamond = tri_index_of_name(links, e->text);
    if (diamond >= 0)
        return tri_game_set_style(game, diamond ? TRI_STYLE_DIAMOND : TRI_STYLE_HEX, error);
    int move = tri_game_find_move(game, e->text);
    return move >= 0 || move == TRI_SWAP ? tri_game_play(game, move, error)
                                         : TRI_FAIL(error, _("This board has no point \"%s\""),
                                                    tri_quote_of(tri_span_of(e->text)).text);
}

static bool is_diamond(const tri_node *node)
{
    return node->style == TRI_STYLE_DIAMOND;
}

/* The last node up to the current one that the rules could not have reached, such as a set-up or a
 * pass; or the root. It moves the game there. */
static tri_node *go_to_last_irregular(tri_game *game)
{
    tri_node *node = tri_game_current(game);
    for (; node->parent && !tri_node_is_set_up(node); node = node->parent) {
        tri_game_go_to(game, node->parent);
        bool legal = node->colour == tri_game_turn(game) && !tri_game_is_over(game) &&
                     (node->move >= 0 || (node->move == TRI_SWAP && tri_game_can_swap(game)));
        if (node->move != TRI_NO_MOVE && !legal)
            break;
    }
    tri_game_go_to(game, node);
    return node;
}

void describe_first_position(tri_game *game, tri_time_control clock, tri_colour host_colour,
                             tri_buffer *lines)
{
    tri_node *end = tri_game_current(game);
    tri_game_go_to(game, end);
    const tri_node *start = go_to_last_irregular(game);
    bool is_plain = !start->parent && start->move == TRI_NO_MOVE;
    int handicap = is_plain && start->placement_count == tri_game_handicap(game) &&
                           tri_game_turn(game) == TRI_WHITE
                       ? tri_game_handicap(game)
                       : 0;
    bool set_up = !is_plain || (handicap == 0 && tri_node_is_set_up(start));
    const tri_board *board = tri_game_board(game);
    tri_buffer_print(lines, "game %s %s %s %s %d %d %d %s\n", tri_kind_name(tri_game_kind(game)),
                     tri_size_name(tri_game_size(game)).text,
                     links[tri_game_style(game) == TRI_STYLE_DIAMOND],
                     swaps[tri_game_swap_rule(game)], clock.main, clock.increment, handicap,
                     tri_colour_name(host_colour));
    for (int move = tri_game_first_free_move(game); move < board->move_count; move++) {
        tri_colour colour = tri_position_at(tri_game_position(game), move);
        if (colour != TRI_EMPTY)
            tri_buffer_print(lines, "stone %s %s\n", tri_colour_name(colour),
                             tri_board_move_name(board, move));
    }
    if (set_up)
        tri_buffer_print(lines, "turn %s\n", tri_colour_name(tri_game_turn(game)));
    tri_game_go_to(game, end);
    for (const tri_node *node = start; node != end;) {
        node = tri_node_next(node);
        if (node->style != TRI_NO_STYLE)
            tri_buffer_print(lines, "earlier %s\n", links[is_diamond(node)]);
        if (node->move != TRI_NO_MOVE)
            tri_buffer_print(lines, "earlier %s\n", tri_game_move_name(game, node->move));
    }
    tri_buffer_add(lines, "start\n");
}
