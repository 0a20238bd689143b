/* New game: a picture for each game, the size and the players, with the rest folded away. Players
 * is a part of it. */
#include "count.h"
#include "dialog_list.h"
#include "example.h"
#include "game_rules.h"
#include "known_people.h"
#include "study/style.h"
#include "terms_form.h"

#include <string.h>

enum {
    SET_KIND = AFTER_TERMS,
    STEP_SIZE,
    STEP_ROWS,
    TOGGLE_MISERE,
    SET_STYLE,
    TOGGLE_SWAP,
    SEAT_BLACK,
    SEAT_WHITE,
    STEP_BLACK,
    STEP_WHITE,
    NEXT_PROGRAM,
    TOGGLE_MORE,
    SET_SERIES,
    TOGGLE_GOING_ON,
    NAME_BLACK,
    NAME_WHITE,
    START_WITH_FRIEND
};

typedef struct form {
    dialog dialog;
    bool only_players, shows_more;
    example examples[TRI_GAME_COUNT];
    terms setup;
    terms_form terms;
    int digit; /* the last that was typed, which may start a size of two */
    field names[2];
    int strengths[2]; /* that the computer has, or would have, in each seat */
    known_people known;
    bool has_chosen_swap;
    bool leaves_series; /* that the two have not finished */
    terms chosen;
    const char *caveat; /* about the swap rule on this board, or NULL */
} form;

static void choose_kind(terms *setup, const model *m, tri_kind kind)
{
    const tri_game *game = session_match(m->session)->game;
    if (tri_plain_kind(setup->kind) != kind)
        setup->size = tri_plain_kind(tri_game_kind(game)) == kind ? tri_game_size(game)
                                                                  : tri_kind_default_size(kind);
    /* Flat games have a style of their own. */
    const tri_rules *rules = tri_rules_of(kind);
    if (tri_rules_of(setup->kind)->has_twins != rules->has_twins ||
        (rules->diamond != TRI_DIAMOND_STYLE && setup->style == TRI_STYLE_DIAMOND))
        setup->style = style_for_new_game(m->settings, kind);
    tri_kind_set_misere(&kind, tri_kind_is_misere(setup->kind), NULL);
    setup->kind = kind;
}

/* A square board stays square. */
static void step_size(terms *setup, int way)
{
    int columns = tri_size_columns(setup->size) + way;
    setup->size = tri_size_of(columns, tri_size_is_oblong(setup->size) ? tri_size_rows(setup->size)
                                                                       : columns);
}

static void type_size(form *f, int digit)
{
    tri_kind kind = f->setup.kind;
    bool second = 10 * f->digit + digit <= tri_kind_max_size(kind);
    int size = second ? 10 * f->digit + digit : digit;
    f->digit = size < 10 ? digit : 0;
    if (size >= tri_kind_min_size(kind) && size <= tri_kind_max_size(kind))
        f->setup.size = size;
}

/* In a new game the computer does not inherit the name of the person whose seat it takes. */
static void choose_seat(form *f, const tri_game *game, tri_colour colour, tri_seat seat)
{
    int side = colour == TRI_WHITE;
    bool inherited =
        strcmp(tri_buffer_text(&f->names[side].text), tri_game_player(game, colour)) == 0;
    if (!f->only_players && inherited && f->setup.seats[side].player == TRI_HUMAN &&
        seat.player != TRI_HUMAN)
        field_set(&f->names[side], "");
    f->setup.seats[side] = seat;
}

/* Another engine brings its name, and takes it away again. */
static void choose_player(form *f, const model *m, int side, tri_player_id player, int step)
{
    const tri_program_list *list = &session_programs(m->session)->list;
    const tri_program *old = tri_program_find(list, f->setup.seats[side].program);
    if (old && strcmp(tri_buffer_text(&f->names[side].text), old->name) == 0)
        field_set(&f->names[side], "");
    tri_seat seat =
        player == TRI_HUMAN ? (tri_seat){TRI_HUMAN} : tri_seat_of_strength(f->strengths[side]);
    if (player == TRI_PROGRAM_PLAYER) {
        const tri_program *next =
            &list->programs[old ? (old - list->programs + step) % list->count : 0];
        field_set(&f->names[side], next->name);
        f->setup.seats[side] = seat = tri_seat_of_program(next->number);
    }
    choose_seat(f, session_match(m->session)->game, side ? TRI_WHITE : TRI_BLACK, seat);
}

