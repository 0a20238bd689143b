/* Where a side keeps a live match: live/ID.txt in the data folder. It holds the secret, so only its
 * owner can read it. A window locks the file for as long as it has the match. */
#ifndef MATCH_FILE_H
#define MATCH_FILE_H

#include "files.h"
#include "invitation.h"
#include "peer.h"

enum { LARGEST_MATCH_ID = 999999999 };

typedef struct match_file {
    int id; /* from 1 */
    party self;
    invitation invitation;
    endpoint listens;   /* a host's, without a relay */
    const char *folder; /* the data folder */
    tri_file_lock *lock;
    uint64_t stamp; /* of the file as this window last read or wrote it */
} match_file;

/* Fills in the rest from `id` and `folder`, and gives the peer for the caller to free. NULL with an
 * empty message if there is no such match, or another window has it. */
peer *match_file_open(match_file *f, tri_error *error);

/* Whether the file is not as this window last read or wrote it. */
bool match_file_is_touched(const match_file *f);

/* A browser's tabs cannot lock a file. This gives the match, for the caller to free, if another has
 * stored one since that differs from `own`; and otherwise NULL. */
peer *match_file_changed(match_file *f, const peer *own);

/* Whether that id is stored, whichever window has it. */
bool match_file_exists(const match_file *f);

/* The stored matches that are a host's at that relay or port, or at any port if that is 0, or a
 * guest's with that secret. Gives their ids, the newest first, for the caller to free; a 0 ends
 * them. */
int *match_file_find(const match_file *like);

bool match_file_save(match_file *f, const peer *p, tri_error *error);
void match_file_remove(match_file *f);
void match_file_close(match_file *f);

#endif
