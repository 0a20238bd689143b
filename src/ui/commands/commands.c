#include "commands.h"

#include "dialogs/dialog_list.h"
#include "file_commands.h"
#include "input/cursor.h"
#include "view_commands.h"
#include "window_commands.h"

#include <string.h>

/* clang-format off */
#define SESSION(...) {TO_SESSION, {__VA_ARGS__}}
#define VIEW(...) {TO_VIEW, {__VA_ARGS__}}
#define WINDOW(...) {TO_WINDOW, {__VA_ARGS__}}
#define FILES(...) {TO_FILES, {__VA_ARGS__}}
#define DIALOG(...) {TO_NEW_DIALOG, {__VA_ARGS__}}
#define READ(which, label) [DO_READ + (which)] = {label, NULL, '1' + (which), {TO_READING, {which}}}
#define SWITCH(field) WINDOW(WINDOW_SWITCH, offsetof(tri_settings, field))

static const command table[COMMAND_COUNT] = {
    [DO_BOARD] = {N_("Go to the board"),
                  N_("Go to the board. There the arrows walk along the links, Shift and an arrow takes "
                     "the next link clockwise, Enter plays and Esc leaves"),
                  CTRL | 'd', {TO_CURSOR, {CURSOR_GO_TO, -1}}},
    [DO_NEW] = {N_("New game"), N_("Start a new game"), CTRL | 'n', DIALOG(DIALOG_NEW_GAME),
                .icon = ICON_NEW},
    [DO_COMPUTER] = {N_("Play the computer"), N_("Start a game against the computer"), KEY_NONE,
                     DIALOG(DIALOG_NEW_GAME, AGAINST_COMPUTER), .icon = ICON_COMPUTER},
    [DO_REMATCH] = {N_("Rematch"), N_("Play again, with the colours exchanged"), CTRL | 'r',
                    SESSION(ACT_REMATCH), .icon = ICON_REMATCH},
    [DO_HANDICAP_REMATCH] = {N_("Handicap rematch"), N_("Play again, with stones for the loser"), KEY_NONE,
                             DIALOG(DIALOG_REMATCH), ACT_REMATCH},
    [DO_PAUSE] = {N_("Pause"), N_("Pause or resume the clock"), CTRL | SHIFT | 'p', SESSION(ACT_PAUSE)},
    [DO_DROP_CLOCK] = {N_("Play without the clock"), N_("Go on with no limit of time"), KEY_NONE,
                       SESSION(ACT_DROP_CLOCK)},
    [DO_PLAYERS] = {N_("Players"), N_("Names, and who is the computer"), CTRL | 'p',
                    DIALOG(DIALOG_NEW_GAME, ONLY_PLAYERS), ACT_SEAT_PLAYERS},
    [DO_PEOPLE] = {N_("People"), N_("Who has played here, and their scores"), KEY_NONE, DIALOG(DIALOG_PEOPLE)},
    [DO_ENGINES] = {N_("Other engines"), N_("A GTP program as opponent or analyst"), KEY_NONE,
                    DIALOG(DIALOG_ENGINES)},
    [DO_SWAP] = {NC_("a verb", "Swap"), N_("Take over the first stone, in place of a move"), KEY_NONE,
                 SESSION(ACT_PLAY, TRI_SWAP)},
    [DO_RESIGN] = {N_("Resign"), N_("Give up the game"), KEY_NONE, SESSION(ACT_PLAY, TRI_RESIGN)},

    [DO_UNDO] = {N_("Undo"), N_("Take back a move"), CTRL | 'z', SESSION(ACT_UNDO, -1), .repeats = true,
                 .icon = ICON_UNDO},
    [DO_REDO] = {N_("Redo"), N_("Redo what was undone"), CTRL | 'y', SESSION(ACT_UNDO, 1),
                 .other_key = CTRL | SHIFT | 'z', .repeats = true, .icon = ICON_REDO},
    [DO_FIRST] = {N_("Go to the start"), NULL, KEY_HOME, SESSION(ACT_STEP_TO_END, -1),
                  .icon = ICON_FIRST},
    [DO_BACK] = {N_("One step back"), NULL, KEY_LEFT, SESSION(ACT_STEP, -1), .repeats = true,
                 .icon = ICON_BACK},
    [DO_FORWARD] = {N_("One step on"), NULL, KEY_RIGHT, SESSION(ACT_STEP, 1), .repeats = true,
                    .icon = ICON_FORWARD},
    [DO_LAST] = {N_("Go to the end"), NULL, KEY_END, SESSION(ACT_STEP_TO_END, 1), .icon = ICON_LAST},
    [DO_PREVIOUS_VARIATION] = {N_("Previous variation"), NULL, KEY_UP, SESSION(ACT_VARIATION, -1),
                               .icon = ICON_UP},
    [DO_NEXT_VARIATION] = {N_("Next variation"), NULL, KEY_DOWN, SESSION(ACT_VARIATION, 1),
                           .icon = ICON_DOWN},
    [DO_PROMOTE] = {N_("Main line"), N_("Make this the main line"), KEY_NONE, SESSION(ACT_PROMOTE)},
    [DO_DELETE] = {N_("Delete"), N_("Delete this variation"), KEY_NONE, SESSION(ACT_DELETE)},
    [DO_COMMENT] = {N_("Comment"), N_("Edit this move's comment"), CTRL | 'k', DIALOG(DIALOG_COMMENT),
                    ACT_COMMENT},
    [DO_INFORMATION] = {N_("Game information"), N_("Event, date, result and times"), CTRL | 'j',
                        DIALOG(DIALOG_INFORMATION), ACT_INFORMATION},

    [DO_HINT] = {N_("Hint"), N_("Show a good move, and why"), CTRL | 'i', SESSION(ACT_HINT),
                 .icon = ICON_HINT},
    [DO_ANALYSE] = {N_("Analysis"), N_("Show the chances of each move"), CTRL | 'a', SESSION(ACT_ANALYSE)},
    [DO_FAIRNESS] = {N_("Fair first moves"), N_("Shade the empty board by how fair each first move is"), KEY_NONE,
                     SESSION(ACT_FAIRNESS)},
    [DO_MOVE_NOW] = {N_("Move now"), N_("Make the computer move"), CTRL | 'm', SESSION(ACT_MOVE_NOW)},
    /* TRANSLATORS: A button: the computer judges each move of the game. */
    [DO_REVIEW] = {N_("Review"), N_("Graph the chances, move by move"), KEY_NONE, SESSION(ACT_REVIEW),
                   .icon = ICON_REVIEW},
    /* TRANSLATORS: A button: the game is replayed quickly. */
    [DO_STORY] = {N_("Story"), N_("Replay the game in twenty seconds, with its turning point"), KEY_NONE,
                  SESSION(ACT_STORY), .icon = ICON_STORY},

    [DO_DIAMOND] = {NC_("style", "Diamond"), N_("Diamond style: can change who wins"), CTRL | '1',
                    SESSION(ACT_STYLE, TRI_STYLE_DIAMOND)},
    [DO_HEX] = {NC_("style", "Hex"), N_("Hex style: six links to a point"), CTRL | '2',
                SESSION(ACT_STYLE, TRI_STYLE_HEX)},
    [DO_TILE] = {NC_("style", "Tile"), N_("Tile style: the Hex style, drawn as tiles"), CTRL | '3',
                 SESSION(ACT_STYLE, TRI_STYLE_TILE)},

    [DO_FLIP] = {N_("Flip"), N_("Flip north and south, or the globe"), ' ', VIEW(VIEW_FLIP)},
    /* TRANSLATORS: The other half's nearest rows, shown round the board. */
    [DO_APRON] = {N_("Apron"), N_("Show the other half's first rows"), CTRL | SHIFT | 'a',
                  WINDOW(WINDOW_APRON)},
    [DO_TURN_BOARD] = {N_("Turn the board"), NULL, CTRL | KEY_RIGHT, VIEW(VIEW_TURN, 1)},
    [DO_TURN_LEFT] = {N_("Turn the globe left"), NULL, SHIFT | KEY_LEFT, VIEW(GLOBE_SPIN, -1),
                      .repeats = true},
    [DO_TURN_RIGHT] = {N_("Turn the globe right"), NULL, SHIFT | KEY_RIGHT, VIEW(GLOBE_SPIN, 1),
                       .repeats = true},
    [DO_TURN_UP] = {N_("Turn the globe up"), NULL, SHIFT | KEY_UP, VIEW(GLOBE_TILT, 1), .repeats = true},
    [DO_TURN_DOWN] = {N_("Turn the globe down"), NULL, SHIFT | KEY_DOWN, VIEW(GLOBE_TILT, -1),
                      .repeats = true},
    [DO_ZOOM_IN] = {N_("Zoom in"), NULL, KEY_PAGE_UP, VIEW(GLOBE_ZOOM, 1), .repeats = true},
    [DO_ZOOM_OUT] = {N_("Zoom out"), NULL, KEY_PAGE_DOWN, VIEW(GLOBE_ZOOM, -1), .repeats = true},
    [DO_RESET_GLOBE] = {N_("Reset the view"), NULL, SHIFT | KEY_HOME, VIEW(GLOBE_RESET)},

    [DO_MOVE_LIST] = {N_("Move list"), N_("Show the move list"), CTRL | 'l', SWITCH(move_list)},
    [DO_TREE] = {N_("Tree"), N_("Show every variation, in place of one line"), KEY_NONE, SWITCH(tree)},
    [DO_NUMBERS] = {N_("Move numbers"), N_("Number the stones"), KEY_NONE, SWITCH(move_numbers)},
    [DO_COORDINATES] = {N_("Coordinates"), N_("Name the empty points"), KEY_NONE, SWITCH(coordinates)},
    [DO_BORDERS] = {N_("Colour borders"), N_("Draw the borders between Black and White"), KEY_NONE,
                    SESSION(ACT_BORDERS)},
    [DO_FAR_SIDE] = {N_("Globe's far side"), N_("Show the far side faintly"), CTRL | 'f', SWITCH(far_side)},
    /* TRANSLATORS: A switch for animations. */
    [DO_MOTION] = {N_("Motion"), N_("Animate changes"), KEY_NONE, SWITCH(motion)},
    [DO_SOUND] = {N_("Sound"), N_("A quiet sound for a stone and a win"), KEY_NONE, SWITCH(sounds)},
    [DO_NEEDS] = {N_("Stones needed to win"), N_("Count them on each player's card"), KEY_NONE,
                  SWITCH(needs)},
    [DO_COACH] = {N_("Coach"), N_("Mark threats, ways and bridges"), CTRL | 't', SWITCH(coach)},
    [DO_UNFOLD_WINS] = {N_("Unfold a win"), N_("Show each win as one line"), KEY_NONE, SWITCH(unfold_wins)},
    [DO_PONDER] = {N_("Think on your time"), N_("Strength 20 uses every core while you think, for up to a minute"), KEY_NONE, SWITCH(ponder)},
    [DO_BOARD_ONLY] = {N_("Board only"), N_("Hide the controls, for a projector"), CTRL | SHIFT | 'b',
                       WINDOW(WINDOW_BOARD_ONLY)},
    [DO_SETTINGS] = {N_("Settings"), N_("Theme, language, sound and what the board shows"), KEY_NONE,
                     DIALOG(DIALOG_SETTINGS)},
    [DO_LARGER] = {N_("Larger"), N_("Larger interface"), CTRL | '+', WINDOW(WINDOW_SCALE, 1),
                   .in_dialogs = true},
    [DO_SMALLER] = {N_("Smaller"), N_("Smaller interface"), CTRL | '-', WINDOW(WINDOW_SCALE, -1),
                    .in_dialogs = true},
    [DO_NORMAL_SIZE] = {N_("Normal size"), N_("Interface at its normal size"), CTRL | '0',
                        WINDOW(WINDOW_SCALE, 0), .in_dialogs = true},
    [DO_FULL_SCREEN] = {N_("Full screen"), N_("Full screen"), KEY_F11, WINDOW(WINDOW_FULL_SCREEN),
                        .in_dialogs = true},

    [DO_OPEN] = {N_("Open"), N_("Open a file"), CTRL | 'o', FILES(FILE_ASK, FOR_OPENING)},
    [DO_GAMES] = {N_("My games"), N_("Every game that was begun here"), CTRL | SHIFT | 'o',
                  DIALOG(DIALOG_GAMES, ALL_GAMES)},
    [DO_SAVE] = {N_("Save"), N_("Save the game"), CTRL | 's', FILES(FILE_SAVE), ACT_SAVE_AS},
    [DO_SAVE_AS] = {N_("Save as"), N_("Save under another name"), CTRL | SHIFT | 's',
                    FILES(FILE_ASK, FOR_SAVING), ACT_SAVE_AS},
    [DO_COPY] = {N_("Copy game"), N_("Copy the game as SGF"), CTRL | 'c', FILES(FILE_COPY), ACT_SAVE_AS},
    [DO_COPY_LINK] = {N_("Copy link"), N_("Copy the game as one line, to send"), CTRL | SHIFT | 'c',
                      FILES(FILE_COPY_LINK), ACT_SAVE_AS},
    [DO_PASTE] = {N_("Paste game"), N_("Paste a game or a link"), CTRL | 'v', FILES(FILE_PASTE)},
    [DO_EXPORT] = {N_("Export a picture"), N_("Save or copy the board as PNG or SVG"), CTRL | SHIFT | 'e',
                   DIALOG(DIALOG_EXPORT)},

    [DO_FRIEND] = {N_("Play a friend"), N_("Who is somewhere else: live, or by links"), KEY_NONE,
                   DIALOG(DIALOG_FRIEND)},
    [DO_INVITE] = {N_("Copy invitation"), N_("Whoever has it can take the seat"), KEY_NONE,
                   FILES(FILE_COPY_INVITATION), ACT_INVITE, .is_live = true},
    [DO_CHAT] = {N_("Chat"), N_("Chat in a live game"), CTRL | KEY_ENTER, WINDOW(WINDOW_CHAT), .is_live = true},
    [DO_CALL_OFF] = {N_("Call off"), N_("End the game with no winner; once both have moved, both must agree"),
                     KEY_NONE, SESSION(ACT_CALL_OFF), .is_live = true},
    [DO_LEAVE] = {N_("Leave the game"), N_("End the live game here"), KEY_NONE, SESSION(ACT_LEAVE), .is_live = true},

    READ(READ_NEIGHBOURS, N_("Read the point's neighbours")),
    READ(READ_GROUP, N_("Read the point's group, and any twin")),
    READ(READ_LAST_MOVE, N_("Read the last move")),
    READ(READ_BLACK, N_("Read Black's stones")),
    READ(READ_WHITE, N_("Read White's stones")),
    READ(READ_WAYS, N_("Read what it takes to win")),
    READ(READ_CLOCKS, N_("Read the clocks")),
    READ(READ_MARKS, N_("Read the marks on the board")),
    READ(READ_AGAIN, N_("Read whose turn it is, and the task")),

    [DO_EXPLORE] = {N_("Explore"), N_("Paint positions freely"), CTRL | 'e',
                    SESSION(ACT_TOGGLE_MODE, 0, MODE_EXPLORE)},
    [DO_THEOREMS] = {N_("Theorems"), N_("One winner, Borsuk–Ulam, Brouwer, and why Black wins"), KEY_NONE,
                     SESSION(ACT_TOGGLE_MODE, 0, MODE_THEOREM)},
    [DO_LESSONS] = {N_("Lessons"), N_("Learn the game on the board"), KEY_NONE,
                    DIALOG(DIALOG_HELP, HELP_LESSONS), .icon = ICON_LEARN},
    [DO_PUZZLES] = {N_("Puzzles"), N_("Find the one winning move"), KEY_NONE, DIALOG(DIALOG_PUZZLES)},
    [DO_RATED] = {N_("Rated games"), N_("Climb the ladder of strengths"), KEY_NONE, DIALOG(DIALOG_RATED)},
    [DO_HELP] = {N_("Help"), N_("Rules, keys and lessons"), KEY_F1, DIALOG(DIALOG_HELP, HELP_RULES),
                 .icon = ICON_HELP},
    [DO_MENU] = {N_("Menu"), N_("Open the menu"), KEY_F10, DIALOG(DIALOG_MENU), .icon = ICON_MENU},
    [DO_QUIT] = {N_("Quit"), N_("Quit; the game is kept"), CTRL | 'q', WINDOW(WINDOW_QUIT),
                 .in_dialogs = true},
};
/* clang-format on */

