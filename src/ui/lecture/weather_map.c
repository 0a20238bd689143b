#include "weather_map.h"

#include "figure.h"

/* In °C and in hPa. */
static const float band = 4, mild = 16, extreme = 16;

typedef struct facet {
    vec2s corners[3];
    float values[3];
} facet;

static facet facet_of(const world_map *map, const mesh *m, int triangle, const float *values)
{
    facet f;
    for (int i = 0; i < 3; i++) {
        int point = m->board->triangles[triangle][i];
        f.corners[i] = map_place(map, triangle & 1, m->points[point].sphere);
        f.values[i] = values[point];
    }
    return f;
}

/* The lowest and the highest band that it reaches into. */
static void find_bands(const facet *f, int *low, int *high)
{
    *low = (int)floorf(fminf(f->values[0], fminf(f->values[1], f->values[2])) / band);
    *high = (int)floorf(fmaxf(f->values[0], fmaxf(f->values[1], f->values[2])) / band);
}

/* The two places where its sides pass a level, and if asked the corners above that. */
static int cut_facet(const facet *f, float level, bool with_corners, vec2s out[4])
{
    int count = 0;
    for (int i = 0; i < 3; i++) {
        int next = (i + 1) % 3;
        if (f->values[i] >= level && with_corners)
            out[count++] = f->corners[i];
        if ((f->values[i] >= level) != (f->values[next] >= level))
            out[count++] =
                glms_vec2_lerp(f->corners[i], f->corners[next],
                               (level - f->values[i]) / (f->values[next] - f->values[i]));
    }
    return count;
}

static rgba band_ink(const theme *t, int index)
{
    float warmth = glm_clamp((((float)index + 0.5F) * band - mild) / extreme, -1, 1);
    return ink_mix(t->white, warmth > 0 ? t->accent : t->south, fabsf(warmth));
}

void draw_weather(widgets *w, const world_map *map, const mesh *m, const weather *fields)
{
    float values[TRI_MAX_POINTS] = {0};
    for (int kind = TEMPERATURE; kind <= PRESSURE; kind++) {
        for (int point = 0; point < tri_board_point_count(m->board); point++)
            values[point] = weather_at(fields, kind, m->board->sphere[point]);
        for (int triangle = 0; triangle < m->board->triangle_count; triangle++) {
            facet f = facet_of(map, m, triangle, values);
            int low;
            int high;
            find_bands(&f, &low, &high);
            for (int index = low; index <= high; index++) {
                vec2s cut[4];
                int count = cut_facet(&f, (float)index * band, kind == TEMPERATURE, cut);
                if (kind == TEMPERATURE && count > 2)
                    draw_patch(w, cut, count, band_ink(w->theme, index));
                else if (count == 2)
                    draw_line(&w->list, cut, 2, fmaxf(1.2F, map->radius / 90), w->theme->black);
            }
        }
    }
}
