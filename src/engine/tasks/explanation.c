#include "searcher.h"

void tri_explain_lines(tri_searcher *searcher)
{
    for (int move = 0; move < searcher->job.adjacency.move_count; move++) {
        tri_line *line = &searcher->result.lines[move];
        line->length = 0;
        if (searcher->real.colours[move] != TRI_EMPTY)
            continue;
        tri_search_position next = tri_searcher_after(searcher, move);
        line->moves[0] = (int16_t)move;
        line->length = (int16_t)(1 + tri_search_line(&searcher->search, &next, line->moves + 1,
                                                     TRI_MAX_LINE - 1));
    }
}

/* `proved` follows from the game's position, with the loser to move. The winner needs its proof's
 * carrier and the stones gained on the way there, except on dead points. False if it is unproved.
 */
static bool find_carrier(tri_searcher *searcher, const tri_search_position *proved,
                         tri_set *carrier)
{
    const tri_search_position *real = &searcher->real;
    const tri_entry *entry = tri_search_root(&searcher->search, searcher->evaluators[0], proved);
    if (entry->proof != TRI_PROVED_LOSS)
        return false;
    for (int move = 0; move < real->adjacency->move_count; move++)
        if (real->colours[move] == TRI_EMPTY && !tri_search_position_ring(real, move)->dead &&
            (tri_set_has(&entry->carrier, move) ||
             proved->colours[move] == tri_opponent(proved->turn)))
            tri_set_add(carrier, move);
    return true;
}

static bool find_winners_carrier(tri_searcher *searcher, tri_set *carrier)
{
    int move = searcher->result.move;
    tri_search_position placed = searcher->real;
    tri_search_position_place(&placed, move);
    tri_search_position filled = tri_search_position_after(&searcher->real, move);
    tri_search_position searched = tri_searcher_after(searcher, move);
    tri_set_add(carrier, move);
    /* Without filling in, H-search gives the smallest carrier. */
    return find_carrier(searcher, &placed, carrier) || find_carrier(searcher, &filled, carrier) ||
           find_carrier(searcher, &searched, carrier);
}

static void find_must_play(tri_searcher *searcher, tri_proof_details *details)
{
    tri_evaluator *evaluator = searcher->evaluators[0];
    tri_search_position position;
    tri_search_position_load(&position, &searcher->job.adjacency, searcher->job.colours,
                             tri_opponent(details->winner));
    const tri_tactics *tactics = tri_evaluator_prove(evaluator, &position);
    if (tactics->proof == TRI_PROVED_WIN)
        return;
    int wins[2];
    int count = tri_features_wins(&evaluator->features, TRI_OPPONENT, wins);
    for (int i = 0; i < count; i++)
        tri_set_add(&details->must_play, wins[i]);
    if (count > 0)
        return;
    if (tri_set_count(&tactics->carrier) > 0)
        details->must_play = tactics->proof ? tactics->carrier : tactics->must_play;
    else
        details->must_play = details->carrier;
}

void tri_explain_proof(tri_searcher *searcher)
{
    const tri_search_position *real = &searcher->real;
    tri_proof_details *details = &searcher->result.details;
    if (!searcher->result.position.proof || !real->adjacency->method->has_carriers)
        return;
    bool mover_wins = searcher->result.position.proof == TRI_PROVED_WIN;
    details->winner = mover_wins ? real->turn : tri_opponent(real->turn);
    bool found = mover_wins ? find_winners_carrier(searcher, &details->carrier)
                            : find_carrier(searcher, real, &details->carrier) ||
                                  find_carrier(searcher, &searcher->root, &details->carrier);
    /* A proof by symmetry, or one that the table has evicted, leaves no smaller carrier than all.
     */
    for (int move = 0; !found && move < real->adjacency->move_count; move++)
        if (real->colours[move] == TRI_EMPTY)
            tri_set_add(&details->carrier, move);
    find_must_play(searcher, details);
}
