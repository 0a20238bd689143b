/* Havannah: on a hexagon, make a ring, a bridge or a fork. */
#include "cells.h"
#include "figure.h"
#include "shared.h"

static bool has_figure(const tri_position *position, tri_colour colour, tri_figure *figure)
{
    return tri_joins_borders(position, colour, TRI_CORNERS, 2, TRI_FORM_BRIDGE, figure) ||
           tri_joins_borders(position, colour, TRI_SIDES, 3, TRI_FORM_FORK, figure) ||
           tri_has_ring(position, colour, figure);
}

/* The sides go clockwise from the top, and corner i is where side i begins. `last` is the last
 * row. A corner belongs to no side. */
static unsigned borders_at(int q, int r, int last)
{
    const bool is_on[] = {r == 0,    q == last, q + r == last + last / 2,
                          r == last, q == 0,    q + r == last / 2};
    unsigned sides = 0;
    for (int side = 0; side < 6; side++) {
        if (is_on[side] && is_on[(side + 5) % 6])
            return (unsigned)TRI_CORNER << side;
        sides |= (unsigned)is_on[side] * TRI_SIDE << side;
    }
    return sides;
}

/* A letter names a row, and the numbers count from 1 in each. So the cells of one number bend at
 * the middle row, and each half has signs of its own. */
static tri_board *build(int size, tri_style style)
{
    (void)style;
    tri_cells cells;
    if (!tri_cells_start(&cells))
        return NULL;
    cells.board->has_joined = has_figure;
    int middle = size - 1;
    for (int r = 0; r <= 2 * middle; r++) {
        int first = r < middle ? middle - r : 0;
        int end = r < middle ? 2 * middle : 3 * middle - r;
        tri_cells_sign_letter(&cells, first - 1, r, r + 1);
        for (int q = first; q <= end; q++) {
            tri_cells_add(&cells, q, r, r + 1, q - first + 1, borders_at(q, r, 2 * middle));
            if (r == 0 || (q == end && r <= middle))
                tri_cells_sign_number(&cells, q + 1, r - 1, q - first + 1);
            if (r == 2 * middle || (q == end && r >= middle))
                tri_cells_sign_number(&cells, q, r + 1, q - first + 1);
        }
    }
    return tri_cells_finish(&cells);
}

static const char *const paragraphs[] = {
    N_("A corner belongs to no side. A ring may go round any cells: empty ones, the other "
       "player's, or your own. The picture shows a fork."),
    N_("A cell is named by its row and its place in that row, counted from the left: c4 is the "
       "fourth cell of row c."),
    tri_swap_paragraph,
    tri_clock_paragraph,
    tri_link_paragraph,
    NULL};

static const tri_guide guide = {
    N_("How to play Havannah"),
    N_("Black starts, and a move colours one empty cell. You win with a ring round at least one "
       "cell, a bridge between two corners, or a fork that joins three sides. A full board with "
       "none of them is a draw."),
    paragraphs,
    TRI_KIND_HAVANNAH,
    4,
    {"d4", "c4", "c3", "d3", "b2", "e4", "a2", "b3", "d5", "c2", "d6", "f3", "e6", "c5", "e3", "f4",
     "e2", "f2", "e1"}};

static const tri_goal goal = {
    N_("Must make a ring, a bridge of two corners or a fork of three sides"),
    N_("Ring, bridge or fork"),
    .formed = {[TRI_FORM_BRIDGE] = N_("Has a bridge between two corners"),
               [TRI_FORM_FORK] = N_("Has a fork of three sides"),
               [TRI_FORM_RING] = N_("Has a ring")}};

static void refuse_size(const char *size, int least, int most, tri_error *error)
{
    tri_set_error(error, _("Size %s is not supported: the Havannah board has sizes %d to %d"), size,
                  least, most);
}

const tri_rules tri_rules_havannah = {
    .board = build,
    .min_size = 2,
    .max_size = 10,
    .default_size = 8,
    .diamond = TRI_NO_DIAMOND,
    .judge = tri_position_winner,
    .quest = TRI_QUEST_FIGURE,
    .fixed_equator = true,
    .counterpart = TRI_KIND_TRI,
    .style = TRI_STYLE_TILE,
    .title = NC_("game", "Havannah"),
    .short_title = NC_("game", "Havannah"),
    .about = N_("Make a ring, or join two corners or three sides."),
    .drawn = N_("A draw: the board is full, with no ring, bridge or fork"),
    .refuse_size = refuse_size,
    .goals = {&goal, &goal},
    .guide = &guide,
    .sgf_name = "Havannah",
    .extension = ".sgf",
};
