/* A game from any bytes is marked and saved back. If that is allowed, it is there to be read. */
#include "game_info.h"
#include "importing.h"
#include "markup.h"
#include "sgf_replace.h"

static void edit(tri_game *game)
{
    tri_markup marks[8];
    tri_node *node = tri_game_current(game);
    for (int i = tri_node_markup(game, node, marks, 8); i-- > 0;)
        REQUIRE(tri_node_remove_markup(game, node, &marks[i], NULL));
    tri_markup label = {TRI_MARKUP_LABEL, tri_board_move_count(tri_game_board(game)) - 1, 0, "]:"};
    REQUIRE(tri_node_add_markup(game, node, &label, NULL));
    for (int info = 0; info < TRI_INFO_COUNT; info++) {
        tri_buffer text = {0};
        tri_game_info(game, (tri_info)info, &text);
        REQUIRE(tri_game_set_info(game, (tri_info)info, tri_buffer_text(&text), NULL));
        tri_buffer_free(&text);
    }
    REQUIRE(tri_game_set_info(game, TRI_INFO_BLACK, "Edited", NULL));
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tri_collection *games = tri_collection_read(data, size, NULL);
    int index = games ? tri_collection_count(games) / 2 : 0;
    tri_game *game = games ? tri_collection_game(games, index, NULL) : NULL;
    tri_collection_free(games);
    if (!game)
        return 0;
    edit(game);
    char *text = tri_sgf_write(game, NULL);
    tri_buffer saved = {0};
    if (tri_sgf_replace_game(data, size, index, text, &saved, NULL)) {
        games = tri_collection_read(saved.bytes, saved.length, NULL);
        REQUIRE(games && strcmp(tri_collection_player(games, index, TRI_BLACK), "Edited") == 0);
        tri_collection_free(games);
    }
    check_and_free(game);
    tri_buffer_free(&saved);
    free(text);
    return 0;
}
