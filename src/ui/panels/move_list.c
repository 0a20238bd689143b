#include "app_state.h"
#include "commands.h"
#include "count.h"
#include "memory_or_exit.h"
#include "node.h"
#include "variations.h"

void move_list_follow(move_list *list, const tri_game *game)
{
    int turns = 0;
    list->count = 0;
    list->is_main_line = true;
    for (tri_node *node = tri_game_root(game); node; node = tri_node_next(node)) {
        if (node == tri_game_current(game))
            list->scroll.selected = list->count;
        list->is_main_line &= tri_node_next(node) == tri_node_first_child(node);
        list->rows = make_room(list->rows, &list->capacity, list->count + 1, sizeof *list->rows);
        list->rows[list->count++] = (move_row){node, tri_node_is_turn(node) ? ++turns : 0};
    }
    list->scroll.reveal = true;
    list->comment_scroll.offset = 0;
}

static void go_to_row(app *a, int row)
{
    go_to_node(a, a->move_list.rows[row].node);
}

static void draw_row(app *a, rect box, int index)
{
    widgets *w = &a->widgets;
    move_row row = a->move_list.rows[index];
    tri_colour colour = tri_node_colour(row.node);
    char text[48] = "";
    if (row.number > 0)
        snprintf(text, sizeof text, "%d", row.number);
    label(w, cut_left(&box, 28), ALIGN_RIGHT, SMALL_TEXT, text);
    /* A step without a stone has a longer name, and the stone's room for it. */
    rect icon = cut_left(&box, colour == TRI_EMPTY ? 7 : 28);
    if (colour != TRI_EMPTY)
        draw_stone_icon(w, rect_centre(icon), 6.5F, colour);
    if (*tri_node_comment(row.node))
        label(w, cut_right(&box, 16), ALIGN_RIGHT, SMALL_TEXT, "✎");
    int which;
    int alternatives = count_alternatives(row.node, &which);
    snprintf(text, sizeof text, "%d of %d", which + 1, alternatives);
    if (alternatives > 1)
        cut_right(&box, label(w, box, ALIGN_RIGHT, (pen){FONT_SANS, 12, INK_FOCUS}, text));
    describe_node(a->session.game, row.node, text, sizeof text);
    bool future = index > a->move_list.scroll.selected;
    pen style = {tri_node_move(row.node) >= 0 ? FONT_MONO : FONT_SANS, 14,
                 future ? INK_DIM : INK_TEXT};
    label(w, box, ALIGN_LEFT, style, text);
}

static void draw_comment(app *a, rect *box)
{
    widgets *w = &a->widgets;
    const char *comment = tri_node_comment(tri_game_current(a->session.game));
    if (!*comment)
        return;
    pen style = {FONT_SANS, 13, INK_TEXT};
    float height = paragraph_height(w, box->w - 24, style, comment);
    float lines = fmaxf(1, floorf((box->h * 0.42F - 10) / line_height(style)));
    rect plate = cut_bottom(box, fminf(height, lines * line_height(style)) + 10);
    cut_bottom(box, 6);
    draw_box(&w->list, plate, 6, INK_WINDOW);
    widget area = {.box = rect_inset(plate, 6, 5), .scroller = &a->move_list.comment_scroll};
    paragraph(w, scroll_begin(w, area, height), style, comment);
    scroll_end(w, area);
}

static void draw_buttons(app *a, rect box)
{
    static const command_id steps[] = {
        DO_FIRST, DO_BACK, DO_FORWARD, DO_LAST, DO_PREVIOUS_VARIATION, DO_NEXT_VARIATION};
    static const command_id edits[] = {DO_COMMENT, DO_PROMOTE, DO_DELETE};
    rect upper = cut_top(&box, 28);
    rect lower = cut_bottom(&box, 28);
    for (int i = 0; i < TRI_COUNT(steps); i++)
        command_button(a, steps[i], rect_column(upper, i, TRI_COUNT(steps), 4), LOOK_PLAIN, NULL);
    for (int i = 0; i < TRI_COUNT(edits); i++)
        sized_button(&a->widgets,
                     command_widget(a, edits[i], rect_column(lower, i, TRI_COUNT(edits), 4)),
                     LOOK_PLAIN, box.w < 250 ? 12 : 14, commands[edits[i]].label);
}

void draw_move_list(app *a, rect box)
{
    move_list *list = &a->move_list;
    widget hide = command_widget(a, DO_MOVE_LIST, box);
    hide.tip = "Hide the move list";
    panel_heading(a, &box, list->is_main_line ? "Moves" : "Variation", "Hide", hide);
    rect buttons = cut_bottom(&box, 60);
    cut_bottom(&box, 6);
    if (a->review.count > 0) {
        draw_review_graph(a, cut_top(&box, glm_clamp(box.h * 0.34F, 90, 160)));
        cut_top(&box, 6);
    }
    draw_comment(a, &box);
    widget rows = {.box = box, .action = {go_to_row, 0}, .scroller = &list->scroll};
    list_box(&a->widgets, rows, list->count, 24, draw_row, a);
    draw_buttons(a, buttons);
}
