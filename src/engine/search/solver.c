/* One wrong move in a won position can cost more than the whole proof. So a move gets only a slice
 * of work; when that is not enough, the position is searched for longer, the move is chosen again,
 * and the slice doubles. */
#include "search.h"

/* In simulations. */
enum { EXPAND_WORK = 4, FIRST_SLICE = 128, SLICE_PER_VISIT = 4, LEMMA_WORK = 5000 };

enum { DRAWISH_EMPTIES = 24 }; /* with more, a proof seldom meets a full board */

typedef struct solver {
    tri_search *search;
    tri_evaluator *evaluator;
    tri_budget *budget;
    int64_t spent;
    bool is_known; /* whether the templates proved the last position that was recalled */
} solver;

static bool spend(solver *run, int work, int64_t end)
{
    run->spent += work;
    if (run->search->long_solve)
        run->search->long_solve->work += work;
    return run->spent < end && tri_budget_take(run->budget, work);
}

static void search_more(solver *run, const tri_search_position *position, int64_t visits,
                        int64_t end)
{
    visits -= tri_search_root(run->search, run->evaluator, position)->visits;
    while (visits-- > 0 && spend(run, 1, end) &&
           tri_search_simulate(run->search, run->evaluator, position, TRI_NO_MOVE)) {
    }
}

/* The position's entry, with what the templates say of it by now. */
static tri_entry *recall(solver *run, const tri_search_position *position)
{
    tri_tactics known = tri_templates_prove(&run->search->templates, position);
    if (!known.proof && run->search->long_solve) {
        tri_tactics other = known;
        known = tri_templates_prove(&run->search->long_solve->lemmas, position);
        if (!known.proof) {
            tri_set_unite(&known.carrier, &other.carrier);
            tri_set_intersect(&known.must_play, &other.must_play);
        }
    }
    run->is_known = known.proof != TRI_UNPROVED;
    return tri_search_inform(run->search, run->evaluator, position, &known);
}

/* The template of a searched win would mostly repeat that of the loss after it. */
static void add_template(solver *run, const tri_search_position *position, const tri_entry *entry,
                         int64_t work)
{
    bool wins = entry->proof == TRI_PROVED_WIN;
    tri_long_solve *shared = run->search->long_solve;
    bool is_lemma = shared && work > 0 && work + entry->visits >= LEMMA_WORK;
    if (wins && ((work > 0 && !is_lemma) || entry->branch_count == 0))
        return;
    tri_set stones = position->stones[wins ? position->turn - 1 : 2 - position->turn];
    if (wins)
        tri_set_add(&stones, tri_entry_best(entry)->move);
    tri_template made = tri_template_of(position->adjacency, &stones, &entry->carrier);
    tri_templates_add(is_lemma ? &shared->lemmas : &run->search->templates, position->adjacency,
                      &made);
}

/* A move is vulnerable if some reply, its killer, makes it dead. A player who can win can also win
 * with a move that is not. So this marks those moves as lost, in the solver's copy of an entry, and
 * adds them and their killers to its carrier. */
static void prune_vulnerable(const tri_search_position *position, tri_entry *entry)
{
    for (int i = 0; i < entry->branch_count; i++) {
        tri_branch *branch = &entry->branches[i];
        const tri_ring *ring = tri_search_position_ring(position, branch->move);
        int killer = TRI_NO_MOVE;
        for (unsigned slots = ring->killers[2 - position->turn]; slots; slots &= slots - 1)
            if (killer == TRI_NO_MOVE || !tri_set_has(&entry->carrier, killer))
                killer = tri_move_of(
                    position->adjacency->ring[branch->move][__builtin_ctz(slots)].point);
        if (branch->proof || killer == TRI_NO_MOVE)
            continue;
        tri_set_add(&entry->carrier, killer);
        tri_set_add(&entry->carrier, branch->move);
        branch->proof = TRI_PROVED_LOSS;
    }
}

static tri_proof prove(solver *run, const tri_search_position *position, int64_t end);

/* A draw refutes no move, so to prove one directly would take the whole tree. Instead the game is
 * solved with the draws given to one player, and if that player wins, to the other. */
static tri_proof prove_both_ways(solver *run, const tri_search_position *position, tri_colour first,
                                 int64_t end)
{
    tri_tactics found = {.proof = TRI_PROVED_DRAW, .move = TRI_NO_MOVE};
    for (int round = 0; round < 2 && found.proof == TRI_PROVED_DRAW; round++) {
        tri_colour favoured = round ? tri_opponent(first) : first;
        tri_search_position awarding = tri_search_position_awarding(position, favoured);
        tri_proof proof = prove(run, &awarding, end);
        if (!proof)
            return TRI_UNPROVED;
        if (proof == TRI_PROVED_WIN) {
            const tri_branch *best =
                tri_entry_best(tri_search_root(run->search, run->evaluator, &awarding));
            if (!best || !best->proof) /* evicted meanwhile */
                return TRI_UNPROVED;
            found.move = best->move;
        }
        if ((proof == TRI_PROVED_WIN) != (favoured == position->turn))
            found.proof = proof;
    }
    return (tri_proof)tri_search_inform(run->search, run->evaluator, position, &found)->proof;
}

static tri_proof prove(solver *run, const tri_search_position *position, int64_t end)
{
    bool has_carriers = position->adjacency->method->has_carriers;
    int64_t start = run->spent;
    tri_entry *entry = recall(run, position);
    if (!entry->proof && position->adjacency->method->has_draws && !position->draws_to &&
        tri_search_position_empties(position) <= DRAWISH_EMPTIES)
        return prove_both_ways(run, position,
                               entry->value < 0.5F ? position->turn : tri_opponent(position->turn),
                               end);
    int64_t slice = FIRST_SLICE + (int64_t)entry->visits * SLICE_PER_VISIT;
    while (!entry->proof) {
        if (!spend(run, EXPAND_WORK, end))
            return TRI_UNPROVED;
        if (has_carriers)
            prune_vulnerable(position, entry);
        const tri_branch *best = tri_entry_best_open(entry);
        if (!best) {
            tri_tactics loss = {
                .proof = TRI_PROVED_LOSS, .move = TRI_NO_MOVE, .carrier = entry->carrier};
            entry = tri_search_inform(run->search, run->evaluator, position, &loss);
            break;
        }
        int move = best->move;
        tri_search_position next = tri_search_position_after(position, move);
        if (prove(run, &next, end - run->spent < slice ? end : run->spent + slice)) {
            tri_search_simulate(run->search, run->evaluator, position,
                                move); /* backs the proof up */
        } else {
            search_more(run, position, slice / SLICE_PER_VISIT, end);
            slice *= 2;
        }
        entry = recall(run, position);
    }
    if (has_carriers && !run->is_known)
        add_template(run, position, entry, run->spent - start);
    tri_search_credit(run->search, position, run->spent - start);
    return (tri_proof)entry->proof;
}

tri_proof tri_solve(tri_search *search, tri_evaluator *evaluator,
                    const tri_search_position *position, tri_budget *budget, int64_t allowance)
{
    solver run = {search, evaluator, budget, 0, false};
    return prove(&run, position, allowance);
}
