#include "app_state.h"
#include "commands.h"
#include "count.h"

static const tri_colour brushes[] = {TRI_BLACK, TRI_WHITE, TRI_EMPTY};

static const char about_borders[] =
    "On a full board the borders are closed curves that never touch. The winner's loop runs "
    "between them right round the sphere, and each of the loser's groups lies on the other side of "
    "it from its twins.";

static void choose_brush(app *a, int index)
{
    a->explore.brush = brushes[index];
}

static void explain_borders(app *a, int unused)
{
    (void)unused;
    open_text(a, "Why there is never a draw", BODY_TEXT, about_borders);
}

static void draw_tally(app *a, rect box)
{
    static const char *const names[] = {"Black", "White", "Draws"};
    widgets *w = &a->widgets;
    bool tallied = explore_has_tally(&a->explore);
    draw_box(&w->list, box, 6, INK_WINDOW);
    for (int i = 0; i < TRI_COUNT(names); i++) {
        rect column = rect_inset(rect_column(box, i, TRI_COUNT(names), 0), 0, 3);
        char count[24];
        snprintf(count, sizeof count, "%ld", tallied ? a->explore.tally[brushes[i]] : 0);
        label(w, cut_top(&column, 16), ALIGN_CENTRE, (pen){FONT_SANS, 12, INK_DIM}, names[i]);
        label(w, column, ALIGN_CENTRE, (pen){FONT_BOLD, 15, INK_TEXT}, count);
    }
}

static void button_pair(widgets *w, rect row, widget left, const char *left_text, widget right,
                        const char *right_text)
{
    left.box = rect_column(row, 0, 2, 6);
    right.box = rect_column(row, 1, 2, 6);
    button(w, left, LOOK_PLAIN, left_text);
    button(w, right, LOOK_PLAIN, right_text);
}

static rect section(widgets *w, rect *box, float gap, const char *title)
{
    cut_top(box, gap);
    label(w, cut_top(box, 20), ALIGN_LEFT, SMALL_TEXT, title);
    return cut_top(box, 30);
}

void draw_explore_panel(app *a, rect box)
{
    static const char *const brush_names[] = {"Black", "White", "Erase"};
    widgets *w = &a->widgets;
    float gap = box.h < 420 ? 3 : 14;
    panel_heading(a, &box, "Explore", "Leave",
                  (widget){.action = {explore_leave, 0}, .tip = "Back to your game, as it was"});
    choices(w, section(w, &box, gap - 6, "Paint with"), brush_names, 3,
            ((int)a->explore.brush + 2) % 3, choose_brush);
    button_pair(w, section(w, &box, gap, "Fill the rest at random"),
                (widget){.action = {explore_fill, 1}}, "Once",
                (widget){.action = {explore_fill, 1000}}, "1,000 times");
    cut_top(&box, 6);
    draw_tally(a, cut_top(&box, 42));
    cut_top(&box, gap);
    widget borders = command_widget(a, DO_BORDERS, cut_top(&box, 26));
    rect why = cut_right(&borders.box, 56);
    check_box(w, borders, a->explore.borders, commands[DO_BORDERS].label);
    const char *won = explore_play_refusal(&a->explore);
    button_pair(w, section(w, &box, gap, "Play from here, starting with"),
                (widget){.action = {explore_play_on, TRI_BLACK}, .refusal = won}, "Black",
                (widget){.action = {explore_play_on, TRI_WHITE}, .refusal = won}, "White");
    cut_top(&box, gap + 3);
    rect row = cut_top(&box, 30);
    widget recall = {.box = rect_column(row, 1, 3, 4),
                     .action = {explore_recall, 0},
                     .refusal = a->explore.earlier ? NULL : "There is no earlier painting",
                     .tip = "Switch between this painting and the one that you left last time"};
    button(w, (widget){.box = rect_column(row, 0, 3, 4), .action = {explore_clear, 0}}, LOOK_PLAIN,
           "Clear");
    button(w, recall, LOOK_PLAIN, "Earlier");
    command_button(a, DO_SAVE_AS, rect_column(row, 2, 3, 4), LOOK_PLAIN, NULL);
    cut_top(&box, gap);
    if (paragraph_height(w, box.w, SMALL_TEXT, about_borders) <= box.h)
        paragraph(w, box, SMALL_TEXT, about_borders);
    else
        sized_button(w, (widget){.box = why, .action = {explain_borders, 0}}, LOOK_PLAIN, 13,
                     "Why?");
}
