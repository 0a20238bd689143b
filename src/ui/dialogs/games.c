/* My games: finding one, opening it, deleting it and exporting them all. With CHOOSE_FOR_LINK it
 * lists only those that a link may continue. */
#include "commands/file_commands.h"
#include "describe.h"
#include "dialog_list.h"
#include "example.h"
#include "game_internal.h"
#include "game_list.h"
#include "memory_or_exit.h"

#include <stdlib.h>
#include <string.h>

enum { PICTURES = 32, MOST_ROWS = 8, TAKE_AS_NEW = DIALOG_CONTROL, DELETE_SELECTED };

typedef struct chooser {
    dialog dialog;
    tri_store store;
    tri_game_list list;
    bool is_for_link;
    uint64_t pair; /* whose games alone are listed, or 0 */
    field search;
    tri_buffer sought; /* what `shown` was found with */
    int *shown;        /* indices into the list */
    int shown_count;
    tri_document pictured[PICTURES]; /* the games of the rows in sight, by row */
} chooser;

static const tri_summary *selected(const chooser *self)
{
    int row = self->dialog.scroll.selected;
    return row >= 0 && row < self->shown_count ? &self->list.games[self->shown[row]] : NULL;
}

static void name_player(const tri_summary *game, int side, tri_buffer *name)
{
    tri_buffer_add(name, game->players[side]);
    if (!*game->players[side] && game->seats[side].player == TRI_ENGINE_PLAYER)
        describe_seat(game->seats[side], false, name);
}

static const char *terms_of_game(const tri_summary *game)
{
    return game->is_rated || game->rated.colour ? _("Rated game")
           : game->is_live                      ? _("Live game")
                                                : game->file;
}

/* A number is found only whole, or the 7 of a size would be in every date of 2027. */
static bool has_word(const char *text, const char *sought)
{
    size_t length = strlen(sought);
    if (strspn(sought, "0123456789") < length)
        return tri_span_has(tri_span_of(text), sought);
    for (const char *at = text; length > 0 && (at = strstr(at, sought)) != NULL; at++)
        if ((at == text || !tri_is_digit(at[-1])) && !tri_is_digit(at[length]))
            return true;
    return length == 0;
}

/* Each word must be somewhere in what the row says. */
static bool is_sought(const tri_summary *game, const char *words)
{
    if (!*words || game->is_damaged)
        return !*words;
    tri_buffer text = {0};
    for (int side = 0; side < 2; side++) {
        name_player(game, side, &text);
        tri_buffer_add_char(&text, '\n');
    }
    describe_summary((game_summary){game->kind, game->size, game->move_count, game->players[0],
                                    game->players[1], .result = game->result, .turn = game->turn,
                                    .set_up = game->is_set_up && !game->handicap},
                     &text);
    tri_buffer_print(&text, "\n%s\n%s\n%s", tri_date_of(game->time).text, terms_of_game(game),
                     game->file);
    bool has_all = true;
    while (has_all && *words)
        has_all = has_word(tri_buffer_text(&text), tri_take_word(&words).text);
    tri_buffer_free(&text);
    return has_all;
}

static bool is_candidate(const model *m, uint64_t id)
{
    int count;
    const uint64_t *ids = session_candidates(m->session, &count);
    while (count > 0 && ids[count - 1] != id)
        count--;
    return count > 0;
}

static void find_games(chooser *self, const model *m)
{
    set_text(&self->sought, tri_buffer_text(&self->search.text));
    self->shown_count = 0;
    for (int i = 0; i < self->list.count; i++)
        if (self->is_for_link
                ? is_candidate(m, self->list.games[i].id)
                : (!self->pair || (self->list.games[i].was_played &&
                                   tri_pair_of(&self->list.games[i]) == self->pair)) &&
                      is_sought(&self->list.games[i], tri_buffer_text(&self->sought)))
            self->shown[self->shown_count++] = i;
    self->dialog.scroll.selected = 0;
    self->dialog.scroll.reveal = true;
}

static void open_games(dialog *d, const model *m, request r, change *c)
{
    chooser *self = (chooser *)d;
    tri_store_start(&self->store, session_mode(m->session)->env->folder);
    self->list = tri_store_list(&self->store);
    self->shown = must_have(calloc((size_t)self->list.count + 1, sizeof *self->shown));
    self->is_for_link = r.action.value == CHOOSE_FOR_LINK;
    self->pair = r.action.value == GAMES_OF_PAIR ? r.action.id : 0;
    d->first_field = self->is_for_link ? NULL : &self->search;
    find_games(self, m);
    /* Whoever comes here wants another game than the one on the board. */
    if (!self->is_for_link && self->shown_count > 1 &&
        selected(self)->id == session_document(m->session)->id)
        d->scroll.selected = 1;
    d->scroll.reveal = false;
    if (self->list.count == 0)
        change_refuse(c, _("There are no games yet: each is kept here from its first move"));
}

static const tri_game *pictured_game(chooser *self, int row, uint64_t id)
{
    tri_document *document = &self->pictured[row % PICTURES];
    if (document->id != id) {
        tri_document_clear(document);
        if (tri_store_load(&self->store, id, document, NULL))
            while (tri_node_first_child(tri_game_current(document->match.game)))
                tri_game_enter(document->match.game,
                               tri_node_first_child(tri_game_current(document->match.game)));
        document->id = id;
    }
    return document->match.game;
}

