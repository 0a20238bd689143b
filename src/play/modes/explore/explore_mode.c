#include "explore_mode.h"

#include "files.h"
#include "game_rules.h"
#include "memory_or_exit.h"
#include "node.h"
#include "position_internal.h"
#include "properties.h"
#include "set_up.h"

#include <stdlib.h>
#include <string.h>

/* The latest painting has a file of its own, and is not among My games. */
static char *painting_path(const mode *m)
{
    return must_have(tri_path_join(m->env->folder, "painting.trisgf"));
}

/* The step of a random filling has this property. It is never saved. */
#define FILLING "FG"

static bool is_filling(const tri_node *node)
{
    return tri_node_number(node, FILLING, 1, 1, &(double){0});
}

static bool shows_fill(const exploration *e)
{
    return is_filling(tri_game_current(e->mode.game));
}

static bool has_tally(const exploration *e)
{
    const tri_board *board = tri_game_board(e->mode.game);
    return board == e->tallied_board &&
           (shows_fill(e) ||
            memcmp(e->tallied, stones_of(e->mode.game), (size_t)board->move_count) == 0);
}

long explore_tally(const exploration *e, tri_colour winner)
{
    return has_tally(e) ? e->tally[winner] : 0;
}

/* A painting begins with the step that copied the position. */
static void show_painting(exploration *e, tri_game *painting)
{
    e->mode.game = painting;
    e->mode.start = tri_node_first_child(tri_game_root(painting));
    e->tallied_board = NULL;
}

static void enter(mode *m, const tri_game *in_progress, int value, change *c)
{
    (void)value, (void)c;
    exploration *e = (exploration *)m;
    e->brush = TRI_BLACK;
    e->borders = *m->borders;
    m->borders = &e->borders;
    show_painting(e,
                  copy_position(in_progress, stones_of(in_progress), tri_game_turn(in_progress)));
    char *path = painting_path(m);
    e->earlier = tri_sgf_load(path, NULL);
    free(path);
}

static void leave(mode *m)
{
    tri_game_free(m->game);
    tri_game_free(((exploration *)m)->earlier);
}

static void set_stones(tri_game *game, const uint8_t *colours, change *c)
{
    set_up_stones(game, colours, tri_game_turn(game));
    c->position = POSITION_JUMPED;
}

static void paint(const exploration *e, int move, change *c)
{
    uint8_t colours[TRI_MAX_MOVES];
    memcpy(colours, stones_of(e->mode.game), sizeof colours);
    if (colours[move] == e->brush)
        return;
    colours[move] = (uint8_t)e->brush;
    if (move < tri_game_first_free_move(e->mode.game))
        change_say(c, _("In Hex the equator keeps its colours"));
    else
        set_stones(e->mode.game, colours, c);
}

static void fill(exploration *e, int times, change *c)
{
    tri_game *game = e->mode.game;
    const tri_board *board = tri_game_board(game);
    /* A filling takes the place of the last, so that one undo goes back to the painting. */
    if (shows_fill(e))
        tri_game_delete(game, tri_game_current(game));
    if (!has_tally(e)) {
        e->tallied_board = board;
        memcpy(e->tallied, stones_of(game), sizeof e->tallied);
        memset(e->tally, 0, sizeof e->tally);
    }
    uint8_t colours[TRI_MAX_MOVES] = {0};
    for (int i = 0; i < times; i++) {
        for (int move = 0; move < board->move_count; move++)
            colours[move] = e->tallied[move]
                                ? e->tallied[move]
                                : (uint8_t)(TRI_BLACK + tri_random_below(&e->mode.env->random, 2));
        tri_position full;
        tri_position_load(&full, board, colours);
        e->tally[tri_game_rules(game)->judge(&full)]++;
    }
    set_stones(game, colours, c);
    must_have(tri_node_set_property(tri_game_current(game), FILLING, "1", NULL) ? game : NULL);
}

static action apply(mode *m, action act, change *c)
{
    exploration *e = (exploration *)m;
    if (act.kind == ACT_CHOOSE) {
        paint(e, tri_move_of(act.value), c);
    } else if (act.kind == EXPLORE_BRUSH) {
        e->brush = (tri_colour)act.value;
    } else if (act.kind == EXPLORE_FILL) {
        fill(e, act.value, c);
    } else if (act.kind == EXPLORE_CLEAR) {
        uint8_t colours[TRI_MAX_MOVES] = {0};
        memcpy(colours, stones_of(m->game), (size_t)tri_game_first_free_move(m->game));
        set_stones(m->game, colours, c);
    } else {
        tri_game *shown = m->game;
        show_painting(e, e->earlier);
        e->earlier = shown;
        c->position = POSITION_REPLACED;
        c->edited = true;
    }
    return (action){ACT_NONE};
}

static const char *refusal(const mode *m, action act)
{
    const exploration *e = (const exploration *)m;
    if (act.kind == EXPLORE_FILL && tri_game_rules(m->game)->drawn)
        return _("In this game a full board can have two winners, or none");
    if (act.kind == ACT_PLAY_ON && tri_game_winner(m->game) != TRI_EMPTY)
        return shows_fill(e) ? _("A full board is already won. Undo takes the random filling away")
                             : _("This position is already won");
    return act.kind == EXPLORE_EARLIER && !e->earlier ? _("There is no earlier painting") : NULL;
}

static tri_colour colour_to_play(const mode *m)
{
    return ((const exploration *)m)->brush;
}

/* What is saved is the painted position, and not each stroke. */
static char *record(const mode *m, tri_error *error)
{
    tri_game *position = copy_position(m->game, stones_of(m->game), tri_game_turn(m->game));
    char *text = tri_sgf_write(position, error);
    tri_game_free(position);
    return text;
}

/* A filling can be made again; the strokes under it and over it cannot. */
static void find_strokes(const tri_game *game, uint8_t colours[TRI_MAX_MOVES])
{
    const tri_node *current = tri_game_current(game);
    memset(colours, TRI_EMPTY, TRI_MAX_MOVES);
    memcpy(colours, stones_of(game), (size_t)tri_game_first_free_move(game));
    for (const tri_node *node = tri_game_root(game); node;
         node = node == current ? NULL : tri_node_next(node))
        for (int i = is_filling(node) ? 0 : node->placement_count; i-- > 0;)
            colours[node->placements[i].move] = node->placements[i].colour;
}

static bool autosave(const mode *m, tri_error *error)
{
    uint8_t colours[TRI_MAX_MOVES];
    char *path = painting_path(m);
    find_strokes(m->game, colours);
    tri_game *position = copy_position(m->game, colours, tri_game_turn(m->game));
    bool saved = tri_folder_make(m->env->folder, error) && tri_sgf_save(position, path, error);
    tri_game_free(position);
    free(path);
    return saved || TRI_FAIL(error, _("The painting was not saved. %s"), error->message);
}

const mode_kind explore_mode = {.size = sizeof(exploration),
                                .title = N_("Explore"),
                                .leave_first = N_("Leave Explore first"),
                                .paints = true,
                                .enter = enter,
                                .leave = leave,
                                .refusal = refusal,
                                .apply = apply,
                                .colour_to_play = colour_to_play,
                                .record = record,
                                .autosave = autosave};