static void step_strength(form *f, int side, int way)
{
    f->strengths[side] += way;
    f->setup.seats[side] = tri_seat_of_strength(f->strengths[side]);
}

static int first_strength(tri_seat seat)
{
    enum { FOR_A_BEGINNER = 2 };
    return seat.strength ? seat.strength : FOR_A_BEGINNER;
}

static void judge_board(form *f)
{
    f->caveat =
        f->setup.swap ? lack_of_fairness_on(f->setup.kind, f->setup.size, f->setup.style) : NULL;
}

static terms typed_terms(const form *f)
{
    terms t = f->setup;
    for (int side = 0; side < 2; side++)
        t.names[side] = tri_buffer_text(&f->names[side].text);
    return t;
}

static void follow_swap_wish(form *f, const model *m)
{
    if (!f->has_chosen_swap && m->settings->swap_rule != TRI_SWAP_ASK &&
        f->setup.seats[0].player == TRI_HUMAN && f->setup.seats[1].player == TRI_HUMAN)
        f->setup.swap = m->settings->swap_rule == TRI_SWAP_ON;
}

static request respond(dialog *d, const model *m, action act)
{
    form *f = (form *)d;
    static const request friend = {TO_NEW_DIALOG, {DIALOG_FRIEND}};
    bool with_friend = act.kind == START_WITH_FRIEND;
    if ((act.kind == DIALOG_ACCEPT || with_friend) && terms_respond(&f->terms, &f->setup, act)) {
        f->chosen = typed_terms(f);
        if (!f->only_players && !f->leaves_series)
            tri_continue_series(&f->known.games, &f->chosen, &(tri_rivalry){0});
        request start = dialog_result((action){f->only_players ? ACT_SEAT_PLAYERS : ACT_NEW_GAME,
                                               f->has_chosen_swap, .setup = &f->chosen});
        start.returns_to = with_friend ? &friend : NULL;
        return start;
    }
    if (act.kind == DIALOG_TYPE && *act.text >= '0' && *act.text <= '9')
        type_size(f, *act.text - '0');
    else if (act.kind == SET_KIND)
        choose_kind(&f->setup, m, (tri_kind)act.value);
    else if (act.kind == STEP_SIZE)
        step_size(&f->setup, act.value);
    else if (act.kind == STEP_ROWS)
        f->setup.size =
            tri_size_of(tri_size_columns(f->setup.size), tri_size_rows(f->setup.size) + act.value);
    else if (act.kind == TOGGLE_MISERE)
        tri_kind_set_misere(&f->setup.kind, !tri_kind_is_misere(f->setup.kind), NULL);
    else if (act.kind == SET_STYLE)
        f->setup.style = (tri_style)act.value;
    else if (act.kind == TOGGLE_MORE)
        f->shows_more = !f->shows_more;
    else if (act.kind == TOGGLE_SWAP)
        f->setup.swap = !f->setup.swap;
    else if (act.kind == SET_SERIES)
        f->setup.series.goal = act.value;
    else if (act.kind == TOGGLE_GOING_ON)
        f->leaves_series = !f->leaves_series;
    else if (act.kind == NAME_BLACK || act.kind == NAME_WHITE)
        field_set(&f->names[act.kind - NAME_BLACK], f->known.people.items[act.value].name);
    else if (act.kind == SEAT_BLACK || act.kind == SEAT_WHITE)
        choose_player(f, m, act.kind - SEAT_BLACK, (tri_player_id)act.value, 0);
    else if (act.kind == NEXT_PROGRAM)
        choose_player(f, m, act.value, TRI_PROGRAM_PLAYER, 1);
    else if (act.kind == STEP_BLACK || act.kind == STEP_WHITE)
        step_strength(f, act.kind - STEP_BLACK, act.value);
    f->has_chosen_swap |= act.kind == TOGGLE_SWAP;
    f->leaves_series |= act.kind == SET_SERIES;
    if (act.kind == SEAT_BLACK || act.kind == SEAT_WHITE)
        follow_swap_wish(f, m);
    if (act.kind == DIALOG_TYPE || (act.kind >= SET_KIND && act.kind <= SEAT_WHITE))
        judge_board(f);
    f->shows_more |= !terms_respond(&f->terms, &f->setup, act);
    return NO_REQUEST;
}

