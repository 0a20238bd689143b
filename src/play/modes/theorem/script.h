/* Reads assets/theorems.txt, which is built into the program. Its format is at its top. */
#ifndef THEOREM_SCRIPT_H
#define THEOREM_SCRIPT_H

#include "chapter.h"

typedef struct script_line {
    char text[1024];
} script_line;

/* What follows that word in the slide that is shown, or "". */
script_line slide_line(const chapter *ch, const char *word);

/* The same in the player's language. */
script_line slide_message(const chapter *ch, const char *word);

tri_kind chapter_game_kind(const chapter *ch);

/* An empty board of the chapter's game, for the caller to free. */
tri_game *new_chapter_game(const chapter *ch, int size, tri_style style);

#endif
