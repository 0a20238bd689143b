/* Y on the usual board, and beside it the ball that its mirror images cover. */
#include "figure.h"
#include "modes/theorem/chapters/mirrors.h"

#include <cglm/struct/vec3.h>

enum { FACE_STEPS = 12 };

typedef struct ball {
    const tri_position *position;
    vec2s centre;
    float radius, spin, tilt;
    float room; /* between neighbours, where they are closest */
} ball;

/* At rest the first triangle faces the viewer as it lies on the board, with its first side on top.
 * The result is on the unit sphere, with z towards the viewer. */
static vec3s seen(const ball *b, vec3s place)
{
    vec3s v = {{(place.z - place.y) / sqrtf(2), (place.y + place.z - 2 * place.x) / sqrtf(6),
                (place.x + place.y + place.z) / sqrtf(3)}};
    v = glms_vec3_rotate(glms_vec3_normalize(v), b->spin, (vec3s){{0, 1, 0}});
    return glms_vec3_rotate(v, b->tilt, (vec3s){{1, 0, 0}});
}

static vec2s on_screen(const ball *b, vec3s v)
{
    return v2_along(b->centre, v2(v.x, -v.y), b->radius);
}

static vec3s place_of(const ball *b, image of)
{
    vec3s place;
    place_image(b->position->board, of, place.raw);
    return seen(b, place);
}

static float line_width(const ball *b)
{
    return fmaxf(2.5F, 0.2F * b->room);
}

/* A place of one of the eight triangles, by its steps from two of the sides. */
static vec3s on_face(const ball *b, unsigned mirrors, int first, int second)
{
    vec3s place = {{(float)first, (float)second, (float)(FACE_STEPS - first - second)}};
    for (int side = 0; side < 3; side++)
        place.raw[side] *= mirrors >> side & 1 ? -1.0F : 1.0F;
    return seen(b, place);
}

/* What is round the back is pressed onto the rim. */
static void paint_piece(widgets *w, const ball *b, const vec3s corners[3], rgba ink)
{
    vec2s piece[3];
    for (int i = 0; i < 3; i++) {
        vec3s v = corners[i];
        piece[i] = on_screen(b, v.z < 0 ? glms_vec3_normalize((vec3s){{v.x, v.y, 0}}) : v);
    }
    if (corners[0].z > 0 || corners[1].z > 0 || corners[2].z > 0)
        draw_patch(w, piece, 3, ink);
}

/* An image is cool where it is the triangle turned over, and warm where it is only turned round. */
static void paint_face(widgets *w, const ball *b, unsigned mirrors)
{
    rgba ink = __builtin_parity(mirrors) ? w->theme->south : w->theme->north;
    for (int i = 0; i < FACE_STEPS; i++)
        for (int j = 0; i + j < FACE_STEPS; j++) {
            vec3s corners[3] = {on_face(b, mirrors, i, j), on_face(b, mirrors, i + 1, j),
                                on_face(b, mirrors, i, j + 1)};
            paint_piece(w, b, corners, ink);
            corners[0] = on_face(b, mirrors, i + 1, j + 1);
            if (i + j + 1 < FACE_STEPS)
                paint_piece(w, b, corners, ink);
        }
}

static void paint_links(widgets *w, const ball *b, unsigned mirrors)
{
    const tri_board *board = b->position->board;
    for (const tri_edge *edge = board->edges; edge < board->edges + board->edge_count; edge += 2) {
        vec3s from = place_of(b, (image){tri_move_of(edge->ends[0]), mirrors});
        vec3s to = place_of(b, (image){tri_move_of(edge->ends[1]), mirrors});
        tri_colour colour = tri_position_at(b->position, tri_move_of(edge->ends[0]));
        bool is_own = colour != TRI_EMPTY &&
                      colour == tri_position_at(b->position, tri_move_of(edge->ends[1]));
        if (from.z > 0 && to.z > 0)
            draw_line(&w->list, (vec2s[]){on_screen(b, from), on_screen(b, to)}, 2,
                      is_own ? line_width(b) : 1,
                      is_own ? tile_ink(w->theme, colour) : w->theme->grid);
    }
}