static void add_picture(widgets *w, const example *e)
{
    bool is_round = tri_game_rules(e->game)->has_twins;
    add_widget(w, (widget){ROLE_PICTURE, .paint = is_round ? paint_example_globe : paint_stamp,
                           .data = is_round ? (const void *)e : e->game,
                           .size.y = is_small(w) ? 44 : 68, .least.y = 36});
}

static void add_kind(widgets *w, const form *f, int kind)
{
    bool is_chosen = kind == (int)tri_plain_kind(f->setup.kind);
    const char *title = tri_kind_title((tri_kind)kind);
    IN_COLUMN (w, .name = title, .on = is_chosen, .request = {TO_DIALOG, {SET_KIND, kind}},
               .ground = w->theme->window, .edge = is_chosen ? w->theme->win : 0, .corner = 12,
               .gap = 4, .padding = {{4, 6}}, .size.x = 1, .grow = 1) {
        add_picture(w, &f->examples[kind]);
        add_text(w, (pen){is_chosen ? FONT_BOLD : FONT_SANS, 13, w->theme->text}, title)->align =
            ALIGN_CENTRE;
    }
}

static void add_kinds(widgets *w, const form *f)
{
    int in_row = w->window.w < 720 ? 3 : TRI_GAME_COUNT;
    IN_COLUMN (w, .name = C_("Tri, Hex or geodesic", "Game"), .gap = 6)
        for (int first = 0; first < TRI_GAME_COUNT; first += in_row)
            IN_ROW (w, .gap = 6)
                for (int kind = first; kind < first + in_row && kind < TRI_GAME_COUNT; kind++)
                    add_kind(w, f, kind);
}

static void add_board_items(widgets *w, const terms *setup)
{
    int least = tri_kind_min_size(setup->kind);
    int most = tri_kind_max_size(setup->kind);
    int columns = tri_size_columns(setup->size);
    IN_WRAP (w, .gap = 10) {
        widget *about = add_text(w, body_text(w), _(tri_rules_of(setup->kind)->about));
        about->size.x = 240;
        about->grow = 1;
        IN_ROW (w, .gap = 8, .hugs = true) {
            add_text(w, small_text(w), C_("of the board", "Size"));
            add_stepper(w,
                        step_control(STEP_SIZE, -1, _("A smaller board"),
                                     columns > least ? NULL : _("This is the smallest board")),
                        tree_text(w, "%s", tri_size_name(setup->size).text),
                        step_control(STEP_SIZE, 1, _("A larger board"),
                                     columns < most ? NULL : _("This is the largest board")));
        }
    }
}

static void add_rows(widgets *w, const terms *setup)
{
    int rows = tri_size_rows(setup->size);
    open_item(w, _("Rows, for an oblong board"));
    add_stepper(w,
                step_control(
                    STEP_ROWS, -1, _("One row fewer"),
                    rows > tri_kind_min_size(setup->kind) ? NULL : _("This is the smallest board")),
                tree_text(w, "%d", rows),
                step_control(
                    STEP_ROWS, 1, _("One row more"),
                    rows < tri_kind_max_size(setup->kind) ? NULL : _("This is the largest board")));
    close_widget(w)->size.x = 200;
}

static bool offers_misere(tri_kind kind)
{
    return tri_rules_of(tri_plain_kind(kind))->misere != NULL;
}

static void add_misere(widgets *w, tri_kind kind)
{
    widget misere = control(TOGGLE_MISERE, 0, _("Misère: whoever joins, loses"));
    misere.on = tri_kind_is_misere(kind);
    if (offers_misere(kind))
        add_check_box(w, misere);
}

/* The swap rule is for equal players, so a handicap takes its place. */
static void add_swap(widgets *w, const form *f)
{
    widget swap = control(TOGGLE_SWAP, 0, _("Swap rule (recommended)"));
    swap.on = f->setup.swap;
    if (f->setup.handicap > 0 || tri_lack_of_swap(f->setup.size))
        return;
    IN_COLUMN (w, .gap = 0) {
        add_check_box(w, swap);
        add_text(w, small_text(w),
                 f->caveat ? f->caveat
                 : tri_kind_is_misere(f->setup.kind)
                     ? _("In misère, too, the first move can decide the game. With the swap rule, "
                         "one of you places the first stone, and the other may take it.")
                     : _("The first move is a large advantage, so this rule lets White take "
                         "Black's first stone."));
    }
}

