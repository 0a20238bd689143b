/* What the scene marks, and what it must not. */
#include "staging.h"

typedef struct picture {
    tri_game *game;
    view *view;
    scene scene;
    stage stage;
    draw_list list;
} picture;

static picture *open_picture(tri_kind kind, const char *moves, tri_view mode)
{
    picture *p = calloc(1, sizeof *p);
    assert_non_null(p);
    p->game = make_game(kind, 7, TRI_STYLE_HEX);
    play_moves(p->game, moves);
    p->view = show_board(tri_game_board(p->game), TRI_STYLE_HEX, mode);
    p->scene = plain_scene(p->game);
    tri_way way;
    tri_find_way(tri_game_position(p->game), TRI_BLACK, &way);
    view_set_path(p->view, TRI_BLACK, way.points, way.length, 0);
    return p;
}

static const draw_list *redraw(picture *p)
{
    draw_view(&p->list, p->view, areas[1], &p->scene, &p->stage);
    return &p->list;
}

static void close_picture(picture *p)
{
    draw_free(&p->list);
    free(p->view);
    tri_game_free(p->game);
    free(p);
}

static int named(const picture *p, const char *name)
{
    return point_named(tri_game_board(p->game), name);
}

/* How many shapes of that kind and ink lie on the point. */
static int count_on(const picture *p, shape_kind kind, rgba ink, int point)
{
    int count = 0;
    for (int i = 0; i < p->list.shape_count; i++) {
        const shape *item = &p->list.shapes[i];
        count += item->kind == kind && item->ink == ink &&
                 stage_pick(&p->stage, shape_middle(&p->list, item), NULL) == point;
    }
    return count;
}

static void a_twin_is_marked_only_where_it_is(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, "-", TRI_VIEW_NORTH);
    rgba ghost = ink_fade(dark_theme.black, 0.66F);
    p->scene.pointed = named(p, "f7");
    assert_int_equal(count_ink(redraw(p), ghost), 1);
    assert_int_equal(count_ink(&p->list, dark_theme.white), 0);
    view_set_apron(p->view, TRI_APRON_ON, 0);
    assert_int_equal(count_ink(redraw(p), ghost), 3);
    assert_int_equal(count_on(p, SHAPE_CIRCLE, ghost, named(p, "f7'")), 2);
    assert_int_equal(count_text(&p->list, "f7'"), 2);
    close_picture(p);
}

static void hex_shows_nothing_of_twins_or_of_the_north(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_HEX, "c3", TRI_VIEW_NORTH);
    for (int i = 0; i < 2 * TRI_VIEW_COUNT; i++) {
        p->scene.teaches = i < TRI_VIEW_COUNT;
        view_set_mode(p->view, (tri_view)(i % TRI_VIEW_COUNT), 0);
        assert_int_equal(count_text(redraw(p), "North") + count_text(&p->list, "South") > 0,
                         p->scene.teaches);
        assert_int_equal(count_text(&p->list, "twin"), 0);
    }
    view_set_mode(p->view, TRI_VIEW_BOTH, 0);
    p->scene.pointed = named(p, "d1");
    assert_int_equal(count_ink(redraw(p), ink_fade(dark_theme.black, 0.66F)), 1);
    assert_int_equal(count_text(&p->list, "d1'"), 0);
    p->scene.pointed = named(p, "c3");
    /* The six sides of one outline. */
    assert_int_equal(count_ink(redraw(p), dark_theme.accent), 6);
    close_picture(p);
}

static float grey(rgba ink)
{
    return 0.299F * (float)(ink >> 24) + 0.587F * (float)(ink >> 16 & 255) +
           0.114F * (float)(ink >> 8 & 255);
}

