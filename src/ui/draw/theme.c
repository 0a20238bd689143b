#include "theme.h"

/* What lies on the board looks the same in every theme. */
#define PIECES                                                                                     \
    .black = 0x16171BFF, .white = 0xF6F4EEFF, .grid = 0x14161C80, .loop = 0xFFC94DFF,              \
    .guide = 0x7CC4FFFF, .group = 0xFF5FB0FF, .mirror = 0xFFB3E6FF, .border = 0xF0403AFF,          \
    .black_way = 0x7C3FE4FF, .white_way = 0xA6FFEEFF, .advice = 0x8CF28AFF, .warning = 0xFFA08FFF

const theme dark_theme = {
    .window = 0x171B22FF,
    .panel = 0x212733FF,
    .button = 0x2F3747FF,
    .hover = 0x414B60FF,
    .text = 0xE9ECF1FF,
    .dim = 0xA3ACBDFF,
    .disabled = 0x6B7487FF,
    .win = 0xFFC94DFF,
    .focus = 0x7CC4FFFF,
    .trouble = 0xFFA08FFF,
    .veil = 0x0A0C10B8,
    .north = 0xB08B57FF,
    .south = 0x5F8BA1FF,
    .shadow = 0x00000070,
    .frame = 0x465065FF,
    .quiet = 0x20252EFF,
    PIECES,
};

const theme light_theme = {
    .window = 0xF4F1EAFF,
    .panel = 0xE7E2D7FF,
    .button = 0xD6D0C2FF,
    .hover = 0xC2BBAAFF,
    .text = 0x1B1F27FF,
    .dim = 0x4F5665FF,
    .disabled = 0x8C8F96FF,
    .win = 0x7F5200FF,
    .focus = 0x0B5CA8FF,
    .trouble = 0xA82A1CFF,
    .veil = 0x3A3832A0,
    .north = 0xD2AC72FF,
    .south = 0x709FB8FF,
    .shadow = 0x00000058,
    .frame = 0x555D6EFF,
    .quiet = 0xDAD8D2FF,
    PIECES,
};
