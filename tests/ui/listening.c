#include "listening.h"

static char spoken[1 << 15];

const access_tree *nodes_of(driver *d)
{
    settle(d);
    const access_tree *t = app_access(d->app);
    size_t length = strlen(spoken);
    snprintf(spoken + length, sizeof spoken - length, "%s%s", length > 0 && t->speech ? " | " : "",
             node_text(t, t->speech));
    return t;
}

const char *listen_to(driver *d)
{
    static char heard[sizeof spoken];
    nodes_of(d);
    memcpy(heard, spoken, sizeof heard);
    spoken[0] = '\0';
    return heard;
}

access_node node_named(driver *d, const char *name)
{
    const access_tree *t = nodes_of(d);
    for (int i = t->count - 1; i >= 0; i--)
        if (!(t->nodes[i].states & NODE_COVERED) &&
            strcmp(node_text(t, t->nodes[i].name), name) == 0)
            return t->nodes[i];
    fail_msg("no node is named \"%s\"", name);
    return (access_node){0};
}

const char *focus_name(driver *d)
{
    const access_tree *t = nodes_of(d);
    return node_text(t, access_find(t, t->focus, 0)->name);
}

int cursor_point(driver *d)
{
    const access_tree *t = nodes_of(d);
    const access_node *focus = access_find(t, t->focus, 0);
    return focus->role == ROLE_POINT ? focus->number : -1;
}

void press_node(driver *d, const char *name)
{
    send_event(d, (event){.kind = EVENT_NODE_PRESS, .node = node_named(d, name).id});
}
