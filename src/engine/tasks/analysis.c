/* The tasks that score a position and its moves, and prove them. */
#include "position/search_position.h"
#include "search/search.h"
#include "searcher.h"

#define UPDATE_SECONDS 0.25
#define PROVING_SHARE 0.7
#define CYCLE_SECONDS 6 /* a longer analysis searches and proves by turns */

enum {
    LEAST_WORK = 200,      /* the low strengths do not search at all, but an analysis must */
    SOLVABLE_EMPTIES = 50, /* beyond this an analysis does not try the solver */
    FIRST_ALLOWANCE = 64,
    WORK_PER_STEP = 4 /* of a line that is played out */
};

typedef struct analysis {
    tri_searcher *searcher;
    double due;        /* when the next result is to be published */
    int64_t allowance; /* the solver's, for each move of a round */
    int next_move;     /* of that round */
    bool is_long;
    int proved_move; /* the best, once the position is proved */
} analysis;

/* One round of the solver over the moves that are not yet proved. */
typedef struct solver_round {
    tri_searcher *searcher;
    tri_budget budget;
    int64_t allowance;
    atomic_int next_move;
} solver_round;

static bool is_open(const tri_searcher *searcher, int move)
{
    return searcher->real.colours[move] == TRI_EMPTY && !searcher->result.moves[move].proof;
}

static bool any_open(const tri_searcher *searcher)
{
    for (int move = 0; move < searcher->job.adjacency.move_count; move++)
        if (is_open(searcher, move))
            return true;
    return false;
}

static void score_by_reply(tri_searcher *searcher, int move, const tri_entry *reply)
{
    searcher->result.moves[move].chance = 1 - reply->value;
    searcher->result.moves[move].proof = tri_proof_reversed((tri_proof)reply->proof);
}

static void prove_moves(tri_evaluator *evaluator, void *context)
{
    solver_round *round = context;
    tri_searcher *searcher = round->searcher;
    while (!tri_budget_is_spent(&round->budget)) {
        int move = atomic_fetch_add(&round->next_move, 1);
        if (move >= searcher->job.adjacency.move_count)
            return;
        if (!is_open(searcher, move) || searcher->classes[move] != move)
            continue;
        tri_search_position next = tri_searcher_after(searcher, move);
        bool proved =
            tri_solve(&searcher->search, evaluator, &next, &round->budget, round->allowance);
        score_by_reply(searcher, move, tri_search_root(&searcher->search, evaluator, &next));
        if (proved && searcher->job.long_solve)
            searcher->job.long_solve->open_moves--;
        if (proved && searcher->root.colours[move] == TRI_EMPTY) /* back the proof up */
            tri_search_simulate(&searcher->search, evaluator, &searcher->root, move);
    }
}

/* The solver gets one move of each symmetry class, and its proof holds for the others. */
static void share_proofs(tri_searcher *searcher)
{
    tri_score *moves = searcher->result.moves;
    const int16_t *classes = searcher->classes;
    for (int move = 0; move < searcher->job.adjacency.move_count; move++)
        tri_score_update(&moves[classes[move]], moves[move].proof, moves[classes[move]].chance);
    for (int move = 0; move < searcher->job.adjacency.move_count; move++)
        tri_score_update(&moves[move], moves[classes[move]].proof, moves[move].chance);
}

/* A move that was filled in, or is proved by symmetry, has a proof that the root's entry lacks. */
static void update_result(tri_searcher *searcher)
{
    tri_job_result *result = &searcher->result;
    tri_searcher_score_root(searcher);
    share_proofs(searcher);
    int best = result->move;
    for (int move = 0; move < searcher->job.adjacency.move_count; move++) {
        if (searcher->real.colours[move] != TRI_EMPTY ||
            result->moves[move].proof == TRI_PROVED_LOSS)
            continue;
        if (best < 0 || result->moves[best].proof == TRI_PROVED_LOSS ||
            (result->moves[move].proof == TRI_PROVED_WIN &&
             result->moves[best].proof != TRI_PROVED_WIN))
            best = move;
    }
    if (best >= 0 && best != result->move) {
        result->move = best;
        result->position.chance = result->moves[best].chance;
    }
    if (best >= 0 && (result->moves[best].proof != TRI_PROVED_DRAW || !any_open(searcher)))
        tri_score_update(&result->position, result->moves[best].proof, result->position.chance);
}

