/* What an action has changed, and what the player should be told, asked or shown. */
#ifndef CHANGE_H
#define CHANGE_H

#include "action.h"
#include "errors.h"

enum { KEEP_VIEW = -1, MESSAGE_SIZE = 2048 };

typedef enum position_change {
    POSITION_KEPT,
    POSITION_MOVED,  /* a move has been played */
    POSITION_REDONE, /* a step forward in the history */
    POSITION_JUMPED, /* to anywhere else in the same game */
    POSITION_RESTYLED,
    POSITION_REPLACED /* another game is on the board */
} position_change;

typedef enum message_kind { MESSAGE_NONE, MESSAGE_NEWS, MESSAGE_TROUBLE } message_kind;

typedef enum clock_alarm { ALARM_NONE, ALARM_LOW_TIME, ALARM_OUT_OF_TIME } clock_alarm;

/* Asked before something that cannot be undone. */
typedef struct question {
    const char *title; /* NULL if there is no question */
    const char *yes;
    action action; /* what yes does */
    char text[MESSAGE_SIZE];
} question;

/* Other ways to open what was just opened or refused. They go with the message. */
typedef struct other_readings {
    char game[128]; /* the label for ACT_OPEN_OFFER, or "" */
    bool encodings; /* ACT_OPEN_AGAIN may help */
} other_readings;

typedef struct change {
    position_change position;
    bool edited;             /* the record has changed in more than its current position */
    const tri_node *deleted; /* a node that is gone with all below it, only to be compared */
    bool failed;             /* nothing was done, and the message says why */
    message_kind message_kind;
    char message[MESSAGE_SIZE];
    other_readings offers;
    question question;
    bool needs_name;        /* the player is to be asked where to save a copy */
    bool needs_handicap;    /* or what handicap the rematch has */
    bool needs_swap_rule;   /* or whether it has the swap rule */
    const char *invitation; /* or whether to join with this; it holds until the next action */
    bool needs_game;        /* or which of session_candidates a link continues */
    bool has_linked;        /* a link of the game on the board has come or gone */
    bool has_chatted;
    bool has_scored; /* the standing has been read, with no action */
    clock_alarm alarm;
    tri_collection *games; /* to choose one from; the receiver frees them */

    /* Where the player should look. -1 is nowhere new. */
    int view;
    int reveal_move, reveal_point; /* to bring into sight */
    int face_point;                /* to put at the globe's front */
    bool reset_globe;
    action next; /* what Enter should do now */
} change;

change no_change(void);

/* News never takes the place of trouble, and trouble adds up. */
void change_say(change *c, const char *format, ...) TRI_PRINTF(2, 3);
void change_warn(change *c, const char *trouble);

/* Both mark the change as failed: with news, or with trouble. */
void change_refuse(change *c, const char *reason);
void change_fail(change *c, const char *trouble);

/* Yes repeats `act`, confirmed. */
void change_ask(change *c, const char *title, const char *yes, action act, const char *format, ...)
    TRI_PRINTF(5, 6);

#endif
