#include "stirring.h"

#include "game_rules.h"

#include <math.h>

enum { NODES = STIRRED_CELLS + 1, MOST_RELAXATIONS = 40 };

static const float spoon_reach = 0.2F, longest_stroke = 0.02F, wall_reach = 0.1F;

/* Beyond this the square gives like rubber, or it would soon be finer than any board. */
static const float most_stretch = 1.7F;

static float within_side(float x)
{
    return fminf(1, fmaxf(0, x));
}

void lay_square(stirring *s, float scale, float angle, const float middle[2])
{
    for (int row = 0; row < NODES; row++)
        for (int column = 0; column < NODES; column++) {
            float x = scale * ((float)column / STIRRED_CELLS - 0.5F);
            float y = scale * ((float)row / STIRRED_CELLS - 0.5F);
            s->images[row][column][0] = middle[0] + x * cosf(angle) - y * sinf(angle);
            s->images[row][column][1] = middle[1] + x * sinf(angle) + y * cosf(angle);
        }
}

/* The flow slows before a side, so nothing is pushed through it. */
static void carry(float image[2], const float spoon[2], const float stroke[2])
{
    float far = hypotf(image[0] - spoon[0], image[1] - spoon[1]) / spoon_reach;
    float pull = expf(-far * far);
    for (int axis = 0; axis < 2; axis++) {
        float room = stroke[axis] > 0 ? 1 - image[axis] : image[axis];
        image[axis] += stroke[axis] * pull * fminf(1, room / wall_reach);
    }
}

/* Draws two images together if they are too far apart for points that were `gap` apart. Returns
 * whether they were so by much. */
static bool relax(float a[2], float b[2], float gap)
{
    float x = b[0] - a[0];
    float y = b[1] - a[1];
    float most = most_stretch * gap;
    if (x * x + y * y <= most * most)
        return false;
    float give = (1 - most / sqrtf(x * x + y * y)) / 2;
    a[0] += give * x;
    a[1] += give * y;
    b[0] -= give * x;
    b[1] -= give * y;
    return give > 0.01F;
}

static bool relax_all(stirring *s)
{
    const float side = 1.0F / STIRRED_CELLS;
    bool is_taut = false;
    for (int line = 0; line < NODES; line++)
        for (int i = 0; i < STIRRED_CELLS; i++) {
            is_taut |= relax(s->images[line][i], s->images[line][i + 1], side);
            is_taut |= relax(s->images[i][line], s->images[i + 1][line], side);
            for (int up = 0; up < 2 && line < STIRRED_CELLS; up++)
                is_taut |= relax(s->images[line + up][i], s->images[line + 1 - up][i + 1],
                                 sqrtf(2) * side);
        }
    return is_taut;
}

void stir(stirring *s, const float from[2], const float to[2])
{
    int strokes = 1 + (int)(hypotf(to[0] - from[0], to[1] - from[1]) / longest_stroke);
    const float stroke[] = {(to[0] - from[0]) / (float)strokes, (to[1] - from[1]) / (float)strokes};
    for (int i = 0; i < strokes; i++) {
        const float spoon[] = {from[0] + stroke[0] * (float)i, from[1] + stroke[1] * (float)i};
        for (int node = 0; node < NODES * NODES; node++)
            carry(s->images[node / NODES][node % NODES], spoon, stroke);
        for (int round = 0; round < MOST_RELAXATIONS && relax_all(s); round++)
            continue;
    }
}

void stirred_place(const stirring *s, const float place[2], float image[2])
{
    int column = (int)fminf(place[0] * STIRRED_CELLS, STIRRED_CELLS - 1);
    int row = (int)fminf(place[1] * STIRRED_CELLS, STIRRED_CELLS - 1);
    float x = place[0] * STIRRED_CELLS - (float)column;
    float y = place[1] * STIRRED_CELLS - (float)row;
    for (int axis = 0; axis < 2; axis++) {
        float across[2];
        for (int i = 0; i < 2; i++)
            across[i] = (1 - x) * s->images[row + i][column][axis] +
                        x * s->images[row + i][column + 1][axis];
        image[axis] = within_side((1 - y) * across[0] + y * across[1]);
    }
}

/* Rounding puts the outer cells exactly on the square's sides. */
void place_in_square(const tri_game *hex, int point, float place[2])
{
    const float *flat = tri_game_board(hex)->flat[point];
    float gaps = (float)(tri_game_size(hex) - 1);
    float down = flat[1] * 2 / sqrtf(3);
    place[0] = roundf(flat[0] - down / 2 + gaps / 2) / gaps;
    place[1] = roundf(down + gaps / 2) / gaps;
}

static void walk_from_corner(gales_walk *walk, const tri_game *hex)
{
    const tri_board *board = tri_game_board(hex);
    int edge = tri_board_edge_between(board, tri_board_rim_point(board, 0),
                                      tri_board_rim_point(board, 2 * board->equator_count - 1));
    const int *both = board->edges[edge].triangles;
    border_step step = {edge, both[both[0] & 1]};
    for (walk->length = 0; !(step.triangle & 1);
         step = next_border_step(tri_game_position(hex), step))
        walk->steps[walk->length++] = step;
    walk->steps[walk->length++] = step;
}

/* The winner's cells beside the walk, from where it last leaves the first side, without detours. */
static void take_chain(zero_game *z, const gales_walk *walk)
{
    const tri_position *full = tri_game_position(z->game);
    z->length = 0;
    for (int i = 0; i < walk->length; i++) {
        const int *ends = tri_game_board(z->game)->edges[walk->steps[i].edge].ends;
        int point = ends[tri_position_at(full, tri_move_of(ends[1])) == z->winner];
        float place[2];
        place_in_square(z->game, point, place);
        float along = place[z->winner == TRI_BLACK];
        if (along > 1)
            return;
        int before = 0;
        while (before < z->length && z->chain[before] != point)
            before++;
        z->chain[before] = point;
        z->length = along < 0 ? 0 : before + 1;
    }
}

void find_still_point(zero_game *z, gales_walk *walk, const stirring *s)
{
    for (int move = tri_game_first_free_move(z->game); move < tri_game_board(z->game)->move_count;
         move++) {
        float place[2];
        float image[2];
        place_in_square(z->game, tri_point_of(move), place);
        stirred_place(s, place, image);
        for (int twin = 0; twin < 2; twin++) {
            z->values[tri_point_of(move) + twin][0] = image[1] - place[1];
            z->values[tri_point_of(move) + twin][1] = image[0] - place[0];
        }
    }
    colour_by_values(z);
    walk_from_corner(walk, z->game);
    take_chain(z, walk);
    find_sign_change(z);
}
