#include "painter.h"

#include "draw/capitals.h"
#include "errors.h"
#include "raster.h"
#include "shapes.h"
#include "utf8.h"

#include <stdlib.h>

bool painter_open(painter *p, tri_error *error)
{
    *p = (painter){run_cache_new()};
    if (p->runs)
        p->stamps = stamps_new(run_cache_atlas(p->runs));
    return p->runs || TRI_FAIL(error, _("the fonts could not be opened (%s)"), SDL_GetError());
}

void painter_close(painter *p)
{
    free(p->stamps);
    run_cache_free(p->runs);
}

static float scale_of(const painter *p)
{
    return p->app ? app_scale(p->app) : 1;
}

static sized_face scaled_face(font_face face, float size, float scale)
{
    return (sized_face){face, (int)(glm_clamp(size * scale, 4, LARGEST_TEXT) + 0.5F)};
}

static float advance(void *context, pen style, const char *text, size_t *length)
{
    const painter *p = context;
    float scale = scale_of(p);
    text_run r = first_run(text, *length);
    *length = (size_t)r.length;
    return (float)run_width(p->runs, scaled_face(style.face, style.size, scale), &r, r.length) /
           scale;
}

typedef struct caret {
    size_t offset;
    float x;
} caret;

/* The caret at the offset of `wanted`, or if that is SIZE_MAX the one nearest to its x. A caret
 * stands at the end of the character before it, on whichever side that is. */
static caret find_caret(const painter *p, pen style, const char *line, size_t length, caret wanted)
{
    float scale = scale_of(p);
    sized_face font = scaled_face(style.face, style.size, scale);
    caret best = {0, 0};
    float least = INFINITY;
    text_run runs[MOST_ORDERED];
    int left = 0;
    for (size_t at = 0; at < length && line[at];)
        for (int i = 0, count = order_runs(line, length, &at, runs); i < count; i++) {
            const text_run *r = &runs[i];
            size_t start = (size_t)(r->text - line);
            int width = run_width(p->runs, font, r, r->length);
            bool holds = wanted.offset >= start && wanted.offset <= start + (size_t)r->length;
            for (size_t end = 0; holds || wanted.offset == SIZE_MAX;
                 tri_next_character(r->text, &end)) {
                int part = run_width(p->runs, font, r, (int)end);
                part = SDL_min(part, width);
                caret here = {start + end,
                              (float)(left + (r->right_to_left ? width - part : part)) / scale};
                float miss =
                    holds ? (float)(here.offset != wanted.offset) : fabsf(here.x - wanted.x);
                if ((end > 0 || start == 0) && miss <= least) {
                    best = here;
                    least = miss;
                }
                if (end >= (size_t)r->length)
                    break;
            }
            left += width;
        }
    return best;
}

static float caret_x(void *context, pen style, const char *line, size_t length, size_t offset)
{
    return find_caret(context, style, line, length, (caret){SDL_min(offset, length)}).x;
}

static size_t offset_at(void *context, pen style, const char *line, size_t length, float x)
{
    return find_caret(context, style, line, length, (caret){SIZE_MAX, x}).offset;
}

static void batch_text(batch *b, run_cache *cache, const shape *item, const char *text, float scale)
{
    enum { WIDEST_PICTURE = 1 << 15 };
    sized_face font = scaled_face(item->face, item->size, scale);
    text_run runs[MOST_ORDERED];
    int width = 0;
    for (size_t at = 0; text[at] && item->align != ALIGN_LEFT; at += (size_t)runs->length) {
        *runs = first_run(text + at, SIZE_MAX);
        width += run_width(cache, font, runs, runs->length);
    }
    SDL_Point pen_at = {
        (int)roundf(item->at.x * scale - (float)(width * (int)item->align) / 2),
        (int)roundf(item->at.y * scale + baseline_drop(font.face) * (float)font.pixels)};
    for (size_t at = 0; text[at] && pen_at.x < WIDEST_PICTURE;)
        for (int i = 0, count = order_runs(text, SIZE_MAX, &at, runs); i < count; i++) {
            width = run_width(cache, font, &runs[i], runs[i].length);
            sized_face shown = font;
            SDL_Point start = pen_at;
            if (is_lone_capital(font.face, text, (size_t)(runs[i].text - text))) {
                shown.face = FONT_MONO_BOLD;
                start.x += (width - run_width(cache, shown, &runs[i], runs[i].length)) / 2;
            }
            if (pen_at.x > -WIDEST_PICTURE)
                batch_run(b, cache, shown, &runs[i], start, item->ink);
            pen_at.x += width;
        }
}

void paint_shape(const painter *p, batch *b, const draw_list *list, const shape *item, float scale)
{
    if (item->kind == SHAPE_TEXT)
        batch_text(b, p->runs, item, list->text + item->first, scale);
    else if (b->raster)
        batch_shape(b, NULL, list, item, scale);
    else if (!batch_stamp(b, p->stamps, item, scale))
        batch_shape(b, b->is_software ? NULL : run_cache_atlas(p->runs), list, item, scale);
}

static SDL_Rect clip_box(const shape *clip, float scale)
{
    rect box = pixel_box(clip->box, scale);
    return (SDL_Rect){(int)box.x, (int)box.y, (int)box.w, (int)box.h};
}

SDL_Rect clip_within(const shape *clip, float scale, SDL_Rect area)
{
    SDL_Rect box = clip->box.w > 0 ? clip_box(clip, scale) : area;
    SDL_Rect both;
    return SDL_IntersectRect(&box, &area, &both) ? both : (SDL_Rect){0};
}

void paint_list(const painter *p, batch *b, const draw_list *list, float scale)
{
    for (int i = 0; i < list->shape_count; i++) {
        const shape *item = &list->shapes[i];
        if (item->kind == SHAPE_CLIP) {
            SDL_Rect area = clip_box(item, scale);
            batch_clip(b, item->box.w > 0 ? &area : NULL);
        } else {
            paint_shape(p, b, list, item, scale);
        }
    }
    batch_flush(b);
}

static bool render_png(void *context, const draw_list *list, rect frame, float scale, rgba ground,
                       tri_buffer *png, tri_error *error)
{
    rect box = pixel_box(frame, scale);
    if (!(box.w <= LARGEST_PNG && box.h <= LARGEST_PNG))
        return TRI_FAIL(error,
                        _("The picture would be %.0f by %.0f pixels, and the most is %d a side"),
                        box.w, box.h, LARGEST_PNG);
    raster picture;
    batch b = {.raster = &picture};
    if (raster_open(&picture, (SDL_Rect){(int)box.x, (int)box.y, (int)box.w, (int)box.h}, ground)) {
        paint_list(context, &b, list, scale);
        batch_free(&b);
        if (raster_finish(&picture, png))
            return true;
    }
    return TRI_FAIL(error, _("There is not enough memory for the picture"));
}

host painter_host(painter *p)
{
    return (host){.painter = p,
                  .advance = advance,
                  .caret_x = caret_x,
                  .offset_at = offset_at,
                  .render_png = render_png};
}
