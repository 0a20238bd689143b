/* Every colour of the window. No meaning rests on hue alone: each also has a shape or a word. */
#ifndef THEME_H
#define THEME_H

#include <stdint.h>

typedef uint32_t rgba; /* 0xRRGGBBAA */

typedef struct theme {
    /* The window. */
    rgba window, panel, button, hover;
    rgba text, dim, disabled;
    rgba win, focus, trouble; /* readable as text on the window and on a panel */
    rgba veil;
    rgba outline; /* round buttons, fields and dialogs; or 0 */

    /* The board, which is mid-toned in every theme so that it carries both colours of stone. */
    rgba north, south, black, white, grid, shadow;
    rgba frame; /* the rim of the globe */
    rgba quiet; /* what the apron and the unfolded sheets are faded towards */

    /* A mark is in the accent, with a black edge, unless it is one player's. */
    rgba accent;
    rgba wash; /* over a region that matters */
    rgba black_way, white_way;
    rgba border; /* between the colours */
} theme;

extern const theme dark_theme, light_theme, contrast_theme;

static inline rgba ink_mix(rgba a, rgba b, float t)
{
    rgba mixed = 0;
    for (int shift = 0; shift < 32; shift += 8) {
        float from = (float)(a >> shift & 255);
        mixed |= (rgba)(from + ((float)(b >> shift & 255) - from) * t) << shift;
    }
    return mixed;
}

static inline rgba ink_fade(rgba ink, float opacity)
{
    return (ink & ~255U) | (rgba)((float)(ink & 255) * opacity);
}

static inline rgba ink_darken(rgba ink, float amount)
{
    return ink_mix(ink, ink & 255, amount);
}

static inline rgba ink_lighten(rgba ink, float amount)
{
    return ink_mix(ink, ink | 0xFFFFFF00U, amount);
}

#endif
