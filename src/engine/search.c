#include "search.h"

#include <math.h>
#include <string.h>

#define EXPLORATION 0.55F     /* how far a prior can outweigh a value */
#define UNTRIED_PENALTY 0.05F /* an untried move is taken to be up to this much below the mean */
#define MARGIN 0.5F           /* by which the value of a move with one visit may be off */
#define STUDY_VISITS 16

enum { MAX_VISITS = 1 << 30 };

typedef struct step {
    uint64_t key;
    int move;
    tri_colour turn;
    tri_set gains[2]; /* the stones that the move and its filling in gave Black and White */
} step;

/* What a simulation found, for the player to move where it is looked at. */
typedef struct finding {
    float value;
    tri_proof proof;
    tri_set carrier; /* with a proof */
} finding;

bool tri_search_init(tri_search *search, size_t bytes)
{
    search->lock = tri_lock_new();
    if (search->lock && tri_table_init(&search->table, bytes))
        return true;
    tri_lock_free(search->lock);
    search->lock = NULL;
    return false;
}

void tri_search_release(tri_search *search)
{
    tri_table_release(&search->table);
    tri_lock_free(search->lock);
    search->lock = NULL;
}

static tri_branch *branch_of(tri_entry *entry, int move)
{
    for (int i = 0; i < entry->branch_count; i++)
        if (entry->branches[i].move == move)
            return &entry->branches[i];
    return NULL;
}

/* NULL if every branch loses. */
static tri_branch *select_branch(tri_entry *entry)
{
    float tried = 0;
    float open = 0;
    for (int i = 0; i < entry->branch_count; i++) {
        const tri_branch *branch = &entry->branches[i];
        open += branch->proof ? 0 : branch->prior;
        tried += branch->visits && !branch->proof ? branch->prior : 0;
    }
    open = entry->complete ? open : 1;
    float untried = entry->value - UNTRIED_PENALTY * sqrtf(tried / open);
    float reach = EXPLORATION * sqrtf((float)entry->visits) / open;
    tri_branch *best = NULL;
    float best_score = 0;
    for (int i = 0; i < entry->branch_count; i++) {
        tri_branch *branch = &entry->branches[i];
        if (branch->proof)
            continue;
        float visits = (float)branch->visits;
        float value = branch->visits ? branch->value : untried;
        /* Threads that are on their way count as losses, which sends the next one elsewhere. */
        if (branch->busy)
            value *= visits / (visits + (float)branch->busy);
        float score = value + reach * branch->prior / (1 + visits + (float)branch->busy);
        if (!best || score > best_score) {
            best = branch;
            best_score = score;
        }
    }
    return best;
}

/* Works out an entry's value and proof from its branches. Lost moves are left out of the average,
 * since nobody would choose them. */
static void sum_up(tri_entry *entry)
{
    float sum = entry->guess;
    float weight = 1;
    bool open = !entry->complete;
    for (int i = 0; i < entry->branch_count; i++) {
        const tri_branch *branch = &entry->branches[i];
        if (branch->proof == TRI_PROVED_WIN)
            entry->proof = TRI_PROVED_WIN;
        if (branch->proof)
            continue;
        open = true;
        sum += (float)branch->visits * branch->value;
        weight += (float)branch->visits;
    }
    if (!open && !entry->proof)
        entry->proof = TRI_PROVED_LOSS;
    entry->value = entry->proof ? (float)(entry->proof == TRI_PROVED_WIN) : sum / weight;
}

/* Carries what the search has learned over to a closer look at the same position. Refuted
 * moves are left to be found again, which is quick and prunes the new branches too. */
static void inherit(tri_entry *entry, const tri_entry *old)
{
    entry->visits = old->visits;
    for (int i = 0; i < old->branch_count && !entry->proof; i++) {
        tri_branch *branch = branch_of(entry, old->branches[i].move);
        if (branch && !old->branches[i].proof) {
            float prior = branch->prior;
            *branch = old->branches[i];
            branch->prior = prior;
        }
    }
    sum_up(entry);
}

/* The lock is held before and after, but not while the judge works. */
static tri_entry *expand(tri_search *search, tri_judge *judge, const tri_field *field,
                         tri_care care)
{
    tri_lock_release(search->lock);
    tri_entry *entry = tri_judge_position(judge, field, care);
    tri_lock_take(search->lock);
    tri_entry *old = tri_table_find(&search->table, field->key);
    if (old && (old->studied || old->proof || !entry->studied))
        return old;
    if (old)
        inherit(entry, old);
    return tri_table_add(&search->table, entry);
}

/* The opponent's win needs only its carrier, so every move outside that loses in the same way. */
static void refute(tri_entry *entry, const tri_set *carrier)
{
    tri_set_unite(&entry->carrier, carrier);
    for (int i = 0; i < entry->branch_count; i++)
        if (!tri_set_has(carrier, entry->branches[i].move)) {
            entry->branches[i].proof = TRI_PROVED_LOSS;
            entry->branches[i].value = 0;
        }
}

