#include "searcher.h"
#include "network/aligned.h"

/* A thread's memory, with its evaluator and stack. Threads get at most a third of the limit. */
enum { THREAD_BYTES = 5 << 18, BYTES_PER_THREAD = 3 * THREAD_BYTES };

tri_searcher *tri_searcher_new(size_t bytes)
{
    tri_searcher *searcher = tri_aligned_new(sizeof *searcher);
    if (!searcher)
        return NULL;
    size_t threads = bytes / BYTES_PER_THREAD;
    searcher->most_threads = threads > TRI_MAX_THREADS ? TRI_MAX_THREADS : (int)threads;
    searcher->evaluators[0] = tri_evaluator_new(&searcher->net);
    size_t rest = bytes - sizeof *searcher - (size_t)searcher->most_threads * THREAD_BYTES;
    if (searcher->evaluators[0] && tri_search_init(&searcher->search, rest))
        return searcher;
    tri_searcher_free(searcher);
    return NULL;
}

void tri_searcher_free(tri_searcher *searcher)
{
    if (!searcher)
        return;
    for (int i = 0; i < TRI_MAX_THREADS; i++)
        tri_evaluator_free(searcher->evaluators[i]);
    tri_search_release(&searcher->search);
    tri_aligned_free(searcher);
}

void tri_searcher_budget(const tri_searcher *searcher, double share, tri_budget *budget)
{
    const tri_effort *effort = &searcher->job.effort;
    atomic_init(&budget->work, (long long)ceil((double)effort->work * share));
    budget->deadline =
        fmin(tri_clock() + effort->seconds * share, searcher->job.started + effort->seconds);
    budget->stop = searcher->stop;
}

typedef struct worker {
    tri_work *work;
    void *context;
    tri_evaluator *evaluator;
    tri_thread *thread;
} worker;

static void run_worker(void *context)
{
    const worker *self = context;
    self->work(self->evaluator, self->context);
}

/* Where memory or threads run out, fewer do the work. */
void tri_searcher_parallel(tri_searcher *searcher, tri_work *work, void *context)
{
    worker workers[TRI_MAX_THREADS];
    int wanted = searcher->job.effort.one_thread ? 1 : searcher->job.threads;
    int count = 1;
    for (; count < wanted && count < searcher->most_threads; count++) {
        if (!searcher->evaluators[count] &&
            !(searcher->evaluators[count] = tri_evaluator_new(&searcher->net)))
            break;
        workers[count] = (worker){work, context, searcher->evaluators[count], NULL};
        if (!(workers[count].thread = tri_thread_start(run_worker, &workers[count])))
            break;
    }
    work(searcher->evaluators[0], context);
    while (--count > 0)
        tri_thread_join(workers[count].thread);
}

typedef struct search_run {
    tri_search *search;
    const tri_search_position *root;
    tri_budget budget;
} search_run;

static void simulate(tri_evaluator *evaluator, void *context)
{
    search_run *run = context;
    while (tri_budget_take(&run->budget, 1) &&
           tri_search_simulate(run->search, evaluator, run->root, TRI_NO_MOVE)) {
    }
}

tri_search_position tri_searcher_after(const tri_searcher *searcher, int move)
{
    return tri_search_position_after(
        searcher->root.colours[move] == TRI_EMPTY ? &searcher->root : &searcher->real, move);
}

const tri_entry *tri_searcher_root(tri_searcher *searcher)
{
    return tri_search_root(&searcher->search, searcher->evaluators[0], &searcher->root);
}

const tri_entry *tri_searcher_search(tri_searcher *searcher, const tri_search_position *position,
                                     double share)
{
    search_run run = {.search = &searcher->search, .root = position};
    tri_searcher_budget(searcher, share, &run.budget);
    if (!tri_search_root(run.search, searcher->evaluators[0], position)->proof)
        tri_searcher_parallel(searcher, simulate, &run);
    return tri_search_root(run.search, searcher->evaluators[0], position);
}

void tri_searcher_score_root(tri_searcher *searcher)
{
    tri_job_result *result = &searcher->result;
    const tri_entry *root = tri_searcher_root(searcher);
    tri_set branches = {{0}};
    float total = 1e-9F;
    /* Adding the prior gives each move a share even before any visit. */
    for (int i = 0; i < root->branch_count; i++)
        total += (float)root->branches[i].visits + root->branches[i].prior;
    for (int i = 0; i < root->branch_count; i++) {
        const tri_branch *branch = &root->branches[i];
        tri_score *move = &result->moves[branch->move];
        tri_set_add(&branches, branch->move);
        tri_score_update(move, (tri_proof)branch->proof,
                         branch->visits ? branch->value : move->chance);
        move->share = ((float)branch->visits + branch->prior) / total;
    }
    for (int move = 0; move < searcher->job.adjacency.move_count; move++) {
        bool pruned = !root->proof && searcher->root.colours[move] == TRI_EMPTY &&
                      !tri_set_has(&branches, move) && !searcher->job.adjacency.method->misere;
        if (searcher->real.colours[move] == TRI_EMPTY && (pruned || root->proof == TRI_PROVED_LOSS))
            tri_score_update(&result->moves[move], TRI_PROVED_LOSS, 0);
    }
    const tri_branch *best = tri_entry_best(root);
    result->move = best ? best->move : TRI_NO_MOVE;
    tri_score_update(&result->position, (tri_proof)root->proof,
                     best && best->visits ? best->value : root->value);
}

bool tri_searcher_check_root(tri_searcher *searcher)
{
    tri_features *features = &searcher->evaluators[0]->features;
    if (!tri_features_extract(features, &searcher->root))
        searcher->root = searcher->real;
    return tri_features_extract(features, &searcher->real);
}

static void prepare_table(tri_searcher *searcher)
{
    const tri_job *job = &searcher->job;
    /* The line of a position that has just been solved needs that proof. */
    if (job->task == TRI_TASK_LINE && searcher->search.expansion == TRI_EXPAND_LIKELY)
        return;
    bool explains = job->task == TRI_TASK_ANALYSE || job->task == TRI_TASK_LINE;
    tri_expansion expansion = explains ? TRI_EXPAND_HSEARCH : job->effort.expansion;
    /* A search by work starts with an empty table, so that its strength is always the same. */
    if (job->effort.work < TRI_ENDLESS_WORK || expansion != searcher->search.expansion) {
        tri_table_clear(&searcher->search.table);
        tri_templates_clear(&searcher->search.templates);
    }
    searcher->search.expansion = expansion;
}

bool tri_searcher_prepare(tri_searcher *searcher)
{
    tri_job *job = &searcher->job;
    if (!searcher->loaded)
        tri_rings_build(&searcher->rings);
    if (searcher->loaded != job->weights.numbers)
        tri_net_load(&searcher->net, job->weights);
    searcher->loaded = job->weights.numbers;
    job->adjacency.rings = &searcher->rings;
    searcher->random.state = job->seed;
    tri_job_result_clear(&searcher->result);
    prepare_table(searcher);
    searcher->search.long_solve = job->long_solve;
    searcher->search.table.age++;
    tri_search_position_load(&searcher->real, &job->adjacency, job->colours, job->turn);
    searcher->root = searcher->real;
    tri_search_position_fill(&searcher->root);
    if (tri_searcher_check_root(searcher))
        return true;
    tri_colour joiner = searcher->evaluators[0]->features.graph.winner;
    tri_score_update(&searcher->result.position, tri_final_proof(&searcher->real, joiner), 0);
    searcher->result.move = TRI_RESIGN;
    return false;
}
