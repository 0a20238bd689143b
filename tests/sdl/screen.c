/* Painting only what has changed, on the renderer that SDL_RENDER_DRIVER names. */
#include "screen.h"
#include "shapes.h"
#include "testing.h"

enum { WIDTH = 320, HEIGHT = 240, THINGS = 60 };

typedef Uint32 picture[HEIGHT][WIDTH];

static SDL_Window *handle;
static painter tools;
static batch triangles;
static screen partial;
static draw_list list;
static picture shown;
static float scale;
static rgba ground;
static uint64_t things[THINGS]; /* the seed of each; 0 is none */

static int open_window(void **state)
{
    (void)state;
    SDL_RendererInfo info;
    assert_int_equal(SDL_Init(SDL_INIT_VIDEO), 0);
    assert_int_equal(SDL_CreateWindowAndRenderer(WIDTH, HEIGHT, 0, &handle, &triangles.renderer),
                     0);
    SDL_GetRendererInfo(triangles.renderer, &info);
    const char *asked = SDL_getenv("SDL_RENDER_DRIVER");
    assert_string_equal(info.name, asked ? asked : info.name);
    return painter_open(&tools, NULL) ? 0 : -1;
}

static int close_window(void **state)
{
    (void)state;
    screen_free(&partial);
    painter_close(&tools);
    batch_free(&triangles);
    draw_free(&list);
    SDL_DestroyRenderer(triangles.renderer);
    SDL_DestroyWindow(handle);
    SDL_Quit();
    return 0;
}

static float any(tri_random *random, int from, int to)
{
    return (float)from + (float)tri_random_below(random, 100 * (to - from)) / 100;
}

static void draw_thing(uint64_t seed)
{
    static const char *const texts[] = {"Black wins", "j\u0301\u0302\u0303\u0304", "\u05D3\u05D5",
                                        "a1'"};
    tri_random random = {seed};
    float x = any(&random, -20, WIDTH);
    vec2s at = v2(x, any(&random, -20, HEIGHT));
    float size = any(&random, 4, 30);
    rgba ink = (rgba)tri_random_below(&random, 1 << 24) << 8 | (seed % 3 ? 255 : 120);
    rect box = {at.x, at.y, 2 * size, size};
    vec2s points[3];
    for (int i = 0; i < 3; i++)
        points[i] = v2_polar(at, any(&random, 0, 6), 2 * size);
    switch (tri_random_below(&random, 10)) {
    case 0:
        draw_box(&list, box, size / 4, ink);
        break;
    case 1:
        draw_frame(&list, box, 3, 2, ink);
        break;
    case 2:
        draw_raised_disc(&list, at, size, RELIEF_DOMED, ink, 0x00000080U);
        break;
    case 3:
        draw_ring(&list, at, size, 3, ink);
        break;
    case 4:
        draw_polygon(&list, points, 3, ink);
        break;
    case 5:
        draw_line(&list, points, 3, size / 3, ink);
        break;
    case 6:
        draw_shade(&list, at, size);
        break;
    case 7:
        draw_clip(&list, seed % 2 ? rect_around(at, 10 * size, 8 * size) : (rect){0});
        break;
    default:
        draw_text(&list, at, (text_align)(seed % 3), (pen){(font_face)(seed / 3 % 4), size, ink},
                  texts[tri_random_below(&random, TRI_COUNT(texts))]);
    }
}

static void draw_things(void)
{
    draw_clear(&list);
    for (int i = 0; i < THINGS; i++)
        if (things[i])
            draw_thing(things[i]);
}

static void read_pixels(picture into)
{
    assert_int_equal(SDL_RenderReadPixels(triangles.renderer, &(SDL_Rect){0, 0, WIDTH, HEIGHT},
                                          SDL_PIXELFORMAT_ARGB8888, into, sizeof into[0]),
                     0);
}

/* `shown` is what a window would show by then. */
static bool paint(void)
{
    if (!screen_paint(&partial, &tools, &triangles, &list, scale, ground))
        return false;
    read_pixels(shown);
    return true;
}

/* In OpenGL a texture is upside down from a window, and a pixel right on an edge may fall to the
 * other side. So a kept picture is compared with one in a texture. */
static void assert_as_if_painted_whole(int step)
{
    static picture whole;
    SDL_Renderer *renderer = triangles.renderer;
    SDL_Texture *texture = SDL_CreateTexture(renderer, SDL_PIXELFORMAT_ARGB8888,
                                             SDL_TEXTUREACCESS_TARGET, WIDTH, HEIGHT);
    SDL_SetRenderTarget(renderer, partial.is_kept ? texture : NULL);
    SDL_SetRenderDrawColor(renderer, (Uint8)(ground >> 24), ground >> 16 & 255, ground >> 8 & 255,
                           255);
    SDL_RenderClear(renderer);
    paint_list(&tools, &triangles, &list, scale);
    batch_clip(&triangles, NULL);
    read_pixels(whole);
    SDL_SetRenderTarget(renderer, NULL);
    SDL_DestroyTexture(texture);
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            if ((shown[y][x] ^ whole[y][x]) & 0xFFFFFF)
                fail_msg("step %d: the pixel at %d, %d is %08X, not %08X", step, x, y, shown[y][x],
                         whole[y][x]);
}

/* A scene whose picture is kept. */
static int start_scene(void **state)
{
    (void)state;
    scale = 1;
    ground = 0x203040FFU;
    screen_forget(&partial);
    for (int i = 0; i < THINGS; i++)
        things[i] = (uint64_t)i + 1;
    draw_things();
    draw_disc(&list, v2(9, 9), 5, 0xFF0000FFU);
    paint();
    draw_things();
    paint();
    return partial.is_kept ? 0 : -1;
}