static void each_way_rings_what_it_lacks_in_a_lightness_of_its_own(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, MIDDLE_GAME, TRI_VIEW_BOTH);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        tri_way way;
        tri_find_way(tri_game_position(p->game), colour, &way);
        rgba ink = colour == TRI_BLACK ? dark_theme.black_way : dark_theme.white_way;
        p->scene.black.way = colour == TRI_BLACK ? &way : NULL;
        p->scene.white.way = colour == TRI_WHITE ? &way : NULL;
        redraw(p);
        for (int point = 0; point < tri_board_point_count(tri_game_board(p->game)); point++) {
            bool on_way = false;
            for (int i = 0; i < way.length; i++)
                on_way |= tri_move_of(way.points[i]) == tri_move_of(point);
            bool empty =
                tri_position_at(tri_game_position(p->game), tri_move_of(point)) == TRI_EMPTY;
            assert_int_equal(count_on(p, SHAPE_CIRCLE, ink, point) > 0, on_way && empty);
        }
    }
    assert_true(grey(dark_theme.white_way) > grey(dark_theme.black_way) + 100);
    close_picture(p);
}

static void the_coach_marks_a_win_and_a_bridge_over_the_equator(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, "d1 a4 d7", TRI_VIEW_NORTH);
    view_set_apron(p->view, TRI_APRON_ON, 0);
    tri_bridge bridge = {{named(p, "d1"), named(p, "d7'")}, {named(p, "d"), named(p, "e")}};
    int win = tri_move_of(named(p, "f4"));
    p->scene.black = (player_marks){.bridges = &bridge, .bridge_count = 1};
    p->scene.white = (player_marks){.wins = &win, .win_count = 1};
    redraw(p);
    assert_int_equal(count_ink(&p->list, dark_theme.black_way), 8);
    assert_int_equal(count_on(p, SHAPE_BOX, dark_theme.accent, named(p, "f4")), 1);
    assert_int_equal(count_on(p, SHAPE_BOX, dark_theme.accent, named(p, "f4'")), 1);
    close_picture(p);
}

static int count_shapes(const draw_list *list, shape_kind kind, rgba ink)
{
    int count = 0;
    for (int i = 0; i < list->shape_count; i++)
        count += list->shapes[i].kind == kind && list->shapes[i].ink == ink;
    return count;
}

static bool has_mark_near(const picture *p, shape_kind kind, vec2s at)
{
    for (int i = 0; i < p->list.shape_count; i++) {
        const shape *item = &p->list.shapes[i];
        if (item->kind == kind && item->ink == dark_theme.accent &&
            glms_vec2_distance(shape_middle(&p->list, item), at) < 0.15F * p->stage.sheets[0].unit)
            return true;
    }
    return false;
}

static void a_win_is_one_line_that_is_dotted_behind_the_board(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, MIDDLE_GAME " " REST_OF_GAME, TRI_VIEW_NORTH);
    const unfolding *u = &p->view->unfolding;
    const tri_board *board = tri_game_board(p->game);
    for (int south = 0; south < 2; south++) {
        view_set_mode(p->view, south ? TRI_VIEW_SOUTH : TRI_VIEW_NORTH, 0);
        redraw(p);
        int solid = 0;
        for (int i = 1; i < u->length; i++) {
            const spot *points = p->view->mesh.points;
            spot middle =
                spot_between(points[u->points[i - 1] ^ south], points[u->points[i] ^ south], 0.5F);
            bool behind = tri_board_zone(board, u->points[i - 1]) == TRI_SOUTH ||
                          tri_board_zone(board, u->points[i]) == TRI_SOUTH;
            assert_true(has_mark_near(p, behind ? SHAPE_CIRCLE : SHAPE_LINE,
                                      sheet_project(&p->stage.sheets[0], middle).at));
            solid += !behind;
        }
        assert_true(solid < u->length - 1);
        assert_int_equal(count_shapes(&p->list, SHAPE_LINE, dark_theme.accent), solid);
        assert_int_equal(
            count_text(&p->list, south ? "behind, in the north" : "behind, in the south"), 1);
    }
    close_picture(p);
}

