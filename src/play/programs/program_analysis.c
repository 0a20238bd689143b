#include "program_analysis.h"

#include "plain_text.h"

#include <math.h>
#include <string.h>

enum { MOST_CANDIDATES = 10 };

/* A move that is this much worse than the best is drawn at its faintest. */
static const float widest_gap = 0.25F;

static tri_word take_word(const char **text)
{
    *text += strspn(*text, " \t\n");
    return tri_take_word(text);
}

/* MoHex writes a dot and then thousandths without padding, so .91 is 9.1%. Its bare 0 is a move
 * that it has not tried. */
static bool read_value(tri_word value, chance_unit unit, advice *told)
{
    value.text[strcspn(value.text, "@")] = '\0';
    if (strcmp(value.text, "D") == 0) {
        told->is_drawn = true;
        told->chance = 0.5F;
        return true;
    }
    told->proof = strcmp(value.text, "W") == 0   ? TRI_PROVED_WIN
                  : strcmp(value.text, "L") == 0 ? TRI_PROVED_LOSS
                                                 : TRI_UNPROVED;
    double share = told->proof == TRI_PROVED_WIN ? (double)unit : 0;
    bool has_dot = unit == IN_THOUSANDTHS;
    bool read = told->proof || ((!has_dot || *value.text == '.') &&
                                tri_parse_real(value.text + has_dot, 0, unit, &share));
    told->chance = (float)(share / (double)unit);
    return read;
}

static float merit(const advice *told)
{
    return told->chance + (float)(told->proof == TRI_PROVED_WIN) -
           (float)(told->proof == TRI_PROVED_LOSS);
}

void read_chances(const char *text, chance_unit unit, const tri_game *position,
                  program_result *result)
{
    advice *moves = result->moves;
    int count = tri_board_move_count(tri_game_board(position));
    bool known[TRI_MAX_MOVES] = {0};
    int best = TRI_NO_MOVE;
    while (*text) {
        int move = tri_board_find_move(tri_game_board(position), take_word(&text).text);
        advice told = {0};
        if (!read_value(take_word(&text), unit, &told) || move < 0 ||
            tri_position_at(tri_game_position(position), move) != TRI_EMPTY)
            continue;
        moves[move] = told;
        known[move] = true;
        best = best < 0 || merit(&told) > merit(&moves[best]) ? move : best;
    }
    if (result->move == TRI_NO_MOVE)
        result->move = best;
    if (result->move < 0 || !known[result->move])
        return;
    for (int move = 0; move < count; move++) {
        int better = 0;
        for (int other = 0; other < count; other++)
            better +=
                known[other] && (merit(&moves[other]) > merit(&moves[move]) ||
                                 (merit(&moves[other]) == merit(&moves[move]) && other < move));
        float gap = fmaxf(moves[result->move].chance - moves[move].chance, 0);
        moves[move].best = move == result->move;
        if (moves[move].best || (known[move] && better < MOST_CANDIDATES))
            moves[move].weight = fmaxf(1 - gap / widest_gap, 0.15F);
    }
}
