#include "readable.h"

#include "c_string.h"

static const struct {
    int width, height;
} windows[] = {{640, 480}, {640, 580}, {860, 480}, {700, 1000}, {900, 640}, {1280, 800}};

typedef struct written {
    const char *text;
    rect box;
} written;

/* From the top of a capital to the baseline. */
static rect box_of_text(const driver *d, const shape *item, const char *text)
{
    float width = text_width(widgets_of(d), (pen){item->face, item->size, 0}, text, SIZE_MAX);
    float left = item->at.x - width * (float)item->align / 2;
    return (rect){left + 0.5F, item->at.y - 0.38F * item->size, width - 1, 0.73F * item->size};
}

static void refuse(const driver *d, const char *text, const char *fault, const char *other)
{
    const tri_game *game = shown_game(d);
    fail_msg("\"%s\" %s%s, at %.0f by %.0f with %s %d in the %s style and the %s view", text, fault,
             other, widgets_of(d)->window.w, widgets_of(d)->window.h,
             tri_kind_name(tri_game_kind(game)), tri_game_size(game),
             tri_style_name(tri_game_style(game)), tri_view_names[app_settings(d->app)->view]);
}

static void assert_clear_of(const driver *d, const written *texts, int count, rect box,
                            const char *what)
{
    for (int i = 0; i < count; i++)
        if (rect_overlap(texts[i].box, box) > 1)
            refuse(d, texts[i].text, "is covered by ", what);
}

static const char *const *plain_names;

void expect_pseudo_language(const char *const *names)
{
    plain_names = names;
}

/* Every vowel of the pseudo-language has an accent. A point's name has at most two letters, and the
 * words that the equator's letters make are in the fixed-width face. Paths are passed over. */
static void assert_marked(const driver *d, const shape *item, const char *text)
{
    static const char letters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
    if (item->face == FONT_MONO || item->face == FONT_MONO_BOLD || strchr(text, '/'))
        return;
    for (const char *at = text; *(at += strcspn(at, letters)); at += strspn(at, letters)) {
        char word[64];
        tri_format(word, sizeof word, "%.*s", (int)strspn(at, letters), at);
        if (strlen(word) > 2 && strpbrk(word, "aeiouAEIOU") &&
            tri_index_of_name(plain_names, word) < 0)
            refuse(d, text, "is not marked for translation: ", word);
    }
}

/* A dialog's veil, or a menu's shadow, puts aside all that came before it. */
int assert_readable(driver *d)
{
    static written texts[4 * TRI_MAX_POINTS];
    const draw_list *list = settle(d);
    rect clip = widgets_of(d)->window;
    int count = 0;
    for (int i = 0; i < list->shape_count; i++) {
        const shape *item = &list->shapes[i];
        if (item->kind == SHAPE_CLIP)
            clip = item->box.w > 0 ? item->box : widgets_of(d)->window;
        else if (item->kind == SHAPE_BOX &&
                 (item->ink == dark_theme.veil || item->ink == ink_fade(dark_theme.shadow, 0.8F)))
            count = 0;
        else if (item->kind == SHAPE_BOX && item->width == 0 &&
                 rect_overlap(item->box, clip) >= item->box.w * item->box.h - 1)
            assert_clear_of(d, texts, count, item->box, "a box");
        if (item->kind != SHAPE_TEXT)
            continue;
        const char *text = list->text + item->first;
        rect box = box_of_text(d, item, text);
        bool scrolls = clip.h != stage_of(d)->area.h && clip.h != widgets_of(d)->window.h;
        if (plain_names)
            assert_marked(d, item, text);
        if (item->size < LEAST_DIGITS)
            refuse(d, text, "is too small", "");
        if (count > 0 && strcmp(text, "…") == 0)
            refuse(d, texts[count - 1].text, "is cut short", "");
        if (rect_overlap(box, clip) < box.w * box.h - 1) {
            if (!scrolls)
                refuse(d, text, "is cut off", "");
            continue;
        }
        assert_clear_of(d, texts, count, box, text);
        texts[count++] = (written){text, box};
    }
    return count;
}

void assert_readable_in_every_window(driver *d)
{
    for (int i = 0; i < TRI_COUNT(windows); i++) {
        app_resize(d->app, windows[i].width, windows[i].height, 1);
        assert_true(assert_readable(d) > 2);
    }
}
