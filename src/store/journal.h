/* A stored file that only grows, by lines, under a first line "version=N". Each addition replaces
 * the file in one step while other windows wait, so neither a crash nor a second window loses any.
 */
#ifndef JOURNAL_H
#define JOURNAL_H

#include "text_buffer.h"

typedef struct tri_journal {
    const char *name; /* of the file */
    int version;      /* the lines of earlier ones are sound too */
    bool (*is_sound)(const char *line);
    /* For a last line that lacks its line break: whether it cannot be the start of a longer one. */
    bool (*is_whole)(const char *line);
} tri_journal;

/* Gives the lines after the first, each ending in "\n"; none if there is no file. A damaged file is
 * set aside whole and its sound lines are carried over: that returns false, with a message. */
bool tri_journal_read(const tri_journal *journal, const char *folder, tri_buffer *lines,
                      tri_error *error);

/* Adds lines that each end in "\n". Read first, to hear of any damage. */
bool tri_journal_add(const tri_journal *journal, const char *folder, const char *lines,
                     tri_error *error);

/* Both in one step, for lines that depend on those before. False if either has trouble. */
typedef void tri_journal_writer(void *context, const tri_buffer *lines, tri_buffer *more);
bool tri_journal_extend(const tri_journal *journal, const char *folder, tri_journal_writer *write,
                        void *context, tri_error *error);

/* For lines that have been worked out afresh from those that were read. */
bool tri_journal_replace(const tri_journal *journal, const char *folder, const tri_buffer *lines,
                         tri_error *error);

/* Gives the journal of that name in the folder `to` the lines that only the one in `from` has. */
bool tri_journal_merge(const char *name, const char *from, const char *to, tri_error *error);

#endif
