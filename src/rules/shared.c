#include "shared.h"

const char tri_clock_and_handicap[] = N_(
    "A clock of 5:00+3 gives each player 5 minutes, and 3 seconds more with each move. It starts "
    "after the first move, a click on it pauses, and whoever reaches 0:00 loses. With a handicap "
    "the weaker player takes Black and starts with up to 5 stones, and then White moves.");

const char tri_clock_paragraph[] = N_(
    "A clock of 5:00+3 gives each player 5 minutes, and 3 seconds more with each move. It starts "
    "after the first move, a click on it pauses, and whoever reaches 0:00 loses.");

const char tri_link_paragraph[] =
    N_("To play someone far away, send them Copy link's line after each move, and paste theirs.");

const char tri_swap_paragraph[] = N_("New game offers the swap rule, by which White may answer the "
                                     "first move by taking that stone over.");

const char *const tri_misere_paragraphs[] = {
    N_("Nobody may pass, and a full board always has a player who has joined. So the game is won "
       "by having a harmless move left when the other has none."),
    tri_clock_paragraph, tri_link_paragraph, NULL};

tri_colour tri_judge_misere(const tri_position *position)
{
    return tri_opponent(tri_position_winner(position));
}
