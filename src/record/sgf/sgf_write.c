/* Writing a game as SGF FF[4] in UTF-8. */
#include "errors.h"
#include "files.h"
#include "game_internal.h"
#include "sgf_internal.h"
#include "sgf_reader.h"

#include <stdlib.h>
#include <string.h>

enum { LINE_WIDTH = 72 };

typedef struct writer {
    const tri_game *game;
    const char *note; /* NULL unless this is a snapshot */
    tri_buffer out;
    size_t line_start;
    int depth, deepest;
} writer;

const char *tri_sgf_extension(tri_kind kind)
{
    return tri_rules_of(kind)->extension;
}

static void break_line(writer *w)
{
    tri_buffer_add_char(&w->out, '\n');
    w->line_start = w->out.length;
}

static void wrap_line(writer *w)
{
    if (w->out.length - w->line_start >= LINE_WIDTH)
        break_line(w);
}

static void write_value(writer *w, const char *text)
{
    tri_buffer_add_char(&w->out, '[');
    tri_sgf_add_escaped(&w->out, text);
    tri_buffer_add_char(&w->out, ']');
}

/* Nothing is written for a text that is NULL or empty. */
static void write_property(writer *w, const char *name, const char *text)
{
    if (!text || !*text)
        return;
    tri_buffer_add(&w->out, name);
    write_value(w, text);
}

static void write_header(writer *w)
{
    const tri_game *game = w->game;
    tri_buffer_print(&w->out, "FF[4]CA[UTF-8]GM[%s]SZ[%d", tri_game_rules(game)->sgf_name,
                     tri_size_columns(game->size));
    if (tri_size_is_oblong(game->size))
        tri_buffer_print(&w->out, ":%d", tri_size_rows(game->size));
    tri_buffer_add_char(&w->out, ']');
    /* An ordinary record for other programs needs nothing that is Tri's own. */
    if (!tri_game_rules(game)->foreign_records || game->root->style != TRI_STYLE_HEX)
        write_property(w, "BS", tri_style_name((tri_style)game->root->style));
    tri_buffer_print(&w->out, "AP[" TRI_SGF_PRODUCER "%s]", tri_version());
    write_property(w, "TRISWAP", game->swap_rule ? "on" : NULL);
    write_property(w, "PB", game->players[0]);
    write_property(w, "PW", game->players[1]);
    /* A snapshot has the levels in its note. */
    if (!w->note &&
        (game->seats[0].player == TRI_ENGINE_PLAYER || game->seats[1].player == TRI_ENGINE_PLAYER))
        tri_buffer_print(&w->out, "TRILEVEL[%s:%s]", tri_code_of_seat(game->seats[0]).text,
                         tri_code_of_seat(game->seats[1]).text);
    write_property(w, "RE", tri_sgf_result(game));
    write_property(w, "TRISAVE", w->note);
    write_property(w, "TRILINK", w->note && game->link_id ? tri_id_name(game->link_id).text : NULL);
}

static void write_stones(writer *w, const tri_node *node, const char *name, tri_colour colour)
{
    for (int i = 0; i < node->placement_count; i++)
        if (node->placements[i].colour == colour) {
            wrap_line(w);
            tri_buffer_add(&w->out, name);
            write_value(w, tri_game_move_name(w->game, node->placements[i].move));
            name = "";
        }
}

static void write_place(writer *w, const tri_node *node)
{
    if (node == w->game->current)
        tri_buffer_add(&w->out, "TRIHERE[]");
    if (node->parent && node == node->parent->visited && node != node->parent->first_child)
        tri_buffer_add(&w->out, "TRINEXT[]");
}

/* RE is only for the main line. A stated result that has left it is kept where its line ends. */
static void write_comment(writer *w, const tri_node *node)
{
    const tri_game *game = w->game;
    if (node != game->result_node || !game->result || tri_sgf_result(game) == game->result) {
        write_property(w, "C", node->comment);
        return;
    }
    tri_buffer text = {0};
    if (node->comment)
        tri_buffer_print(&text, "%s\n", node->comment);
    tri_buffer_print(&text, "Result: %s", game->result);
    write_property(w, "C", tri_buffer_text(&text));
    w->out.failed |= text.failed;
    tri_buffer_free(&text);
}

static void write_node(writer *w, const tri_node *node)
{
    tri_buffer_add_char(&w->out, ';');
    if (!node->parent)
        write_header(w);
    else if (node->style != TRI_NO_STYLE)
        write_property(w, "BS", tri_style_name((tri_style)node->style));
    write_stones(w, node, "AB", TRI_BLACK);
    write_stones(w, node, "AW", TRI_WHITE);
    write_stones(w, node, "AE", TRI_EMPTY);
    if (node->move != TRI_NO_MOVE)
        write_property(w, node->colour == TRI_BLACK ? "B" : "W",
                       tri_game_move_name(w->game, node->move));
    if (node->turn != TRI_EMPTY)
        write_property(w, "PL", node->turn == TRI_BLACK ? "B" : "W");
    if (node == w->game->initial)
        tri_buffer_add(&w->out, "IP[]");
    if (w->note)
        write_place(w, node);
    if (node->foreign)
        tri_buffer_add(&w->out, node->foreign);
    write_comment(w, node);
}

/* Whether the node begins a tree in brackets: it is the root, or it has siblings. */
static bool is_bracketed(const tri_node *node)
{
    return !node->parent || node->parent->first_child->next_sibling;
}

/* Closes the trees that end with this leaf, and returns the node to write next. */
static const tri_node *leave(writer *w, const tri_node *node)
{
    for (; node; node = node->parent) {
        if (is_bracketed(node)) {
            tri_buffer_add_char(&w->out, ')');
            w->depth--;
        }
        if (node->next_sibling)
            return node->next_sibling;
    }
    return NULL;
}

static void write_tree(writer *w)
{
    for (const tri_node *node = w->game->root; node;) {
        if (node->parent && (is_bracketed(node) || !node->parent->parent))
            break_line(w);
        wrap_line(w);
        if (is_bracketed(node)) {
            tri_buffer_add_char(&w->out, '(');
            if (++w->depth > w->deepest)
                w->deepest = w->depth;
        }
        write_node(w, node);
        node = node->first_child ? node->first_child : leave(w, node);
    }
    break_line(w);
}

char *tri_sgf_write_snapshot(const tri_game *game, const char *note, tri_error *error)
{
    writer w = {.game = game, .note = note};
    write_tree(&w);
    /* A record beyond the limits could not be opened again, so it is not written. */
    if (w.out.failed)
        tri_set_error(error, TRI_NO_MEMORY);
    else if (w.out.length > TRI_SGF_MAX_BYTES)
        tri_set_error(error, _("The game is too large to save: the limit is 32 MB"));
    else if (w.deepest > TRI_SGF_MAX_DEPTH)
        tri_set_error(error,
                      _("Variations are nested too deep to save: the limit is 10,000 levels"));
    else
        return tri_buffer_take(&w.out);
    tri_buffer_free(&w.out);
    return NULL;
}

char *tri_sgf_write(const tri_game *game, tri_error *error)
{
    return tri_sgf_write_snapshot(game, NULL, error);
}

bool tri_sgf_save(const tri_game *game, const char *path, tri_error *error)
{
    char *text = tri_sgf_write(game, error);
    bool saved = text && tri_file_write(path, text, strlen(text), error);
    free(text);
    return saved;
}
