/* The steps of reading a record, up to the building of its games. */
#ifndef TRI_SGF_READER_H
#define TRI_SGF_READER_H

#include "board_internal.h"
#include "errors.h"
#include "plain_text.h"
#include "sgf_scanner.h"

/* From a record's bytes to the text that the scanner takes. */

typedef struct tri_sgf_source {
    tri_buffer text;
    const char *encoding; /* of the bytes as a whole, before any CA is heeded */
    size_t quoted_end;    /* up to here in `text`, a mail's quotation marks were taken off */
} tri_sgf_source;

/* Fills in a source that is {0}; the caller frees its text, also after a failure. `encoding`,
 * unless it is NULL, is that of every game that is not UTF-8, whatever the game declares. */
bool tri_sgf_decode(tri_sgf_source *source, const void *bytes, size_t size, const char *encoding,
                    tri_error *error);

/* Finding games, and pieces of them, in text that need not be SGF. */

#define TRI_SGF_NO_BEGINNING _("There are moves here, but the beginning of their game is missing")

bool tri_sgf_starts_game(const char *at, const char *end);

/* Where the next game begins, or NULL. */
const char *tri_sgf_find_game(tri_span text);

/* The same for a whole record, where there must be one. */
const char *tri_sgf_find_first_game(tri_span text, tri_error *error);

/* The first ";B[" or ";W[", or NULL. */
const char *tri_sgf_find_move(tri_span text);

/* Whether the text holds FF, GM or SZ, as a game's first node does. */
bool tri_sgf_has_header(tri_span text);

/* The first closing bracket of a pair, such as "()", that the text has not opened; or NULL. */
const char *tri_sgf_find_unopened(tri_span text, const char pair[2]);

/* The first pass over a game: where it ends, whether it is well formed, and what its header says.
 * It allocates nothing and needs no board, so that a long collection is listed quickly. */

typedef struct tri_sgf_outline {
    tri_span text; /* from the game's "(" to where the next game may begin */
    int line;      /* of its start; 0 if messages are to name no line */
    bool lenient;  /* as its scanner was */
    bool damaged;
    tri_error damage;      /* the first fault in its form */
    const char *sound_end; /* where that fault is */
    const char *lost_move; /* the first move that seems to have ended up in a text, or NULL */
    /* Each property's first value in the root, or {0}; for game information, on the main line. */
    tri_span header[SGF_OTHER];
    int move_count; /* on the main line */
    tri_colour first_mover;
    bool has_stones;      /* played or set up */
    bool letter_cells;    /* the first of them is written with two letters, as in Go */
    bool beyond_diagonal; /* one of them has a column that is greater than its row */
    bool may_be_y;        /* the player is at a game of Y, so a record that fits one is one */
} tri_sgf_outline;

/* Outlines the game that begins `text`, which is on that line of its record. */
void tri_sgf_outline_game(tri_sgf_outline *outline, tri_span text, int line);

/* The same with a lenient scanner, to get the most out of a damaged game. */
void tri_sgf_outline_leniently(tri_sgf_outline *outline, tri_span text, int line);

/* Whether the game has FF, GM or SZ. */
static inline bool tri_sgf_outline_has_header(const tri_sgf_outline *outline)
{
    return outline->header[SGF_FF].start || outline->header[SGF_GM].start ||
           outline->header[SGF_SZ].start;
}

/* Puts the number of the line that holds `at` before the error's message, and returns false. */
bool tri_sgf_blame(const tri_sgf_outline *outline, const char *at, tri_error *error);

#define TRI_SGF_FAIL(outline, at, error, ...)                                                      \
    (tri_set_error(error, __VA_ARGS__), tri_sgf_blame(outline, at, error), false)

/* Which game a record holds, and how the program that wrote it departs from the specification. */

/* Tri signs its records, so that it need not guess what they mean. */
#define TRI_SGF_PRODUCER "Tri:"

/* How a record numbers the cells of a flat board. */
typedef enum tri_sgf_numbering {
    TRI_AS_SHOWN,
    TRI_ROWS_REVERSED,  /* HexGui's triangle has its tip in row 1 */
    TRI_ALONG_DIAGONALS /* morat's numbers keep to straight lines across the hexagon */
} tri_sgf_numbering;

typedef struct tri_sgf_dialect {
    tri_kind kind;
    int size;
    tri_sgf_numbering numbering;
    bool ours;
    bool little_golem;      /* W is the first player, whom we call Black */
    bool pieces_mean_sides; /* "swap-pieces" leaves the stone where it is */
} tri_sgf_dialect;

/* False if the game is damaged, or is not one that Tri can read. */
bool tri_sgf_identify(const tri_sgf_outline *outline, tri_sgf_dialect *dialect, tri_error *error);

/* HexGui saves Y as if it were Hex, so only the player can say which of them such a record is. */
bool tri_sgf_fits_y(const tri_sgf_outline *outline);

/* Whether CA names an encoding that bytes which are not UTF-8 could be in. */
bool tri_sgf_declares_encoding(const tri_sgf_outline *outline);

/* TRI_SWAP or TRI_SWAP_SIDES for the swap that the scanner has just read. */
int tri_sgf_swap_meaning(const tri_sgf_dialect *dialect, const tri_sgf_scanner *swap);

/* The names of moves as records write them, looked up in constant time. */

enum { TRI_SGF_LETTERS = 26, TRI_SGF_NUMBERS = 100 };

typedef struct tri_sgf_points {
    bool letter_cells; /* two letters are a column and a row, as they can be in Hex */
    int16_t equator[TRI_SGF_LETTERS + 1][TRI_SGF_LETTERS];
    int16_t inner[TRI_SGF_LETTERS][TRI_SGF_NUMBERS];
} tri_sgf_points;

void tri_sgf_points_start(tri_sgf_points *points, const tri_board *board, tri_kind kind);

void tri_sgf_points_renumber(tri_sgf_points *points, const tri_sgf_dialect *dialect);

/* The move with that name in lower case, or TRI_NO_MOVE. */
int tri_sgf_find_point(const tri_sgf_points *points, const char *name);

/* The moves of a set-up value: one point, or a rectangle such as a1:c3. Returns their number,
 * which is 0 if any of them is not on the board. */
int tri_sgf_find_points(const tri_sgf_points *points, tri_sgf_word word, int moves[TRI_MAX_MOVES]);

#endif
