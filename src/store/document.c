#include "document.h"

#include "files.h"
#include "sgf_internal.h"

#include <stdlib.h>

void tri_document_clear(tri_document *document)
{
    tri_game_free(document->game);
    free(document->path);
    *document = (tri_document){0};
}

/* FNV-1a. */
uint64_t tri_file_fingerprint(const char *path)
{
    size_t size = 0;
    char *bytes = tri_file_read(path, TRI_SGF_MAX_BYTES, &size, NULL);
    uint64_t hash = bytes ? 0xCBF29CE484222325U : 0;
    for (size_t i = 0; bytes && i < size; i++)
        hash = (hash ^ (unsigned char)bytes[i]) * 0x100000001B3U;
    free(bytes);
    return hash;
}
