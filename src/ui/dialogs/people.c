/* People: whom each has played, with the score, the streak and the games; and renaming. */
#include "describe.h"
#include "dialog_list.h"
#include "known_people.h"
#include "memory_or_exit.h"
#include "panels/score.h"

#include <stdlib.h>

enum { MOST_ROWS = 4, SHOW_GAMES = DIALOG_CONTROL, TOGGLE_RENAMING };

typedef struct rival {
    const tri_summary *game; /* their latest */
    int side;                /* the selected person's in it */
    tri_rivalry rivalry;
} rival;

typedef struct register_form {
    dialog dialog;
    known_people known;
    int shown; /* the person whose rivals these are */
    rival *rivals;
    int rival_count;
    bool is_renaming;
    field name;
    bool wants_focus; /* for that field */
} register_form;

static const tri_person *selected(const register_form *self)
{
    return &self->known.people.items[self->shown];
}

static void find_rivals(register_form *self)
{
    const tri_game_list *games = &self->known.games;
    self->shown = self->dialog.scroll.selected < 0 ? 0 : self->dialog.scroll.selected;
    free(self->rivals);
    self->rivals = must_have(calloc((size_t)games->count + 1, sizeof *self->rivals));
    self->rival_count = 0;
    self->is_renaming = false;
    for (int i = games->count; i-- > 0;) {
        const tri_summary *game = &games->games[i];
        uint64_t pair = game->was_played ? tri_pair_of(game) : 0;
        int side = tri_player_of(game, 0) != selected(self)->id;
        bool is_new = pair && tri_player_of(game, side) == selected(self)->id;
        for (int k = 0; is_new && k < self->rival_count; k++)
            is_new = tri_pair_of(self->rivals[k].game) != pair;
        if (is_new)
            self->rivals[self->rival_count++] = (rival){game, side, tri_rivalry_of(games, game)};
    }
}

static void read_people(register_form *self, const model *m, uint64_t wanted)
{
    known_people_read(&self->known, &self->dialog, m);
    must_have(self->known.people.items);
    self->dialog.scroll.selected = 0;
    for (int i = 0; i < self->known.people.count; i++)
        if (self->known.people.items[i].id == wanted)
            self->dialog.scroll.selected = i;
    self->dialog.scroll.reveal = true;
    find_rivals(self);
}

static void open_people(dialog *d, const model *m, request r, change *c)
{
    (void)r, (void)c;
    tri_summary game = tri_summary_of_terms(session_match(m->session));
    read_people((register_form *)d, m,
                tri_player_of(&game, !tri_is_person(tri_player_of(&game, 0))));
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    register_form *self = (register_form *)d;
    const tri_person *person = selected(self);
    set_text(&d->problem, "");
    if (act.kind == SHOW_GAMES)
        return REQUEST(TO_NEW_DIALOG, DIALOG_GAMES, GAMES_OF_PAIR,
                       .id = tri_pair_of(self->rivals[act.value].game));
    if (act.kind == TOGGLE_RENAMING) {
        self->is_renaming = !self->is_renaming;
        field_set(&self->name, person->name);
        self->name.all_selected = true;
        self->wants_focus = self->is_renaming;
    }
    if (act.kind != DIALOG_ACCEPT || !self->is_renaming)
        return NO_REQUEST;
    static const request reopen = {TO_NEW_DIALOG, {DIALOG_PEOPLE}};
    request r = dialog_result((action){ACT_RENAME, .text = tri_buffer_text(&self->name.text),
                                       .was = person->name, .id = person->id});
    r.returns_to = &reopen;
    return r;
}

static const char *name_of_rival(widgets *w, const rival *r)
{
    const tri_summary *game = r->game;
    uint64_t player = tri_player_of(game, !r->side);
    if (tri_is_person(player) || *game->players[!r->side])
        return person_title(player, game->players[!r->side]);
    tri_buffer seat = {0};
    describe_seat(game->seats[!r->side], false, &seat);
    const char *name = tree_text(w, "%s", tri_buffer_text(&seat));
    tri_buffer_free(&seat);
    return name;
}

static void add_rival(widgets *w, const register_form *self, int index)
{
    const rival *r = &self->rivals[index];
    const char *own = person_title(selected(self)->id, selected(self)->name);
    const char *other = name_of_rival(w, r);
    widget games = control(SHOW_GAMES, index, _("Games"));
    games.hugs = true;
    IN_ROW (w, .name = other, .gap = 10) {
        add_widget(
            w, (widget){ROLE_TEXT,
                        tree_text(w, "%d–%d", r->rivalry.wins[r->side], r->rivalry.wins[!r->side]),
                        .style = heading_text(w), .align = ALIGN_CENTRE, .least.x = 64});
        IN_COLUMN (w, .grow = 1, .hugs = true) {
            /* TRANSLATORS: After a score. A player's name. */
            add_name(w, body_text(w), tree_text(w, _("against %s"), other));
            add_text(
                w, small_text(w),
                describe_streak(w, &r->rivalry, r->rivalry.streak_side == r->side ? own : other));
        }
        add_button(w, games);
    }
}

static void build(dialog *d, widgets *w, const model *m)
{
    (void)m;
    register_form *self = (register_form *)d;
    const tri_people *people = &self->known.people;
    if (d->scroll.selected >= 0 && d->scroll.selected != self->shown)
        find_rivals(self);
    open_dialog(d, w, 480, _("People"));
    list_rows rows =
        open_dialog_list(d, w, people->count, people->count < MOST_ROWS ? people->count : MOST_ROWS,
                         control_height(w));
    while (next_row(w, &rows))
        add_name(w, body_text(w),
                 person_title(people->items[rows.index].id, people->items[rows.index].name));
    if (self->is_renaming) {
        add_field_item(w, &self->name, _("New name"), _("Name"));
        add_text(w, small_text(w),
                 _("Their games, ratings and progress take it too. Another person's name merges "
                   "the two."));
    } else {
        say_if_empty(w, self->rival_count, _("No games yet"));
        for (int i = 0; i < self->rival_count; i++)
            add_rival(w, self, i);
    }
    if (self->wants_focus)
        w->focus = (widget){.field = &self->name};
    self->wants_focus = false;
    open_footer(d, w);
    if (!self->is_renaming)
        add_dialog_button(w, control(TOGGLE_RENAMING, 0, _("Rename or merge")));
    close_dialog(w, self->is_renaming ? _("Rename") : NULL);
}

static void close_people(dialog *d)
{
    register_form *self = (register_form *)d;
    known_people_free(&self->known);
    tri_buffer_free(&self->name.text);
    free(self->rivals);
}

const dialog_kind people_dialog = {sizeof(register_form), open_people,    build, respond,
                                   .close = close_people, .accepts = true};
