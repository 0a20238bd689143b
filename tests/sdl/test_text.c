/* Text: its order, its shapes, its fonts and its carets. */
#include "draw/icons.h"
#include "fonts.h"
#include "painter.h"
#include "testing.h"
#include "utf8.h"

enum { WIDTH = 3000, HEIGHT = 400, LEFT = 20, MIDDLE = 200 };

static painter tools;
static host text_host;
static const pen body = {FONT_SANS, 14, 0xFFFFFFFFU};

/* In the order of typing. Escapes keep an editor from reordering this file. */
#define DAVID "\u05D3\u05D5\u05D3"
#define SARAH "\u05E9\u05E8\u05D4"
#define MEEM "\u0645"
#define HAH "\u062D"
#define DAL "\u062F"
#define MUHAMMAD MEEM HAH MEEM DAL

static int open_painter(void **state)
{
    (void)state;
    text_host = painter_host(&tools);
    return painter_open(&tools, NULL) ? 0 : -1;
}

static int close_painter(void **state)
{
    (void)state;
    painter_close(&tools);
    return 0;
}

static SDL_Surface *new_picture(void)
{
    SDL_Surface *picture =
        SDL_CreateRGBSurfaceWithFormat(0, WIDTH, HEIGHT, 32, SDL_PIXELFORMAT_RGB888);
    assert_non_null(picture);
    return picture;
}

static SDL_Surface *drawn(pen style, const char *text)
{
    SDL_Surface *picture = new_picture();
    draw_list list = {0};
    batch b = {.renderer = SDL_CreateSoftwareRenderer(picture)};
    draw_text(&list, v2(LEFT, MIDDLE - BASELINE * style.size), ALIGN_LEFT, style, text);
    run_cache_empty_atlas(tools.runs);
    paint_list(&tools, &b, &list, 1);
    SDL_RenderPresent(b.renderer);
    SDL_DestroyRenderer(b.renderer);
    batch_free(&b);
    draw_free(&list);
    return picture;
}

/* The characters one by one from the left, unshaped. `*width` becomes their advances' sum. */
static SDL_Surface *spelt(pen style, const char *text, int *width)
{
    SDL_Surface *picture = new_picture();
    fonts f = {0};
    assert_true(fonts_open(&f));
    *width = 0;
    for (size_t at = 0; text[at];) {
        size_t start = at;
        uint32_t code = tri_next_character(text, &at);
        char alone[8] = {0};
        memcpy(alone, text + start, at - start);
        TTF_Font *font = fonts_choose(&f, style.face, (int)style.size, alone);
        const char *form = fonts_clearer_form(&f, font, alone);
        code = form ? tri_next_character(form, &(size_t){0}) : code;
        int left;
        int top;
        int advance;
        assert_true(TTF_GlyphIsProvided32(font, code));
        TTF_GlyphMetrics32(font, code, &left, NULL, NULL, &top, &advance);
        SDL_Surface *glyph = TTF_RenderGlyph32_Blended(font, code, (SDL_Color){255, 255, 255, 255});
        SDL_BlitSurface(glyph, NULL, picture,
                        &(SDL_Rect){LEFT + *width + SDL_min(left, 0),
                                    MIDDLE - SDL_max(top, TTF_FontAscent(font))});
        SDL_FreeSurface(glyph);
        *width += advance;
    }
    fonts_close(&f);
    return picture;
}

static float width_of(pen style, const char *text)
{
    float width = 0;
    for (size_t step; *text; text += step) {
        step = SIZE_MAX;
        width += text_host.advance(&tools, style, text, &step);
    }
    return width;
}

/* Where two letters overlap, their edges may add up in another way. */
static void assert_reads(pen style, const char *text, const char *from_the_left)
{
    int width;
    SDL_Surface *found = drawn(style, text);
    SDL_Surface *expected = spelt(style, from_the_left, &width);
    int inked = 0;
    int wrong = 0;
    for (int i = 0; i < WIDTH * HEIGHT; i++) {
        int grey = (int)(((Uint32 *)expected->pixels)[i] & 255);
        inked += grey > 0;
        wrong += abs((int)(((Uint32 *)found->pixels)[i] & 255) - grey) > 64;
    }
    if (inked == 0 || wrong > 0 || width_of(style, text) != (float)width)
        fail_msg("\"%s\" at %.0f: %d of %d pixels differ, and it measures %.0f for %d", text,
                 style.size, wrong, inked, width_of(style, text), width);
    SDL_FreeSurface(found);
    SDL_FreeSurface(expected);
}

