/* Brouwer: the square as it was, which becomes the board, and the square as it has been stirred. */
#include "figure.h"
#include "game_rules.h"
#include "modes/theorem/chapters/brouwer.h"
#include "set_up.h"

enum { CHEQUERS = 6, CHEQUER_CELLS = STIRRED_CELLS / CHEQUERS };

static rect square_of(const widget *pane)
{
    rect whole = square_in(pane->box);
    return rect_inset(whole, 0.02F * whole.w + 4, 0.02F * whole.w + 4);
}

static vec2s in_square(rect square, const float place[2])
{
    return v2(square.x + square.w * place[0], square.y + square.h * place[1]);
}

static vec2s point_in(rect square, const zero_game *z, int point)
{
    float place[2];
    place_in_square(z->game, point, place);
    return in_square(square, place);
}

static vec2s motion_of(rect square, const zero_game *z, int point)
{
    return v2(square.w * z->values[point][1], square.h * z->values[point][0]);
}

static float cell_of(rect square, const zero_game *z)
{
    return square.w / (float)(tri_game_size(z->game) - 1);
}

/* One gold chequer shows which way round the square lies. */
static rgba chequer_ink(const theme *t, int row, int column)
{
    if (row == 0 && column == 0)
        return t->accent;
    return (row + column) % 2 ? t->frame : ink_mix(t->white, t->frame, 0.25F);
}

static void draw_chequers(widgets *w, rect square)
{
    float side = square.w / CHEQUERS;
    for (int row = 0; row < CHEQUERS; row++)
        for (int column = 0; column < CHEQUERS; column++)
            draw_box(
                &w->list,
                (rect){square.x + side * (float)column, square.y + side * (float)row, side, side},
                0, chequer_ink(w->theme, row, column));
}

/* Where the point that was found starts, and where it ends. */
static void find_ends(rect square, const brouwer *b, vec2s ends[2])
{
    const zero_game *z = shown_board(&b->refinement);
    if (b->chapter.step == SQUARE_STILL) {
        ends[0] = in_square(square, b->finest.place);
        ends[1] = in_square(square, b->finest.image);
    } else {
        ends[0] = point_in(square, z, found_point(z));
        ends[1] = glms_vec2_add(ends[0], motion_of(square, z, found_point(z)));
    }
}

static void draw_found_ring(widgets *w, rect square, const brouwer *b)
{
    vec2s ends[2];
    find_ends(square, b, ends);
    draw_gold_ring(w, ends[0],
                   fmaxf(square.w / 25, 0.6F * cell_of(square, shown_board(&b->refinement))),
                   fmaxf(2.5F, square.w / 70));
}

static void paint_stirred(widgets *w, const widget *self)
{
    const brouwer *b = self->data;
    rect square = square_of(self);
    draw_frame(&w->list, rect_inset(square, -2, -2), 0, 2, w->theme->dim);
    for (int row = 0; row < STIRRED_CELLS; row++)
        for (int column = 0; column < STIRRED_CELLS; column++) {
            vec2s corners[4];
            for (int i = 0; i < 4; i++)
                corners[i] =
                    in_square(square, b->stirring.images[row + i / 2][column + (i + 1) / 2 % 2]);
            draw_patch(w, corners, 4,
                       chequer_ink(w->theme, row / CHEQUER_CELLS, column / CHEQUER_CELLS));
        }
    vec2s spoon = in_square(square, b->spoon);
    vec2s grip = v2(spoon.x + square.w / 14, spoon.y - square.w / 14);
    for (int inner = 0; inner < 2; inner++) {
        rgba ink = inner ? w->theme->white : w->theme->black;
        draw_line(&w->list, (vec2s[]){spoon, grip}, 2, square.w / 70 + (inner ? 0.0F : 4), ink);
        draw_disc(&w->list, spoon, square.w / 40 + (inner ? 0.0F : 2), ink);
    }
    if (b->chapter.step < SQUARE_POINT)
        return;
    vec2s ends[2];
    find_ends(square, b, ends);
    draw_found_ring(w, square, b);
    draw_gold_line(w, ends, 2, fmaxf(1.5F, square.w / 150));
    draw_disc(&w->list, ends[1], square.w / 70 + 1.5F, w->theme->black);
    draw_disc(&w->list, ends[1], square.w / 70, w->theme->accent);
}

static vec2s triangle_middle(rect square, const zero_game *z, int triangle)
{
    vec2s sum = v2(0, 0);
    for (int i = 0; i < 3; i++)
        sum = v2_along(sum, point_in(square, z, tri_game_board(z->game)->triangles[triangle][i]),
                       1.0F / 3);
    return sum;
}

