#include "status.h"

#include "clocks.h"
#include "describe.h"
#include "handicap.h"
#include "offer_buttons.h"
#include "result.h"
#include "set_up.h"
#include "type_names.h"

static void draw_offer(widgets *w, const model *m, rect box)
{
    static const char *const texts[] = {"Take the lessons", "Coach me", "Not now"};
    widget items[] = {
        {.request = {TO_SESSION, {ACT_ENTER, 0, MODE_LESSON}}},
        command_widget(m->commands, DO_COACH, box),
        {.request = {TO_NOTICE, {NOTICE_END_OFFER}}, .tip = "Both stay in the menu, under Learn"}};
    const char *offer = box.w < 400 ? "" : box.w < 620 ? "New?" : "New to playing on a sphere?";
    float text = text_width(w, body_text(w), offer, SIZE_MAX) + 6;
    float width = text;
    for (int i = 0; i < 3; i++)
        width += button_width(w, texts[i]);
    rect row =
        rect_around(v2(rect_centre(box).x, rect_centre(box).y - 1), width, fminf(26, box.h - 4));
    label(w, cut_left(&row, text), ALIGN_LEFT, body_text(w), offer);
    for (int i = 0; i < 3; i++) {
        items[i].box = rect_inset(cut_left(&row, button_width(w, texts[i])), 3, 0);
        button(w, items[i], i == 0 ? LOOK_PRIMARY : i == 1 ? LOOK_PLAIN : LOOK_BARE, texts[i]);
    }
}

/* A button at the line's right end, which is cut off the box. */
static void end_button(widgets *w, const model *m, rect *box, int id, const char *text)
{
    rect place = rect_inset(cut_right(box, button_width(w, text) + 2), 0, (box->h - 24) / 2);
    place.w -= 10;
    place.y -= 1;
    sized_button(w, command_widget(m->commands, id, place), LOOK_PLAIN, 13, text);
}

/* Without the cards, this line has to say whose turn it is. */
static void draw_headline(widgets *w, const tri_game *game, rect *box)
{
    cut_left(box, 12);
    pen style = {FONT_BOLD, 16, shown_winner(game) != TRI_EMPTY ? w->theme->win : w->theme->text};
    cut_left(box, label(w, *box, ALIGN_LEFT, style, game_headline(game)));
}

/* Only a message with a long path or cause is too much for the box. It grows upwards over the
 * board, because none of it may be cut. */
static void draw_notice(widgets *w, const notice *n, rect box)
{
    const char *text = tri_buffer_text(&n->text);
    pen style = {FONT_SANS, 14, n->is_trouble ? w->theme->trouble : w->theme->text};
    float buttons = offers_width(w, &n->offers);
    float room = box.w - 44 - buttons;
    if (text_width(w, style, text, SIZE_MAX) > room)
        style.size = 13;
    float text_room = fminf(text_width(w, style, text, SIZE_MAX), room);
    float lines = paragraph_height(w, text_room, style, text);
    float height = fmaxf(lines, offers_height(&n->offers));
    float width = text_room + buttons;
    float padding = height + 8 <= box.h ? 3 : 1.5F;
    float bottom = fminf(rect_centre(box).y + height / 2, box.y + box.h - 3 - padding);
    rect inside = {rect_centre(box).x - width / 2, bottom - height, width, height};
    rect plate = rect_inset(inside, -12, -padding);
    draw_box(&w->list, plate, 8, w->theme->button);
    if (n->is_trouble)
        draw_frame(&w->list, plate, 8, 1, w->theme->trouble);
    draw_offers(w, &n->offers, cut_right(&inside, buttons));
    paragraph(w, (rect){inside.x, inside.y + (height - lines) / 2, text_room, lines}, style, text);
}

/* On two lines if it needs them and the box has them. */
static void draw_line_or_two(widgets *w, rect box, pen style, const char *text)
{
    float lines = box.h >= 2 * line_height(style) ? 1.8F : 1;
    while (style.size > 12 && text_width(w, style, text, SIZE_MAX) > lines * box.w)
        style.size--;
    size_t next;
    size_t length = text_break(w, style, text, box.w, &next);
    if (text[next] && box.h >= 2 * line_height(style)) {
        box = rect_around(rect_centre(box), box.w, 2 * line_height(style));
        vec2s first = rect_centre(cut_top(&box, line_height(style)));
        draw_text_part(&w->list, first, ALIGN_CENTRE, style, text, length);
        text += next;
    }
    label(w, box, ALIGN_CENTRE, style, text);
}

