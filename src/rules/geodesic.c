/* Tri on a round board. */
#include "shared.h"

static tri_board *build(int size, tri_style style)
{
    (void)style;
    return tri_geodesic_board(size);
}

static void refuse_size(const char *size, int least, int most, tri_error *error)
{
    tri_set_error(error, _("Size %s is not supported: the geodesic board has sizes %d to %d"), size,
                  least, most);
}

#define BOARD                                                                                      \
    .board = build, .min_size = 1, .max_size = 4, .default_size = 2, .diamond = TRI_NO_DIAMOND,    \
    .has_twins = true, .counterpart = TRI_KIND_HEX, .style = TRI_STYLE_HEX,                        \
    .refuse_size = refuse_size, .describe_way = tri_describe_twin_way, .extension = ".trisgf"

static const tri_rules misere = {
    BOARD,
    .judge = tri_judge_misere,
    .title = NC_("game", "Misère geodesic"),
    .short_title = NC_("game", "Misère geodesic"),
    .about = N_("Whoever joins a point to its twin, loses."),
    .goals = {&tri_misere_twin_goal, &tri_misere_twin_goal},
    .guide = &tri_misere_twin_guide,
    .sgf_name = "Tri Geodesic Misere",
};

const tri_rules tri_rules_geodesic = {
    BOARD,
    .handicap_reach = 0.5F,
    .judge = tri_position_winner,
    .misere = &misere,
    .has_ladder = true,
    .has_counts = true,
    .has_coach = true,
    .title = NC_("game", "Geodesic"),
    .short_title = NC_("game", "Geodesic"),
    .about = N_("Tri on a round board, which has no corners."),
    .goals = {&tri_twin_goal, &tri_twin_goal},
    .guide = &tri_twin_guide,
    .sgf_name = "Tri Geodesic",
};
