#include "move_text.h"

#include "c_string.h"
#include "count.h"
#include "sgf_dialect.h"

#include <string.h>

/* A longer spelling stands before one that begins it. */
static const char *const words[][2] = {{"swap-pieces", "swap-pieces"}, {"swap-sides", "swap-sides"},
                                       {"swap pieces", "swap-pieces"}, {"swap sides", "swap-sides"},
                                       {"swap_pieces", "swap-pieces"}, {"swap_sides", "swap-sides"},
                                       {"swap", "swap-pieces"},        {"pass", "pass"},
                                       {"resigns", "resign"},          {"resign", "resign"},
                                       {"forfeit", "forfeit"}};

void tri_moves_add(tri_moves *moves, const char *name)
{
    if (moves->sgf.length > TRI_SGF_MAX_BYTES)
        return;
    tri_buffer_add(&moves->sgf, moves->white ? ";W[" : ";B[");
    tri_buffer_add(&moves->sgf, name);
    tri_buffer_add_char(&moves->sgf, ']');
    moves->swap_rule |= strncmp(name, "swap", 4) == 0;
    moves->white ^= strcmp(name, "swap-sides") != 0;
}

/* A letter and a number. The mark of a southern point may follow. */
static const char *read_point(tri_moves *moves, tri_span text)
{
    char name[4] = {tri_lower(*text.start)};
    const char *at = text.start + 1;
    int row = 0;
    for (; at != text.end && tri_is_digit(*at) && at - text.start < 3; at++) {
        name[at - text.start] = *at;
        row = 10 * row + *at - '0';
    }
    if (!tri_is_letter(*name) || row == 0 || (at != text.end && tri_is_digit(*at)))
        return NULL;
    int column = *name - 'a' + 1;
    moves->reach = row > moves->reach ? row : moves->reach;
    moves->reach = column > moves->reach ? column : moves->reach;
    moves->points++;
    tri_moves_add(moves, name);
    return at + (at != text.end && *at == '\'');
}

const char *tri_moves_read(tri_moves *moves, tri_span text)
{
    const char *end = read_point(moves, text);
    for (int i = 0; !end && i < TRI_COUNT(words); i++)
        if (tri_span_starts(text, words[i][0])) {
            tri_moves_add(moves, words[i][1]);
            end = text.start + strlen(words[i][0]);
        }
    return end;
}

bool tri_moves_write(const tri_moves *moves, tri_kind kind, const char *size, tri_style style,
                     tri_buffer *sgf, tri_error *error)
{
    tri_buffer_print(sgf, "(;GM[%s]SZ[%s]BS[%s]AP[" TRI_SGF_PRODUCER "]%s%s)",
                     tri_sgf_game_name(kind), size, tri_style_name(style),
                     moves->swap_rule ? "TRISWAP[on]" : "", tri_buffer_text(&moves->sgf));
    if (sgf->failed || moves->sgf.failed)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    return sgf->length <= TRI_SGF_MAX_BYTES ||
           TRI_FAIL(error,
                    _("There are too many moves: as a record they are beyond the limit of 32 MB"));
}
