/* Any bytes follow the address of a link. */
#include "importing.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tri_buffer link = {0};
    tri_buffer_add(&link, size % 2 ? "hexworld.org/board/#" : "trmph.com/hex/board#9,");
    tri_buffer_add_bytes(&link, (const char *)data, size);
    check_import(link.bytes, link.length, (tri_import_options){0});
    tri_buffer_free(&link);
    return 0;
}