static void add_going_on(widgets *w, const form *f)
{
    tri_rivalry r;
    terms next = typed_terms(f);
    if (!tri_continue_series(&f->known.games, &next, &r))
        return;
    uint64_t starter = *next.names[0] ? tri_person_id(next.names[0]) : next.is_exchanged;
    widget box =
        control(TOGGLE_GOING_ON, 0,
                tree_text(w, _("Go on with your series: %s has Black, at %d–%d"),
                          next.seats[0].player == TRI_HUMAN ? person_title(starter, next.names[0])
                                                            : _("Computer"),
                          r.series_wins[0], r.series_wins[1]));
    box.on = !f->leaves_series;
    add_check_box(w, box);
}

static void add_series(widgets *w, const form *f)
{
    static const int goals[] = {0, 2, 3, LONGEST_SERIES, OPEN_SERIES};
    const char *const names[] = {C_("series", "None"), "2", "3", "5",
                                 C_("series: with no end", "Open")};
    open_item(w, _("Series: the wins that decide it"));
    add_choices(w, REQUEST(TO_DIALOG, SET_SERIES, f->setup.series.goal), names, goals,
                TRI_COUNT(goals));
    close_widget(w);
}

static void add_more_items(widgets *w, form *f)
{
    const char *const names[] = {C_("style", "Diamond"), C_("style", "Hex"), C_("style", "Tile")};
    static const int styles[] = {TRI_STYLE_DIAMOND, TRI_STYLE_HEX, TRI_STYLE_TILE};
    int first = tri_kind_has_style(f->setup.kind, TRI_STYLE_DIAMOND) ? 0 : 1;
    add_misere(w, f->setup.kind);
    add_series(w, f);
    const tri_rules *rules = tri_rules_of(f->setup.kind);
    if (!rules->has_one_look) {
        open_item(w, _("Style"));
        add_choices(w, REQUEST(TO_DIALOG, SET_STYLE, (int)f->setup.style), names + first,
                    styles + first, TRI_COUNT(styles) - first);
        close_widget(w);
    }
    add_terms(w, &f->terms, &f->setup);
    if (rules->has_oblongs)
        IN_WRAP (w, .gap = 10)
            add_rows(w, &f->setup);
}

static void add_opponent(widgets *w, const form *f, const tri_program_list *list, int side)
{
    tri_seat seat = f->setup.seats[side];
    widget next = control(NEXT_PROGRAM, side, _("Next engine"));
    next.tip = _("Take the next of your other engines");
    next.refusal = list->count > (tri_program_find(list, seat.program) != NULL)
                       ? NULL
                       : _("Menu, Game, Other engines adds more");
    if (seat.player == TRI_PROGRAM_PLAYER)
        add_button(w, next);
    if (seat.player != TRI_ENGINE_PLAYER)
        return;
    add_widget(w, (widget){ROLE_TEXT, _("Computer: strength 1 is gentle, 20 is its best"),
                           .style = small_text(w), .align = ALIGN_RIGHT, .grow = 1});
    add_stepper(w,
                step_control(STEP_BLACK + side, -1, _("Weaker"),
                             seat.strength > TRI_MIN_STRENGTH ? NULL : _("This is the gentlest")),
                tree_text(w, "%d", seat.strength),
                step_control(STEP_BLACK + side, 1, _("Stronger"),
                             seat.strength < TRI_MAX_STRENGTH ? NULL : _("This is its best")));
}

static void add_seat(widgets *w, form *f, const tri_program_list *list, int side)
{
    const char *const players[] = {_("Human"), _("Computer"),
                                   C_("a player: another engine", "Other")};
    static const int ids[] = {TRI_HUMAN, TRI_ENGINE_PLAYER, TRI_PROGRAM_PLAYER};
    int count = list->count > 0 ? 3 : 2;
    tri_colour colour = side ? TRI_WHITE : TRI_BLACK;
    tri_player_id player = f->setup.seats[side].player;
    IN_WRAP (w, .name = tri_colour_title(colour), .align = ALIGN_RIGHT, .gap = 8, .size.x = 480) {
        IN_ROW (w, .gap = 8, .size.x = 110, .grow = 1) {
            add_stone(w, colour, 24);
            add_field(w, &f->names[side], _("Name"), _("Name"))->grow = 1;
        }
        if (count > 1 || player != TRI_HUMAN)
            add_choices(w, REQUEST(TO_DIALOG, SEAT_BLACK + side, (int)player), players, ids, count);
    }
    if (player == TRI_HUMAN)
        add_name_offers(w, &f->known, &f->names[side], tri_buffer_text(&f->names[!side].text),
                        NAME_BLACK + side);
    if (player == TRI_ENGINE_PLAYER || player == TRI_PROGRAM_PLAYER)
        IN_ROW (w, .align = ALIGN_RIGHT, .gap = 8)
            add_opponent(w, f, list, side);
}

