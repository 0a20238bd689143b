/* What the player has chosen, kept as lines of key=value in settings.txt. */
#ifndef TRI_SETTINGS_H
#define TRI_SETTINGS_H

#include "view_list.h"

#include <tri/types.h>

typedef enum tri_theme { TRI_THEME_DARK, TRI_THEME_LIGHT, TRI_THEME_CONTRAST } tri_theme;

/* What a picture is drawn on. */
typedef enum tri_ground { TRI_GROUND_DARK, TRI_GROUND_LIGHT, TRI_GROUND_CLEAR } tri_ground;

/* Where the other hemisphere shows round a flat view: nowhere, all round, or where one looks. */
typedef enum tri_apron { TRI_APRON_OFF, TRI_APRON_ON, TRI_APRON_LENS } tri_apron;

/* Whether a first tap only previews a move: never, always, or where the points are small. */
typedef enum tri_confirm { TRI_CONFIRM_OFF, TRI_CONFIRM_ON, TRI_CONFIRM_AUTO } tri_confirm;

/* Whether two people play with the swap rule; or they have not said yet. */
typedef enum tri_swap_wish { TRI_SWAP_OFF, TRI_SWAP_ON, TRI_SWAP_ASK } tri_swap_wish;

/* In the order of the first four. Each list ends with NULL. */
extern const char *const tri_theme_names[],
    *const tri_ground_names[], *const tri_apron_names[], *const tri_confirm_names[];

#define TRI_MIN_SCALE 0.5
#define TRI_MAX_SCALE 4.0

enum { TRI_SETTINGS_PATH_SIZE = 4096 };

/* A new setting is a field here and a row in the table of settings.c, which has the defaults. */
typedef struct tri_settings {
    tri_style style;
    tri_style hex_style; /* for the game of Hex */
    tri_view view;
    double scale;
    tri_theme theme;
    bool motion;
    bool sounds;
    int window_width, window_height;
    bool maximised;
    bool move_list;
    bool tree; /* in the list's place */
    bool move_numbers;
    bool coordinates;
    bool far_side;
    bool borders;
    tri_apron apron, hex_apron;
    tri_confirm confirm_taps;
    bool needs; /* the cards say how many stones each player needs */
    bool coach;
    bool unfold_wins;
    bool ponder;
    tri_ground picture_ground;
    bool picture_answer, picture_caption;
    int analyst; /* the number of one of the player's programs, or 0 */
    bool lessons_offered;
    int lessons_done;                         /* a bit for each */
    char last_folder[TRI_SETTINGS_PATH_SIZE]; /* or "" */
    char live_name[TRI_SETTINGS_PATH_SIZE];   /* the player's in live games, or "" */
    int live_port;
    char live_relay[TRI_SETTINGS_PATH_SIZE], live_page[TRI_SETTINGS_PATH_SIZE]; /* or "" */
    tri_swap_wish swap_rule;
    char person[TRI_SETTINGS_PATH_SIZE];   /* who is learning and being rated, or "" */
    char language[TRI_SETTINGS_PATH_SIZE]; /* a code such as "de", or "system" */
} tri_settings;

void tri_settings_defaults(tri_settings *settings);
bool tri_settings_equal(const tri_settings *a, const tri_settings *b);

/* Always fills in every field, with the default where the file has no good value. False, with a
 * message for the player, if something in the file was wrong; a missing file is not. */
bool tri_settings_load(tri_settings *settings, const char *folder, tri_error *error);

/* Keeps the keys in the file that this release does not know. */
bool tri_settings_save(const tri_settings *settings, const char *folder, tri_error *error);

/* Saves only what differs from `before`, so that what another window has saved meanwhile stays. */
bool tri_settings_save_changes(const tri_settings *settings, const tri_settings *before,
                               const char *folder, tri_error *error);

/* Gives `to` each value of `settings` that differs from `before`. */
void tri_settings_copy_changes(tri_settings *to, const tri_settings *settings,
                               const tri_settings *before);

/* Loading and saving without files. `old` is the content being replaced; the caller frees the text.
 */
bool tri_settings_read(tri_settings *settings, const void *bytes, size_t size, tri_error *error);
char *tri_settings_write(const tri_settings *settings, const void *old, size_t old_size);

#endif
