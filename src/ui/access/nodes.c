#include "nodes.h"

#include "memory_or_exit.h"

#include <stdlib.h>
#include <string.h>

static void keep_bytes(access_tree *t, const char *bytes, size_t count)
{
    tri_buffer_add_bytes(&t->texts, bytes, count);
    must_have(t->texts.failed ? NULL : t);
}

void access_clear(access_tree *t)
{
    t->count = 0;
    t->focus = WINDOW_NODE;
    t->speech = 0;
    t->texts.length = 0;
    keep_bytes(t, "", 1);
}

void access_copy(access_tree *to, const access_tree *from)
{
    to->nodes = make_room(to->nodes, &to->capacity, from->count, sizeof *to->nodes);
    memcpy(to->nodes, from->nodes, (size_t)from->count * sizeof *to->nodes);
    to->count = from->count;
    to->focus = from->focus;
    to->speech = from->speech;
    to->texts.length = 0;
    keep_bytes(to, from->texts.bytes, from->texts.length);
}

void access_free(access_tree *t)
{
    free(t->nodes);
    tri_buffer_free(&t->texts);
    *t = (access_tree){0};
}

/* A file's name may be in any encoding, and D-Bus would end the program for it. */
size_t access_keep(access_tree *t, const char *text)
{
    size_t first = t->texts.length;
    size_t kept = 0;
    size_t at = 0;
    if (!*text)
        return 0;
    while (text[at]) {
        size_t start = at++;
        if ((unsigned char)text[start] < 128)
            continue;
        at = start;
        if (tri_next_character(text, &at) == TRI_REPLACEMENT) {
            tri_buffer_add_bytes(&t->texts, text + kept, start - kept);
            tri_buffer_add(&t->texts, "\uFFFD");
            kept = at;
        }
    }
    keep_bytes(t, text + kept, at + 1 - kept);
    return first;
}

const access_node *access_find(const access_tree *t, int id, int near)
{
    for (int i = 0; i < t->count + near; i++) {
        if (near + i < t->count && t->nodes[near + i].id == id)
            return &t->nodes[near + i];
        if (near - i >= 0 && near - i < t->count && t->nodes[near - i].id == id)
            return &t->nodes[near - i];
    }
    return NULL;
}

unsigned access_changes(const access_tree *old, const access_tree *t, int index)
{
    const access_node *now = &t->nodes[index];
    const access_node *was = access_find(old, now->id, index);
    if (!was)
        return CHANGED_ALL;
    bool stays = was->box.x == now->box.x && was->box.y == now->box.y && was->box.w == now->box.w &&
                 was->box.h == now->box.h && was->caret == now->caret && was->count == now->count;
    unsigned changes =
        (stays ? 0U : CHANGED_PLACE) | (was->states == now->states ? 0U : CHANGED_STATES);
    if (strcmp(node_text(old, was->name), node_text(t, now->name)) != 0)
        changes |= CHANGED_NAME;
    if (strcmp(node_text(old, was->description), node_text(t, now->description)) != 0)
        changes |= CHANGED_DESCRIPTION;
    if (strcmp(node_text(old, was->value), node_text(t, now->value)) != 0)
        changes |= CHANGED_VALUE;
    return changes;
}