static void learn(tri_entry *entry, tri_branch *branch, const step *taken, finding *found)
{
    branch->busy = (uint8_t)(branch->busy ? branch->busy - 1 : 0);
    branch->visits += branch->visits < MAX_VISITS;
    entry->visits += entry->visits < MAX_VISITS;
    if (entry->proof || branch->proof)
        return;
    branch->value = found->value;
    if (found->proof == TRI_PROVED_WIN) {
        branch->proof = TRI_PROVED_WIN;
        entry->carrier = found->carrier;
        tri_set_unite(&entry->carrier, &taken->gains[taken->turn - 1]);
    } else if (found->proof == TRI_PROVED_LOSS) {
        tri_set_unite(&found->carrier, &taken->gains[2 - taken->turn]);
        refute(entry, &found->carrier);
    }
    sum_up(entry);
}

static void back_up(tri_search *search, const step *path, int length, const tri_entry *leaf)
{
    finding found = {leaf->value, (tri_proof)leaf->proof, leaf->carrier};
    while (length-- > 0) {
        found.value = 1 - found.value;
        found.proof = tri_proof_reversed(found.proof);
        tri_entry *entry = tri_table_find(&search->table, path[length].key);
        if (!entry) { /* forgotten meanwhile */
            found.proof = TRI_UNPROVED;
            continue;
        }
        tri_branch *branch = branch_of(entry, path[length].move);
        if (branch)
            learn(entry, branch, &path[length], &found);
        found = (finding){entry->value, (tri_proof)entry->proof, entry->carrier};
    }
}

static tri_entry *root_entry(tri_search *search, tri_judge *judge, const tri_field *root)
{
    tri_entry *entry = tri_table_find(&search->table, root->key);
    if (entry && (entry->studied || entry->proof))
        return entry;
    return expand(search, judge, root, search->care);
}

static void take_step(step *taken, tri_field *field, int move)
{
    const tri_set before[2] = {field->stones[0], field->stones[1]};
    taken->key = field->key;
    taken->move = move;
    taken->turn = field->turn;
    tri_field_play(field, move);
    for (int side = 0; side < 2; side++) {
        taken->gains[side] = field->stones[side];
        tri_set_subtract(&taken->gains[side], &before[side]);
    }
}

bool tri_search_simulate(tri_search *search, tri_judge *judge, const tri_field *root, int first)
{
    step path[TRI_MAX_MOVES];
    int length = 0;
    tri_field field = *root;
    tri_lock_take(search->lock);
    tri_entry *entry = root_entry(search, judge, root);
    bool open = !entry->proof;
    while (!entry->proof) {
        tri_branch *branch = length == 0 && first >= 0 ? branch_of(entry, first) : NULL;
        branch = branch ? branch : select_branch(entry);
        if (!branch || (!entry->studied && entry->visits >= STUDY_VISITS)) {
            entry = expand(search, judge, &field, search->care);
            break;
        }
        branch->busy++;
        int move = branch->move;
        tri_lock_release(search->lock);
        take_step(&path[length++], &field, move);
        tri_lock_take(search->lock);
        entry = tri_table_find(&search->table, field.key);
        if (!entry) {
            entry = expand(search, judge, &field, TRI_GLANCE);
            break;
        }
    }
    back_up(search, path, length, entry);
    tri_lock_release(search->lock);
    return open;
}

static tri_entry *copy_and_release(tri_search *search, tri_judge *judge, const tri_entry *entry)
{
    memcpy(judge->entry, entry, sizeof *entry + entry->branch_count * sizeof(tri_branch));
    tri_lock_release(search->lock);
    return judge->entry;
}

tri_entry *tri_search_root(tri_search *search, tri_judge *judge, const tri_field *root)
{
    tri_lock_take(search->lock);
    return copy_and_release(search, judge, root_entry(search, judge, root));
}

tri_entry *tri_search_peek(tri_search *search, tri_judge *judge, const tri_field *field)
{
    tri_lock_take(search->lock);
    const tri_entry *entry = tri_table_find(&search->table, field->key);
    return copy_and_release(search, judge,
                            entry ? entry : expand(search, judge, field, TRI_GLANCE));
}

void tri_search_credit(tri_search *search, const tri_field *field, int64_t work)
{
    tri_lock_take(search->lock);
    tri_entry *entry = tri_table_find(&search->table, field->key);
    if (entry && entry->visits < work)
        entry->visits = (int32_t)(work < MAX_VISITS ? work : MAX_VISITS);
    tri_lock_release(search->lock);
}

/* The value, less a margin that shrinks as the visits grow. */
static float assured_value(const tri_branch *branch)
{
    return branch->visits ? branch->value - MARGIN / sqrtf((float)branch->visits)
                          : branch->prior - 2;
}

const tri_branch *tri_entry_best(const tri_entry *entry)
{
    const tri_branch *best = NULL;
    for (int i = 0; i < entry->branch_count; i++) {
        const tri_branch *branch = &entry->branches[i];
        if (branch->proof == TRI_PROVED_WIN)
            return branch;
        if (!branch->proof && (!best || assured_value(branch) > assured_value(best)))
            best = branch;
    }
    return best;
}
