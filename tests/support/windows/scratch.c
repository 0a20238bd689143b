#include "scratch_files.h"

#include "windows/wide_text.h"

#include <windows.h>

/* Its name is in three scripts. */
int enter_scratch(void **state)
{
    wchar_t base[MAX_PATH];
    wchar_t folder[2 * MAX_PATH];
    GetTempPathW(MAX_PATH, base);
    swprintf(folder, TRI_COUNT(folder), L"%lstri-тест-棋-%lu-%lu", base, GetCurrentProcessId(),
             GetTickCount());
    *state = tri_narrow(folder);
    return CreateDirectoryW(folder, NULL) && SetCurrentDirectoryW(folder) ? 0 : -1;
}

static void remove_tree(const char *path)
{
    tri_listing listing;
    tri_folder_list(path, &listing, NULL);
    for (int i = 0; i < listing.count; i++) {
        char *inner = tri_path_join(path, listing.entries[i].name);
        remove_tree(inner);
        free(inner);
    }
    tri_listing_free(&listing);
    wchar_t *wide = tri_widen(path);
    SetFileAttributesW(wide, FILE_ATTRIBUTE_NORMAL);
    if (!DeleteFileW(wide))
        RemoveDirectoryW(wide);
    free(wide);
}

int leave_scratch(void **state)
{
    bool left = SetCurrentDirectoryW(L"..");
    remove_tree(*state);
    free(*state);
    return left ? 0 : -1;
}
