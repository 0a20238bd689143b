/* The list of My games. A line about each game is kept in an index, with the stamp of its file. The
 * index only saves time: a line that is missing, damaged or out of date is made again. */
#include "store.h"

#include "game_internal.h"
#include "result.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <time.h>

#define INDEX "games/index-2.txt"
#define EXTENSION ".trisgf"

/* A line has these numbers in hexadecimal, and then the texts, each followed by a tab. */
enum {
    ID,
    STAMP,
    LINK_ID,
    DIGEST,
    TIME,
    KIND,
    SIZE,
    MOVE_COUNT,
    FLAGS,
    TURN,
    RATED_COLOUR,
    RATED_STRENGTH,
    BLACK_PLAYER,
    WHITE_PLAYER,
    BLACK_STRENGTH,
    WHITE_STRENGTH,
    SERIES_ID,
    SERIES_GOAL,
    PERSON,
    HANDICAP,
    ENDED,
    NUMBERS
};
enum {
    IS_DAMAGED = 1,
    IS_SET_UP = 2,
    IS_RATED = 4,
    IS_LIVE = 8,
    HAS_WON = 16,
    WAS_PLAYED = 32,
    IS_APART = 64,
    IS_EXCHANGED = 128
};
enum { TEXTS = 5 };

void tri_add_main_line(tri_buffer *text, const tri_game *game)
{
    for (const tri_node *node = game->root; node; node = node->first_child)
        if (node->move != TRI_NO_MOVE)
            tri_buffer_print(text, "%s ", tri_game_move_name(game, node->move));
}

bool tri_game_starts_set_up(const tri_game *game)
{
    const tri_node *first = game->root->first_child;
    return tri_node_is_set_up(game->root) || (first && tri_node_is_set_up(first));
}

static void describe_game(const tri_document *document, uint64_t *numbers, tri_buffer *texts)
{
    const match *m = &document->match;
    tri_game *game = m->game;
    tri_game_go_to(game, tri_game_last_step(game));
    numbers[LINK_ID] = game->link_id;
    numbers[DIGEST] = document->digest;
    numbers[TIME] = (uint64_t)document->time;
    numbers[KIND] = game->kind;
    numbers[SIZE] = (uint64_t)game->size;
    numbers[MOVE_COUNT] = (uint64_t)game->state.turns;
    numbers[FLAGS] = (tri_game_starts_set_up(game) ? IS_SET_UP : 0) | (m->is_rated ? IS_RATED : 0) |
                     (m->is_live ? IS_LIVE : 0) | (m->rated.won ? HAS_WON : 0) |
                     (m->was_played ? WAS_PLAYED : 0) | (m->is_apart ? IS_APART : 0) |
                     (m->is_exchanged ? IS_EXCHANGED : 0);
    numbers[SERIES_ID] = m->series.id;
    numbers[SERIES_GOAL] = (uint64_t)(m->series.goal - OPEN_SERIES);
    numbers[PERSON] = m->person;
    numbers[HANDICAP] = (uint64_t)tri_game_handicap(game);
    numbers[ENDED] = (uint64_t)document->ended;
    numbers[TURN] = tri_game_turn(game);
    numbers[RATED_COLOUR] = m->rated.colour;
    numbers[RATED_STRENGTH] = (uint64_t)m->rated.strength;
    for (int side = 0; side < 2; side++) {
        numbers[BLACK_PLAYER + side] = game->seats[side].player;
        numbers[BLACK_STRENGTH + side] = (uint64_t)game->seats[side].strength;
        tri_add_line(texts, tri_span_of(tri_game_player(game, side ? TRI_WHITE : TRI_BLACK)));
        tri_buffer_add_char(texts, '\t');
    }
    tri_buffer_print(texts, "%s\t", tri_sgf_result(game));
    tri_add_line(texts, tri_span_of(document->file.path ? tri_path_name(document->file.path) : ""));
    tri_buffer_add_char(texts, '\t');
    tri_add_main_line(texts, game);
    tri_buffer_add_char(texts, '\t');
}

/* A file that cannot be read is tried again each time. */
static void add_fresh_line(tri_store *store, uint64_t id, tri_buffer *index)
{
    uint64_t numbers[NUMBERS] = {id, [FLAGS] = IS_DAMAGED};
    tri_buffer texts = {0};
    tri_document document;
    if (tri_store_load(store, id, &document, NULL))
        describe_game(&document, numbers, &texts);
    else
        tri_buffer_add(&texts, "\t\t\t\t\t");
    numbers[STAMP] = document.stamp;
    for (int i = 0; i < NUMBERS; i++)
        tri_buffer_print(index, "%llx\t", (unsigned long long)numbers[i]);
    tri_buffer_print(index, "%s\n", tri_buffer_text(&texts));
    index->failed |= texts.failed;
    tri_buffer_free(&texts);
    tri_document_clear(&document);
}

typedef struct indexed {
    uint64_t numbers[NUMBERS];
    char *line, *texts[TEXTS + 1];
} indexed;

static bool read_line(char *line, indexed *entry)
{
    entry->line = line;
    for (int i = 0; i < NUMBERS; i++) {
        entry->numbers[i] = strtoull(line, &line, 16);
        if (*line++ != '\t')
            return false;
    }
    entry->texts[0] = line;
    for (int i = 1; i <= TEXTS; i++) {
        line += strcspn(line, "\t");
        if (*line != '\t')
            return false;
        entry->texts[i] = ++line;
    }
    return !*line;
}

