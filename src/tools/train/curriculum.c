#include "curriculum.h"

#include <math.h>

static const curriculum small_curriculum = {
    .boards =
        {
            {TRI_KIND_HEX, 5, TRI_STYLE_HEX, 5},      {TRI_KIND_HEX, 6, TRI_STYLE_HEX, 10},
            {TRI_KIND_HEX, 7, TRI_STYLE_HEX, 20},     {TRI_KIND_HEX, 8, TRI_STYLE_HEX, 10},
            {TRI_KIND_HEX, 9, TRI_STYLE_HEX, 50},     {TRI_KIND_HEX, 11, TRI_STYLE_HEX, 279},
            {TRI_KIND_HEX, 13, TRI_STYLE_HEX, 25},    {TRI_KIND_HEX, 15, TRI_STYLE_HEX, 2},
            {TRI_KIND_HEX, 19, TRI_STYLE_HEX, 2},     {TRI_KIND_HEX, 7, TRI_STYLE_DIAMOND, 5},
            {TRI_KIND_TRI, 4, TRI_STYLE_HEX, 5},      {TRI_KIND_TRI, 5, TRI_STYLE_HEX, 20},
            {TRI_KIND_TRI, 6, TRI_STYLE_HEX, 15},     {TRI_KIND_TRI, 7, TRI_STYLE_HEX, 235},
            {TRI_KIND_TRI, 9, TRI_STYLE_HEX, 35},     {TRI_KIND_TRI, 11, TRI_STYLE_HEX, 15},
            {TRI_KIND_TRI, 13, TRI_STYLE_HEX, 15},    {TRI_KIND_TRI, 16, TRI_STYLE_HEX, 4},
            {TRI_KIND_TRI, 19, TRI_STYLE_HEX, 4},     {TRI_KIND_TRI, 4, TRI_STYLE_DIAMOND, 5},
            {TRI_KIND_TRI, 5, TRI_STYLE_DIAMOND, 10}, {TRI_KIND_TRI, 6, TRI_STYLE_DIAMOND, 15},
            {TRI_KIND_TRI, 7, TRI_STYLE_DIAMOND, 75}, {TRI_KIND_TRI, 10, TRI_STYLE_DIAMOND, 10},
            {TRI_KIND_TRI, 13, TRI_STYLE_DIAMOND, 3}, {TRI_KIND_TRI, 19, TRI_STYLE_DIAMOND, 1},
            {TRI_KIND_GEODESIC, 1, TRI_STYLE_HEX, 5}, {TRI_KIND_GEODESIC, 2, TRI_STYLE_HEX, 110},
            {TRI_KIND_GEODESIC, 3, TRI_STYLE_HEX, 8}, {TRI_KIND_GEODESIC, 4, TRI_STYLE_HEX, 2},
        },
    .first_moves = 50,
    .games_a_move = 50,
    .games = 31000,
    .warmup_games = 1,
    .rate = 0.003F,
};

/* The middle sizes stay, because their games are short and so teach who wins more cheaply. */
static const curriculum large_curriculum = {
    .boards =
        {
            {TRI_KIND_HEX, 11, TRI_STYLE_HEX, 40},
            {TRI_KIND_HEX, 13, TRI_STYLE_HEX, 50},
            {TRI_KIND_HEX, 15, TRI_STYLE_HEX, 70},
            {TRI_KIND_HEX, 19, TRI_STYLE_HEX, 50},
            {TRI_KIND_TRI, 9, TRI_STYLE_HEX, 70},
            {TRI_KIND_TRI, 11, TRI_STYLE_HEX, 80},
            {TRI_KIND_TRI, 13, TRI_STYLE_HEX, 90},
            {TRI_KIND_TRI, 15, TRI_STYLE_HEX, 90},
            {TRI_KIND_TRI, 17, TRI_STYLE_HEX, 60},
            {TRI_KIND_TRI, 19, TRI_STYLE_HEX, 70},
            {TRI_KIND_TRI, 11, TRI_STYLE_DIAMOND, 60},
            {TRI_KIND_TRI, 13, TRI_STYLE_DIAMOND, 40},
            {TRI_KIND_TRI, 16, TRI_STYLE_DIAMOND, 60},
            {TRI_KIND_TRI, 19, TRI_STYLE_DIAMOND, 40},
            {TRI_KIND_GEODESIC, 3, TRI_STYLE_HEX, 60},
            {TRI_KIND_GEODESIC, 4, TRI_STYLE_HEX, 70},
        },
    .first_moves = 200,
    .games_a_move = 4,
    .games = 4000,
    .warmup_games = 300,
    .rate = 0.0015F,
};

