#include "cards.h"

#include "clocks.h"
#include "describe.h"
#include "game_rules.h"
#include "players/players.h"
#include "score.h"

#include <stdlib.h>

typedef enum doing { WAITS, MOVES, THINKS, PONDERS, HAS_RESIGNED, HAS_WON } doing;

static bool is_active(doing what)
{
    return what == MOVES || what == THINKS || what == HAS_WON;
}

static doing doing_of(const session *s, tri_colour colour)
{
    const mode *shown = session_mode(s);
    tri_colour winner = shown_winner(shown->game);
    if (winner != TRI_EMPTY || (shown->match && match_is_over(shown->match)))
        return winner == colour                           ? HAS_WON
               : tri_game_resigned(shown->game) == colour ? HAS_RESIGNED
                                                          : WAITS;
    if (colour == tri_game_turn(shown->game) && !shown->kind->paints &&
        shown->kind->colour_to_play(shown) != TRI_EMPTY)
        return session_is_thinking(s) ? THINKS : MOVES;
    return session_is_pondering(s) ? PONDERS : WAITS;
}

/* A long name would push out what its player does. */
static const char *short_name(widgets *w, const char *name)
{
    size_t length = 0;
    for (int count = 0; name[length] && count < 20; count++)
        tri_next_character(name, &length);
    return tree_text(w, "%.*s%s", (int)length, name, name[length] ? "…" : "");
}

static const char *title_of(widgets *w, const tri_game *game, tri_colour colour, doing what)
{
    bool is_black = colour == TRI_BLACK;
    const char *name = short_name(w, tri_game_player(game, colour));
    switch (what) {
    case MOVES:
        /* TRANSLATORS: In this and the next four, a player's name. */
        return *name ? tree_text(w, _("%s to move"), name) : game_headline(game);
    case HAS_WON:
        return *name ? tree_text(w, _("%s wins"), name) : game_headline(game);
    case THINKS:
        return *name      ? tree_text(w, _("%s thinks"), name)
               : is_black ? _("Black thinks")
                          : _("White thinks");
    case PONDERS:
        /* TRANSLATORS: The computer thinks while it is the person's turn. */
        return *name      ? tree_text(w, _("%s thinks ahead"), name)
               : is_black ? _("Black thinks ahead")
                          : _("White thinks ahead");
    case HAS_RESIGNED:
        return *name      ? tree_text(w, _("%s resigned"), name)
               : is_black ? _("Black resigned")
                          : _("White resigned");
    default:
        return *name ? name : tri_colour_title(colour);
    }
}

static const char *about_seat(widgets *w, const session *s, tri_colour colour, bool is_narrow)
{
    const match *played = session_match(s);
    const int *ratings = session_ratings(s);
    int gain = ratings[1] - ratings[0];
    tri_buffer text = {0};
    if (!is_humans_seat(played->game, colour))
        describe_seat(tri_game_seat(played->game, colour),
                      is_narrow || *tri_game_player(played->game, colour), &text);
    else if (ratings[1])
        /* TRANSLATORS: The rating, a sign, and how much it has changed. */
        tri_buffer_print(&text, _("Rating %d (%s%d)"), ratings[1], gain < 0 ? "−" : "+", abs(gain));
    else if (played->is_rated)
        tri_buffer_add(&text, _("Rated game"));
    /* Two with no name exchange their colours, and must still know whose score is whose. */
    else if (!*tri_game_player(played->game, TRI_BLACK) &&
             !*tri_game_player(played->game, TRI_WHITE) && is_between_people(played) &&
             !played->is_apart && score_of(s, colour) >= 0)
        tri_buffer_add(&text, player_title(played, colour));
    const char *about = tree_text(w, "%s", tri_buffer_text(&text));
    tri_buffer_free(&text);
    return about;
}

/* Only the last stone is an alarm. Other counts are no score, and stay quiet. */
static void add_needs(widgets *w, int needed, bool is_pinned, bool is_narrow)
{
    /* TRANSLATORS: Stones, to win. */
    const char *brief = tree_text(w, P_("Needs %d more", "Needs %d more", needed), needed);
    if (needed == 1) {
        widget *alarm = add_text(w, (pen){FONT_BOLD, 13, w->theme->window}, brief);
        alarm->ground = w->theme->trouble;
        alarm->corner = 5;
        alarm->padding.x = 6;
        alarm->hugs = true;
        alarm->anchor.x = -1;
        return;
    }
    add_text(w, is_pinned ? (pen){FONT_BOLD, 13, w->theme->win} : small_text(w),
             is_narrow
                 ? brief
                 : tree_text(w, P_("Needs %d more stone", "Needs %d more stones", needed), needed));
}

