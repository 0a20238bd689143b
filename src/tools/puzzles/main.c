/* tri-puzzles: finds puzzles in the engine's games against itself. */
#include "count.h"
#include "errors.h"
#include "files.h"
#include "maker.h"
#include "options.h"
#include "position_internal.h"
#include "proofs/proof_details.h"
#include "properties.h"
#include "random.h"
#include "rules.h"
#include "themes.h"

#include <tri/sgf.h>

#include <stdlib.h>

enum {
    QUOTA = 6,      /* for each kind of board, theme and grade */
    GAME_QUOTA = 7, /* for each grade of a game that is one theme; some have only three grades */
    MOST_PUZZLES = TRI_GAME_COUNT * THEME_COUNT * MAX_GRADE * QUOTA,
    LEAST_EMPTIES = 7,
    MOVES_APART = 4,
    WEAKEST = 4,
    STRENGTHS = 9
};

/* The puzzles that one run makes. */
typedef struct series {
    theme first, last;
    int wanted;
    int most_empties; /* a game of misère goes on until few are left */
    int board_count;
    struct {
        tri_kind kind;
        int size;
        tri_style style;
    } boards[9];
} series;

static const char *const series_names[] = {"tri", "y", "havannah", "bridgit", "misere", NULL};
static const series all_series[] = {
    {THEME_WIN,
     THEME_BLOCK,
     MOST_PUZZLES,
     TRI_MAX_MOVES,
     9,
     {{TRI_KIND_TRI, 4, TRI_STYLE_HEX},
      {TRI_KIND_HEX, 5, TRI_STYLE_TILE},
      {TRI_KIND_GEODESIC, 1, TRI_STYLE_HEX},
      {TRI_KIND_TRI, 5, TRI_STYLE_HEX},
      {TRI_KIND_HEX, 6, TRI_STYLE_TILE},
      {TRI_KIND_GEODESIC, 2, TRI_STYLE_HEX},
      {TRI_KIND_TRI, 5, TRI_STYLE_DIAMOND},
      {TRI_KIND_HEX, 7, TRI_STYLE_TILE},
      {TRI_KIND_TRI, 7, TRI_STYLE_HEX}}},
    {THEME_Y,
     THEME_Y,
     20,
     TRI_MAX_MOVES,
     2,
     {{TRI_KIND_Y, 7, TRI_STYLE_TILE}, {TRI_KIND_Y, 8, TRI_STYLE_TILE}}},
    {THEME_HAVANNAH,
     THEME_HAVANNAH,
     20,
     TRI_MAX_MOVES,
     2,
     {{TRI_KIND_HAVANNAH, 4, TRI_STYLE_TILE}, {TRI_KIND_HAVANNAH, 5, TRI_STYLE_TILE}}},
    {THEME_BRIDGIT,
     THEME_BRIDGIT,
     20,
     TRI_MAX_MOVES,
     2,
     {{TRI_KIND_BRIDGIT, 4, TRI_STYLE_HEX}, {TRI_KIND_BRIDGIT, 5, TRI_STYLE_HEX}}},
    {THEME_MISERE,
     THEME_MISERE,
     20,
     12,
     3,
     {{TRI_KIND_MISERE_HEX, 4, TRI_STYLE_TILE},
      {TRI_KIND_MISERE_Y, 5, TRI_STYLE_TILE},
      {TRI_KIND_MISERE_TRI, 3, TRI_STYLE_HEX}}},
};

typedef struct puzzle {
    char *text;
    theme theme;
    int grade;
    tri_kind kind;
    int move_count;
    uint32_t hash;
} puzzle;

typedef struct collector {
    const series *plan;
    tri_engine *engine;
    tri_random random;
    int counts[TRI_GAME_COUNT][THEME_COUNT][MAX_GRADE];
    int count;
    puzzle puzzles[MOST_PUZZLES];
} collector;

