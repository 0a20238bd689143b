#include "journal.h"

#include "plain_text.h"
#include "stored_file.h"

#include <stdlib.h>
#include <string.h>

#define VERSION "version="

static bool is_version(const tri_journal *journal, const char *line)
{
    return strncmp(line, VERSION, strlen(VERSION)) == 0 &&
           tri_parse_integer(line + strlen(VERSION), 1, journal->version, &(int){0});
}

/* Gathers the sound lines. False, with the first fault, if there are others. */
static bool read_lines(const tri_journal *journal, const char *folder, tri_buffer *lines,
                       tri_error *error)
{
    size_t size;
    char *bytes = tri_stored_read(folder, journal->name, &size, error);
    tri_buffer text = {0};
    if (bytes)
        tri_add_file_text(&text, bytes, size);
    bool sound = bytes && (strlen(tri_buffer_text(&text)) == text.length ||
                           TRI_FAIL(error, _("It is not text")));
    /* A zero spoils its own line, and no other. */
    for (size_t i = 0; i < text.length; i++)
        text.bytes[i] = text.bytes[i] ? text.bytes[i] : '?';
    char *rest = text.bytes;
    int number = 0;
    for (char *line; (line = tri_take_line(&rest)) != NULL;) {
        tri_span trimmed = tri_span_trim(tri_span_of(line));
        bool is_open = trimmed.end == text.bytes + text.length;
        line[trimmed.end - line] = '\0';
        number++;
        if (!*trimmed.start || is_version(journal, trimmed.start))
            continue;
        bool is_understood = journal->is_sound(trimmed.start);
        if (is_understood && (!is_open || journal->is_whole(trimmed.start)))
            tri_buffer_print(lines, "%s\n", trimmed.start);
        else if (sound)
            sound = TRI_FAIL(error,
                             is_understood ? _("Line %d has no line break, and may be cut: \"%s\"")
                                           : _("Line %d is not understood: \"%s\""),
                             number, tri_quote_of(trimmed).text);
    }
    lines->failed |= text.failed;
    tri_buffer_free(&text);
    free(bytes);
    return sound;
}

static bool write_lines(const tri_journal *journal, const char *folder, const tri_buffer *lines,
                        const tri_buffer *more, tri_error *error)
{
    tri_buffer text = {.failed = lines->failed || more->failed};
    tri_buffer_print(&text, VERSION "%d\n%s%s", journal->version, tri_buffer_text(lines),
                     tri_buffer_text(more));
    bool written = tri_stored_write(folder, journal->name, &text, error);
    tri_buffer_free(&text);
    return written;
}

/* `*is_kept` says whether what was to be added has been. */
static bool use_journal(const tri_journal *journal, const char *folder, tri_journal_writer *write,
                        void *context, bool *is_kept, tri_error *error)
{
    tri_error cause;
    tri_stored_name aside;
    tri_buffer lines = {0};
    tri_buffer more = {0};
    tri_file_lock *lock = tri_lock_folder(folder);
    bool sound =
        !tri_stored_stamp(folder, journal->name) || read_lines(journal, folder, &lines, &cause);
    bool is_free = sound || tri_set_aside(folder, journal->name, &aside, NULL);
    if (!is_free)
        tri_set_error(error, _("The file %s cannot be read. %s"), journal->name, cause.message);
    else if (!sound)
        tri_set_error(error, _("The file %s was damaged, and is kept as %s. %s"), journal->name,
                      aside.text, cause.message);
    write(context, &lines, &more);
    *is_kept = is_free && ((sound && more.length == 0 && !more.failed) ||
                           write_lines(journal, folder, &lines, &more, error));
    tri_file_lock_release(lock);
    tri_buffer_free(&lines);
    tri_buffer_free(&more);
    return sound;
}

bool tri_journal_extend(const tri_journal *journal, const char *folder, tri_journal_writer *write,
                        void *context, tri_error *error)
{
    bool is_kept;
    return use_journal(journal, folder, write, context, &is_kept, error) && is_kept;
}

static void copy_lines(void *context, const tri_buffer *lines, tri_buffer *more)
{
    (void)more;
    tri_buffer_add(context, tri_buffer_text(lines));
}

bool tri_journal_read(const tri_journal *journal, const char *folder, tri_buffer *lines,
                      tri_error *error)
{
    return !tri_stored_stamp(folder, journal->name) ||
           tri_journal_extend(journal, folder, copy_lines, lines, error);
}

static void add_lines(void *context, const tri_buffer *lines, tri_buffer *more)
{
    (void)lines;
    tri_buffer_add(more, *(const char **)context);
}

bool tri_journal_add(const tri_journal *journal, const char *folder, const char *lines,
                     tri_error *error)
{
    bool is_kept;
    use_journal(journal, folder, add_lines, (void *)&lines, &is_kept, error);
    return is_kept;
}

bool tri_journal_replace(const tri_journal *journal, const char *folder, const tri_buffer *lines,
                         tri_error *error)
{
    tri_file_lock *lock = tri_lock_folder(folder);
    bool written = write_lines(journal, folder, lines, &(tri_buffer){0}, error);
    tri_file_lock_release(lock);
    return written;
}

static bool has_line(const tri_buffer *text, const char *line)
{
    const char *start = tri_buffer_text(text);
    size_t length = strlen(line);
    for (const char *at = start; (at = strstr(at, line)) != NULL; at++)
        if ((at == start || at[-1] == '\n') && at[length] == '\n')
            return true;
    return false;
}

static bool read_text(const char *folder, const char *name, tri_buffer *text, tri_error *error)
{
    size_t size;
    if (!tri_stored_stamp(folder, name))
        return true;
    char *bytes = tri_stored_read(folder, name, &size, error);
    if (bytes)
        tri_add_file_text(text, bytes, size);
    if (text->length > 0 && text->bytes[text->length - 1] != '\n')
        tri_buffer_add_char(text, '\n');
    free(bytes);
    return bytes && (!text->failed || TRI_FAIL(error, TRI_NO_MEMORY));
}

/* Lines are not judged here: whoever reads the journal next does that. */
bool tri_journal_merge(const char *name, const char *from, const char *to, tri_error *error)
{
    tri_buffer theirs = {0};
    tri_buffer ours = {0};
    tri_file_lock *lock = tri_lock_folder(to);
    bool sound = read_text(from, name, &theirs, error) && read_text(to, name, &ours, error);
    char *rest = theirs.bytes;
    for (const char *line; sound && (line = tri_take_line(&rest)) != NULL;)
        if (*line && !has_line(&ours, line))
            tri_buffer_print(&ours, "%s\n", line);
    sound = sound && (theirs.length == 0 || tri_stored_write(to, name, &ours, error));
    tri_file_lock_release(lock);
    tri_buffer_free(&theirs);
    tri_buffer_free(&ours);
    return sound;
}
