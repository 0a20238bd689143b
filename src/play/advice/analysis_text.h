/* What the adviser says of an analysis or a hint. */
#ifndef ANALYSIS_TEXT_H
#define ANALYSIS_TEXT_H

#include "adviser.h"
#include "text_buffer.h"

/* Of the `pointed` move if that has a line, or else of the position. */
void describe_analysis(const adviser *adv, const tri_game *game, int pointed, tri_buffer *line);

/* "Proved: Ann wins", and "Ann's chance of winning: 62%". */
void say_proved(const tri_game *game, tri_colour winner, tri_buffer *line);
void say_chance(const tri_game *game, tri_colour colour, float percent, tri_buffer *line);

/* `winner` is the one that is proved, if any. `analyst` is another engine's name, or NULL. */
void say_hint(const tri_game *game, int move, tri_colour winner, const char *analyst,
              tri_buffer *line);

#endif