static void the_sides_of_hex_are_no_stones(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_HEX, "-", TRI_VIEW_NORTH);
    for (int i = 0; i < 4; i++) {
        p->view->tiled = i % 2;
        view_set_mode(p->view, i / 2 ? TRI_VIEW_GLOBE : TRI_VIEW_NORTH, 0);
        redraw(p);
        int raised = 0;
        for (const shape *s = p->list.shapes; s < p->list.shapes + p->list.shape_count; s++)
            raised += s->relief != RELIEF_FLAT && s->ink != dark_theme.north;
        assert_int_equal(raised, 0);
    }
    close_picture(p);
}

static void many_losses_are_shown_by_shading_the_other_moves(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_HEX, "-", TRI_VIEW_NORTH);
    int bare = redraw(p)->shape_count;
    advice told[TRI_MAX_MOVES] = {{0}};
    for (int move = 0; move < tri_game_board(p->game)->move_count; move++)
        if (tri_position_at(tri_game_position(p->game), move) == TRI_EMPTY)
            told[move].proof = TRI_PROVED_LOSS;
    told[tri_move_of(named(p, "c3"))].proof = TRI_UNPROVED;
    p->scene.advice = told;
    assert_true(redraw(p)->shape_count < bare + 40);
    assert_int_equal(count_shapes(&p->list, SHAPE_POLYGON, dark_theme.wash), 1);
    assert_int_equal(count_on(p, SHAPE_POLYGON, dark_theme.wash, named(p, "c3")), 1);
    assert_int_equal(count_text(&p->list, "all other moves lose"), 1);
    close_picture(p);
}

static void a_group_is_lit_more_than_its_twin(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, "c3 a1 c4", TRI_VIEW_BOTH);
    p->scene.pointed = named(p, "c3");
    assert_int_equal(count_ink(redraw(p), dark_theme.wash), 2);
    assert_int_equal(count_on(p, SHAPE_POLYGON, dark_theme.wash, named(p, "c4")), 1);
    assert_int_equal(count_on(p, SHAPE_POLYGON, ink_fade(dark_theme.wash, 0.5F), named(p, "c4'")),
                     1);
    close_picture(p);
}

static const shape *text_shape(const draw_list *list, const char *text)
{
    for (int i = 0; i < list->shape_count; i++)
        if (list->shapes[i].kind == SHAPE_TEXT &&
            strcmp(list->text + list->shapes[i].first, text) == 0)
            return &list->shapes[i];
    fail_msg("the board has no text \"%s\"", text);
    abort();
}

static void the_loop_starts_where_the_unfolded_line_does(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, MIDDLE_GAME " " REST_OF_GAME, TRI_VIEW_NORTH);
    int loop[TRI_MAX_POINTS];
    int length = tri_position_loop(tri_game_position(p->game), loop, TRI_MAX_POINTS);
    const int *line = p->view->unfolding.points;
    for (int start = 0; start < length; start++) {
        int path[MAX_LINE];
        for (int i = 0; i <= length / 2; i++)
            path[i] = loop[(start + (start % 2 ? length - i : i)) % length];
        view_set_path(p->view, TRI_BLACK, path, length / 2 + 1, 0);
        redraw(p);
        /* Each end is named on its stone as well as beside the board. */
        for (int twin = 0; twin < 2; twin++)
            assert_int_equal(count_text(&p->list, p->view->mesh.board->names[line[0] ^ twin]), 2);
    }
    close_picture(p);
}

static void the_ends_of_the_line_are_told_apart_by_words(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, MIDDLE_GAME " " REST_OF_GAME, TRI_VIEW_UNFOLDED);
    const unfolding *u = &p->view->unfolding;
    for (int end = 0; end < 2; end++) {
        int index = end * (u->length - 1);
        vec2s word = text_shape(redraw(p), end ? "twin" : "start")->at;
        const sheet *s = &p->stage.sheets[u->leaf_of[index]];
        assert_true(glms_vec2_distance(word, sheet_point(s, u->points[index]).at) < 1.5F * s->unit);
    }
    close_picture(p);
}

