#include "search.h"

#include <math.h>
#include <string.h>

#define EXPLORATION 0.55F     /* how far a prior can outweigh a value */
#define UNTRIED_PENALTY 0.05F /* an untried move is taken to be up to this much below the mean */
#define MARGIN 0.5F           /* by which the value of a move with one visit may be off */
#define EXPAND_VISITS 16

enum { MAX_VISITS = 1 << 30 };

/* Every look-up goes through all templates, so more would cost more than they save. */
enum { MOST_TEMPLATE_BYTES = 25 << 17 };

typedef struct step {
    uint64_t key;
    int move;
    tri_colour turn;
    bool has_carriers;
    tri_set gains[2]; /* the stones that the move and its filling in gave Black and White */
} step;

/* What a simulation backs up, for the player to move at each step. */
typedef struct backup {
    float value;
    tri_proof proof;
    tri_set carrier; /* with a proof */
} backup;

bool tri_search_init(tri_search *search, size_t bytes)
{
    size_t for_templates = bytes / 10 < MOST_TEMPLATE_BYTES ? bytes / 10 : MOST_TEMPLATE_BYTES;
    search->lock = tri_lock_new();
    return search->lock && tri_templates_init(&search->templates, for_templates) &&
           tri_table_init(&search->table, bytes - for_templates);
}

void tri_search_release(tri_search *search)
{
    tri_table_release(&search->table);
    tri_templates_release(&search->templates);
    tri_lock_free(search->lock);
}

static tri_branch *branch_of(tri_entry *entry, int move)
{
    for (int i = 0; i < entry->branch_count; i++)
        if (entry->branches[i].move == move)
            return &entry->branches[i];
    return NULL;
}

/* NULL if every branch is proved. */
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
    bool has_fresh = false;
    for (int i = 0; i < entry->branch_count; i++) {
        tri_branch *branch = &entry->branches[i];
        bool is_fresh = !branch->visits && !branch->in_flight;
        /* The priors fall, so no fresh branch can beat the first. */
        if (branch->proof || (is_fresh && has_fresh))
            continue;
        has_fresh = has_fresh || is_fresh;
        float visits = (float)branch->visits;
        float value = branch->visits ? branch->value : untried;
        /* Virtual losses, which send the next thread elsewhere. */
        if (branch->in_flight)
            value *= visits / (visits + (float)branch->in_flight);
        float score = value + reach * branch->prior / (1 + visits + (float)branch->in_flight);
        if (!best || score > best_score) {
            best = branch;
            best_score = score;
        }
    }
    return best;
}

/* Works out an entry's value and proof from its branches. Lost moves are left out of the average,
 * since nobody would choose them. */
static void update_entry(tri_entry *entry)
{
    float sum = entry->net_value;
    float weight = 1;
    bool open = !entry->complete;
    bool can_draw = false;
    for (int i = 0; i < entry->branch_count; i++) {
        const tri_branch *branch = &entry->branches[i];
        if (branch->proof) {
            entry->proof = branch->proof == TRI_PROVED_WIN ? TRI_PROVED_WIN : entry->proof;
            can_draw = can_draw || branch->proof == TRI_PROVED_DRAW;
            continue;
        }
        open = true;
        sum += (float)branch->visits * branch->value;
        weight += (float)branch->visits;
    }
    if (!open && !entry->proof)
        entry->proof = can_draw ? TRI_PROVED_DRAW : TRI_PROVED_LOSS;
    entry->value = entry->proof ? tri_proof_value((tri_proof)entry->proof) : sum / weight;
    if (can_draw && entry->value < tri_proof_value(TRI_PROVED_DRAW))
        entry->value = tri_proof_value(TRI_PROVED_DRAW);
}

/* Copies the visits and values of a position's old entry to its expanded one. Refutations are not
 * copied: finding them again is quick, and prunes the new branches too. */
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
    update_entry(entry);
}

/* The lock is held before and after, but not during the evaluation. */
static tri_entry *expand(tri_search *search, tri_evaluator *evaluator,
                         const tri_search_position *position, tri_expansion expansion)
{
    tri_lock_release(search->lock);
    tri_entry *entry = tri_evaluate(evaluator, position, expansion);
    tri_lock_take(search->lock);
    tri_entry *old = tri_table_find(&search->table, position->key);
    if (old && (old->expanded || old->proof || !entry->expanded))
        return old;
    if (old)
        inherit(entry, old);
    return tri_table_add(&search->table, entry);
}

