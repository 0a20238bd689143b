/* Runs a fuzz target once on each file in the folders that are named. */
#include "files.h"
#include "fuzzing.h"

static int replay_folder(const char *folder)
{
    tri_listing listing;
    REQUIRE(tri_folder_list(folder, &listing, NULL));
    int count = 0;
    for (int i = 0; i < listing.count; i++) {
        if (listing.entries[i].is_folder)
            continue;
        char *path = tri_path_join(folder, listing.entries[i].name);
        size_t size;
        char *bytes = tri_file_read(path, 1 << 20, &size, NULL);
        REQUIRE(bytes);
        LLVMFuzzerTestOneInput((const uint8_t *)bytes, size);
        count++;
        free(bytes);
        free(path);
    }
    tri_listing_free(&listing);
    return count;
}

int main(int argc, char **argv)
{
    REQUIRE(argc > 1);
    for (int i = 1; i < argc; i++)
        REQUIRE(replay_folder(argv[i]) > 0);
    return EXIT_SUCCESS;
}
