/* Y: on a triangle, join all three sides. */
#include "cells.h"
#include "figure.h"
#include "shared.h"

static bool has_y(const tri_position *position, tri_colour colour, tri_figure *figure)
{
    return tri_joins_borders(position, colour, TRI_SIDES, 3, TRI_FORM_Y, figure);
}

/* The half of a Hex board that has the corner a1. Its sides are the top, the right and the left. */
static tri_board *build(int size, tri_style style)
{
    (void)style;
    tri_cells cells;
    if (!tri_cells_start(&cells))
        return NULL;
    cells.board->has_joined = has_y;
    for (int r = 0; r < size; r++) {
        for (int q = 0; q + r < size; q++)
            tri_cells_add(&cells, q, r, q + 1, r + 1,
                          (r == 0) * TRI_SIDE | (q + r == size - 1) * TRI_SIDE << 1 |
                              (q == 0) * TRI_SIDE << 2);
        tri_cells_sign_letter(&cells, r, -1, r + 1);
        tri_cells_sign_number(&cells, -1, r, r + 1);
    }
    return tri_cells_finish(&cells);
}

static const char *const paragraphs[] = {
    N_("A cell is named by its column and row: c4 is column c, row 4."),
    N_("There is never a draw: a full board always has one Y, and never two."),
    tri_swap_paragraph,
    tri_clock_paragraph,
    tri_link_paragraph,
    NULL};

#define PICTURE                                                                                    \
    7,                                                                                             \
    {                                                                                              \
        "c3", "c2", "d2", "d1", "e1", "b3", "b4", "a4", "a5", "c4", "d3", "b5", "e3"               \
    }

static const tri_guide guide = {
    N_("How to play Y"),
    N_("Black starts, and a move colours one empty cell. You win when one group of your cells "
       "touches all three sides, as in the picture. A corner counts for both of its sides."),
    paragraphs, TRI_KIND_Y, PICTURE};

static const tri_guide misere_guide = {
    N_("How to play misère Y"),
    N_("Black starts, and a move colours one empty cell. You lose when one group of your cells "
       "touches all three sides, as in the picture. A corner counts for both of its sides."),
    tri_misere_paragraphs, TRI_KIND_MISERE_Y, PICTURE};

static const tri_goal goal = {N_("Must join all three sides"), N_("All three sides"),
                              .reached = N_("Has a Y that joins all three sides")};

static const tri_goal misere_goal = {N_("Must not join all three sides"), N_("Must not join"),
                                     .reached = N_("Has joined, and loses")};

static void refuse_size(const char *size, int least, int most, tri_error *error)
{
    tri_set_error(error, _("Size %s is not supported: the Y board has sizes %d to %d"), size, least,
                  most);
}

#define BOARD                                                                                      \
    .board = build, .min_size = 2, .max_size = 25, .default_size = 13, .diamond = TRI_NO_DIAMOND,  \
    .fixed_equator = true, .counterpart = TRI_KIND_TRI, .style = TRI_STYLE_TILE,                   \
    .refuse_size = refuse_size, .extension = ".sgf"

static const tri_rules misere = {
    BOARD,
    .judge = tri_judge_misere,
    .quest = TRI_QUEST_SIDES,
    .title = NC_("game", "Misère Y"),
    .short_title = NC_("game", "Misère Y"),
    .about = N_("Whoever joins all three sides, loses."),
    .goals = {&misere_goal, &misere_goal},
    .guide = &misere_guide,
    .sgf_name = "Y Misere",
};

const tri_rules tri_rules_y = {
    BOARD,
    .judge = tri_position_winner,
    .quest = TRI_QUEST_SIDES,
    .misere = &misere,
    .title = NC_("game", "Y"),
    .short_title = NC_("game", "Y"),
    .about = N_("Join all three sides of a triangle."),
    .goals = {&goal, &goal},
    .guide = &guide,
    .sgf_name = "y",
};
