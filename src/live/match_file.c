/* The file's lines are "tri-match 1", "host" or "guest", the invitation, where a host listens or
 * "-", and then the peer's. A match through a relay has the version 2. */
#include "match_file.h"

#include "plain_text.h"
#include "private_file.h"
#include "stored_file.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define DIRECT_FORMAT "tri-match 1"
#define RELAYED_FORMAT "tri-match 2"

static tri_stored_name name_of(const match_file *f, const char *extension)
{
    tri_stored_name name = {"live"};
    if (extension)
        snprintf(name.text, sizeof name.text, "live/%d.%s", f->id, extension);
    return name;
}

/* For the caller to free. With no extension it is the folder's. */
static char *path_of(const match_file *f, const char *extension)
{
    return tri_path_join(f->folder, name_of(f, extension).text);
}

static uint64_t stamp_of(const match_file *f)
{
    return tri_stored_stamp(f->folder, name_of(f, "txt").text);
}

bool match_file_exists(const match_file *f)
{
    return stamp_of(f) != 0;
}

bool match_file_is_touched(const match_file *f)
{
    return stamp_of(f) != f->stamp;
}

static bool take_lock(match_file *f, tri_error *error)
{
    char *folder = path_of(f, NULL);
    char *path = path_of(f, "lock");
    bool busy = false;
    tri_set_error(error, TRI_NO_MEMORY);
    if (!f->lock && folder && path && tri_folder_make(folder, error)) {
        /* A save that was killed has left the secret in its temporary file. */
        tri_folder_sweep(folder);
        f->lock = tri_file_lock_take(path, &busy, error);
    }
    if (busy)
        tri_set_error(error, "%s", "");
    free(folder);
    free(path);
    return f->lock != NULL;
}

static const char *next_line(char **text)
{
    const char *line = tri_take_line(text);
    return line ? line : "";
}

static bool listens(const match_file *f)
{
    return f->self == HOST && !is_relayed(&f->invitation);
}

static bool read_head(match_file *f, char **text, tri_error *error)
{
    const char *format = next_line(text);
    if (strcmp(format, DIRECT_FORMAT) != 0 && strcmp(format, RELAYED_FORMAT) != 0)
        return TRI_FAIL(error, _("Its file is damaged, or from a newer version of Tri"));
    f->self = strcmp(next_line(text), "host") == 0 ? HOST : GUEST;
    if (!read_invitation(next_line(text), &f->invitation, error))
        return false;
    const char *place = next_line(text);
    return !listens(f) || read_endpoint(place, &f->listens, error);
}

static peer *read_match(match_file *f, char *text, tri_error *error)
{
    if (!read_head(f, &text, error))
        return NULL;
    peer *p = peer_new(f->self);
    bool sound = p || TRI_FAIL(error, TRI_NO_MEMORY);
    for (const char *line; sound && (line = tri_take_line(&text)) != NULL;)
        sound = !*line || peer_read(p, line, error);
    if (sound && (peer_agreement(p) || TRI_FAIL(error, _("Its file is cut short"))))
        return p;
    peer_free(p);
    return NULL;
}

/* NULL, with an empty message, if it is missing. A last line that lacks its line break may be cut,
 * and is left out. */
static char *read_file(const match_file *f, tri_error *error)
{
    size_t size;
    tri_buffer text = {0};
    tri_set_error(error, "%s", "");
    char *bytes = match_file_exists(f)
                      ? tri_stored_read(f->folder, name_of(f, "txt").text, &size, error)
                      : NULL;
    if (!bytes)
        return NULL;
    tri_add_file_text(&text, bytes, size);
    const char *last_break = strrchr(tri_buffer_text(&text), '\n');
    tri_buffer_cut(&text, last_break ? (size_t)(last_break - text.bytes) : text.length);
    tri_buffer_add_char(&text, '\n');
    free(bytes);
    return tri_buffer_take(&text);
}

