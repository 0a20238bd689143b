#include "exhaustive.h"

#include "oracle.h"
#include "position_internal.h"
#include "rules.h"

typedef struct ending {
    tri_position start;
    bool misere;
    int count, moves[EXHAUSTIVE_MOVES];
    uint8_t joins[2][1 << EXHAUSTIVE_MOVES]; /* by colour and set of moves: 0, or 1 + the answer */
    int8_t known[];                          /* by state in base 3: 0, or 2 + the score */
} ending;

static bool has_joined(ending *e, tri_colour colour, unsigned taken)
{
    uint8_t *known = &e->joins[colour - 1][taken];
    if (!*known) {
        tri_position position = e->start;
        for (int i = 0; i < e->count; i++)
            position.colours[e->moves[i]] = (uint8_t)(taken >> i & 1 ? colour : TRI_EMPTY);
        tri_position_load(&position, position.board, position.colours);
        *known = 1 + (position.winner == colour);
    }
    return *known == 2;
}

/* 1 if the mover wins, -1 if the other does, and 0 for a draw. */
static int score(ending *e, int state, tri_colour turn, unsigned own, unsigned other)
{
    if (has_joined(e, tri_opponent(turn), other))
        return e->misere ? 1 : -1;
    if (e->known[state])
        return e->known[state] - 2;
    int best = (own | other) == (1U << e->count) - 1 ? 0 : -1;
    for (int i = 0, power = 1; i < e->count && best < 1; i++, power *= 3)
        if (!((own | other) >> i & 1)) {
            int result =
                -score(e, state + power * (int)turn, tri_opponent(turn), other, own | 1U << i);
            best = result > best ? result : best;
        }
    e->known[state] = (int8_t)(best + 2);
    return best;
}

tri_proof exhaustive_proof(const tri_game *game, const uint8_t *colours, tri_colour turn)
{
    const tri_board *board = tri_game_board(game);
    size_t states = 1;
    for (int move = 0, count = 0; move < board->move_count; move++)
        if (colours[move] == TRI_EMPTY) {
            assert_true(++count <= EXHAUSTIVE_MOVES);
            states *= 3;
        }
    ending *e = calloc(1, sizeof *e + states);
    assert_non_null(e);
    tri_position_load(&e->start, board, colours);
    e->misere = tri_kind_is_misere(tri_game_kind(game));
    for (int move = 0; move < board->move_count; move++)
        if (colours[move] == TRI_EMPTY)
            e->moves[e->count++] = move;
    int result = e->start.winner == turn ? (e->misere ? -1 : 1) : score(e, 0, turn, 0, 0);
    free(e);
    return result > 0 ? TRI_PROVED_WIN : result < 0 ? TRI_PROVED_LOSS : TRI_PROVED_DRAW;
}

tri_proof exhaustive_move_proof(const tri_game *game, const uint8_t *colours, tri_colour turn,
                                int move)
{
    uint8_t after[TRI_MAX_MOVES];
    memcpy(after, colours, tri_game_board(game)->move_count);
    after[move] = (uint8_t)turn;
    tri_proof reply = exhaustive_proof(game, after, tri_opponent(turn));
    return reply == TRI_PROVED_DRAW  ? reply
           : reply == TRI_PROVED_WIN ? TRI_PROVED_LOSS
                                     : TRI_PROVED_WIN;
}