static int compare_ids(const void *first, const void *second)
{
    uint64_t a = ((const indexed *)first)->numbers[ID];
    uint64_t b = ((const indexed *)second)->numbers[ID];
    return (a > b) - (a < b);
}

/* The sound lines of the text, which they point into, by identity. */
static indexed *read_index(char *text, size_t *count)
{
    indexed *entries =
        malloc(((size_t)tri_count_lines(tri_span_of(text ? text : "")) + 1) * sizeof *entries);
    *count = 0;
    for (char *line; entries && (line = tri_take_line(&text)) != NULL;)
        *count += read_line(line, &entries[*count]);
    if (entries)
        qsort(entries, *count, sizeof *entries, compare_ids);
    return entries;
}

static bool id_of_name(char *name, uint64_t *id)
{
    char *dot = strrchr(name, '.');
    if (!dot || strcmp(dot, EXTENSION) != 0)
        return false;
    *dot = '\0';
    return tri_id_parse(name, id);
}

/* The index as it should be, for the caller to free. */
static char *update_index(tri_store *store)
{
    size_t size = 0;
    size_t count;
    tri_listing listing;
    tri_buffer index = {0};
    char *old = tri_stored_read(store->folder, INDEX, &size, NULL);
    indexed *known = read_index(old, &count);
    tri_stored_list(store->folder, "games", &listing);
    bool has_news = false;
    bool has_litter = false;
    for (int i = 0; known && i < listing.count; i++) {
        indexed key;
        has_litter |= *listing.entries[i].name == '.';
        if (!id_of_name(listing.entries[i].name, &key.numbers[ID]))
            continue;
        const indexed *entry = bsearch(&key, known, count, sizeof key, compare_ids);
        uint64_t stamp = tri_stored_stamp(store->folder, tri_game_file_name(key.numbers[ID]).text);
        if (entry && entry->numbers[STAMP] == stamp) {
            tri_buffer_add(&index, entry->line);
            tri_buffer_add_char(&index, '\n');
        } else if (stamp) {
            add_fresh_line(store, key.numbers[ID], &index);
            has_news = true;
        }
    }
    if (has_news || index.length != size)
        tri_stored_write(store->folder, INDEX, &index, NULL);
    char *games = has_litter ? tri_path_join(store->folder, "games") : NULL;
    if (games)
        tri_folder_sweep(games);
    free(games);
    tri_listing_free(&listing);
    free(known);
    free(old);
    return tri_buffer_take(&index);
}

static tri_summary summary_of(const indexed *entry)
{
    const uint64_t *n = entry->numbers;
    for (int i = 1; i <= TEXTS; i++)
        entry->texts[i][-1] = '\0';
    return (tri_summary){n[ID],
                         n[LINK_ID],
                         n[DIGEST],
                         (int64_t)n[TIME],
                         n[FLAGS] & IS_DAMAGED || !tri_is_kind((int)n[KIND]),
                         (tri_kind)n[KIND],
                         (int)n[SIZE],
                         (int)n[MOVE_COUNT],
                         n[FLAGS] & IS_SET_UP,
                         n[FLAGS] & IS_RATED,
                         n[FLAGS] & IS_LIVE,
                         n[FLAGS] & WAS_PLAYED,
                         n[FLAGS] & IS_APART,
                         n[FLAGS] & IS_EXCHANGED,
                         {(int)(n[SERIES_GOAL] & 0xFF) + OPEN_SERIES, n[SERIES_ID]},
                         n[PERSON],
                         (int)n[HANDICAP],
                         (int64_t)n[ENDED],
                         (tri_colour)n[TURN],
                         {(tri_colour)n[RATED_COLOUR], (int)n[RATED_STRENGTH], n[FLAGS] & HAS_WON},
                         {{(tri_player_id)n[BLACK_PLAYER], .strength = (int)n[BLACK_STRENGTH]},
                          {(tri_player_id)n[WHITE_PLAYER], .strength = (int)n[WHITE_STRENGTH]}},
                         {entry->texts[0], entry->texts[1]},
                         entry->texts[2],
                         entry->texts[3],
                         entry->texts[4]};
}

static int compare_for_player(const void *first, const void *second)
{
    const tri_summary *a = first;
    const tri_summary *b = second;
    if (!*a->result != !*b->result)
        return *a->result ? 1 : -1;
    return a->time != b->time ? (a->time < b->time) - (a->time > b->time)
                              : (a->id > b->id) - (a->id < b->id);
}

tri_game_list tri_store_list(tri_store *store)
{
    size_t count;
    tri_game_list list = {.text = update_index(store)};
    indexed *entries = read_index(list.text, &count);
    list.games = malloc((count + 1) * sizeof *list.games);
    for (; list.games && (size_t)list.count < count; list.count++) {
        list.games[list.count] = summary_of(&entries[list.count]);
        tri_store_note_time(store, list.games[list.count].time);
    }
    if (list.games)
        qsort(list.games, count, sizeof *list.games, compare_for_player);
    free(entries);
    return list;
}

void tri_game_list_free(tri_game_list *list)
{
    free(list->games);
    free(list->text);
    *list = (tri_game_list){0};
}

tri_date tri_date_of(int64_t time)
{
    tri_date date = {"?"};
    const struct tm *local = localtime(&(time_t){(time_t)(time / 1000)});
    if (local)
        strftime(date.text, sizeof date.text, "%Y-%m-%d %H:%M", local);
    return date;
}
