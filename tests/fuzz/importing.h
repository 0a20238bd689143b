/* What must hold of anything that is imported. */
#ifndef IMPORTING_H
#define IMPORTING_H

#include "collection_internal.h"
#include "fuzzing.h"
#include "game_internal.h"
#include "import.h"
#include "plain_text.h"

/* The game can be saved, and opens again to the same stones. It is freed. */
static inline void check_and_free(tri_game *game)
{
    if (!game)
        return;
    char *text = tri_sgf_write(game, NULL);
    REQUIRE(text && tri_is_utf8(tri_span_of(text)));
    tri_game *again = tri_sgf_read(text, strlen(text), NULL);
    REQUIRE(again && memcmp(game->state.colours, again->state.colours, TRI_MAX_MOVES) == 0);
    tri_game_free(again);
    tri_game_free(game);
    free(text);
}

static inline void check_import(const void *bytes, size_t size, tri_import_options options)
{
    enum { GAMES_TRIED = 3 };
    tri_error error = {""};
    tri_collection *games = tri_import(bytes, size, options, &error);
    REQUIRE(games || (*error.message && tri_is_utf8(tri_span_of(error.message))));
    for (int i = 0; games && i < tri_collection_count(games) && i < GAMES_TRIED; i++) {
        tri_import_report report;
        tri_game *game = tri_import_game(games, i, &report, &error);
        REQUIRE(game || *error.message);
        REQUIRE(game || games->is_one_line || strncmp(error.message, "Line ", 5) == 0);
        REQUIRE(tri_is_utf8(tri_span_of(report.notice)));
        check_and_free(game ? game : tri_import_sound_part(games, i));
        tri_game *other = tri_import_other_reading(games, i);
        REQUIRE((other != NULL) == (*report.other_board != '\0'));
        check_and_free(other);
    }
    tri_collection_free(games);
}

#endif
