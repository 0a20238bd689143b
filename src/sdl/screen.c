#include "screen.h"

static void paint_region(const screen *s, const painter *p, batch *b, const draw_list *list,
                         SDL_Rect region)
{
    batch_clip(b, &region);
    SDL_SetRenderDrawBlendMode(b->renderer, SDL_BLENDMODE_NONE);
    SDL_RenderFillRect(b->renderer, &region);
    SDL_Rect applied = region;
    SDL_Rect clip = region;
    for (int i = 0; i < list->shape_count; i++) {
        const shape *item = &list->shapes[i];
        if (item->kind == SHAPE_CLIP) {
            clip = clip_within(item, s->scale, region);
        } else if (SDL_HasIntersection(&s->changes.now.items[i].reach, &clip)) {
            if (!SDL_RectEquals(&clip, &applied))
                batch_clip(b, &clip);
            applied = clip;
            paint_shape(p, b, list, item, s->scale);
        }
    }
    batch_clip(b, NULL);
}

static void paint_whole(screen *s, const painter *p, batch *b, const draw_list *list)
{
    SDL_RenderClear(b->renderer);
    paint_list(p, b, list, s->scale);
    batch_clip(b, NULL);
    s->painted = s->area.w * s->area.h;
}

/* False if the renderer cannot keep a picture of that size. */
static bool paint_kept(screen *s, const painter *p, batch *b, const draw_list *list)
{
    /* SDL3's software renderer draws a clipped shape a little differently from a whole one. */
    if (b->is_software)
        return false;
    if (!s->kept)
        s->kept = SDL_CreateTexture(b->renderer, SDL_PIXELFORMAT_ARGB8888, SDL_TEXTUREACCESS_TARGET,
                                    s->area.w, s->area.h);
    if (!s->kept || SDL_SetRenderTarget(b->renderer, s->kept) != 0)
        return false;
    regions changed = changes_measure(&s->changes, p, list, s->scale, s->area);
    if (!s->is_kept)
        paint_whole(s, p, b, list);
    for (int i = 0; s->is_kept && i < changed.count; i++) {
        paint_region(s, p, b, list, changed.boxes[i]);
        s->painted += changed.boxes[i].w * changed.boxes[i].h;
    }
    SDL_SetRenderTarget(b->renderer, NULL);
    SDL_SetTextureBlendMode(s->kept, SDL_BLENDMODE_NONE);
    SDL_RenderCopy(b->renderer, s->kept, NULL, &s->area);
    return true;
}

bool screen_paint(screen *s, const painter *p, batch *b, const draw_list *list, float scale,
                  rgba ground)
{
    SDL_RendererInfo info;
    b->is_software =
        SDL_GetRendererInfo(b->renderer, &info) != 0 || info.flags & SDL_RENDERER_SOFTWARE;
    SDL_Rect area = {0};
    SDL_GetRendererOutputSize(b->renderer, &area.w, &area.h);
    if (!SDL_RectEquals(&area, &s->area) || scale != s->scale || ground != s->ground)
        screen_forget(s);
    s->area = area;
    s->scale = scale;
    s->ground = ground;
    s->painted = 0;
    int changed = changes_compare(&s->changes, list);
    if (changed == 0 && s->is_shown)
        return false;
    SDL_SetRenderDrawColor(b->renderer, (Uint8)(ground >> 24), ground >> 16 & 255,
                           ground >> 8 & 255, 255);
    /* Copying the kept picture takes time too, so motion goes straight to the window. So does a
     * window that is only uncovered, as every one is at its start. */
    int staying = (list->shape_count + s->changes.before.count - changed) / 2;
    bool worth_keeping = 2 * staying >= list->shape_count && (changed > 0 || s->is_kept);
    s->is_kept = worth_keeping && paint_kept(s, p, b, list);
    if (!s->is_kept)
        paint_whole(s, p, b, list);
    s->is_shown = true;
    return true;
}

void screen_expose(screen *s)
{
    s->is_shown = false;
}

void screen_forget(screen *s)
{
    if (s->kept)
        SDL_DestroyTexture(s->kept);
    s->kept = NULL;
    s->is_kept = s->is_shown = false;
    changes_forget(&s->changes);
}

void screen_free(screen *s)
{
    screen_forget(s);
    changes_free(&s->changes);
}
