#include "picture.h"

#include "c_string.h"
#include "describe.h"
#include "draw/svg.h"
#include "files.h"
#include "games/records.h"
#include "memory_or_exit.h"
#include "widgets/widgets.h"

#include <stdlib.h>
#include <string.h>

/* The board is laid out in this, whatever the window's size. */
static const rect board_area = {0, 0, 1040, 720};
static const float png_scale = 2;
static const float margin = 14;
/* A longer comment is cut off in the picture. An SVG has all of it in its description. */
static const float longest_comment = 600;

picture picture_of(const host *h, view *v, scene sc, const tri_settings *settings)
{
    return (picture){
        h, v, sc, settings->picture_ground, settings->picture_answer, settings->picture_caption};
}

scene printed_scene(const picture *p)
{
    scene sc = p->scene;
    sc.theme = p->ground == TRI_GROUND_DARK ? &dark_theme : &light_theme;
    sc.branches = false;
    if (!p->answer) {
        sc.hide_answer = true;
        sc.black = sc.white = (player_marks){0};
        sc.hint = TRI_NO_MOVE;
        sc.advice = NULL;
        sc.sequence = NULL;
        sc.targets = sc.region = NULL;
    }
    return sc;
}

void add_caption(tri_buffer *caption, const picture *p)
{
    const tri_game *game = p->scene.game;
    if (tri_kind_is_misere(tri_game_kind(game))) {
        tri_buffer_add(caption, _("Misère: whoever joins, loses"));
        tri_buffer_next_sentence(caption);
    }
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (*tri_game_player(game, colour)) {
            /* TRANSLATORS: A name, in a picture's caption. */
            tri_buffer_print(caption, colour == TRI_BLACK ? _("Black: %.200s") : _("White: %.200s"),
                             tri_game_player(game, colour));
            tri_buffer_next_sentence(caption);
        }
    tri_buffer_print(caption, "%s", game_headline(game));
    tri_colour joined = tri_position_winner(tri_game_position(game));
    if (p->answer && joined != TRI_EMPTY && p->view->unfolding.length > 0) {
        tri_buffer_next_sentence(caption);
        describe_way(game, joined, 0, p->view->unfolding.points[0], caption);
    }
}

static void widen(vec2s bounds[2], vec2s at, vec2s reach)
{
    bounds[0] = glms_vec2_minv(bounds[0], glms_vec2_sub(at, reach));
    bounds[1] = glms_vec2_maxv(bounds[1], glms_vec2_add(at, reach));
}

/* The part of the board's area that has been drawn on, with a margin. */
static rect drawn_part(const widgets *page)
{
    const draw_list *list = &page->list;
    vec2s bounds[] = {glms_vec2_fill(INFINITY), glms_vec2_fill(-INFINITY)};
    for (const shape *s = list->shapes; s < list->shapes + list->shape_count; s++) {
        for (int i = 0; i < s->count; i++)
            widen(bounds, list->points[s->first + i], glms_vec2_fill(s->width / 2));
        if (s->kind == SHAPE_CIRCLE)
            widen(bounds, s->at, glms_vec2_fill(s->radius));
        if (s->kind != SHAPE_TEXT)
            continue;
        float half = text_width(page, (pen){s->face, s->size}, list->text + s->first, SIZE_MAX) / 2;
        widen(bounds, v2(s->at.x + half * (1 - (float)s->align), s->at.y), v2(half, s->size / 2));
    }
    vec2s low = glms_vec2_maxv(bounds[0], v2(0, 0));
    vec2s high = glms_vec2_minv(bounds[1], v2(board_area.w, board_area.h));
    return rect_inset(
        (rect){floorf(low.x), floorf(low.y), ceilf(high.x - low.x), ceilf(high.y - low.y)}, -margin,
        -margin);
}

/* Returns the frame of all that it has drawn. */
static rect draw_page(const picture *p, widgets *page, const scene *sc, const char *caption,
                      const char *comment)
{
    stage at_rest;
    /* A picture has the whole flat board, and nothing that follows the pointer. */
    view *whole = must_have(malloc(sizeof *whole));
    *whole = *p->view;
    whole->lens.is_on = false;
    framing_show_all(&whole->framing, 0, 0);
    view_stage(whole, board_area, INFINITY, &at_rest);
    draw_scene(&page->list, &at_rest, sc);
    free(whole);
    rect frame = drawn_part(page);
    if (!p->caption)
        return frame;
    /* Text at another scale can be a little wider than it measures. */
    rect text = {frame.x + margin, frame.y + frame.h, 0.92F * (frame.w - 2 * margin), 0};
    text.y += paragraph(page, text, (pen){FONT_SANS, 18, sc->theme->text}, caption);
    page->window.h = text.y + longest_comment - 2 * margin;
    text.y += fminf(longest_comment,
                    paragraph(page, text, (pen){FONT_SANS, 16, sc->theme->dim}, comment));
    frame.h = text.y + margin - frame.y;
    return frame;
}

bool encode_picture(const picture *p, picture_format format, tri_buffer *out, tri_error *error)
{
    scene sc = printed_scene(p);
    const char *comment = p->caption ? tri_node_comment(tri_game_current(sc.game)) : "";
    tri_buffer caption = {0};
    if (p->caption)
        add_caption(&caption, p);
    widgets page = {.host = p->host, .theme = sc.theme, .window = {0, 0, INFINITY, INFINITY}};
    /* Paper is white, where the light theme's window is cream. */
    rgba ground = p->ground == TRI_GROUND_CLEAR   ? 0
                  : p->ground == TRI_GROUND_LIGHT ? 0xFFFFFFFFU
                                                  : sc.theme->window;
    rect frame = draw_page(p, &page, &sc, tri_buffer_text(&caption), comment);
    bool made = true;
    if (format == PICTURE_PNG)
        made =
            p->host->render_png(p->host->painter, &page.list, frame, png_scale, ground, out, error);
    else
        svg_write(out, &page.list, frame, ground, tri_buffer_text(&caption), comment);
    tri_buffer_free(&caption);
    widgets_free(&page);
    return made && (!out->failed || TRI_FAIL(error, TRI_NO_MEMORY));
}

bool save_picture(const picture *p, const char *path, tri_error *error)
{
    static const char *const extensions[] = {[PICTURE_PNG] = ".png", [PICTURE_SVG] = ".svg", NULL};
    const char *dot = strrchr(tri_path_name(path), '.');
    int format = dot ? tri_index_of_name(extensions, dot) : -1;
    if (format < 0)
        return TRI_FAIL(error, _("A picture's name must end in .png or .svg, and %s does not"),
                        tri_path_name(path));
    tri_buffer bytes = {0};
    bool saved = encode_picture(p, (picture_format)format, &bytes, error) &&
                 write_file(path, bytes.bytes, bytes.length, error);
    tri_buffer_free(&bytes);
    return saved;
}