static void latin_greek_and_cyrillic_are_their_letters_side_by_side(void **state)
{
    (void)state;
    const char *text = "just To AVoid the first office, It will www: a1' Zoë, Ωμέγα, Чёрные →";
    for (font_face face = FONT_SANS; face <= FONT_MONO_BOLD; face++)
        for (int size = 11; size < 40; size += 13)
            assert_reads((pen){face, (float)size, body.ink}, text, text);
    assert_reads(body, "Hiến Ấn Linh", "Hiến Ấn Linh");
    assert_reads(body, "a\tb\x01\xFF", "a b \uFFFD");
}

/* The box round the ink of some rows. */
static SDL_Rect ink_of(pen style, const char *text, int top, int bottom)
{
    SDL_Surface *picture = drawn(style, text);
    SDL_Rect all = {0};
    for (int i = top * WIDTH; i < bottom * WIDTH; i++)
        if ((((Uint32 *)picture->pixels)[i] & 255) > 127)
            SDL_UnionRect(&all, &(SDL_Rect){i % WIDTH, i / WIDTH, 1, 1}, &all);
    SDL_FreeSurface(picture);
    return all;
}

static void capital_i_has_serifs_and_small_l_a_tail(void **state)
{
    (void)state;
    for (font_face face = FONT_SANS; face <= FONT_BOLD; face++) {
        pen large = {face, 100, body.ink};
        int stem = ink_of(large, "I", MIDDLE - 40, MIDDLE - 30).w;
        assert_true(ink_of(large, "I", 0, MIDDLE - 60).w > stem * 3 / 2);
        assert_true(ink_of(large, "l", 0, MIDDLE - 60).w <= stem);
        assert_true(ink_of(large, "l", MIDDLE - 10, HEIGHT).w > stem * 5 / 4);
    }
}

static void a_lone_capital_in_a_sentence_is_the_boards(void **state)
{
    (void)state;
    pen large = {FONT_SANS, 100, body.ink};
    /* The full stop is lower than these rows. */
    int in_sentence = ink_of(large, "C.", 0, MIDDLE - 30).w;
    assert_int_equal(in_sentence,
                     ink_of((pen){FONT_MONO_BOLD, 100, body.ink}, "C", 0, MIDDLE - 30).w);
    assert_int_not_equal(in_sentence, ink_of(large, "C", 0, MIDDLE - 30).w);
}

static void capitals_and_icons_are_in_the_middle_of_their_line(void **state)
{
    (void)state;
    for (font_face face = FONT_SANS; face < FONT_FACES; face++) {
        SDL_Rect ink =
            ink_of((pen){face, 96, body.ink}, face == FONT_ICONS ? ICON_NEW : "H", 0, HEIGHT);
        assert_float_equal((float)ink.y + (float)ink.h / 2, MIDDLE - BASELINE * 96, 1);
    }
}

static void an_icon_is_centred_in_a_square_of_its_size(void **state)
{
    (void)state;
    pen icons = {FONT_ICONS, 48, body.ink};
    SDL_Rect ink = ink_of(icons, ICON_NEW, 0, HEIGHT);
    assert_true(width_of(icons, ICON_NEW) == 48);
    assert_int_equal(2 * (ink.x - LEFT) + ink.w, 48);
}

static void a_word_wider_than_the_atlas_is_whole(void **state)
{
    (void)state;
    pen huge = {FONT_SANS, 200, body.ink};
    assert_true(width_of(huge, "Minimịmmịm") > ATLAS_SIZE);
    assert_reads(huge, "Minimịmmịm abcdefgh", "Minimịmmịm abcdefgh");
}

static void hebrew_reads_from_the_right(void **state)
{
    (void)state;
    assert_reads(body, SARAH, "\u05D4\u05E8\u05E9");
    assert_reads(body, DAVID " " SARAH "!", "!\u05D4\u05E8\u05E9 " DAVID);
    assert_reads(body, SARAH " (12)", "(12) \u05D4\u05E8\u05E9");
    /* A name in an English line, and a move in a Hebrew one. */
    assert_reads(body, SARAH " " DAVID " is to move.", DAVID " \u05D4\u05E8\u05E9 is to move.");
    assert_reads(body, "c4 " SARAH " " DAVID ".", "." DAVID " \u05D4\u05E8\u05E9 c4");
}

