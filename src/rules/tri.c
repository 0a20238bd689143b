/* Tri: on a sphere of two grids, join any point to its twin. */
#include "shared.h"

const char tri_live_paragraph[] =
    N_("Or play live: one of you chooses Menu, Friend, Play a friend, and the other opens or "
       "pastes the invitation.");

static const char *const paragraphs[] = {
    N_("Black starts, and there is never a draw. North and South are the sphere's two halves, "
       "glued "
       "together along their lettered rim, the equator. Near the rim the other half folds out, so "
       "that you see a path cross over. You can play there too."),
    N_("“Needs 4 more” on a player's card counts the fewest stones that would win, if the other "
       "did not block. Choose the card to see them."),
    N_("On the equator, a is opposite A. Inside, c4 is column c and row 4 of the north, and c4' is "
       "its twin. The south is seen from above, through the sphere, so each letter keeps its "
       "place."),
    N_("Your words are listed under the board: the letters of the equator that one group of your "
       "stones joins. A word with some letter both small and capital is the win. In the picture, b "
       "leads to e in the north, e to h in the south, and h to B in the north again: Black has "
       "won, with BEHbeh."),
    N_("The style can change at any time. The Hex and Tile styles are the same game. Diamond "
       "links other points, so changing to or from it can give a win or take one away."),
    tri_link_paragraph,
    tri_live_paragraph,
    N_("New game offers a computer opponent, and the swap rule, by which White may answer the "
       "first move by taking that stone over. It also has a round, geodesic board, and the game of "
       "Hex, where the equator is already divided: Black joins top to bottom, and White left to "
       "right."),
    tri_clock_and_handicap,
    NULL};

#define PICTURE                                                                                    \
    5,                                                                                             \
    {                                                                                              \
        "b", "c3", "b1", "c2", "c1", "d2", "d1", "b3", "e", "b4", "h", "e2", "e3", "c4", "e4",     \
            "i", "d5", "b2", "a5", "d3", "a4"                                                      \
    }

const tri_guide tri_twin_guide = {
    N_("How to play Tri"),
    N_("The board is a sphere, and every point has a twin exactly opposite it. A move colours an "
       "empty point and its twin. You win when a path of your colour joins any point to its twin."),
    paragraphs, TRI_KIND_TRI, PICTURE};

const tri_guide tri_misere_twin_guide = {
    N_("How to play misère Tri"),
    N_("The board is a sphere, and every point has a twin exactly opposite it. A move colours an "
       "empty point and its twin. You lose when a path of your colour joins any point to its "
       "twin."),
    tri_misere_paragraphs, TRI_KIND_MISERE_TRI, PICTURE};

const tri_goal tri_misere_twin_goal = {.aim = N_("Must not join a point to its twin"),
                                       .brief_aim = N_("Must not join twins")};

const tri_goal tri_twin_goal = {
    /* TRANSLATORS: A player's aim, in two lengths. */
    .aim = N_("Must join a point to its twin, the one opposite"),
    .brief_aim = N_("Must join twins")};

void tri_describe_twin_way(const tri_board *board, tri_colour colour, int needed, int from,
                           tri_buffer *line)
{
    if (needed == 0) {
        tri_buffer_print(
            line,
            colour == TRI_BLACK ? _("Black has joined %s to its twin %s, the point opposite")
                                : _("White has joined %s to its twin %s, the point opposite"),
            tri_board_point_name(board, from), tri_board_point_name(board, tri_antipode(from)));
    } else {
        tri_buffer_print(
            line,
            colour == TRI_BLACK
                ? P_("With %d more stone, Black would join %s to its twin %s, the point opposite",
                     "With %d more stones, Black would join %s to its twin %s, the point opposite",
                     needed)
                : P_("With %d more stone, White would join %s to its twin %s, the point opposite",
                     "With %d more stones, White would join %s to its twin %s, the point opposite",
                     needed),
            needed, tri_board_point_name(board, from),
            tri_board_point_name(board, tri_antipode(from)));
    }
}

static void refuse_size(const char *size, int least, int most, tri_error *error)
{
    tri_set_error(error, _("Size %s is not supported: the Tri board has sizes %d to %d"), size,
                  least, most);
}

#define BOARD                                                                                      \
    .board = tri_grid_board, .min_size = 2, .max_size = 19, .default_size = 7,                     \
    .diamond = TRI_DIAMOND_STYLE, .has_twins = true, .counterpart = TRI_KIND_HEX,                  \
    .style = TRI_STYLE_HEX, .refuse_size = refuse_size, .describe_way = tri_describe_twin_way,     \
    .extension = ".trisgf"

static const tri_rules misere = {
    BOARD,
    .judge = tri_judge_misere,
    .title = NC_("game", "Misère Tri"),
    .short_title = NC_("game", "Misère Tri"),
    .about = N_("Whoever joins a point to its twin, loses."),
    .goals = {&tri_misere_twin_goal, &tri_misere_twin_goal},
    .guide = &tri_misere_twin_guide,
    .sgf_name = "Tri Misere",
};

const tri_rules tri_rules_tri = {
    BOARD,
    .handicap_reach = 0.5F, /* as far apart across the equator as across the pole */
    .judge = tri_position_winner,
    .misere = &misere,
    .has_ladder = true,
    .has_counts = true,
    .has_coach = true,
    .title = NC_("game", "Tri"),
    .short_title = NC_("game", "Tri"),
    .about = N_("Join any point to its twin, on a sphere made of two grids."),
    .goals = {&tri_twin_goal, &tri_twin_goal},
    .guide = &tri_twin_guide,
    .sgf_name = "Tri",
};
