/* All of a player's words, for when there is no room for them under the board. */
#include "describe.h"
#include "dialog.h"

typedef struct reader {
    dialog dialog;
    tri_colour colour;
} reader;

static void open_words(dialog *d, const model *m, request r, change *c)
{
    (void)m, (void)c;
    ((reader *)d)->colour = (tri_colour)r.action.value;
}

static void build(dialog *d, widgets *w, const model *m)
{
    tri_colour colour = ((reader *)d)->colour;
    const tri_game *game = session_game(m->session);
    word words[TRI_MAX_EQUATOR];
    int count = gather_words(tri_game_position(game), colour, words);
    open_dialog(d, w, 560, colour == TRI_BLACK ? _("Black's words") : _("White's words"));
    for (int i = 0; i < count; i++)
        add_text(w, (pen){FONT_MONO, 15, words[i].won ? w->theme->win : w->theme->text},
                 tree_text(w, "%s%s", has_star(game, &words[i]) ? "★ " : "", words[i].text));
    end_dialog(d, w, NULL);
}

const dialog_kind words_dialog = {sizeof(reader), open_words, .build = build};