/* The opponent wins after every move outside `must_play`, and needs only the carrier for that. */
static void refute(tri_entry *entry, const tri_set *carrier, const tri_set *must_play)
{
    tri_set_unite(&entry->carrier, carrier);
    for (int i = 0; i < entry->branch_count; i++)
        if (!tri_set_has(must_play, entry->branches[i].move)) {
            entry->branches[i].proof = TRI_PROVED_LOSS;
            entry->branches[i].value = 0;
        }
}

static void update_branch(tri_entry *entry, tri_branch *branch, const step *taken, backup *found)
{
    branch->in_flight = (uint8_t)(branch->in_flight ? branch->in_flight - 1 : 0);
    branch->visits += branch->visits < MAX_VISITS;
    entry->visits += entry->visits < MAX_VISITS;
    if (entry->proof || branch->proof)
        return;
    branch->value = found->value;
    if (!taken->has_carriers) {
        branch->proof = (uint8_t)found->proof;
    } else if (found->proof == TRI_PROVED_WIN) {
        branch->proof = TRI_PROVED_WIN;
        entry->carrier = found->carrier;
        tri_set_unite(&entry->carrier, &taken->gains[taken->turn - 1]);
    } else if (found->proof == TRI_PROVED_LOSS) {
        tri_set_unite(&found->carrier, &taken->gains[2 - taken->turn]);
        /* A move outside the refutation's carrier loses in the same way. */
        refute(entry, &found->carrier, &found->carrier);
    }
    update_entry(entry);
}

static void back_up(tri_search *search, const step *path, int length, const tri_entry *leaf)
{
    backup found = {leaf->value, (tri_proof)leaf->proof, leaf->carrier};
    while (length-- > 0) {
        found.value = 1 - found.value;
        found.proof = tri_proof_reversed(found.proof);
        tri_entry *entry = tri_table_find(&search->table, path[length].key);
        if (!entry) { /* evicted meanwhile */
            found.proof = TRI_UNPROVED;
            continue;
        }
        tri_branch *branch = branch_of(entry, path[length].move);
        if (branch)
            update_branch(entry, branch, &path[length], &found);
        found = (backup){entry->value, (tri_proof)entry->proof, entry->carrier};
    }
}

static tri_entry *root_entry(tri_search *search, tri_evaluator *evaluator,
                             const tri_search_position *root)
{
    tri_entry *entry = tri_table_find(&search->table, root->key);
    if (entry && (entry->expanded || entry->proof))
        return entry;
    return expand(search, evaluator, root, search->expansion);
}

static void take_step(step *taken, tri_search_position *position, int move)
{
    const tri_set before[2] = {position->stones[0], position->stones[1]};
    taken->key = position->key;
    taken->move = move;
    taken->turn = position->turn;
    taken->has_carriers = position->adjacency->method->has_carriers;
    tri_search_position_play(position, move);
    for (int side = 0; side < 2; side++) {
        taken->gains[side] = position->stones[side];
        tri_set_subtract(&taken->gains[side], &before[side]);
    }
}

bool tri_search_simulate(tri_search *search, tri_evaluator *evaluator,
                         const tri_search_position *root, int first)
{
    step path[TRI_MAX_MOVES];
    int length = 0;
    tri_search_position position;
    tri_search_position_copy(&position, root);
    tri_lock_take(search->lock);
    tri_entry *entry = root_entry(search, evaluator, root);
    bool open = !entry->proof;
    while (!entry->proof) {
        tri_branch *branch = length == 0 && first >= 0 ? branch_of(entry, first) : NULL;
        branch = branch ? branch : select_branch(entry);
        if (!branch || (!entry->expanded && entry->visits >= EXPAND_VISITS)) {
            entry = expand(search, evaluator, &position, search->expansion);
            break;
        }
        branch->in_flight++;
        int move = branch->move;
        tri_lock_release(search->lock);
        take_step(&path[length++], &position, move);
        tri_lock_take(search->lock);
        entry = tri_table_find(&search->table, position.key);
        if (!entry) {
            entry = expand(search, evaluator, &position, TRI_EXPAND_FEW);
            break;
        }
    }
    back_up(search, path, length, entry);
    tri_lock_release(search->lock);
    return open;
}

static tri_entry *copy_and_release(tri_search *search, tri_evaluator *evaluator,
                                   const tri_entry *entry)
{
    memcpy(evaluator->entry, entry, sizeof *entry + entry->branch_count * sizeof(tri_branch));
    tri_lock_release(search->lock);
    return evaluator->entry;
}

