#include "merge.h"

#include "game_internal.h"
#include "properties.h"
#include "sgf_internal.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

tri_game *tri_game_copy(const tri_game *game)
{
    tri_buffer note = {0};
    char *text = tri_sgf_write_snapshot(game, "", NULL);
    tri_game *copy = text ? tri_sgf_read_snapshot(text, strlen(text), &note, NULL) : NULL;
    if (copy)
        memcpy(copy->seats, game->seats, sizeof copy->seats);
    tri_buffer_free(&note);
    free(text);
    return copy;
}

static const char *or_empty(const char *text)
{
    return text ? text : "";
}

static bool same_text(const char *a, const char *b)
{
    return strcmp(or_empty(a), or_empty(b)) == 0;
}

bool tri_node_merge_comment(tri_node *node, const char *text, const char *was, tri_error *error)
{
    const char *here = tri_node_comment(node);
    if (same_text(here, was) || (!same_text(text, was) && strstr(text, here)))
        return tri_node_set_comment(node, text, error);
    if (same_text(text, was) || strstr(here, text))
        return true;
    tri_buffer both = {0};
    tri_buffer_print(&both, "%s\n\n%s", here, text);
    bool set = both.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                           : tri_node_set_comment(node, both.bytes, error);
    tri_buffer_free(&both);
    return set;
}

/* Each property that they have stands in place of ours of that name. */
static bool merge_properties(tri_node *ours, const tri_node *theirs, const char *was)
{
    if (same_text(theirs->foreign, was))
        return true;
    if (same_text(ours->foreign, was))
        return tri_replace_text(&ours->foreign, or_empty(theirs->foreign), NULL);
    tri_buffer names = {0};
    tri_buffer sgf = {0};
    tri_sgf_scanner scanner = tri_node_properties(theirs);
    while (tri_sgf_scan(&scanner) == SGF_VALUE)
        if (scanner.first)
            tri_buffer_print(&names, "%.*s ", (int)tri_span_length(scanner.name),
                             scanner.name.start);
    tri_node_copy_properties(theirs, tri_buffer_text(&names), &sgf);
    bool merged = tri_node_replace_properties(ours, tri_buffer_text(&names), &sgf, NULL);
    tri_buffer_free(&names);
    tri_buffer_free(&sgf);
    return merged;
}

/* The node after this one when all below `top` are visited, or NULL. */
static const tri_node *next_below(const tri_node *node, const tri_node *top)
{
    if (node->first_child)
        return node->first_child;
    while (node != top && !node->next_sibling)
        node = node->parent;
    return node == top ? NULL : node->next_sibling;
}

/* Whether a variation is as it was in the base, and does not hold `keep`. */
static bool is_unchanged(const tri_node *top, const tri_node *base, const tri_node *keep)
{
    const tri_node *node = top;
    const tri_node *was = base;
    for (; node && node != keep; node = next_below(node, top), was = next_below(was, base))
        if (!tri_node_same_step(node, was) || !same_text(node->comment, was->comment) ||
            !same_text(node->foreign, was->foreign))
            return false;
    return !node && !was;
}

/* One node as each of the three games has it. The base may lack it. */
typedef struct versions {
    tri_node *ours, *theirs, *base;
} versions;

typedef struct merger {
    tri_game *game;
    const tri_node *keep;
    versions *due;
    size_t count, capacity;
    tri_node *spent; /* holds the others' nodes that have been taken off their trees */
    tri_merged what;
} merger;

static bool add_due(merger *m, versions v)
{
    if (m->count == m->capacity) {
        versions *grown = realloc(m->due, (2 * m->count + 8) * sizeof v);
        if (!grown)
            return false;
        m->due = grown;
        m->capacity = 2 * m->count + 8;
    }
    m->due[m->count++] = v;
    return true;
}

static tri_node *first_like(tri_node *node, const tri_node *like)
{
    while (node && !tri_node_same_step(node, like))
        node = node->next_sibling;
    return node;
}

static tri_node *spend(const merger *m, tri_node *node)
{
    if (node) {
        tri_node_detach(node);
        tri_node_attach(m->spent, node);
    }
    return node;
}

static tri_node *take_from_base(const merger *m, versions v, const tri_node *like)
{
    return v.base ? spend(m, first_like(v.base->first_child, like)) : NULL;
}