static vec2s edge_middle(rect square, const zero_game *z, int edge)
{
    const int *ends = tri_game_board(z->game)->edges[edge].ends;
    return glms_vec2_lerp(point_in(square, z, ends[0]), point_in(square, z, ends[1]), 0.5F);
}

/* A side is made of the thirds of the triangles that lie at its points. */
static void draw_cells(widgets *w, rect square, const zero_game *z)
{
    const tri_board *board = tri_game_board(z->game);
    for (int point = 0; point < tri_board_point_count(board); point++) {
        vec2s corners[MAX_OUTLINE];
        int count = 0;
        bool is_side = tri_board_zone(board, point) == TRI_EQUATOR;
        int first = board->ring_start[point];
        int degree = board->ring_start[point + 1] - first;
        rgba ink = tile_ink(w->theme, (tri_colour)stones_of(z->game)[tri_move_of(point)]);
        for (int i = 0; i < degree; i++) {
            int triangle = board->ring_triangle[first + i];
            if (triangle & 1)
                continue;
            corners[count++] = triangle_middle(square, z, triangle);
            if (is_side)
                draw_patch(
                    w,
                    (vec2s[]){point_in(square, z, point),
                              edge_middle(square, z, board->ring_edge[first + i]),
                              corners[count - 1],
                              edge_middle(square, z, board->ring_edge[first + (i + 1) % degree])},
                    4, ink);
        }
        if (is_side || count == 0)
            continue;
        draw_polygon(&w->list, corners, count, ink);
        draw_outline(&w->list, corners, count, 1, ink_mix(ink, w->theme->disabled, 0.6F));
    }
}

/* The longest arrow just fits its cell. */
static void draw_motions(widgets *w, rect square, const zero_game *z, bool on_cells)
{
    int first = tri_game_first_free_move(z->game);
    int end = tri_game_board(z->game)->move_count;
    float cell = cell_of(square, z);
    float longest = 1;
    for (int move = first; move < end; move++)
        longest = fmaxf(longest, glms_vec2_norm(motion_of(square, z, tri_point_of(move))));
    for (int move = first; move < end; move++) {
        vec2s at = point_in(square, z, tri_point_of(move));
        vec2s motion = motion_of(square, z, tri_point_of(move));
        vec2s half =
            glms_vec2_scale_as(motion, 0.4F * cell * sqrtf(glms_vec2_norm(motion) / longest));
        rgba ink = tile_ink(w->theme, tri_opponent((tri_colour)stones_of(z->game)[move]));
        draw_arrow(w, glms_vec2_sub(at, half), glms_vec2_add(at, half), 0.075F * cell,
                   on_cells ? ink : w->theme->text);
    }
}

/* `from` and `to` are parts of the whole walk. */
static void draw_walk(widgets *w, rect square, const brouwer *b, float from, float to, float trace)
{
    const zero_game *z = shown_board(&b->refinement);
    const gales_walk *walk = &b->walks[b->refinement.shown];
    vec2s places[TRI_MAX_TRIANGLES / 2 + 2];
    places[0] = edge_middle(square, z, walk->steps[0].edge);
    for (int i = 0; i + 1 < walk->length; i++)
        places[i + 1] = triangle_middle(square, z, walk->steps[i].triangle);
    places[walk->length] = edge_middle(square, z, walk->steps[walk->length - 1].edge);
    int count = 2 + (int)(glm_lerp(from, to, trace) * (float)(walk->length - 1));
    float width = fmaxf(2.5F, 0.17F * cell_of(square, z));
    draw_gold_line(w, places, count, width);
    vec2s way = v2_direction(places[count - 2], places[count - 1]);
    draw_arrow(w, v2_along(places[count - 1], way, -1.6F * width - 1.5F),
               v2_along(places[count - 1], way, 1.6F * width + 3), 2 * width, w->theme->black);
    draw_arrow(w, v2_along(places[count - 1], way, -1.6F * width),
               v2_along(places[count - 1], way, 1.6F * width), width, w->theme->accent);
}

static void draw_chain(widgets *w, rect square, const zero_game *z)
{
    vec2s places[TRI_MAX_POINTS];
    for (int i = 0; i < z->length; i++)
        places[i] = point_in(square, z, z->chain[i]);
    draw_gold_line(w, places, z->length, fmaxf(2.5F, 0.17F * cell_of(square, z)));
}

