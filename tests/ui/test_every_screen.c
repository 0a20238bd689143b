/* On every screen each control has a name, and keys reach it. The screens are found in the tables
 * of dialogs and modes, and from each every press is tried that may lead to another page. */
#include "channel.h"
#include "commands/commands.h"
#include "dialogs/dialog.h"
#include "dialogs/dialog_list.h"
#include "listening.h"
#include "modes/theorem/chapters.h"

#define DIALOG_NAME(ID, name) #name,
static const char *const dialog_names[] = {DIALOGS(DIALOG_NAME)};
#define DECLARE_DIALOG(ID, name) extern const dialog_kind name##_dialog;
DIALOGS(DECLARE_DIALOG)
#define DIALOG_KIND(ID, name) &name##_dialog,
static const dialog_kind *const dialog_kinds[] = {DIALOGS(DIALOG_KIND)};

enum { MOST_NODES = 2048 };

static bool has_seen_dialog[DIALOG_COUNT], has_seen_mode[MODE_COUNT];

static bool is_control(const access_node *n)
{
    return n->states & (NODE_TAKES_FOCUS | NODE_TAKES_PRESS) && !(n->states & NODE_COVERED);
}

/* The arrows reach what is in a list or on the board, and a command may have a key of its own. */
static bool needs_the_focus(const access_node *n)
{
    return is_control(n) && n->role != ROLE_POINT && n->role != ROLE_ROW &&
           n->role != ROLE_DIALOG && n->role != ROLE_MENU &&
           (n->widget >= 0 || command_of(n->number).key == KEY_NONE);
}

static void tick_focus(driver *d, const access_tree *screen, bool *is_reached)
{
    const access_tree *t = nodes_of(d);
    const access_node *focus = access_find(t, t->focus, 0);
    if (focus->role == ROLE_POINT || focus->role == ROLE_ROW)
        focus = &t->nodes[focus->parent];
    const access_node *same = access_find(screen, focus->id, 0);
    if (same)
        is_reached[same - screen->nodes] = true;
}

/* Right goes round a menu's groups, and along a line of moves. */
static void step_through_choices(driver *d, const access_tree *screen, bool *is_reached)
{
    int missing = 0;
    for (int i = 0; i < screen->count; i++)
        missing +=
            screen->nodes[i].role == ROLE_CHOICE && is_control(&screen->nodes[i]) && !is_reached[i];
    const int away_from_board[] = {CTRL | 'd', KEY_ESCAPE, KEY_HOME};
    for (int i = 0; i < TRI_COUNT(away_from_board) && missing && !app_dialog(d->app); i++)
        press_key(d, away_from_board[i]);
    for (int step = 0; missing > 0 && step <= missing; step++) {
        press_key(d, KEY_RIGHT);
        const access_tree *t = nodes_of(d);
        for (int i = 0; i < screen->count; i++) {
            const access_node *now = access_find(t, screen->nodes[i].id, i);
            is_reached[i] |= now && now->role == ROLE_CHOICE && now->states & NODE_ON;
        }
    }
}

static void note_screen(driver *d)
{
    const dialog *top = app_dialog(d->app);
    has_seen_mode[session_mode(app_session(d->app))->id] = true;
    for (int i = 0; i < DIALOG_COUNT; i++)
        has_seen_dialog[i] |= top && top->kind == dialog_kinds[i];
}

static void assert_accessible(driver *d)
{
    access_tree screen = {0};
    bool is_reached[MOST_NODES] = {false};
    access_copy(&screen, nodes_of(d));
    assert_in_range(screen.count, 2, MOST_NODES);
    note_screen(d);
    for (const access_node *n = screen.nodes; n < screen.nodes + screen.count; n++) {
        if (is_control(n) && !n->name)
            fail_msg("a control of the role %d has no name, after \"%s\"", n->role,
                     node_text(&screen, n[-1].name));
        if (n->states & NODE_DISABLED && !n->description)
            fail_msg("\"%s\" is disabled for no reason", node_text(&screen, n->name));
        if (needs_the_focus(n)) {
            press_key(d, KEY_TAB);
            tick_focus(d, &screen, is_reached);
        }
    }
    step_through_choices(d, &screen, is_reached);
    for (int i = 0; i < screen.count; i++)
        if (needs_the_focus(&screen.nodes[i]) && !is_reached[i])
            fail_msg("no key reaches \"%s\"", node_text(&screen, screen.nodes[i].name));
    access_free(&screen);
    listen_to(d);
}

static void assert_accessible_in_two_windows(driver *d)
{
    app_resize(d->app, 360, 640, 1);
    assert_accessible(d);
    app_resize(d->app, 1280, 800, 1);
    assert_accessible(d);
}

static void close_dialogs(driver *d)
{
    for (int i = 0; i < 3 && app_dialog(d->app); i++)
        app_request(d->app, REQUEST(TO_DIALOG, DIALOG_CLOSE));
}