static void describe_game(const model *m, tri_buffer *line)
{
    const tri_game *game = session_game(m->session);
    const unfolding *line_of_win = &m->view->unfolding;
    tri_colour joined = tri_position_winner(tri_game_position(game));
    const char *comment = tri_node_comment(tri_game_current(game));
    if (is_analysed(m) && tri_game_winner(game) == TRI_EMPTY)
        describe_analysis(session_adviser(m->session), game, line);
    else if (*comment && !m->settings->move_list)
        tri_buffer_print(line, "Comment: %.400s", comment);
    else if (*tri_game_stated_result(game))
        describe_stated_result(game, line);
    else if (tri_game_kind(game) != TRI_KIND_HEX && joined != TRI_EMPTY &&
             line_of_win->length > 0 && !session_mode(m->session)->proof)
        describe_way(game, joined, 0, line_of_win->points[0], line);
    else if (session_mode(m->session)->id == MODE_GAME &&
             !tri_node_first_child(tri_game_root(game)) &&
             tri_game_seat(game, tri_game_turn(game)).player == TRI_HUMAN)
        tri_buffer_print(line, "Click a point, or type its name and press Enter");
}

void draw_status(widgets *w, const model *m, const notice *n, inquiry asked, rect box)
{
    const char *typed = asked.typed;
    const tri_game *game = session_game(m->session);
    tri_buffer line = {0};
    pen style = small_text(w);
    if (m->display->board_only) {
        if (!session_mode(m->session)->proof)
            draw_headline(w, game, &box);
        end_button(w, m, &box, DO_BOARD_ONLY, "Controls");
        draw_both_clocks(w, m, &box);
    }
    bool coached = is_coached(m);
    const outlook *sides = session_outlooks(m->session);
    const unfolding *unfolded = m->view->mode == TRI_VIEW_UNFOLDED ? &m->view->unfolding : NULL;
    tri_colour joined = tri_position_winner(tri_game_position(game));
    bool in_game = session_mode(m->session)->id == MODE_GAME;
    if (unfolded || (in_game && joined != TRI_EMPTY && tri_game_kind(game) != TRI_KIND_HEX))
        end_button(w, m, &box, DO_VIEW + TRI_VIEW_UNFOLDED, unfolded ? "Fold back" : "Unfold");
    if (typed[0]) {
        style = (pen){FONT_MONO, 15, w->theme->text};
        int move = tri_game_find_move(game, typed);
        bool taken = move >= 0 && stones_of(game)[move] != TRI_EMPTY &&
                     !session_mode(m->session)->kind->paints;
        tri_buffer_print(&line, "%s▏ %s", typed,
                         taken                 ? "is occupied   "
                         : move != TRI_NO_MOVE ? "Enter plays it"
                                               : "Esc clears it ");
    } else if (n->text.length > 0) {
        draw_notice(w, n, box);
    } else if (session_is_paused(m->session)) {
        tri_buffer_add(&line, "Enter resumes the game");
    } else if (in_game && tri_game_stones_to_place(game) > 0) {
        style = body_text(w);
        tri_buffer_print(&line, "Black places the handicap: click a point for stone %d of %d",
                         tri_game_handicap(game) - tri_game_stones_to_place(game) + 1,
                         tri_game_handicap(game));
    } else if (tool_prompt(session_marking(m->session))) {
        style = body_text(w);
        tri_buffer_add(&line, tool_prompt(session_marking(m->session)));
    } else if (n->offers_lessons && asked.way == TRI_EMPTY && in_game && !unfolded &&
               joined == TRI_EMPTY && !coached && !m->display->board_only &&
               tri_game_kind(game) != TRI_KIND_HEX) {
        draw_offer(w, m, box);
    } else if (asked.way != TRI_EMPTY && joined == TRI_EMPTY) {
        const tri_way *way = &sides[asked.way == TRI_WHITE].way;
        describe_way(game, asked.way, way->needed, way->points[0], &line);
    } else if (unfolded && unfolded->length > 0) {
        style = joined == TRI_EMPTY || box.w < 500
                    ? body_text(w)
                    : (pen){FONT_BOLD, box.w < 700 ? 14 : 16, w->theme->win};
        describe_way(game, unfolded->colour, sides[unfolded->colour == TRI_WHITE].way.needed,
                     unfolded->points[0], &line);
    } else if (session_adviser(m->session)->mistake >= 0 && !is_analysed(m)) {
        style = body_text(w);
        describe_mistake(&session_adviser(m->session)->review, session_adviser(m->session)->mistake,
                         game, &line);
    } else if (coached && !is_analysed(m)) {
        style = body_text(w);
        describe_outlook(sides, game, &line);
    } else if (asked.point >= 0 && !is_analysed(m)) {
        describe_point(game, asked.point, &line);
    } else {
        describe_game(m, &line);
    }
    draw_line_or_two(w, rect_inset(box, 10, 0), style, tri_buffer_text(&line));
    tri_buffer_free(&line);
}
