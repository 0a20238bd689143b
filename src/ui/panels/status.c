#include "status.h"

#include "advice/analysis_text.h"
#include "advice/naming.h"
#include "clocks.h"
#include "describe.h"
#include "game_rules.h"
#include "handicap.h"
#include "modes/playout/playout_mode.h"
#include "opening.h"
#include "parts.h"
#include "plain_text.h"
#include "players/players.h"
#include "result.h"
#include "set_up.h"

typedef enum voice { QUIET, PLAIN, QUOTED } voice;

static bool is_open_game(const model *m)
{
    return session_mode(m->session)->id == MODE_GAME && !is_shown_over(session_game(m->session));
}

static void describe_looking_back(const model *m, tri_buffer *line)
{
    const game_line *moves = session_line(m->session);
    int shown = 0;
    int last = 0;
    for (int i = 0; i < moves->count; i++) {
        last = moves->rows[i].number > 0 ? moves->rows[i].number : last;
        shown = i <= moves->current ? last : shown;
    }
    tri_buffer_print(line, _("Looking back: move %d of %d"), shown, last);
}

static void describe_win(const tri_game *game, const unfolding *path, tri_buffer *line)
{
    tri_colour winner = tri_game_winner(game);
    if (*tri_game_player(game, winner) && winner == path->colour &&
        tri_game_rules(game)->has_twins) {
        const tri_board *board = tri_game_board(game);
        tri_buffer_print(line, _("%s has joined %s to its twin %s, the point opposite"),
                         name_of_player(game, winner).text,
                         tri_board_point_name(board, path->points[0]),
                         tri_board_point_name(board, tri_antipode(path->points[0])));
        return;
    }
    if (*tri_game_player(game, winner)) {
        tri_buffer_print(line, _("%s wins"),
                         tri_quote_of(tri_span_of(tri_game_player(game, winner))).text);
        tri_buffer_next_sentence(line);
    }
    describe_way(game, path->colour, 0, path->points[0], line);
    if (winner != path->colour) {
        tri_buffer_next_sentence(line);
        tri_buffer_add(line, _("In misère, whoever joins loses"));
    }
}

static void describe_start(const tri_game *game, bool for_finger, tri_buffer *line)
{
    if (tri_game_seat(game, tri_game_turn(game)).player != TRI_HUMAN)
        return;
    if (tri_board_has_posts(tri_game_board(game)))
        tri_buffer_add(line, _("Choose the gap between two of your posts"));
    else
        tri_buffer_add(line, for_finger ? _("Tap a point to play there")
                                        : _("Click a point, or type its name and press Enter"));
}

static voice describe_game(const widgets *w, const model *m, tri_buffer *line)
{
    const tri_game *game = session_game(m->session);
    const unfolding *line_of_win = &m->view->unfolding;
    tri_colour joined = tri_position_winner(tri_game_position(game));
    const char *comment = tri_node_comment(tri_game_current(game));
    if (*comment && !lists_moves(m)) {
        tri_buffer_print(line, _("Comment: %.400s"), comment);
        return QUOTED;
    }
    if (*tri_game_stated_result(game))
        describe_stated_result(game, line);
    else if (tri_game_is_drawn(game))
        tri_buffer_add(line, _(tri_game_rules(game)->drawn));
    else if (tri_game_rules(game)->has_twins && joined != TRI_EMPTY && line_of_win->length > 0 &&
             !session_mode(m->session)->proof)
        describe_win(game, line_of_win, line);
    else if (session_looks_back(m->session))
        describe_looking_back(m, line);
    else if (m->view->mode == TRI_VIEW_GLOBE)
        tri_buffer_add(line, _("Drag the globe to turn it"));
    else if (is_open_game(m) && !tri_node_first_child(tri_game_root(game)))
        describe_start(game, w->for_finger, line);
    return session_looks_back(m->session) || joined != TRI_EMPTY || tri_game_is_drawn(game) ? PLAIN
                                                                                            : QUIET;
}

