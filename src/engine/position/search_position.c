#include "search_position.h"

#include <stddef.h>
#include <string.h>

#define TURN_KEY 0x9E3779B97F4A7C15U
#define DRAW_KEY 0xD1B54A32D192ED03U

/* The moves whose rings have changed. There is room for every move and all its neighbours. */
typedef struct worklist {
    int count;
    int16_t moves[TRI_MAX_MOVES * (TRI_MAX_RING + 1)];
} worklist;

static void put(tri_search_position *position, int move, int colour, worklist *changed)
{
    const tri_adjacency *adjacency = position->adjacency;
    position->colours[move] = (uint8_t)colour;
    position->key ^= adjacency->stone_keys[move][colour - 1];
    tri_set_add(&position->stones[colour - 1], move);
    int count = changed->count;
    for (int i = 0; i < adjacency->degree[move]; i++) {
        const tri_slot *slot = &adjacency->ring[move][i];
        int neighbour = tri_move_of(slot->point);
        position->codes[neighbour] = (uint16_t)(position->codes[neighbour] + colour * slot->weight);
        changed->moves[count] = (int16_t)neighbour;
        count += position->colours[neighbour] == TRI_EMPTY;
    }
    changed->count = count;
}

/* Either player can answer one dead move with another, so two of them are as good as none. */
static void fill_dead_pair(tri_search_position *position, int move, int colour, worklist *changed)
{
    int spare = position->spare;
    position->spare = move;
    if (spare == TRI_NO_MOVE || spare == move || position->colours[spare] != TRI_EMPTY)
        return;
    put(position, move, colour, changed);
    put(position, spare, tri_search_position_ring(position, spare)->dead, changed);
}

static void fill_point(tri_search_position *position, int move, worklist *changed)
{
    const tri_ring *ring = tri_search_position_ring(position, move);
    if (ring->dead) {
        if (position->adjacency->method->filling == TRI_FILL_PAIRS)
            fill_dead_pair(position, move, ring->dead, changed);
        else
            put(position, move, ring->dead, changed);
        return;
    }
    for (int side = 0; side < 2; side++)
        for (unsigned slots = ring->killers[side]; slots; slots &= slots - 1) {
            const tri_slot *slot = &position->adjacency->ring[move][__builtin_ctz(slots)];
            int partner = tri_move_of(slot->point);
            if (tri_search_position_ring(position, partner)->killers[side] >> slot->back & 1) {
                put(position, move, side + 1, changed);
                put(position, partner, side + 1, changed);
                return;
            }
        }
}

static void fill_from(tri_search_position *position, worklist *changed)
{
    if (position->adjacency->method->filling == TRI_FILL_NOTHING)
        changed->count = 0;
    while (changed->count > 0) {
        int move = changed->moves[--changed->count];
        if (position->colours[move] == TRI_EMPTY)
            fill_point(position, move, changed);
    }
    position->filled = true;
}

void tri_search_position_load(tri_search_position *position, const tri_adjacency *adjacency,
                              const uint8_t *colours, tri_colour turn)
{
    memset(position, 0, sizeof *position);
    position->adjacency = adjacency;
    position->turn = turn;
    position->spare = TRI_NO_MOVE;
    position->key = adjacency->board_key ^ (turn == TRI_WHITE ? TURN_KEY : 0);
    for (int move = 0; move < adjacency->move_count; move++)
        position->codes[move] = (uint16_t)tri_ring_empty_code(adjacency->ring_length[move]);
    worklist changed;
    changed.count = 0;
    for (int move = 0; move < adjacency->move_count; move++)
        if (colours[move] != TRI_EMPTY)
            put(position, move, colours[move], &changed);
}

void tri_search_position_copy(tri_search_position *to, const tri_search_position *from)
{
    size_t count = (size_t)from->adjacency->move_count;
    memcpy(to, from, offsetof(tri_search_position, colours) + count);
    memcpy(to->codes, from->codes, count * sizeof *from->codes);
}

void tri_search_position_fill(tri_search_position *position)
{
    worklist changed;
    changed.count = position->adjacency->move_count;
    for (int move = 0; move < changed.count; move++)
        changed.moves[move] = (int16_t)move;
    fill_from(position, &changed);
}

tri_search_position tri_search_position_awarding(const tri_search_position *position,
                                                 tri_colour draws_to)
{
    tri_search_position awarding = *position;
    awarding.draws_to = draws_to;
    awarding.key ^= DRAW_KEY * (unsigned)draws_to;
    return awarding;
}

static void take_turn(tri_search_position *position, int move, worklist *changed)
{
    changed->count = 0;
    put(position, move, position->turn, changed);
    position->turn = position->turn == TRI_BLACK ? TRI_WHITE : TRI_BLACK;
    position->key ^= TURN_KEY;
}

void tri_search_position_place(tri_search_position *position, int move)
{
    worklist changed;
    take_turn(position, move, &changed);
    position->filled = false;
}

void tri_search_position_play(tri_search_position *position, int move)
{
    worklist changed;
    take_turn(position, move, &changed);
    if (position->filled)
        fill_from(position, &changed);
    else
        tri_search_position_fill(position);
}
