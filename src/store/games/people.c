/* people.txt has a line "+NAME" for each name that was typed, and "-NAME" when it was given up. */
#include "people.h"

#include "c_string.h"
#include "count.h"
#include "journal.h"
#include "rivalry.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static bool is_sound(const char *line)
{
    return (*line == '+' || *line == '-') && line[1];
}

static bool is_never_whole(const char *line)
{
    (void)line;
    return false;
}

static const tri_journal journal = {"people.txt", 1, is_sound, is_never_whole};

uint64_t tri_person_id(const char *name)
{
    tri_span text = tri_span_trim(tri_span_of(name));
    uint64_t hash = TRI_HASH_START;
    for (const char *at = text.start; at < text.end; at++)
        hash = tri_hash(hash, &(char){(unsigned char)*at < ' ' ? ' ' : tri_lower(*at)}, 1);
    return tri_span_length(text) > 0 ? tri_id_of_hash(hash) : FIRST_PERSON;
}

char *tri_person_folder(const char *folder, uint64_t person)
{
    char name[32];
    snprintf(name, sizeof name, "people/%s", tri_id_name(person).text);
    return person == FIRST_PERSON ? tri_copy_text(folder) : tri_path_join(folder, name);
}

static const char *const progress_files[] = {"progress.txt", "puzzles.txt"};

static bool has_progress(const char *folder)
{
    bool has_any = tri_stored_stamp(folder, TRI_RATINGS_FILE);
    for (int i = 0; i < TRI_COUNT(progress_files); i++)
        has_any |= tri_stored_stamp(folder, progress_files[i]) != 0;
    return has_any;
}

/* --- The list */

static int index_of(const tri_people *people, uint64_t id)
{
    int index = people->count - 1;
    while (index >= 0 && people->items[index].id != id)
        index--;
    return index;
}

static void add_person(tri_people *people, uint64_t id, const char *name)
{
    char *copy = index_of(people, id) < 0 ? tri_copy_text(name) : NULL;
    if (copy)
        people->items[people->count++] = (tri_person){id, copy};
}

/* The last line about a name decides. */
static void add_typed(tri_people *people, tri_buffer *lines)
{
    for (size_t end = lines->length; end > 0;) {
        lines->bytes[--end] = '\0';
        while (end > 0 && lines->bytes[end - 1] != '\n')
            end--;
        const char *line = lines->bytes + end;
        add_person(people, tri_person_id(line + 1), *line == '+' ? line + 1 : "");
    }
}

static void drop_given_up(tri_people *people, int from)
{
    int kept = from;
    for (int i = from; i < people->count; i++)
        if (*people->items[i].name)
            people->items[kept++] = people->items[i];
        else
            free(people->items[i].name);
    people->count = kept;
}

bool tri_people_list(const tri_store *store, const tri_game_list *games, tri_people *people,
                     tri_error *error)
{
    tri_buffer lines = {0};
    bool sound = tri_journal_read(&journal, store->folder, &lines, error);
    size_t most =
        2 * (size_t)games->count + (size_t)tri_count_lines(tri_span_of_buffer(&lines)) + 1;
    *people = (tri_people){calloc(most, sizeof *people->items)};
    for (int i = games->count; people->items && i-- > 0;) {
        const tri_summary *game = &games->games[i];
        for (int side = 0; side < 2 && game->was_played && !game->is_damaged; side++)
            if (tri_is_person(tri_player_of(game, side)) &&
                (*game->players[side] || tri_pair_of(game)))
                add_person(people, tri_player_of(game, side), game->players[side]);
    }
    int played = people->count;
    if (people->items) {
        add_typed(people, &lines);
        drop_given_up(people, played);
        if (people->count == 0 || has_progress(store->folder))
            add_person(people, FIRST_PERSON, "");
    }
    tri_buffer_free(&lines);
    return sound;
}

void tri_people_free(tri_people *people)
{
    for (int i = 0; i < people->count; i++)
        free(people->items[i].name);
    free(people->items);
    *people = (tri_people){0};
}

static void add_name(tri_buffer *line, char sign, const char *name)
{
    if (tri_person_id(name) == FIRST_PERSON)
        return;
    tri_buffer_add_char(line, sign);
    tri_add_line(line, tri_span_trim(tri_span_of(name)));
    tri_buffer_add_char(line, '\n');
}

