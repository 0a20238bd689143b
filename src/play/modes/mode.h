/* A mode puts a game on the board, and decides what a click means and what may be done. */
#ifndef MODE_H
#define MODE_H

#include "advice/diagram.h"
#include "change.h"
#include "environment.h"
#include "game_rules.h"

typedef struct mode_kind mode_kind;

/* The first member of each mode's own struct, which starts as all zero. */
typedef struct mode {
    mode_id id;
    const mode_kind *kind;
    environment *env;
    tri_game *game;
    const match *match;     /* of the game in progress; NULL in any other mode */
    struct mode *under;     /* the mode that a line which is played out goes back to; else NULL */
    tri_node *start;        /* as far back as Undo goes; NULL is the root */
    const bool *targets;    /* by move, those to point at; or NULL */
    bool *borders;          /* the switch for the colours' borders: at first the setting */
    const diagram *diagram; /* what else to show on the board; or NULL */
    bool is_unaided;        /* there is no analysis and no coach */
    bool is_coached;        /* the coach is on, whatever the setting */
    bool may_turn;          /* the board turns to fit, though the mode directs */
    bool takes_moves;       /* it gets ACT_PLAY, so its game's seats may hold the computer */
    bool is_busy; /* it wants to be polled: when its engine wakes it, and at `poll_time` */
    double poll_time;
    tri_apron *apron;          /* a choice of its own, in place of the setting; or NULL */
    const int *lens;           /* the point where the lens stays open, or -1; or NULL */
    const struct proof *proof; /* whose slide the board shows; or NULL */
    bool unsaved;
    bool autosave_failed;
} mode;

struct mode_kind {
    size_t size;
    const char *title;       /* for the window's title */
    const char *leave_first; /* why an action on the game in progress is refused */
    bool paints;             /* dragging chooses points, and there are no turns */
    bool directs;            /* it sets the view for its own purpose, and takes no advice */
    bool starts_from_shown;  /* `enter` gets the game on the board, whichever mode's it is */

    /* `in_progress` is the game that this mode sets aside. A mode that cannot start fails the
     * change, and makes no game. */
    void (*enter)(mode *m, const tri_game *in_progress, int value, change *c);
    void (*leave)(mode *m);

    /* Whether the mode does this action in the session's place, and alone refuses it; or NULL. */
    bool (*takes)(action act);
    /* Why the action cannot be done now, or NULL. The session has refusals of its own. */
    const char *(*refusal)(const mode *m, action act);
    /* Does ACT_CHOOSE and the mode's own actions. Returns an action that follows, or none. */
    action (*apply)(mode *m, action act, change *c);
    /* The stone that a click would place, or TRI_EMPTY. */
    tri_colour (*colour_to_play)(const mode *m);

    /* The text that Save and Copy give, for the caller to free; NULL if those are refused. */
    char *(*record)(const mode *m, tri_error *error);
    /* Stores what is kept without being asked; NULL if nothing is. */
    bool (*autosave)(const mode *m, tri_error *error);

    /* For a mode that is ever busy. `wait` blocks until its engine is done. */
    void (*poll)(mode *m, change *c);
    void (*wait)(const mode *m);
};

/* The value of an ACT_ENTER that goes back to the mode under the one on the board. */
enum { MODE_AS_IT_WAS = -1 };

static inline bool takes_advice(const mode *m)
{
    return !m->kind->directs && !m->is_unaided;
}

/* A lesson or a theorem shows Hex as a case of Tri; everywhere else it is just Hex. */
static inline bool teaches_the_sphere(const mode *m)
{
    return m->kind->directs &&
           (tri_game_rules(m->game)->has_twins ||
            tri_game_kind(m->game) == tri_rules_of(TRI_DEFAULT_KIND)->counterpart);
}

/* The game that the player takes the board for. */
static inline tri_kind known_kind(const mode *m)
{
    return teaches_the_sphere(m) ? TRI_DEFAULT_KIND : tri_game_kind(m->game);
}

#define DECLARE_MODE(ID, name) extern const mode_kind name##_mode;
MODES(DECLARE_MODE)

#endif
