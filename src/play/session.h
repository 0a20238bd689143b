/* The application without a screen: the game in progress, the mode that is on the board, the
 * players and the adviser. Actions change it, and all else here only reads. Times are seconds on
 * any clock that does not run backwards. */
#ifndef SESSION_H
#define SESSION_H

#include "advice/adviser.h"
#include "advice/fairness.h"
#include "advice/outlook.h"
#include "games/start.h"
#include "games/store.h"
#include "modes/mode.h"
#include "people/standing.h"
#include "programs/programs.h"
#include "study/marking.h"
#include "timekeeper.h"

typedef struct session session;
typedef struct live_game live_game;

/* Resumes the last game, and then does as the options ask. Trouble does not stop it, and is in
 * `*c`. What the environment points to must outlive the session. */
session *session_new(environment env, const start_options *start, double now, change *c);
void session_free(session *s);

/* Does the action, or fails with its refusal. */
change session_apply(session *s, action act, double now);

/* Why the action cannot be done now, or NULL. */
const char *session_refusal(const session *s, action act);

/* Whether what the action chooses or switches is in force. */
bool session_is_on(const session *s, action act);

/* The ACT_COMMENT or ACT_INFORMATION that would keep the text in an open dialog, or ACT_NONE. The
 * session does that itself if the game must leave the board. What the action points to must hold
 * until this is called again. */
void session_note_typing(session *s, action keep);

/* Stores what has changed since the last time, or could not be stored then. The game may move on
 * with that, if another window has stored it too. */
change session_autosave(session *s);

/* The same before quitting. False, with the cause, if work would be lost. */
bool session_store_all(session *s, tri_error *error, change *c);

/* The mode, the game and the line that are on the board. */
const mode *session_mode(const session *s);
const tri_game *session_game(const session *s);
const game_line *session_line(const session *s);
const marking *session_marking(const session *s);

/* Black's and White's, in the position that is shown. They are empty if the mode is unaided. */
const outlook *session_outlooks(const session *s);

/* The game in progress, whichever mode is on the board. */
const match *session_match(const session *s);
const tri_document *session_document(const session *s);
const timekeeper *session_time(const session *s);

/* The player's rating before and after that game, if it has just been rated; else 0 and 0. */
const int *session_ratings(const session *s);

/* So that the start need not wait for My games, it is empty until the first action or autosave. */
const standing *session_standing(const session *s);

/* NULL unless the player has asked to see it. */
const fairness *session_fairness(const session *s);

/* The games that a link in doubt may continue. */
const uint64_t *session_candidates(const session *s, int *count);

const live_game *session_live(const session *s);
const adviser *session_adviser(const session *s);
const programs *session_programs(const session *s);

/* What explains the position on the board, or NULL. */
const diagram *session_diagram(const session *s);

/* The path that Save would write without asking for one, or NULL. */
const char *session_path(const session *s);

/* The stone that a click would place, or TRI_EMPTY. */
tri_colour session_colour_to_play(const session *s);

/* Whether the board shows an earlier position of the game in progress, which no Undo has led to. */
bool session_looks_back(const session *s);

/* Whether a move is on its way from a player that is not at the window. */
bool session_is_thinking(const session *s);
bool session_is_pondering(const session *s);

/* Whether the game on the board is paused, and so must not be shown. */
bool session_is_paused(const session *s);

/* The seconds after which ACT_POLL is due without a wake, or INFINITY. */
double session_time_to_poll(const session *s, double now);

/* Blocks until the searches that are running have a result for ACT_POLL. False if none is. */
bool session_wait(const session *s);

#endif
