/* Stones on a board, and what they connect. A position knows nothing of turns: see game.h. */
#ifndef TRI_POSITION_H
#define TRI_POSITION_H

#include <tri/board.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef struct tri_position tri_position;

/* An empty position, or NULL without memory. The caller frees it; the board must outlive it. */
tri_position *tri_position_new(const tri_board *board);
void tri_position_free(tri_position *position);

const tri_board *tri_position_board(const tri_position *position);
tri_colour tri_position_at(const tri_position *position, int move);

/* Gives both points of a move that colour, whatever they had. TRI_EMPTY erases. */
void tri_position_set(tri_position *position, int move, tri_colour colour);

/* The player who has joined, or TRI_EMPTY: a point to its antipode, or in Y and Havannah what their
 * rules ask. In misère that is the loser: see tri_game_winner. Only in Havannah can both join, and
 * then it is the one who did so first. */
tri_colour tri_position_winner(const tri_position *position);

typedef enum tri_form {
    TRI_NO_FORM,
    TRI_FORM_PATH, /* from a point to its antipode, or from side to side */
    TRI_FORM_Y,
    TRI_FORM_BRIDGE,
    TRI_FORM_FORK,
    TRI_FORM_RING
} tri_form;

/* What that player's stones form. */
tri_form tri_position_form(const tri_position *position);

/* The moves of a smallest figure of that form. Stores at most `capacity` and returns how many it
 * has, which is never more than the board's moves. */
int tri_position_figure(const tri_position *position, int *moves, int capacity);

/* A number that two points share exactly when a path of one colour joins them, or -1 for an empty
 * point. It holds until the position changes. */
int tri_position_group(const tri_position *position, int point);

/* A shortest winning loop: a path from an equator point to its antipode, then that path's mirror
 * image. The last point is adjacent to the first. Stores at most `capacity` points and returns how
 * many the loop has, which is 0 without a winner or an equator, and never more than the board's
 * points. */
int tri_position_loop(const tri_position *position, int *points, int capacity);

/* A smallest set of empty moves that would win for that colour, in their order along the path.
 * Stores at most `capacity` moves and returns how many the set has: 0 if that colour has won, and
 * -1 if it cannot, because the other has, or if the board has no equator. */
int tri_position_way(const tri_position *position, tri_colour colour, int *moves, int capacity);

/* Each group of that colour with two or more equator points has a word. Stores one equator point
 * for each, at most `capacity`, and returns how many there are: never more than the equator's
 * moves. A word is followed at once by its mirror word, unless it has won and is its own. */
int tri_position_words(const tri_position *position, tri_colour colour, int *points, int capacity);

/* Spells the equator labels of the point's group, capitals first. Like snprintf, it writes at most
 * `capacity` bytes and returns the whole word's length. */
size_t tri_position_word(const tri_position *position, int point, char *text, size_t capacity);

#ifdef __cplusplus
}
#endif
#endif
