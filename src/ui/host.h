/* What the application needs from the window system. The tests supply their own. */
#ifndef HOST_H
#define HOST_H

#include "draw/draw.h"
#include "text_buffer.h"

/* The smallest window that nothing is scaled down for. */
enum { MIN_WIDTH = 360, MIN_HEIGHT = 360 };

enum { LARGEST_PNG = 8192 }; /* pixels a side */

typedef enum sound_kind { SOUND_STONE, SOUND_WIN, SOUND_LOW_TIME, SOUND_COUNT } sound_kind;

/* What the desktop's file dialog is to ask for. */
typedef struct file_query {
    bool saving;
    const char *title, *verb;    /* the desktop may choose its own verb */
    const char *folder;          /* to start in; for opening, the desktop may choose its own */
    const char *name;            /* that is suggested when saving */
    const char *type_name;       /* such as "Games" */
    const char *const *patterns; /* such as "*.sgf"; the list ends with NULL */
} file_query;

/* Something to copy, in each form that is not NULL. */
typedef struct clipping {
    const char *text, *svg, *png;
    size_t png_size;
} clipping;

typedef struct host_traits {
    bool has_command_key; /* Cmd takes the place of Ctrl */
    /* A page in a browser cannot quit, run programs or choose where a file goes, and the browser
     * keeps some keys. */
    bool is_page;
    const char *address; /* that opens the link which follows it, or NULL */
    bool has_touch;      /* the main pointer is a finger */
} host_traits;

/* What the player has told the system. All false where it does not say. */
typedef struct system_wishes {
    bool light, high_contrast, less_motion;
} system_wishes;

typedef struct host {
    /* Text, as it will be drawn. It ends at a zero or after `length` bytes. */
    void *painter;
    /* The width of the word or other character that the text starts with. `*length` becomes its
     * length. A line is as wide as these together. */
    float (*advance)(void *painter, pen style, const char *text, size_t *length);
    /* How far from a line's left end the caret is at `offset`, and the offset nearest to `x`. */
    float (*caret_x)(void *painter, pen style, const char *line, size_t length, size_t offset);
    size_t (*offset_at)(void *painter, pen style, const char *line, size_t length, float x);
    /* Adds to `png` a picture of the part `frame` of the list, with `scale` pixels to a unit. A
     * `ground` of 0 is clear. */
    bool (*render_png)(void *painter, const draw_list *list, rect frame, float scale, rgba ground,
                       tri_buffer *png, tri_error *error);

    void *context;
    /* The caller frees the text; NULL if there is none or it cannot be had. */
    char *(*get_clipboard)(void *context, tri_error *error);
    /* Some desktops take only the text, and fail if there is none. */
    bool (*set_clipboard)(void *context, const clipping *what, tri_error *error);
    /* Asks for app_wake to be called soon. This alone may be called from any thread. */
    void (*wake)(void *context);
    /* Opens the desktop's file dialog, and returns at once. One event answers: EVENT_FILE_CHOSEN
     * or EVENT_NO_FILE_DIALOG. NULL where there never is such a dialog. */
    void (*choose_file)(void *context, const file_query *query);
    /* Returns at once, and does nothing where there is no audio device. May be NULL. */
    void (*play_sound)(void *context, sound_kind kind);
    /* Asked only at the very first start. May be NULL. */
    system_wishes (*wishes)(void);

    host_traits traits;
} host;

#endif
