#include "document.h"

#include "game_internal.h"
#include "merge.h"
#include "properties.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

void tri_document_clear(tri_document *document)
{
    match_clear(&document->match);
    tri_game_file_clear(&document->file);
    free(document->stored);
    *document = (tri_document){0};
}

void tri_document_untie(tri_document *document)
{
    match *m = &document->match;
    document->live = 0;
    m->is_live = false;
    m->offers[0] = m->offers[1] = (offer){OFFER_NONE};
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (tri_game_seat(m->game, colour).player == TRI_REMOTE_PLAYER)
            tri_game_set_seat(m->game, colour, (tri_seat){TRI_HUMAN});
}

uint64_t tri_live_game_id(int live, int round)
{
    char text[32];
    snprintf(text, sizeof text, "live %d %d", live, round);
    return tri_id_of_hash(tri_hash(TRI_HASH_START, text, strlen(text)));
}

/* Whether the root holds no more than New game gives it: a clock and a handicap. */
static bool has_only_terms(const tri_game *game)
{
    tri_sgf_scanner scanner = tri_node_properties(game->root);
    while (tri_sgf_scan(&scanner) == SGF_VALUE)
        if (!tri_property_is(&scanner, "TM OT HA"))
            return false;
    return !tri_node_is_set_up(game->root) || tri_game_last_placed(game) != TRI_NO_MOVE;
}

bool tri_document_is_untouched(const tri_document *document)
{
    const tri_game *game = document->match.game;
    return !game || (!game->root->first_child && !game->root->comment && !game->result &&
                     !document->live && !document->match.rated.colour && has_only_terms(game));
}

uint64_t tri_game_digest(tri_game *game)
{
    int8_t style = game->root->style;
    game->root->style = style == TRI_STYLE_TILE ? TRI_STYLE_HEX : style;
    char *text = tri_sgf_write(game, NULL);
    game->root->style = style;
    uint64_t digest = text ? tri_hash(TRI_HASH_START, text, strlen(text)) : 0;
    free(text);
    return digest;
}

bool tri_document_merge(tri_document *ours, tri_document *theirs, tri_document *base,
                        const tri_node *keep, tri_merged *what)
{
    if (!tri_game_merge(ours->match.game, theirs->match.game, base ? base->match.game : NULL, keep,
                        what))
        return false;
#define TAKE_CHANGE(field)                                                                         \
    ours->field = base && theirs->field == base->field ? ours->field : theirs->field
    TAKE_CHANGE(match.is_rated);
    TAKE_CHANGE(match.is_timed);
    TAKE_CHANGE(match.is_live);
    TAKE_CHANGE(match.is_study);
    TAKE_CHANGE(match.places_freely);
    TAKE_CHANGE(match.is_apart);
    TAKE_CHANGE(match.person);
    TAKE_CHANGE(live);
    TAKE_CHANGE(ended);
    ours->match.was_played |= theirs->match.was_played;
    if (theirs->match.rated.colour)
        ours->match.rated = theirs->match.rated;
    ours->match.is_rated &= !ours->match.rated.colour;
    if (theirs->file.path &&
        (!base || theirs->file.fingerprint != base->file.fingerprint || !base->file.path ||
         strcmp(theirs->file.path, base->file.path) != 0)) {
        tri_game_file_clear(&ours->file);
        ours->file = tri_game_file_copy(&theirs->file);
    }
    ours->time = theirs->time;
    return true;
}