/* What the player has asked for comes first. */
static voice describe_advice(const widgets *w, const model *m, inquiry asked, tri_buffer *line)
{
    const tri_game *game = session_game(m->session);
    const outlook *sides = session_outlooks(m->session);
    const adviser *adv = session_adviser(m->session);
    const unfolding *unfolded = &m->view->unfolding;
    if (asked.way != TRI_EMPTY && !tri_game_is_over(game)) {
        const tri_way *way = &sides[asked.way == TRI_WHITE].way;
        describe_way(game, asked.way, way->needed, way->points[0], line);
    } else if (m->view->mode == TRI_VIEW_UNFOLDED && unfolded->length > 0 &&
               tri_position_winner(tri_game_position(game)) != TRI_EMPTY) {
        describe_win(game, unfolded, line);
    } else if (m->view->mode == TRI_VIEW_UNFOLDED && unfolded->length > 0) {
        describe_way(game, unfolded->colour, sides[unfolded->colour == TRI_WHITE].way.needed,
                     unfolded->points[0], line);
    } else if (session_mode(m->session)->id == MODE_PLAYOUT && !tri_game_is_over(game)) {
        tri_buffer_add(line, _("Play any point to see how it is answered"));
        return QUIET;
    } else if (is_analysed(m) && !tri_game_is_over(game)) {
        describe_analysis(adv, game, asked.point >= 0 ? tri_move_of(asked.point) : TRI_NO_MOVE,
                          line);
    } else if (adv->mistake >= 0) {
        describe_mistake(&adv->review, adv->mistake, game, line);
    } else if (is_coached(m)) {
        describe_outlook(sides, game, line);
    } else if (asked.point >= 0 && !session_mode(m->session)->proof &&
               (!session_looks_back(m->session) || session_match(m->session)->is_study)) {
        describe_point(game, asked.point, line);
        return QUIET;
    } else {
        return describe_game(w, m, line);
    }
    return PLAIN;
}

static voice describe(const widgets *w, const model *m, const notice *n, inquiry asked,
                      tri_buffer *line)
{
    const tri_game *game = session_game(m->session);
    if (session_is_paused(m->session))
        return QUIET;
    if (session_mode(m->session)->id == MODE_GAME && tri_game_stones_to_place(game) > 0)
        tri_buffer_print(line, _("Black places the handicap: click a point for stone %d of %d"),
                         tri_game_handicap(game) - tri_game_stones_to_place(game) + 1,
                         tri_game_handicap(game));
    else if (tool_prompt(session_marking(m->session)))
        tri_buffer_add(line, tool_prompt(session_marking(m->session)));
    else if (n->link_is_due)
        tri_buffer_add(line, _("Now send your move to the other player"));
    else if (!describe_opening(m, asked.point, line))
        return describe_advice(w, m, asked, line);
    return PLAIN;
}

static void add_typed(widgets *w, const model *m, const char *typed)
{
    const tri_game *game = session_game(m->session);
    int move = tri_game_find_move(game, typed);
    bool taken =
        move >= 0 && stones_of(game)[move] != TRI_EMPTY && !session_mode(m->session)->kind->paints;
    /* Equal halves keep the name in its place, whatever follows it. */
    IN_ROW (w, .gap = 8, .grow = 1) {
        add_widget(w, (widget){ROLE_TEXT, tree_text(w, "%s▏", typed), .align = ALIGN_RIGHT,
                               .style = {FONT_MONO, 16, w->theme->text}, .size.x = 1, .grow = 1});
        add_widget(w, (widget){ROLE_TEXT,
                               taken ? C_("after a point's typed name", "It is occupied")
                               : move != TRI_NO_MOVE
                                   ? C_("after a point's typed name", "Enter plays it")
                                   : C_("after a point's typed name", "Esc clears it"),
                               .style = body_text(w), .size.x = 1, .grow = 1});
    }
}

static void add_notice(widgets *w, const notice *n)
{
    IN_WRAP (w, .ground = w->theme->button, .edge = n->is_trouble ? w->theme->trouble : 0,
             .align = ALIGN_CENTRE, .corner = 9, .gap = 8, .padding = {{12, 5}}, .hugs = true) {
        add_text(w, (pen){FONT_SANS, 14, n->is_trouble ? w->theme->trouble : w->theme->text},
                 tri_buffer_text(&n->text));
        add_offers(w, &n->offers);
    }
}

static void add_line(widgets *w, const model *m, const notice *n, inquiry asked)
{
    tri_buffer line = {0};
    voice how = describe(w, m, n, asked, &line);
    widget *text = add_text(w, how == PLAIN ? body_text(w) : small_text(w), tri_buffer_text(&line));
    text->may_cut = how == QUOTED;
    text->align = ALIGN_CENTRE;
    text->ground = w->theme->window;
    text->corner = 9;
    text->padding.x = 4;
    text->hugs = true;
    tri_buffer_free(&line);
}

/* These are not the commands, which other buttons have: two widgets may not share a request. */
static void add_step(widgets *w, int id, const char *name, button_look look)
{
    add_button(w, (widget){.name = name,
                           .request = command_of(id).request,
                           .tip = command_of(id).tip,
                           .look = look,
                           .hugs = true,
                           .anchor.y = 1});
}

