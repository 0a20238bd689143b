#include "referee.h"
#include "errors.h"
#include "rules.h"
#include "threads.h"

#include <math.h>

#define REQUIRE(player, error, ...) gtp_succeeded(player, gtp_ask(player, __VA_ARGS__), error)

/* A Hex program need not know Tri's own commands. */
static bool set_board(gtp_client *player, const tri_game_options *rules, tri_error *error)
{
    bool plain_hex =
        tri_rules_of(rules->kind)->foreign_engines && rules->style != TRI_STYLE_DIAMOND;
    if (!REQUIRE(player, error, "tri-game %s", tri_kind_name(rules->kind)) && !plain_hex)
        return false;
    if (rules->swap && !REQUIRE(player, error, "tri-swap on") && !plain_hex)
        return false;
    return (plain_hex || REQUIRE(player, error, "tri-style %s", tri_style_name(rules->style))) &&
           REQUIRE(player, error, "boardsize %d %d", tri_size_columns(rules->size),
                   tri_size_rows(rules->size)) &&
           REQUIRE(player, error, "clear_board");
}

static bool tell(gtp_client *player, const tri_game *game, tri_colour colour, int move,
                 tri_error *error)
{
    return REQUIRE(player, error, "play %s %s", tri_colour_name(colour),
                   tri_game_move_name(game, move));
}

/* GTP has whole seconds and no increment, so a program is told what it has now, rounded down. */
static bool ask_move(gtp_client *player, tri_game *game, timing *time, int *move, tri_error *error)
{
    if (time->left < INFINITY && !REQUIRE(player, error, "time_left %s %d 0",
                                          tri_colour_name(tri_game_turn(game)), (int)time->left))
        return false;
    double start = tri_clock();
    if (!REQUIRE(player, error, "genmove %s", tri_colour_name(tri_game_turn(game))))
        return false;
    double seconds = tri_clock() - start;
    *time = (timing){time->seconds + seconds, fmax(time->longest, seconds), time->moves + 1,
                     time->left - seconds, fmin(time->least, time->left - seconds)};
    if (time->left <= 0)
        return TRI_FAIL(error, "%s ran out of time", player->program.name);
    const char *reply = gtp_reply_line(player);
    *move = tri_game_find_move(game, reply);
    tri_error cause;
    return tri_game_play(game, *move, &cause) ||
           TRI_FAIL(error, "%s played \"%s\": %s", player->program.name, reply, cause.message);
}

/* Returns the program that is at fault, or -1. */
static int take_turn(gtp_client players[2], int mover, tri_game *game, int increment,
                     outcome *result)
{
    tri_colour colour = tri_game_turn(game);
    int move;
    if (!ask_move(&players[mover], game, &result->timings[mover], &move, &result->reason))
        return mover;
    result->timings[mover].left += increment;
    tri_buffer_print(&result->moves, " %s", tri_game_move_name(game, move));
    bool over = tri_game_is_over(game);
    return over || tell(&players[!mover], game, colour, move, &result->reason) ? -1 : !mover;
}

static bool begin(gtp_client players[2], const tri_game_options *rules, tri_time_control clock,
                  tri_game *game, opening start, tri_error *error)
{
    tri_game_set_swap_rule(game, rules->swap);
    for (int i = 0; i < 2; i++)
        if (!set_board(&players[i], rules, error) ||
            (clock.main > 0 && !REQUIRE(&players[i], error, "time_settings %d 0 0", clock.main)))
            return false;
    for (int i = 0; i < start.length; i++) {
        tri_colour colour = tri_game_turn(game);
        if (!tell(&players[0], game, colour, start.moves[i], error) ||
            !tell(&players[1], game, colour, start.moves[i], error) ||
            !tri_game_play(game, start.moves[i], error))
            return false;
    }
    return true;
}

bool referee_game(gtp_client players[2], const tri_game_options *rules, tri_time_control clock,
                  int black, opening start, outcome *result, tri_error *error)
{
    *result = (outcome){0};
    for (int i = 0; i < 2; i++)
        result->timings[i].left = result->timings[i].least =
            clock.main > 0 ? (double)clock.main : INFINITY;
    tri_game *game = tri_game_new(rules->kind, rules->size, rules->style, error);
    if (!game || !begin(players, rules, clock, game, start, error)) {
        tri_game_free(game);
        return false;
    }
    for (int i = 0; i < start.length; i++)
        tri_buffer_print(&result->moves, " %s", tri_game_move_name(game, start.moves[i]));
    int culprit = -1;
    while (culprit < 0 && !tri_game_is_over(game))
        culprit = take_turn(players, black ^ (tri_game_turn(game) == TRI_WHITE), game,
                            clock.increment, result);
    result->forfeit = culprit >= 0;
    result->on_time = result->forfeit && result->timings[culprit].left <= 0;
    result->winner = result->forfeit           ? !culprit
                     : tri_game_is_drawn(game) ? DRAWN
                                               : black ^ (tri_game_winner(game) == TRI_WHITE);
    tri_game_free(game);
    return true;
}