/* Our children come to stand in the order of theirs, before those that only we have. */
static bool merge_children(merger *m, versions v)
{
    tri_node *based = v.base ? v.base->first_child : NULL;
    tri_node *leader = based && tri_node_same_step(v.theirs->first_child, based) &&
                               !tri_node_same_step(v.ours->first_child, based)
                           ? v.ours->first_child
                           : NULL;
    tri_node **link = &v.ours->first_child;
    for (tri_node *theirs; (theirs = spend(m, v.theirs->first_child)) != NULL;) {
        tri_node *base = take_from_base(m, v, theirs);
        tri_node *ours = first_like(*link, theirs);
        if (ours && !add_due(m, (versions){ours, theirs, base}))
            return false;
        if (!ours && base && is_unchanged(theirs, base, NULL))
            continue;
        tri_node *child = ours ? ours : theirs;
        tri_node *visited = v.ours->visited;
        tri_node_detach(child);
        child->parent = v.ours;
        child->next_sibling = *link;
        *link = child;
        link = &child->next_sibling;
        v.ours->visited = visited;
    }
    for (tri_node *ours = *link, *next; ours; ours = next) {
        next = ours->next_sibling;
        const tri_node *base = take_from_base(m, v, ours);
        if (base && is_unchanged(ours, base, m->keep)) {
            leader = leader == ours ? NULL : leader;
            m->what.has_deleted = tri_game_delete(m->game, ours);
        }
    }
    if (leader) {
        tri_node_detach(leader);
        tri_node_attach(v.ours, leader);
    }
    return true;
}

static bool merge_node(merger *m, versions v)
{
    if (!v.base || v.theirs->style != v.base->style)
        v.ours->style = v.theirs->style;
    return tri_node_merge_comment(v.ours, tri_node_comment(v.theirs),
                                  v.base ? tri_node_comment(v.base) : "", NULL) &&
           merge_properties(v.ours, v.theirs, v.base ? v.base->foreign : NULL) &&
           merge_children(m, v);
}

/* Only a handicap that is being placed changes the root, and only while no move rests on it. */
static bool merge_start(merger *m, versions v)
{
    if (tri_node_same_step(v.ours, v.theirs) || (v.base && is_unchanged(v.theirs, v.base, NULL)))
        return true;
    if (!v.base || !is_unchanged(v.ours, v.base, NULL))
        return false;
    tri_node ours = *v.ours;
    v.ours->placements = v.theirs->placements;
    v.ours->placement_count = v.theirs->placement_count;
    v.ours->turn = v.theirs->turn;
    v.theirs->placements = ours.placements;
    return m->what.has_moved_on = true;
}

static const char *stated_result(const tri_game *game)
{
    return game && tri_sgf_result(game) == game->result ? game->result : "";
}

static bool merge_players(tri_game *ours, const tri_game *theirs, const tri_game *base)
{
    for (int side = 0; side < 2; side++) {
        if (!base || !tri_same_seat(theirs->seats[side], base->seats[side]))
            ours->seats[side] = theirs->seats[side];
        if (!same_text(theirs->players[side], base ? base->players[side] : NULL) &&
            !tri_replace_text(&ours->players[side], or_empty(theirs->players[side]), NULL))
            return false;
    }
    if (!base || theirs->swap_rule != base->swap_rule)
        ours->swap_rule = theirs->swap_rule;
    if (theirs->link_id)
        ours->link_id = theirs->link_id;
    return true;
}

static tri_node *end_of_main_line(const tri_game *game)
{
    tri_node *node = game->root;
    while (node->first_child)
        node = node->first_child;
    return node;
}

bool tri_game_merge(tri_game *ours, tri_game *theirs, tri_game *base, const tri_node *keep,
                    tri_merged *what)
{
    merger m = {ours, keep, .spent = tri_node_new()};
    versions roots = {ours->root, theirs->root, base ? base->root : NULL};
    const tri_node *end = end_of_main_line(ours);
    const char *result = stated_result(theirs);
    bool restates = !same_text(result, stated_result(base));
    bool sound = m.spent && ours->kind == theirs->kind && ours->size == theirs->size &&
                 merge_start(&m, roots) && merge_players(ours, theirs, base) && add_due(&m, roots);
    while (sound && m.count > 0)
        sound = merge_node(&m, m.due[--m.count]);
    sound = sound && (!restates || tri_game_state_result(ours, result, NULL));
    m.what.has_moved_on |= sound && (restates || end_of_main_line(ours) != end);
    tri_game_go_to(ours, m.what.has_moved_on ? end_of_main_line(ours) : ours->current);
    tri_node_free(m.spent);
    free(m.due);
    *what = m.what;
    return sound;
}