static void add_if_new(void *context, const tri_buffer *lines, tri_buffer *more)
{
    const char *name = *(const char **)context;
    bool is_known = false;
    tri_buffer copy = {0};
    tri_buffer_add(&copy, tri_buffer_text(lines));
    char *rest = copy.bytes;
    for (const char *line; (line = tri_take_line(&rest)) != NULL;)
        if (*line && tri_person_id(line + 1) == tri_person_id(name))
            is_known = *line == '+';
    if (!is_known)
        add_name(more, '+', name);
    tri_buffer_free(&copy);
}

bool tri_people_note(const tri_store *store, const char *name, tri_error *error)
{
    return tri_person_id(name) == FIRST_PERSON ||
           tri_journal_extend(&journal, store->folder, add_if_new, (void *)&name, error);
}

/* --- Renaming */

static bool has_side(const tri_summary *game, int side, uint64_t person)
{
    bool is_rated = game->is_rated || game->rated.colour;
    bool is_known = *game->players[side] || tri_pair_of(game) || is_rated;
    return is_known && tri_player_of(game, side) == person;
}

static bool is_rated_for(const tri_summary *game, uint64_t person)
{
    return (game->is_rated || game->rated.colour) && game->person == person;
}

bool tri_rename_in_match(match *m, uint64_t person, const char *name)
{
    tri_summary game = tri_summary_of_terms(m);
    game.person = m->person;
    const bool sides[] = {has_side(&game, 0, person), has_side(&game, 1, person)};
    bool is_rated = is_rated_for(&game, person);
    /* The players of a record that was only opened are strangers, whatever their names. */
    if (m->is_study && !m->was_played && !is_rated)
        return false;
    m->person = is_rated ? tri_person_id(name) : m->person;
    for (int side = 0; side < 2; side++)
        if (sides[side])
            tri_game_set_player(m->game, side ? TRI_WHITE : TRI_BLACK, name, NULL);
    return sides[0] || sides[1] || is_rated;
}

static bool rename_in_games(tri_store *store, uint64_t person, const char *name, tri_error *error)
{
    tri_game_list list = tri_store_list(store);
    bool sound = true;
    for (const tri_summary *game = list.games; sound && game < list.games + list.count; game++) {
        tri_document document;
        if (game->is_damaged ||
            !(has_side(game, 0, person) || has_side(game, 1, person) || is_rated_for(game, person)))
            continue;
        sound = tri_store_load(store, game->id, &document, error) &&
                (!tri_rename_in_match(&document.match, person, name) ||
                 tri_store_amend(store, &document, error));
        tri_document_clear(&document);
    }
    tri_game_list_free(&list);
    return sound;
}

static bool copy_progress(tri_store *store, uint64_t from, uint64_t to, tri_error *error)
{
    char *source = tri_person_folder(store->folder, from);
    char *target = tri_person_folder(store->folder, to);
    bool copied = (source && target) || TRI_FAIL(error, TRI_NO_MEMORY);
    for (int i = 0; copied && i < TRI_COUNT(progress_files); i++)
        copied = tri_journal_merge(progress_files[i], source, target, error);
    free(source);
    free(target);
    return copied && tri_store_copy_ratings(store, from, to, error);
}

static void remove_progress(const tri_store *store, uint64_t person)
{
    char *folder = tri_person_folder(store->folder, person);
    for (int i = 0; folder && i < TRI_COUNT(progress_files); i++)
        tri_stored_remove(folder, progress_files[i]);
    if (folder)
        tri_stored_remove(folder, TRI_RATINGS_FILE);
    free(folder);
}

bool tri_people_rename(tri_store *store, const tri_person *person, const char *name,
                       tri_error *error)
{
    uint64_t id = tri_person_id(name);
    if (id == FIRST_PERSON)
        return TRI_FAIL(error, _("Type a name"));
    tri_buffer lines = {0};
    add_name(&lines, '-', person->name);
    add_name(&lines, '+', name);
    bool moves = id != person->id;
    bool done = (!moves || copy_progress(store, person->id, id, error)) &&
                rename_in_games(store, person->id, name, error) &&
                tri_journal_add(&journal, store->folder, tri_buffer_text(&lines), error);
    if (done && moves)
        remove_progress(store, person->id);
    tri_buffer_free(&lines);
    return done;
}
