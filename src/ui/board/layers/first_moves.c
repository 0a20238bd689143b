/* The empty board, shaded by how fair each first move is. */
#include "advice/fairness.h"
#include "layers.h"

void paint_first_moves(const canvas *p)
{
    const fairness *f = p->scene->fairness;
    for (int point = 0; f && point < tri_board_point_count(p->board); point++) {
        float chance = f->chances[tri_move_of(point)];
        if (chance < 0 || is_fairest(f, tri_move_of(point)))
            continue;
        float lean = (chance - 0.5F) / f->farthest;
        paint_wash(
            p, point,
            ink_fade(lean > 0 ? p->theme->black : p->theme->white, 0.12F + 0.33F * lean * lean));
    }
}

void paint_fairest_moves(const canvas *p)
{
    const fairness *f = p->scene->fairness;
    for (int point = 0; f && point < tri_board_point_count(p->board); point++)
        if (is_fairest(f, tri_move_of(point)) && owns(p, point))
            paint_accent_ring(p, point, 0.3F, false);
}
