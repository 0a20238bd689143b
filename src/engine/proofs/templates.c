#include "templates.h"

#include <stdlib.h>
#include <string.h>

enum { BLOCK = 512, BLOCK_WORDS = BLOCK / 64, MOST_MATCHES = 32 };

typedef struct tri_template_block {
    /* A bit for each place: whether it holds no template yet, and whether the area of its template
     * has the move. */
    uint64_t free[BLOCK_WORDS], users[TRI_MAX_MOVES][BLOCK_WORDS];
    tri_template templates[BLOCK];
} block;

/* A template that fits, with at most one stone missing. */
typedef struct fitting {
    tri_set carrier; /* the empty points of its area */
    int key;         /* the missing stone, or TRI_NO_MOVE */
} fitting;

bool tri_templates_init(tri_templates *templates, size_t bytes)
{
    size_t count = bytes / sizeof(block);
    *templates = (tri_templates){.lock = tri_lock_new(),
                                 .blocks = count ? malloc(count * sizeof(block)) : NULL,
                                 .capacity = (int)count * BLOCK};
    return templates->lock && (templates->blocks || !count);
}

void tri_templates_release(tri_templates *templates)
{
    free(templates->blocks);
    tri_lock_free(templates->lock);
}

void tri_templates_clear(tri_templates *templates)
{
    templates->count = 0;
}

static int ring_code(const tri_adjacency *adjacency, const uint8_t *colours, int move)
{
    int code = 0;
    for (int i = adjacency->ring_length[move] - 1; i >= 0; i--)
        code = 3 * code + colours[tri_move_of(adjacency->ring[move][i].point)];
    return code + tri_ring_empty_code(adjacency->ring_length[move]);
}

tri_template tri_template_of(const tri_adjacency *adjacency, const tri_set *stones,
                             const tri_set *carrier)
{
    uint8_t colours[TRI_MAX_MOVES];
    for (int move = 0; move < adjacency->move_count; move++)
        colours[move] = tri_set_has(stones, move)    ? TRI_BLACK
                        : tri_set_has(carrier, move) ? TRI_EMPTY
                                                     : TRI_WHITE;
    for (bool dropped = true; dropped;) {
        dropped = false;
        for (int move = 0; move < adjacency->move_count; move++)
            if (colours[move] != TRI_WHITE &&
                adjacency->rings->by_code[ring_code(adjacency, colours, move)].dead) {
                colours[move] = TRI_WHITE;
                dropped = true;
            }
    }
    tri_template made = {{{0}}, {{0}}};
    for (int move = 0; move < adjacency->move_count; move++) {
        if (colours[move] == TRI_BLACK)
            tri_set_add(&made.stones, move);
        if (colours[move] != TRI_WHITE)
            tri_set_add(&made.area, move);
    }
    return made;
}

static void add(tri_templates *templates, const tri_adjacency *adjacency, const tri_template *added)
{
    if (templates->board_key != adjacency->board_key)
        templates->count = 0;
    templates->board_key = adjacency->board_key;
    int index = (int)(templates->count % templates->capacity);
    block *home = &templates->blocks[index / BLOCK];
    index %= BLOCK;
    if (index == 0 && templates->count < templates->capacity) {
        memset(home->free, 0xFF, sizeof home->free);
        memset(home->users, 0, adjacency->move_count * sizeof *home->users);
    }
    templates->count++;
    home->templates[index] = *added;
    uint64_t bit = (uint64_t)1 << (index % 64);
    home->free[index / 64] &= ~bit;
    for (int move = 0; move < adjacency->move_count; move++) {
        uint64_t *word = &home->users[move][index / 64];
        *word = tri_set_has(&added->area, move) ? *word | bit : *word & ~bit;
    }
}

void tri_templates_add(tri_templates *templates, const tri_adjacency *adjacency,
                       const tri_template *added)
{
    tri_lock_take(templates->lock);
    if (templates->capacity > 0)
        add(templates, adjacency, added);
    tri_lock_release(templates->lock);
}

bool tri_templates_next(tri_templates *templates, int64_t *index, tri_template *found)
{
    tri_lock_take(templates->lock);
    if (*index < templates->count - templates->capacity)
        *index = templates->count - templates->capacity;
    bool exists = *index < templates->count;
    if (exists) {
        int place = (int)((*index)++ % templates->capacity);
        *found = templates->blocks[place / BLOCK].templates[place % BLOCK];
    }
    tri_lock_release(templates->lock);
    return exists;
}

