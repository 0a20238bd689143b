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

    /* The board, which is mid-toned in every theme so that it carries both colours of stone. */
    rgba north, south, black, white, grid, shadow;
    rgba frame;                /* the equator's line and badges, and the rim of the globe */
    rgba quiet;                /* what the apron and the unfolded sheets are faded towards */
    rgba loop, guide;          /* the winning loop; marks that lead the eye */
    rgba black_way, white_way; /* one dark and one light */
    rgba group, mirror, border, advice, warning;
} theme;

extern const theme dark_theme, light_theme;

#define INK_WINDOW 0x171B22FFU
#define INK_PANEL 0x212733FFU
#define INK_BUTTON 0x2F3747FFU
#define INK_HOVER 0x414B60FFU
#define INK_TEXT 0xE9ECF1FFU
#define INK_DIM 0xA3ACBDFFU
#define INK_DISABLED 0x6B7487FFU
#define INK_WIN 0xFFC94DFFU
#define INK_FOCUS 0x7CC4FFFFU
#define INK_TROUBLE 0xFFA08FFFU
#define INK_VEIL 0x0A0C10B8U

#define INK_NORTH 0xB08B57FFU
#define INK_SOUTH 0x5F8BA1FFU
#define INK_BLACK 0x16171BFFU
#define INK_WHITE 0xF6F4EEFFU
#define INK_GRID 0x14161C80U
#define INK_SHADOW 0x00000044U
#define INK_GROUP 0xFF5FB0FFU
#define INK_MIRROR 0xFFB3E6FFU
#define INK_BORDER 0xF0403AFFU
#define INK_ADVICE 0x8CF28AFFU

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
