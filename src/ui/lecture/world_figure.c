/* Borsuk–Ulam: the map of the world, and beside it a chart or the image of the odd map. */
#include "figure.h"
#include "modes/theorem/chapters/borsuk_ulam.h"
#include "set_up.h"
#include "weather_map.h"

typedef struct world {
    widgets *w;
    const borsuk_ulam *chapter;
    const zero_game *game;
    const mesh *mesh;
    world_map map;
    float cell; /* the distance between neighbours, roughly */
} world;

static vec3s vector_of(const float place[3])
{
    return (vec3s){{place[0], place[1], place[2]}};
}

static vec2s seen_at(const world *v, vec3s place)
{
    return map_place(&v->map, half_of(place), place);
}

/* A point of the board's equator lies on both rims. */
static bool is_in_half(const world *v, int point, int half)
{
    return (int)tri_board_zone(v->mesh->board, point) != !half;
}

static float line_width(const world *v)
{
    return fmaxf(2.5F, fminf(0.2F * v->cell, v->map.radius / 26));
}

static void draw_tile(const world *v, int point, int half)
{
    spot corners[MAX_OUTLINE / 2];
    vec2s outline[MAX_OUTLINE];
    int sides = mesh_tile(v->mesh, point, TRI_EQUATOR, corners);
    int pieces = tri_board_zone(v->mesh->board, point) == TRI_EQUATOR ? 4 : 1;
    for (int i = 0; i < sides * pieces; i++) {
        spot along = spot_between(corners[i / pieces], corners[(i / pieces + 1) % sides],
                                  (float)(i % pieces) / (float)pieces);
        outline[i] = map_place(&v->map, half, along.sphere);
    }
    const theme *t = v->w->theme;
    rgba ink = tile_ink(t, (tri_colour)stones_of(v->game->game)[tri_move_of(point)]);
    draw_polygon(&v->w->list, outline, sides * pieces, ink);
    draw_outline(&v->w->list, outline, sides * pieces, 1, ink_mix(ink, t->disabled, 0.45F));
}

static void draw_tiles(const world *v)
{
    for (int half = 0; half < 2; half++)
        for (int point = 0; point < tri_board_point_count(v->mesh->board); point++)
            if (is_in_half(v, point, half))
                draw_tile(v, point, half);
}

static void draw_arrows(const world *v)
{
    for (int half = 0; half < 2; half++)
        for (int point = 0; point < tri_board_point_count(v->mesh->board); point++) {
            const int *arrow = v->chapter->map.arrows[point];
            vec2s way = v2((float)arrow[0], (float)-arrow[1]);
            vec2s at = map_place(&v->map, half, v->mesh->points[point].sphere);
            /* The rim leaves its points only half a tile. */
            bool on_rim = tri_board_zone(v->mesh->board, point) == TRI_EQUATOR;
            float reach = (on_rim ? 0.2F : 0.32F) * v->cell;
            at = v2_along(at, v2_direction(at, v->map.centres[half]), on_rim ? 1.2F * reach : 0);
            if (is_in_half(v, point, half))
                draw_arrow(v->w, v2_along(at, way, -reach), v2_along(at, way, reach), 0.32F * reach,
                           tile_ink(v->w->theme, arrow[0] ? TRI_WHITE : TRI_BLACK));
        }
}

/* The cut runs between the tiles, from the middle of one triangle to that of the next. */
static void draw_cut(const world *v)
{
    for (int edge = 0; edge < v->mesh->board->edge_count; edge++) {
        const int *sides = v->mesh->board->edges[edge].triangles;
        for (int i = 0; i < 2 && is_cut(&v->chapter->map, edge); i++)
            draw_gold_line(
                v->w,
                (vec2s[]){map_place(&v->map, sides[i] & 1, v->mesh->centres[sides[i]].sphere),
                          map_place(&v->map, sides[i] & 1,
                                    (sides[0] ^ sides[1]) & 1
                                        ? v->mesh->crossings[edge].sphere
                                        : v->mesh->centres[sides[!i]].sphere)},
                2, line_width(v));
    }
}

