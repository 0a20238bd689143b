/* The line under the board, which says whatever is most to the point. */
#include "app_state.h"
#include "position_internal.h"
#include "set_up.h"
#include "type_names.h"

static void dismiss_offer(app *a, int unused)
{
    (void)unused;
    a->offer_lessons = false;
}

static void draw_offer(app *a, rect box)
{
    widgets *w = &a->widgets;
    const char *offer = box.w < 500 ? "New to Tri?" : "New to playing on a sphere?";
    float text = text_width(w, BODY_TEXT, offer, SIZE_MAX) + 12;
    float yes = button_width(w, "Take the lessons");
    float no = button_width(w, "Not now");
    rect row = rect_around(v2(rect_centre(box).x, rect_centre(box).y - 1), text + yes + 6 + no,
                           fminf(26, box.h - 4));
    label(w, cut_left(&row, text), ALIGN_LEFT, BODY_TEXT, offer);
    button(w, (widget){.box = cut_left(&row, yes), .action = {lesson_start, 0}}, LOOK_PRIMARY,
           "Take the lessons");
    widget dismiss = {.box = cut_right(&row, no),
                      .action = {dismiss_offer, 0},
                      .tip = "The lessons stay under Help"};
    button(w, dismiss, LOOK_BARE, "Not now");
}

/* Only a message with a long path or cause is too much for the box. It grows upwards over the
 * board, because none of it may be cut. */
static void draw_notice(app *a, rect box)
{
    widgets *w = &a->widgets;
    const char *text = tri_buffer_text(&a->notice);
    pen style = {FONT_SANS, 14, a->notice_is_trouble ? INK_TROUBLE : INK_TEXT};
    if (text_width(w, style, text, SIZE_MAX) > box.w - 44)
        style.size = 13;
    float width = fminf(text_width(w, style, text, SIZE_MAX), box.w - 44);
    float height = paragraph_height(w, width, style, text);
    float padding = height + 8 <= box.h ? 3 : 1.5F;
    float bottom = fminf(rect_centre(box).y + height / 2, box.y + box.h - 3 - padding);
    rect inside = {rect_centre(box).x - width / 2, bottom - height, width, height};
    rect plate = rect_inset(inside, -12, -padding);
    draw_box(&w->list, plate, 8, INK_BUTTON);
    if (a->notice_is_trouble)
        draw_frame(&w->list, plate, 8, 1, INK_TROUBLE);
    paragraph(w, inside, style, text);
}

