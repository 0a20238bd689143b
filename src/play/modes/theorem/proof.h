/* The proofs on one full board, as slides: what the board and the panel show at each. */
#ifndef PROOF_H
#define PROOF_H

#include "group_tree.h"

/* In the order in which they come. */
typedef enum slide_kind {
    SLIDE_CLAIM,
    SLIDE_WALK,
    SLIDE_CLOSED,
    SLIDE_BORDERS,
    SLIDE_PAIRS,
    SLIDE_TREE,
    SLIDE_PLUCK,
    SLIDE_CENTRE,
    SLIDE_LOOP,
    SLIDE_CUT_OFF,
    SLIDE_HEX, /* this and the next are shown on a Hex board */
    SLIDE_HEX_WON
} slide_kind;

typedef struct slide {
    slide_kind kind;
    int amount; /* the triangles walked, or the rounds of leaves plucked */
} slide;

typedef struct proof {
    group_tree tree;
    int sides[TRI_MAX_POINTS]; /* of the winning loop */
    /* The examples: the group whose border is walked, and a stone of the loser's. On a board of
     * one colour they are 0 and -1. */
    int group, loser;
    int start; /* of the walk, among that border's steps */
    /* A round of plucking takes two points at least. */
    slide slides[TRI_MAX_MOVES + 16];
    int count, index;
} proof;

/* Works out all of it for a full board, and stays on the slide that is most like the last. */
void proof_build(proof *p, const tri_position *full);

/* Takes the examples from as near to the point as there are any. */
void proof_choose(proof *p, const tri_position *full, int point);

static inline slide proof_slide(const proof *p)
{
    return p->slides[p->index];
}

/* The border that is walked, on a board that has one. */
static inline const tree_border *proof_border(const proof *p)
{
    return &p->tree.borders[p->tree.groups[p->group].border];
}

/* The walk goes on round after its last step. */
static inline border_step proof_step(const proof *p, int index)
{
    return p->tree.steps[proof_border(p)->first + (p->start + index) % proof_border(p)->length];
}

/* Where the walk has come to. */
static inline border_step proof_walker(const proof *p)
{
    return proof_step(p, proof_slide(p).amount - 1);
}

static inline bool proof_has_plucked(const proof *p, int group)
{
    slide s = proof_slide(p);
    return (s.kind == SLIDE_PLUCK || s.kind == SLIDE_CENTRE) &&
           p->tree.groups[group].height < s.amount;
}

static inline bool proof_shows_loop(const proof *p)
{
    return proof_slide(p).kind >= SLIDE_LOOP && proof_slide(p).kind != SLIDE_HEX;
}

#endif
