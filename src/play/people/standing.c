/* The score is never counted up: it is read from My games whenever it could have changed. */
#include "session_state.h"

#include "result.h"

const char *person_title(uint64_t person, const char *name)
{
    return person == FIRST_PERSON ? _("Player 1") : person == SECOND_PERSON ? _("Player 2") : name;
}

const char *player_title(const match *m, tri_colour colour)
{
    tri_summary game = tri_summary_of_terms(m);
    uint64_t player = tri_player_of(&game, colour == TRI_WHITE);
    const char *name = tri_game_player(m->game, colour);
    return !tri_is_person(player) && !*name ? _("Computer") : person_title(player, name);
}

bool is_between_people(const match *m)
{
    tri_summary game = tri_summary_of_terms(m);
    return tri_is_person(tri_player_of(&game, 0)) && tri_is_person(tri_player_of(&game, 1));
}

/* Who has said no is asked again only after as many more. A series keeps the terms that it has. */
bool calls_for_handicap(const standing *st, const match *m)
{
    enum { IN_A_ROW = 3 };
    const tri_rivalry *r = &st->rivalry;
    const tri_game *game = m->game;
    return is_between_people(m) && r->streak > 0 && r->streak % IN_A_ROW == 0 &&
           match_winner(m) == (r->streak_side ? TRI_WHITE : TRI_BLACK) &&
           (m->series.goal <= 0 || tri_series_winner(r, m->series) >= 0) &&
           tri_most_handicap(tri_game_kind(game), tri_game_size(game), tri_game_style(game)) > 0;
}

static uint64_t basis_of(const tri_document *document)
{
    tri_summary game = tri_summary_of_terms(&document->match);
    const uint64_t facts[] = {
        document->id, tri_pair_of(&game), tri_player_of(&game, 0),
        document->match.was_played ? (uint8_t)*tri_sgf_result(document->match.game) : 0};
    return tri_id_of_hash(tri_hash(TRI_HASH_START, facts, sizeof facts));
}

void follow_standing(session *s, change *c)
{
    if (s->standing.basis && !c->position && !c->edited)
        return;
    uint64_t basis = basis_of(&s->document);
    if (basis == s->standing.basis)
        return;
    s->base.unsaved |= s->shown == &s->base && (c->position || c->edited);
    store_all(s, &(tri_error){""}, c);
    tri_game_list list = tri_store_list(&s->store);
    tri_sort_by_end(&list);
    tri_summary game = tri_summary_of_terms(&s->document.match);
    s->standing = (standing){tri_rivalry_of(&list, &game), basis};
    tri_game_list_free(&list);
}

const standing *session_standing(const session *s)
{
    return &s->standing;
}