static int count_controls(const access_tree *t)
{
    int count = 0;
    for (int i = 0; i < t->count; i++)
        count += is_control(&t->nodes[i]);
    return count;
}

/* Tabs, folds and the like are the dialog's own controls. */
static void walk_dialog(driver *d, request opening)
{
    for (int i = -1;; i++) {
        close_dialogs(d);
        app_request(d->app, opening);
        const access_tree *t = nodes_of(d);
        if (!app_dialog(d->app))
            return;
        if (i < 0) {
            assert_accessible_in_two_windows(d);
            continue;
        }
        const access_node *next = NULL;
        for (int j = 0, passed = 0; j < t->count && !next; j++) {
            request r =
                widgets_of(d)->items[t->nodes[j].widget < 0 ? 0 : t->nodes[j].widget].request;
            if (is_control(&t->nodes[j]) && r.to == TO_DIALOG && r.action.kind >= DIALOG_CONTROL &&
                passed++ == i)
                next = &t->nodes[j];
        }
        if (!next)
            return;
        int before = count_controls(t);
        send_event(d, (event){.kind = EVENT_NODE_PRESS, .node = next->id});
        if (count_controls(nodes_of(d)) != before)
            assert_accessible(d);
    }
}

static driver *with_a_game(const char *moves)
{
    launch start = launch_game(TRI_KIND_TRI, 3, TRI_STYLE_HEX);
    start.has_network = has_network;
    start.simulations = 4;
    start.play.clock = (tri_time_control){3000000, 0};
    driver *d = start_driver(start);
    type_moves(d, moves);
    return d;
}

static void walk_dialogs(driver *d)
{
    for (int id = 0; id < DIALOG_COUNT; id++)
        if (id != DIALOG_BROWSER && id != DIALOG_COLLECTION)
            walk_dialog(d, REQUEST(TO_NEW_DIALOG, id, id == DIALOG_WORDS ? TRI_BLACK : 0));
    close_dialogs(d);
    /* These two are opened with what they show. */
    press_key(d, CTRL | 'o');
    assert_accessible_in_two_windows(d);
    close_dialogs(d);
    put_file("two.sgf", "(;GM[Tri]SZ[2];B[a])(;GM[Tri]SZ[3])");
    drop_path(d, "two.sgf");
    assert_accessible_in_two_windows(d);
    close_dialogs(d);
}

/* Each command that changes the window's panels, each mode, and each chapter. */
static void walk_panels(driver *d)
{
    static const int shown[] = {DO_MOVE_LIST,  DO_TREE, DO_REVIEW,   DO_BOARD_ONLY,
                                DO_BOARD_ONLY, DO_TREE, DO_MOVE_LIST};
    for (int i = 0; i < TRI_COUNT(shown); i++) {
        app_request(d->app, REQUEST(TO_COMMAND, shown[i]));
        await_computer(d);
        assert_accessible_in_two_windows(d);
    }
    for (int i = 0; i < 2 * MODE_COUNT + CHAPTER_COUNT; i++) {
        int chapter_number = i - 2 * MODE_COUNT + 1;
        app_request(d->app, chapter_number > 0
                                ? REQUEST(TO_SESSION, ACT_ENTER, chapter_number, MODE_THEOREM)
                                : REQUEST(TO_SESSION, ACT_ENTER, i % 2, (mode_id)(i / 2)));
        assert_accessible_in_two_windows(d);
        app_request(d->app, REQUEST(TO_SESSION, ACT_ENTER, 0, MODE_GAME));
    }
}

static void every_control_has_a_name_and_is_reached_by_keys(void **state)
{
    (void)state;
    driver *d = with_a_game("");
    assert_accessible_in_two_windows(d);
    type_moves(d, "b a1 b1 a2");
    assert_accessible_in_two_windows(d);
    press_key(d, CTRL | SHIFT | 'p');
    assert_accessible(d);
    press_key(d, CTRL | SHIFT | 'p');
    type_moves(d, "b2 a3 b3");
    assert_title(d, "Black wins");
    assert_accessible_in_two_windows(d);
    walk_panels(d);
    walk_dialogs(d);
    stop_driver(d);
    for (int i = 0; i < DIALOG_COUNT; i++)
        if (!has_seen_dialog[i])
            fail_msg("the dialog %s never opened", dialog_names[i]);
    for (int i = 0; i < MODE_COUNT; i++)
        assert_true(has_seen_mode[i]);
}

static void so_it_is_in_a_live_game_and_its_question(void **state)
{
    (void)state;
    if (!has_network)
        skip();
    launch start = plain_launch();
    start.has_network = true;
    start.play.host = "127.0.0.1:0";
    driver *d = start_driver(start);
    assert_accessible_in_two_windows(d);
    press_key(d, CTRL | KEY_ENTER);
    assert_accessible_in_two_windows(d);
    use_menu(d, "Leave the game");
    assert_accessible_in_two_windows(d);
    stop_driver(d);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(every_control_has_a_name_and_is_reached_by_keys),
        scratch_test(so_it_is_in_a_live_game_and_its_question),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
