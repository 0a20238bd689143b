/* The games that are kept without being asked: the one in progress, and those it replaced.
 *
 * Each window that is open has an autosave of its own; the first has autosave.trisgf. One that is
 * left behind is resumed by the next window that gets its place, or joins the recent games.
 * To replace a game, shelve the old one and then autosave the new one. */
#ifndef TRI_STORE_H
#define TRI_STORE_H

#include <tri/game.h>

#include <stdint.h>

typedef struct tri_store tri_store;

enum { TRI_HUMAN = 0, TRI_MAX_STORED_LEVEL = 6, TRI_MAX_RECENT = 30 };

/* A game with what surrounds it. Its place in the history, and the line that redo follows, are
 * stored with it. */
typedef struct tri_session {
    tri_game *game;
    char *path;           /* of the file it belongs to, or NULL */
    uint64_t fingerprint; /* of that file, as this game last read or wrote it */
    int levels[2];        /* Black's and White's: TRI_HUMAN or the computer's level */
} tri_session;

/* A hash of what a file holds, to tell whether something else has written it; 0 if unreadable. */
uint64_t tri_file_fingerprint(const char *path);

/* Takes over a game that was read from a record, and moves the record's levels to the session. */
tri_session tri_session_of_record(tri_game *game);

/* The game as an ordinary record, with its levels. The text is the caller's to free. */
char *tri_session_record(const tri_session *session, tri_error *error);

/* Frees the game and the path, and zeroes the session. */
void tri_session_clear(tri_session *session);

typedef struct tri_recent {
    int64_t id;
    int64_t time; /* when it was put away, in seconds since 1970 */
    tri_kind kind;
    int size;
    int move_count;      /* on the main line */
    bool set_up;         /* it starts from stones that were placed, not played */
    char players[2][64]; /* Black's and White's names, cut to fit, or "" */
    char file[64];       /* the name of the file it belongs to, cut to fit, or "" */
    int levels[2];
    char result[32]; /* as in SGF, such as "B+" or "W+Resign", or "" */
} tri_recent;

/* NULL only without memory: trouble with the folder, which is made if need be, is reported by the
 * calls that write. */
tri_store *tri_store_open(const char *folder);
void tri_store_close(tri_store *store);

/* Fills in the session from the autosave; its game is NULL if there is none. False, with a message
 * for the player, if the autosave could not be read: it is then set aside, never overwritten.
 * Call it also when the game will be replaced at once, and shelve what it gives. */
bool tri_store_resume(tri_store *store, tri_session *session, tri_error *error);

bool tri_store_autosave(tri_store *store, const tri_session *session, tri_error *error);

/* Whether there is nothing in a game that a player could miss. */
bool tri_game_is_untouched(const tri_game *game);

/* Puts a game first among the recent ones. It skips one that is NULL or untouched, and one that is
 * already there only moves to the front. */
bool tri_store_shelve(tri_store *store, const tri_session *session, tri_error *error);

/* The recent games, newest first. Returns their number. It reads files: not for every frame. */
int tri_store_recent(tri_store *store, tri_recent recent[TRI_MAX_RECENT]);

/* Fills in the session from a recent game, which stays in the list. */
bool tri_store_reopen(tri_store *store, int64_t id, tri_session *session, tri_error *error);

#endif