/* On two lines if it needs them and the box has them. */
static void draw_line_or_two(widgets *w, rect box, pen style, const char *text)
{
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

static void describe_point(const tri_game *game, int point, tri_buffer *line)
{
    const tri_board *board = tri_game_board(game);
    const tri_position *position = tri_game_position(game);
    const char *name = tri_board_point_name(board, point);
    const char *twin = tri_board_point_name(board, tri_antipode(point));
    tri_zone zone = tri_board_zone(board, point);
    int group = tri_position_group(position, point);
    if (group < 0 && zone == TRI_EQUATOR)
        tri_buffer_print(line, "%s is on the equator, in both halves; its twin is %s", name, twin);
    else if (group < 0)
        tri_buffer_print(line, "%s has its twin %s in the %s", name, twin,
                         zone == TRI_NORTH ? "south" : "north");
    else if (tri_position_joins_antipode(position, point))
        tri_buffer_print(line, "%s is joined to its twin %s", name, twin);
    else if (tri_game_winner(game) != TRI_EMPTY)
        tri_buffer_print(line, "%s is not joined to its twin %s", name, twin);
    else
        tri_buffer_print(line, "To win with this stone, %s must join %s to its twin %s%s",
                         tri_colour_title(tri_position_at(position, tri_move_of(point))), name,
                         twin,
                         zone == TRI_EQUATOR ? ""
                         : zone == TRI_NORTH ? " in the south"
                                             : " in the north");
}

/* Those who come for Hex need not hear of twins, unless they look at the south. */
static void describe_hex_point(const tri_game *game, int point, tri_buffer *line)
{
    const tri_board *board = tri_game_board(game);
    const char *name = tri_board_move_name(board, tri_move_of(point));
    tri_zone zone = tri_board_zone(board, point);
    tri_colour colour = tri_position_at(tri_game_position(game), tri_move_of(point));
    if (zone == TRI_EQUATOR)
        tri_buffer_print(line, "This side is %s's", tri_colour_title(colour));
    else if (zone == TRI_SOUTH)
        tri_buffer_print(line, "%s' is the twin of %s: the south repeats the north", name, name);
    else
        tri_buffer_print(line, "%s is in column %c and row %s", name, name[0], name + 1);
}

static void describe_analysis(const app *a, tri_buffer *line)
{
    advice verdict = a->computer.verdict;
    const tri_game *game = shown_game(a);
    tri_colour turn = tri_game_turn(game);
    bool swap_ahead = tri_game_swap_rule(game) && tri_game_last_move(game) < 0;
    if (verdict.weight > 0 && tri_game_can_swap(game) && verdict.chance < 0.5F) {
        tri_buffer_print(line, "Swap is best.  ");
        verdict.chance = 1 - verdict.chance;
        verdict.proof = verdict.proof == TRI_UNPROVED ? TRI_UNPROVED : TRI_PROVED_WIN;
    } else if (verdict.weight > 0 && swap_ahead) {
        tri_buffer_print(line, "If nobody swaps:  ");
    }
    if (verdict.proof != TRI_UNPROVED)
        tri_buffer_print(
            line, "Proved: %s wins.  ✓ wins, ✗ loses",
            tri_colour_title(verdict.proof == TRI_PROVED_WIN ? turn : tri_opponent(turn)));
    else if (verdict.weight > 0)
        tri_buffer_print(line, "%s's chance of winning: %.0f%%", tri_colour_title(turn),
                         glm_clamp(verdict.chance * 100, 1, 99));
    if (!a->computer.analysed)
        tri_buffer_print(line, "%s", line->length ? "  (analysing…)" : "Analysing…");
}

static void describe_game(const app *a, tri_buffer *line)
{
    const tri_game *game = shown_game(a);
    const char *comment = tri_node_comment(tri_game_current(game));
    if (a->computer.analysing && !a->lesson.game && tri_game_winner(game) == TRI_EMPTY)
        describe_analysis(a, line);
    else if (*comment && !a->settings.move_list)
        tri_buffer_print(line, "Comment: %.400s", comment);
    else if (shows_own_game(a) && !tri_node_first_child(tri_game_root(game)))
        tri_buffer_print(line, "Click a point, or type its name and press Enter");
}

void draw_status(app *a, rect box, int pointed)
{
    tri_buffer line = {0};
    pen style = SMALL_TEXT;
    if (a->typed[0]) {
        style = (pen){FONT_MONO, 15, INK_TEXT};
        int move = tri_game_find_move(shown_game(a), a->typed);
        bool taken = move >= 0 && stones_of(shown_game(a))[move] != TRI_EMPTY && !a->explore.game;
        tri_buffer_print(&line, "%s▏ %s", a->typed,
                         taken                 ? "is occupied   "
                         : move != TRI_NO_MOVE ? "Enter plays it"
                                               : "Esc clears it ");
    } else if (a->notice.length > 0) {
        draw_notice(a, box);
    } else if (a->offer_lessons && shows_own_game(a)) {
        draw_offer(a, box);
    } else if (pointed >= 0 && !a->computer.analysing) {
        bool hex = tri_game_kind(shown_game(a)) == TRI_KIND_HEX;
        (hex ? describe_hex_point : describe_point)(shown_game(a), pointed, &line);
    } else {
        describe_game(a, &line);
    }
    draw_line_or_two(&a->widgets, rect_inset(box, 10, 0), style, tri_buffer_text(&line));
    tri_buffer_free(&line);
}
