#include "groups.h"

void tri_groups_clear(tri_groups *groups, int move_count)
{
    for (int move = 0; move < move_count; move++) {
        groups->parent[move] = (int16_t)tri_point_of(move);
        groups->size[move] = 1;
        groups->won[move] = false;
    }
}

/* Union by size keeps the trees shallow, so paths need no compression and reading changes nothing.
 */
static int root_of(const tri_groups *groups, int point)
{
    for (;;) {
        int parent = groups->parent[tri_move_of(point)] ^ (point & 1);
        if (parent == point)
            return point;
        point = parent;
    }
}

int tri_groups_find(const tri_groups *groups, int point)
{
    int root = root_of(groups, point);
    return groups->won[tri_move_of(root)] ? root & ~1 : root;
}

bool tri_groups_join(tri_groups *groups, int a, int b)
{
    a = root_of(groups, a);
    b = root_of(groups, b);
    bool a_is_larger = groups->size[tri_move_of(a)] >= groups->size[tri_move_of(b)];
    int kept = tri_move_of(a_is_larger ? a : b);
    int merged = tri_move_of(a_is_larger ? b : a);
    int parity = (a ^ b) & 1;
    if (kept == merged) {
        groups->won[kept] |= parity;
    } else {
        groups->parent[merged] = (int16_t)(tri_point_of(kept) ^ parity);
        groups->size[kept] = (int16_t)(groups->size[kept] + groups->size[merged]);
        groups->won[kept] |= groups->won[merged];
    }
    return groups->won[kept];
}
