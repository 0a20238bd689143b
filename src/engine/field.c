#include "field.h"

#include <string.h>

#define TURN_KEY 0x9E3779B97F4A7C15U

/* The moves whose rings have changed. Each stone adds its ring, and the start may add all. */
typedef struct agenda {
    int count;
    int16_t moves[TRI_MAX_MOVES * (TRI_MAX_RING + 1)];
} agenda;

static void put(tri_field *field, int move, int colour, agenda *changed)
{
    const tri_adjacency *adjacency = field->adjacency;
    field->colours[move] = (uint8_t)colour;
    field->key ^= adjacency->stone_keys[move][colour - 1];
    tri_set_add(&field->stones[colour - 1], move);
    int count = changed->count;
    for (int i = 0; i < adjacency->degree[move]; i++) {
        const tri_slot *slot = &adjacency->ring[move][i];
        int neighbour = tri_move_of(slot->point);
        field->codes[neighbour] = (uint16_t)(field->codes[neighbour] + colour * slot->weight);
        changed->moves[count] = (int16_t)neighbour;
        count += field->colours[neighbour] == TRI_EMPTY;
    }
    changed->count = count;
}

static void fill_point(tri_field *field, int move, agenda *changed)
{
    const tri_ring *ring = tri_field_ring(field, move);
    if (ring->dead) {
        put(field, move, ring->dead, changed);
        return;
    }
    for (int side = 0; side < 2; side++)
        for (unsigned slots = ring->killers[side]; slots; slots &= slots - 1) {
            const tri_slot *slot = &field->adjacency->ring[move][__builtin_ctz(slots)];
            int partner = tri_move_of(slot->point);
            if (tri_field_ring(field, partner)->killers[side] >> slot->back & 1) {
                put(field, move, side + 1, changed);
                put(field, partner, side + 1, changed);
                return;
            }
        }
}

static void fill_from(tri_field *field, agenda *changed)
{
    while (changed->count > 0) {
        int move = changed->moves[--changed->count];
        if (field->colours[move] == TRI_EMPTY)
            fill_point(field, move, changed);
    }
    field->filled = true;
}

void tri_field_load(tri_field *field, const tri_adjacency *adjacency, const uint8_t *colours,
                    tri_colour turn)
{
    memset(field, 0, sizeof *field);
    field->adjacency = adjacency;
    field->turn = turn;
    field->key = adjacency->board_key ^ (turn == TRI_WHITE ? TURN_KEY : 0);
    for (int move = 0; move < adjacency->move_count; move++)
        field->codes[move] = (uint16_t)tri_ring_empty_code(adjacency->degree[move]);
    agenda changed;
    changed.count = 0;
    for (int move = 0; move < adjacency->move_count; move++)
        if (colours[move] != TRI_EMPTY)
            put(field, move, colours[move], &changed);
}

void tri_field_fill(tri_field *field)
{
    agenda changed;
    changed.count = field->adjacency->move_count;
    for (int move = 0; move < changed.count; move++)
        changed.moves[move] = (int16_t)move;
    fill_from(field, &changed);
}

static void take_turn(tri_field *field, int move, agenda *changed)
{
    changed->count = 0;
    put(field, move, field->turn, changed);
    field->turn = field->turn == TRI_BLACK ? TRI_WHITE : TRI_BLACK;
    field->key ^= TURN_KEY;
}

void tri_field_place(tri_field *field, int move)
{
    agenda changed;
    take_turn(field, move, &changed);
    field->filled = false;
}

void tri_field_play(tri_field *field, int move)
{
    agenda changed;
    take_turn(field, move, &changed);
    if (field->filled)
        fill_from(field, &changed);
    else
        tri_field_fill(field);
}
