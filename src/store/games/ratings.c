/* A rated game's result is stored with the move that ends it. ratings.txt then gets a line with the
 * game's identity, so the game counts exactly once whatever happens in between, and still counts
 * when it has been deleted. A line is "DATE KIND COLOUR STRENGTH won|lost RATING ID", and has no
 * identity in version 1. */
#include "store.h"

#include "c_string.h"
#include "game_internal.h"
#include "journal.h"
#include "people.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tri/engine.h>

static bool read_line(const char *line, tri_kind *kind, rated_game *game)
{
    char words[6][16] = {""};
    char extra;
    tri_colour colour;
    int count = sscanf(line, "%*s %15s %15s %15s %15s %15s %15s %c", words[0], words[1], words[2],
                       words[3], words[4], words[5], &extra);
    *game = (rated_game){.won = strcmp(words[3], "won") == 0};
    return (count == 5 || (count == 6 && tri_id_parse(words[5], &game->id))) &&
           tri_kind_parse(words[0], kind) && tri_colour_parse(words[1], &colour) &&
           tri_parse_integer(words[2], TRI_MIN_STRENGTH, TRI_MAX_STRENGTH, &game->strength) &&
           (game->won || strcmp(words[3], "lost") == 0) &&
           tri_parse_integer(words[4], 0, MOST_RATING, &game->rating);
}

static bool is_sound(const char *line)
{
    return read_line(line, &(tri_kind){0}, &(rated_game){0});
}

/* One more digit would make the rating higher than the top strength lets it get. */
static bool is_whole(const char *line)
{
    rated_game game;
    return read_line(line, &(tri_kind){0}, &game) &&
           (game.id || 10 * game.rating > rating_of_strength(TRI_MAX_STRENGTH) + 600);
}

static const tri_journal journal = {TRI_RATINGS_FILE, 2, is_sound, is_whole};

typedef struct tally {
    tri_game_list list;
    uint64_t person;
    tri_kind kind;
    rating_history *history;
} tally;

static bool is_due(const tally *t, const tri_summary *game)
{
    bool due = game->rated.colour && game->kind == t->kind && game->person == t->person;
    for (int i = 0; due && i < t->history->count; i++)
        due = t->history->games[i].id != game->id;
    return due;
}

static int compare_ages(const void *first, const void *second)
{
    int64_t a = ((const tri_summary *)first)->time;
    int64_t b = ((const tri_summary *)second)->time;
    return (a > b) - (a < b);
}

static void count_games(void *context, const tri_buffer *lines, tri_buffer *more)
{
    tally *t = context;
    rating_history *history = t->history;
    tri_buffer copy = {0};
    tri_buffer_add(&copy, tri_buffer_text(lines));
    size_t most = (size_t)tri_count_lines(tri_span_of_buffer(&copy)) + (size_t)t->list.count + 1;
    history->games = copy.failed ? NULL : calloc(most, sizeof *history->games);
    more->failed = !history->games;
    char *rest = copy.bytes;
    tri_kind kind;
    for (const char *line; history->games && (line = tri_take_line(&rest)) != NULL;)
        history->count +=
            read_line(line, &kind, &history->games[history->count]) && kind == t->kind;
    tri_buffer_free(&copy);
    for (int i = 0; history->games && i < t->list.count; i++) {
        const tri_summary *game = &t->list.games[i];
        if (!is_due(t, game))
            continue;
        rated_result r = game->rated;
        int rating = rating_after(history, r.strength, r.won);
        history->games[history->count++] = (rated_game){r.strength, r.won, rating, game->id};
        tri_buffer_print(more, "%.10s %s %s %d %s %d %s\n", tri_date_of(game->time).text,
                         tri_kind_name(t->kind), tri_colour_name(r.colour), r.strength,
                         r.won ? "won" : "lost", rating, tri_id_name(game->id).text);
    }
}

static bool extend(const tri_store *store, uint64_t person, tri_journal_writer *write,
                   void *context, tri_error *error)
{
    char *folder = tri_person_folder(store->folder, person);
    bool sound = folder ? tri_journal_extend(&journal, folder, write, context, error)
                        : TRI_FAIL(error, TRI_NO_MEMORY);
    free(folder);
    return sound;
}

static bool read_lines(const tri_store *store, uint64_t person, tri_buffer *lines, tri_error *error)
{
    char *folder = tri_person_folder(store->folder, person);
    bool sound =
        folder ? tri_journal_read(&journal, folder, lines, error) : TRI_FAIL(error, TRI_NO_MEMORY);
    free(folder);
    return sound;
}

bool tri_store_ratings(tri_store *store, uint64_t person, tri_kind kind, rating_history *history,
                       tri_error *error)
{
    *history = (rating_history){0};
    tally t = {tri_store_list(store), person, kind, history};
    if (t.list.games)
        qsort(t.list.games, (size_t)t.list.count, sizeof *t.list.games, compare_ages);
    bool sound = extend(store, person, count_games, &t, error);
    tri_game_list_free(&t.list);
    return sound;
}

/* --- Two people become one */

/* By date, which comes first, and else as they stood. */
static int compare_lines(const void *first, const void *second)
{
    const char *a = *(const char *const *)first;
    const char *b = *(const char *const *)second;
    int order = strncmp(a, b, strcspn(a, " "));
    return order ? order : (a > b) - (a < b);
}

