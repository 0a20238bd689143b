/* What a puzzle is about, by facts of its position and main line. */
#ifndef TRI_THEMES_H
#define TRI_THEMES_H

#include <tri/game.h>

typedef enum theme {
    THEME_WIN,    /* the move wins at once */
    THEME_FORK,   /* it makes two wins in one move */
    THEME_LADDER, /* from one of the first five moves on, the players lay three stones each in two
 chains side by side */
    THEME_SOUTH,  /* the path that wins in the end runs through both hemispheres */
    THEME_BRIDGE, /* it answers an intrusion into a bridge, or makes one on the shortest way */
    THEME_BLOCK,  /* it blocks a win, or lengthens the opponent's way but leaves its own */
    /* Each of the other games is a theme. */
    THEME_Y,
    THEME_HAVANNAH,
    THEME_BRIDGIT,
    THEME_MISERE,
    THEME_COUNT
} theme;

extern const char *const theme_names[THEME_COUNT];

/* Whether a puzzle has the theme. Its game must stand at the set-up, and is left there. */
bool has_theme(tri_game *puzzle, theme wanted);

#endif