static bool fits(const tri_template *tried, const tri_set *stones, int word_count, fitting *found)
{
    found->key = TRI_NO_MOVE;
    for (int word = 0; word < word_count; word++) {
        uint64_t missing = tried->stones.words[word] & ~stones->words[word];
        if (!missing)
            continue;
        if (found->key != TRI_NO_MOVE || (missing & (missing - 1)))
            return false;
        found->key = 64 * word + __builtin_ctzll(missing);
    }
    found->carrier = tried->area;
    tri_set_subtract(&found->carrier, stones);
    return true;
}

/* Returns how many it stores. */
static int find_matches(const tri_templates *templates, const tri_search_position *position,
                        tri_colour colour, fitting *fittings)
{
    int word_count = (position->adjacency->move_count + 63) / 64;
    int16_t obstacles[TRI_MAX_MOVES];
    int obstacle_count = 0;
    for (int word = 0; word < word_count; word++)
        for (uint64_t bits = position->stones[2 - colour].words[word]; bits; bits &= bits - 1)
            obstacles[obstacle_count++] = (int16_t)(64 * word + __builtin_ctzll(bits));
    int count = 0;
    for (int first = 0; first < templates->capacity && first < templates->count; first += BLOCK) {
        const block *home = &templates->blocks[first / BLOCK];
        uint64_t blocked[BLOCK_WORDS];
        memcpy(blocked, home->free, sizeof blocked);
        for (int i = 0; i < obstacle_count; i++)
            for (int word = 0; word < BLOCK_WORDS; word++)
                blocked[word] |= home->users[obstacles[i]][word];
        for (int word = 0; word < BLOCK_WORDS; word++)
            for (uint64_t bits = ~blocked[word]; bits; bits &= bits - 1) {
                count += fits(&home->templates[64 * word + __builtin_ctzll(bits)],
                              &position->stones[colour - 1], word_count, &fittings[count]);
                if (count == MOST_MATCHES)
                    return count;
            }
    }
    return count;
}

/* The threat that leaves the fewest moves of `open`, which a full connection leaves none of. */
static const fitting *narrowest(const fitting *fittings, int count, const tri_set *open,
                                bool to_move)
{
    const fitting *best = NULL;
    int least = tri_set_count(open) * TRI_MAX_MOVES;
    for (int i = 0; i < count; i++) {
        tri_set left = fittings[i].carrier;
        tri_set_intersect(&left, open);
        bool full = !to_move && fittings[i].key == TRI_NO_MOVE;
        int size =
            (full ? 0 : tri_set_count(&left)) * TRI_MAX_MOVES + tri_set_count(&fittings[i].carrier);
        if (size < least) {
            best = &fittings[i];
            least = size;
        }
    }
    return best;
}

static tri_tactics prove(const tri_templates *templates, const tri_search_position *position)
{
    tri_tactics tactics = {.proof = TRI_UNPROVED, .move = TRI_NO_MOVE};
    memset(&tactics.must_play, 0xFF, sizeof tactics.must_play);
    if (templates->board_key != position->adjacency->board_key)
        return tactics;
    fitting fittings[MOST_MATCHES];
    int count = find_matches(templates, position, position->turn, fittings);
    if (count > 0) {
        const fitting *win = narrowest(fittings, count, &tactics.must_play, true);
        tactics.proof = TRI_PROVED_WIN;
        tactics.carrier = win->carrier;
        tactics.move = win->key != TRI_NO_MOVE ? win->key : tri_set_first(&win->carrier);
        return tactics;
    }
    count = find_matches(templates, position, tri_opponent(position->turn), fittings);
    for (const fitting *threat;
         !tactics.proof && (threat = narrowest(fittings, count, &tactics.must_play, false));) {
        tri_set_unite(&tactics.carrier, &threat->carrier);
        tri_set_intersect(&tactics.must_play, &threat->carrier);
        if (threat->key == TRI_NO_MOVE || tri_set_count(&tactics.must_play) == 0)
            tactics.proof = TRI_PROVED_LOSS;
    }
    return tactics;
}

tri_tactics tri_templates_prove(tri_templates *templates, const tri_search_position *position)
{
    tri_lock_take(templates->lock);
    tri_tactics tactics = prove(templates, position);
    tri_lock_release(templates->lock);
    return tactics;
}