static void draw_path(const world *v)
{
    const zero_game *z = v->game;
    for (int half = 0; half < 2; half++) {
        vec2s run[TRI_MAX_POINTS];
        int count = 0;
        for (int i = 0; i <= z->length; i++) {
            if (i < z->length && is_in_half(v, z->chain[i], half)) {
                run[count++] = map_place(&v->map, half, v->mesh->points[z->chain[i]].sphere);
                continue;
            }
            draw_gold_line(v->w, run, count, line_width(v));
            count = 0;
        }
    }
    for (int end = 0; end < 2; end++) {
        int point = z->chain[end ? z->length - 1 : 0];
        int beside = z->chain[end ? z->length - 2 : 1];
        int half = !is_in_half(v, point, 0) || !is_in_half(v, beside, 0);
        draw_badge(v->w, map_place(&v->map, half, v->mesh->points[point].sphere), end ? "−" : "+",
                   true);
    }
}

/* Each name lies towards the middle of its disc, or else above its ring. */
static void draw_found_places(const world *v)
{
    float radius = fmaxf(v->map.radius / 14, 0.65F * v->cell);
    for (int i = 0; i < 4; i++) {
        int point = found_point(v->game) ^ (i & 1);
        if (!is_in_half(v, point, i / 2))
            continue;
        vec2s at = map_place(&v->map, i / 2, v->mesh->points[point].sphere);
        vec2s middle = v->map.centres[i / 2];
        vec2s way = glms_vec2_distance(at, middle) > radius ? v2_direction(at, middle) : v2(0, -1);
        draw_gold_ring(v->w, at, radius, fmaxf(2.5F, v->map.radius / 36));
        draw_badge(v->w, v2_along(at, way, radius + figure_text(v->w).size), i & 1 ? "−x" : "x",
                   true);
    }
}

/* Each lies in an upper corner beside its disc. */
static void draw_half_names(const world *v)
{
    const char *const names[] = {C_("half of the globe", "Front"), C_("half of the globe", "Back")};
    pen style = figure_text(v->w);
    for (int half = 0; half < 2; half++) {
        float outwards = half ? 1 : -1;
        vec2s corner = v2_along(v->map.centres[half], v2(outwards, -1), v->map.radius);
        pen fitted = style;
        fitted.size *=
            fminf(1, 0.45F * v->map.radius / text_width(v->w, style, names[half], SIZE_MAX));
        fitted.size = fmaxf(LEAST_TEXT, floorf(fminf(fitted.size, 0.14F * v->map.radius)));
        draw_text(&v->w->list, v2(corner.x, corner.y + 0.4F * fitted.size),
                  half ? ALIGN_RIGHT : ALIGN_LEFT, fitted, names[half]);
    }
}

/* Arrowheads stand round the one that the keys move. */
static void draw_handle(const world *v, vec3s place, const char *name, bool is_held)
{
    vec2s at = seen_at(v, place);
    float size = figure_text(v->w).size;
    for (int i = 0; i < 8 && is_held; i++) {
        vec2s way = v2_polar(v2(0, 0), GLM_PI_2f * (float)i, 1);
        float out = (i % 2 ? 0.85F : 1.1F) * size;
        float edge = i < 4 ? 2 : 0;
        draw_arrow(v->w, v2_along(at, way, out - edge), v2_along(at, way, out + 0.5F * size + edge),
                   size / 4, i < 4 ? v->w->theme->white : v->w->theme->frame);
    }
    draw_badge(v->w, at, name, false);
}

static void draw_handles(const world *v)
{
    static const char *const names[CENTRE_COUNT] = {"T+", "T−", "p+", "p−"};
    const borsuk_ulam *b = v->chapter;
    if (b->chapter.step >= WORLD_ODD_MAP) {
        draw_handle(v, glms_vec3_negate(vector_of(b->probe)), "−x", false);
        draw_handle(v, vector_of(b->probe), "x", true);
        return;
    }
    for (int i = 1; i <= CENTRE_COUNT; i++) {
        int centre = (b->centre + i) % CENTRE_COUNT;
        draw_handle(v, vector_of(b->weather.centres[centre]), names[centre], centre == b->centre);
    }
}

