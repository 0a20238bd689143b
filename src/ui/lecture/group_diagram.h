/* The tree of a full board's groups, drawn so that the mirror is a half turn. */
#ifndef GROUP_DIAGRAM_H
#define GROUP_DIAGRAM_H

#include "modes/theorem/proof.h"
#include "widgets/widgets.h"

void draw_group_diagram(widgets *w, const proof *p, rect box);

/* How large its dots would be in that box. */
float group_dot_radius(const proof *p, rect box);

#endif
