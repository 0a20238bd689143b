/* Bridg-it: Hex with Diamond's links, on which every second point already has a stone, a post. */
#include "shared.h"

static tri_board *build(int size, tri_style style)
{
    (void)style;
    return tri_posts_board(2 * size - 1);
}

/* Black's posts are in the columns a, c, e and so on. */
static void plant_posts(const tri_board *board, uint8_t *colours)
{
    tri_divide_equator(board, colours);
    for (int move = board->equator_count; move < board->fixed_count; move++)
        colours[move] = (*tri_board_move_name(board, move) - 'a') % 2 == 0 ? TRI_BLACK : TRI_WHITE;
}

static const char *const paragraphs[] = {
    N_("A bridge is named by the column and row of its middle: c3 is column c, row 3. There is "
       "never a draw."),
    N_("“Needs 4 more” on a player's card counts the fewest bridges that would win, if the other "
       "did not block. Choose the card to see them."),
    N_("New game offers a computer opponent, and the swap rule, by which White may answer the "
       "first move by taking that stone over, with its column and row exchanged."),
    tri_clock_paragraph,
    tri_link_paragraph,
    NULL};

static const tri_guide guide = {
    N_("How to play Bridg-it"),
    N_("Black starts, and a move builds a bridge between two neighbouring posts of your colour. "
       "Bridges may not cross. Black wins by joining the top to the bottom, as in the picture, "
       "and White by joining the left to the right."),
    paragraphs,
    TRI_KIND_BRIDGIT,
    4,
    {"c3", "c5", "d4", "a5", "e5", "e3", "c1", "g5", "e7"}};

static void describe_way(const tri_board *board, tri_colour colour, int needed, int from,
                         tri_buffer *line)
{
    if (needed == 0)
        tri_describe_side_way(board, colour, needed, from, line);
    else
        tri_buffer_print(
            line,
            colour == TRI_BLACK
                ? P_("With %d more bridge, Black would join the two black sides",
                     "With %d more bridges, Black would join the two black sides", needed)
                : P_("With %d more bridge, White would join the two white sides",
                     "With %d more bridges, White would join the two white sides", needed),
            needed);
}

static void refuse_size(const char *size, int least, int most, tri_error *error)
{
    tri_set_error(error, _("Size %s is not supported: the Bridg-it board has sizes %d to %d"), size,
                  least, most);
}

const tri_rules tri_rules_bridgit = {
    .board = build,
    .min_size = 2,
    .max_size = 10,
    .default_size = 5,
    .diamond = TRI_NO_DIAMOND,
    .has_one_look = true,
    .start = plant_posts,
    .judge = tri_position_winner,
    .fixed_equator = true,
    .swap_mirrors = true,
    .quest = TRI_QUEST_POSTS,
    .has_counts = true,
    .counterpart = TRI_KIND_TRI,
    .style = TRI_STYLE_HEX,
    .title = NC_("game", "Bridg-it"),
    .short_title = NC_("game", "Bridg-it"),
    .about = N_("Build bridges from post to post, until they join your two sides."),
    .refuse_size = refuse_size,
    .goals = {&tri_side_goals[0], &tri_side_goals[1]},
    .guide = &guide,
    .describe_way = describe_way,
    .sgf_name = "Bridg-it",
    .extension = ".sgf",
};
