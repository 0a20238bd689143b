/* Who is learning, and being rated: one of the people whom Tri knows, or a new one. */
#include "known_people.h"

#include <stdlib.h>

enum { MOST_ROWS = 6 };

typedef struct chooser {
    dialog dialog;
    known_people known;
    field name;
    const request *back;
} chooser;

static void open_chooser(dialog *d, const model *m, request r, change *c)
{
    (void)c;
    chooser *self = (chooser *)d;
    tri_people *people = &self->known.people;
    known_people_read(&self->known, d, m);
    /* Only the first of the two with no name has progress. */
    int kept = 0;
    for (int i = 0; i < people->count; i++)
        if (people->items[i].id == SECOND_PERSON)
            free(people->items[i].name);
        else
            people->items[kept++] = people->items[i];
    people->count = kept;
    self->back = r.opened_from;
    for (int i = 0; i < people->count; i++)
        if (people->items[i].id == tri_person_id(m->settings->person))
            d->scroll.selected = i;
    d->scroll.reveal = true;
}

static request respond(dialog *d, const model *m, action act)
{
    (void)m;
    chooser *self = (chooser *)d;
    const char *typed = tri_buffer_text(&self->name.text);
    if (act.kind == DIALOG_TYPE)
        field_type(&self->name, act.text);
    if (act.kind == DIALOG_ROW)
        field_set(&self->name, "");
    if (act.kind != DIALOG_ACCEPT)
        return NO_REQUEST;
    bool is_listed = !*typed && d->scroll.selected >= 0;
    const tri_person *listed = is_listed ? &self->known.people.items[d->scroll.selected] : NULL;
    request r = dialog_result((action){ACT_BE_PERSON, .text = listed ? listed->name : typed});
    r.returns_to = self->back;
    return r;
}

static void build(dialog *d, widgets *w, const model *m)
{
    (void)m;
    chooser *self = (chooser *)d;
    const tri_people *people = &self->known.people;
    open_dialog(d, w, 420, _("Who is playing?"));
    add_text(w, small_text(w), _("Each person has their own ratings, lessons and puzzles"));
    list_rows rows =
        open_dialog_list(d, w, people->count, people->count < MOST_ROWS ? people->count : MOST_ROWS,
                         control_height(w));
    while (next_row(w, &rows))
        add_name(w, body_text(w),
                 person_title(people->items[rows.index].id, people->items[rows.index].name));
    add_field_item(w, &self->name, _("Or someone new"), _("Name"));
    end_dialog(d, w, _("OK"));
}

static void close_chooser(dialog *d)
{
    known_people_free(&((chooser *)d)->known);
    tri_buffer_free(&((chooser *)d)->name.text);
}

const dialog_kind person_dialog = {sizeof(chooser), open_chooser,           build,
                                   respond,         .close = close_chooser, .accepts = true};
