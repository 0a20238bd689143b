#include "board/layers/layers.h"
#include "game_rules.h"

typedef void layer(const canvas *p);

/* Each of these lists ends in NULL. */
static layer *const ground_layers[] = {
    paint_plate_side, paint_plate,  paint_lens_disc,   paint_plate_face, paint_sides_under_tiles,
    paint_grid,       paint_washes, paint_first_moves, paint_badges,     NULL};
static layer *const stone_layers[] = {
    paint_links,         paint_sides_over_lines, paint_stones, paint_tile_borders,
    paint_tiled_equator, paint_colour_borders,   NULL};
static layer *const route_layers[] = {paint_bridges, paint_way_casings, paint_way_steps,
                                      paint_way_points, NULL};
static layer *const group_layers[] = {
    paint_plucked,         paint_walk_casing, paint_walk, paint_proof_rings,
    paint_outline_casings, paint_outlines,    NULL};
static layer *const loop_layers[] = {paint_loop_casing, paint_loop, paint_loop_behind, NULL};
static layer *const top_layers[] = {paint_fairest_moves,
                                    paint_threats,
                                    paint_branches,
                                    paint_marks,
                                    paint_sequence,
                                    paint_markup,
                                    paint_advice,
                                    paint_proof_names,
                                    paint_labels,
                                    paint_numbers,
                                    paint_loop_names,
                                    paint_coordinates,
                                    NULL};

/* The layers in which one family of boards differs from the others. */
typedef struct look {
    void (*choose_win)(const canvas *p, shown_win *out);
    layer *const *ground, *const *stones, *const *routes, *const *loop;
} look;

static const look sphere_look = {choose_win, ground_layers, stone_layers, route_layers,
                                 loop_layers};

static const look cells_look = {
    choose_figure,
    (layer *const[]){paint_plate_side, paint_plate, paint_plate_face, paint_frame, paint_grid,
                     paint_border_cells, paint_washes, paint_first_moves, paint_signs, NULL},
    (layer *const[]){paint_links, paint_stones, paint_colour_borders, NULL}, (layer *const[]){NULL},
    (layer *const[]){paint_figure_end_casings, paint_loop_casing, paint_figure_ends, paint_loop,
                     NULL}};

static const look posts_look = {choose_spans,
                                (layer *const[]){paint_plate_side, paint_plate, paint_plate_face,
                                                 paint_gaps, paint_washes, paint_first_moves, NULL},
                                (layer *const[]){paint_sides_over_lines, paint_spans, NULL},
                                (layer *const[]){paint_planned_spans, NULL}, loop_layers};

static const look *look_of(const canvas *p)
{
    const tri_board *board = p->board;
    return tri_board_is_flat(board)                                   ? &cells_look
           : tri_board_has_posts(board) && !p->scene->posts_as_stones ? &posts_look
                                                                      : &sphere_look;
}

/* Paints a layer on all of `count` sheets before the next, so that none covers another. */
static void paint_layers(canvas p, int count, layer *const *layers)
{
    const sheet *first = p.sheet;
    for (; *layers; layers++)
        for (p.sheet = first; p.sheet < first + count; p.sheet++) {
            int before = p.list->shape_count;
            if (p.sheet->folded < 1)
                (*layers)(&p);
            if (p.sheet->in_lens)
                cut_to_disc(p.list, before, p.stage->lens.centre, p.stage->lens.radius);
        }
}

static void paint_far_side(canvas p)
{
    sheet behind = *p.sheet;
    behind.far_side = true;
    p.sheet = &behind;
    p.list->fade = 0.8F;
    paint_links(&p);
    paint_stones(&p);
    p.list->fade = 0.6F;
    paint_loop_casing(&p);
    paint_loop(&p);
    p.list->fade = 0;
}

static void paint_globe_light(const canvas *p)
{
    const sheet *s = p->sheet;
    p->list->fade = fmaxf(0, (1 - s->wrap) * 10);
    draw_shade(p->list, s->centre, s->radius + 0.5F);
    /* This ring covers the wide lines that stick out, and without it black stones at the rim would
     * be bites out of the ball. */
    float width = 0.06F * s->radius * s->mesh->least_room + 1.5F;
    if (s->wrap == 1)
        draw_ring(p->list, s->centre, s->radius + width / 2 - 0.7F, width, p->theme->frame);
    p->list->fade = 0;
}

/* `count` sheets from the canvas's own, which are joined to each other. */
static void paint_sheets(const canvas *p, int count)
{
    float wrap = p->sheet->wrap;
    bool wrapping = wrap > 0 && wrap < 1;
    const look *layers = look_of(p);
    paint_layers(*p, count, layers->ground);
    if (wrap == 1 && p->scene->far_side)
        paint_far_side(*p);
    paint_layers(*p, count, layers->stones);
    if (!wrapping)
        paint_layers(*p, count, layers->routes);
    if (p->stage->unfolded && !p->scene->hide_answer)
        paint_line(p);
    if (!wrapping)
        paint_layers(*p, count, group_layers);
    paint_layers(*p, count, layers->loop);
    if (wrap > 0.9F)
        paint_globe_light(p);
    if (!wrapping)
        paint_layers(*p, count, top_layers);
}

void draw_scene(draw_list *list, const stage *st, const scene *sc)
{
    label_space labels;
    labels.count = 0;
    labels.bounds = st->area;
    label_space_take(&labels, sc->covered, true);
    const tri_position *position = tri_game_position(sc->game);
    shown_win win;
    shown_advice advised;
    canvas p = {.list = list,
                .stage = st,
                .scene = sc,
                .theme = sc->theme ? sc->theme : &dark_theme,
                .has_twins = tri_game_rules(sc->game)->has_twins,
                .sheet = st->sheets,
                .board = tri_position_board(position),
                .position = position,
                .win = &win,
                .advised = &advised,
                .labels = &labels};
    look_of(&p)->choose_win(&p, &win);
    choose_advice(&p, &advised);
    int joined = shows_both(st) ? 1 : st->sheet_count;
    draw_clip(list, st->area);
    for (int i = 0; i < st->sheet_count; i += joined) {
        p.sheet = &st->sheets[i];
        paint_sheets(&p, joined);
    }
    p.sheet = st->sheets;
    paint_captions(&p);
    paint_legend(&p);
    paint_lens_name(&p);
    if (shows_both(st))
        paint_crossing(&p);
    for (; p.sheet < st->sheets + st->sheet_count; p.sheet++)
        paint_tags(&p);
    draw_unclip(list);
}
