/* The puzzles: those that are built in, by theme or mixed, those from the player's own mistakes,
 * and those of a file. */
#ifndef PUZZLES_H
#define PUZZLES_H

#include "modes/progress.h"

/* The row `fork` is assets/puzzles/fork.trisgf. The mixed run takes the rows before those of
 * the other games. */
/* clang-format off */
#define PUZZLE_THEMES(ROW) \
    ROW(win, NC_("puzzles", "Win in one")) \
    ROW(block, NC_("puzzles", "Blocks")) \
    ROW(bridge, NC_("puzzles", "Bridges")) \
    ROW(fork, NC_("puzzles", "Forks")) \
    ROW(ladder, NC_("puzzles", "Ladders")) \
    ROW(south, NC_("puzzles", "Through the south")) \
    ROW(y, NC_("game", "Y")) \
    ROW(havannah, NC_("game", "Havannah")) \
    ROW(bridgit, NC_("game", "Bridg-it")) \
    ROW(misere, NC_("game", "Misère"))
/* clang-format on */

#define THEME_ID(name, title) THEME_##name,
enum { PUZZLE_THEMES(THEME_ID) OWN_THEME, MIXED_THEME, BROUGHT_THEME, PUZZLE_THEME_COUNT };

const char *theme_title(int theme);

/* The puzzles of one theme, easiest or oldest first. */
typedef struct puzzle_set {
    tri_collection *games; /* NULL if there are none */
    int count;
    progress learned;
} puzzle_set;

/* `folder` is the person's. Damage to a stored file is told as trouble. BROUGHT_THEME has none
 * here: its records are given as text, which may be NULL. */
puzzle_set load_puzzles(const char *folder, int theme, change *c);
puzzle_set read_puzzles(const char *folder, const char *text, change *c);
void puzzle_set_free(puzzle_set *set);

typedef struct puzzle {
    tri_game *game; /* at its set-up */
    tri_colour solver;
    char id[24];
    int theme;    /* of the built-in ones, or -1 */
    int grade;    /* from 1; 0 if it has none */
    float chance; /* of one of the player's own: the mover's, after the best move */
} puzzle;

/* The caller frees its game. */
puzzle puzzle_at(const puzzle_set *set, int index);

/* The move that was played, in one of the player's own that is at its set-up; or TRI_NO_MOVE. */
int mistake_in(const puzzle *p);

int count_solved(const puzzle_set *set);

/* Takes over a set-up position, and stores it with its best move and the mistake that was played,
 * unless it is there already. Returns its index among the player's own, or -1 after a failure. */
int add_own_puzzle(const char *folder, tri_game *position, int best, int mistake, float chance,
                   change *c);

#endif
