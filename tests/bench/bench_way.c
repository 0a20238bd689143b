/* How long both shortest ways and all of the coach's marks take, after each move of seeded random
 * games on the largest boards. */
#include "count.h"
#include "random.h"
#include "threads.h"
#include "threats.h"

#include <tri/game.h>

#include <math.h>
#include <stdio.h>
#include <stdlib.h>

enum { GAMES = 5, REPEATS = 3 };

static const struct {
    tri_kind kind;
    tri_style style;
} boards[] = {{TRI_KIND_TRI, TRI_STYLE_HEX},
              {TRI_KIND_TRI, TRI_STYLE_DIAMOND},
              {TRI_KIND_HEX, TRI_STYLE_HEX},
              {TRI_KIND_GEODESIC, TRI_STYLE_HEX}};

/* The least of a few runs, in milliseconds. */
static double time_marks(const tri_position *position)
{
    double least = INFINITY;
    for (int repeat = 0; repeat < REPEATS; repeat++) {
        double start = tri_clock();
        for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
            tri_way way;
            tri_bridge bridges[TRI_MAX_WAY_BRIDGES];
            int wins[TRI_MAX_MOVES];
            tri_find_way(position, colour, &way);
            tri_way_bridges(position, &way, bridges);
            tri_immediate_wins(position, colour, wins);
        }
        least = fmin(least, tri_clock() - start);
    }
    return 1000 * least;
}

static void play_at_random(tri_position *position, tri_colour colour, tri_random *random)
{
    int move;
    do
        move = tri_random_below(random, position->board->move_count);
    while (tri_position_at(position, move) != TRI_EMPTY);
    tri_position_set(position, move, colour);
}

int main(void)
{
    puts("Both ways and the coach's marks   positions   mean ms   worst ms");
    for (int i = 0; i < TRI_COUNT(boards); i++) {
        int size = tri_kind_max_size(boards[i].kind);
        tri_game *game = tri_game_new(boards[i].kind, size, boards[i].style, NULL);
        if (!game)
            return EXIT_FAILURE;
        tri_random random = {1};
        double sum = 0;
        double worst = 0;
        int count = 0;
        for (int round = 0; round < GAMES; round++) {
            tri_position position = *tri_game_position(game);
            for (tri_colour turn = TRI_BLACK;; turn = tri_opponent(turn)) {
                double time = time_marks(&position);
                sum += time;
                worst = fmax(worst, time);
                count++;
                if (position.winner != TRI_EMPTY)
                    break;
                play_at_random(&position, turn, &random);
            }
        }
        printf("%-8s %2d %-21s %9d %9.3f %10.3f\n", tri_kind_name(boards[i].kind), size,
               tri_style_name(boards[i].style), count, sum / count, worst);
        tri_game_free(game);
    }
    return EXIT_SUCCESS;
}