/* Of the board, the stones and the turn. It names a puzzle, so that progress outlasts a new set. */
static uint32_t hash_of(const tri_game *game)
{
    const tri_position *position = tri_game_position(game);
    tri_random hash = {(uint64_t)tri_game_kind(game) << 16 | tri_game_size(game) << 8 |
                       (tri_game_style(game) == TRI_STYLE_DIAMOND) << 4 | tri_game_turn(game)};
    for (int move = 0; move < position->board->move_count; move++)
        hash.state = tri_random_next(&hash) + position->colours[move];
    return (uint32_t)tri_random_next(&hash);
}

static bool is_new(const collector *all, const tri_game *game)
{
    uint32_t hash = hash_of(game);
    for (int i = 0; i < all->count; i++)
        if (all->puzzles[i].hash == hash)
            return false;
    const tri_position *position = tri_game_position(game);
    int empties = 0;
    for (int move = 0; move < position->board->move_count; move++)
        empties += position->colours[move] == TRI_EMPTY;
    return empties >= LEAST_EMPTIES && empties <= all->plan->most_empties;
}

/* The boards of a game that is one theme share their quota. */
static int *count_of(collector *all, const tri_game *game, theme of, int grade)
{
    return &all->counts[of >= THEME_Y ? 0 : tri_game_kind(game)][of][grade - 1];
}

static bool keep(collector *all, tri_game *game, theme chosen, int grade, tri_error *error)
{
    puzzle *kept = &all->puzzles[all->count];
    *kept = (puzzle){
        NULL, chosen, grade, tri_game_kind(game), tri_game_board(game)->move_count, hash_of(game)};
    char name[16];
    snprintf(name, sizeof name, "%08lx", (unsigned long)kept->hash);
    tri_node *root = tri_game_root(game);
    if (!tri_node_set_property(root, "GN", name, error) ||
        !tri_node_set_property(root, "GE", theme_names[chosen], error) ||
        !tri_node_set_property(root, "DI", (char[]){(char)('0' + grade), '\0'}, error) ||
        !(kept->text = tri_sgf_write(game, error)))
        return false;
    (*count_of(all, game, chosen, grade))++;
    all->count++;
    return true;
}

/* Keeps the position under the first of its themes that has room, and that this game has not yet
 * given. A win in one move has no other theme. */
static bool offer(collector *all, const tri_game *game, bool given[THEME_COUNT], tri_error *error)
{
    tri_game *made = make_puzzle(all->engine, game);
    if (!made)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    int grade = grade_puzzle(all->engine, made);
    theme end = has_theme(made, THEME_WIN) ? THEME_WIN + 1 : THEME_COUNT;
    theme chosen = 0;
    while (chosen < end &&
           (given[chosen] ||
            *count_of(all, game, chosen, grade) == (chosen >= THEME_Y ? GAME_QUOTA : QUOTA) ||
            !has_theme(made, chosen)))
        chosen++;
    if (chosen < end)
        given[chosen] = true;
    bool done = chosen == end || keep(all, made, chosen, grade, error);
    tri_game_free(made);
    return done;
}

/* Goes back from the end for as long as positions can be proved. The puzzles of one game lie some
 * moves apart, so that they are not alike. */
static bool search_game(collector *all, tri_game *game, tri_error *error)
{
    bool given[THEME_COUNT] = {false};
    /* A theme gets the first puzzle that a game offers, so some begin further from the end. */
    for (int i = all->plan->first >= THEME_Y ? tri_random_below(&all->random, 3 * MOVES_APART) : 0;
         i > 0; i--)
        tri_game_undo(game);
    while (tri_game_undo(game)) {
        int wins = count_winning_moves(all->engine, game);
        if (wins == NOT_PROVED)
            break;
        int before = all->count;
        if (wins == 1 && is_new(all, game) && !offer(all, game, given, error))
            return false;
        for (int i = 1; all->count > before && i < MOVES_APART; i++)
            tri_game_undo(game);
    }
    return true;
}

