#include "variations.h"

#include "play.h"

static bool take_step(tri_game *game, int way)
{
    return way < 0 ? tri_game_undo(game) : tri_game_redo(game);
}

static void arrive(app *a, change kind)
{
    const tri_game *game = shown_game(a);
    if (tri_game_last_move(game) >= 0)
        view_reveal_move(&a->view, tri_game_last_move(game), a->now);
    game_changed(a, kind);
}

void step(app *a, int way)
{
    take_step(shown_game(a), way);
    arrive(a, way > 0 ? CHANGE_REDO : CHANGE_JUMP);
}

void go_to_node(app *a, tri_node *node)
{
    tri_game_go_to(shown_game(a), node);
    arrive(a, CHANGE_JUMP);
}

/* A painting begins with the step that copied the position. */
static tri_node *first_node(const app *a)
{
    tri_node *root = tri_game_root(shown_game(a));
    return a->explore.game && tri_node_first_child(root) ? tri_node_first_child(root) : root;
}

void step_to_end(app *a, int way)
{
    tri_node *node = way < 0 ? first_node(a) : tri_game_current(shown_game(a));
    while (way > 0 && tri_node_next(node))
        node = tri_node_next(node);
    go_to_node(a, node);
}

static bool awaits_human(const app *a)
{
    return !shows_own_game(a) || has_two_computers(a) ||
           a->session.levels[tri_game_turn(a->session.game) == TRI_WHITE] == TRI_HUMAN;
}

void undo_or_redo(app *a, int way)
{
    tri_game *game = shown_game(a);
    const tri_board *board = tri_game_board(game);
    bool stepped = take_step(game, way);
    while (stepped && !awaits_human(a))
        stepped = take_step(game, way);
    if (tri_game_board(game) != board)
        notify(a, "A change of style is %s: it is %s again", way < 0 ? "undone" : "redone",
               tri_style_name(tri_game_style(game)));
    arrive(a, way > 0 ? CHANGE_REDO : CHANGE_JUMP);
}

const char *step_refusal(const app *a, int way)
{
    const tri_node *node = tri_game_current(shown_game(a));
    if (a->lesson.game)
        return "A lesson takes only right moves; Again starts it over";
    if (way < 0)
        return tri_node_parent(node) && node != first_node(a) ? NULL : "There is no earlier move";
    return tri_node_next(node) ? NULL : "There is no later move";
}

int count_alternatives(const tri_node *node, int *index)
{
    const tri_node *parent = tri_node_parent(node);
    int count = 0;
    *index = 0;
    for (const tri_node *other = parent ? tri_node_first_child(parent) : node; other;
         other = tri_node_next_sibling(other), count++)
        if (other == node)
            *index = count;
    return count;
}

static tri_node *last_branch(const tri_game *game)
{
    tri_node *node = tri_game_current(game);
    while (tri_node_parent(node) &&
           !tri_node_next_sibling(tri_node_first_child(tri_node_parent(node))))
        node = tri_node_parent(node);
    return tri_node_parent(node) ? node : NULL;
}

void change_variation(app *a, int way)
{
    tri_node *branch = last_branch(a->session.game);
    int index;
    int count = count_alternatives(branch, &index);
    int wanted = index + way < 0 ? count - 1 : index + way < count ? index + way : 0;
    tri_node *node = tri_node_first_child(tri_node_parent(branch));
    for (int i = 0; i < wanted; i++)
        node = tri_node_next_sibling(node);
    go_to_node(a, node);
    notify(a, "Variation %d of %d", wanted + 1, count);
}

const char *variation_refusal(const app *a, int way)
{
    if (!shows_own_game(a))
        return own_game_refusal(a, way);
    return last_branch(a->session.game) ? NULL : "The game has no variations up to this move";
}

static void delete_branch(app *a, int unused)
{
    (void)unused;
    tri_node *branch = last_branch(a->session.game);
    if (review_holds(&a->review, branch))
        review_close(a, 0);
    tri_game_delete(a->session.game, branch);
    arrive(a, CHANGE_JUMP);
}

void ask_to_delete(app *a, int unused)
{
    (void)unused;
    char name[32];
    describe_node(a->session.game, last_branch(a->session.game), name, sizeof name);
    /* A move by the computer could start another variation while the question is open. */
    a->computer.paused = true;
    computer_rethink(a);
    ask(a, "Delete this variation?", "Delete", (action){delete_branch, 0},
        "The variation that starts with %s will be deleted, with all its moves and comments. "
        "Undo cannot bring it back.",
        name);
}

void promote_line(app *a, int unused)
{
    (void)unused;
    tri_game_promote(a->session.game, a->move_list.rows[a->move_list.count - 1].node);
    move_list_follow(&a->move_list, a->session.game);
    a->game_unsaved = true;
    notify(a, "This is now the main line");
}

const char *promote_refusal(const app *a, int unused)
{
    if (!shows_own_game(a))
        return own_game_refusal(a, unused);
    return a->move_list.is_main_line ? "This is the main line" : NULL;
}

void describe_node(const tri_game *game, const tri_node *node, char *text, size_t capacity)
{
    int move = tri_node_move(node);
    tri_style style;
    if (move != TRI_NO_MOVE)
        snprintf(text, capacity, "%s", move == TRI_SWAP ? "swap" : tri_game_move_name(game, move));
    else if (!tri_node_parent(node))
        snprintf(text, capacity, "start");
    else if (tri_node_style(node, &style))
        snprintf(text, capacity, "%s style", tri_style_name(style));
    else
        snprintf(text, capacity, "%s", tri_node_is_set_up(node) ? "set-up" : "note");
}
