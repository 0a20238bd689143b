#include "progress.h"

#include "plain_text.h"

#include <stdio.h>
#include <string.h>

/* A line is a solved puzzle's id, "lesson TICK", or "passed ID N" or "missed ID N" for the Nth try
 * of the mixed run. The number keeps two tries apart when the lines of two people are merged. */
#define LESSON "lesson "
#define PASSED "passed "
#define MISSED "missed "
enum { WORD_LENGTH = 7, ID_LENGTH = 8, LINE_SIZE = 40, STEPS_IN_GRADE = 3 };

static bool starts_with(const char *line, const char *word)
{
    return strncmp(line, word, WORD_LENGTH) == 0;
}

static bool starts_with_id(const char *text)
{
    return strspn(text, "0123456789abcdef") == ID_LENGTH;
}

static bool is_id(const char *line)
{
    return starts_with_id(line) && !line[ID_LENGTH];
}

static bool is_try(const char *line)
{
    return starts_with(line, PASSED) || starts_with(line, MISSED);
}

static bool is_sound(const char *line)
{
    int number;
    if (starts_with(line, LESSON))
        return tri_parse_integer(line + WORD_LENGTH, 0, HIGHEST_TICK, &number);
    if (!is_try(line))
        return is_id(line);
    line += WORD_LENGTH;
    return starts_with_id(line) && line[ID_LENGTH] == ' ' &&
           tri_parse_integer(line + ID_LENGTH + 1, 1, INT32_MAX, &number);
}

/* Only a tick means something else when its end is cut off. */
static bool is_whole(const char *line)
{
    return !starts_with(line, LESSON);
}

static const tri_journal progress_journal = {"progress.txt", 2, is_sound, is_whole};

tri_buffer read_journal(const tri_journal *journal, const char *folder, change *c)
{
    tri_buffer lines = {0};
    tri_error error;
    if (!tri_journal_read(journal, folder, &lines, &error))
        change_warn(c, error.message);
    return lines;
}

bool add_to_journal(const tri_journal *journal, const char *folder, const char *text, change *c)
{
    tri_error error;
    tri_buffer line = {0};
    tri_add_line(&line, tri_span_of(text));
    tri_buffer_add_char(&line, '\n');
    bool added = tri_journal_add(journal, folder, tri_buffer_text(&line), &error);
    tri_buffer_free(&line);
    if (!added) {
        tri_set_error(&error, _("The file %s was not saved. %s"), journal->name, error.message);
        change_warn(c, error.message);
    }
    return added;
}

progress load_progress(const char *folder, change *c)
{
    return (progress){read_journal(&progress_journal, folder, c)};
}

void progress_free(progress *p)
{
    tri_buffer_free(&p->lines);
}

static const char *next_line(const char *line)
{
    line += strcspn(line, "\n");
    return line + (*line == '\n');
}

static bool has_line(const progress *p, const char *wanted)
{
    size_t length = strlen(wanted);
    for (const char *line = tri_buffer_text(&p->lines); *line; line = next_line(line))
        if (strncmp(line, wanted, length) == 0 && line[length] == '\n')
            return true;
    return false;
}

static void add_once(progress *p, const char *folder, const char *line, change *c)
{
    if (has_line(p, line))
        return;
    add_to_journal(&progress_journal, folder, line, c);
    tri_buffer_print(&p->lines, "%s\n", line);
}

bool has_tick(const progress *p, int tick)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, LESSON "%d", tick);
    return has_line(p, line);
}

void earn_tick(progress *p, const char *folder, int tick, change *c)
{
    char line[LINE_SIZE];
    snprintf(line, sizeof line, LESSON "%d", tick);
    add_once(p, folder, line, c);
}

void carry_ticks_over(const environment *env, change *c)
{
    int bits = env->settings->lessons_done;
    if (bits == 0)
        return;
    progress p = load_progress(env->folder, c);
    for (int tick = 0; bits >> tick; tick++)
        if (bits >> tick & 1)
            earn_tick(&p, env->folder, tick, c);
    progress_free(&p);
    /* Only what the file really has now leaves the setting. */
    p = load_progress(env->folder, c);
    for (int tick = 0; bits >> tick; tick++)
        env->settings->lessons_done &= ~(has_tick(&p, tick) << tick);
    progress_free(&p);
}

bool is_solved(const progress *p, const char *id)
{
    return has_line(p, id);
}

void mark_solved(progress *p, const char *folder, const char *id, change *c)
{
    add_once(p, folder, id, c);
}

void note_try(progress *p, const char *folder, const char *id, bool passed, change *c)
{
    int number = 1;
    for (const char *line = tri_buffer_text(&p->lines); *line; line = next_line(line))
        number += is_try(line);
    char line[LINE_SIZE];
    snprintf(line, sizeof line, "%s%s %d", passed ? PASSED : MISSED, id, number);
    add_once(p, folder, line, c);
}

int tries_since(const progress *p, const char *id)
{
    int since = -1;
    for (const char *line = tri_buffer_text(&p->lines); *line; line = next_line(line))
        if (is_try(line))
            since = strncmp(line + WORD_LENGTH, id, ID_LENGTH) == 0 ? 0 : since + (since >= 0);
    return since;
}

int level_of(const progress *p)
{
    int steps = 0;
    for (const char *line = tri_buffer_text(&p->lines); *line; line = next_line(line))
        if (starts_with(line, PASSED))
            steps += steps + 1 < HIGHEST_GRADE * STEPS_IN_GRADE;
        else if (starts_with(line, MISSED))
            steps = steps > 2 ? steps - 2 : 0;
    return 1 + steps / STEPS_IN_GRADE;
}
