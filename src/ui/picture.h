/* The board as a picture for print, cut to its content, with a caption. */
#ifndef PICTURE_H
#define PICTURE_H

#include "board/scene.h"
#include "host.h"
#include "settings.h"

typedef enum picture_format { PICTURE_PNG, PICTURE_SVG } picture_format;

typedef struct picture {
    const host *host;
    view *view; /* drawn at rest */
    scene scene;
    tri_ground ground;
    bool answer; /* the winning loop, ways, the hint and the analysis */
    bool caption;
} picture;

/* A picture with the player's choices. */
picture picture_of(const host *h, view *v, scene sc, const tri_settings *settings);

/* The scene in the picture's colours, and without the answer unless it has that. */
scene printed_scene(const picture *p);

/* Adds the caption's first paragraph. The comment follows it. */
void add_caption(tri_buffer *caption, const picture *p);

/* Adds the picture's bytes to `out`. */
bool encode_picture(const picture *p, picture_format format, tri_buffer *out, tri_error *error);

/* In the format that the path's extension names. */
bool save_picture(const picture *p, const char *path, tri_error *error);

#endif
