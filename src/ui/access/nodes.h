/* The screen as a screen reader gets it: the widgets that mean something, and the board's points.
 * It points to nothing else, so a copy can go to another thread. */
#ifndef NODES_H
#define NODES_H

#include "widgets/widgets.h"

/* The first node's id. No other is below LEAST_NODE. */
enum { WINDOW_NODE = 1, LEAST_NODE = 1 << 12 };

typedef enum node_state {
    NODE_ON = 1 << 0,
    NODE_DISABLED = 1 << 1, /* its description says why */
    NODE_TAKES_FOCUS = 1 << 2,
    NODE_TAKES_PRESS = 1 << 3,
    NODE_MANY_LINES = 1 << 4,
    NODE_ALL_SELECTED = 1 << 5,
    NODE_COVERED = 1 << 6, /* by a dialog */
    NODE_OUT_OF_SIGHT = 1 << 7,
    NODE_IS_NEWS = 1 << 8,  /* its name is spoken when it appears */
    NODE_IS_SWITCH = 1 << 9 /* a menu entry that can be ticked */
} node_state;

typedef struct access_node {
    int id; /* positive, and the same from frame to frame; so are its role and its parent's id */
    int parent; /* an index, below its own */
    role role;
    unsigned states;
    size_t name, description, value; /* for node_text; only a field has a value */
    size_t caret;                    /* in the value's bytes */
    int number, count;               /* a row's index and its list's length; a point; a command */
    rect box;                        /* in pixels */
    int widget;                      /* its index, or -1 for a command that has none */
} access_node;

/* All zero is empty. */
typedef struct access_tree {
    access_node *nodes; /* each before its descendants */
    int count, capacity;
    int focus;     /* an id: the window's, if nothing in it has the focus */
    size_t speech; /* what is to be said now, or "" */
    tri_buffer texts;
} access_tree;

/* Valid UTF-8. */
static inline const char *node_text(const access_tree *t, size_t text)
{
    return tri_buffer_text(&t->texts) + text;
}

void access_clear(access_tree *t);
void access_copy(access_tree *to, const access_tree *from);
void access_free(access_tree *t);

/* Keeps a text for node_text. */
size_t access_keep(access_tree *t, const char *text);

/* NULL if there is none. The search starts at the index `near`. */
const access_node *access_find(const access_tree *t, int id, int near);

typedef enum node_change {
    CHANGED_NAME = 1 << 0,
    CHANGED_DESCRIPTION = 1 << 1,
    CHANGED_VALUE = 1 << 2,
    CHANGED_STATES = 1 << 3,
    CHANGED_PLACE = 1 << 4,    /* its box, its caret or its list's length */
    CHANGED_ALL = (1 << 6) - 1 /* it is new */
} node_change;

/* How the node at that index differs from the same node of an older tree. */
unsigned access_changes(const access_tree *old, const access_tree *t, int index);

#endif
