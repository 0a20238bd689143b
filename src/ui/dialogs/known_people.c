#include "known_people.h"

#include "dialog_list.h"

void known_people_read(known_people *k, dialog *d, const model *m)
{
    tri_store store;
    tri_error error;
    known_people_free(k);
    tri_store_start(&store, session_mode(m->session)->env->folder);
    k->games = tri_store_list(&store);
    tri_sort_by_end(&k->games);
    if (!tri_people_list(&store, &k->games, &k->people, &error))
        set_text(&d->problem, error.message);
}

void known_people_free(known_people *k)
{
    tri_people_free(&k->people);
    tri_game_list_free(&k->games);
}

void add_name_offers(widgets *w, const known_people *k, const field *typed, const char *taken,
                     int kind)
{
    const char *start = tri_buffer_text(&typed->text);
    int room = is_small(w) ? 3 : 4;
    open_widget(w, (widget){.flow = FLOW_WRAP, .gap = 4});
    for (int i = 0; i < k->people.count && room > 0; i++) {
        const tri_person *person = &k->people.items[i];
        if (!*person->name || person->id == tri_person_id(taken) ||
            person->id == tri_person_id(start) ||
            !tri_span_starts(tri_span_of(person->name), start))
            continue;
        widget offered =
            control(kind, i, tree_text(w, "%s", tri_quote_of(tri_span_of(person->name)).text));
        offered.hugs = true;
        add_button(w, offered);
        room--;
    }
    close_widget(w)->dropped = room == (is_small(w) ? 3 : 4);
}

void add_learner(widgets *w, const model *m, const request *back)
{
    const char *name = m->settings->person;
    widget other = {.name = _("Someone else"),
                    .request = {TO_NEW_DIALOG, {DIALOG_PERSON}, .opened_from = back},
                    .tip = _("Each person has their own ratings, lessons and puzzles"),
                    .look = LOOK_BARE,
                    .hugs = true};
    IN_ROW (w, .gap = 6) {
        add_icon(w, ICON_PERSON, w->theme->dim);
        add_name(w, body_text(w), person_title(tri_person_id(name), name))->grow = 1;
        add_button(w, other);
    }
}
