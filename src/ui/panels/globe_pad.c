/* The buttons that turn and zoom the globe. */
#include "app_state.h"

#include "commands.h"
#include "count.h"

void draw_globe_buttons(app *a, rect area)
{
    static const command_id pad[] = {DO_ZOOM_OUT,  DO_TURN_UP,     DO_ZOOM_IN,
                                     DO_TURN_LEFT, DO_RESET_GLOBE, DO_TURN_RIGHT,
                                     DO_FAR_SIDE,  DO_TURN_DOWN,   DO_FLIP};
    rect rows = globe_pad(area);
    for (int i = 0; i < TRI_COUNT(pad); i++) {
        int row = i / 3;
        rect box = rect_column(rows, i % 3, 3, 2);
        box.y += (box.w + 2) * (float)row;
        box.h = box.w;
        const char *sign = pad[i] == DO_FAR_SIDE ? "◐" : pad[i] == DO_FLIP ? "⇄" : NULL;
        command_button(a, pad[i], box, LOOK_PLAIN, sign);
    }
}
