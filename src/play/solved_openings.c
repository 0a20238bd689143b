#include "solved_openings.h"

#include <stdio.h>
#include <string.h>

extern const unsigned char openings_text[];

/* The first moves of a Hex game are its equator's. */
static int first_free_move(const tri_game *game)
{
    return tri_game_kind(game) == TRI_KIND_HEX ? tri_game_board(game)->equator_count : 0;
}

static bool is_at_start(const tri_game *game)
{
    for (int move = first_free_move(game); move < tri_game_board(game)->move_count; move++)
        if (tri_position_at(tri_game_position(game), move) != TRI_EMPTY)
            return false;
    return tri_game_turn(game) == TRI_BLACK;
}

bool look_up_openings(const tri_game *game, tri_proof proofs[TRI_MAX_MOVES])
{
    char word[32];
    int length = snprintf(word, sizeof word, "\n%s %d %s:", tri_kind_name(tri_game_kind(game)),
                          tri_game_size(game),
                          tri_game_style(game) == TRI_STYLE_DIAMOND ? "diamond" : "hex");
    const char *at = strstr((const char *)openings_text, word);
    if (!at || !is_at_start(game))
        return false;
    for (int move = 0; move < tri_game_board(game)->move_count; move++)
        proofs[move] = move < first_free_move(game) ? TRI_UNPROVED : TRI_PROVED_LOSS;
    for (at += length; *at == ' '; at += length) {
        length = (int)strcspn(++at, " \r\n");
        snprintf(word, sizeof word, "%.*s", length, at);
        int move = tri_game_find_move(game, word);
        if (move >= 0)
            proofs[move] = TRI_PROVED_WIN;
    }
    return true;
}
