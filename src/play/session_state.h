/* The inside of a session, for the files that carry out its actions. */
#ifndef SESSION_STATE_H
#define SESSION_STATE_H

#include "games/opener.h"
#include "live/live.h"
#include "players/players.h"
#include "session.h"

struct session {
    environment env;
    mode base;   /* of the game in progress */
    mode *shown; /* that, or one that lies over it */

    /* The game in progress. */
    tri_store store;
    tri_document document;
    timekeeper time;
    int ratings[2]; /* as session_ratings gives them */
    bool rating_is_due;
    standing standing;
    char *person_folder;
    fairness fairness;
    bool shows_fairness;
    bool has_undone; /* its place in the history was reached by Undo or Redo */
    action typing;   /* what would keep the text in an open dialog, or none */

    /* Games that are not on the board. */
    opener opener;
    tri_document waiting; /* it replaces the game in progress if the player agrees */
    tri_document link;    /* in doubt, until the player has chosen among the candidates */
    char link_warning[MESSAGE_SIZE]; /* that came with it, to tell with the choice's result */
    uint64_t *candidates;
    int candidate_count, candidate_capacity;
    tri_document *unstored; /* that had to leave the board while they could not be written */
    int unstored_count, unstored_capacity;

    game_line line;
    marking marking;
    outlook outlooks[2];
    programs programs;
    players players;
    live_game *live; /* the remote player's */
    bool live_is_unstored;
    adviser adviser;
    bool covered;  /* by a dialog */
    int *mistakes; /* their indices among the player's own puzzles, while an action carries them */
};

#define NO_ACTION ((action){ACT_NONE})

/* Carries out an action that is not refused. Returns the action that follows from it, or none. */
typedef action action_handler(session *s, action act, change *c);

/* Why the action cannot be done now, or NULL. */
typedef const char *action_check(const session *s, action act);

/* --- actions.c */
action_handler carry_out;

/* --- polling.c */
action_handler poll_all, stop_thinking;
void restart_players(session *s, bool paused, change *c);

/* --- modes.c */
action_handler enter_mode;
void free_mode(mode *m);

/* Trouble is told once for each change, and the write is tried again until it succeeds. */
bool note_storing(mode *m, bool stored, const tri_error *error, change *c);
bool store_other_mode(session *s, tri_error *error, change *c);

/* --- notes.c */
action_handler annotate;

/* --- playing.c: what the players do goes to the referee */
action_handler choose_point, choose_name, play_move, restyle, undo, rematch, choose_swap_rule,
    pause_clock, drop_clock, reseat, move_now, answer_offer, end_early;
action_check choose_refusal, play_refusal, restyle_refusal, undo_refusal, rematch_refusal,
    pause_refusal, drop_clock_refusal, move_now_refusal, answer_refusal, end_early_refusal;

/* --- people/ */
action_handler be_person, rename_person, adopt_games;

/* Stores the game first, if the standing could have changed. */
void follow_standing(session *s, change *c);

/* Gives the environment the folder of the person that the settings name. */
void follow_person(session *s);

/* Asks two who have a score, and are about to get their first names, whether it is theirs. */
void offer_earlier_games(const session *s, const terms *named, change *c);

/* Keeps the people's names among those terms. */
void note_names(session *s, const terms *t, change *c);

/* --- games/keeping.c */
action_handler replace_by_waiting;

/* Takes in what other windows have stored. Returns whether the game has moved on. */
bool catch_up(session *s, const tri_node *keep, change *c);

/* Writes all that has changed or has failed before. False, with the cause, if work is then stored
 * nowhere. */
bool store_all(session *s, tri_error *error, change *c);

/* Both take over a game, and give it an identity if it has none. The first asks if something would
 * be lost, and then returns false. */
bool replace_game(session *s, tri_document next, change *c);
void put_on_board(session *s, tri_document next, change *c);

/* --- games/choosing.c */
action_handler new_game, resign_rated, play_on, open_brought, open_stored, delete_game, save_game,
    export_games;

/* --- games/links.c */
action_handler take_link;

/* Takes over the game that a link holds. */
void open_link(session *s, tri_document link, change *c);

/* --- games/start.c */
void start_game(session *s, const start_options *start, change *c);

/* --- live/ */
action_handler host_game, join_game, reconnect, leave_live_game, send_chat;
action_check host_refusal, join_refusal, reconnect_refusal, leave_refusal, invite_refusal,
    chat_refusal;

/* Does --host or --join. The same option as before comes back to the same match. */
void live_start(session *s, const start_options *start, change *c);

/* If the game in progress belongs to a stored match that no window has, takes that up, paused. */
bool live_resume(session *s, change *c);

/* Brings the board and the messages up to the match as the two machines have it. */
void live_follow(session *s, const match *agreed, change *c);

/* Ends the meeting. After END_LEAVING the game stays on the board as any other. */
void live_end(session *s, meeting_end how);

void live_rename(session *s, const terms *named, change *c);

/* Nothing connects until the player has seen where to, and agreed. */
void offer_to_join(session *s, const char *text, change *c);

#endif
