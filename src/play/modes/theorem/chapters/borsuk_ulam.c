#include "borsuk_ulam.h"

#include <math.h>
#include <string.h>

static void follow_weather(borsuk_ulam *b)
{
    for (int i = 0; i < FINENESSES; i++)
        find_same_weather(&b->refinement.boards[i], &b->weather);
}

static void open_chapter(chapter *ch, const tri_game *given, change *c)
{
    (void)given;
    (void)c;
    static const bearings first[CENTRE_COUNT] = {{40, 55}, {-40, -150}, {50, -60}, {-35, 120}};
    borsuk_ulam *b = (borsuk_ulam *)ch;
    ch->step_count = WORLD_STEPS;
    for (int i = 0; i < CENTRE_COUNT; i++)
        place_at(first[i], b->weather.centres[i]);
    place_at((bearings){25, 15}, b->probe);
    refinement_start(&b->refinement, ch, (const int[]){1, 2, 3, 4});
    follow_weather(b);
}

static void close_chapter(chapter *ch)
{
    refinement_free(&((borsuk_ulam *)ch)->refinement);
}

static void show_board(borsuk_ulam *b, change *c)
{
    static const char *const names[CENTRE_COUNT] = {N_("Warm spot"), N_("Cold spot"),
                                                    N_("High pressure"), N_("Low pressure")};
    b->chapter.held = names[b->centre];
    build_odd_map(&b->map, shown_board(&b->refinement));
    show_game(&b->chapter, shown_board(&b->refinement)->game, c);
}

static void show(chapter *ch, change *c)
{
    static const char *const keys[WORLD_STEPS] = {"weather", "colour", "path",    "sign",
                                                  "finer",   "draw",   "odd_map", "zero"};
    borsuk_ulam *b = (borsuk_ulam *)ch;
    /* The smooth weather is drawn on the finest board. */
    refine_for_step(&b->refinement, ch->step == WORLD_WEATHER || ch->step == WORLD_FINER);
    ch->slide = keys[ch->step];
    ch->tools = MOVING_TOOLS | (ch->step < WORLD_ODD_MAP ? TOOL(THEOREM_SWITCH) : 0) |
                (ch->step > WORLD_WEATHER ? TOOL(THEOREM_REFINE) : 0);
    show_board(b, c);
    if (ch->step == WORLD_ZERO)
        move_to_zero(&b->map, b->probe);
}

static void nudge(float place[3], nudge_way way)
{
    const float stride = 5;
    bearings at = bearings_of(place);
    at.longitude += way == NUDGE_RIGHT ? stride : way == NUDGE_LEFT ? -stride : 0;
    at.latitude += way == NUDGE_UP ? stride : way == NUDGE_DOWN ? -stride : 0;
    /* At a pole the longitude would be lost. */
    at.latitude = fmaxf(stride - 90, fminf(90 - stride, at.latitude));
    place_at(at, place);
}

static int nearest_centre(const weather *w, const float place[3])
{
    int nearest = 0;
    for (int i = 1; i < CENTRE_COUNT; i++)
        if (dot_product(w->centres[i], place) > dot_product(w->centres[nearest], place))
            nearest = i;
    return nearest;
}

static void apply(chapter *ch, action act, change *c)
{
    borsuk_ulam *b = (borsuk_ulam *)ch;
    bool probes = ch->step >= WORLD_ODD_MAP;
    if (act.kind == THEOREM_DRAG && act.value && !probes)
        b->centre = nearest_centre(&b->weather, act.place);
    float *moved = probes ? b->probe : b->weather.centres[b->centre];
    if (act.kind == THEOREM_SWITCH)
        b->centre = (b->centre + 1) % CENTRE_COUNT;
    else if (act.kind == THEOREM_REFINE)
        b->refinement.shown += act.value;
    else if (act.kind == THEOREM_NUDGE)
        nudge(moved, (nudge_way)act.value);
    else
        memcpy(moved, act.place, sizeof act.place);
    if (!probes && TOOL(act.kind) & MOVING_TOOLS)
        follow_weather(b);
    show_board(b, c);
    if (act.kind == THEOREM_REFINE && ch->step == WORLD_ZERO)
        move_to_zero(&b->map, b->probe);
}

static const char *refusal(const chapter *ch, action act)
{
    return refinement_refusal(&((const borsuk_ulam *)ch)->refinement, act);
}

static void read_place(const char *name, const float place[3], tri_buffer *line)
{
    bearings at = bearings_of(place);
    /* TRANSLATORS: What is at that place on the map, such as Warm spot. */
    tri_buffer_print(line, _("%s: latitude %d°, longitude %d°."), name, (int)roundf(at.latitude),
                     (int)roundf(at.longitude));
}

static void read_weather(const borsuk_ulam *b, tri_buffer *line)
{
    const zero_game *z = shown_board(&b->refinement);
    const float *here = tri_game_board(z->game)->sphere[found_point(z)];
    const float *opposite = tri_game_board(z->game)->sphere[tri_antipode(found_point(z))];
    tri_buffer_print(line, _("At x, %.1f °C and %.1f hPa; at −x, %.1f °C and %.1f hPa."),
                     weather_at(&b->weather, TEMPERATURE, here),
                     weather_at(&b->weather, PRESSURE, here),
                     weather_at(&b->weather, TEMPERATURE, opposite),
                     weather_at(&b->weather, PRESSURE, opposite));
}

/* Adding zero turns a negative zero into a plain one. */
static float in_hundredths(float x)
{
    return roundf(100 * x) / 100 + 0.0F;
}

static void read_picture(const chapter *ch, tri_buffer *line)
{
    const borsuk_ulam *b = (const borsuk_ulam *)ch;
    const zero_game *z = shown_board(&b->refinement);
    float value[2] = {0};
    if (ch->step <= WORLD_COLOUR) {
        read_place(_(ch->held), b->weather.centres[b->centre], line);
    } else if (ch->step == WORLD_SIGN) {
        read_weather(b, line);
    } else if (ch->step == WORLD_FINER) {
        tri_buffer_print(
            line,
            P_("%d point: the larger difference is %.1f, and at most %.1f was promised.",
               "%d points: the larger difference is %.1f, and at most %.1f was promised.",
               count_sampled_points(z)),
            count_sampled_points(z), z->miss, z->promise);
    } else if (ch->step >= WORLD_ODD_MAP) {
        odd_map_at(&b->map, b->probe, value);
        read_place("x", b->probe, line);
        tri_buffer_print(line, " f(x) = (%.2f, %.2f)", in_hundredths(value[0]),
                         in_hundredths(value[1]));
    } else {
        tri_buffer_add(line, z->winner == TRI_BLACK ? _("Black has won: the temperature's colour.")
                                                    : _("White has won: the pressure's colour."));
    }
}

const chapter_kind borsuk_ulam_chapter = {.name = "borsuk_ulam",
                                          .title = N_("Borsuk–Ulam"),
                                          .summary =
                                              N_("Two opposite places have the same weather"),
                                          .size = sizeof(borsuk_ulam),
                                          .open = open_chapter,
                                          .close = close_chapter,
                                          .show = show,
                                          .refusal = refusal,
                                          .apply = apply,
                                          .read = read_picture};
