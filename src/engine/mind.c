#include "mind.h"
#include "block.h"

/* What a thread takes, with its judge and the stack that it touches; and its part of the limit. */
enum { THREAD_BYTES = 5 << 18, BYTES_PER_THREAD = 3 * THREAD_BYTES };

tri_effort tri_effort_of_level(int level)
{
    static const tri_effort levels[TRI_MAX_LEVEL] = {
        {0, INFINITY, TRI_EVERY_MOVE, .alone = true, .temperature = 3.0F, .careless = true},
        {0, INFINITY, TRI_EVERY_MOVE, .alone = true, .temperature = 1.4F},
        {0, INFINITY, TRI_EVERY_MOVE, .alone = true, .temperature = 0.7F},
        {24, INFINITY, TRI_EVERY_MOVE, .alone = true, .tolerance = 0.04F},
        {600, INFINITY, TRI_STUDY, .alone = true, .tolerance = 0.02F},
        {TRI_ENDLESS_WORK, 3, TRI_STUDY, .tolerance = 0.005F},
    };
    return levels[level - 1];
}

void tri_report_clear(tri_report *report)
{
    report->move = TRI_NO_MOVE;
    report->position = (tri_judgement){.chance = -1};
    for (int move = 0; move < TRI_MAX_MOVES; move++)
        report->moves[move] = report->position;
}

tri_mind *tri_mind_new(size_t bytes)
{
    tri_mind *mind = tri_block_new(sizeof *mind);
    if (!mind)
        return NULL;
    size_t threads = bytes / BYTES_PER_THREAD;
    mind->most_threads = threads > TRI_MAX_THREADS ? TRI_MAX_THREADS : (int)threads;
    mind->judges[0] = tri_judge_new(&mind->net);
    size_t rest = bytes - sizeof *mind - (size_t)mind->most_threads * THREAD_BYTES;
    if (mind->judges[0] && tri_search_init(&mind->search, rest))
        return mind;
    tri_mind_free(mind);
    return NULL;
}

void tri_mind_free(tri_mind *mind)
{
    if (!mind)
        return;
    for (int i = 0; i < TRI_MAX_THREADS; i++)
        tri_judge_free(mind->judges[i]);
    tri_search_release(&mind->search);
    tri_block_free(mind);
}

void tri_mind_allot(const tri_mind *mind, double share, tri_budget *budget)
{
    const tri_effort *effort = &mind->job.effort;
    atomic_init(&budget->work, (long long)ceil((double)effort->work * share));
    budget->deadline =
        fmin(tri_clock() + effort->seconds * share, mind->job.started + effort->seconds);
    budget->halt = mind->halt;
}

typedef struct helper {
    void (*work)(tri_judge *judge, void *context);
    void *context;
    tri_judge *judge;
    tri_thread *thread;
} helper;

static void help(void *context)
{
    const helper *self = context;
    self->work(self->judge, self->context);
}

/* Where memory or threads run out, fewer do the work. */
void tri_mind_share_out(tri_mind *mind, void (*work)(tri_judge *judge, void *context),
                        void *context)
{
    helper helpers[TRI_MAX_THREADS];
    int wanted = mind->job.effort.alone ? 1 : mind->job.threads;
    int count = 1;
    for (; count < wanted && count < mind->most_threads; count++) {
        if (!mind->judges[count] && !(mind->judges[count] = tri_judge_new(&mind->net)))
            break;
        helpers[count] = (helper){work, context, mind->judges[count], NULL};
        if (!(helpers[count].thread = tri_thread_start(help, &helpers[count])))
            break;
    }
    work(mind->judges[0], context);
    while (--count > 0)
        tri_thread_join(helpers[count].thread);
}

typedef struct searching {
    tri_search *search;
    const tri_field *root;
    tri_budget budget;
} searching;

static void simulate(tri_judge *judge, void *context)
{
    searching *run = context;
    while (tri_budget_take(&run->budget, 1) &&
           tri_search_simulate(run->search, judge, run->root, TRI_NO_MOVE)) {
    }
}

