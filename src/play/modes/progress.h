/* What one person has learned: the ticks of lessons and puzzles, and how the mixed run has gone. */
#ifndef PROGRESS_H
#define PROGRESS_H

#include "change.h"
#include "environment.h"
#include "journal.h"

enum { HIGHEST_GRADE = 5, HIGHEST_TICK = 999 };

/* The journal's lines. The caller frees them, and damage to the file is told as trouble. */
tri_buffer read_journal(const tri_journal *journal, const char *folder, change *c);

/* Stores the text as one line. A failure is told as trouble. */
bool add_to_journal(const tri_journal *journal, const char *folder, const char *text, change *c);

typedef struct progress {
    tri_buffer lines;
} progress;

progress load_progress(const char *folder, change *c);
void progress_free(progress *p);

bool has_tick(const progress *p, int tick);
void earn_tick(progress *p, const char *folder, int tick, change *c);

/* Moves the ticks that the setting lessons_done holds to the first person. */
void carry_ticks_over(const environment *env, change *c);

/* A puzzle's id is eight hexadecimal digits. */
bool is_solved(const progress *p, const char *id);
void mark_solved(progress *p, const char *folder, const char *id, change *c);

/* Notes whether a puzzle of the mixed run was solved at the first try, without help. */
void note_try(progress *p, const char *folder, const char *id, bool passed, change *c);

/* How many tries have come since the last one at that puzzle, or -1 if it has had none. */
int tries_since(const progress *p, const char *id);

/* The grade that the mixed run asks for. A pass is a third of a grade up and a miss two thirds
 * down, so it settles where two puzzles in three are passed. */
int level_of(const progress *p);

#endif
