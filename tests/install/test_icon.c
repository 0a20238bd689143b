#include "draw/svg.h"
#include "icon.h"
#include "scratch_files.h"

/* After a change to the icon, run this with TRI_UPDATE_ICON=1 to write the file again. */
static void the_installed_icon_is_the_windows(void **state)
{
    (void)state;
    draw_list list = {0};
    tri_buffer svg = {0};
    icon_draw(&list);
    svg_write(&svg, &list, (rect){0, 0, ICON_SIZE, ICON_SIZE}, "Tri",
              "A globe with a winning loop, as src/sdl/icon.c draws it");
    if (getenv("TRI_UPDATE_ICON"))
        put_file(ICON_FILE, tri_buffer_text(&svg));
    assert_file_holds(ICON_FILE, tri_buffer_text(&svg));
    tri_buffer_free(&svg);
    draw_free(&list);
}

static SDL_Color colour_at(const SDL_Surface *icon, int x, int y)
{
    SDL_Color c;
    const Uint32 *pixels = icon->pixels;
    SDL_GetRGBA(pixels[y * icon->pitch / 4 + x], icon->format, &c.r, &c.g, &c.b, &c.a);
    return c;
}

static void the_pixels_show_a_globe_and_its_loop(void **state)
{
    (void)state;
    SDL_Surface *icon = icon_render();
    assert_non_null(icon);
    SDL_Color north = colour_at(icon, 52, 50);
    SDL_Color south = colour_at(icon, 84, 90);
    SDL_Color loop = colour_at(icon, 73, 73);
    assert_int_equal(colour_at(icon, 4, 4).a, 0);
    assert_true(north.a > 250 && north.r > north.b + 40);
    assert_true(south.a > 250 && south.b > south.r + 20);
    assert_int_equal((rgba)loop.r << 24 | loop.g << 16 | loop.b << 8 | loop.a, INK_WIN);
    SDL_FreeSurface(icon);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_installed_icon_is_the_windows),
        cmocka_unit_test(the_pixels_show_a_globe_and_its_loop),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