tri_entry *tri_search_root(tri_search *search, tri_evaluator *evaluator,
                           const tri_search_position *root)
{
    tri_lock_take(search->lock);
    return copy_and_release(search, evaluator, root_entry(search, evaluator, root));
}

tri_entry *tri_search_peek(tri_search *search, tri_evaluator *evaluator,
                           const tri_search_position *position)
{
    tri_lock_take(search->lock);
    const tri_entry *entry = tri_table_find(&search->table, position->key);
    return copy_and_release(search, evaluator,
                            entry ? entry : expand(search, evaluator, position, TRI_EXPAND_FEW));
}

/* A carrier that refutes nothing new would only make the proof larger. */
static void narrow(tri_entry *entry, const tri_tactics *known)
{
    const tri_set must_play = known->proof ? (tri_set){{0}} : known->must_play;
    for (int i = 0; i < entry->branch_count && !entry->proof; i++)
        if (!entry->branches[i].proof && !tri_set_has(&must_play, entry->branches[i].move)) {
            if (known->proof)
                entry->carrier = known->carrier;
            refute(entry, &known->carrier, &must_play);
            update_entry(entry);
        }
}

tri_entry *tri_search_inform(tri_search *search, tri_evaluator *evaluator,
                             const tri_search_position *root, const tri_tactics *known)
{
    tri_lock_take(search->lock);
    tri_entry *entry = tri_table_find(&search->table, root->key);
    bool keeps = entry && (entry->proof || (entry->expanded && known->proof == TRI_PROVED_LOSS));
    if (known->proof && !keeps) {
        tri_evaluate_proved(evaluator, root, known)->visits = entry ? entry->visits : 1;
        entry = tri_table_add(&search->table, evaluator->entry);
    } else {
        entry = root_entry(search, evaluator, root);
        narrow(entry, known);
    }
    return copy_and_release(search, evaluator, entry);
}

void tri_search_credit(tri_search *search, const tri_search_position *position, int64_t work)
{
    tri_lock_take(search->lock);
    tri_entry *entry = tri_table_find(&search->table, position->key);
    if (entry && entry->visits < work)
        entry->visits = (int32_t)(work < MAX_VISITS ? work : MAX_VISITS);
    tri_lock_release(search->lock);
}

/* The value, less a margin that shrinks as the visits grow. */
static float lower_bound(const tri_branch *branch)
{
    return branch->visits ? branch->value - MARGIN / sqrtf((float)branch->visits)
                          : branch->prior - 2;
}

const tri_branch *tri_entry_best_open(const tri_entry *entry)
{
    const tri_branch *best = NULL;
    for (int i = 0; i < entry->branch_count; i++) {
        const tri_branch *branch = &entry->branches[i];
        if (branch->proof == TRI_PROVED_WIN)
            return branch;
        if (!branch->proof && (!best || lower_bound(branch) > lower_bound(best)))
            best = branch;
    }
    return best;
}

const tri_branch *tri_entry_best(const tri_entry *entry)
{
    const tri_branch *best = tri_entry_best_open(entry);
    if (best && (best->proof || (best->visits && best->value > tri_proof_value(TRI_PROVED_DRAW))))
        return best;
    for (int i = 0; i < entry->branch_count; i++)
        if (entry->branches[i].proof == TRI_PROVED_DRAW)
            return &entry->branches[i];
    return best;
}

/* NULL where the search has not looked further. */
static const tri_branch *expected_branch(const tri_entry *entry)
{
    const tri_branch *branch = entry->proof == TRI_PROVED_LOSS ? NULL : tri_entry_best(entry);
    for (int i = 0; entry->proof == TRI_PROVED_LOSS && i < entry->branch_count; i++)
        if (!branch || entry->branches[i].visits > branch->visits)
            branch = &entry->branches[i];
    return branch && (branch->visits || branch->proof) ? branch : NULL;
}

int tri_search_line(tri_search *search, const tri_search_position *position, int16_t *moves,
                    int capacity)
{
    tri_search_position next = *position;
    int length = 0;
    tri_lock_take(search->lock);
    while (length < capacity) {
        const tri_entry *entry = tri_table_find(&search->table, next.key);
        const tri_branch *branch = entry ? expected_branch(entry) : NULL;
        if (!branch)
            break;
        moves[length++] = branch->move;
        tri_search_position_play(&next, branch->move);
    }
    tri_lock_release(search->lock);
    return length;
}