/* Things come, go, are doubled and change places in the order. */
static void edit_things(tri_random *random)
{
    int first = tri_random_below(random, THINGS);
    int second = tri_random_below(random, THINGS);
    uint64_t old = things[first];
    int kind = tri_random_below(random, 6);
    things[first] = kind == 0  ? 0
                    : kind < 4 ? things[second]
                               : (uint64_t)tri_random_below(random, 1 << 30);
    if (kind == 2 || kind == 3)
        things[second] = old;
}

static void a_partial_repaint_gives_the_pixels_of_a_whole_one(void **state)
{
    (void)state;
    enum { STEPS = 300 };
    tri_random random = {25};
    int partly = 0;
    for (int step = 0; step < STEPS; step++) {
        scale = step < STEPS / 2 ? 1 : 1.37F;
        for (int edits = step % 40 == 39 ? THINGS : step % 5; edits > 0; edits--)
            edit_things(&random);
        draw_things();
        partly += paint() && partial.painted < WIDTH * HEIGHT / 2;
        assert_as_if_painted_whole(step);
    }
    assert_true(partly > STEPS / 2);
}

/* The most by which a colour differs between the window and plain triangles. */
static int difference_from_triangles(void)
{
    static picture plain;
    screen_forget(&partial);
    paint();
    SDL_RenderClear(triangles.renderer);
    for (int i = 0; i < list.shape_count; i++)
        batch_shape(&triangles, NULL, &list, &list.shapes[i], scale);
    batch_flush(&triangles);
    read_pixels(plain);
    int most = 0;
    for (int y = 0; y < HEIGHT; y++)
        for (int x = 0; x < WIDTH; x++)
            for (int shift = 0; shift < 24; shift += 8)
                most = SDL_max(most, abs((int)(shown[y][x] >> shift & 255) -
                                         (int)(plain[y][x] >> shift & 255)));
    return most;
}

/* So many sizes also make the texture grow, and the atlas start again. */
static void a_stamp_looks_like_its_triangles(void **state)
{
    (void)state;
    int filling = run_cache_atlas(tools.runs)->filling;
    for (int quarters = 4; quarters <= 160; quarters += 1 + (quarters < 130) * 6) {
        draw_clear(&list);
        for (int i = 0; i < 6; i++)
            draw_raised_disc(&list, v2(50 + 100.5F * (float)(i % 3), i < 3 ? 60 : 170.5F),
                             (float)quarters / 4, (relief)(i % 3), 0xF0C080FFU, i % 3 ? 0x70 : 0);
        assert_in_range(difference_from_triangles(), 0, 8);
    }
    assert_true(run_cache_atlas(tools.runs)->filling > filling);
}

static void a_line_from_the_atlas_looks_like_its_triangles(void **state)
{
    (void)state;
    draw_clear(&list);
    for (int i = 0; i < 12; i++)
        draw_line(&list, (vec2s[]){v2(-20, 19 * (float)i), v2(WIDTH + 20, 20.3F * (float)i)}, 2,
                  0.5F + 1.37F * (float)i, 0xF0C080FFU);
    assert_in_range(difference_from_triangles(), 0, 16);
}

static void changes_far_apart_are_painted_apart(void **state)
{
    (void)state;
    draw_unclip(&list);
    draw_disc(&list, v2(10, 10), 5, 0xFF0000FFU);
    draw_disc(&list, v2(WIDTH - 10, HEIGHT - 10), 5, 0xFF0000FFU);
    assert_true(paint());
    assert_in_range(partial.painted, 2 * 10 * 10, 2 * 16 * 16);
}

static void the_same_list_is_not_presented_again(void **state)
{
    (void)state;
    draw_things();
    assert_false(paint());
}

static void an_uncovered_window_gets_the_kept_picture(void **state)
{
    (void)state;
    SDL_RenderClear(triangles.renderer);
    screen_expose(&partial);
    assert_true(paint());
    assert_int_equal(partial.painted, 0);
    assert_as_if_painted_whole(0);
}

static void a_lost_picture_is_painted_again(void **state)
{
    (void)state;
    SDL_SetRenderTarget(triangles.renderer, partial.kept);
    SDL_RenderClear(triangles.renderer);
    SDL_SetRenderTarget(triangles.renderer, NULL);
    screen_forget(&partial);
    for (int step = 0; step < 3; step++) {
        draw_disc(&list, v2(9, 9), 5, 0xFF000080U);
        assert_true(paint());
        assert_as_if_painted_whole(step);
    }
}

static void another_ground_repaints_the_same_list(void **state)
{
    (void)state;
    ground = 0xF0E0D0FFU;
    assert_true(paint());
    assert_as_if_painted_whole(0);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test_setup(a_partial_repaint_gives_the_pixels_of_a_whole_one, start_scene),
        cmocka_unit_test_setup(a_stamp_looks_like_its_triangles, start_scene),
        cmocka_unit_test_setup(a_line_from_the_atlas_looks_like_its_triangles, start_scene),
        cmocka_unit_test_setup(changes_far_apart_are_painted_apart, start_scene),
        cmocka_unit_test_setup(the_same_list_is_not_presented_again, start_scene),
        cmocka_unit_test_setup(an_uncovered_window_gets_the_kept_picture, start_scene),
        cmocka_unit_test_setup(a_lost_picture_is_painted_again, start_scene),
        cmocka_unit_test_setup(another_ground_repaints_the_same_list, start_scene),
    };
    return cmocka_run_group_tests(tests, open_window, close_window);
}
