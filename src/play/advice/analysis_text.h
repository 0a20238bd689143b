/* What the adviser says of an analysis. */
#ifndef ANALYSIS_TEXT_H
#define ANALYSIS_TEXT_H

#include "adviser.h"
#include "text_buffer.h"

/* Of the `pointed` move if that has a line, or else of the position. */
void describe_analysis(const adviser *adv, const tri_game *game, int pointed, tri_buffer *line);

#endif
