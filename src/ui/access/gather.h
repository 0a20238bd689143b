/* From the last frame to nodes, and from what a screen reader asks of a node to requests. */
#ifndef GATHER_H
#define GATHER_H

#include "input/cursor.h"
#include "input/requests.h"
#include "model.h"
#include "nodes.h"

/* What the nodes are made of. */
typedef struct frame_seen {
    const model *model;
    const widgets *widgets;
    const stage *stage;
    const cursor *cursor;
    float scale;   /* pixels to a unit */
    bool is_still; /* the board does not move, and nothing is being dragged */
} frame_seen;

/* `old` is the tree before, which may be empty. */
void gather_nodes(access_tree *t, const access_tree *old, frame_seen seen);

/* For one of the EVENT_NODE kinds. `t` was gathered from `w` as it is. */
void node_event(const access_tree *t, widgets *w, const event *e, requests *out);

#endif