static void add_row(chooser *self, widgets *w, const model *m, int row)
{
    const tri_summary *game = &self->list.games[self->shown[row]];
    const tri_game *position = pictured_game(self, row, game->id);
    add_widget(w, (widget){ROLE_PICTURE, .paint = position ? paint_stamp : NULL, .data = position,
                           .least = {{is_small(w) ? 56 : 76, 50}}, .hugs = true});
    if (game->is_damaged) {
        add_text(w, trouble_text(w),
                 tree_text(w, _("The file %s is damaged, or from a newer version of Tri"),
                           tri_game_file_name(game->id).text));
        return;
    }
    tri_buffer names[2] = {{0}};
    for (int side = 0; side < 2; side++)
        if (self->pair && tri_is_person(tri_player_of(game, side)))
            tri_buffer_add(&names[side],
                           person_title(tri_player_of(game, side), game->players[side]));
        else
            name_player(game, side, &names[side]);
    tri_date date = tri_date_of(game->time);
    add_summary(w,
                (game_summary){game->kind, game->size, game->move_count, tri_buffer_text(&names[0]),
                               tri_buffer_text(&names[1]), game->result, date.text,
                               game->id == session_document(m->session)->id ? _("On the board")
                                                                            : terms_of_game(game),
                               game->is_set_up && !game->handicap, game->turn});
    for (int side = 0; side < 2; side++)
        tri_buffer_free(&names[side]);
}

/* The selected game is deleted by the session, once the player has agreed. */
static void drop_deleted(chooser *self)
{
    const tri_summary *game = selected(self);
    if (!game || tri_store_has(&self->store, game->id))
        return;
    int index = (int)(game - self->list.games);
    int row = self->dialog.scroll.selected;
    memmove(&self->list.games[index], game + 1,
            (size_t)(--self->list.count - index) * sizeof *game);
    for (self->shown_count--; row < self->shown_count; row++)
        self->shown[row] = self->shown[row + 1] - 1;
}

static void add_search(chooser *self, widgets *w)
{
    const char *hint = _("Search by name, board, result or date");
    IN_WRAP (w, .align = ALIGN_RIGHT, .gap = 8) {
        add_field(w, &self->search, hint, hint)->grow = 1;
        add_button(w, (widget){.name = _("Export all"),
                               .request = {TO_FILES, {FILE_ASK, FOR_ALL_GAMES}},
                               .tip = _("As one file, which Open takes in again")});
    }
}

static void build(dialog *d, widgets *w, const model *m)
{
    chooser *self = (chooser *)d;
    if (strcmp(tri_buffer_text(&self->sought), tri_buffer_text(&self->search.text)) != 0)
        find_games(self, m);
    drop_deleted(self);
    open_dialog(d, w, 720,
                self->is_for_link ? _("Which game is the link of?")
                : self->pair      ? _("Their games")
                                  : _("My games"));
    if (self->is_for_link)
        add_text(w, body_text(w),
                 _("The link does not name its game, and its moves fit what is listed."));
    else
        add_search(self, w);
    say_if_empty(w, self->shown_count, _("No game is found"));
    int all = self->is_for_link || self->pair ? self->shown_count : self->list.count;
    list_rows rows = open_dialog_list(d, w, self->shown_count, all < MOST_ROWS ? all : MOST_ROWS,
                                      summary_height(w));
    while (next_row(w, &rows))
        add_row(self, w, m, rows.index);
    open_footer(d, w);
    if (self->shown_count > 0)
        add_dialog_button(w, self->is_for_link ? control(TAKE_AS_NEW, 0, _("Open as another game"))
                                               : control(DELETE_SELECTED, 0, _("Delete")));
    add_space(w);
    close_dialog(w, self->shown_count == 0 ? NULL : self->is_for_link ? _("This one") : _("Open"));
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    chooser *self = (chooser *)d;
    const tri_summary *game = selected(self);
    set_text(&d->problem, "");
    if (act.kind == TAKE_AS_NEW)
        return dialog_result((action){ACT_TAKE_LINK});
    if (act.kind == DIALOG_TYPE && !self->is_for_link)
        field_type(&self->search, act.text);
    if (game && act.kind == DELETE_SELECTED)
        return REQUEST(TO_SESSION, ACT_DELETE_GAME, .id = game->id);
    return game && act.kind == DIALOG_ACCEPT
               ? dialog_result(
                     (action){self->is_for_link ? ACT_TAKE_LINK : ACT_OPEN_GAME, .id = game->id})
               : NO_REQUEST;
}

static void close_games(dialog *d)
{
    chooser *self = (chooser *)d;
    for (int i = 0; i < PICTURES; i++)
        tri_document_clear(&self->pictured[i]);
    tri_game_list_free(&self->list);
    tri_buffer_free(&self->search.text);
    tri_buffer_free(&self->sought);
    free(self->shown);
}

const dialog_kind games_dialog = {sizeof(chooser), open_games,           build,
                                  respond,         .close = close_games, .accepts = true};
