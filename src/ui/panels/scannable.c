#include "scannable.h"

/* In modules, as the standard asks. */
enum { MARGIN = 4 };

/* Cameras want dark on light, whatever the theme. */
static void paint_code(widgets *w, const widget *self)
{
    const rgba light = 0xFFFFFFFF;
    const rgba dark = 0x000000FF;
    const qr_code *code = self->data;
    float module = (float)self->number;
    float side = module * (float)(code->side + 2 * MARGIN);
    vec2s corner = v2(roundf(rect_centre(self->box).x - side / 2),
                      roundf(rect_centre(self->box).y - side / 2));
    draw_box(&w->list, (rect){corner.x, corner.y, side, side}, module, light);
    for (int y = 0; y < code->side; y++)
        for (int x = 0, start = 0; x <= code->side; x++) {
            if (x < code->side && code->is_dark[y * code->side + x])
                continue;
            if (x > start)
                draw_box(&w->list,
                         (rect){corner.x + module * (float)(MARGIN + start),
                                corner.y + module * (float)(MARGIN + y),
                                module * (float)(x - start), module},
                         0, dark);
            start = x + 1;
        }
}

void add_qr_code(widgets *w, const qr_code *code, const char *name)
{
    int modules = code->side + 2 * MARGIN;
    float room = 0.4F * fminf(w->window.w, w->window.h);
    int module = (int)fminf(4, fmaxf(2, room / (float)modules));
    vec2s size = glms_vec2_fill((float)(module * modules));
    add_widget(w, (widget){ROLE_PICTURE, name, .paint = paint_code, .data = code, .number = module,
                           .size = size, .least = size});
}
