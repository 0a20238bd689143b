#include "theme.h"

/* What lies on the board looks the same in the two usual themes. */
#define PIECES                                                                                     \
    .black = 0x16171BFF, .white = 0xF6F4EEFF, .grid = 0x2B1C0860, .accent = 0xFFC233FF,            \
    .wash = 0xFFF0B98C, .border = 0xD2412EFF, .black_way = 0x22252DFF, .white_way = 0xFFFFFFFF

const theme dark_theme = {
    .window = 0x14171CFF,
    .panel = 0x1D212AFF,
    .button = 0x2A303CFF,
    .hover = 0x3A4252FF,
    .text = 0xEEF0F4FF,
    .dim = 0xA0A9B9FF,
    .disabled = 0x6B7487FF,
    .win = 0xF4B942FF,
    .focus = 0xF4B942FF,
    .trouble = 0xFFA08FFF,
    .veil = 0x0A0C10B8,
    .north = 0xD3A968FF,
    .south = 0x6E9DB8FF,
    .shadow = 0x00000070,
    .frame = 0x465065FF,
    .quiet = 0x20252EFF,
    PIECES,
};

const theme light_theme = {
    .window = 0xF3EFE6FF,
    .panel = 0xFFFDF9FF,
    .button = 0xEAE4D7FF,
    .hover = 0xDCD4C2FF,
    .text = 0x22252DFF,
    .dim = 0x565B66FF,
    .disabled = 0x8C8F96FF,
    .win = 0x8C5600FF,
    .focus = 0x8C5600FF,
    .trouble = 0xA82A1CFF,
    .veil = 0x3A3832A0,
    .north = 0xD8AF6FFF,
    .south = 0x74A3BDFF,
    .shadow = 0x00000058,
    .frame = 0x555D6EFF,
    .quiet = 0xDAD8D2FF,
    PIECES,
};

/* Text has a contrast of 7 to 1 at least. The board is as far from black as from white, which gives
 * both stones 4.5 to 1. */
const theme contrast_theme = {
    .window = 0x000000FF,
    .panel = 0x000000FF,
    .button = 0x1A1A1AFF,
    .hover = 0x3D3D3DFF,
    .text = 0xFFFFFFFF,
    .dim = 0xEBEBEBFF,
    .disabled = 0xA6A6A6FF,
    .win = 0xFFE600FF,
    .focus = 0x3DF2FFFF,
    .trouble = 0xFFC2B8FF,
    .veil = 0x000000E0,
    .outline = 0xFFFFFFFF,
    .north = 0xA16B14FF,
    .south = 0x2A7ABAFF,
    .black = 0x000000FF,
    .white = 0xFFFFFFFF,
    .grid = 0x000000FF,
    .shadow = 0x00000070,
    .frame = 0xFFFFFFFF,
    .quiet = 0x8C8C8CFF,
    .accent = 0xFFE600FF,
    .wash = 0xFFF6C8A0,
    .black_way = 0x000000FF,
    .white_way = 0xFFFFFFFF,
    .border = 0xFF3B24FF,
};
