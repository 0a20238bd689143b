/* Finding a link's line in a game, and adding what is new in it. The line is the main line of a
 * game of its own. Positions are compared, so notes and the way of drawing make no difference. */
#ifndef TRI_LINE_MATCH_H
#define TRI_LINE_MATCH_H

#include <tri/game.h>

typedef struct tri_line_match {
    tri_node *node; /* the game's last that the line shares; NULL if they begin differently */
    tri_node *rest; /* the line's first that the game lacks, or NULL */
    int steps;      /* that are shared; the root is one only if it sets up stones */
    int turns;      /* among those */
    int line_steps;
    bool goes_on; /* the game has further steps after `node` */
} tri_line_match;

tri_line_match tri_match_line(const tri_game *game, const tri_game *line);

/* Moves the rest out of `line`, into the game, which then stands at its end. It becomes the main
 * line, unless that has a result. False without memory. */
bool tri_graft_line(tri_game *game, tri_game *line, tri_line_match match, tri_error *error);

#endif