/* Weak players leave the positions in which one move decides. */
static bool play_game(collector *all, int number, tri_error *error)
{
    const series *plan = all->plan;
    int index = number % plan->board_count;
    tri_game *game = tri_game_new(plan->boards[index].kind, plan->boards[index].size,
                                  plan->boards[index].style, error);
    tri_engine_set_strength(all->engine, WEAKEST + tri_random_below(&all->random, STRENGTHS));
    bool played = game != NULL;
    while (played && !tri_game_is_over(game))
        played = tri_game_play(game, tri_engine_choose(all->engine, game, error), error);
    played = played && search_game(all, game, error);
    tri_game_free(game);
    return played;
}

/* Within a grade Tri's own board comes first, as the one that players know. */
static int easiest_first(const void *first, const void *second)
{
    const puzzle *a = first;
    const puzzle *b = second;
    if (a->grade != b->grade)
        return a->grade - b->grade;
    if (a->kind != b->kind)
        return (int)a->kind - (int)b->kind;
    return a->move_count != b->move_count ? a->move_count - b->move_count
                                          : (a->hash > b->hash) - (a->hash < b->hash);
}

static bool write_theme(const collector *all, theme wanted, const char *folder, tri_error *error)
{
    tri_buffer path = {0};
    tri_buffer text = {0};
    int count = 0;
    tri_buffer_print(&path, "%s/%s.trisgf", folder, theme_names[wanted]);
    for (int i = 0; i < all->count; i++)
        if (all->puzzles[i].theme == wanted) {
            tri_buffer_add(&text, all->puzzles[i].text);
            count++;
        }
    bool written = path.failed || text.failed
                       ? TRI_FAIL(error, TRI_NO_MEMORY)
                       : tri_file_write(path.bytes, tri_buffer_text(&text), text.length, error);
    if (written)
        printf("%s: %d\n", path.bytes, count);
    tri_buffer_free(&path);
    tri_buffer_free(&text);
    return written;
}

static bool collect(collector *all, int games, const char *folder, tri_error *error)
{
    if (tri_path_type_of(folder) != TRI_PATH_FOLDER)
        return TRI_FAIL(error, "%s is not a folder", folder);
    if (!(all->engine = tri_engine_new(error)))
        return false;
    tri_engine_set_threads(all->engine, 1);
    tri_engine_skip_endings(all->engine, true);
    tri_engine_set_seed(all->engine, tri_random_next(&all->random));
    for (int number = 0; number < games && all->count < all->plan->wanted; number++)
        if (!play_game(all, number, error))
            return false;
    qsort(all->puzzles, all->count, sizeof *all->puzzles, easiest_first);
    for (theme each = all->plan->first; each <= all->plan->last; each++)
        if (!write_theme(all, each, folder, error))
            return false;
    return true;
}

int main(int argc, char **argv)
{
    static collector all;
    int games = 4500;
    int chosen = 0;
    const char *folder = ".";
    const tri_option options[] = {
        {"boards", NULL, "which puzzles to make (default tri)", TRI_OPTION_CHOICE, &chosen,
         .choices = series_names},
        {"games", "N", "how many games to search at most (default 4500)", TRI_OPTION_INTEGER,
         &games, .min = 1, .max = 1e6},
        {"seed", "K", "the seed of the games", TRI_OPTION_SEED, .value = &all.random.state},
        {"output", "FOLDER", "where to write a collection for each theme (default .)",
         TRI_OPTION_TEXT, .value = &folder},
    };
    const tri_command_line line = {"tri-puzzles", "Find puzzles in the engine's own games.",
                                   .options = options, .option_count = TRI_COUNT(options)};
    int status = tri_options_read(&line, argc, argv);
    if (status != TRI_OPTIONS_RUN)
        return status;
    all.plan = &all_series[chosen];
    tri_error error;
    bool done = collect(&all, games, folder, &error);
    if (!done)
        fprintf(stderr, "tri-puzzles: %s\n", error.message);
    for (int i = 0; i < all.count; i++)
        free(all.puzzles[i].text);
    tri_engine_free(all.engine);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}
