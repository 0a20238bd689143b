/* Emscripten's C library is musl, whose gettext takes its language from LC_MESSAGES. The catalogs
 * are inside the program. */
#include "system.h"

#include "count.h"
#include "files.h"

#include <locale.h>
#include <string.h>

/* In system.js. */
const char *page_languages(void);
void page_set_language(const char *code);

#define CATALOG(code)                                                                              \
    extern const unsigned char catalog_##code[];                                                   \
    extern const int catalog_##code##_size;
#include "catalog_rows.inc"
#undef CATALOG

static const struct {
    const char *folder;
    const unsigned char *bytes;
    const int *size;
} catalogs[] = {
#define CATALOG(code) {"/" #code "/", catalog_##code, &catalog_##code##_size},
#include "catalog_rows.inc"
};

/* musl reads a catalog through this, which Emscripten leaves out. */
const unsigned char *map_file(const char *path, size_t *size) __asm__("__map_file");

const unsigned char *map_file(const char *path, size_t *size)
{
    for (int i = 0; i < TRI_COUNT(catalogs); i++)
        if (strstr(path, catalogs[i].folder)) {
            *size = (size_t)*catalogs[i].size;
            return catalogs[i].bytes;
        }
    return NULL;
}

const char *system_languages(void)
{
    return page_languages();
}

void system_select_language(const char *code)
{
    setlocale(LC_MESSAGES, code);
    page_set_language(code);
}

char *system_program_folder(void)
{
    return tri_current_folder();
}
