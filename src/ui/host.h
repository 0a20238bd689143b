/* What the application needs from the window system. The tests supply their own. */
#ifndef HOST_H
#define HOST_H

#include "draw/draw.h"

typedef struct host {
    void *context;
    /* How far a character moves the pen, as it will be rendered. */
    float (*advance)(void *context, font_face face, float size, uint32_t character);
    /* The caller frees the text; NULL if there is none. */
    char *(*get_clipboard)(void *context);
    bool (*set_clipboard)(void *context, const char *text);
    /* Asks for app_wake to be called soon. This alone may be called from any thread. */
    void (*wake)(void *context);
} host;

#endif
