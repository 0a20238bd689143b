/* A player's words in full, for when their card has no room for them. */
#include "app_state.h"

static void draw_all_words(app *a)
{
    widgets *w = &a->widgets;
    const tri_position *position = tri_game_position(shown_game(a));
    word words[TRI_MAX_EQUATOR];
    int count = gather_words(position, a->dialogs.words_colour, words);
    tri_buffer text = {0};
    for (int i = 0; i < count; i++)
        tri_buffer_print(&text, "%s%s\n\n", words[i].won ? "★ " : "", words[i].text);
    pen style = {FONT_MONO, 15, INK_TEXT};
    float height = paragraph_height(w, 508, style, tri_buffer_text(&text));
    rect inside =
        dialog_frame(a, 560, height + 112,
                     a->dialogs.words_colour == TRI_BLACK ? "Black's words" : "White's words");
    rect buttons = dialog_footer(a, &inside);
    widget area = {.box = inside, .scroller = &a->dialogs.scroll};
    paragraph(w, scroll_begin(w, area, height), style, tri_buffer_text(&text));
    scroll_end(w, area);
    dialog_buttons(a, buttons, NULL);
    tri_buffer_free(&text);
}

void open_words(app *a, int colour)
{
    static const dialog words_dialog = {.draw = draw_all_words};
    open_dialog(a, &words_dialog);
    a->dialogs.words_colour = (tri_colour)colour;
}
