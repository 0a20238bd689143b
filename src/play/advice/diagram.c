#include "diagram.h"

#include "game_rules.h"
#include "proofs/proof_details.h"

sequence expected_sequence(const tri_engine *engine, tri_colour mover, int move)
{
    int moves[TRI_MAX_MOVES];
    tri_proof proof = tri_engine_move_proof(engine, move);
    sequence s = {mover, tri_engine_line(engine, move, moves, TRI_MAX_MOVES),
                  .winner = proof == TRI_PROVED_WIN    ? mover
                            : proof == TRI_PROVED_LOSS ? tri_opponent(mover)
                                                       : TRI_EMPTY};
    for (int i = 0; i < s.length; i++)
        s.moves[i] = (int16_t)moves[i];
    return s;
}

sequence recorded_sequence(const tri_game *game)
{
    sequence s = {tri_game_turn(game)};
    tri_colour turn = s.first;
    for (const tri_node *node = tri_node_first_child(tri_game_current(game));
         node && tri_node_move(node) >= 0 && tri_node_colour(node) == turn &&
         !tri_node_is_set_up(node);
         node = tri_node_first_child(node), turn = tri_opponent(turn))
        s.moves[s.length++] = (int16_t)tri_node_move(node);
    s.winner = connects_in(game, &s);
    return s;
}

tri_colour connects_in(const tri_game *game, const sequence *line)
{
    tri_position position = *tri_game_position(game);
    for (int i = 0; i < line->length && line->moves[i] >= 0; i++)
        tri_position_set(&position, line->moves[i], mover_in(line, i));
    return tri_game_rules(game)->judge(&position);
}

const sequence *offered_line(const diagram *d)
{
    if (d && d->offered[0].length > 0)
        return &d->offered[0];
    return d && d->sequence.length > 0 && !d->sequence.is_mistake ? &d->sequence : NULL;
}

void mark_mistake(diagram *d, tri_colour colour, int move)
{
    d->sequence = (sequence){colour, move >= 0, {(int16_t)move}, .is_mistake = true};
}

static void shade_all(diagram *d, const tri_set *moves)
{
    for (int move = 0; move < TRI_MAX_MOVES; move++)
        d->targets[move] = tri_set_has(moves, move);
}

bool explain_proof(const tri_engine *engine, const tri_game *game, diagram *d)
{
    /* A larger carrier is no shape that the eye can take in. */
    enum { MOST_SHADED = 14 };
    const tri_proof_details *proof = tri_engine_proof_details(engine);
    if (proof->winner == TRI_EMPTY)
        return false;
    bool defends = proof->winner != tri_game_turn(game);
    *d = (diagram){!defends, tri_engine_move(engine)};
    d->offered[0] = expected_sequence(engine, tri_game_turn(game), d->move);
    outlook *winner = &d->sides[proof->winner == TRI_WHITE];
    tri_proof_way(proof, tri_game_position(game), &winner->way);
    winner->bridge_count = tri_way_bridges(tri_game_position(game), &winner->way, winner->bridges);
    if (defends)
        shade_all(d, &proof->must_play);
    else if (tri_set_count(&proof->carrier) <= MOST_SHADED)
        shade_all(d, &proof->carrier);
    return true;
}
