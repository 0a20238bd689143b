/* Any bytes follow the header of a record of Y, Havannah, Bridg-it, misère or oblong Hex, as Tri
 * and other programs write it, and whatever opens must have a sound figure. */
#include "figure.h"
#include "importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const starts[] = {"(;GM[y]SZ[6]",        "(;GM[11]AP[HexGui:0.9]SZ[6]",
                                         "(;RU[LG]SZ[4]",       "(;GM[havannah]AP[morat]SZ[4]",
                                         "(;GM[Bridg-it]SZ[3]", "(;GM[rex]SZ[5:2]",
                                         "(;GM[11]SZ["};
    tri_buffer text = {0};
    tri_buffer_add(&text, starts[size % (sizeof starts / sizeof *starts)]);
    tri_buffer_add_bytes(&text, (const char *)data, size);
    tri_game *shown = tri_game_new(TRI_KIND_Y, 6, TRI_STYLE_HEX, NULL);
    check_import(text.bytes, text.length, (tri_import_options){.shown = shown});
    tri_game *game = tri_sgf_read(text.bytes, text.length, NULL);
    tri_figure figure = {0};
    if (game)
        tri_find_figure(&game->position, &figure);
    for (int i = 0; i < figure.count; i++)
        REQUIRE(game->position.colours[figure.limbs[i].move] == game->position.winner);
    tri_game_free(game);
    tri_game_free(shown);
    tri_buffer_free(&text);
    return 0;
}
