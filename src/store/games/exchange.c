/* My games for scripts and backups. */
#include "store.h"

#include "collection_internal.h"
#include "rules.h"
#include "sgf_internal.h"

#include <stdlib.h>
#include <string.h>

bool tri_store_print(tri_store *store, FILE *out, tri_error *error)
{
    tri_game_list list = tri_store_list(store);
    bool whole = true;
    for (const tri_summary *s = list.games; s < list.games + list.count; s++)
        if (s->is_damaged)
            whole = TRI_FAIL(error, _("The file %s is damaged, or from a newer version of Tri"),
                             tri_game_file_name(s->id).text);
        else
            fprintf(out, "%s\t%s\t%s\t%s\t%s\t%s\t%d\t%s\t%s\n", tri_id_name(s->id).text,
                    tri_date_of(s->time).text, tri_kind_name(s->kind), tri_size_name(s->size).text,
                    s->players[0], s->players[1], s->move_count, s->result,
                    *s->result ? "" : tri_colour_name(s->turn));
    tri_game_list_free(&list);
    return whole;
}

static bool add_games(tri_store *store, tri_buffer *sgf, tri_error *error)
{
    tri_game_list list = tri_store_list(store);
    bool whole = true;
    for (int i = 0; i < list.count; i++) {
        tri_document document;
        tri_error *cause = whole ? error : NULL;
        char *text = tri_store_load(store, list.games[i].id, &document, cause)
                         ? tri_snapshot_write(&document, true, cause)
                         : NULL;
        tri_buffer_add(sgf, text ? text : "");
        whole &= text != NULL;
        tri_document_clear(&document);
        free(text);
    }
    tri_game_list_free(&list);
    return whole;
}

bool tri_store_export(tri_store *store, const char *path, tri_error *remark, tri_error *error)
{
    tri_buffer sgf = {0};
    tri_set_error(remark, "%s", "");
    bool is_whole = add_games(store, &sgf, remark);
    if (sgf.length > 0)
        tri_store_back_up_ratings(store, &sgf);
    if (!is_whole)
        tri_set_error(remark, _("A damaged game is left out. %s"), remark->message);
    else if (sgf.length > TRI_SGF_MAX_BYTES)
        tri_set_error(remark, _("The file is larger than the 32 MB that Tri opens: split it "
                                "between two games before you take it in"));
    bool written = sgf.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                              : tri_file_write(path, tri_buffer_text(&sgf), sgf.length, error);
    tri_buffer_free(&sgf);
    return written;
}

bool tri_is_export(const tri_collection *games)
{
    tri_document first;
    bool has_identity = tri_snapshot_of(&first, games, 0, NULL) && first.id;
    tri_document_clear(&first);
    return has_identity;
}

/* Of two copies, the newer one's lines and terms lead. Saving lets the stored one lead. */
static bool take_in(tri_store *store, tri_document *brought, tri_error *error)
{
    tri_document stored;
    if (!tri_store_load(store, brought->id, &stored, NULL))
        return tri_store_save(store, brought, NULL, NULL, error);
    bool is_same = stored.digest == tri_game_digest(brought->match.game);
    bool leads = !is_same && brought->time > stored.time && !stored.live &&
                 tri_document_merge(&stored, brought, NULL, NULL, &(tri_merged){0});
    bool saved = is_same || tri_store_save(store, leads ? &stored : brought, NULL, NULL, error);
    tri_document_clear(&stored);
    return saved;
}

/* A file from elsewhere names no file, engine or live match of this machine. */
static bool read_brought(tri_document *document, const tri_collection *games, int index,
                         tri_error *error)
{
    if (!tri_snapshot_of(document, games, index, error))
        return false;
    tri_game *game = document->match.game;
    tri_game_file_clear(&document->file);
    tri_document_untie(document);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (tri_game_seat(game, colour).player == TRI_PROGRAM_PLAYER)
            tri_game_set_seat(game, colour, (tri_seat){TRI_HUMAN});
    if (!document->id) {
        document->id = tri_id_of_hash(tri_game_digest(game));
        document->match.is_study = true;
    }
    return true;
}

bool tri_store_import(tri_store *store, const tri_collection *games, tri_intake *intake,
                      tri_error *error)
{
    bool whole = tri_store_restore_ratings(store, tri_buffer_text(&games->source.text), error);
    *intake = (tri_intake){0};
    for (int i = 0; i < tri_collection_count(games); i++) {
        tri_document document;
        tri_error *cause = whole ? error : NULL;
        bool taken = read_brought(&document, games, i, cause);
        bool known = taken && tri_store_has(store, document.id);
        taken = taken && take_in(store, &document, cause);
        *(known ? &intake->known : &intake->added) += taken;
        intake->last_id = document.id;
        whole &= taken;
        tri_document_clear(&document);
    }
    return whole;
}
