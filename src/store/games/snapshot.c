/* The note is "3 ID TIME BLACK WHITE", then a word for each of the terms that hold, and last
 * "FINGERPRINT[:INDEX] PATH" if the game has a file. Version 1 lacks the identity and the time.
 * docs/file-format.md has the words. */
#include "document.h"

#include "c_string.h"
#include "game_internal.h"
#include "result.h"
#include "sgf_internal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <tri/engine.h>

enum { VERSION = 3 };

static void add_seat(tri_buffer *note, tri_seat seat, bool portable)
{
    if (seat.player == TRI_PROGRAM_PLAYER && !portable)
        tri_buffer_print(note, " p%d", seat.program);
    else if (seat.player == TRI_REMOTE_PLAYER && !portable)
        tri_buffer_add(note, " r");
    else
        tri_buffer_print(note, " %s", tri_code_of_seat(seat).text);
}

static void add_rivalry(tri_buffer *note, const tri_document *document)
{
    const match *m = &document->match;
    tri_buffer_print(note, "%s%s%s%s", m->was_played ? " played" : "", m->is_apart ? " apart" : "",
                     m->is_exchanged ? " exchanged" : "", m->swaps_when_even ? " swap" : "");
    if (m->series.goal)
        tri_buffer_print(note, " series %s %d", tri_id_name(m->series.id).text,
                         m->series.goal == OPEN_SERIES ? 0 : m->series.goal);
    if (m->person)
        tri_buffer_print(note, " person %s", tri_id_name(m->person).text);
    if (document->ended)
        tri_buffer_print(note, " ended %lld", (long long)document->ended);
}

char *tri_snapshot_write(const tri_document *document, bool portable, tri_error *error)
{
    const match *m = &document->match;
    const tri_game_file *file = &document->file;
    tri_buffer note = {0};
    tri_buffer_print(&note, "%d %s %lld", VERSION, tri_id_name(document->id).text,
                     (long long)document->time);
    add_seat(&note, tri_game_seat(m->game, TRI_BLACK), portable);
    add_seat(&note, tri_game_seat(m->game, TRI_WHITE), portable);
    tri_buffer_print(&note, "%s%s%s%s", m->is_rated ? " rated" : "", m->is_study ? " study" : "",
                     m->is_timed ? " timed" : "", m->places_freely ? " free" : "");
    if (m->rated.colour)
        tri_buffer_print(&note, " %s %s %d", m->rated.won ? "won" : "lost",
                         tri_colour_name(m->rated.colour), m->rated.strength);
    add_rivalry(&note, document);
    if (document->live && !portable)
        tri_buffer_print(&note, " live %d %d", document->live, m->round);
    if (file->path && !portable) {
        tri_buffer_print(&note, " %llu", (unsigned long long)file->fingerprint);
        if (file->index > 0)
            tri_buffer_print(&note, ":%d", file->index);
        tri_buffer_add_char(&note, ' ');
        tri_add_encoded_path(&note, file->path);
    }
    char *text = NULL;
    if (note.failed)
        tri_set_error(error, TRI_NO_MEMORY);
    else
        text = tri_sgf_write_snapshot(m->game, note.bytes, error);
    tri_buffer_free(&note);
    return text;
}

static bool take_number(const char **note, int min, int max, int *number)
{
    return tri_parse_integer(tri_take_word(note).text, min, max, number);
}

static bool take_seat(const char **note, tri_seat *seat)
{
    tri_word word = tri_take_word(note);
    *seat = (tri_seat){*word.text == 'p' ? TRI_PROGRAM_PLAYER : TRI_REMOTE_PLAYER};
    if (*word.text == 'p')
        return tri_parse_integer(word.text + 1, 1, INT32_MAX, &seat->program);
    return strcmp(word.text, "r") == 0 || tri_seat_of_code(word.text, seat);
}

static bool take_time(const char **note, int64_t *time)
{
    uint64_t number = 0;
    bool sound =
        tri_parse_unsigned(tri_take_word(note).text, &number) && number < 1000000000000000U;
    *time = (int64_t)number;
    return sound;
}

static bool take_series(const char **note, series *s)
{
    bool sound = tri_id_parse(tri_take_word(note).text, &s->id) &&
                 take_number(note, 0, LONGEST_SERIES, &s->goal);
    s->goal = s->goal ? s->goal : OPEN_SERIES;
    return sound;
}

