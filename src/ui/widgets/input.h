/* What the player does, in the interface's own units and free of any toolkit. */
#ifndef INPUT_H
#define INPUT_H

#include "draw/plane.h"

/* Letters, digits, space, '+' and '-' are their own lower-case ASCII codes, on every layout. */
typedef enum key {
    KEY_NONE,
    KEY_ENTER = 256,
    KEY_ESCAPE,
    KEY_TAB,
    KEY_BACKSPACE,
    KEY_DELETE,
    KEY_LEFT,
    KEY_RIGHT,
    KEY_UP,
    KEY_DOWN,
    KEY_HOME,
    KEY_END,
    KEY_PAGE_UP,
    KEY_PAGE_DOWN,
    KEY_F1,
    KEY_F10,
    KEY_F11,
    /* These are added to a key. Cmd counts as Ctrl on macOS. */
    CTRL = 1 << 12,
    SHIFT = 1 << 13
} key;

typedef enum event_kind {
    EVENT_MOVE,  /* the mouse, to `at` */
    EVENT_LEAVE, /* the mouse has left the window, or a touch has been called off */
    EVENT_PRESS,
    EVENT_RELEASE,
    EVENT_WHEEL, /* by `turn` notches, away from the player */
    EVENT_PINCH, /* two fingers about `at`, whose distance has grown by the factor `turn` */
    EVENT_KEY,
    EVENT_TEXT,
    EVENT_COMPOSE,     /* an input method's unfinished `text`, as field_compose takes it */
    EVENT_CLOSE,       /* by the button of the window's frame */
    EVENT_FULL_SCREEN, /* the window manager has set it, if `on`, or ended it */
    EVENT_DROP,        /* the file at the path `text` */
    EVENT_DROP_TEXT,   /* `text` was dragged here */
    EVENT_FILE_CHOSEN, /* in the desktop's dialog: the path `text`, or NULL if it was cancelled */
    EVENT_NO_FILE_DIALOG, /* the desktop turned out to have none */
    /* A screen reader asks these of the `node` of access/nodes.h. */
    EVENT_NODE_FOCUS,
    EVENT_NODE_PRESS,
    EVENT_NODE_EDIT /* a field gets `text`, unless that is NULL, and the `caret` */
} event_kind;

typedef struct event {
    event_kind kind;
    vec2s at;
    float turn;
    int key;
    bool repeat;   /* the key is being held */
    bool by_touch; /* a finger made the press or the release */
    bool on;
    const char *text;
    int node;
    int caret; /* in characters */
} event;

#endif
