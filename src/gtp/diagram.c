/* The board in text: X is Black and O is White. Posts are x and o. */
#include "board_internal.h"
#include "game_rules.h"
#include "gtp.h"

#include <math.h>
#include <string.h>

enum { MARGIN = 4, MAX_ROWS = 30, MAX_COLUMNS = 90 };

static char stone_at(const tri_game *game, int move)
{
    tri_colour colour = tri_position_at(tri_game_position(game), move);
    if (move >= tri_game_board(game)->equator_count && move < tri_game_first_free_move(game))
        return colour == TRI_BLACK ? 'x' : 'o';
    if (colour != TRI_EMPTY)
        return colour == TRI_BLACK ? 'X' : 'O';
    return move < tri_game_board(game)->equator_count ? '+' : '.';
}

typedef struct canvas {
    char cells[MAX_ROWS][MAX_COLUMNS];
    float left, top, row_height;
} canvas;

static void put(canvas *c, int row, int column, const char *text)
{
    for (; *text; text++, column++)
        if (row >= 0 && row < MAX_ROWS && column >= 0 && column < MAX_COLUMNS)
            c->cells[row][column] = *text;
}

static void measure(canvas *c, const tri_board *board)
{
    c->left = c->top = 0;
    c->row_height = 1;
    for (int point = 0; point < 2 * board->move_count; point++) {
        c->left = fminf(c->left, board->flat[point][0]);
        c->top = fminf(c->top, board->flat[point][1]);
    }
    for (int point = 0; point < 2 * board->move_count; point++)
        if (board->flat[point][1] - c->top > 0.5F)
            c->row_height = fminf(c->row_height, board->flat[point][1] - c->top);
}

static void draw_point(canvas *c, const tri_game *game, int point)
{
    const tri_board *board = tri_game_board(game);
    int row = 1 + (int)lroundf((board->flat[point][1] - c->top) / c->row_height);
    int column = MARGIN + (int)lroundf(2 * (board->flat[point][0] - c->left));
    put(c, row, column, (char[]){stone_at(game, tri_move_of(point)), '\0'});
    if (tri_board_zone(board, point) == TRI_EQUATOR || tri_board_is_flat(board))
        return;
    /* The first row and column carry the coordinates, beyond the equator. */
    const char *name = board->names[point];
    int slant = c->row_height < 0.99F ? 2 : 0;
    if (strcmp(name + 1, "1") == 0)
        put(c, row - 2, column - slant, (char[]){name[0], '\0'});
    if (name[0] == 'a')
        put(c, row, column - 3 - (int)strlen(name + 1), name + 1);
}

static void draw_flat(const tri_game *game, tri_buffer *text)
{
    const tri_board *board = tri_game_board(game);
    canvas c;
    memset(c.cells, ' ', sizeof c.cells);
    measure(&c, board);
    for (int point = 0; point < 2 * board->move_count; point++)
        if (tri_board_zone(board, point) != TRI_SOUTH)
            draw_point(&c, game, point);
    /* A sign of two digits grows away from the board. */
    for (const tri_sign *sign = board->signs; sign < board->signs + board->sign_count; sign++) {
        int column = MARGIN + (int)lroundf(2 * (sign->flat[0] - c.left));
        put(&c, 1 + (int)lroundf((sign->flat[1] - c.top) / c.row_height),
            column - (sign->text[1] && sign->flat[0] < 0), sign->text);
    }
    for (int row = 0; row < MAX_ROWS; row++) {
        int length = MAX_COLUMNS;
        while (length > 0 && c.cells[row][length - 1] == ' ')
            length--;
        if (length > 0)
            tri_buffer_print(text, "\n%.*s", length, c.cells[row]);
    }
}

/* A round board's points fall in no rows, so each ring gets a line. */
static void draw_rings(const tri_game *game, tri_buffer *text)
{
    const tri_board *board = tri_game_board(game);
    char ring = '\0';
    for (int move = board->equator_count; move < board->move_count; move++) {
        const char *name = tri_board_move_name(board, move);
        if (name[0] != ring)
            tri_buffer_print(text, "\nring %c ", name[0]);
        ring = name[0];
        tri_buffer_print(text, " %c", stone_at(game, move));
    }
}

static void draw_equator(const tri_game *game, tri_buffer *text)
{
    const tri_board *board = tri_game_board(game);
    tri_buffer_add(text, "\nequator");
    for (int move = 0; move < board->equator_count; move++)
        tri_buffer_print(text, " %s", tri_board_move_name(board, move));
    tri_buffer_add(text, "\n       ");
    for (int move = 0; move < board->equator_count; move++)
        tri_buffer_print(text, " %*c", (int)strlen(tri_board_move_name(board, move)),
                         stone_at(game, move));
}

void tri_gtp_draw_board(const tri_game *game, tri_buffer *text)
{
    if (tri_game_board(game)->round)
        draw_rings(game, text);
    else
        draw_flat(game, text);
    if (!tri_game_rules(game)->fixed_equator)
        draw_equator(game, text);
    if (tri_game_is_drawn(game)) {
        tri_buffer_add(text, "\nDraw");
        return;
    }
    tri_colour winner = tri_game_winner(game);
    tri_colour named = winner != TRI_EMPTY ? winner : tri_game_turn(game);
    tri_buffer_print(text, "\n%s (%c) %s", tri_colour_title(named), named == TRI_BLACK ? 'X' : 'O',
                     winner != TRI_EMPTY ? "wins" : "to move");
}
