#include "commands.h"

#include "app_state.h"
#include "display.h"
#include "documents.h"
#include "play.h"
#include "style.h"
#include "variations.h"

static void quit(app *a, int unused)
{
    (void)unused;
    a->quit = true;
}

#define SETTING(field) {toggle_setting, offsetof(tri_settings, field)}, NULL, setting_is_on

/* clang-format off */
const command commands[COMMAND_COUNT] = {
    [DO_NEW] = {"New game", "Start a new game", CTRL | 'n', {open_new_game, 0}},
    [DO_REMATCH] = {"Rematch", "Play again, with the colours exchanged", CTRL | 'r', {rematch, 0},
                    rematch_refusal},
    [DO_PLAYERS] = {"Players", "Names, and who is the computer", CTRL | 'p', {open_players, 0},
                    own_game_refusal},
    [DO_SWAP] = {"Swap", "Take over the first stone, in place of a move", KEY_NONE,
                 {play_move, TRI_SWAP}, special_refusal},
    [DO_RESIGN] = {"Resign", "Give up the game", KEY_NONE, {play_move, TRI_RESIGN},
                   special_refusal},

    [DO_UNDO] = {"Undo", "Take back a move", CTRL | 'z', {undo_or_redo, -1}, step_refusal,
                 .repeats = true},
    [DO_REDO] = {"Redo", "Redo what was undone", CTRL | 'y', {undo_or_redo, 1}, step_refusal,
                 .other_key = CTRL | SHIFT | 'z', .repeats = true},
    [DO_FIRST] = {"⇤", "Go to the start", KEY_HOME, {step_to_end, -1}, step_refusal},
    [DO_BACK] = {"←", "One step back", KEY_LEFT, {step, -1}, step_refusal, .repeats = true},
    [DO_FORWARD] = {"→", "One step on", KEY_RIGHT, {step, 1}, step_refusal, .repeats = true},
    [DO_LAST] = {"⇥", "Go to the end", KEY_END, {step_to_end, 1}, step_refusal},
    [DO_PREVIOUS_VARIATION] = {"↑", "Previous variation", KEY_UP, {change_variation, -1},
                               variation_refusal},
    [DO_NEXT_VARIATION] = {"↓", "Next variation", KEY_DOWN, {change_variation, 1},
                           variation_refusal},
    [DO_PROMOTE] = {"Main line", "Make this the main line", KEY_NONE, {promote_line, 0},
                    promote_refusal},
    [DO_DELETE] = {"Delete", "Delete this variation", KEY_NONE, {ask_to_delete, 0},
                   variation_refusal},
    [DO_COMMENT] = {"Comment", "Edit this move's comment", CTRL | 'k', {open_comment, 0},
                    own_game_refusal},

    [DO_HINT] = {"Hint", "Mark the computer's move", CTRL | 'i', {ask_for_hint, 0}, hint_refusal},
    [DO_ANALYSE] = {"Analysis", "Show the chances of each move", CTRL | 'a', {toggle_analysis, 0},
                    analysis_refusal, is_analysing},
    [DO_MOVE_NOW] = {"Move now", "Make the computer move", CTRL | 'm', {move_now, 0},
                     move_now_refusal},
    [DO_REVIEW] = {"Review", "Graph the chances, move by move", KEY_NONE, {review_open, 0},
                   review_refusal},

    [DO_DIAMOND] = {"Diamond", "Diamond style: can change who wins", CTRL | '1',
                    {set_style, TRI_STYLE_DIAMOND}, style_refusal, has_style},
    [DO_HEX] = {"Hex", "Hex style: six links to a point", CTRL | '2', {set_style, TRI_STYLE_HEX}, style_refusal,
                has_style},
    [DO_TILE] = {"Tile", "Tile style: hex, drawn as tiles", CTRL | '3',
                 {set_style, TRI_STYLE_TILE}, style_refusal, has_style},

    [DO_NORTH] = {"North", "The northern hemisphere", KEY_NONE, {set_view, TRI_VIEW_NORTH}, NULL,
                  has_view},
    [DO_SOUTH] = {"South", "The southern hemisphere, seen through the sphere", KEY_NONE,
                  {set_view, TRI_VIEW_SOUTH}, NULL, has_view},
    [DO_FLIP] = {"Flip", "Flip north and south, or the globe", ' ', {flip_view, 0}},
    [DO_BOTH] = {"Both", "Both hemispheres", CTRL | 'b', {set_view, TRI_VIEW_BOTH}, NULL, has_view},
    [DO_GLOBE] = {"Globe", "The globe", CTRL | 'g', {set_view, TRI_VIEW_GLOBE}, NULL, has_view},

    [DO_TURN_LEFT] = {"←", "Turn the globe left", SHIFT | KEY_LEFT, {spin_globe, -1},
                      globe_refusal, .repeats = true},
    [DO_TURN_RIGHT] = {"→", "Turn the globe right", SHIFT | KEY_RIGHT, {spin_globe, 1},
                       globe_refusal, .repeats = true},
    [DO_TURN_UP] = {"↑", "Turn the globe up", SHIFT | KEY_UP, {tilt_globe, 1}, globe_refusal,
                    .repeats = true},
    [DO_TURN_DOWN] = {"↓", "Turn the globe down", SHIFT | KEY_DOWN, {tilt_globe, -1},
                      globe_refusal, .repeats = true},
    [DO_ZOOM_IN] = {"+", "Zoom in on the globe", KEY_PAGE_UP, {zoom_globe, 1}, globe_refusal,
                    .repeats = true},
    [DO_ZOOM_OUT] = {"−", "Zoom out", KEY_PAGE_DOWN, {zoom_globe, -1}, globe_refusal,
                     .repeats = true},
    [DO_RESET_GLOBE] = {"↺", "Reset the globe", SHIFT | KEY_HOME, {reset_globe, 0}, globe_refusal},

    [DO_MOVE_LIST] = {"Move list", "Show the move list", CTRL | 'l', SETTING(move_list)},
    [DO_NUMBERS] = {"Move numbers", "Number the stones", KEY_NONE, SETTING(move_numbers)},
    [DO_COORDINATES] = {"Coordinates", "Name the empty points", KEY_NONE, SETTING(coordinates)},
    [DO_BORDERS] = {"Colour borders", "Draw the borders between Black and White", KEY_NONE,
                    {toggle_borders, 0}, NULL,
                    shows_borders},
    [DO_FAR_SIDE] = {"Globe's far side", "Show the far side faintly", CTRL | 'f',
                     SETTING(far_side)},
    [DO_MOTION] = {"Motion", "Animate changes", KEY_NONE, SETTING(motion)},
    [DO_LARGER] = {"Larger", "Larger interface", CTRL | '+', {change_scale, 1}, scale_refusal,
                   .in_dialogs = true},
    [DO_SMALLER] = {"Smaller", "Smaller interface", CTRL | '-', {change_scale, -1}, scale_refusal,
                    .in_dialogs = true},
    [DO_NORMAL_SIZE] = {"Normal size", "Interface at its normal size", CTRL | '0',
                        {change_scale, 0}, .in_dialogs = true},
    [DO_FULL_SCREEN] = {"Full screen", "Full screen", KEY_F11, {toggle_full_screen, 0}, NULL,
                        is_full_screen, .in_dialogs = true},

    [DO_OPEN] = {"Open", "Open a file", CTRL | 'o', {open_browser, BROWSE_OPEN}},
    [DO_RECENT] = {"Recent games", "Bring back a game that was replaced", KEY_NONE,
                   {open_recent, 0}},
    [DO_SAVE] = {"Save", "Save the game", CTRL | 's', {save_game, 0}, save_refusal},
    [DO_SAVE_AS] = {"Save as", "Save under another name", CTRL | SHIFT | 's',
                    {open_browser, BROWSE_SAVE}, save_refusal},
    [DO_COPY] = {"Copy game", "Copy the game as SGF", CTRL | 'c', {copy_game, 0}, save_refusal},
    [DO_PASTE] = {"Paste game", "Paste a game", CTRL | 'v', {paste_game, 0}},
    [DO_EXPORT] = {"Export SVG", "Export the view as SVG", CTRL | SHIFT | 'e',
                   {open_browser, BROWSE_EXPORT}},

    [DO_EXPLORE] = {"Explore", "Paint positions freely", CTRL | 'e', {toggle_explore, 0}, NULL,
                    is_exploring},
    [DO_LESSONS] = {"Lessons", "Learn the game on the board", KEY_NONE, {open_help, HELP_LESSONS}},
    [DO_HELP] = {"Help", "Rules, keys and lessons", KEY_F1, {open_help, HELP_RULES}},
    [DO_MENU] = {"Menu", "Open the menu", KEY_F10, {open_menu, 0}},
    [DO_QUIT] = {"Quit", "Quit; the game is kept", CTRL | 'q', {quit, 0}, .in_dialogs = true},
};
/* clang-format on */