static bool offers_unfolding(const model *m)
{
    const tri_game *game = session_game(m->session);
    bool has_path = tri_position_winner(tri_game_position(game)) != TRI_EMPTY
                        ? m->display->board_only && session_mode(m->session)->id == MODE_GAME
                        : m->display->pinned_ways[tri_game_turn(game) == TRI_WHITE];
    return has_path && !m->commands[DO_UNFOLD].hidden && !m->commands[DO_UNFOLD].refusal;
}

/* The coach has no line of its own, but where it speaks of a forced win the computer finds one. */
static bool offers_playing_out(const model *m)
{
    const session *s = m->session;
    if (session_diagram(s) || !is_coached(m) || is_analysed(m) || session_is_thinking(s))
        return session_mode(s)->id != MODE_PLAYOUT && offered_line(session_diagram(s));
    coach_point point = choose_coach_point(session_outlooks(s), session_game(s));
    return is_open_game(m) && !session_looks_back(s) && !tri_game_can_swap(session_game(s)) &&
           !point.way && point.win_count == 0;
}

static void add_playing_out(widgets *w, const session *s)
{
    widget item = session_widget(s, play_out_offer(), _("Play it out"));
    item.tip = _("Step through the line, and try other moves");
    item.hugs = true;
    item.anchor.y = 1;
    add_button(w, item);
}

static void add_way_back(widgets *w, const session *s)
{
    widget back = session_widget(
        s, (action){ACT_GO_TO, .node = tri_game_last_step(session_game(s))}, _("Back to the game"));
    back.hugs = true;
    back.anchor.y = 1;
    add_button(w, back);
}

static void add_next_step(widgets *w, const model *m, const notice *n)
{
    const session *s = m->session;
    if (offers_playing_out(m))
        add_playing_out(w, s);
    if (session_looks_back(s) && !(offers_playing_out(m) && lists_moves(m)))
        add_step(w, DO_LAST, session_match(s)->is_study ? _("To the end") : _("Back to the game"),
                 session_match(s)->is_study ? LOOK_PLAIN : LOOK_PRIMARY);
    else if (session_mode(s)->id == MODE_GAME && !session_line(s)->is_main &&
             !offers_playing_out(m))
        add_way_back(w, s);
    if (n->link_is_due)
        add_step(w, DO_COPY_LINK, _("Copy link"), LOOK_PRIMARY);
    else if (m->view->mode == TRI_VIEW_UNFOLDED)
        add_step(w, DO_UNFOLD, _("Fold back"), LOOK_PLAIN);
    else if (offers_unfolding(m))
        add_step(w, DO_UNFOLD, _("Unfold"), LOOK_PLAIN);
    else if (is_open_game(m) && !m->commands[DO_MOVE_NOW].refusal)
        /* TRANSLATORS: A button that has the computer go on playing. */
        add_step(w, DO_MOVE_NOW, session_is_thinking(s) ? _("Move now") : _("Play on"),
                 session_is_thinking(s) ? LOOK_BARE : LOOK_PLAIN);
    else if (!add_opening_step(w, m) && m->view->mode == TRI_VIEW_GLOBE && !session_is_paused(s))
        add_step(w, DO_FLIP, _("Other side"), LOOK_PLAIN);
}

/* Without the cards, this line has to say whose turn it is. */
static void add_headline(widgets *w, const model *m)
{
    const tri_game *game = session_game(m->session);
    IN_ROW (w, .gap = 8, .hugs = true, .anchor.y = 1) {
        /* TRANSLATORS: A button that brings them back. */
        add_step(w, DO_BOARD_ONLY, _("Controls"), LOOK_PLAIN);
        if (!session_mode(m->session)->proof)
            add_heading(w,
                        (pen){FONT_BOLD, 16, shown_winner(game) ? w->theme->win : w->theme->text},
                        game_headline(game));
    }
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        open_widget(w, (widget){.flow = FLOW_ROW, .gap = 4, .hugs = true, .anchor.y = 1});
        add_stone(w, colour, 16);
        bool has_clock = add_clock(w, m, colour);
        close_widget(w)->dropped = !has_clock;
    }
}

void add_status(widgets *w, const model *m, const notice *n, inquiry asked)
{
    IN_WRAP (w, .role = ROLE_STATUS, .align = ALIGN_RIGHT, .gap = 8, .size.x = 1,
             .least.y = control_height(w) + 2) {
        if (m->display->board_only)
            add_headline(w, m);
        IN_ROW (w, .align = ALIGN_CENTRE, .size.x = 170, .grow = 1)
            if (asked.typed[0])
                add_typed(w, m, asked.typed);
            else if (n->text.length > 0)
                add_notice(w, n);
            else
                add_line(w, m, n, asked);
        /* At the end, where no message moves it from under the pointer. */
        add_next_step(w, m, n);
    }
}
