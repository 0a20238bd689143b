#include "figure.h"

float lecture_text_size(const widgets *w)
{
    return roundf(glm_clamp(sqrtf(w->window.w * w->window.h) / 37, 15, 48));
}

pen figure_text(const widgets *w)
{
    return (pen){FONT_BOLD, roundf(0.8F * lecture_text_size(w)), w->theme->text};
}

static void open_pane(widgets *w, const char *caption, float share)
{
    open_widget(w, (widget){.size = {{1, 1}}, .grow = share});
    if (caption)
        add_text(w, figure_text(w), caption)->align = ALIGN_CENTRE;
}

void add_pane(widgets *w, const char *caption, float share, widget picture)
{
    open_pane(w, caption, share);
    picture.role = ROLE_PICTURE;
    picture.name = picture.name ? picture.name : caption;
    picture.mouse_only = picture.drag != NULL;
    picture.least = v2(48, 48);
    picture.grow = 1;
    add_widget(w, picture);
    close_widget(w);
}

void add_board_pane(widgets *w, const figure *f, const char *caption, float share)
{
    open_pane(w, caption, share);
    f->add_board(w, f->screen, false);
    close_widget(w);
}

void add_board_figure(widgets *w, const figure *f)
{
    add_board_pane(w, f, NULL, 1);
}

void draw_gold_line(widgets *w, const vec2s *points, int count, float width)
{
    for (int is_gold = 0; is_gold < 2 && count > 1; is_gold++) {
        float wide = is_gold ? width : 1.4F * width + 1.5F;
        rgba ink = is_gold ? w->theme->accent : w->theme->black;
        for (int i = 0; i < count; i++) {
            draw_disc(&w->list, points[i], wide / 2, ink);
            if (i > 0)
                draw_line(&w->list, points + i - 1, 2, wide, ink);
        }
    }
}

void draw_gold_ring(widgets *w, vec2s at, float radius, float width)
{
    draw_ring(&w->list, at, radius, 1.4F * width + 1.5F, w->theme->black);
    draw_ring(&w->list, at, radius, width, w->theme->accent);
}

void draw_badge(widgets *w, vec2s at, const char *text, bool is_gold)
{
    const theme *t = w->theme;
    pen style = {FONT_BOLD, figure_text(w).size, is_gold ? t->black : t->white};
    float height = 1.4F * style.size;
    rect box = rect_around(
        at, fmaxf(height, text_width(w, style, text, SIZE_MAX) + 0.6F * style.size), height);
    draw_box(&w->list, rect_inset(box, -2, -2), height / 2 + 2, is_gold ? t->black : t->white);
    draw_box(&w->list, box, height / 2, is_gold ? t->accent : t->frame);
    draw_text(&w->list, at, ALIGN_CENTRE, style, text);
}

void draw_patch(widgets *w, const vec2s *corners, int count, rgba ink)
{
    draw_polygon(&w->list, corners, count, ink);
    draw_outline(&w->list, corners, count, 1, ink);
}

void draw_arrow(widgets *w, vec2s from, vec2s to, float width, rgba ink)
{
    float head = fminf(3.2F * width, glms_vec2_distance(from, to));
    if (head < 1) {
        draw_disc(&w->list, to, width / 2, ink);
        return;
    }
    vec2s way = v2_direction(from, to);
    vec2s neck = v2_along(to, way, -head);
    draw_line(&w->list, (vec2s[]){from, v2_along(neck, way, 0.2F * head)}, 2, width, ink);
    draw_polygon(&w->list,
                 (vec2s[]){to, v2_along(neck, v2_left(way), 0.55F * head),
                           v2_along(neck, v2_left(way), -0.55F * head)},
                 3, ink);
}

stage stage_moved_to(const stage *original, rect box)
{
    stage st = *original;
    vec2s shift = v2(rect_centre(box).x - rect_centre(st.area).x, box.y + 2 - st.area.y);
    st.area = (rect){st.area.x + shift.x, st.area.y + shift.y, st.area.w, st.area.h};
    st.lens = (lens_place){0};
    while (st.sheet_count > 1 && st.sheets[st.sheet_count - 1].in_lens)
        st.sheet_count--;
    for (int i = 0; i < st.sheet_count; i++)
        st.sheets[i].centre = glms_vec2_add(st.sheets[i].centre, shift);
    for (int i = 0; i < 2; i++)
        st.captions[i] = glms_vec2_add(st.captions[i], shift);
    return st;
}