static void paint_square(widgets *w, const widget *self)
{
    const screen *s = self->data;
    const brouwer *b = (const brouwer *)open_chapter_of(s->model);
    const zero_game *z = shown_board(&b->refinement);
    int step = b->chapter.step;
    rect whole = square_of(self);
    /* The board's sides lie round the square. */
    float side = whole.w / (float)(tri_game_size(z->game) + 1);
    rect square = step == SQUARE_STIR ? whole : rect_inset(whole, side, side);
    if (step == SQUARE_STIR)
        draw_chequers(w, square);
    else if (step == SQUARE_MOVES)
        draw_frame(&w->list, square, 0, 1, w->theme->disabled);
    else
        draw_box(&w->list, rect_inset(whole, -0.015F * whole.w, -0.015F * whole.w), 0,
                 w->theme->disabled);
    if (step >= SQUARE_COLOUR)
        draw_cells(w, square, z);
    if (step == SQUARE_MOVES || step == SQUARE_COLOUR)
        draw_motions(w, square, z, step == SQUARE_COLOUR);
    if (step == SQUARE_WALK || step == SQUARE_CORNER)
        draw_walk(w, square, b, step == SQUARE_WALK ? 0 : 0.4F, step == SQUARE_WALK ? 0.4F : 1,
                  s->stage->trace);
    if (step >= SQUARE_CHAIN) {
        draw_chain(w, square, z);
        draw_found_ring(w, square, b);
    }
}

/* Its cells are smaller than pixels, so the black ones are drawn as runs along some of its rows. */
static void paint_finest(widgets *w, const widget *self)
{
    enum { ROWS = 200 };
    const brouwer *b = (const brouwer *)open_chapter_of(((const screen *)self->data)->model);
    rect square = square_of(self);
    float pitch = square.w / ROWS;
    draw_box(&w->list, square, 0, w->theme->white);
    for (int row = 0; row < ROWS; row++)
        for (int column = 0, first = 0; column <= ROWS; column++) {
            const float place[] = {((float)column + 0.5F) / ROWS, ((float)row + 0.5F) / ROWS};
            if (column < ROWS && is_black_place(&b->stirring, place))
                continue;
            if (column > first)
                draw_box(&w->list,
                         (rect){square.x + pitch * (float)first, square.y + pitch * (float)row,
                                pitch * (float)(column - first), pitch + 1},
                         0, w->theme->black);
            first = column + 1;
        }
    draw_frame(&w->list, rect_inset(square, -2, -2), 0, 2, w->theme->dim);
    vec2s trail[MOST_TRAIL];
    for (int i = 0; i < b->finest.length; i++)
        trail[i] = in_square(square, b->finest.trail[i]);
    draw_gold_line(w, trail, b->finest.length, fmaxf(2.5F, square.w / 100));
    draw_found_ring(w, square, b);
}

static request drag_spoon(const widget *self, vec2s at, bool begins)
{
    rect square = square_of(self);
    return REQUEST(TO_SESSION, THEOREM_DRAG, begins,
                   .place = {(at.x - square.x) / square.w, (at.y - square.y) / square.h});
}

void add_square_figure(widgets *w, const figure *f)
{
    const brouwer *b = (const brouwer *)f->chapter;
    const char *const names[] = {_("Downwards"), _("To the right")};
    bool has_chart = b->chapter.step == SQUARE_CHAIN || b->chapter.step == SQUARE_FINER;
    /* With height to spare, the captions would drift away from the squares. */
    bool is_centred = f->is_upright && !has_chart;
    if (is_centred)
        add_space(w);
    IN_ROW (w, .gap = 8, .size = {{1, is_centred ? 0.54F * fminf(w->window.w, w->window.h) : 1}},
            .grow = is_centred      ? 0.01F
                    : f->is_upright ? 1.5F
                                    : 2.6F) {
        add_pane(w, C_("the square", "Before"), 1,
                 (widget){.paint = b->chapter.step == SQUARE_STILL ? paint_finest : paint_square,
                          .data = f->screen});
        add_pane(w, C_("the square", "Stirred"), 1,
                 (widget){.paint = paint_stirred, .drag = drag_spoon, .data = b});
    }
    if (is_centred)
        add_space(w);
    else if (b->chapter.step == SQUARE_CHAIN)
        add_chain_chart(w, shown_board(&b->refinement), names);
    else if (b->chapter.step == SQUARE_FINER)
        add_refinement_chart(w, &b->refinement);
}
