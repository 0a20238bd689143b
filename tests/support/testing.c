#include "testing.h"

bool nth_board(int index, board_spec *spec)
{
    const tri_kind kinds[] = {TRI_KIND_TRI, TRI_KIND_GEODESIC};
    for (int k = 0; k < TRI_COUNT(kinds); k++)
        for (int size = tri_kind_min_size(kinds[k]); size <= tri_kind_max_size(kinds[k]); size++)
            for (tri_style style = TRI_STYLE_HEX; style <= TRI_STYLE_TILE; style++)
                if (tri_kind_has_style(kinds[k], style) && index-- == 0) {
                    *spec = (board_spec){kinds[k], size, style};
                    return true;
                }
    return false;
}

tri_board *make_board(board_spec spec)
{
    tri_board *board = tri_board_new(spec.kind, spec.size, spec.style, NULL);
    assert_non_null(board);
    return board;
}

tri_game *make_game(tri_kind kind, int size, tri_style style)
{
    tri_game *game = tri_game_new(kind, size, style, NULL);
    assert_non_null(game);
    return game;
}

int point_named(const tri_board *board, const char *name)
{
    for (int point = 0; point < tri_board_point_count(board); point++)
        if (strcmp(tri_board_point_name(board, point), name) == 0)
            return point;
    fail_msg("no point is named %s", name);
    return 0;
}

bool next_name(const char **list, char *name, size_t capacity)
{
    *list += strspn(*list, " ");
    size_t length = strcspn(*list, " ");
    snprintf(name, capacity, "%.*s", (int)length, *list);
    *list += length;
    return length > 0 && strcmp(name, "-") != 0;
}

void play_moves(tri_game *game, const char *moves)
{
    char name[16];
    tri_error error;
    while (next_name(&moves, name, sizeof name))
        if (!tri_game_play(game, tri_game_find_move(game, name), &error))
            fail_msg("%s: %s", name, error.message);
}

void put_stones(tri_position *position, tri_colour colour, const char *moves)
{
    char name[16];
    while (next_name(&moves, name, sizeof name))
        tri_position_set(position, tri_move_of(point_named(position->board, name)), colour);
}

void scatter_stones(tri_position *position, tri_random *random, float density)
{
    tri_position_load(position, position->board, NULL);
    for (int move = 0; move < position->board->move_count; move++)
        if (tri_random_unit(random) < density)
            tri_position_set(position, move, tri_random_below(random, 2) ? TRI_BLACK : TRI_WHITE);
}

int read_row(FILE *file, char *line, int capacity, char **fields, int max_fields)
{
    if (!fgets(line, capacity, file))
        return 0;
    line[strcspn(line, "\r\n")] = '\0';
    int count = 0;
    for (char *field = line; field && count < max_fields;) {
        fields[count++] = field;
        field = strchr(field, '\t');
        if (field)
            *field++ = '\0';
    }
    return count;
}