static const curriculum y_curriculum = {
    .boards =
        {
            {TRI_KIND_Y, 5, TRI_STYLE_TILE, 20},
            {TRI_KIND_Y, 7, TRI_STYLE_TILE, 100},
            {TRI_KIND_Y, 9, TRI_STYLE_TILE, 280},
            {TRI_KIND_Y, 11, TRI_STYLE_TILE, 280},
            {TRI_KIND_Y, 13, TRI_STYLE_TILE, 280},
            {TRI_KIND_Y, 15, TRI_STYLE_TILE, 30},
            {TRI_KIND_Y, 19, TRI_STYLE_TILE, 8},
            {TRI_KIND_Y, 25, TRI_STYLE_TILE, 2},
        },
    .first_moves = 50,
    .games_a_move = 15,
    .games = 20000,
    .warmup_games = 60,
    .rate = 0.002F,
};

static const curriculum havannah_curriculum = {
    .boards =
        {
            {TRI_KIND_HAVANNAH, 3, TRI_STYLE_TILE, 10},
            {TRI_KIND_HAVANNAH, 4, TRI_STYLE_TILE, 160},
            {TRI_KIND_HAVANNAH, 5, TRI_STYLE_TILE, 300},
            {TRI_KIND_HAVANNAH, 6, TRI_STYLE_TILE, 310},
            {TRI_KIND_HAVANNAH, 7, TRI_STYLE_TILE, 90},
            {TRI_KIND_HAVANNAH, 8, TRI_STYLE_TILE, 120},
            {TRI_KIND_HAVANNAH, 10, TRI_STYLE_TILE, 10},
        },
    .first_moves = 61,
    .games_a_move = 15,
    .games = 20000,
    .warmup_games = 60,
    .rate = 0.002F,
};

static const curriculum misere_curriculum = {
    .boards =
        {
            {TRI_KIND_MISERE_HEX, 5, TRI_STYLE_HEX, 30},
            {TRI_KIND_MISERE_HEX, 6, TRI_STYLE_HEX, 90},
            {TRI_KIND_MISERE_HEX, 7, TRI_STYLE_HEX, 440},
            {TRI_KIND_MISERE_HEX, 9, TRI_STYLE_HEX, 50},
            {TRI_KIND_MISERE_HEX, 11, TRI_STYLE_HEX, 15},
            {TRI_KIND_MISERE_TRI, 4, TRI_STYLE_HEX, 10},
            {TRI_KIND_MISERE_TRI, 5, TRI_STYLE_HEX, 60},
            {TRI_KIND_MISERE_TRI, 7, TRI_STYLE_HEX, 110},
            {TRI_KIND_MISERE_TRI, 5, TRI_STYLE_DIAMOND, 20},
            {TRI_KIND_MISERE_TRI, 7, TRI_STYLE_DIAMOND, 15},
            {TRI_KIND_MISERE_GEODESIC, 1, TRI_STYLE_HEX, 10},
            {TRI_KIND_MISERE_GEODESIC, 2, TRI_STYLE_HEX, 20},
            {TRI_KIND_MISERE_Y, 7, TRI_STYLE_TILE, 40},
            {TRI_KIND_MISERE_Y, 9, TRI_STYLE_TILE, 65},
            {TRI_KIND_MISERE_Y, 13, TRI_STYLE_TILE, 25},
        },
    .first_moves = 55,
    .games_a_move = 20,
    .games = 20000,
    .warmup_games = 60,
    .rate = 0.002F,
};

const curriculum *const curricula[CURRICULA] = {
    &small_curriculum, &y_curriculum, &havannah_curriculum, &misere_curriculum, &large_curriculum};
const char *const curriculum_names[] = {"tri", "y", "havannah", "misere", "large", NULL};

/* One move changes the chances less on a large board, so value weighs more there, or the priors
 * would go flat. */
target_weights target_weights_for(int move_count)
{
    float large = fminf(fmaxf((float)(move_count - 65) / 200, 0), 1);
    return (target_weights){
        .lambda = 0.75F + 0.13F * large, .value = 4 + 5 * large, .prior = 0.9F + 0.06F * large};
}
