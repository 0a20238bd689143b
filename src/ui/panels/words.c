#include "words.h"

#include "commands/view_commands.h"
#include "count.h"
#include "describe.h"
#include "dialogs/dialog_list.h"

#include <stdio.h>
#include <string.h>

static const float chip_gap = 5;
static const float more_width = 44;

static float chip_width(const widgets *w, const word *item, float size)
{
    return text_width(w, (pen){FONT_MONO, size, 0}, item->text, SIZE_MAX) + size +
           (item->won ? 1.1F * size : 0);
}

/* Places as many chips as fit, and returns that number. The last row leaves `reserved` free.
 * A word that is too long for a row of its own is cut. */
static int flow(const widgets *w, rect box, const word *words, int count, float size, int rows,
                float reserved, rect *chips)
{
    float height = rows == 1 ? 28 : (box.h - 3) / 2;
    float top = rows == 1 ? box.y + (box.h - height) / 2 : box.y;
    float x = 0;
    for (int i = 0, row = 0; i < count; i++) {
        float width = chip_width(w, &words[i], size);
        if (x > 0 && x + width > box.w - (row == rows - 1 ? reserved : 0)) {
            x = 0;
            if (++row == rows)
                return i;
        }
        float room = box.w - (row == rows - 1 ? reserved : 0);
        if (width > room && reserved == 0)
            return i;
        chips[i] = (rect){box.x + x, top + (height + 3) * (float)row, fminf(width, room), height};
        x += width + chip_gap;
    }
    return count;
}

static void draw_chip(widgets *w, rect box, const word *item, float size)
{
    widget chip = {.box = box, .request = {TO_VIEW, {VIEW_REVEAL, item->point}}};
    rgba face = item->won                     ? w->theme->win
                : widget_is_hovered(w, &chip) ? w->theme->hover
                                              : w->theme->button;
    pen style = {FONT_MONO_BOLD, size, item->won ? w->theme->window : w->theme->text};
    draw_box(&w->list, box, box.h / 2, face);
    rect inside = rect_inset(box, size / 2 - 0.1F, 0);
    if (item->won)
        label(w, cut_left(&inside, 1.1F * size), ALIGN_LEFT, (pen){FONT_SANS, size, style.ink},
              "★");
    char capitals[TRI_WORD_SIZE];
    size_t length = strcspn(item->text, "abcdefghijklmnopqrstuvwxyz");
    snprintf(capitals, sizeof capitals, "%.*s", (int)length, item->text);
    /* A word that is cut keeps the start of both its halves, where a win shows. */
    rect first = inside;
    first.w = fmaxf(inside.w / 2, inside.w - text_width(w, style, item->text + length, SIZE_MAX));
    cut_left(&inside, label(w, first, ALIGN_LEFT, style, capitals));
    style.face = FONT_MONO;
    label(w, inside, ALIGN_LEFT, style, item->text + length);
    draw_focus_ring(w, &chip, box.h / 2);
    widgets_add(w, chip);
}

bool draw_words(widgets *w, const tri_position *position, tri_colour colour, rect box)
{
    static const struct {
        float size;
        int rows;
    } fits[] = {{17, 1}, {15, 1}, {14, 2}, {13, 2}, {12, 2}};
    word words[TRI_MAX_EQUATOR];
    rect chips[TRI_MAX_EQUATOR];
    int count = gather_words(position, colour, words);

    int shown = 0;
    float size = 0;
    for (int i = 0; i < TRI_COUNT(fits) && shown < count; i++) {
        size = fits[i].size;
        shown = flow(w, box, words, count, size, fits[i].rows, 0, chips);
    }
    bool crowded = shown < count;
    if (crowded)
        shown = flow(w, box, words, count, size, 2, more_width + chip_gap, chips);
    for (int i = 0; i < shown; i++)
        draw_chip(w, chips[i], &words[i], size);
    if (crowded) {
        rect row = cut_bottom(&box, (box.h - 3) / 2);
        widget more = {.box = cut_right(&row, more_width),
                       .request = {TO_NEW_DIALOG, {DIALOG_TEXT, (int)colour}},
                       .tip = _("Show every word in full")};
        sized_button(w, more, LOOK_PLAIN, 12, C_("words", "All…"));
    }
    return count > 0;
}
