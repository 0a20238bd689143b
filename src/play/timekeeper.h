/* Keeps a game's clock: decides when it runs, notes the times in the record, and ends the game at
 * zero. The clock belongs to the end of the main line, wherever the player is looking. */
#ifndef TIMEKEEPER_H
#define TIMEKEEPER_H

#include "change.h"
#include "document.h"
#include "game_clock.h"

/* All zero goes with a game that has just come. */
typedef struct timekeeper {
    game_clock clock;
    bool kept_elsewhere; /* by a host: this only shows it, and warns */
    bool paused;         /* the board is hidden, and nobody moves */
    bool started;        /* by a move or by Resume, since the game came */
    bool taken_back;     /* Undo has left the end of the main line */
    /* These follow from the game. */
    bool in_play;   /* it has a clock, and no result */
    tri_node *step; /* the main line's last move, or its start */
    double noted_at;
    bool warned;
} timekeeper;

/* What happens at the window. */
typedef struct clock_conditions {
    bool out_of_sight; /* another mode or a dialog lies over the game */
    bool thinking;     /* a player that is not at the window is looking for a move */
} clock_conditions;

/* Gives the game a clock from its last move on, or with no clock takes it away. A game that already
 * has this one keeps its times. */
void give_clock(timekeeper *k, tri_document *document, tri_time_control control);

/* Before every action: warns of low time, and ends the game at zero. Here and below, true means
 * that the record has changed. */
bool timekeeper_watch(timekeeper *k, tri_game *game, double now, change *c);

/* After a move has been played. */
void timekeeper_move(timekeeper *k, tri_game *game, double now);

/* After every action: the first takes in what has changed in the game, and the second then starts
 * or stops the clock. */
void timekeeper_follow(timekeeper *k, const tri_document *document, double now);
bool timekeeper_run(timekeeper *k, tri_game *game, clock_conditions conditions, double now);

/* For a clock that is kept elsewhere: Black's and White's seconds, and whose are running. */
void timekeeper_show(timekeeper *k, const double left[2], tri_colour running, double now);

/* Who is to move at the end of the main line, while the game is in play. */
tri_colour timekeeper_mover(const timekeeper *k);

/* ACT_PAUSE, which also starts a clock that is waiting, and that of an opened record. */
void timekeeper_toggle(timekeeper *k, tri_document *document);
bool timekeeper_would_pause(const timekeeper *k);

/* Whether the position on the board ends a game on this clock, which then takes no move. */
bool is_time_up(const timekeeper *k, const tri_document *document);

/* Why the clock forbids the action, or NULL. */
const char *timekeeper_refusal(const timekeeper *k, const tri_document *document, action act);

/* The time to show for a player: the clock's, or else the record's for the position on the board.
 * False if there is none. */
bool time_to_show(const timekeeper *k, const tri_game *game, tri_colour colour, double now,
                  tri_time_left *left);

#endif