static void build(dialog *d, widgets *w, const model *m)
{
    form *f = (form *)d;
    open_dialog(d, w, f->only_players ? 520 : 660, f->only_players ? _("Players") : _("New game"));
    if (!f->only_players) {
        add_kinds(w, f);
        add_board_items(w, &f->setup);
    }
    for (int side = 0; side < 2; side++)
        add_seat(w, f, &session_programs(m->session)->list, side);
    if (!f->only_players) {
        add_going_on(w, f);
        add_swap(w, f);
        add_button(w, fold_control(TOGGLE_MORE, f->shows_more,
                                   offers_misere(f->setup.kind)
                                       ? _("Misère, series, clock and other terms")
                                       : _("Series, clock and other terms")));
    }
    if (!f->only_players && f->shows_more)
        add_more_items(w, f);
    if (!f->only_players && !tri_document_is_untouched(session_document(m->session)))
        add_text(w, small_text(w), _("The game on the board stays under Menu, File, My games."));
    open_footer(d, w);
    if (!f->only_players && f->setup.seats[0].player == TRI_HUMAN &&
        f->setup.seats[1].player == TRI_HUMAN)
        add_dialog_button(w, control(START_WITH_FRIEND, 0, _("Play a friend")));
    close_dialog(w, f->only_players ? _("OK") : C_("a game", "Start"));
}

static void open_form(dialog *d, const model *m, request r, change *c)
{
    (void)c;
    form *f = (form *)d;
    const match *old = session_match(m->session);
    f->only_players = r.action.value == ONLY_PLAYERS;
    f->setup = terms_of(old, false);
    choose_kind(&f->setup, m, tri_plain_kind(f->setup.kind));
    bool strangers = old->is_study && !old->was_played && !f->only_players;
    f->setup.handicap = strangers ? 0 : f->setup.handicap;
    f->setup.series = (series){old->is_apart ? 0 : old->series.goal};
    f->setup.is_exchanged &= is_between_people(old);
    known_people_read(&f->known, d, m);
    terms_open(&f->terms, &f->setup);
    for (int side = 0; side < 2; side++) {
        field_set(&f->names[side], strangers ? "" : f->setup.names[side]);
        f->strengths[side] = first_strength(f->setup.seats[side]);
    }
    if (r.action.value == AGAINST_COMPUTER && f->names[0].text.length == 0)
        field_set(&f->names[0], m->settings->person);
    if (r.action.value == AGAINST_COMPUTER)
        choose_player(f, m, 1, TRI_ENGINE_PLAYER, 0);
    if (!f->setup.swap)
        follow_swap_wish(f, m);
    if (!f->only_players)
        judge_board(f);
    /* Nothing that is folded away may change the game. */
    f->shows_more = f->setup.series.goal || f->setup.clock.main > 0 || f->setup.handicap > 0 ||
                    tri_kind_is_misere(f->setup.kind) || tri_size_is_oblong(f->setup.size);
    for (int kind = 0; kind < TRI_GAME_COUNT && !f->only_players; kind++)
        example_open(&f->examples[kind], (tri_kind)kind);
}

static void close_form(dialog *d)
{
    terms_close(&((form *)d)->terms);
    known_people_free(&((form *)d)->known);
    for (int kind = 0; kind < TRI_GAME_COUNT; kind++)
        example_close(&((form *)d)->examples[kind]);
    for (int side = 0; side < 2; side++)
        tri_buffer_free(&((form *)d)->names[side].text);
}

const dialog_kind new_game_dialog = {sizeof(form), open_form,           build,
                                     respond,      .close = close_form, .accepts = true};
