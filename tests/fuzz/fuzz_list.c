/* Any bytes, and lists of moves above all, are imported with a board of Tri shown. */
#include "importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tri_game *shown = tri_game_new(TRI_KIND_TRI, 5, TRI_STYLE_HEX, NULL);
    check_import(data, size, (tri_import_options){.shown = shown});
    tri_game_free(shown);
    return 0;
}
