/* Any bytes are refused with a line, or give a game that is saved and read again unchanged. */
#include "fuzzing.h"
#include "game_internal.h"
#include "sgf_internal.h"

enum { GAMES_TRIED = 3 };

static void check_error(const tri_error *error)
{
    REQUIRE(strncmp(error->message, "Line ", 5) == 0);
    REQUIRE(tri_is_utf8(tri_span_of(error->message)));
    REQUIRE(!strchr(error->message, '\n'));
}

/* The reader drops empty nodes within a line, and with them the line breaks move. */
static bool same_but_for_empty_nodes(const char *a, const char *b)
{
    for (;; a++, b++) {
        a += strspn(a, ";\n");
        b += strspn(b, ";\n");
        if (*a != *b || !*a)
            return *a == *b;
    }
}

static void check_round_trip(const tri_game *game)
{
    char *text = tri_sgf_write_snapshot(game, "note", NULL);
    REQUIRE(text && tri_is_utf8(tri_span_of(text)));
    tri_buffer note = {0};
    tri_game *again = tri_sgf_read_snapshot(text, strlen(text), &note, NULL);
    REQUIRE(again && strcmp(tri_buffer_text(&note), "note") == 0);
    REQUIRE(memcmp(game->state.colours, again->state.colours, sizeof game->state.colours) == 0);
    REQUIRE(tri_game_turn(game) == tri_game_turn(again));
    REQUIRE(tri_game_winner(game) == tri_game_winner(again));
    memcpy(again->seats, game->seats, sizeof game->seats); /* the store puts these in its note */
    char *first = tri_sgf_write(game, NULL);
    char *second = tri_sgf_write(again, NULL);
    REQUIRE(first && second && same_but_for_empty_nodes(first, second));
    free(first);
    free(second);
    tri_game_free(again);
    tri_buffer_free(&note);
    free(text);
}

static void check_game(const tri_collection *games, int index)
{
    tri_error error;
    tri_kind kind;
    int size;
    bool sound = tri_collection_board(games, index, &kind, &size, &error);
    if (!sound)
        check_error(&error);
    REQUIRE(tri_is_utf8(tri_span_of(tri_collection_player(games, index, TRI_WHITE))));
    REQUIRE(tri_is_utf8(tri_span_of(tri_collection_result(games, index))));
    if (index >= GAMES_TRIED)
        return;
    tri_game *game = tri_collection_game(games, index, &error);
    if (!game) {
        check_error(&error);
        return;
    }
    REQUIRE(sound && tri_game_kind(game) == kind && tri_game_size(game) == size);
    tri_node *last = game->root;
    while (last->first_child)
        last = last->first_child;
    tri_game_go_to(game, last);
    REQUIRE(game->state.turns == tri_collection_move_count(games, index));
    check_round_trip(game);
    tri_game_free(game);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tri_error error;
    tri_collection *games = tri_collection_read(data, size, &error);
    if (!games)
        check_error(&error);
    for (int i = 0; games && i < tri_collection_count(games); i++)
        check_game(games, i);
    tri_collection_free(games);

    /* Only a snapshot heeds the marks of the place in the history. */
    if (size > 0 &&
        tri_span_has((tri_span){(const char *)data, (const char *)data + size}, "TRIHERE")) {
        tri_buffer note = {0};
        tri_game *game = tri_sgf_read_snapshot(data, size, &note, NULL);
        while (game && tri_game_redo(game))
            continue;
        tri_game_free(game);
        tri_buffer_free(&note);
    }
    return 0;
}
