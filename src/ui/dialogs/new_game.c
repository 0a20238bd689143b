/* New game, and Players, which is its lower half. */
#include "app_state.h"
#include "count.h"
#include "display.h"
#include "memory_or_exit.h"
#include "type_names.h"

#include <string.h>

static void choose_kind(app *a, int kind)
{
    game_form *form = &a->dialogs.form;
    const tri_game *game = a->session.game;
    if (form->kind != (tri_kind)kind)
        form->size = (int)tri_game_kind(game) == kind ? tri_game_size(game)
                                                      : tri_kind_default_size((tri_kind)kind);
    form->kind = (tri_kind)kind;
    /* Hex is Hex only on the hex edges, so there diamond must be asked for. */
    if (form->kind != TRI_KIND_TRI && form->style == TRI_STYLE_DIAMOND)
        form->style = TRI_STYLE_HEX;
}

static const tri_style styles[] = {TRI_STYLE_DIAMOND, TRI_STYLE_HEX, TRI_STYLE_TILE};

static int first_style(const game_form *form)
{
    return tri_kind_has_style(form->kind, TRI_STYLE_DIAMOND) ? 0 : 1;
}

static void choose_style(app *a, int index)
{
    a->dialogs.form.style = styles[first_style(&a->dialogs.form) + index];
}

static void type_size(app *a, const char *text)
{
    game_form *form = &a->dialogs.form;
    int digit = *text - '0';
    if (digit < 0 || digit > 9)
        return;
    bool second = 10 * form->digit + digit <= tri_kind_max_size(form->kind);
    int size = second ? 10 * form->digit + digit : digit;
    form->digit = size < 10 ? digit : 0;
    if (size >= tri_kind_min_size(form->kind) && size <= tri_kind_max_size(form->kind))
        form->size = size;
}

static void change_size(app *a, int step)
{
    a->dialogs.form.size += step;
}

static void toggle_swap(app *a, int unused)
{
    (void)unused;
    a->dialogs.form.swap = !a->dialogs.form.swap;
}

/* In a new game the computer does not inherit the name of the person whose seat it takes. */
static void choose_level(app *a, tri_colour colour, int level)
{
    game_form *form = &a->dialogs.form;
    int side = colour == TRI_WHITE;
    bool inherited = strcmp(tri_buffer_text(&form->names[side].text),
                            tri_game_player(a->session.game, colour)) == 0;
    if (!form->players_only && inherited && form->levels[side] == TRI_HUMAN && level != TRI_HUMAN)
        field_set(&form->names[side], "");
    form->levels[side] = level;
}

static void choose_black(app *a, int level)
{
    choose_level(a, TRI_BLACK, level);
}

static void choose_white(app *a, int level)
{
    choose_level(a, TRI_WHITE, level);
}

static const char *typed_name(const game_form *form, tri_colour colour)
{
    return tri_buffer_text(&form->names[colour == TRI_WHITE].text);
}

static void seat_players(const game_form *form, tri_document *session)
{
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        tri_game_set_player(session->game, colour, typed_name(form, colour), NULL);
    memcpy(session->levels, form->levels, sizeof form->levels);
}

static bool same_players(const game_form *form, const tri_document *session)
{
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (strcmp(typed_name(form, colour), tri_game_player(session->game, colour)) != 0)
            return false;
    return memcmp(session->levels, form->levels, sizeof form->levels) == 0;
}

static void accept_form(app *a)
{
    const game_form *form = &a->dialogs.form;
    if (form->players_only) {
        close_dialog(a, 0);
        seat_players(form, &a->session);
        a->game_unsaved = true;
        a->computer.paused = false;
        computer_rethink(a);
        return;
    }
    tri_document session = {.game =
                                must_have(tri_game_new(form->kind, form->size, form->style, NULL))};
    a->settings.style = form->style;
    a->settings_unsaved = true;
    tri_game_set_swap_rule(session.game, form->swap);
    seat_players(form, &session);
    /* "Top and bottom" mean nothing on the globe. */
    if (form->kind == TRI_KIND_HEX && tri_game_kind(a->session.game) != TRI_KIND_HEX) {
        lesson_leave(a, 0);
        set_view(a, TRI_VIEW_NORTH);
    }
    sitting score = current_score(a);
    replace_game(a, session,
                 same_players(form, &a->session) ? (sitting){.wins = {score.wins[0], score.wins[1]}}
                                                 : (sitting){0});
}

static rect form_row(widgets *w, rect *inside, const char *name)
{
    rect row = cut_top(inside, 34);
    cut_top(inside, 8);
    label(w, cut_left(&row, 64), ALIGN_LEFT, BODY_TEXT, name);
    return row;
}

