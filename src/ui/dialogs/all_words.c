/* A player's words in full, for when their card has no room for them. */
#include "app_state.h"

static void draw_all_words(app *a)
{
    widgets *w = &a->widgets;
    const tri_position *position = tri_game_position(shown_game(a));
    int points[TRI_MAX_EQUATOR];
    int count = tri_position_words(position, a->dialogs.words_colour, points, TRI_MAX_EQUATOR);
    tri_buffer text = {0};
    for (int i = 0; i < count; i++) {
        char word[TRI_WORD_SIZE];
        tri_position_word(position, points[i], word, sizeof word);
        bool won = tri_position_group(position, points[i]) ==
                   tri_position_group(position, tri_antipode(points[i]));
        tri_buffer_print(&text, "%s%s\n\n", won ? "★ " : "", word);
    }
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