static void a_way_has_its_line_before_the_light_has_run(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_HEX, "c3 d5", TRI_VIEW_NORTH);
    p->view->motion = true;
    view_set_mode(p->view, TRI_VIEW_UNFOLDED, 0);
    view_stage(p->view, areas[1], 0.2, &p->stage);
    draw_scene(&p->list, &p->stage, &p->scene);
    assert_true(p->stage.light == 0);
    assert_int_equal(count_ink(&p->list, ink_fade(dark_theme.accent, 0.8F)),
                     p->view->unfolding.length - 1);
    close_picture(p);
}

static void marks_on_empty_points_hold_no_stone_under_a_text(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, MIDDLE_GAME, TRI_VIEW_NORTH);
    tri_way way;
    tri_find_way(tri_game_position(p->game), TRI_BLACK, &way);
    int win = tri_move_of(named(p, "a1"));
    p->scene.black = (player_marks){&way, &win, 1};
    p->scene.coordinates = true;
    assert_int_equal(count_text(redraw(p), "!"), 1);
    assert_int_equal(count_text(&p->list, "a1"), 0);
    for (int point = 0; point < tri_board_point_count(tri_game_board(p->game)); point++)
        if (tri_position_at(tri_game_position(p->game), tri_move_of(point)) == TRI_EMPTY)
            assert_int_equal(count_on(p, SHAPE_CIRCLE, dark_theme.black, point), 0);
    close_picture(p);
}

static void a_still_picture_has_its_caption_by_the_board(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, MIDDLE_GAME, TRI_VIEW_NORTH);
    const tri_view modes[] = {TRI_VIEW_NORTH, TRI_VIEW_GLOBE, TRI_VIEW_UNFOLDED};
    view_set_apron(p->view, TRI_APRON_ON, 0);
    for (int i = 0; i < TRI_COUNT(modes); i++) {
        view_set_mode(p->view, modes[i], 0);
        draw_view(&p->list, p->view, (rect){0, 0, 3000, 600}, &p->scene, &p->stage);
        assert_in_range(text_shape(&p->list, "North")->at.x, 1500, 2100);
    }
    close_picture(p);
}

static void a_picture_can_leave_out_the_answer_and_needs_no_ground(void **state)
{
    (void)state;
    picture *p = open_picture(TRI_KIND_TRI, MIDDLE_GAME " " REST_OF_GAME, TRI_VIEW_NORTH);
    p->scene.theme = &light_theme;
    for (int i = 0; i < 2 * TRI_VIEW_COUNT; i++) {
        view_set_apron(p->view, i % 2 ? TRI_APRON_ON : TRI_APRON_LENS, 0);
        view_set_mode(p->view, (tri_view)(i / 2), 0);
        p->scene.hide_answer = false;
        assert_true(count_ink(redraw(p), light_theme.accent) > 10);
        assert_int_equal(
            count_ink(&p->list, light_theme.window) + count_ink(&p->list, dark_theme.window), 0);
        p->scene.hide_answer = true;
        assert_int_equal(count_ink(redraw(p), light_theme.accent), 0);
    }
    close_picture(p);
}

/* With the mean widths of the fonts' characters. */
static rect text_box(const draw_list *list, const shape *item)
{
    float width = (item->face == FONT_SANS ? 0.52F : 0.6F) * item->size *
                  (float)strlen(list->text + item->first);
    return (rect){item->at.x - width * (float)item->align / 2, item->at.y - 0.38F * item->size,
                  width, 0.73F * item->size};
}

static void assert_text_is_readable(const draw_list *list, const stage *st)
{
    static rect boxes[MAX_LEAVES * TRI_MAX_POINTS];
    int count = 0;
    for (int i = 0; i < list->shape_count; i++) {
        const shape *item = &list->shapes[i];
        if (item->kind != SHAPE_TEXT)
            continue;
        const char *text = list->text + item->first;
        rect box = text_box(list, item);
        assert_true(item->size >= LEAST_TEXT && rect_contains(st->area, box));
        for (int other = 0; other < count; other++)
            if (rect_overlap(box, boxes[other]) > 1)
                fail_msg("\"%s\" lies on another text", text);
        boxes[count++] = box;
        bool caption = strstr(text, "North") || strstr(text, "South");
        for (int end = 0; end < 2 && caption; end++)
            if (stage_pick(st, v2(box.x + (float)end * box.w, box.y + box.h), NULL) >= 0)
                fail_msg("\"%s\" lies on the board, at %.0f by %.0f", text, st->area.w, st->area.h);
    }
}

