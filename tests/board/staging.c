#include "staging.h"

const rect areas[AREA_COUNT] = {{0, 46, 404, 324}, {0, 54, 1280, 618}, {0, 54, 700, 1400}};

view *show_board(const tri_board *board, tri_style style, tri_view mode)
{
    view *v = calloc(1, sizeof *v);
    assert_non_null(v);
    view_start(v, mode, false);
    view_set_board(v, board, false, 0);
    v->tiled = style == TRI_STYLE_TILE;
    return v;
}

scene plain_scene(const tri_game *game)
{
    return (scene){.game = game, .pointed = -1, .hint = TRI_NO_MOVE, .preview = TRI_BLACK};
}

void draw_view(draw_list *list, view *v, rect area, const scene *sc, stage *st)
{
    draw_clear(list);
    view_stage(v, area, INFINITY, st);
    draw_scene(list, st, sc);
}

int count_text(const draw_list *list, const char *text)
{
    int count = 0;
    for (int i = 0; i < list->shape_count; i++)
        count += list->shapes[i].kind == SHAPE_TEXT &&
                 strcmp(list->text + list->shapes[i].first, text) == 0;
    return count;
}

int count_ink(const draw_list *list, rgba ink)
{
    int count = 0;
    for (int i = 0; i < list->shape_count; i++)
        count += list->shapes[i].ink == ink;
    return count;
}

vec2s shape_middle(const draw_list *list, const shape *item)
{
    vec2s middle = item->kind == SHAPE_BOX ? rect_centre(item->box) : item->at;
    for (int i = 0; i < item->count; i++)
        middle = v2_along(middle, list->points[item->first + i], 1 / (float)item->count);
    return middle;
}

int assert_points_pick_themselves(const stage *st, const tri_board *board)
{
    int drawn = 0;
    for (int i = 0; i < st->sheet_count; i++)
        for (int point = 0; point < tri_board_point_count(board); point++) {
            projected seen = sheet_point(&st->sheets[i], point);
            if (seen.facing <= 0.01F)
                continue;
            drawn++;
            assert_int_equal(stage_pick(st, seen.at, NULL), point);
        }
    return drawn;
}

void assert_points_lie_apart(const stage *st, const tri_board *board)
{
    static vec2s places[MAX_LEAVES * TRI_MAX_POINTS];
    float least = 0.8F * st->sheets[0].unit;
    int count = 0;
    for (int i = 0; i < st->sheet_count; i++) {
        int on_earlier_sheets = count;
        for (int point = 0; point < tri_board_point_count(board); point++) {
            projected seen = sheet_point(&st->sheets[i], point);
            if (seen.facing <= 0)
                continue;
            for (int other = 0; other < on_earlier_sheets; other++)
                if (glms_vec2_distance2(places[other], seen.at) < least * least)
                    fail_msg("%s on sheet %d lies on another point", board->names[point], i);
            places[count++] = seen.at;
        }
    }
}
