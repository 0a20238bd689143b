/* What every test needs: cmocka, the list of boards, and ways to set a scene. */
#ifndef TESTING_H
#define TESTING_H

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <cmocka.h>

#include "c_string.h"
#include "count.h"
#include "errors.h"
#include "position_internal.h"
#include "random.h"

#include <tri/game.h>

/* cmocka does not say that a failed assertion never returns, and the analyser needs to know. */
#ifdef __clang_analyzer__
#undef assert_true
#undef assert_non_null
#define assert_true(condition) ((condition) ? (void)0 : abort())
#define assert_non_null(pointer) ((pointer) ? (void)0 : abort())
#endif

/* The example of docs/rules.md on size 5, in the order of play. Black's last move wins. */
#define EXAMPLE_GAME "b c3 b1 c2 c1 d2 d1 b3 e b4 h e2 e3 c4 e4 i d5 b2 a5 d3 a4"

typedef struct board_spec {
    tri_kind kind;
    int size;
    tri_style style;
} board_spec;

/* Every size and style of the grid and geodesic boards, by index from 0; false past the last. */
bool nth_board(int index, board_spec *spec);

/* These fail the test where they cannot do as asked. */
tri_board *make_board(board_spec spec);
tri_game *make_game(tri_kind kind, int size, tri_style style);
int point_named(const tri_board *board, const char *name);

/* `moves` are names with spaces between; "-" is none. */
void play_moves(tri_game *game, const char *moves);
void put_stones(tri_position *position, tri_colour colour, const char *moves);

/* Copies the next name of such a list and moves past it; false at its end. */
bool next_name(const char **list, char *name, size_t capacity);

/* Gives each move a random colour with the chance `density`, and else empties it. */
void scatter_stones(tri_position *position, tri_random *random, float density);

/* Splits the next line of a tab-separated file into fields that point into `line`.
 * Returns their number, or 0 at the end of the file. */
int read_row(FILE *file, char *line, int capacity, char **fields, int max_fields);

#endif