command_id command_for_key(int code)
{
    int id = 0;
    while (id < COMMAND_COUNT &&
           (code == KEY_NONE || (commands[id].key != code && commands[id].other_key != code)))
        id++;
    return (command_id)id;
}

static const char *refusal_of(const app *a, const command *c)
{
    return c->refusal ? c->refusal(a, c->action.value) : NULL;
}

void run_command(app *a, int id)
{
    const command *c = &commands[id];
    const char *refusal = refusal_of(a, c);
    if (top_dialog(&a->dialogs) && top_dialog(&a->dialogs)->is_menu)
        close_dialog(a, 0);
    if (refusal)
        notify(a, "%s", refusal);
    else
        c->action.run(a, c->action.value);
}

bool command_is_checked(const app *a, command_id id)
{
    return commands[id].checked && commands[id].checked(a, commands[id].action.value);
}

widget command_widget(const app *a, command_id id, rect box)
{
    /* Space is what leads to the hemisphere that does not show. */
    bool flips = (id == DO_NORTH && a->view.mode == TRI_VIEW_SOUTH) ||
                 (id == DO_SOUTH && a->view.mode == TRI_VIEW_NORTH);
    return (widget){.box = box,
                    .action = {run_command, (int)id},
                    .refusal = refusal_of(a, &commands[id]),
                    .tip = commands[id].tip,
                    .key = commands[flips ? DO_FLIP : id].key};
}

void command_button(app *a, command_id id, rect box, button_look look, const char *text)
{
    button(&a->widgets, command_widget(a, id, box), command_is_checked(a, id) ? LOOK_CHOSEN : look,
           text ? text : commands[id].label);
}
