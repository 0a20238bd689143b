/* The nodes as elements of the page, which lie unseen over the canvas: see mirror.js. A page cannot
 * know whether a screen reader runs, so they are always there. */
#include "reader.h"

#include "page.h"
#include "translate.h"

static access_tree shown;

void reader_open(SDL_Window *handle)
{
    (void)handle;
}

void reader_close(void)
{
    access_free(&shown);
}

bool reader_is_listening(void)
{
    return true;
}

static void put_node(const access_tree *t, const access_node *n)
{
    static const char *const roles[] = {
        [ROLE_GROUP] = "group",        [ROLE_TEXT] = "paragraph",     [ROLE_HEADING] = "heading",
        [ROLE_PICTURE] = "img",        [ROLE_WINDOW] = "main",        [ROLE_POINT] = "button",
        [ROLE_BOARD] = "application",  [ROLE_STATUS] = "status",      [ROLE_DIALOG] = "dialog",
        [ROLE_MENU] = "menu",          [ROLE_LIST] = "listbox",       [ROLE_ROW] = "option",
        [ROLE_FIELD] = "textbox",      [ROLE_BUTTON] = "button",      [ROLE_CHOICE] = "radio",
        [ROLE_CHECK_BOX] = "checkbox", [ROLE_MENU_ENTRY] = "menuitem"};
    rect whole = t->nodes[0].box;
    mirror_put(n->id, roles[n->role], n->states, node_text(t, n->name),
               node_text(t, n->description));
    mirror_place(n->id, n->box.x / whole.w, n->box.y / whole.h, n->box.w / whole.w,
                 n->box.h / whole.h);
    if (n->role == ROLE_ROW)
        mirror_number(n->id, n->number + 1, n->count);
    if (n->role == ROLE_FIELD)
        mirror_fill(n->id, node_text(t, n->value), n->caret, n->states & NODE_ALL_SELECTED);
}

void reader_show(const access_tree *tree)
{
    bool is_rearranged = tree->count != shown.count;
    for (int i = 0; i < tree->count; i++) {
        if (access_changes(&shown, tree, i))
            put_node(tree, &tree->nodes[i]);
        is_rearranged = is_rearranged || tree->nodes[i].id != shown.nodes[i].id;
    }
    for (int i = 0; i < shown.count && is_rearranged; i++)
        if (!access_find(tree, shown.nodes[i].id, i))
            mirror_remove(shown.nodes[i].id);
    for (int i = 0; i < tree->count && is_rearranged; i++)
        mirror_attach(tree->nodes[i].id, tree->nodes[tree->nodes[i].parent].id);
    /* TRANSLATORS: This language's code as in HTML, by which a screen reader chooses its voice. */
    mirror_finish(tree->focus, node_text(tree, tree->speech), C_("a language's code", "en"));
    access_copy(&shown, tree);
}
