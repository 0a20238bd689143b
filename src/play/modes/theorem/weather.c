#include "weather.h"

#include <math.h>

static const float degree = (float)TRI_PI / 180;

bearings bearings_of(const float place[3])
{
    return (bearings){atan2f(place[1], hypotf(place[0], place[2])) / degree,
                      atan2f(place[0], place[2]) / degree};
}

void place_at(bearings b, float place[3])
{
    place[0] = cosf(b.latitude * degree) * sinf(b.longitude * degree);
    place[1] = sinf(b.latitude * degree);
    place[2] = cosf(b.latitude * degree) * cosf(b.longitude * degree);
}

static float bump(const float centre[3], const float place[3])
{
    return 16 * expf(3 * (dot_product(centre, place) - 1));
}

float weather_at(const weather *w, int field, const float place[3])
{
    float usual = field == TEMPERATURE ? 18 - 8 * place[1] * place[1] : 1013;
    int raiser = 2 * field;
    return usual + bump(w->centres[raiser], place) - bump(w->centres[raiser + 1], place);
}

/* Any half of the winning loop leads from a point to its twin. */
static void take_half(zero_game *z, const int *loop, int length, int start)
{
    z->length = length / 2 + 1;
    for (int i = 0; i < z->length; i++)
        z->chain[i] = loop[(start + i) % length];
    find_sign_change(z);
}

void find_same_weather(zero_game *z, const weather *w)
{
    const tri_board *board = tri_game_board(z->game);
    for (int point = 0; point < tri_board_point_count(board); point++)
        for (int field = TEMPERATURE; field <= PRESSURE; field++)
            z->values[point][field] =
                point & 1 ? -z->values[tri_antipode(point)][field]
                          : weather_at(w, field, board->sphere[point]) -
                                weather_at(w, field, board->sphere[tri_antipode(point)]);
    colour_by_values(z);
    int loop[TRI_MAX_POINTS];
    int length = tri_position_loop(tri_game_position(z->game), loop, TRI_MAX_POINTS);
    take_half(z, loop, length, 0);
    int start = z->found + length - length / 4;
    /* The chain sets off from the positive side. */
    take_half(z, loop, length, start + (winners_value(z, loop[start % length]) < 0) * length / 2);
}