static void paint_world(widgets *w, const widget *self)
{
    const model *m = self->data;
    const borsuk_ulam *b = (const borsuk_ulam *)open_chapter_of(m);
    int step = b->chapter.step;
    world v = {w, b, shown_board(&b->refinement), &m->view->mesh, map_in(self->box)};
    v.cell = 2.5F * v.map.radius / sqrtf((float)count_sampled_points(v.game));
    for (int half = 0; half < 2; half++)
        draw_disc(&w->list, v.map.centres[half], 1.025F * v.map.radius, w->theme->disabled);
    if (step == WORLD_WEATHER)
        draw_weather(w, &v.map, v.mesh, &b->weather);
    else
        draw_tiles(&v);
    if (step >= WORLD_DRAW) {
        draw_arrows(&v);
        draw_cut(&v);
    } else if (step >= WORLD_PATH) {
        draw_path(&v);
    }
    draw_half_names(&v);
    draw_handles(&v);
    if (step == WORLD_SIGN || step == WORLD_FINER)
        draw_found_places(&v);
}

static request drag_on_world(const widget *self, vec2s at, bool begins)
{
    world_map map = map_in(self->box);
    vec3s place = place_on_map(&map, at);
    return REQUEST(TO_SESSION, THEOREM_DRAG, begins, .place = {place.x, place.y, place.z});
}

static void paint_diamond(widgets *w, const widget *self)
{
    const borsuk_ulam *b = self->data;
    const theme *t = w->theme;
    vec2s centre = rect_centre(self->box);
    float size = fminf(figure_text(w).size, square_in(self->box).w / 9);
    float radius = square_in(self->box).w / 2 - 1.6F * size;
    vec2s corners[4];
    for (int i = 0; i < 4; i++)
        corners[i] = v2_polar(centre, GLM_PI_2f * (float)i, radius);
    draw_outline(&w->list, corners, 4, size / 5, t->dim);
    for (int i = 0; i < 4; i++) {
        vec2s way = v2_direction(centre, corners[i]);
        draw_disc(&w->list, corners[i], 1.2F * size, t->dim);
        draw_disc(&w->list, corners[i], 1.1F * size, i % 2 ? t->white : t->black);
        draw_arrow(w, v2_along(corners[i], way, -0.75F * size),
                   v2_along(corners[i], way, 0.75F * size), size / 5, i % 2 ? t->black : t->white);
    }
    float value[2] = {0};
    odd_map_at(&b->map, b->probe, value);
    vec2s image = glms_vec2_scale(v2(value[0], -value[1]), radius);
    draw_disc(&w->list, centre, size / 4, t->text);
    draw_text(&w->list, v2(centre.x + 0.9F * size, centre.y + 0.9F * size), ALIGN_CENTRE,
              figure_text(w), "0");
    /* The names keep clear of the corners, of the middle and of each other. */
    bool is_far = glms_vec2_norm(image) > 0.6F * radius;
    vec2s aside = is_far ? glms_vec2_scale_as(image, -fminf(3.2F * size, 0.6F * radius))
                         : v2(0, -2.2F * size);
    for (int twin = 0; twin < 2; twin++) {
        float sign = twin ? -1 : 1;
        vec2s at = v2_along(centre, image, sign);
        draw_gold_ring(w, at, is_far ? 1.3F * size : 0.7F * size, size / 4);
        if (radius > 4 * figure_text(w).size)
            draw_badge(w, v2_along(at, aside, sign), twin ? "f(−x)" : "f(x)", true);
    }
}

void add_world_figure(widgets *w, const figure *f)
{
    const borsuk_ulam *b = (const borsuk_ulam *)f->chapter;
    const char *const names[] = {_("Temperature difference"), _("Pressure difference")};
    int step = b->chapter.step;
    add_pane(w, NULL, f->is_upright ? 1.5F : 2.4F,
             (widget){.name = _("Map of the world"),
                      .paint = paint_world,
                      .drag = drag_on_world,
                      .data = f->screen->model});
    if (step == WORLD_SIGN)
        add_chain_chart(w, shown_board(&b->refinement), names);
    else if (step == WORLD_FINER)
        add_refinement_chart(w, &b->refinement);
    else if (step >= WORLD_ODD_MAP)
        add_pane(w, NULL, 1, (widget){.paint = paint_diamond, .data = b});
}
