/* Remembering names, choosing who is learning, and renaming. */
#include "session_state.h"

#include "memory_or_exit.h"
#include "study/style.h"

#include <stdlib.h>

void follow_person(session *s)
{
    free(s->person_folder);
    s->env.person_folder = s->person_folder =
        must_have(tri_person_folder(s->env.folder, tri_person_id(s->env.settings->person)));
}

terms rated_terms(const rating_history *history, tri_kind kind, const tri_settings *settings)
{
    terms t = next_rated_game(history, kind, style_for_new_game(settings, kind));
    t.names[t.seats[1].player == TRI_HUMAN] = settings->person;
    t.person = tri_person_id(settings->person);
    return t;
}

void note_names(session *s, const terms *t, change *c)
{
    tri_error error;
    for (int side = 0; side < 2; side++)
        if (t->seats[side].player == TRI_HUMAN && t->names[side] &&
            !tri_people_note(&s->store, t->names[side], &error))
            change_warn(c, error.message);
}

/* A lesson or a puzzle that is open has read the progress of the person before. */
static action set_person(session *s, const char *name)
{
    tri_format(s->env.settings->person, sizeof s->env.settings->person, "%s", name);
    follow_person(s);
    return (action){s->shown == &s->base ? ACT_NONE : ACT_ENTER, 0, MODE_GAME};
}

static tri_buffer plain_name(const char *typed)
{
    tri_buffer name = {0};
    tri_add_line(&name, tri_span_trim(tri_span_of(typed)));
    return name;
}

static bool fits(const tri_buffer *name, change *c)
{
    if (name->length > LONGEST_NAME)
        change_fail(c, _("That name is too long"));
    return name->length <= LONGEST_NAME;
}

action be_person(session *s, action act, change *c)
{
    tri_error error;
    action next = NO_ACTION;
    tri_buffer name = plain_name(act.text);
    if (fits(&name, c) && !tri_people_note(&s->store, tri_buffer_text(&name), &error))
        change_fail(c, error.message);
    if (!c->failed)
        next = set_person(s, tri_buffer_text(&name));
    tri_buffer_free(&name);
    return next;
}

/* Gives the name the spelling of another person who has it, and returns whether there is one. */
static bool spell_as_known(session *s, uint64_t renamed, tri_buffer *name)
{
    tri_people people;
    bool known = false;
    uint64_t id = tri_person_id(tri_buffer_text(name));
    tri_game_list list = tri_store_list(&s->store);
    tri_people_list(&s->store, &list, &people, NULL);
    for (int i = 0; i < people.count && id != renamed && id != FIRST_PERSON; i++)
        if (people.items[i].id == id) {
            tri_buffer_cut(name, 0);
            tri_buffer_add(name, people.items[i].name);
            known = true;
        }
    tri_people_free(&people);
    tri_game_list_free(&list);
    return known;
}

static action give_name(session *s, action act, tri_buffer *typed, change *c)
{
    tri_error error;
    bool merges = spell_as_known(s, act.id, typed);
    const char *name = tri_buffer_text(typed);
    if (merges && !act.confirmed) {
        change_ask(c, _("Merge the two?"), C_("two people", "Merge"), act,
                   _("%s and %s become one person, with the games, ratings and progress of both. "
                     "This cannot be undone."),
                   person_title(act.id, act.was), name);
        return NO_ACTION;
    }
    bool is_untouched = tri_document_is_untouched(&s->document);
    if (!tri_people_rename(&s->store, &(tri_person){act.id, (char *)act.was}, name, &error))
        change_fail(c, error.message);
    catch_up(s, NULL, c);
    s->standing.basis = 0;
    if (c->failed)
        return NO_ACTION;
    /* These ticks have gone with the progress, and must not be given again. */
    if (act.id == FIRST_PERSON)
        s->env.settings->lessons_done = 0;
    /* A game that has not begun is not among My games. */
    if (is_untouched)
        s->base.unsaved = c->edited = tri_rename_in_match(&s->document.match, act.id, name);
    if (*s->env.settings->live_name && tri_person_id(s->env.settings->live_name) == act.id)
        remember_name(s->live, name, NULL);
    return tri_person_id(s->env.settings->person) == act.id ? set_person(s, name) : NO_ACTION;
}

action rename_person(session *s, action act, change *c)
{
    tri_buffer name = plain_name(act.text);
    store_all(s, &(tri_error){""}, c);
    action next = fits(&name, c) ? give_name(s, act, &name, c) : NO_ACTION;
    tri_buffer_free(&name);
    return next;
}

void offer_earlier_games(const session *s, const terms *named, change *c)
{
    const match *m = &s->document.match;
    bool is_first_time = is_between_people(m) && s->standing.rivalry.streak > 0;
    for (int side = 0; side < 2; side++)
        is_first_time &= !*tri_game_player(m->game, side ? TRI_WHITE : TRI_BLACK) &&
                         named->seats[side].player == TRI_HUMAN &&
                         tri_person_id(named->names[side]) != FIRST_PERSON;
    if (is_first_time)
        change_ask(c, _("Keep your score?"), _("Keep it"), (action){ACT_ADOPT},
                   _("%s would get the games, ratings and progress of Player 1, and %s the games "
                     "of Player 2."),
                   named->names[m->is_exchanged], named->names[!m->is_exchanged]);
}

action adopt_games(session *s, action act, change *c)
{
    const match *m = &s->document.match;
    for (act.id = FIRST_PERSON; act.id <= SECOND_PERSON && !c->failed; act.id++) {
        act.was = "";
        act.text = tri_game_player(m->game, (int)act.id == m->is_exchanged ? TRI_BLACK : TRI_WHITE);
        rename_person(s, act, c);
    }
    return NO_ACTION;
}