const tri_entry *tri_mind_search(tri_mind *mind, const tri_field *field, double share)
{
    searching run = {.search = &mind->search, .root = field};
    tri_mind_allot(mind, share, &run.budget);
    if (!tri_search_root(run.search, mind->judges[0], field)->proof)
        tri_mind_share_out(mind, simulate, &run);
    return tri_search_root(run.search, mind->judges[0], field);
}

void tri_judge_as(tri_judgement *judgement, tri_proof proof, float chance)
{
    judgement->proof = judgement->proof ? judgement->proof : proof;
    judgement->chance = judgement->proof ? (float)(judgement->proof == TRI_PROVED_WIN) : chance;
}

void tri_mind_report_root(tri_mind *mind)
{
    tri_report *report = &mind->report;
    const tri_entry *root = tri_search_root(&mind->search, mind->judges[0], &mind->root);
    tri_set branches = {{0}};
    float total = 1e-9F;
    /* The prior stands in for the visits where there are none. */
    for (int i = 0; i < root->branch_count; i++)
        total += (float)root->branches[i].visits + root->branches[i].prior;
    for (int i = 0; i < root->branch_count; i++) {
        const tri_branch *branch = &root->branches[i];
        tri_judgement *move = &report->moves[branch->move];
        tri_set_add(&branches, branch->move);
        tri_judge_as(move, (tri_proof)branch->proof, branch->visits ? branch->value : move->chance);
        move->share = ((float)branch->visits + branch->prior) / total;
    }
    for (int move = 0; move < mind->job.adjacency.move_count; move++) {
        bool pruned =
            !root->proof && mind->root.colours[move] == TRI_EMPTY && !tri_set_has(&branches, move);
        if (mind->real.colours[move] == TRI_EMPTY && (pruned || root->proof == TRI_PROVED_LOSS))
            tri_judge_as(&report->moves[move], TRI_PROVED_LOSS, 0);
    }
    const tri_branch *best = tri_entry_best(root);
    report->move = best ? best->move : TRI_NO_MOVE;
    tri_judge_as(&report->position, (tri_proof)root->proof,
                 best && best->visits ? best->value : root->value);
}

static void prepare(tri_mind *mind)
{
    tri_job *job = &mind->job;
    tri_schooling schooling = tri_schooling_for(job->adjacency.move_count);
    if (!mind->loaded)
        tri_rings_build(&mind->rings);
    if (!mind->loaded || mind->schooling != schooling)
        tri_net_load(&mind->net, schooling);
    mind->loaded = true;
    mind->schooling = schooling;
    job->adjacency.rings = &mind->rings;
    mind->random.state = job->seed;
    tri_report_clear(&mind->report);
    /* A set amount of work must give the same strength whatever came before. */
    tri_care care = job->task == TRI_TASK_MOVE ? job->effort.care : TRI_STUDY;
    if (job->effort.work < TRI_ENDLESS_WORK || care != mind->search.care)
        tri_table_clear(&mind->search.table);
    tri_table_grow_older(&mind->search.table);
    mind->search.care = care;
    tri_field_load(&mind->real, &job->adjacency, job->colours, job->turn);
    mind->root = mind->real;
    tri_field_fill(&mind->root);
    if (!tri_survey_take(&mind->judges[0]->survey, &mind->root))
        mind->root = mind->real;
}

void tri_mind_work(tri_mind *mind)
{
    prepare(mind);
    tri_survey *survey = &mind->judges[0]->survey;
    if (!tri_survey_take(survey, &mind->real)) {
        bool won = survey->graph.winner == mind->job.turn;
        tri_judge_as(&mind->report.position, won ? TRI_PROVED_WIN : TRI_PROVED_LOSS, 0);
        mind->report.move = TRI_RESIGN;
    } else if (mind->job.task == TRI_TASK_MOVE) {
        tri_choose_move(mind);
    } else if (mind->job.task == TRI_TASK_ANALYSE) {
        tri_analyse(mind);
    } else if (mind->job.task == TRI_TASK_SOLVE) {
        tri_solve_position(mind);
    } else {
        tri_solve_moves(mind);
    }
}