static void text_on_flat_sheets_is_readable_in_every_area(void **state)
{
    (void)state;
    tri_random random = {9};
    draw_list list = {0};
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_game *game = make_game(spec.kind, spec.size, spec.style);
        const tri_board *board = tri_game_board(game);
        while (tri_position_winner(tri_game_position(game)) == TRI_EMPTY)
            tri_game_play(game, tri_random_below(&random, board->move_count), NULL);
        view *v = show_board(board, spec.style, TRI_VIEW_NORTH);
        int loop[TRI_MAX_POINTS];
        int length = tri_position_loop(tri_game_position(game), loop, TRI_MAX_POINTS);
        view_set_path(v, tri_position_winner(tri_game_position(game)), loop, length / 2 + 1, 0);
        for (int round = 0; round < 12; round++) {
            view_set_apron(v, round % 4 < 2 ? TRI_APRON_ON : TRI_APRON_LENS, 0);
            rect area = {0, 46, 400 + 600 * tri_random_unit(&random),
                         320 + 500 * tri_random_unit(&random)};
            scene sc = plain_scene(game);
            sc.numbers = sc.coordinates = round % 2;
            view_set_mode(v, round % 3 ? TRI_VIEW_SOUTH : TRI_VIEW_UNFOLDED, 0);
            stage st;
            draw_view(&list, v, area, &sc, &st);
            assert_text_is_readable(&list, &st);
        }
        free(v);
        tri_game_free(game);
    }
    draw_free(&list);
}

static void large_boards_have_the_star_points_of_go(void **state)
{
    (void)state;
    tri_board *board = make_board((board_spec){TRI_KIND_TRI, 19, TRI_STYLE_HEX});
    rim sides;
    rim_measure(&sides, board);
    tri_position *stars = tri_position_new(board);
    put_stones(stars, TRI_BLACK, "d4 j4 p4 d10 j10 p10 d16 j16 p16");
    for (int point = 0; point < tri_board_point_count(board); point++)
        assert_int_equal(sides.star[point],
                         tri_position_at(stars, tri_move_of(point)) == TRI_BLACK);
    tri_position_free(stars);
    tri_board_free(board);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_twin_is_marked_only_where_it_is),
        cmocka_unit_test(hex_shows_nothing_of_twins_or_of_the_north),
        cmocka_unit_test(each_way_rings_what_it_lacks_in_a_lightness_of_its_own),
        cmocka_unit_test(the_coach_marks_a_win_and_a_bridge_over_the_equator),
        cmocka_unit_test(a_win_is_one_line_that_is_dotted_behind_the_board),
        cmocka_unit_test(the_sides_of_hex_are_no_stones),
        cmocka_unit_test(many_losses_are_shown_by_shading_the_other_moves),
        cmocka_unit_test(a_group_is_lit_more_than_its_twin),
        cmocka_unit_test(the_loop_starts_where_the_unfolded_line_does),
        cmocka_unit_test(the_ends_of_the_line_are_told_apart_by_words),
        cmocka_unit_test(a_way_has_its_line_before_the_light_has_run),
        cmocka_unit_test(marks_on_empty_points_hold_no_stone_under_a_text),
        cmocka_unit_test(a_still_picture_has_its_caption_by_the_board),
        cmocka_unit_test(a_picture_can_leave_out_the_answer_and_needs_no_ground),
        cmocka_unit_test(text_on_flat_sheets_is_readable_in_every_area),
        cmocka_unit_test(large_boards_have_the_star_points_of_go),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
