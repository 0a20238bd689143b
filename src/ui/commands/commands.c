#include "commands.h"

#include "dialogs/dialog_list.h"
#include "file_commands.h"
#include "view_commands.h"
#include "window_commands.h"

/* clang-format off */
#define SESSION(...) {TO_SESSION, {__VA_ARGS__}}
#define VIEW(...) {TO_VIEW, {__VA_ARGS__}}
#define WINDOW(...) {TO_WINDOW, {__VA_ARGS__}}
#define FILES(...) {TO_FILES, {__VA_ARGS__}}
#define DIALOG(...) {TO_NEW_DIALOG, {__VA_ARGS__}}
#define SWITCH(field) WINDOW(WINDOW_SWITCH, offsetof(tri_settings, field))

static const command table[COMMAND_COUNT] = {
    [DO_NEW] = {"New game", "Start a new game", CTRL | 'n', DIALOG(DIALOG_NEW_GAME)},
    [DO_REMATCH] = {"Rematch", "Play again, with the colours exchanged", CTRL | 'r',
                    SESSION(ACT_REMATCH)},
    [DO_HANDICAP_REMATCH] = {"Handicap rematch", "Play again, with stones for the loser", KEY_NONE,
                             DIALOG(DIALOG_REMATCH), ACT_REMATCH},
    [DO_PAUSE] = {"Pause", "Pause or resume the clock", CTRL | SHIFT | 'p', SESSION(ACT_PAUSE)},
    [DO_DROP_CLOCK] = {"Play without the clock", "Go on with no limit of time", KEY_NONE,
                       SESSION(ACT_DROP_CLOCK)},
    [DO_PLAYERS] = {"Players", "Names, and who is the computer", CTRL | 'p',
                    DIALOG(DIALOG_NEW_GAME, ONLY_PLAYERS), ACT_SEAT_PLAYERS},
    [DO_ENGINES] = {"Other engines", "A GTP program as opponent or analyst", KEY_NONE,
                    DIALOG(DIALOG_ENGINES)},
    [DO_SWAP] = {"Swap", "Take over the first stone, in place of a move", KEY_NONE,
                 SESSION(ACT_PLAY, TRI_SWAP)},
    [DO_RESIGN] = {"Resign", "Give up the game", KEY_NONE, SESSION(ACT_PLAY, TRI_RESIGN)},

    [DO_UNDO] = {"Undo", "Take back a move", CTRL | 'z', SESSION(ACT_UNDO, -1), .repeats = true},
    [DO_REDO] = {"Redo", "Redo what was undone", CTRL | 'y', SESSION(ACT_UNDO, 1),
                 .other_key = CTRL | SHIFT | 'z', .repeats = true},
    [DO_FIRST] = {"⇤", "Go to the start", KEY_HOME, SESSION(ACT_STEP_TO_END, -1)},
    [DO_BACK] = {"←", "One step back", KEY_LEFT, SESSION(ACT_STEP, -1), .repeats = true},
    [DO_FORWARD] = {"→", "One step on", KEY_RIGHT, SESSION(ACT_STEP, 1), .repeats = true},
    [DO_LAST] = {"⇥", "Go to the end", KEY_END, SESSION(ACT_STEP_TO_END, 1)},
    [DO_PREVIOUS_VARIATION] = {"↑", "Previous variation", KEY_UP, SESSION(ACT_VARIATION, -1)},
    [DO_NEXT_VARIATION] = {"↓", "Next variation", KEY_DOWN, SESSION(ACT_VARIATION, 1)},
    [DO_PROMOTE] = {"Main line", "Make this the main line", KEY_NONE, SESSION(ACT_PROMOTE)},
    [DO_DELETE] = {"Delete", "Delete this variation", KEY_NONE, SESSION(ACT_DELETE)},
    [DO_COMMENT] = {"Comment", "Edit this move's comment", CTRL | 'k', DIALOG(DIALOG_COMMENT),
                    ACT_COMMENT},
    [DO_INFORMATION] = {"Game information", "Event, date, result and times", CTRL | 'j',
                        DIALOG(DIALOG_INFORMATION), ACT_INFORMATION},

    [DO_HINT] = {"Hint", "Show a good move, and why", CTRL | 'i', SESSION(ACT_HINT)},
    [DO_ANALYSE] = {"Analysis", "Show the chances of each move", CTRL | 'a', SESSION(ACT_ANALYSE)},
    [DO_MOVE_NOW] = {"Move now", "Make the computer move", CTRL | 'm', SESSION(ACT_MOVE_NOW)},
    [DO_REVIEW] = {"Review", "Graph the chances, move by move", KEY_NONE, SESSION(ACT_REVIEW)},

    [DO_DIAMOND] = {"Diamond", "Diamond style: can change who wins", CTRL | '1',
                    SESSION(ACT_STYLE, TRI_STYLE_DIAMOND)},
    [DO_HEX] = {"Mesh", "Mesh style: six links to a point", CTRL | '2',
                SESSION(ACT_STYLE, TRI_STYLE_HEX)},
    [DO_TILE] = {"Tile", "Tile style: Mesh, drawn as tiles", CTRL | '3',
                 SESSION(ACT_STYLE, TRI_STYLE_TILE)},

    [DO_FLIP] = {"Flip", "Flip north and south, or the globe", ' ', VIEW(VIEW_FLIP)},
    [DO_APRON] = {"Apron", "Show the other half's first rows", CTRL | SHIFT | 'a',
                  WINDOW(WINDOW_APRON)},
    [DO_TURN_LEFT] = {"←", "Turn the globe left", SHIFT | KEY_LEFT, VIEW(GLOBE_SPIN, -1),
                      .repeats = true},
    [DO_TURN_RIGHT] = {"→", "Turn the globe right", SHIFT | KEY_RIGHT, VIEW(GLOBE_SPIN, 1),
                       .repeats = true},
    [DO_TURN_UP] = {"↑", "Turn the globe up", SHIFT | KEY_UP, VIEW(GLOBE_TILT, 1), .repeats = true},
    [DO_TURN_DOWN] = {"↓", "Turn the globe down", SHIFT | KEY_DOWN, VIEW(GLOBE_TILT, -1),
                      .repeats = true},
    [DO_ZOOM_IN] = {"+", "Zoom in on the globe", KEY_PAGE_UP, VIEW(GLOBE_ZOOM, 1), .repeats = true},
    [DO_ZOOM_OUT] = {"−", "Zoom out", KEY_PAGE_DOWN, VIEW(GLOBE_ZOOM, -1), .repeats = true},
    [DO_RESET_GLOBE] = {"↺", "Reset the globe", SHIFT | KEY_HOME, VIEW(GLOBE_RESET)},

    [DO_MOVE_LIST] = {"Move list", "Show the move list", CTRL | 'l', SWITCH(move_list)},
    [DO_TREE] = {"Tree", "Show every variation, in place of one line", KEY_NONE, SWITCH(tree)},
    [DO_NUMBERS] = {"Move numbers", "Number the stones", KEY_NONE, SWITCH(move_numbers)},
    [DO_COORDINATES] = {"Coordinates", "Name the empty points", KEY_NONE, SWITCH(coordinates)},
    [DO_BORDERS] = {"Colour borders", "Draw the borders between Black and White", KEY_NONE,
                    SESSION(ACT_BORDERS)},
    [DO_FAR_SIDE] = {"Globe's far side", "Show the far side faintly", CTRL | 'f', SWITCH(far_side)},
    [DO_MOTION] = {"Motion", "Animate changes", KEY_NONE, SWITCH(motion)},
    [DO_SOUND] = {"Sound", "A quiet sound for a stone and a win", KEY_NONE, SWITCH(sounds)},
    [DO_NEEDS] = {"Stones needed to win", "Count them on each player's card", KEY_NONE,
                  SWITCH(needs)},
    [DO_COACH] = {"Coach", "Mark threats, ways and bridges", CTRL | 't', SWITCH(coach)},
    [DO_UNFOLD_WINS] = {"Unfold a win", "Show each win as one line", KEY_NONE, SWITCH(unfold_wins)},
    [DO_PONDER] = {"Think on your time", "Strength 20 uses every core while you think, for up to a minute", KEY_NONE, SWITCH(ponder)},
    [DO_BOARD_ONLY] = {"Board only", "Hide the controls, for a projector", CTRL | SHIFT | 'b',
                       WINDOW(WINDOW_BOARD_ONLY)},
    [DO_SETTINGS] = {"Settings", "Theme, sound and what the board shows", KEY_NONE,
                     DIALOG(DIALOG_SETTINGS)},
    [DO_LARGER] = {"Larger", "Larger interface", CTRL | '+', WINDOW(WINDOW_SCALE, 1),
                   .in_dialogs = true},
    [DO_SMALLER] = {"Smaller", "Smaller interface", CTRL | '-', WINDOW(WINDOW_SCALE, -1),
                    .in_dialogs = true},
    [DO_NORMAL_SIZE] = {"Normal size", "Interface at its normal size", CTRL | '0',
                        WINDOW(WINDOW_SCALE, 0), .in_dialogs = true},
    [DO_FULL_SCREEN] = {"Full screen", "Full screen", KEY_F11, WINDOW(WINDOW_FULL_SCREEN),
                        .in_dialogs = true},

    [DO_OPEN] = {"Open", "Open a file", CTRL | 'o', FILES(FILE_ASK, FOR_OPENING)},
    [DO_RECENT] = {"Recent games", "Bring back a game that was replaced", KEY_NONE,
                   DIALOG(DIALOG_RECENT)},
    [DO_SAVE] = {"Save", "Save the game", CTRL | 's', FILES(FILE_SAVE), ACT_SAVE_AS},
    [DO_SAVE_AS] = {"Save as", "Save under another name", CTRL | SHIFT | 's',
                    FILES(FILE_ASK, FOR_SAVING), ACT_SAVE_AS},
    [DO_COPY] = {"Copy game", "Copy the game as SGF", CTRL | 'c', FILES(FILE_COPY), ACT_SAVE_AS},
    [DO_COPY_LINK] = {"Copy link", "Copy the game as one line, to send", CTRL | SHIFT | 'c',
                      FILES(FILE_COPY_LINK), ACT_SAVE_AS},
    [DO_PASTE] = {"Paste game", "Paste a game or a link", CTRL | 'v', FILES(FILE_PASTE)},
    [DO_EXPORT] = {"Export a picture", "Save or copy the board as PNG or SVG", CTRL | SHIFT | 'e',
                   DIALOG(DIALOG_EXPORT)},

    [DO_HOST] = {"Host a game", "Invite a player at another computer", KEY_NONE, DIALOG(DIALOG_HOST),
                 ACT_HOST},
    [DO_JOIN] = {"Join a game", "Take up an invitation", KEY_NONE, DIALOG(DIALOG_JOIN)},
    [DO_INVITE] = {"Copy invitation", "Whoever has it can take the seat", KEY_NONE,
                   FILES(FILE_COPY_INVITATION), ACT_INVITE},
    [DO_CHAT] = {"Chat", "Chat in a live game", CTRL | KEY_ENTER, WINDOW(WINDOW_CHAT)},
    [DO_LEAVE] = {"Leave the game", "End the live game here", KEY_NONE, SESSION(ACT_LEAVE)},

    [DO_EXPLORE] = {"Explore", "Paint positions freely", CTRL | 'e',
                    SESSION(ACT_TOGGLE_MODE, 0, MODE_EXPLORE)},
    [DO_THEOREMS] = {"Theorems", "Why there is exactly one winner", KEY_NONE,
                     SESSION(ACT_TOGGLE_MODE, 0, MODE_THEOREM)},
    [DO_LESSONS] = {"Lessons", "Learn the game on the board", KEY_NONE,
                    DIALOG(DIALOG_HELP, HELP_LESSONS)},
    [DO_PUZZLES] = {"Puzzles", "Find the one winning move", KEY_NONE, DIALOG(DIALOG_PUZZLES)},
    [DO_RATED] = {"Rated games", "Climb the ladder of strengths", KEY_NONE, DIALOG(DIALOG_RATED)},
    [DO_HELP] = {"Help", "Rules, keys and lessons", KEY_F1, DIALOG(DIALOG_HELP, HELP_RULES)},
    [DO_MENU] = {"Menu", "Open the menu", KEY_F10, DIALOG(DIALOG_MENU)},
    [DO_QUIT] = {"Quit", "Quit; the game is kept", CTRL | 'q', WINDOW(WINDOW_QUIT),
                 .in_dialogs = true},
};
/* clang-format on */

command command_of(int id)
{
    if (id < DO_VIEW || id >= DO_VIEW + TRI_VIEW_COUNT)
        return table[id];
    const view_kind *kind = view_kinds[id - DO_VIEW];
    return (command){kind->label, kind->tip, kind->key, VIEW(VIEW_SHOW, id - DO_VIEW)};
}

command_id command_for_key(int code)
{
    for (int id = 0; id < COMMAND_COUNT && code != KEY_NONE; id++)
        if (command_of(id).key == code || command_of(id).other_key == code)
            return (command_id)id;
    return COMMAND_COUNT;
}

widget command_widget(const command_state *states, int id, rect box)
{
    return (widget){.box = box,
                    .request = {TO_COMMAND, {id}},
                    .refusal = states[id].refusal,
                    .tip = states[id].tip,
                    .key = states[id].key};
}

void command_button(widgets *w, const command_state *states, int id, rect box, button_look look,
                    const char *text)
{
    button(w, command_widget(states, id, box), states[id].on ? LOOK_CHOSEN : look,
           text ? text : states[id].label);
}
