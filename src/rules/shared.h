/* What the rows of several games have in common. */
#ifndef TRI_RULES_SHARED_H
#define TRI_RULES_SHARED_H

#include "builder.h"
#include "rules.h"

/* Of the games in which a point must be joined to its twin. */
extern const tri_goal tri_twin_goal;
extern const tri_guide tri_twin_guide;
void tri_describe_twin_way(const tri_board *board, tri_colour colour, int needed, int from,
                           tri_buffer *line);

/* Of the games in which each player has two sides of a grid. */
void tri_divide_equator(const tri_board *board, uint8_t *colours);
void tri_describe_side_way(const tri_board *board, tri_colour colour, int needed, int from,
                           tri_buffer *line);
extern const tri_goal tri_side_goals[2];

/* Of the misère games. */
tri_colour tri_judge_misere(const tri_position *position);
extern const tri_goal tri_misere_twin_goal;
extern const tri_guide tri_misere_twin_guide;
extern const char *const tri_misere_paragraphs[];

/* Paragraphs for several guides. */
extern const char tri_clock_and_handicap[], tri_clock_paragraph[], tri_link_paragraph[],
    tri_swap_paragraph[];

#endif
