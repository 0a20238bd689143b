/* Hex: Tri with the equator already divided, so that a win joins two sides. */
#include "shared.h"

static tri_board *build(int size, tri_style style)
{
    tri_board *board = tri_grid_board(size, style);
    if (board)
        board->fixed_count = board->equator_count;
    return board;
}

void tri_divide_equator(const tri_board *board, uint8_t *colours)
{
    for (int move = 0; move < board->equator_count; move++)
        colours[move] = move <= board->columns ? TRI_BLACK : TRI_WHITE;
}

static const char *const paragraphs[] = {
    N_("A cell is named by its column and row: c4 is column c, row 4."),
    N_("“Needs 4 more” on a player's card counts the fewest stones that would win, if the other "
       "did not block. Choose the card to see them."),
    N_("New game offers a computer opponent, and the swap rule, by which White may answer the "
       "first move by taking that stone over, with its column and row exchanged."),
    tri_clock_and_handicap,
    tri_link_paragraph,
    N_("On a desktop that line is a HexWorld link, and Other engines lets a GTP program, such as "
       "MoHex, play or analyse."),
    N_("Hex is a special case of Tri, a game on a sphere. The lessons teach Tri, and their "
       "blocks, bridges, forks and ladders work in Hex too."),
    NULL};

#define PICTURE                                                                                    \
    5,                                                                                             \
    {                                                                                              \
        "c3", "c2", "d2", "d1", "e1", "c4", "b4", "b5", "a5"                                       \
    }

static const tri_guide guide = {
    N_("How to play Hex"),
    N_("Black starts, and a move colours one empty cell. Black wins by joining the top to the "
       "bottom with a chain of black cells, as in the picture, and White by joining the left to "
       "the right. There is never a draw."),
    paragraphs, TRI_KIND_HEX, PICTURE};

static const tri_guide misere_guide = {
    N_("How to play misère Hex"),
    N_("Black starts, and a move colours one empty cell. Black loses by joining the top to the "
       "bottom with a chain of black cells, as in the picture, and White by joining the left to "
       "the right. This game is also known as Rex."),
    tri_misere_paragraphs, TRI_KIND_MISERE_HEX, PICTURE};

/* The board may be turned, so its sides go by their colour. */
const tri_goal tri_side_goals[] = {{N_("Must join the two black sides"), N_("The black sides"),
                                    .reached = N_("Has joined the two black sides")},
                                   {N_("Must join the two white sides"), N_("The white sides"),
                                    .reached = N_("Has joined the two white sides")}};

static const tri_goal misere_goals[] = {
    {N_("Must not join the two black sides"), N_("Must not join"),
     .reached = N_("Has joined, and loses")},
    {N_("Must not join the two white sides"), N_("Must not join"),
     .reached = N_("Has joined, and loses")}};

void tri_describe_side_way(const tri_board *board, tri_colour colour, int needed, int from,
                           tri_buffer *line)
{
    (void)board;
    (void)from;
    if (needed == 0) {
        tri_buffer_add(line, colour == TRI_BLACK ? _("Black has joined the two black sides")
                                                 : _("White has joined the two white sides"));
    } else {
        tri_buffer_print(
            line,
            colour == TRI_BLACK
                ? P_("With %d more stone, Black would join the two black sides",
                     "With %d more stones, Black would join the two black sides", needed)
                : P_("With %d more stone, White would join the two white sides",
                     "With %d more stones, White would join the two white sides", needed),
            needed);
    }
}

static void refuse_size(const char *size, int least, int most, tri_error *error)
{
    tri_set_error(error, _("Size %s is not supported: the Hex board has sizes %d to %d"), size,
                  least, most);
}

#define BOARD                                                                                      \
    .board = build, .min_size = 1, .max_size = 25, .default_size = 11, .has_oblongs = true,        \
    .diamond = TRI_DIAMOND_VARIANT, .start = tri_divide_equator, .fixed_equator = true,            \
    .swap_mirrors = true, .counterpart = TRI_KIND_TRI, .style = TRI_STYLE_TILE,                    \
    .refuse_size = refuse_size, .describe_way = tri_describe_side_way, .extension = ".sgf"

static const tri_rules misere = {
    BOARD,
    .judge = tri_judge_misere,
    .title = NC_("game", "Misère Hex"),
    .short_title = NC_("game", "Misère Hex"),
    .about = N_("Whoever joins their two sides, loses."),
    .goals = {&misere_goals[0], &misere_goals[1]},
    .guide = &misere_guide,
    .sgf_name = "rex",
};

const tri_rules tri_rules_hex = {
    BOARD,
    .handicap_reach = 0.4F, /* further in than Tri's, since the board ends at its sides */
    .judge = tri_position_winner,
    .misere = &misere,
    .has_ladder = true,
    .has_counts = true,
    .has_coach = true,
    .title = NC_("game", "Classic Hex"),
    .short_title = NC_("game", "Hex"),
    .about = N_("Black joins top to bottom, and White left to right."),
    .restyled = {N_("The Hex style links other points: this is again the game of Hex"),
                 N_("The Diamond style links other points: this is no longer the game of Hex"),
                 N_("The Tile style links other points: this is again the game of Hex")},
    .goals = {&tri_side_goals[0], &tri_side_goals[1]},
    .guide = &guide,
    .sgf_name = "11",
    .foreign_records = true,
    .foreign_links = true,
    .foreign_engines = true,
};
