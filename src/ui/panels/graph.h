/* The review's graph. The higher the dark part reaches, the better Black's chance. */
#ifndef GRAPH_H
#define GRAPH_H

#include "review.h"
#include "widgets/widgets.h"

void draw_review_graph(widgets *w, const review *r, const tri_node *current, rect box);

#endif
