/* A live match at one machine: its peer, the file that keeps it, and the channel to the other. */
#ifndef MEETING_H
#define MEETING_H

#include "channel.h"
#include "match_file.h"
#include "qr_code.h"

typedef enum meeting_state {
    MEETING_PAUSED,  /* it has come from its file, and the player has not asked to connect */
    MEETING_WAITING, /* for the guest, or for the host's answer */
    MEETING_TOGETHER,
    MEETING_LOST,
    MEETING_REFUSED,
    MEETING_UNREACHABLE,
    MEETING_UNKNOWN_NAME,
    MEETING_NOT_TRI,
    MEETING_SEAT_TAKEN,
    MEETING_WRONG_SECRET,
    MEETING_WRONG_VERSION, /* `detail` is the other side's version, or "" */
    MEETING_LEFT,          /* the other side has */
    MEETING_FAULT,         /* it has broken the protocol, as `detail` says */
    MEETING_ANOTHER_GAME
} meeting_state;

/* All zero is none. */
typedef struct meeting {
    peer *peer;
    match_file file;
    channel *channel; /* NULL while it neither listens nor calls */
    meeting_state state;
    relay_state relay;
    tri_error detail;
    qr_code *code;      /* of a host's invitation, if that is a web link */
    int saved;          /* the peer's revision in the file */
    bool is_alone;      /* it is listening or calling, and the other side is not there, */
    double alone_since; /* from this time on */
    bool is_deaf;       /* to what remains of a connection that it has hung up */
} meeting;

/* Takes the match with that id from its file, paused. It fails as match_file_open does. */
bool meeting_resume(meeting *m, const char *folder, int id, tri_error *error);

/* A match that has no game yet. `file` gives all but a host's secret. It is paused. */
bool meeting_create(meeting *m, match_file file, tri_error *error);

/* Listens or calls. A guest whose host has another game forgets its own. */
bool meeting_connect(meeting *m, waker w, tri_error *error);

/* If another tab has played on in this match, this one takes it as it now stands, and pauses.
 * Returns whether it has. */
bool meeting_catch_up(meeting *m);

/* Takes in what has arrived, and the time. */
void meeting_poll(meeting *m, double now);

/* The seconds until the other side has been gone for long enough to claim the win; INFINITY while
 * it is there, or is not being waited for. */
double meeting_time_to_claim(const meeting *m, double now);

/* Stores what has changed, and only then sends it. False if storing fails: the game goes on,
 * but would not outlast a kill until a later call succeeds. */
bool meeting_flush(meeting *m, tri_error *error);

typedef enum meeting_end {
    END_PAUSING,
    END_PARTING, /* it says goodbye, but can be resumed in case that never arrives */
    END_LEAVING  /* it says goodbye, and deletes its file */
} meeting_end;

void meeting_close(meeting *m, meeting_end how, double now);

#endif
