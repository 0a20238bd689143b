#include "icon.h"

#include "count.h"
#include "shapes.h"

#include <cglm/struct/vec3.h>

/* The loop stands off the sphere, so that it is seen to go on round the back. */
enum { RADIUS = 57, LOOP_RADIUS = 66, ARC_POINTS = 33 };

static const vec2s centre = {{ICON_SIZE / 2.0F, ICON_SIZE / 2.0F}};

/* The sphere is cut into triangles by a cube's nine mirror planes, given by their normals.
 * The north pole is up the y axis. */
enum { EQUATOR, LOOP };
static const vec3s planes[] = {
    [EQUATOR] = {{0, 1, 0}},
    [LOOP] = {{-1, 1, 0}},
    {{1, 1, 0}},
    {{1, 0, 0}},
    {{0, 0, 1}},
    {{1, 0, 1}},
    {{1, 0, -1}},
    {{0, 1, 1}},
    {{0, 1, -1}},
};
static const vec3s white_stones[] = {{{-1, 0, 1}}, {{-1, 1, 1}}, {{0, 1, 1}}};
static const int black_stones[] = {9, 16, 23}; /* places on the loop's arc */

/* As seen from a little north of the equator, with z towards the eye. */
static vec3s turned(vec3s direction)
{
    vec3s spun = glms_vec3_rotate(glms_vec3_normalize(direction), 0.05F, (vec3s){{0, 1, 0}});
    return glms_vec3_rotate(spun, 0.24F, (vec3s){{1, 0, 0}});
}

static vec2s projected(vec3s point)
{
    return v2_along(centre, v2(point.x, -point.y), RADIUS);
}

/* Half a great circle, from `start` through `middle`. */
static void trace_arc(vec3s start, vec3s middle, vec2s *points)
{
    for (int i = 0; i < ARC_POINTS; i++) {
        float angle = GLM_PIf * (float)i / (ARC_POINTS - 1);
        points[i] = projected(glms_vec3_add(glms_vec3_scale(start, cosf(angle)),
                                            glms_vec3_scale(middle, sinf(angle))));
    }
}

/* The half of a plane's circle that faces the eye. Returns where on the rim it starts. */
static vec3s trace_plane(int plane, vec2s *points)
{
    vec3s normal = turned(planes[plane]);
    vec3s start = glms_vec3_normalize((vec3s){{normal.y, -normal.x, 0}});
    trace_arc(start, glms_vec3_cross(start, normal), points);
    return start;
}

static void draw_hemispheres(draw_list *list)
{
    vec2s north[2 * ARC_POINTS - 1];
    vec3s east = trace_plane(EQUATOR, north);
    trace_arc(glms_vec3_negate(east), (vec3s){{-east.y, east.x, 0}}, north + ARC_POINTS - 1);
    draw_disc(list, centre, RADIUS, INK_SOUTH);
    draw_polygon(list, north, TRI_COUNT(north) - 1, INK_NORTH);
}

static void draw_globe(draw_list *list)
{
    draw_hemispheres(list);
    for (int plane = 0; plane < TRI_COUNT(planes); plane++) {
        vec2s arc[ARC_POINTS];
        trace_plane(plane, arc);
        draw_line(list, arc, ARC_POINTS, 1.2F, INK_GRID);
    }
    draw_shade(list, centre, RADIUS);
    draw_ring(list, centre, RADIUS, 2.5F, INK_BLACK);
}

static void draw_white_group(draw_list *list)
{
    vec2s stones[TRI_COUNT(white_stones)];
    for (int i = 0; i < TRI_COUNT(stones); i++) {
        stones[i] = projected(turned(white_stones[i]));
        draw_disc(list, stones[i], 8, INK_WHITE);
    }
    draw_line(list, stones, TRI_COUNT(stones), 4.5F, INK_WHITE);
}

void icon_draw(draw_list *list)
{
    /* The far half is the near half's antipode. */
    vec2s loop[2 * (ARC_POINTS - 1)];
    trace_plane(LOOP, loop);
    for (int i = 0; i < ARC_POINTS - 1; i++) {
        vec2s outwards = glms_vec2_sub(loop[i], centre);
        loop[i] = v2_along(centre, outwards, (float)LOOP_RADIUS / RADIUS);
        loop[i + ARC_POINTS - 1] = v2_along(centre, outwards, -(float)LOOP_RADIUS / RADIUS);
    }
    draw_outline(list, loop, TRI_COUNT(loop), 9, INK_BLACK);
    draw_outline(list, loop, TRI_COUNT(loop), 4.5F, INK_WIN);
    draw_globe(list);
    draw_white_group(list);
    draw_line(list, loop + 1, ARC_POINTS - 2, 9, INK_BLACK);
    for (int i = 0; i < TRI_COUNT(black_stones); i++)
        draw_disc(list, loop[black_stones[i]], 10.5F, INK_BLACK);
    draw_line(list, loop, ARC_POINTS, 4.5F, INK_WIN);
}

static bool paint(SDL_Surface *surface)
{
    batch b = {.renderer = SDL_CreateSoftwareRenderer(surface)};
    if (!b.renderer)
        return false;
    draw_list list = {0};
    icon_draw(&list);
    SDL_SetRenderDrawBlendMode(b.renderer, SDL_BLENDMODE_BLEND);
    for (int i = 0; i < list.shape_count; i++)
        batch_shape(&b, &list, &list.shapes[i], (float)surface->w / ICON_SIZE);
    batch_flush(&b);
    SDL_RenderPresent(b.renderer);
    SDL_DestroyRenderer(b.renderer);
    batch_free(&b);
    draw_free(&list);
    return true;
}

static SDL_Surface *new_square(int size)
{
    return SDL_CreateRGBSurfaceWithFormat(0, size, size, 32, SDL_PIXELFORMAT_ARGB8888);
}

/* The software renderer puts corners on whole pixels, so it draws at twice the size. */
SDL_Surface *icon_render(void)
{
    SDL_Surface *large = new_square(2 * ICON_SIZE);
    SDL_Surface *icon = new_square(ICON_SIZE);
    bool made =
        large && icon && paint(large) && SDL_SoftStretchLinear(large, NULL, icon, NULL) == 0;
    SDL_FreeSurface(large);
    if (made)
        return icon;
    SDL_FreeSurface(icon);
    return NULL;
}

void icon_set(SDL_Window *handle)
{
    SDL_Surface *icon = icon_render();
    if (icon)
        SDL_SetWindowIcon(handle, icon);
    SDL_FreeSurface(icon);
}