static void rate_afresh(const char *const *lines, int count, tri_kind kind, tri_buffer *out)
{
    rating_history history = {calloc((size_t)count + 1, sizeof *history.games)};
    out->failed |= !history.games;
    for (int i = 0; history.games && i < count; i++) {
        tri_kind its_kind;
        rated_game game;
        bool is_new = read_line(lines[i], &its_kind, &game) && its_kind == kind;
        for (int k = 0; is_new && game.id && k < history.count; k++)
            is_new = history.games[k].id != game.id;
        if (!is_new)
            continue;
        game.rating = rating_after(&history, game.strength, game.won);
        history.games[history.count++] = game;
        const char *rest = lines[i];
        for (int word = 0; word < 5; word++)
            tri_buffer_print(out, "%s ", tri_take_word(&rest).text);
        tri_buffer_print(out, "%d%s%s\n", game.rating, game.id ? " " : "",
                         game.id ? tri_id_name(game.id).text : "");
    }
    free(history.games);
}

static bool write_merged(const tri_store *store, uint64_t person, tri_buffer *both,
                         tri_error *error)
{
    int count = 0;
    const char **lines =
        calloc((size_t)tri_count_lines(tri_span_of_buffer(both)) + 1, sizeof *lines);
    tri_buffer merged = {.failed = !lines || both->failed};
    for (char *rest = both->bytes; lines && (lines[count] = tri_take_line(&rest)) != NULL;)
        count += *lines[count] != '\0';
    if (lines)
        qsort(lines, (size_t)count, sizeof *lines, compare_lines);
    for (int kind = 0; kind < TRI_GAME_COUNT; kind++)
        rate_afresh(lines, count, (tri_kind)kind, &merged);
    char *folder = tri_person_folder(store->folder, person);
    bool written = folder ? tri_journal_replace(&journal, folder, &merged, error)
                          : TRI_FAIL(error, TRI_NO_MEMORY);
    free(folder);
    free(lines);
    tri_buffer_free(&merged);
    return written;
}

static void add_all(void *context, const tri_buffer *lines, tri_buffer *more)
{
    (void)lines;
    tri_buffer_add(more, tri_buffer_text(context));
}

bool tri_store_copy_ratings(tri_store *store, uint64_t from, uint64_t to, tri_error *error)
{
    tri_buffer theirs = {0};
    tri_buffer ours = {0};
    bool sound = read_lines(store, from, &theirs, error) && read_lines(store, to, &ours, error);
    bool is_alone = ours.length == 0;
    if (sound && theirs.length > 0 && strcmp(tri_buffer_text(&ours), theirs.bytes) != 0) {
        tri_buffer_add(&ours, theirs.bytes);
        sound = is_alone ? extend(store, to, add_all, &theirs, error)
                         : write_merged(store, to, &ours, error);
    }
    tri_buffer_free(&theirs);
    tri_buffer_free(&ours);
    return sound;
}

/* --- Backups */

/* In a backup each line follows such a mark, outside the games, where readers of SGF skip it. */
#define BACKED_UP "Tri rating"

static tri_word mark_of(uint64_t person)
{
    tri_word mark;
    snprintf(mark.text, sizeof mark.text, BACKED_UP "%s%s: ", person ? " of " : "",
             person ? tri_id_name(person).text : "");
    return mark;
}

static void back_up_person(const tri_store *store, uint64_t person, tri_buffer *backup)
{
    tri_buffer lines = {0};
    read_lines(store, person, &lines, NULL);
    char *rest = lines.bytes;
    for (const char *line; (line = tri_take_line(&rest)) != NULL;)
        if (*line)
            tri_buffer_print(backup, "%s%s\n", mark_of(person).text, line);
    backup->failed |= lines.failed;
    tri_buffer_free(&lines);
}

void tri_store_back_up_ratings(const tri_store *store, tri_buffer *backup)
{
    tri_listing people;
    uint64_t person = FIRST_PERSON;
    back_up_person(store, person, backup);
    tri_stored_list(store->folder, "people", &people);
    for (int i = 0; i < people.count; i++)
        if (tri_id_parse(people.entries[i].name, &person))
            back_up_person(store, person, backup);
    tri_listing_free(&people);
}

typedef struct restoring {
    const char *text; /* after the last game */
    uint64_t person;
} restoring;

static void restore_lines(void *context, const tri_buffer *lines, tri_buffer *more)
{
    const restoring *r = context;
    tri_word mark = mark_of(r->person);
    char *text = lines->length == 0 ? tri_copy_text(r->text) : NULL;
    char *rest = text;
    for (char *line; (line = tri_take_line(&rest)) != NULL;) {
        tri_span trimmed = tri_span_trim(tri_span_of(line));
        line[trimmed.end - line] = '\0';
        if (tri_span_starts(trimmed, mark.text) && is_sound(trimmed.start + strlen(mark.text)))
            tri_buffer_print(more, "%s\n", trimmed.start + strlen(mark.text));
    }
    free(text);
}

bool tri_store_restore_ratings(tri_store *store, const char *backup, tri_error *error)
{
    static const char of[] = BACKED_UP " of ";
    const char *last_game = strrchr(backup, ')');
    restoring r = {last_game ? last_game : "", FIRST_PERSON};
    bool sound = extend(store, r.person, restore_lines, &r, error);
    for (const char *at = r.text; sound && (at = strstr(at, of)) != NULL; at++) {
        tri_id_text name;
        uint64_t before = r.person;
        snprintf(name.text, sizeof name.text, "%.*s", TRI_ID_BITS / 4, at + strlen(of));
        if (tri_id_parse(name.text, &r.person) && r.person != before)
            sound = extend(store, r.person, restore_lines, &r, error);
    }
    return sound;
}
