/* The names of moves as records write them, looked up in constant time. */
#include "rules.h"
#include "sgf_reader.h"

#include <string.h>

/* An inner point's letter and number, or an equator label's two letters. */
typedef struct place {
    bool inner;
    int major, minor;
} place;

static bool is_lower(char c)
{
    return c >= 'a' && c <= 'z';
}

static bool read_place(const char *name, bool letter_cells, place *found)
{
    if (!is_lower(name[0]))
        return false;
    int first = name[0] - 'a';
    if (name[1] == '\0') {
        *found = (place){false, 0, first};
        return true;
    }
    if (is_lower(name[1])) {
        int second = name[1] - 'a';
        *found =
            letter_cells ? (place){true, first, second + 1} : (place){false, first + 1, second};
        return name[2] == '\0';
    }
    *found = (place){true, first, 0};
    const char *at = name + 1;
    for (; at < name + 3 && tri_is_digit(*at); at++)
        found->minor = found->minor * 10 + (*at - '0');
    return at[*at == '\''] == '\0';
}

void tri_sgf_points_start(tri_sgf_points *points, const tri_board *board, tri_kind kind)
{
    memset(points->equator, TRI_NO_MOVE, sizeof points->equator);
    memset(points->inner, TRI_NO_MOVE, sizeof points->inner);
    points->letter_cells = tri_rules_of(kind)->foreign_records;
    for (int move = board->fixed_count; move < board->move_count; move++) {
        place p;
        if (!read_place(tri_board_move_name(board, move), false, &p))
            continue;
        if (p.inner)
            points->inner[p.major][p.minor] = (int16_t)move;
        else
            points->equator[p.major][p.minor] = (int16_t)move;
    }
}

void tri_sgf_points_renumber(tri_sgf_points *points, const tri_sgf_dialect *dialect)
{
    int size = dialect->size;
    for (int letter = 0; letter < TRI_SGF_LETTERS && dialect->numbering != TRI_AS_SHOWN; letter++) {
        int16_t shown[TRI_SGF_NUMBERS];
        memcpy(shown, points->inner[letter], sizeof shown);
        for (int number = 0; number < TRI_SGF_NUMBERS; number++) {
            int ours = dialect->numbering == TRI_ROWS_REVERSED
                           ? size + 1 - number
                           : number - (letter < size ? 0 : letter + 1 - size);
            points->inner[letter][number] = (int16_t)(ours > 0 ? shown[ours] : TRI_NO_MOVE);
        }
    }
}

int tri_sgf_find_point(const tri_sgf_points *points, const char *name)
{
    place p;
    if (!read_place(name, points->letter_cells, &p))
        return TRI_NO_MOVE;
    return p.inner ? points->inner[p.major][p.minor] : points->equator[p.major][p.minor];
}

int tri_sgf_find_points(const tri_sgf_points *points, tri_sgf_word word, int moves[TRI_MAX_MOVES])
{
    char *colon = strchr(word.text, ':');
    if (!colon) {
        moves[0] = tri_sgf_find_point(points, word.text);
        return moves[0] != TRI_NO_MOVE;
    }
    *colon = '\0';
    place from;
    place to;
    if (!read_place(word.text, points->letter_cells, &from) || !from.inner ||
        !read_place(colon + 1, points->letter_cells, &to) || !to.inner)
        return 0;
    int count = 0;
    for (int major = from.major; major <= to.major; major++)
        for (int minor = from.minor; minor <= to.minor; minor++) {
            if (points->inner[major][minor] == TRI_NO_MOVE)
                return 0;
            moves[count++] = points->inner[major][minor];
        }
    return count;
}
