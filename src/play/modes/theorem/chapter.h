/* A chapter of the theorems: slides to step through, with something to move by hand. */
#ifndef CHAPTER_H
#define CHAPTER_H

#include "chapters.h"
#include "modes/mode.h"
#include "text_buffer.h"

enum {
    THEOREM_OPEN = ACT_OF_MODE, /* `value` is as for entering the mode */

    /* The tools, which a slide may offer. */
    THEOREM_CHOOSE, /* stands for ACT_CHOOSE */
    THEOREM_STYLE,  /* stands for ACT_STYLE, and the player may choose the view too */
    THEOREM_FILL,
    THEOREM_AGAIN,
    THEOREM_UNDO,
    THEOREM_REFINE, /* the board, in the direction `value` */
    THEOREM_SWITCH, /* to the next thing that can be moved */
    THEOREM_NUDGE,  /* moves that a little, in the nudge_way `value` */
    THEOREM_DRAG    /* it to `place`; or, if `value`, takes hold there */
};

#define TOOL(kind) (1U << ((kind)-THEOREM_CHOOSE))
#define MOVING_TOOLS (TOOL(THEOREM_NUDGE) | TOOL(THEOREM_DRAG))

typedef enum nudge_way { NUDGE_LEFT, NUDGE_UP, NUDGE_DOWN, NUDGE_RIGHT } nudge_way;

typedef struct chapter_kind chapter_kind;

/* The first member of each chapter's own struct, which starts as all zero. */
typedef struct chapter {
    const chapter_kind *kind;
    mode *mode;
    int step, step_count;
    const char *slide; /* its key in the script */
    unsigned tools;
    const char *held;   /* the name of what THEOREM_SWITCH has come to, untranslated */
    tri_colour to_play; /* the stone that a click would place */
} chapter;

struct chapter_kind {
    const char *name, *title, *summary;
    size_t size;

    /* `given` was on the board when the theorems began. */
    void (*open)(chapter *ch, const tri_game *given, change *c);
    void (*close)(chapter *ch);
    /* Sets the slide, the tools and the mode's game for the step that has just been reached. */
    void (*show)(chapter *ch, change *c);
    /* Both are only for the tools that are offered. */
    const char *(*refusal)(const chapter *ch, action act);
    void (*apply)(chapter *ch, action act, change *c);
    /* Adds what the picture shows just now, in a line. */
    void (*read)(const chapter *ch, tri_buffer *line);

    /* As a mode's, for a chapter that makes it busy. */
    void (*poll)(chapter *ch, change *c);
    void (*wait)(const chapter *ch);
};

/* Puts a game on the board, or notes that the one there has changed. */
static inline void show_game(chapter *ch, tri_game *game, change *c)
{
    if (game != ch->mode->game)
        c->position = POSITION_REPLACED;
    else if (c->position == POSITION_KEPT)
        c->position = POSITION_JUMPED;
    ch->mode->game = game;
}

static inline const char *winner_sentence(tri_colour winner)
{
    return winner == TRI_BLACK ? _("Black has won.") : _("White has won.");
}

#define DECLARE_CHAPTER(name, figure) extern const chapter_kind name##_chapter;
CHAPTERS(DECLARE_CHAPTER)

#endif
