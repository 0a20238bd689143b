#include "scratch_files.h"

#include <png.h>

enum { SIZE = 128 };

static void read_icon(const char *path, uint8_t pixels[SIZE][SIZE][4])
{
    png_image image = {.version = PNG_IMAGE_VERSION};
    assert_true(png_image_begin_read_from_file(&image, path));
    assert_true(image.width == SIZE && image.height == SIZE);
    image.format = PNG_FORMAT_RGBA;
    assert_true(png_image_finish_read(&image, NULL, pixels, 0, NULL));
}

/* Another release of librsvg may smooth an edge a little differently. */
static void the_installed_icon_is_the_windows(void **state)
{
    (void)state;
    static uint8_t window[SIZE][SIZE][4];
    static uint8_t installed[SIZE][SIZE][4];
    output_of("rsvg-convert '%s/tri.svg' -o installed.png", ICONS);
    read_icon("installed.png", installed);
    read_icon(ICONS "/tri.png", window);
    for (int y = 0; y < SIZE; y++)
        for (int x = 0; x < SIZE; x++)
            for (int i = installed[y][x][3] < 128 ? 3 : 0; i < 4; i++)
                assert_true(abs(window[y][x][i] - installed[y][x][i]) < 32);
}

static void the_pixels_show_a_globe_and_its_line(void **state)
{
    (void)state;
    static uint8_t icon[SIZE][SIZE][4];
    read_icon(ICONS "/tri.png", icon);
    const uint8_t *north = icon[68][40];
    const uint8_t *south = icon[90][84];
    assert_int_equal(icon[4][4][3], 0);
    assert_true(north[3] > 250 && north[0] > north[2] + 40);
    assert_true(south[3] > 250 && south[2] > south[0] + 20);
    assert_memory_equal(icon[81][64], "\xFF\xC2\x33\xFF", 4);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(the_installed_icon_is_the_windows),
        cmocka_unit_test(the_pixels_show_a_globe_and_its_line),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
