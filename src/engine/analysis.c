/* The tasks that judge a position and its moves, and prove them. */
#include "mind.h"
#include "solver.h"
#include "symmetry.h"

#define NEWS_SECONDS 0.25
#define PROVING_SHARE 0.7

enum {
    LEAST_WORK = 200,      /* the lowest levels do not search at all, but an analysis must */
    SOLVABLE_EMPTIES = 50, /* beyond this an analysis does not try the solver */
    FIRST_ALLOWANCE = 64
};

/* One round of the solver over the moves that are not yet proved. */
typedef struct proving {
    tri_mind *mind;
    tri_budget budget;
    int64_t allowance;
    atomic_int next_move;
} proving;

static bool is_open(const tri_mind *mind, int move)
{
    return mind->real.colours[move] == TRI_EMPTY && !mind->report.moves[move].proof;
}

static int count_open(const tri_mind *mind)
{
    int count = 0;
    for (int move = 0; move < mind->job.adjacency.move_count; move++)
        count += is_open(mind, move);
    return count;
}

/* From the root where the move is there, so that the search's own entry is met. */
static tri_field field_after(const tri_mind *mind, int move)
{
    return tri_field_after(mind->root.colours[move] == TRI_EMPTY ? &mind->root : &mind->real, move);
}

static void note_reply(tri_mind *mind, int move, const tri_entry *reply)
{
    mind->report.moves[move].chance = 1 - reply->value;
    mind->report.moves[move].proof = tri_proof_reversed((tri_proof)reply->proof);
}

static void prove_moves(tri_judge *judge, void *context)
{
    proving *round = context;
    tri_mind *mind = round->mind;
    while (!tri_budget_is_spent(&round->budget)) {
        int move = atomic_fetch_add(&round->next_move, 1);
        if (move >= mind->job.adjacency.move_count)
            return;
        if (!is_open(mind, move) || mind->likes[move] != move)
            continue;
        tri_field next = field_after(mind, move);
        bool proved = tri_solve(&mind->search, judge, &next, &round->budget, round->allowance);
        note_reply(mind, move, tri_search_root(&mind->search, judge, &next));
        if (proved && mind->root.colours[move] == TRI_EMPTY)
            tri_search_simulate(&mind->search, judge, &mind->root, move); /* tells the root */
    }
}

/* Only the lowest of the moves that are alike is given to the solver. */
static void share_proofs(tri_mind *mind)
{
    tri_judgement *moves = mind->report.moves;
    for (int move = 0; move < mind->job.adjacency.move_count; move++)
        tri_judge_as(&moves[mind->likes[move]], moves[move].proof, moves[mind->likes[move]].chance);
    for (int move = 0; move < mind->job.adjacency.move_count; move++)
        tri_judge_as(&moves[move], moves[mind->likes[move]].proof, moves[move].chance);
}

/* The moves can all be proved before the root is, as some were filled in or are only alike. */
static void report(tri_mind *mind)
{
    tri_report *all = &mind->report;
    tri_mind_report_root(mind);
    share_proofs(mind);
    int best = all->move;
    for (int move = 0; move < mind->job.adjacency.move_count; move++) {
        if (mind->real.colours[move] != TRI_EMPTY || all->moves[move].proof == TRI_PROVED_LOSS)
            continue;
        if (best < 0 || all->moves[best].proof == TRI_PROVED_LOSS ||
            (all->moves[move].proof && !all->moves[best].proof))
            best = move;
    }
    if (best >= 0 && best != all->move) {
        all->move = best;
        all->position.chance = all->moves[best].chance;
    }
    if (best >= 0)
        tri_judge_as(&all->position, all->moves[best].proof, all->position.chance);
}

static void publish(tri_mind *mind, double *due)
{
    report(mind);
    if (tri_clock() < *due)
        return;
    mind->publish(mind->context, &mind->report);
    *due = tri_clock() + NEWS_SECONDS;
}

static void conclude(tri_mind *mind)
{
    report(mind);
    if (tri_search_root(&mind->search, mind->judges[0], &mind->root)->proof)
        mind->report.move = tri_end_game_move(mind);
}

/* Easy moves come first, since each round allows a move twice the work of the last. Against the
 * clock, a long round is broken off for news and then goes on with the next move. */
static void prove_in_rounds(tri_mind *mind, double share, double *due)
{
    proving round = {.mind = mind, .allowance = FIRST_ALLOWANCE};
    tri_mind_allot(mind, share, &round.budget);
    double deadline = round.budget.deadline;
    while (count_open(mind) > 0 && !tri_budget_is_spent(&round.budget)) {
        if (deadline < INFINITY)
            round.budget.deadline = fmin(deadline, tri_clock() + NEWS_SECONDS);
        tri_mind_share_out(mind, prove_moves, &round);
        round.budget.deadline = deadline;
        publish(mind, due);
        if (atomic_load(&round.next_move) >= mind->job.adjacency.move_count) {
            atomic_store(&round.next_move, 0);
            round.allowance *= round.allowance < TRI_ENDLESS_WORK ? 2 : 1;
        }
    }
}

static void search_in_parts(tri_mind *mind, double share, double *due)
{
    double seconds = mind->job.effort.seconds * share;
    double parts = seconds < INFINITY ? ceil(seconds / NEWS_SECONDS * 2) : 8;
    for (int part = 0; part < parts && !atomic_load(mind->halt); part++) {
        bool proved = tri_mind_search(mind, &mind->root, share / parts)->proof;
        publish(mind, due);
        if (proved)
            return;
    }
}

/* Gives a chance to the moves that the search passed over. */
static void glance_at_moves(tri_mind *mind)
{
    for (int move = 0; move < mind->job.adjacency.move_count && !atomic_load(mind->halt); move++)
        if (is_open(mind, move)) {
            tri_field next = field_after(mind, move);
            note_reply(mind, move, tri_search_peek(&mind->search, mind->judges[0], &next));
        }
}

void tri_analyse(tri_mind *mind)
{
    tri_effort *effort = &mind->job.effort;
    effort->work = effort->work < LEAST_WORK ? LEAST_WORK : effort->work;
    double due = tri_clock() + NEWS_SECONDS / 4;
    int empties = mind->job.adjacency.move_count - tri_set_count(&mind->root.stones[0]) -
                  tri_set_count(&mind->root.stones[1]);
    tri_find_likes(&mind->real, mind->likes);
    glance_at_moves(mind);
    search_in_parts(mind, 1 - PROVING_SHARE, &due);
    if (empties <= SOLVABLE_EMPTIES || mind->report.position.proof)
        prove_in_rounds(mind, PROVING_SHARE, &due);
    else
        search_in_parts(mind, PROVING_SHARE, &due);
    conclude(mind);
}

void tri_solve_position(tri_mind *mind)
{
    tri_budget budget;
    tri_find_likes(&mind->real, mind->likes);
    tri_mind_allot(mind, 1, &budget);
    tri_solve(&mind->search, mind->judges[0], &mind->root, &budget, TRI_ENDLESS_WORK);
    conclude(mind);
}

void tri_solve_moves(tri_mind *mind)
{
    proving round = {.mind = mind, .allowance = TRI_ENDLESS_WORK};
    tri_mind_allot(mind, 1, &round.budget);
    tri_find_likes(&mind->real, mind->likes);
    report(mind);
    tri_mind_share_out(mind, prove_moves, &round);
    conclude(mind);
}
