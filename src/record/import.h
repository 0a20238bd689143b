/* Opening whatever a player brings: SGF, tri:, HexWorld and trmph links, HexWiki's diagrams, or a
 * list of moves. The result is a collection as in <tri/sgf.h>, whose games come with what the
 * player must be told. */
#ifndef TRI_IMPORT_H
#define TRI_IMPORT_H

#include <tri/sgf.h>

/* {0} will do. */
typedef struct tri_import_options {
    const tri_game *shown; /* a list is read on its board, if that is not Hex and the list fits */
    const char *encoding;  /* of text that is not UTF-8, as the player chose it; or NULL */
} tri_import_options;

/* The caller frees the collection. NULL, with a message for a player, if there is no game. */
tri_collection *tri_import(const void *bytes, size_t size, tri_import_options options,
                           tri_error *error);
tri_collection *tri_import_file(const char *path, tri_import_options options, tri_error *error);

typedef struct tri_import_report {
    /* Sentences to show with the game, or "": which board a list was read on, that moves seem to
     * have been skipped, that text may be misread. */
    char notice[1024];
    bool warns;           /* the notice is of more than the board */
    bool doubts_encoding; /* offer tri_encoding_choices */
    bool is_link;
    char other_board[64]; /* such as "Hex 11", if the moves also fit that; or "" */
} tri_import_report;

/* As tri_collection_game. The report is also filled in when the game is refused. */
tri_game *tri_import_game(const tri_collection *collection, int index, tri_import_report *report,
                          tri_error *error);

/* The game on its report's other board, or NULL. It must not be tied to the file. */
tri_game *tri_import_other_reading(const tri_collection *collection, int index);

/* Of a game that was refused, each line up to its first fault; or NULL if that has no stones. It
 * must not be tied to the file. */
tri_game *tri_import_sound_part(const tri_collection *collection, int index);

/* Whether a command line's argument is a link or a list of moves, and so need not name a file. */
bool tri_is_link(const char *text);
bool tri_is_link_or_list(const char *text);

/* The encodings to offer. The list ends with {0}. */
typedef struct tri_encoding_choice {
    const char *title, *encoding;
} tri_encoding_choice;
extern const tri_encoding_choice tri_encoding_choices[];

#endif