static bool take_term(const char **note, tri_document *document)
{
    match *m = &document->match;
    tri_word word = tri_take_word(note);
    static const char *const names[] = {"rated", "study",     "timed", "free", "played",
                                        "apart", "exchanged", "swap",  NULL};
    bool *const flags[] = {&m->is_rated,   &m->is_study, &m->is_timed,     &m->places_freely,
                           &m->was_played, &m->is_apart, &m->is_exchanged, &m->swaps_when_even};
    int flag = tri_index_of_name(names, word.text);
    if (flag >= 0)
        return *flags[flag] = true;
    if (strcmp(word.text, "series") == 0)
        return take_series(note, &m->series);
    if (strcmp(word.text, "person") == 0)
        return tri_id_parse(tri_take_word(note).text, &m->person);
    if (strcmp(word.text, "ended") == 0)
        return take_time(note, &document->ended);
    if (strcmp(word.text, "live") == 0)
        return m->is_live = take_number(note, 1, INT32_MAX, &document->live) &&
                            take_number(note, 0, INT32_MAX - 1, &m->round);
    m->rated.won = strcmp(word.text, "won") == 0;
    return (m->rated.won || strcmp(word.text, "lost") == 0) &&
           tri_colour_parse(tri_take_word(note).text, &m->rated.colour) &&
           take_number(note, TRI_MIN_STRENGTH, TRI_MAX_STRENGTH, &m->rated.strength);
}

static bool take_file(const char *note, tri_game_file *file)
{
    tri_word fingerprint = tri_take_word(&note);
    char *colon = strchr(fingerprint.text, ':');
    if (colon)
        *colon = '\0';
    if (!tri_parse_unsigned(fingerprint.text, &file->fingerprint) || !*note ||
        (colon && !tri_parse_integer(colon + 1, 0, INT32_MAX, &file->index)))
        return false;
    tri_buffer path = {0};
    tri_add_decoded_path(&path, tri_span_of(note));
    file->path = tri_buffer_take(&path);
    return file->path != NULL;
}

/* Before version 3 nothing says which of two players with no name had Black. Their finished games
 * count as played apart, which leaves them out of any score. */
static void infer_rivalry(tri_document *document)
{
    match *m = &document->match;
    bool has_ended = *tri_sgf_result(m->game);
    m->is_apart = m->is_live || has_ended;
    m->was_played = !m->is_study || m->is_live || m->rated.colour;
    document->ended = has_ended ? document->time : 0;
}

static bool read_note(tri_document *document, const char *note, tri_error *error)
{
    int version = 0;
    tri_seat seats[2];
    if (take_number(&note, 1, INT32_MAX, &version) && version > VERSION)
        return TRI_FAIL(error, _("It was written by a newer version of Tri"));
    bool sound =
        (version == 1 || (version > 1 && tri_id_parse(tri_take_word(&note).text, &document->id) &&
                          take_time(&note, &document->time))) &&
        take_seat(&note, &seats[0]) && take_seat(&note, &seats[1]);
    while (sound && tri_is_letter(*note))
        sound = take_term(&note, document);
    if (!sound || (*note && !take_file(note, &document->file)))
        return TRI_FAIL(error, _("Its property TRISAVE is damaged"));
    if (!document->match.game)
        return true;
    memcpy(document->match.game->seats, seats, sizeof seats);
    if (version < 3)
        infer_rivalry(document);
    return true;
}

/* The note's error replaces the game's, because a newer version explains any other failure. */
static bool finish(tri_document *document, tri_game *game, tri_buffer *note, tri_error *error)
{
    *document = (tri_document){{game}};
    bool read = (note->length == 0 || read_note(document, note->bytes, error)) && game;
    if (!read)
        tri_document_clear(document);
    tri_buffer_free(note);
    return read;
}

bool tri_snapshot_read(tri_document *document, const char *text, size_t size, tri_error *error)
{
    tri_buffer note = {0};
    tri_game *game = tri_sgf_read_snapshot(text, size, &note, error);
    return finish(document, game, &note, error);
}

bool tri_snapshot_of(tri_document *document, const tri_collection *games, int index,
                     tri_error *error)
{
    tri_buffer note = {0};
    tri_game *game = tri_collection_snapshot(games, index, &note, error);
    return finish(document, game, &note, error);
}
