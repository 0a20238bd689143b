/* The layers of a sheet, from the bottom up. Only scene.c calls them. */
#ifndef LAYERS_H
#define LAYERS_H

#include "canvas.h"

/* Stores the winning loop, and returns its length. It is the line of the unfolded view, from the
 * same start, and then its mirror image; or, in a view that was given none, the position's own. */
int find_loop(const unfolding *u, const tri_position *position, int *points, int *edges);

void choose_win(const canvas *p, shown_win *out);
void choose_advice(const canvas *p, shown_advice *out);

/* Cuts the shapes from `first` on to what lies in a disc. */
void cut_to_disc(draw_list *list, int first, vec2s centre, float radius);

/* Tints a point's share of the board. */
void paint_wash(const canvas *p, int point, rgba ink);

void paint_plate_side(const canvas *p);
void paint_plate(const canvas *p);
void paint_lens_disc(const canvas *p);
void paint_plate_face(const canvas *p);
void paint_sides_under_tiles(const canvas *p);
void paint_grid(const canvas *p);
void paint_washes(const canvas *p);
void paint_first_moves(const canvas *p);
void paint_fairest_moves(const canvas *p);
void paint_badges(const canvas *p);
void paint_links(const canvas *p);
void paint_sides_over_lines(const canvas *p);
void paint_stones(const canvas *p);
void paint_tile_borders(const canvas *p);
void paint_tiled_equator(const canvas *p);
void paint_colour_borders(const canvas *p);
void paint_plucked(const canvas *p);
void paint_walk_casing(const canvas *p);
void paint_walk(const canvas *p);
void paint_proof_rings(const canvas *p);
void paint_outline_casings(const canvas *p);
void paint_outlines(const canvas *p);
void paint_bridges(const canvas *p);
void paint_way_casings(const canvas *p);
void paint_way_points(const canvas *p);
void paint_way_steps(const canvas *p);
void paint_loop_behind(const canvas *p);
void paint_loop_casing(const canvas *p);
void paint_loop(const canvas *p);
void paint_threats(const canvas *p);
void paint_marks(const canvas *p);
void paint_sequence(const canvas *p);
void paint_branches(const canvas *p);
void paint_markup(const canvas *p);
void paint_advice(const canvas *p);
void paint_proof_names(const canvas *p);
void paint_labels(const canvas *p);
void paint_numbers(const canvas *p);
void paint_loop_names(const canvas *p);
void paint_coordinates(const canvas *p);
void paint_tags(const canvas *p);

/* For a board with no equator. */
void choose_figure(const canvas *p, shown_win *out);
void paint_frame(const canvas *p);
void paint_border_cells(const canvas *p);
void paint_figure_end_casings(const canvas *p);
void paint_figure_ends(const canvas *p);
void paint_signs(const canvas *p);

/* For one with posts. A span is the bridge of that colour over a point. */
void choose_spans(const canvas *p, shown_win *out);
void paint_span(const canvas *p, int point, tri_colour colour, rgba ink);
void paint_gaps(const canvas *p);
void paint_spans(const canvas *p);
void paint_planned_spans(const canvas *p);

/* These belong to the whole stage. */
void paint_line(const canvas *p);
void paint_captions(const canvas *p);
void paint_legend(const canvas *p);
void paint_lens_name(const canvas *p);
void paint_crossing(const canvas *p);

#endif
