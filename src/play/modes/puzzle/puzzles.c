#include "puzzles.h"

#include "memory_or_exit.h"
#include "problems.h"
#include "properties.h"
#include "set_up.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DECLARE_THEME(name, title) extern const unsigned char puzzles_##name[];
#define THEME_ROW(name, title) {title, #name, puzzles_##name},
PUZZLE_THEMES(DECLARE_THEME)

static const struct {
    const char *title, *name;
    const unsigned char *text;
} themes[] = {PUZZLE_THEMES(THEME_ROW){N_("Your own mistakes")},
              {NC_("puzzles", "Mixed run")},
              {N_("Your problems")}};

const char *theme_title(int theme)
{
    return _(themes[theme].title);
}

/* One of the player's own may be on the empty board. NULL unless a move follows the set-up. */
static tri_game *at_set_up(tri_game *game)
{
    tri_node *node = game ? tri_game_root(game) : NULL;
    if (node && !tri_node_is_set_up(node))
        node = tri_node_first_child(node);
    if (!node || !tri_node_first_child(node) || tri_node_move(tri_node_first_child(node)) < 0) {
        tri_game_free(game);
        return NULL;
    }
    tri_game_go_to(game, node);
    return game;
}

static bool is_puzzle(const char *line)
{
    tri_collection *games = tri_collection_read(line, strlen(line), NULL);
    tri_game *game = games && tri_collection_count(games) == 1
                         ? at_set_up(tri_collection_game(games, 0, NULL))
                         : NULL;
    bool sound = game && !tri_game_is_over(game);
    tri_game_free(game);
    tri_collection_free(games);
    return sound;
}

static const tri_journal own_puzzles_journal = {"puzzles.txt", 1, is_puzzle, is_puzzle};

puzzle_set read_puzzles(const char *folder, const char *text, change *c)
{
    puzzle_set set = {text ? tri_collection_read(text, strlen(text), NULL) : NULL,
                      .learned = load_progress(folder, c)};
    set.count = set.games ? tri_collection_count(set.games) : 0;
    return set;
}

puzzle_set load_puzzles(const char *folder, int theme, change *c)
{
    tri_buffer text =
        theme == OWN_THEME ? read_journal(&own_puzzles_journal, folder, c) : (tri_buffer){0};
    for (int built_in = 0; built_in < OWN_THEME; built_in++)
        if (theme == built_in || (theme == MIXED_THEME && built_in < THEME_y))
            tri_buffer_add(&text, (const char *)themes[built_in].text);
    puzzle_set set = read_puzzles(folder, tri_buffer_text(&text), c);
    tri_buffer_free(&text);
    return set;
}

void puzzle_set_free(puzzle_set *set)
{
    tri_collection_free(set->games);
    progress_free(&set->learned);
}

static int theme_of(const tri_game *game)
{
    tri_buffer name = {0};
    tri_node_property(tri_game_root(game), "GE", &name);
    int theme = OWN_THEME - 1;
    while (theme >= 0 && strcmp(themes[theme].name, tri_buffer_text(&name)) != 0)
        theme--;
    tri_buffer_free(&name);
    return theme;
}

static double number_of(const tri_game *game, const char *property)
{
    tri_buffer text = {0};
    double number = 0;
    tri_node_property(tri_game_root(game), property, &text);
    tri_parse_real(tri_buffer_text(&text), 0, 100, &number);
    tri_buffer_free(&text);
    return number;
}

/* FNV-1a of the board, the turn and the stones. So progress follows a position, wherever a later
 * release lists it. */
static void name_position(const tri_game *game, tri_colour turn, char id[24])
{
    uint32_t hash = 2166136261U;
    const int header[] = {(int)tri_game_kind(game), tri_game_size(game),
                          tri_game_style(game) == TRI_STYLE_DIAMOND, (int)turn};
    for (int i = -4; i < tri_board_move_count(tri_game_board(game)); i++)
        hash = (hash ^ (uint32_t)(i < 0 ? header[i + 4] : stones_of(game)[i])) * 16777619U;
    snprintf(id, 24, "%08lx", (unsigned long)hash);
}

puzzle puzzle_at(const puzzle_set *set, int index)
{
    puzzle p = {must_have(tri_collection_game(set->games, index, NULL))};
    if (!go_to_problem(p.game))
        must_have(at_set_up(p.game));
    /* A problem need not say whose turn it is. */
    const tri_node *answer = answer_after(tri_game_current(p.game));
    p.solver = answer ? tri_node_colour(answer) : tri_game_turn(p.game);
    name_position(p.game, p.solver, p.id);
    p.theme = theme_of(p.game);
    p.grade = (int)number_of(p.game, "DI");
    p.grade = p.grade <= HIGHEST_GRADE ? p.grade : 0;
    p.chance = (float)number_of(p.game, "WC") / 100;
    return p;
}

int count_solved(const puzzle_set *set)
{
    int count = 0;
    for (int i = 0; i < set->count && set->learned.lines.length > 0; i++) {
        puzzle p = puzzle_at(set, i);
        count += is_solved(&set->learned, p.id);
        tri_game_free(p.game);
    }
    return count;
}

int mistake_in(const puzzle *p)
{
    const tri_node *best = tri_node_first_child(tri_game_current(p->game));
    const tri_node *played = best ? tri_node_next_sibling(best) : NULL;
    return played ? tri_node_move(played) : TRI_NO_MOVE;
}

/* Another mistake in the same position, or another player's, is a puzzle of its own. */
static int index_of(const puzzle_set *set, const char *id, int mistake, const char *player)
{
    for (int index = 0; index < set->count; index++) {
        puzzle p = puzzle_at(set, index);
        bool is_same = strcmp(p.id, id) == 0 && mistake_in(&p) == mistake &&
                       strcmp(tri_game_player(p.game, p.solver), player) == 0;
        tri_game_free(p.game);
        if (is_same)
            return index;
    }
    return set->count;
}

int add_own_puzzle(const char *folder, tri_game *position, int best, int mistake, float chance,
                   change *c)
{
    char id[24];
    name_position(position, tri_game_turn(position), id);
    puzzle_set set = load_puzzles(folder, OWN_THEME, c);
    int index = index_of(&set, id, mistake == best ? TRI_NO_MOVE : mistake,
                         tri_game_player(position, tri_game_turn(position)));
    if (index == set.count) {
        /* The move that is played last becomes the main line. */
        tri_game_play(position, mistake, NULL);
        tri_game_undo(position);
        tri_game_play(position, best, NULL);
        snprintf(id, sizeof id, "%d", (int)(chance * 100));
        tri_node_set_property(tri_game_root(position), "WC", id, NULL);
        char *text = must_have(tri_sgf_write(position, NULL));
        index = add_to_journal(&own_puzzles_journal, folder, text, c) ? index : -1;
        free(text);
    }
    puzzle_set_free(&set);
    tri_game_free(position);
    return index;
}