static void paint_stones(widgets *w, const ball *b, unsigned mirrors)
{
    for (int move = 0; move < b->position->board->move_count; move++) {
        vec3s v = place_of(b, (image){move, mirrors});
        tri_colour colour = tri_position_at(b->position, move);
        if (colour != TRI_EMPTY && v.z > 0.05F)
            draw_raised_disc(&w->list, on_screen(b, v), 0.44F * b->room * sqrtf(v.z), RELIEF_LOW,
                             tile_ink(w->theme, colour), 0);
    }
}

static void paint_end(widgets *w, const ball *b, vec3s place, float width)
{
    enum { DOTS = 10 };
    vec2s at = on_screen(b, place);
    if (place.z > 0)
        draw_gold_ring(w, at, 0.5F * b->room, 0.7F * width);
    for (int dot = 0; dot < DOTS && place.z <= 0; dot++)
        draw_gold_ring(w, v2_polar(at, 2 * GLM_PIf * (float)dot / DOTS, 0.5F * b->room), width / 4,
                       width / 2);
}

/* What is behind the ball is dotted. */
static void paint_path(widgets *w, const ball *b)
{
    image path[LONGEST_IMAGE_PATH];
    int length = trace_to_twin(b->position, path);
    float width = 0.7F * line_width(b);
    for (int i = 1; i < length; i++) {
        vec3s from = place_of(b, path[i - 1]);
        vec3s to = place_of(b, path[i]);
        const vec2s ends[] = {on_screen(b, from), on_screen(b, to)};
        if (from.z + to.z > 0)
            draw_gold_line(w, ends, 2, width);
        for (int dot = 1; dot <= 3 && from.z + to.z <= 0; dot++)
            draw_gold_ring(w, glms_vec2_lerp(ends[0], ends[1], (float)dot / 3), width / 4,
                           width / 2);
    }
    for (int end = 0; end < 2 && length > 0; end++)
        paint_end(w, b, place_of(b, path[end ? length - 1 : 0]), width);
}

static void paint_ball(widgets *w, const widget *self)
{
    static void (*const layers[])(widgets *, const ball *, unsigned) = {paint_face, paint_links,
                                                                        paint_stones};
    const screen *s = self->data;
    const sketch *shown = (const sketch *)open_chapter_of(s->model);
    int step = shown->chapter.step;
    rect box = rect_inset(square_in(self->box), 6, 6);
    /* A little to one side, so that a point and its twin are not seen in one place. */
    ball b = {tri_game_position(shown->game),
              rect_centre(box),
              box.w / 2,
              shown->spin - 0.3F,
              shown->tilt + 0.2F,
              .room = 0.6F * box.w / (float)tri_game_size(shown->game)};
    int mirrors = step < MIRRORS_THREE ? step : MIRRORS_THREE;
    draw_disc(&w->list, b.centre, b.radius, w->theme->button);
    for (int layer = 0; layer < 3; layer++)
        for (unsigned images = 0; images < 1U << mirrors; images++) {
            bool is_new = step == mirrors && step > 0 && images >> (mirrors - 1);
            w->list.fade = is_new ? 1 - s->stage->trace : 0;
            layers[layer](w, &b, images);
        }
    w->list.fade = 0;
    draw_shade(&w->list, b.centre, b.radius + 0.5F);
    if (step >= MIRRORS_PATH)
        paint_path(w, &b);
}

void add_ball_figure(widgets *w, const figure *f)
{
    add_board_pane(w, f, NULL, 1);
    add_pane(w, NULL, 1,
             (widget){.name = _("The triangle's mirror images on a ball"),
                      .paint = paint_ball,
                      .data = f->screen});
}