/* Unicode has a character for each form that a letter takes in a word. */
static void arabic_letters_join(void **state)
{
    (void)state;
    assert_reads(body, MUHAMMAD, "\uFEAA\uFEE4\uFEA4\uFEE3");
    assert_reads((pen){FONT_BOLD, 17, body.ink}, MUHAMMAD " 25", "25 \uFEAA\uFEE4\uFEA4\uFEE3");
    assert_reads(body, "\u0633\u0644\u0627" MEEM, MEEM "\uFEFC\uFEB3"); /* lam and alef are one */
    assert_reads(body, MEEM "\u0640" DAL, "\uFEAA\u0640\uFEE3");
}

static void a_mark_takes_no_room(void **state)
{
    (void)state;
    assert_reads(body, "Zoe\u0308", "Zoë");
    assert_true(width_of(body, MEEM "\u064F" HAH MEEM DAL) == width_of(body, MUHAMMAD));
}

static void the_systems_fonts_are_listed_only_for_a_character_that_needs_them(void **state)
{
    (void)state;
    fonts f = {0};
    assert_true(fonts_open(&f));
    fonts_choose(&f, FONT_MONO, 14, SARAH);
    assert_null(f.system);
    /* Unicode promises that this will never be a character. */
    assert_ptr_equal(fonts_choose(&f, FONT_SANS, 14, "\U0010FFFF"), f.faces[FONT_SANS].font);
    assert_non_null(f.system);
    fonts_close(&f);
    assert_reads(body, "李 さん 한글", "李 さん 한글");
}

static void carets_follow_the_direction_and_a_click_finds_each(void **state)
{
    (void)state;
    const struct {
        const char *text;
        int way;
    } lines[] = {{"Black wins", 1}, {DAVID " " SARAH, -1}, {MUHAMMAD " " MUHAMMAD, -1}};
    for (int i = 0; i < TRI_COUNT(lines); i++) {
        const char *text = lines[i].text;
        size_t length = strlen(text);
        float last = text_host.caret_x(&tools, body, text, length, 0);
        assert_true(last == (lines[i].way > 0 ? 0 : width_of(body, text)));
        for (size_t at = 0; at < length;) {
            tri_next_character(text, &at);
            float x = text_host.caret_x(&tools, body, text, length, at);
            assert_true((x - last) * (float)lines[i].way > 0);
            assert_int_equal(text_host.offset_at(&tools, body, text, length, x + 1), at);
            last = x;
        }
        assert_true(last == (lines[i].way > 0 ? width_of(body, text) : 0));
    }
    /* What was typed last is at the left end of the name. */
    const char *mixed = "Black is " SARAH;
    assert_true(text_host.caret_x(&tools, body, mixed, strlen(mixed), strlen(mixed)) ==
                width_of(body, "Black is "));
}

/* More runs than the cache holds or FriBidi gets at once, and more marks than a run holds. */
static void a_line_of_megabytes_is_measured_and_drawn(void **state)
{
    (void)state;
    tri_buffer text = {0};
    for (uint32_t word = 0; word < 20000; word++) {
        for (uint32_t rest = word; rest > 0; rest /= 20)
            tri_buffer_print(&text, "\xD7%c", 0x90 + rest % 20); /* Hebrew letters */
        tri_buffer_add(&text, " ");
    }
    while (text.length < 2000000)
        tri_buffer_add(&text, text.length < 1000000 ? "\u0301" : "word");
    float end = text_host.caret_x(&tools, body, text.bytes, text.length, text.length);
    assert_true(end == width_of(body, text.bytes));
    assert_int_equal(text_host.offset_at(&tools, body, text.bytes, text.length, end), text.length);
    SDL_FreeSurface(drawn(body, text.bytes));
    assert_reads(body, SARAH, "\u05D4\u05E8\u05E9");
    tri_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(latin_greek_and_cyrillic_are_their_letters_side_by_side),
        cmocka_unit_test(capital_i_has_serifs_and_small_l_a_tail),
        cmocka_unit_test(a_lone_capital_in_a_sentence_is_the_boards),
        cmocka_unit_test(capitals_and_icons_are_in_the_middle_of_their_line),
        cmocka_unit_test(an_icon_is_centred_in_a_square_of_its_size),
        cmocka_unit_test(a_word_wider_than_the_atlas_is_whole),
        cmocka_unit_test(hebrew_reads_from_the_right),
        cmocka_unit_test(arabic_letters_join),
        cmocka_unit_test(a_mark_takes_no_room),
        cmocka_unit_test(the_systems_fonts_are_listed_only_for_a_character_that_needs_them),
        cmocka_unit_test(carets_follow_the_direction_and_a_click_finds_each),
        cmocka_unit_test(a_line_of_megabytes_is_measured_and_drawn),
    };
    return cmocka_run_group_tests(tests, open_painter, close_painter);
}