static void draw_size(widgets *w, const game_form *form, rect row)
{
    bool least = form->size <= tri_kind_min_size(form->kind);
    bool most = form->size >= tri_kind_max_size(form->kind);
    char text[32];
    button(w,
           (widget){.box = cut_left(&row, 40),
                    .action = {change_size, -1},
                    .refusal = least ? "This is the smallest board" : NULL},
           LOOK_PLAIN, "−");
    snprintf(text, sizeof text, "%d", form->size);
    label(w, cut_left(&row, 48), ALIGN_CENTRE, HEADING, text);
    button(w,
           (widget){.box = cut_left(&row, 40),
                    .action = {change_size, 1},
                    .refusal = most ? "This is the largest board" : NULL},
           LOOK_PLAIN, "+");
    cut_left(&row, 14);
    snprintf(text, sizeof text, "from %d to %d; or type it", tri_kind_min_size(form->kind),
             tri_kind_max_size(form->kind));
    label(w, row, ALIGN_LEFT, SMALL_TEXT, text);
}

static void draw_board_rows(widgets *w, const game_form *form, rect *inside)
{
    static const char *const about[] = {
        "Join any point to its twin, on a sphere made of two grids.",
        "Black joins top to bottom, and White left to right.",
        "Tri on a round board, which has no corners.",
    };
    rect row = form_row(w, inside, "Game");
    choices(w, row, tri_kind_titles, TRI_COUNT(tri_kind_titles), (int)form->kind, choose_kind);
    label(w, (rect){row.x, row.y + row.h + 2, row.w, 22}, ALIGN_LEFT, SMALL_TEXT,
          about[form->kind]);
    cut_top(inside, 24);
    draw_size(w, form, form_row(w, inside, "Size"));
    static const char *const style_names[] = {"Diamond style", "Hex style", "Tile style"};
    int first = first_style(form);
    int chosen = form->style == styles[2] ? 2 : form->style == styles[1];
    choices(w, form_row(w, inside, "Style"), style_names + first, TRI_COUNT(styles) - first,
            chosen - first, choose_style);
    check_box(w, (widget){.box = form_row(w, inside, "Swap"), .action = {toggle_swap, 0}},
              form->swap, "White may take over Black's first stone");
}

static void draw_form(app *a)
{
    static const char *const levels[] = {"Human", "1", "2", "3", "4", "5", "6"};
    widgets *w = &a->widgets;
    game_form *form = &a->dialogs.form;
    rect inside = dialog_frame(a, 580, form->players_only ? 222 : 418,
                               form->players_only ? "Players" : "New game");
    if (!form->players_only)
        draw_board_rows(w, form, &inside);
    rect heads = cut_top(&inside, 22);
    label(w, cut_right(&heads, 280), ALIGN_RIGHT, SMALL_TEXT,
          "Computer: 1 is gentle, 6 is its best");
    for (int side = 0; side < 2; side++) {
        rect row = form_row(w, &inside, side ? "White" : "Black");
        rect who = cut_right(&row, 280);
        cut_right(&row, 10);
        text_field(w, row, &form->names[side], "Name");
        choices(w, who, levels, TRI_COUNT(levels), form->levels[side],
                side ? choose_white : choose_black);
    }
    rect row = dialog_footer(a, &inside);
    if (!form->players_only && !tri_game_is_untouched(a->session.game))
        paragraph(w, (rect){row.x, row.y, row.w - 210, row.h}, (pen){FONT_SANS, 12, INK_DIM},
                  "The game on the board will be kept in the menu, under Recent games.");
    dialog_buttons(a, row, form->players_only ? "OK" : "Start");
}

static void open_form(app *a, bool players_only)
{
    static const dialog form_dialog = {.draw = draw_form, .accept = accept_form, .type = type_size};
    game_form *form = &a->dialogs.form;
    const tri_game *game = a->session.game;
    open_dialog(a, &form_dialog);
    form->players_only = players_only;
    form->kind = tri_game_kind(game);
    form->size = tri_game_size(game);
    form->swap = tri_game_swap_rule(game);
    form->style = tri_game_style(game);
    choose_kind(a, (int)form->kind);
    form->digit = 0;
    bool strangers = a->sitting.is_record && !a->sitting.played && !players_only;
    for (int side = 0; side < 2; side++) {
        field_set(&form->names[side],
                  strangers ? "" : tri_game_player(game, side ? TRI_WHITE : TRI_BLACK));
        form->levels[side] = a->session.levels[side];
    }
}

void open_new_game(app *a, int unused)
{
    (void)unused;
    open_form(a, false);
}

void open_players(app *a, int unused)
{
    (void)unused;
    open_form(a, true);
}