static void explain_proof(tri_searcher *searcher, int (*choose)(tri_searcher *))
{
    if (tri_searcher_root(searcher)->proof)
        searcher->result.move = choose(searcher);
    tri_explain_proof(searcher);
}

/* A proof is explained and played out as soon as it is found, and its move stays the best. */
static void take_stock(analysis *a)
{
    tri_job_result *result = &a->searcher->result;
    update_result(a->searcher);
    if (a->proved_move >= 0) {
        result->move = a->proved_move;
    } else if (result->position.proof) {
        explain_proof(a->searcher, tri_clearest_move);
        a->proved_move = result->move;
    }
    if (a->proved_move >= 0) {
        tri_score_update(&result->moves[result->move], result->position.proof, 0);
        tri_play_out(a->searcher, result->move);
    }
}

static void publish(analysis *a)
{
    take_stock(a);
    if (tri_clock() < a->due)
        return;
    tri_explain_lines(a->searcher);
    a->searcher->publish(a->searcher->context, &a->searcher->result);
    a->due = tri_clock() + UPDATE_SECONDS;
}

/* Easy moves come first, since each round allows a move twice the work of the last. With a time
 * limit, a long round pauses to publish the result, and then goes on with the next move. */
static void prove_in_rounds(analysis *a, double share)
{
    tri_searcher *searcher = a->searcher;
    solver_round round = {.searcher = searcher};
    tri_searcher_budget(searcher, share, &round.budget);
    double deadline = round.budget.deadline;
    while (any_open(searcher) && !tri_budget_is_spent(&round.budget)) {
        if (deadline < INFINITY)
            round.budget.deadline = fmin(deadline, tri_clock() + UPDATE_SECONDS);
        round.allowance = a->allowance;
        atomic_store(&round.next_move, a->next_move);
        tri_searcher_parallel(searcher, prove_moves, &round);
        round.budget.deadline = deadline;
        publish(a);
        a->next_move = atomic_load(&round.next_move);
        if (a->next_move >= searcher->job.adjacency.move_count) {
            a->next_move = 0;
            a->allowance *= a->allowance < TRI_ENDLESS_WORK ? 2 : 1;
        }
    }
}

/* The open move with the best chance that is not yet taken, or TRI_NO_MOVE. */
static int next_rival(const tri_searcher *searcher, const tri_set *taken)
{
    const tri_score *moves = searcher->result.moves;
    int best = TRI_NO_MOVE;
    for (int move = 0; move < searcher->job.adjacency.move_count; move++)
        if (is_open(searcher, move) && moves[move].share > 0 && !tri_set_has(taken, move) &&
            (best < 0 || moves[move].chance > moves[best].chance))
            best = move;
    return best;
}

/* A long search gives nearly all to one move. A student wants sound figures for the next few too.
 */
static void search_rivals(tri_searcher *searcher)
{
    enum { RIVALS = 6, WORK = 30 };
    const float least_share = 0.02F;
    tri_set taken = {{0}};
    for (int i = 0, move; i < RIVALS && (move = next_rival(searcher, &taken)) >= 0; i++) {
        tri_set_add(&taken, move);
        for (int work = 0; work < WORK && searcher->result.moves[move].share < least_share; work++)
            tri_search_simulate(&searcher->search, searcher->evaluators[0], &searcher->root, move);
    }
}

static void search_in_parts(analysis *a, double share)
{
    tri_searcher *searcher = a->searcher;
    double seconds = searcher->job.effort.seconds * share;
    double parts = seconds < INFINITY ? ceil(seconds / UPDATE_SECONDS * 2) : 8;
    for (int part = 0; part < parts && a->proved_move < 0 && !atomic_load(searcher->stop); part++) {
        if (a->is_long)
            search_rivals(searcher);
        tri_searcher_search(searcher, &searcher->root, share / parts);
        publish(a);
    }
}

/* The wins come first. */
static void play_out_proved_moves(analysis *a)
{
    tri_searcher *searcher = a->searcher;
    int moves = searcher->job.adjacency.move_count;
    tri_budget budget;
    tri_searcher_budget(searcher, 1, &budget);
    for (int i = 0; i < 2 * moves && !tri_budget_is_spent(&budget); i++)
        if (searcher->result.moves[i % moves].proof ==
            (i < moves ? TRI_PROVED_WIN : TRI_PROVED_LOSS)) {
            tri_budget_take(&budget, WORK_PER_STEP * tri_play_out(searcher, i % moves));
            publish(a);
        }
}

