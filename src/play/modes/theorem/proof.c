#include "proof.h"

#include "count.h"

static void add_slide(proof *p, slide_kind kind, int amount)
{
    p->slides[p->count++] = (slide){kind, amount};
}

/* The eye should not have to jump to the other hemisphere in the first steps. */
static void start_in_the_north(proof *p)
{
    int length = proof_border(p)->length;
    int best = 0;
    p->start = 0;
    for (int i = 0, run = 0, longest = 0; i < 2 * length; i++) {
        run = proof_step(p, i).triangle & 1 ? 0 : run + 1;
        if (run > longest) {
            longest = run;
            best = i + 1 - run;
        }
    }
    p->start = best;
}

/* The first triangles go one by one, and the rest in strides. */
static void add_walk(proof *p)
{
    int length = proof_border(p)->length;
    const int stops[] = {1, 2, 3, length / 3, 2 * length / 3};
    for (int i = 0, walked = 0; i < TRI_COUNT(stops); i++)
        if (stops[i] > walked && stops[i] < length)
            add_slide(p, SLIDE_WALK, walked = stops[i]);
    add_slide(p, SLIDE_CLOSED, length);
}

static void list_slides(proof *p)
{
    slide last = proof_slide(p);
    int rounds = p->tree.groups[0].height;
    p->count = 0;
    add_slide(p, SLIDE_CLAIM, 0);
    if (rounds > 0) {
        start_in_the_north(p);
        add_walk(p);
        for (slide_kind kind = SLIDE_BORDERS; kind <= SLIDE_TREE; kind++)
            add_slide(p, kind, 0);
    }
    for (int round = 1; round <= rounds; round++)
        add_slide(p, SLIDE_PLUCK, round);
    add_slide(p, SLIDE_CENTRE, rounds);
    for (slide_kind kind = SLIDE_LOOP; kind <= SLIDE_HEX_WON; kind++)
        if (kind != SLIDE_CUT_OFF || rounds > 0)
            add_slide(p, kind, 0);
    p->index = 0;
    while (proof_slide(p).kind < last.kind)
        p->index++;
}

static float closeness(const tri_board *board, int a, int b)
{
    const float *from = board->sphere[a];
    const float *to = board->sphere[b];
    return from[0] * to[0] + from[1] * to[1] + from[2] * to[2];
}

void proof_choose(proof *p, const tri_position *full, int point)
{
    const tri_board *board = tri_position_board(full);
    const group_tree *tree = &p->tree;
    int outsider = -1;
    p->loser = -1;
    for (int other = 0; other < tri_board_point_count(board); other++) {
        float near = closeness(board, point, other);
        if (tree->group_of[other] != 0 &&
            (outsider < 0 || near > closeness(board, point, outsider)))
            outsider = other;
        if (tree->groups[tree->group_of[other]].colour != tree->groups[0].colour &&
            (p->loser < 0 || near > closeness(board, point, p->loser)))
            p->loser = other;
    }
    p->group = outsider < 0 ? 0 : tree->group_of[outsider];
    list_slides(p);
}

/* The examples are at first the longest border, and a stone where it starts. */
void proof_build(proof *p, const tri_position *full)
{
    const group_tree *tree = &p->tree;
    find_group_tree(&p->tree, full);
    find_loop_sides(full, p->sides);
    const tree_border *longest = tree->borders;
    for (int i = 1; i < tree->border_count; i++)
        if (tree->borders[i].length > longest->length)
            longest = &tree->borders[i];
    int point = 0;
    if (tree->border_count > 0) {
        const int *ends = tri_position_board(full)->edges[tree->steps[longest->first].edge].ends;
        point = ends[tree->group_of[ends[1]] > tree->group_of[ends[0]]];
    }
    proof_choose(p, full, point);
}
