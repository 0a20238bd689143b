/* Any bytes give settings in range, and those are saved and read again unchanged. */
#include "fuzzing.h"
#include "plain_text.h"
#include "settings.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    tri_settings settings;
    tri_error error;
    if (!tri_settings_read(&settings, data, size, &error))
        REQUIRE(error.message[0] && tri_is_utf8(tri_span_of(error.message)));
    REQUIRE(settings.scale >= TRI_MIN_SCALE && settings.scale <= TRI_MAX_SCALE);
    REQUIRE(settings.window_width > 0 && settings.window_height > 0);
    REQUIRE(settings.style <= TRI_STYLE_TILE && settings.view < TRI_VIEW_COUNT);

    char *text = tri_settings_write(&settings, data, size);
    REQUIRE(text && tri_is_utf8(tri_span_of(text)));
    tri_settings again;
    REQUIRE(tri_settings_read(&again, text, strlen(text), NULL));
    REQUIRE(strcmp(settings.last_folder, again.last_folder) == 0);
    char *first = tri_settings_write(&settings, NULL, 0);
    char *second = tri_settings_write(&again, NULL, 0);
    REQUIRE(first && second && strcmp(first, second) == 0);
    free(first);
    free(second);
    free(text);
    return 0;
}