/* Gives every move the network's value, as the search will never visit some. */
static void score_by_net(tri_searcher *searcher)
{
    for (int move = 0; move < searcher->job.adjacency.move_count; move++)
        if (is_open(searcher, move) && !atomic_load(searcher->stop)) {
            tri_search_position next = tri_searcher_after(searcher, move);
            score_by_reply(searcher, move,
                           tri_search_peek(&searcher->search, searcher->evaluators[0], &next));
        }
}

static analysis begin_analysis(tri_searcher *searcher)
{
    tri_effort *effort = &searcher->job.effort;
    effort->work = effort->work < LEAST_WORK ? LEAST_WORK : effort->work;
    tri_symmetry_classes(&searcher->real, searcher->classes);
    return (analysis){searcher, tri_clock() + UPDATE_SECONDS / 4, FIRST_ALLOWANCE,
                      .proved_move = TRI_NO_MOVE};
}

static bool is_solvable(const tri_searcher *searcher)
{
    return tri_search_position_empties(&searcher->root) <= SOLVABLE_EMPTIES;
}

void tri_analyse(tri_searcher *searcher)
{
    analysis a = begin_analysis(searcher);
    double seconds = searcher->job.effort.seconds;
    int cycles = seconds < INFINITY ? (int)ceil(seconds / CYCLE_SECONDS) : 1;
    a.is_long = cycles > 1;
    score_by_net(searcher);
    for (int cycle = 0; cycle < cycles && !atomic_load(searcher->stop); cycle++) {
        search_in_parts(&a, (1 - PROVING_SHARE) / cycles);
        if (is_solvable(searcher) || searcher->result.position.proof)
            prove_in_rounds(&a, PROVING_SHARE / cycles);
        else
            search_in_parts(&a, PROVING_SHARE / cycles);
        play_out_proved_moves(&a);
        if (!any_open(searcher))
            break;
    }
    take_stock(&a);
    tri_explain_lines(searcher);
}

void tri_find_line(tri_searcher *searcher)
{
    analysis a = begin_analysis(searcher);
    bool solvable = is_solvable(searcher);
    search_in_parts(&a, solvable ? 1 - PROVING_SHARE : 1);
    if (solvable && a.proved_move < 0) {
        tri_budget budget;
        tri_searcher_budget(searcher, PROVING_SHARE, &budget);
        tri_solve(&searcher->search, searcher->evaluators[0], &searcher->root, &budget,
                  TRI_ENDLESS_WORK);
    }
    take_stock(&a);
    tri_explain_lines(searcher);
}

static void conclude(tri_searcher *searcher)
{
    update_result(searcher);
    explain_proof(searcher, tri_end_game_move);
    tri_explain_lines(searcher);
}

void tri_solve_position(tri_searcher *searcher)
{
    tri_budget budget;
    tri_symmetry_classes(&searcher->real, searcher->classes);
    tri_searcher_budget(searcher, 1, &budget);
    tri_solve(&searcher->search, searcher->evaluators[0], &searcher->root, &budget,
              TRI_ENDLESS_WORK);
    conclude(searcher);
}

static void count_moves(const tri_searcher *searcher, tri_long_solve *shared)
{
    int moves = 0;
    int open = 0;
    for (int move = 0; move < searcher->job.adjacency.move_count; move++)
        if (searcher->classes[move] == move) {
            moves += searcher->real.colours[move] == TRI_EMPTY;
            open += is_open(searcher, move);
        }
    shared->open_moves = open;
    shared->moves = moves;
}

void tri_solve_moves(tri_searcher *searcher)
{
    solver_round round = {.searcher = searcher, .allowance = TRI_ENDLESS_WORK};
    tri_searcher_budget(searcher, 1, &round.budget);
    tri_symmetry_classes(&searcher->real, searcher->classes);
    update_result(searcher);
    if (searcher->job.long_solve)
        count_moves(searcher, searcher->job.long_solve);
    tri_searcher_parallel(searcher, prove_moves, &round);
    conclude(searcher);
}
