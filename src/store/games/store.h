/* My games: every game that was begun, each in one file that is named by its identity. Any number
 * of windows may show a game. Each takes in what the others have stored before it stores its own
 * changes, so no copy forks and none is overwritten. */
#ifndef TRI_STORE_H
#define TRI_STORE_H

#include "document.h"
#include "merge.h"
#include "plain_text.h"
#include "random.h"
#include "rating.h"
#include "stored_file.h"

#include <stdio.h>

typedef struct tri_store {
    const char *folder;
    tri_random random;
    int64_t latest; /* the time of the newest change that this window knows of */
} tri_store;

/* --- store.c */

/* The folder's name must outlive the store, which needs no closing. */
void tri_store_start(tri_store *store, const char *folder);

/* The same, and it brings over what earlier versions stored. False, with a message for the player,
 * if some of that is left behind. */
bool tri_store_open(tri_store *store, const char *folder, tri_error *error);

/* A game was changed at that time, so the next change is a later one. */
void tri_store_note_time(tri_store *store, int64_t changed);

uint64_t tri_store_new_id(tri_store *store);

/* The game that was last on a board; or no game, and false if that is because of trouble. */
bool tri_store_resume(tri_store *store, tri_document *document, tri_error *error);

bool tri_store_has(const tri_store *store, uint64_t id);
bool tri_store_load(tri_store *store, uint64_t id, tri_document *document, tri_error *error);

/* Takes in what other windows have stored of this game, and never deletes the node `keep`. Returns
 * whether there was anything. It is cheap enough for every frame. */
bool tri_store_catch_up(tri_store *store, tri_document *document, const tri_node *keep,
                        tri_merged *what);

/* Catches up in the same way, and stores the game. An untouched one is not among My games. */
bool tri_store_save(tri_store *store, tri_document *document, const tri_node *keep,
                    tri_merged *what, tri_error *error);

/* Makes a game that has been saved the one that the next start resumes. */
bool tri_store_set_current(tri_store *store, const tri_document *document, tri_error *error);

/* A rated game that has ended still counts afterwards. */
bool tri_store_delete(tri_store *store, uint64_t id, tri_error *error);

tri_stored_name tri_game_file_name(uint64_t id);

/* Stores a game under other names, as if it had always had them: its time stays. */
bool tri_store_amend(tri_store *store, tri_document *document, tri_error *error);

/* --- list.c */

/* Texts are single lines, and may be "". Pairs are Black's and White's. */
typedef struct tri_summary {
    uint64_t id, link_id, digest;
    int64_t time;
    bool is_damaged; /* its file cannot be read, and nothing below is known */
    tri_kind kind;
    int size;
    int move_count; /* on the main line */
    bool is_set_up; /* it starts from stones that were placed, not played */
    bool is_rated, is_live;
    bool was_played, is_apart, is_exchanged; /* as in a match, like the next two */
    series series;
    uint64_t person;
    int handicap;
    int64_t ended;
    tri_colour turn; /* at the main line's end */
    rated_result rated;
    tri_seat seats[2];
    const char *players[2];
    const char *result; /* as in SGF */
    const char *file;   /* the name of the one that it belongs to */
    const char *moves;  /* as tri_add_main_line gives them */
} tri_summary;

/* Unfinished games first, and then the newest first. */
typedef struct tri_game_list {
    tri_summary *games;
    int count;
    char *text;
} tri_game_list;

/* It reads only the games that have changed since it was last called by any window. */
tri_game_list tri_store_list(tri_store *store);
void tri_game_list_free(tri_game_list *list);

bool tri_game_starts_set_up(const tri_game *game);

/* The names of the main line's moves, each with a space after it. */
void tri_add_main_line(tri_buffer *text, const tri_game *game);

/* The local time, as "2027-01-31 18:05". */
typedef struct tri_date {
    char text[32];
} tri_date;
tri_date tri_date_of(int64_t time);

/* --- exchange.c */

/* Prints a line for each game, with tabs between its fields. False if that leaves one out. */
bool tri_store_print(tri_store *store, FILE *out, tri_error *error);

/* Writes every game to a file, as one SGF collection. `remark` is "" unless the player must be told
 * something about a file that was written. */
bool tri_store_export(tri_store *store, const char *path, tri_error *remark, tri_error *error);

/* Whether a collection was written by that. */
bool tri_is_export(const tri_collection *games);

typedef struct tri_intake {
    int added, known; /* a game that is known gets whatever the collection has more of it */
    uint64_t last_id;
} tri_intake;

/* Takes in all that it can. False, with the first cause, if that is not all. */
bool tri_store_import(tri_store *store, const tri_collection *games, tri_intake *intake,
                      tri_error *error);

/* --- migration.c */

/* Brings the autosaves and recent games of version 1 into the store, from the data folder `old`.
 * Where that is the store's own they are moved, and else copied. It can be killed and run again. */
bool tri_store_migrate(tri_store *store, const char *old, tri_error *error);

/* One of those files, with the identity that it gets. */
bool tri_read_old_game(const char *old, const char *name, tri_document *document, tri_error *error);

/* --- ratings.c */

#define TRI_RATINGS_FILE "ratings.txt"

/* One person's. First it counts each of their rated games that has ended and is not yet counted.
 * False, with a message for the player, if that cannot be written or the file was damaged. The
 * history is filled in anyway. */
bool tri_store_ratings(tri_store *store, uint64_t person, tri_kind kind, rating_history *history,
                       tri_error *error);

/* Adds one person's rated games to another's, whose rating is then worked out from all by date. */
bool tri_store_copy_ratings(tri_store *store, uint64_t from, uint64_t to, tri_error *error);

/* A rating also rests on games that were deleted, or that an earlier version did not mark. So a
 * backup has its lines too, and a folder with none of its own takes them. */
void tri_store_back_up_ratings(const tri_store *store, tri_buffer *backup);
bool tri_store_restore_ratings(tri_store *store, const char *backup, tri_error *error);

#endif