command command_of(int id)
{
    command c = table[id];
    if (id >= DO_VIEW && id < DO_VIEW + TRI_VIEW_COUNT) {
        const view_kind *kind = view_kinds[id - DO_VIEW];
        c = (command){kind->label, kind->tip, kind->key, VIEW(VIEW_SHOW, id - DO_VIEW)};
    }
    c.label = _(c.label);
    c.tip = c.tip ? _(c.tip) : c.label;
    return c;
}

bool offers_command(host_traits platform, int id)
{
    return !platform.is_page || (id != DO_QUIT && id != DO_ENGINES && id != DO_SAVE_AS);
}

/* Every browser has these for its tabs, windows and address, and Firefox the last. */
bool offers_key(host_traits platform, int code)
{
    int plain = code & ~(CTRL | SHIFT);
    return !platform.is_page || !(code & CTRL) || plain >= KEY_ENTER ||
           (!strchr("lnqrtw", plain) && code != (CTRL | SHIFT | 'p'));
}

command_id command_for_key(int code)
{
    for (int id = 0; id < COMMAND_COUNT && code != KEY_NONE; id++)
        if (command_of(id).key == code || command_of(id).other_key == code)
            return (command_id)id;
    return COMMAND_COUNT;
}

static bool is_switch(request r)
{
    int kind = r.action.kind;
    return r.to == TO_WINDOW ? kind == WINDOW_SWITCH || kind == WINDOW_APRON ||
                                   kind == WINDOW_BOARD_ONLY || kind == WINDOW_FULL_SCREEN
                             : r.to == TO_SESSION && (kind == ACT_ANALYSE || kind == ACT_FAIRNESS);
}

widget command_widget(const command_state *states, int id)
{
    return (widget){.name = states[id].label,
                    .on = states[id].on,
                    .is_switch = is_switch(table[id].request),
                    .request = {TO_COMMAND, {id}},
                    .refusal = states[id].refusal,
                    .tip = states[id].tip,
                    .key = states[id].key,
                    .icon = id == DO_UNFOLD ? ICON_UNFOLD : table[id].icon};
}
