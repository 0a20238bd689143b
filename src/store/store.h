/* The games that are kept without being asked: the one in progress, and those it replaced.
 *
 * Each window that is open has an autosave of its own; the first has autosave.trisgf. One that is
 * left behind is resumed by the next window that gets its place, or joins the recent games.
 * To replace a game, add the old one to the recent games and then autosave the new one. */
#ifndef TRI_STORE_H
#define TRI_STORE_H

#include "document.h"

typedef struct tri_store tri_store;

enum { TRI_MAX_RECENT = 60 }; /* 30 that are safe in a file, and 30 that are not */

typedef struct tri_recent {
    int64_t id;
    int64_t time; /* when it was put away, in seconds since 1970 */
    tri_kind kind;
    int size;
    int move_count;      /* on the main line */
    bool set_up;         /* it starts from stones that were placed, not played */
    char players[2][64]; /* Black's and White's names, cut to fit, or "" */
    char file[64];       /* the name of the file it belongs to, cut to fit, or "" */
    tri_seat seats[2];
    char result[32]; /* as in SGF, such as "B+" or "W+Resign", or "" */
    bool saved;      /* its file held it, as it is, when it was put away */
} tri_recent;

/* NULL only without memory: trouble with the folder, which is made if need be, is reported by the
 * calls that write. */
tri_store *tri_store_open(const char *folder);
void tri_store_close(tri_store *store);

/* Fills in the document from the autosave; its game is NULL if there is none. False, with a message
 * for the player, if the autosave could not be read: it is then set aside, never overwritten.
 * Call it also when the game will be replaced at once, and add that game to the recent ones. */
bool tri_store_resume(tri_store *store, tri_document *document, tri_error *error);

bool tri_store_autosave(tri_store *store, const tri_document *document, tri_error *error);

/* Whether there is nothing in a game that a player could miss. */
bool tri_game_is_untouched(const tri_game *game);

/* Puts a game first among the recent ones. It skips one that is NULL or untouched, and one that is
 * already there only moves to the front. */
bool tri_store_add_recent(tri_store *store, const tri_document *document, tri_error *error);

/* The recent games, newest first. Returns their number. It reads files: not for every frame. */
int tri_store_recent(tri_store *store, tri_recent recent[TRI_MAX_RECENT]);

/* Fills in the document from a recent game, which stays in the list. */
bool tri_store_reopen(tri_store *store, int64_t id, tri_document *document, tri_error *error);

/* Fills in the document with a copy of the game in another window, by its number from 1. False if
 * there is none, or that is this window. */
bool tri_store_read_other(const tri_store *store, int window, tri_document *document);

/* Takes a game off the list, for one that has been played on from there and is stored. */
void tri_store_drop_recent(tri_store *store, int64_t id);

#endif
