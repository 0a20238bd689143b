/* The positions that a search has met, found by their keys, in a fixed amount of memory. Move
 * orders that lead to one position share its entry. When the table is full it forgets the entries
 * that were visited least, so a pointer into it holds only until the next addition. */
#ifndef TRI_TABLE_H
#define TRI_TABLE_H

#include "move_set.h"

/* A move from a position. Its value and proof are for the player who makes it. */
typedef struct tri_branch {
    float prior;
    float value;
    int32_t visits;
    int16_t move;
    uint8_t proof;
    uint8_t busy; /* threads that are below it now */
} tri_branch;

typedef struct tri_entry {
    uint64_t key;
    int32_t visits;
    float guess; /* the network's chance for the player to move */
    float value; /* that, averaged with the branches' */
    int16_t branch_count;
    uint8_t proof;
    bool complete; /* whether every move that is not known to lose has a branch */
    bool studied;  /* whether nothing more is to be learned without playing on */
    bool replaced;
    uint16_t age;
    tri_set carrier; /* of the proof, or else of all that refutes moves here: see tri_verdict */
    tri_branch branches[]; /* the likeliest first */
} tri_entry;

typedef struct tri_table {
    uint64_t *words; /* the entries, one after another */
    size_t word_count, used;
    uint32_t *slots; /* where entries start, or 0 */
    size_t slot_count, slot_limit;
    size_t entry_count;
    uint16_t age;
} tri_table;

/* False without memory. Memory is only touched as entries come. */
bool tri_table_init(tri_table *table, size_t bytes);
void tri_table_release(tri_table *table);

void tri_table_clear(tri_table *table);

/* Begins another search. Entries that it never finds are the first to be forgotten. */
void tri_table_grow_older(tri_table *table);

tri_entry *tri_table_find(tri_table *table, uint64_t key);

/* Copies an entry in, in place of any that has its key. */
tri_entry *tri_table_add(tri_table *table, const tri_entry *entry);

#endif
