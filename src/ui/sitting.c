#include "app_state.h"

#include "memory_or_exit.h"
#include "play.h"

static void take_waiting_game(app *a, int unused)
{
    (void)unused;
    review_close(a, 0);
    lesson_leave(a, 0);
    explore_leave(a, 0);
    tri_document_clear(&a->session);
    a->session = a->dialogs.waiting;
    a->sitting = a->dialogs.waiting_score;
    a->dialogs.waiting = (tri_document){0};
    game_changed(a, CHANGE_GAME);
}

void replace_game(app *a, tri_document session, sitting score)
{
    tri_error error;
    close_all_dialogs(a);
    tri_document_clear(&a->dialogs.waiting);
    a->dialogs.waiting = session;
    a->dialogs.waiting_score = score;
    a->dialogs.waiting_score.played = false;
    if (tri_store_add_recent(a->store, &a->session, &error))
        take_waiting_game(a, 0);
    else
        ask(a, "Replace the game?", "Replace", (action){take_waiting_game, 0},
            "The game on the board cannot be kept among the recent games, so it would be lost. %s",
            error.message);
}

sitting current_score(const app *a)
{
    sitting score = a->sitting;
    tri_colour winner = tri_game_winner(a->session.game);
    if (score.played && winner != TRI_EMPTY)
        score.wins[winner == TRI_WHITE]++;
    return score;
}

void rematch(app *a, int unused)
{
    (void)unused;
    const tri_game *old = a->session.game;
    tri_game *game =
        must_have(tri_game_new(tri_game_kind(old), tri_game_size(old), tri_game_style(old), NULL));
    tri_game_set_swap_rule(game, tri_game_swap_rule(old));
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        tri_game_set_player(game, colour, tri_game_player(old, tri_opponent(colour)), NULL);
    sitting score = current_score(a);
    tri_document session = {.game = game, .levels = {a->session.levels[1], a->session.levels[0]}};
    replace_game(a, session, (sitting){.wins = {score.wins[1], score.wins[0]}});
    if (a->session.game == game)
        notify(a, "Rematch: whoever had White now has Black, and starts");
}

const char *rematch_refusal(const app *a, int unused)
{
    if (!shows_own_game(a))
        return own_game_refusal(a, unused);
    return tri_game_winner(a->session.game) == TRI_EMPTY ? "Finish this game first, or resign"
                                                         : NULL;
}
