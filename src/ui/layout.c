#include "layout.h"

layout lay_out_window(rect window, int parts)
{
    bool low = window.h < 620;
    layout l = {.board = window};
    if (parts & WITH_CONTROLS)
        l.toolbar = cut_top(&l.board, low ? 46 : 54);
    if (parts & WITH_CONTROLS && !(parts & FOR_SLIDES)) {
        l.cards = rect_inset(cut_bottom(&l.board, low ? 84 : 98), 10, 0);
        l.cards.h -= low ? 6 : 10;
    }
    if (parts & WITH_LIVE_BAR) {
        rect strip = cut_top(&l.board, window.w < 800 ? 52 : 44);
        l.live_bar = (rect){strip.x + 10, strip.y + 4, strip.w - 20, strip.h - 4};
    }
    if (parts & WITH_PANEL) {
        rect strip =
            cut_right(&l.board, glm_clamp(window.w * 0.26F, 236, parts & FOR_SLIDES ? 500 : 330));
        l.panel = (rect){strip.x, strip.y + 8, strip.w - 10, strip.h - 14};
    }
    /* Beside a panel or a headline in a narrow window, a message takes two lines. */
    l.status = cut_bottom(&l.board, l.board.w < (parts & WITH_CONTROLS ? MIN_WIDTH : 900) ? 42
                                    : low                                                 ? 28
                                                                                          : 30);
    return l;
}
