#include "result.h"

#include "c_string.h"
#include "count.h"
#include "game_internal.h"
#include "sgf_scanner.h"

#include <stdio.h>
#include <string.h>

static const struct {
    const char *standard, *phrase;
    const char *const spellings[6];
} reasons[] = {
    {"Resign", N_("Won by resignation"), {"r", "res", "resign", "resigns", "resignation"}},
    {"Time", N_("Won on time"), {"t", "time", "timeout"}},
    {"Forfeit", N_("Won by forfeit"), {"f", "forfeit"}},
};

const char *tri_result_of_moves(const tri_game *game)
{
    tri_state state;
    tri_state_start(&state, game->kind, game->boards[0]);
    bool forfeited = false;
    for (const tri_node *node = game->root; node; node = node->first_child) {
        tri_state_apply(&state, game->boards[0], game->kind, node);
        if (node->move != TRI_NO_MOVE)
            forfeited = node->move == TRI_FORFEIT;
    }
    tri_position position;
    tri_state_position(&state, game->boards[state.style == TRI_STYLE_DIAMOND], &position);
    tri_colour winner = tri_game_rules(game)->judge(&position);
    if (winner != TRI_EMPTY)
        return winner == TRI_BLACK ? "B+" : "W+";
    if (state.resigned == TRI_WHITE)
        return forfeited ? "B+Forfeit" : "B+Resign";
    if (state.resigned == TRI_BLACK)
        return forfeited ? "W+Forfeit" : "W+Resign";
    return tri_position_is_drawn(&position) ? "0" : "";
}

tri_node *tri_game_last_step(const tri_game *game)
{
    tri_node *last = game->root;
    for (tri_node *node = last; node; node = node->first_child)
        if (node->move != TRI_NO_MOVE || tri_node_is_set_up(node))
            last = node;
    return last;
}

/* Whether a stated result says more than the moves show, and nothing against them. */
static bool adds_to(const char *stated, const char *shown)
{
    return !*shown ||
           (stated[0] == shown[0] && stated[1] && stated[2] && strcmp(stated, shown) != 0);
}

const char *tri_sgf_result(const tri_game *game)
{
    const char *shown = tri_result_of_moves(game);
    bool holds = game->result && game->result_node == tri_game_last_step(game);
    return holds && adds_to(game->result, shown) ? game->result : shown;
}

const char *tri_game_result_here(const tri_game *game)
{
    const tri_node *node = tri_game_last_step(game);
    while (node && node != game->current)
        node = node->first_child;
    return node ? tri_sgf_result(game) : "";
}

const char *tri_game_stated_result(const tri_game *game)
{
    return game->result && tri_game_result_here(game) == game->result ? game->result : "";
}

tri_colour tri_result_winner(const char *result)
{
    return *result == 'B' ? TRI_BLACK : *result == 'W' ? TRI_WHITE : TRI_EMPTY;
}

const char *tri_result_reason(const char *result)
{
    for (int i = 0; tri_result_winner(result) != TRI_EMPTY && i < TRI_COUNT(reasons); i++)
        if (strcmp(result + 2, reasons[i].standard) == 0)
            return _(reasons[i].phrase);
    return "";
}

/* The standard form of what follows the plus sign, or NULL. */
static const char *standard_reason(char *reason)
{
    for (int i = 0; i < TRI_COUNT(reasons); i++)
        if (tri_index_of_name(reasons[i].spellings, reason) >= 0)
            return reasons[i].standard;
    double score;
    if (*reason && (!tri_is_digit(*reason) || !tri_parse_real(reason, 0, 1e9, &score)))
        return NULL;
    char *comma = strchr(reason, ',');
    if (comma)
        *comma = '.';
    return reason;
}

bool tri_result_parse(tri_span text, tri_result_text *result)
{
    static const char *const undecided[][2] = {
        {"", ""}, {"0", "0"}, {"draw", "0"}, {"void", "Void"}, {"unknown", "?"}};
    tri_sgf_word word = tri_sgf_word_of(text);
    *result = (tri_result_text){"?"};
    text = tri_span_trim(text);
    if (tri_span_length(text) == 1 && *text.start == '?')
        return true;
    for (int i = 0; i < TRI_COUNT(undecided); i++)
        if (strcmp(word.text, undecided[i][0]) == 0) {
            snprintf(result->text, sizeof result->text, "%s", undecided[i][1]);
            return true;
        }
    char *plus = word.text + strcspn(word.text, "+");
    const char *reason = standard_reason(plus + (*plus == '+'));
    *plus = '\0';
    tri_colour winner;
    if (!reason || !tri_colour_parse(word.text, &winner))
        return false;
    snprintf(result->text, sizeof result->text, "%c+%s", winner == TRI_BLACK ? 'B' : 'W', reason);
    return true;
}

bool tri_game_state_result(tri_game *game, const char *result, tri_error *error)
{
    bool kept = *result && adds_to(result, tri_result_of_moves(game));
    if (!tri_replace_text(&game->result, kept ? result : "", error))
        return false;
    game->result_node = tri_game_last_step(game);
    return true;
}
