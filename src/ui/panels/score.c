#include "score.h"

#include "describe.h"
#include "result.h"

static const int *wins_of(const session *s)
{
    const tri_rivalry *r = &session_standing(s)->rivalry;
    return session_match(s)->series.goal ? r->series_wins : r->wins;
}

static int draws_of(const session *s)
{
    const tri_rivalry *r = &session_standing(s)->rivalry;
    return session_match(s)->series.goal ? r->series_draws : r->draws;
}

int score_of(const session *s, tri_colour colour)
{
    const int *wins = wins_of(s);
    return wins[0] + wins[1] + draws_of(s) > 0 || session_match(s)->series.goal > 0
               ? wins[colour == TRI_WHITE]
               : -1;
}

bool ends_series(const session *s)
{
    const tri_rivalry *r = &session_standing(s)->rivalry;
    return tri_series_winner(r, session_match(s)->series) >= 0 &&
           r->series_last == session_document(s)->id &&
           *tri_game_result_here(session_match(s)->game);
}

const char *describe_streak(widgets *w, const tri_rivalry *r, const char *name)
{
    return r->streak < 2
               ? ""
               : tree_text(w, P_("%s has won %d in a row", "%s has won %d in a row", r->streak),
                           name, r->streak);
}

static const char *name_of_side(widgets *w, const session *s, int side)
{
    const match *played = session_match(s);
    tri_colour colour = side ? TRI_WHITE : TRI_BLACK;
    /* At two machines nobody is Player 1. */
    return tree_text(
        w, "%s",
        tri_quote_of(tri_span_of(played->is_apart ? name_in_sentence(played->game, colour)
                                                  : player_title(played, colour)))
            .text);
}

/* A ring of rays behind the cup, which opens with the winning line. */
static void paint_rays(widgets *w, const widget *self)
{
    const model *m = self->data;
    float opened = tween_value(&m->view->trace, m->now);
    vec2s centre = rect_centre(self->box);
    for (int i = 0; i < 12; i++) {
        float angle = GLM_PIf * ((float)i + opened) / 6;
        const vec2s ray[] = {v2_polar(centre, angle, 18),
                             v2_polar(centre, angle, 18 + (i % 2 ? 5 : 9) * opened)};
        draw_line(&w->list, ray, 2, 2, w->theme->window);
    }
    draw_text(&w->list, centre, ALIGN_CENTRE, (pen){FONT_ICONS, 28, w->theme->window}, ICON_TROPHY);
}

/* A bar for each game: full for those that the winner of the series won. */
static void paint_games(widgets *w, const widget *self)
{
    const tri_rivalry *r = self->data;
    for (int i = 0; i < r->series_wins[0] + r->series_wins[1] && i < MOST_SERIES_GAMES; i++) {
        draw_box(&w->list, (rect){self->box.x + 15 * (float)i, rect_centre(self->box).y - 3, 13, 6},
                 2, ink_fade(w->theme->window, r->series_winners[i] == self->number ? 1 : 0.3F));
    }
}

static void add_plaque(widgets *w, const model *m)
{
    const tri_rivalry *r = &session_standing(m->session)->rivalry;
    int side = tri_series_winner(r, session_match(m->session)->series);
    IN_ROW (w, .role = ROLE_STATUS, .ground = w->theme->win, .corner = 12, .gap = 8,
            .padding = {{8, 6}}) {
        add_widget(w, (widget){.paint = paint_rays, .data = m, .least = {{56, 56}}, .hugs = true});
        IN_COLUMN (w, .gap = 2, .grow = 1, .hugs = true) {
            add_heading(w, (pen){FONT_BOLD, 17, w->theme->window},
                        tree_text(w, _("%s wins the series %d–%d"),
                                  name_of_side(w, m->session, side), r->series_wins[side],
                                  r->series_wins[!side]));
            add_widget(w, (widget){.paint = paint_games,
                                   .data = r,
                                   .number = side,
                                   .least = {{15 * MOST_SERIES_GAMES, 14}}});
        }
    }
}

static void next_fact(tri_buffer *line)
{
    tri_buffer_add(line, line->length > 0 ? " · " : "");
}

static void describe_score(widgets *w, const session *s, tri_buffer *line)
{
    const int *wins = wins_of(s);
    int leader = wins[1] > wins[0];
    int goal = session_match(s)->series.goal;
    if (goal > 0)
        /* TRANSLATORS: A series, which that many wins decide. */
        tri_buffer_print(line, _("First to %d"), goal);
    else if (goal == OPEN_SERIES && !session_match(s)->is_live)
        tri_buffer_add(line, _("Open series"));
    next_fact(line);
    if (wins[0] == wins[1])
        tri_buffer_print(line, goal > 0 ? "%d–%d" : _("Level at %d–%d"), wins[0], wins[1]);
    else
        tri_buffer_print(
            line, goal > 0 && wins[leader] >= goal ? _("%s has won it %d–%d") : _("%s leads %d–%d"),
            name_of_side(w, s, leader), wins[leader], wins[!leader]);
}

static bool ends_aside(const session *s)
{
    const match *played = session_match(s);
    return played->was_played && tri_game_winner(played->game) != TRI_EMPTY &&
           !*tri_game_result_here(played->game);
}

void add_standing(widgets *w, const model *m)
{
    const session *s = m->session;
    const tri_rivalry *r = &session_standing(s)->rivalry;
    if (session_mode(s)->id != MODE_GAME || score_of(s, TRI_BLACK) < 0)
        return;
    if (ends_aside(s)) {
        add_text(w, small_text(w), _("This ending is a side variation, and does not count"))
            ->align = ALIGN_CENTRE;
        add_button(w, session_widget(s, (action){ACT_PROMOTE}, _("Make it count")));
        return;
    }
    if (ends_series(s)) {
        add_plaque(w, m);
        return;
    }
    tri_buffer line = {0};
    describe_score(w, s, &line);
    if (!session_match(s)->series.goal && r->streak > 1 && r->wins[!r->streak_side] > 0) {
        next_fact(&line);
        tri_buffer_add(&line, describe_streak(w, r, name_of_side(w, s, r->streak_side)));
    }
    if (draws_of(s) > 0) {
        next_fact(&line);
        tri_buffer_print(&line, P_("%d draw", "%d draws", draws_of(s)), draws_of(s));
    }
    add_text(w, small_text(w), tri_buffer_text(&line))->align = ALIGN_CENTRE;
    tri_buffer_free(&line);
}
