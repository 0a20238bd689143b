/* tri-engine-bench: how fast the network, the search, the strengths and the solver are. */
#include "count.h"
#include "errors.h"
#include "network/kernels/kernels.h"
#include "options.h"
#include "position_internal.h"
#include "search/search.h"

#include <math.h>
#include <stdlib.h>

typedef struct scene {
    tri_net net;
    tri_rings rings;
    tri_adjacency adjacency;
    tri_search search;
    tri_evaluator *evaluator;
    tri_engine *engine;
    tri_game *game;
} scene;

static tri_search_position position_of(scene *s)
{
    tri_search_position position;
    tri_search_position_load(&position, &s->adjacency, tri_game_position(s->game)->colours,
                             tri_game_turn(s->game));
    tri_search_position_fill(&position);
    return position;
}

static void time_network(scene *s)
{
    enum { RUNS = 5000 };
    tri_search_position position = position_of(s);
    tri_features_extract(&s->evaluator->features, &position);
    for (int i = 0; (s->net.kernels = tri_kernels_nth(i)); i++) {
        double start = tri_clock();
        for (int run = 0; run < RUNS; run++)
            tri_net_run(&s->net, &s->evaluator->features, &s->evaluator->trace, false,
                        &s->evaluator->output);
        printf("network, %s: %.1f microseconds\n", s->net.kernels->name,
               (tri_clock() - start) * 1e6 / RUNS);
    }
}

/* In the positions of a game that the search plays against itself. */
static void time_search(scene *s)
{
    enum { SIMULATIONS = 5000 };
    int total = 0;
    double start = tri_clock();
    for (tri_search_position position = position_of(s);;) {
        tri_table_clear(&s->search.table);
        for (int i = 0; i < SIMULATIONS; i++)
            total += tri_search_simulate(&s->search, s->evaluator, &position, TRI_NO_MOVE);
        const tri_entry *root = tri_search_root(&s->search, s->evaluator, &position);
        if (root->proof)
            break;
        tri_search_position_play(&position, tri_entry_best(root)->move);
    }
    printf("search: %d simulations, %.0f a second\n", total, total / (tri_clock() - start));
}

/* As a player meets it: on the engine's thread, which in a browser takes turns with the page. */
static void time_moves(scene *s)
{
    enum { SIMULATIONS = 4000, MOVES = 8 };
    double start = tri_clock();
    tri_engine_set_simulations(s->engine, SIMULATIONS);
    for (int i = 0; i < MOVES && tri_game_winner(s->game) == TRI_EMPTY; i++) {
        int move = tri_engine_choose(s->engine, s->game, NULL);
        printf("%s ", tri_game_move_name(s->game, move));
        tri_game_play(s->game, move, NULL);
    }
    printf("by %s, at %d simulations each: %.3f s\n", tri_kernels_nth(0)->name, SIMULATIONS,
           tri_clock() - start);
}

static void time_strengths(scene *s)
{
    for (int strength = TRI_MIN_STRENGTH; strength <= TRI_MAX_STRENGTH; strength++) {
        int most_moves = strength == TRI_MAX_STRENGTH ? 2 : TRI_MAX_MOVES;
        double longest = 0;
        tri_engine_set_strength(s->engine, strength);
        tri_game_go_to(s->game, tri_game_root(s->game));
        for (int i = 0; i < most_moves && tri_game_winner(s->game) == TRI_EMPTY; i++) {
            double start = tri_clock();
            tri_game_play(s->game, tri_engine_choose(s->engine, s->game, NULL), NULL);
            longest = fmax(longest, tri_clock() - start);
        }
        printf("strength %d: at most %.3f s a move\n", strength, longest);
    }
}

static void time_solver(scene *s)
{
    double start = tri_clock();
    tri_engine_start(s->engine, s->game, TRI_BLACK, TRI_TASK_SOLVE_MOVES, NULL);
    tri_engine_wait(s->engine, -1);
    printf("solver: %.2f s for every first move; these win:", tri_clock() - start);
    for (int move = 0; move < s->adjacency.move_count; move++)
        if (tri_engine_move_proof(s->engine, move) == TRI_PROVED_WIN)
            printf(" %s", tri_game_move_name(s->game, move));
    printf("\n");
}

static bool set_up(scene *s, const tri_game_options *rules, int threads)
{
    tri_rings_build(&s->rings);
    s->game = tri_game_new(rules->kind, rules->size, rules->style, NULL);
    s->evaluator = tri_evaluator_new(&s->net);
    s->engine = tri_engine_new(NULL);
    if (!s->game || !s->evaluator || !s->engine || !tri_search_init(&s->search, 16 << 20))
        return false;
    s->search.expansion = TRI_EXPAND_HSEARCH;
    tri_game_set_swap_rule(s->game, rules->swap);
    tri_adjacency_build(&s->adjacency, tri_game_board(s->game), tri_game_kind(s->game), &s->rings);
    tri_net_load_game(&s->net, tri_game_kind(s->game), NULL);
    tri_engine_set_threads(s->engine, threads);
    tri_engine_set_memory(s->engine, 112 << 20);
    return true;
}

int main(int argc, char **argv)
{
    static const char *const parts[] = {"search", "network", "strengths", "solver", "moves", NULL};
    static void (*const timers[])(scene *) = {time_search, time_network, time_strengths,
                                              time_solver, time_moves};
    int part = 0;
    int threads = 1;
    tri_game_options rules;
    const tri_option options[] = {
        {"time", NULL, "what to time (default search)", TRI_OPTION_CHOICE, &part, .choices = parts},
        {"threads", "T", "for strength 20 and the solver (default 1)", TRI_OPTION_INTEGER, &threads,
         .min = 1, .max = 1024},
    };
    const tri_command_line line = {"tri-engine-bench", "Time the engine on one board.",
                                   .game = &rules, .options = options,
                                   .option_count = TRI_COUNT(options)};
    int status = tri_options_read(&line, argc, argv);
    if (status != TRI_OPTIONS_RUN)
        return status;
    static scene s;
    bool ready = set_up(&s, &rules, threads);
    if (ready)
        timers[part](&s);
    else
        fprintf(stderr, "tri-engine-bench: %s\n", TRI_NO_MEMORY);
    tri_search_release(&s.search);
    tri_engine_free(s.engine);
    tri_evaluator_free(s.evaluator);
    tri_game_free(s.game);
    return ready ? EXIT_SUCCESS : EXIT_FAILURE;
}