static void paint_dots(widgets *w, const widget *self)
{
    for (int i = 0; i <= self->number; i++)
        draw_disc(&w->list, v2(self->box.x + 3 + 5 * (float)i, rect_centre(self->box).y + 4), 1.5F,
                  w->theme->text);
}

static void add_score(widgets *w, const session *s, tri_colour colour)
{
    if (score_of(s, colour) >= 0)
        add_text(w, (pen){FONT_SANS, 20, w->theme->dim}, tree_text(w, "%d", score_of(s, colour)));
}

static bool counts_needs(const model *m)
{
    const mode *shown = session_mode(m->session);
    return !is_shown_over(shown->game) && !(shown->match && match_is_over(shown->match)) &&
           m->settings->needs && tri_game_rules(shown->game)->has_counts &&
           (takes_advice(shown) || is_coached(m)) && !session_is_paused(m->session);
}

static void add_lines(widgets *w, const model *m, tri_colour colour, doing what, bool is_narrow)
{
    const session *s = m->session;
    const tri_game *game = session_game(s);
    IN_ROW (w, .gap = 0) {
        add_heading(
            w,
            (pen){FONT_BOLD, is_narrow ? 14 : 16, is_active(what) ? w->theme->text : w->theme->dim},
            title_of(w, game, colour, what));
        if (what == THINKS)
            add_widget(w, (widget){.paint = paint_dots,
                                   .number = (int)fmod(m->now / 0.3, 3),
                                   .size.x = 16,
                                   .optional = true});
    }
    if (session_mode(s)->id == MODE_GAME)
        add_text(w, small_text(w), about_seat(w, s, colour, is_narrow));
    if (counts_needs(m))
        add_needs(w, session_outlooks(s)[colour == TRI_WHITE].way.needed,
                  m->display->pinned_ways[colour == TRI_WHITE],
                  is_narrow || tri_board_has_posts(tri_game_board(game)));
    if (what == HAS_WON)
        add_text(w, small_text(w), stated_reason(game));
    else if (is_shown_drawn(game))
        add_text(w, (pen){FONT_BOLD, 13, w->theme->win}, game_headline(game));
}

/* Pointing at a card shows its player's shortest way on the board, and a click keeps it there. */
static void add_card(widgets *w, const model *m, tri_colour colour, bool is_narrow)
{
    doing what = doing_of(m->session, colour);
    widget card = {ROLE_GROUP,
                   tri_colour_title(colour),
                   m->display->pinned_ways[colour == TRI_WHITE],
                   counts_needs(m) ? REQUEST(TO_WINDOW, WINDOW_PIN_WAY, (int)colour) : NO_REQUEST,
                   .ground = is_active(what) ? w->theme->button : w->theme->panel,
                   .edge = is_active(what) ? w->theme->win : 0,
                   .corner = 12,
                   .flow = FLOW_WRAP,
                   .gap = 4,
                   .padding = {{is_narrow ? 8 : 12, 6}},
                   .size.x = 1,
                   .least.y = is_narrow || is_small(w) ? 52 : 60,
                   .grow = is_narrow ? 1 : 0};
    WITHIN (w, card) {
        IN_ROW (w, .gap = is_narrow ? 6 : 10, .size.x = 400, .grow = 1) {
            add_stone(w, colour, is_narrow ? 22 : 30);
            IN_COLUMN (w, .grow = 1, .hugs = true)
                add_lines(w, m, colour, what, is_narrow);
            if (session_mode(m->session)->id == MODE_GAME && !is_narrow)
                add_score(w, m->session, colour);
        }
        add_clock(w, m, colour);
    }
}

void add_cards(widgets *w, const model *m, flow direction)
{
    IN_COLUMN (w, .gap = 6) {
        WITHIN (w, ((widget){.flow = direction, .gap = 6}))
            for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
                add_card(w, m, colour, direction == FLOW_ROW);
        add_standing(w, m);
    }
}
