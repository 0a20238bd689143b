#include "words.h"

#include "commands/view_commands.h"
#include "describe.h"
#include "dialogs/dialog_list.h"
#include "game_rules.h"

#include <string.h>

/* A word that is cut keeps the start of both its halves, where a win shows. */
static void add_chip(widgets *w, const tri_game *game, const word *item, bool is_first)
{
    int capitals = (int)strcspn(item->text, "abcdefghijklmnopqrstuvwxyz");
    float height = w->for_finger ? control_height(w) : 28;
    IN_ROW (w, .role = ROLE_BUTTON, .name = item->text,
            .request = {TO_VIEW, {VIEW_REVEAL, item->point}},
            .tip = _("One group joins these letters of the equator"),
            .look = item->won ? LOOK_PRIMARY : LOOK_PLAIN, .align = ALIGN_CENTRE, .corner = 8,
            .padding.x = 8, .least = {{height, height}}, .hugs = true, .optional = !is_first) {
        add_text(w, body_text(w), has_star(game, item) ? "★" : "")->padding.x = 2;
        add_name(w, (pen){FONT_MONO_BOLD, 15, w->theme->text},
                 tree_text(w, "%.*s", capitals, item->text));
        add_name(w, (pen){FONT_MONO, 15, w->theme->text}, item->text + capitals);
    }
}

/* Its board looks like the plain game's, so the words never take the place of its goal. */
static bool is_misere_in_play(const tri_game *game)
{
    return tri_kind_is_misere(tri_game_kind(game)) && !is_shown_over(game);
}

/* Whether there is room for a text before the words. */
static bool has_lead(const widgets *w, const tri_game *game)
{
    return w->window.w >= (is_misere_in_play(game) ? 900 : 700);
}

static void add_chips(widgets *w, const tri_game *game, tri_colour colour, const word *words,
                      int count)
{
    /* TRANSLATORS: Between a player's stone and the letters that their groups join. */
    const char *lead = _("has joined");
    if (is_misere_in_play(game))
        lead = _(tri_game_rules(game)->goals[colour == TRI_WHITE]->brief_aim);
    if (has_lead(w, game))
        add_text(w, small_text(w), lead)->least.x = text_widths(w, small_text(w), lead).y;
    for (int i = 0; i < count; i++)
        add_chip(w, game, &words[i], i == 0);
    widget *all = add_button(w, (widget){.name = C_("words", "All…"),
                                         .request = {TO_NEW_DIALOG, {DIALOG_WORDS, (int)colour}},
                                         .tip = _("Show every word in full"),
                                         .look = LOOK_BARE,
                                         .padding.x = 4});
    all->stands_in = true;
}

static void add_side(widgets *w, const tri_game *game, tri_colour colour)
{
    const tri_rules *rules = tri_game_rules(game);
    const tri_goal *goal = rules->goals[colour == TRI_WHITE];
    word words[TRI_MAX_EQUATOR];
    int count = rules->has_twins ? gather_words(tri_game_position(game), colour, words) : 0;
    const char *reached = goal_reached(game, colour);
    if (count == 0 && !reached && is_shown_over(game))
        return;
    add_stone(w, colour, 16);
    if (count > 0) {
        add_chips(w, game, colour, words, count);
    } else if (reached) {
        add_text(w, small_text(w), reached);
    } else {
        add_text(w, small_text(w), _(goal->aim))->optional = true;
        add_text(w, small_text(w), _(goal->brief_aim))->stands_in = true;
    }
}

/* Before anyone has a word, a goal that both have is said once. */
static bool add_common_goal(widgets *w, const tri_game *game)
{
    const tri_goal *const *goals = tri_game_rules(game)->goals;
    word words[TRI_MAX_EQUATOR];
    bool has_words = gather_words(tri_game_position(game), TRI_BLACK, words) > 0 ||
                     gather_words(tri_game_position(game), TRI_WHITE, words) > 0;
    if (goals[0] != goals[1] || is_shown_over(game) ||
        (has_words && (has_lead(w, game) || !is_misere_in_play(game))))
        return false;
    IN_ROW (w, .align = ALIGN_CENTRE, .gap = 6, .padding.x = 10, .least.y = control_height(w),
            .optional = true) {
        add_stone(w, TRI_BLACK, 16);
        add_stone(w, TRI_WHITE, 16);
        add_text(w, small_text(w), _(goals[0]->aim))->optional = true;
        add_text(w, small_text(w), _(goals[0]->brief_aim))->stands_in = true;
    }
    return true;
}

void add_words(widgets *w, const model *m)
{
    if (add_common_goal(w, session_game(m->session)))
        return;
    IN_ROW (w, .gap = 10, .padding.x = is_small(w) ? 10 : 24, .least.y = control_height(w),
            .optional = true)
        for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
            IN_ROW (w, .gap = 6, .size.x = 1, .grow = 1)
                if (!session_is_paused(m->session))
                    add_side(w, session_game(m->session), colour);
}