peer *match_file_open(match_file *f, tri_error *error)
{
    f->stamp = stamp_of(f);
    char *text = read_file(f, error);
    peer *p = text && take_lock(f, error) ? read_match(f, text, error) : NULL;
    free(text);
    if (!p)
        match_file_close(f);
    return p;
}

static bool have_same_entries(const peer *a, const peer *b)
{
    bool same = peer_entry_count(a) == peer_entry_count(b);
    for (int i = 0; same && i < peer_entry_count(a); i++)
        same = same_request(peer_entry(a, i), peer_entry(b, i));
    return same;
}

peer *match_file_changed(match_file *f, const peer *own)
{
    uint64_t known = f->stamp;
    f->stamp = stamp_of(f);
    match_file stored = *f;
    char *text = f->stamp != known ? read_file(f, NULL) : NULL;
    peer *p = text ? read_match(&stored, text, NULL) : NULL;
    free(text);
    if (p && stored.self == f->self && !have_same_entries(p, own))
        return p;
    peer_free(p);
    return NULL;
}

static bool is_like(match_file *f, const match_file *like)
{
    char *text = read_file(f, NULL);
    char *rest = text;
    bool same = text && read_head(f, &rest, NULL) && f->self == like->self;
    free(text);
    if (listens(like))
        same &= listens(f) && (like->listens.port == 0 || f->listens.port == like->listens.port);
    else if (like->self == HOST)
        same &= strcmp(write_relay(&f->invitation).text, write_relay(&like->invitation).text) == 0;
    else
        same &= memcmp(f->invitation.secret, like->invitation.secret, SECRET_BYTES) == 0;
    return same;
}

static int64_t time_of(const match_file *like, int id)
{
    char *path = path_of(&(match_file){id, .folder = like->folder}, "txt");
    int64_t time = path ? tri_file_time(path) : 0;
    free(path);
    return time;
}

int *match_file_find(const match_file *like)
{
    tri_listing listing;
    tri_stored_list(like->folder, "live", &listing);
    int *found = calloc((size_t)listing.count + 1, sizeof *found);
    for (int i = 0, count = 0; found && i < listing.count; i++) {
        match_file f = {.folder = like->folder};
        char *dot = strrchr(listing.entries[i].name, '.');
        if (dot && strcmp(dot, ".txt") == 0)
            *dot = '\0';
        if (!tri_parse_integer(listing.entries[i].name, 1, LARGEST_MATCH_ID, &f.id) ||
            !is_like(&f, like))
            continue;
        int at = count++;
        for (; at > 0 && time_of(like, found[at - 1]) < time_of(like, f.id); at--)
            found[at] = found[at - 1];
        found[at] = f.id;
    }
    tri_listing_free(&listing);
    return found;
}

bool match_file_save(match_file *f, const peer *p, tri_error *error)
{
    tri_buffer text = {0};
    tri_buffer_print(&text, "%s\n%s\n%s\n%s\n",
                     is_relayed(&f->invitation) ? RELAYED_FORMAT : DIRECT_FORMAT,
                     f->self == HOST ? "host" : "guest", write_invitation(&f->invitation).text,
                     listens(f) ? write_endpoint(&f->listens).text : "-");
    peer_write(p, &text);
    char *path = path_of(f, "txt");
    bool saved = take_lock(f, error) &&
                 ((path && !text.failed) || TRI_FAIL(error, TRI_NO_MEMORY)) &&
                 tri_file_write_private(path, text.bytes, text.length, error);
    f->stamp = stamp_of(f);
    free(path);
    tri_buffer_free(&text);
    return saved;
}

void match_file_remove(match_file *f)
{
    tri_stored_remove(f->folder, name_of(f, "txt").text);
    tri_stored_remove(f->folder, name_of(f, "lock").text);
    match_file_close(f);
}

void match_file_close(match_file *f)
{
    tri_file_lock_release(f->lock);
    f->lock = NULL;
}
