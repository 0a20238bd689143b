#include "gather.h"

#include "dialogs/dialog.h"
#include "game_rules.h"
#include "memory_or_exit.h"
#include "presenter.h"
#include "readings.h"
#include "spelling.h"
#include "title.h"

#include <stdlib.h>
#include <string.h>

/* The board has an id above those of the other widgets, and its points have those that follow. */
enum { FIRST_BOARD_NODE = 1 << 29, BOARD_NODES = 1 << 10, BOARD_IDS = 1 << 18 };

/* What a widget passes on to those in it. */
typedef struct setting {
    int node; /* that theirs go into */
    bool is_hushed, in_status, in_menu;
    bool in_control; /* whose name and description have their texts */
    int others;      /* how many nodes with no request that node has so far */
} setting;

typedef struct gatherer {
    access_tree *tree;
    const access_tree *old;
    frame_seen seen;
    speller speller;
    tri_buffer text;
    const char *heading; /* the last one */
} gatherer;

static size_t keep_gathered(gatherer *g)
{
    size_t kept = access_keep(g->tree, tri_buffer_text(&g->text));
    if (g->text.length > 0)
        tri_buffer_cut(&g->text, 0);
    return kept;
}

static access_node *add_node(gatherer *g, access_node n)
{
    access_tree *t = g->tree;
    t->nodes = make_room(t->nodes, &t->capacity, t->count + 1, sizeof n);
    t->nodes[t->count] = n;
    return &t->nodes[t->count++];
}

static rect in_pixels(const gatherer *g, rect box)
{
    float scale = g->seen.scale;
    return (rect){roundf(box.x * scale), roundf(box.y * scale), roundf(box.w * scale),
                  roundf(box.h * scale)};
}

static uint64_t mix(uint64_t hash, uint64_t value)
{
    hash = (hash ^ value) * 0x9E3779B97F4A7C15U;
    return hash ^ hash >> 29;
}

static int unused_id(const gatherer *g, int parent, uint64_t hash)
{
    for (hash = mix(hash, (uint64_t)g->tree->nodes[parent].id);; hash = mix(hash, 1)) {
        int id = (int)(hash % FIRST_BOARD_NODE) | LEAST_NODE;
        if (!access_find(g->tree, id, 0))
            return id;
    }
}

/* A control is known by its request, a dialog by its title, and the rest by their order. */
static uint64_t identity_of(const widget *item, role kind, setting *holder)
{
    const action *act = &item->request.action;
    uint64_t hash = mix(1, kind);
    const uint64_t parts[] = {item->request.to, (uint64_t)act->kind,  (uint64_t)act->value,
                              act->mode,        (uintptr_t)act->node, (uintptr_t)item->field};
    if (item->request.to || item->field)
        for (size_t i = 0; i < sizeof parts / sizeof *parts; i++)
            hash = mix(hash, parts[i]);
    else if (kind == ROLE_ROW)
        hash = mix(hash, (uint64_t)item->number);
    else if (kind == ROLE_DIALOG || kind == ROLE_MENU || (kind == ROLE_GROUP && item->name))
        for (const char *at = item->name; at && *at; at++)
            hash = mix(hash, (unsigned char)*at);
    else if (!item->scroller)
        hash = mix(hash, (uint64_t)holder->others++);
    return hash;
}

static void add_part(gatherer *g, const char *text, bool is_players)
{
    if (g->text.length > 0)
        tri_buffer_add(&g->text, C_("between the names in a list", ", "));
    if (is_players)
        tri_buffer_add(&g->text, text);
    else
        add_spelled(&g->speller, text, &g->text);
}

/* Leaves out the controls in it, a lone dash, and what its name says already. */
static void add_inner_texts(gatherer *g, const widget *item)
{
    const widget *items = g->seen.widgets->items;
    for (const widget *inner = item + 1; inner < items + item->end; inner++)
        if (inner->dropped || inner->request.to || inner->field)
            inner = items + inner->end - 1;
        else if (inner->name && *inner->name && inner->role != ROLE_GROUP &&
                 strcmp(inner->name, "–") != 0 && !(item->name && strstr(item->name, inner->name)))
            add_part(g, inner->name, inner->may_cut && inner->style.face != FONT_MONO);
}

static size_t description_of(gatherer *g, const widget *item, role kind)
{
    char keys[64];
    key_name(g->seen.widgets, item->key, keys, sizeof keys);
    if (item->refusal) {
        add_part(g, item->refusal, false);
        return keep_gathered(g);
    }
    if (kind >= ROLE_BUTTON || (kind == ROLE_GROUP && item->overflows))
        add_inner_texts(g, item);
    if (item->tip && (!item->name || strcmp(item->tip, item->name) != 0))
        add_part(g, item->tip, true);
    if (*keys)
        add_part(g, keys, true);
    if (item->field && item->field->text.length == 0 && item->data && item->name &&
        strcmp(item->data, item->name) != 0)
        add_part(g, item->data, true);
    return keep_gathered(g);
}

/* A text that scrolls has no name of its own. */
static size_t name_of(gatherer *g, const widget *item)
{
    if (item->role == ROLE_ROW)
        add_inner_texts(g, item);
    else if (item->title)
        tri_buffer_print(&g->text, C_("a title, and what it is the title of", "%s: %s"),
                         item->title, item->name);
    else if (item->name)
        add_part(g, item->name, item->may_cut);
    else if (item->overflows && g->heading)
        add_part(g, g->heading, false);
    return keep_gathered(g);
}

static role role_of(const widget *item, const setting *in)
{
    bool is_pressed = item->request.to && !item->scroller && item->role != ROLE_BOARD;
    if ((is_pressed && item->role < ROLE_FIELD) || (item->role == ROLE_MENU_ENTRY && !in->in_menu))
        return ROLE_BUTTON;
    return item->role;
}

static bool is_worth_a_node(const gatherer *g, const widget *item, const setting *in)
{
    if (item->request.to || item->field || item->overflows)
        return true;
    const widget *parent = &g->seen.widgets->items[item->parent];
    bool is_title = is_text(item) && parent->role == ROLE_GROUP && parent->name && item->name &&
                    strcmp(parent->name, item->name) == 0;
    return !in->in_control && !is_title &&
           ((item->name && *item->name) || item->role == ROLE_ROW || item->role == ROLE_STATUS);
}

static bool is_news(const gatherer *g, const widget *item, const access_node *n, const setting *in)
{
    const access_tree *t = g->tree;
    /* It may only repeat the name of what holds it, or of the picture that it stands beside. */
    bool is_title = strcmp(node_text(t, n->name), node_text(t, t->nodes[n->parent].name)) == 0 ||
                    (n->role != t->nodes[t->count - 1].role &&
                     strcmp(node_text(t, n->name), node_text(t, t->nodes[t->count - 1].name)) == 0);
    /* A small picture is a sign beside a text. */
    bool tells = is_text(item) || n->role == ROLE_STATUS ||
                 (n->role == ROLE_PICTURE && item->box.w > 48) ||
                 (n->role == ROLE_BUTTON && in->in_status);
    return tells && n->name && !is_title && !in->is_hushed;
}

static unsigned states_of(const widget *item, role kind)
{
    bool is_control = item->request.to || item->field || kind == ROLE_ROW;
    return (item->on && is_control ? NODE_ON : 0U) | (item->refusal ? NODE_DISABLED : 0U) |
           (is_control || item->overflows || kind == ROLE_DIALOG || kind == ROLE_MENU
                ? NODE_TAKES_FOCUS
                : 0U) |
           (kind >= ROLE_BUTTON || kind == ROLE_ROW ? NODE_TAKES_PRESS : 0U) |
           (item->field && item->field->many_lines ? NODE_MANY_LINES : 0U) |
           (item->field && item->field->all_selected ? NODE_ALL_SELECTED : 0U) |
           (item->is_switch && kind == ROLE_MENU_ENTRY ? NODE_IS_SWITCH : 0U) |
           (item->covered ? NODE_COVERED : 0U) |
           (rect_overlap(item->box, item->sight) > 0 ? 0U : NODE_OUT_OF_SIGHT);
}

static void add_widget_node(gatherer *g, int index, const setting *in, setting *holder)
{
    const widget *items = g->seen.widgets->items;
    const widget *item = &items[index];
    role kind = role_of(item, in);
    access_node n = {unused_id(g, in->node, identity_of(item, kind, holder)),
                     in->node,
                     kind,
                     states_of(item, kind),
                     .box = in_pixels(g, item->box),
                     .widget = index};
    n.name = name_of(g, item);
    n.description = description_of(g, item, kind);
    if (item->field) {
        n.value = access_keep(g->tree, tri_buffer_text(&item->field->text));
        n.caret = item->field->caret;
    }
    if (kind == ROLE_ROW && items[item->parent].scroller) {
        n.number = item->number;
        n.count = items[item->parent].scroller->count;
    }
    /* A clock that has the focus would be read out every second. */
    const access_node *was = n.id == g->old->focus ? access_find(g->old, n.id, 0) : NULL;
    if (was && was->states == n.states && !item->refusal)
        n.description = access_keep(g->tree, node_text(g->old, was->description));
    n.states |= is_news(g, item, &n, in) ? NODE_IS_NEWS : 0U;
    add_node(g, n);
}

static int point_id(const access_node *board, const tri_game *game, int point)
{
    return board->id + 1 + (tri_game_rules(game)->has_twins ? point : point & ~1);
}

/* While the board moves, its points keep their last places. */
static void place_point(const gatherer *g, access_node *n)
{
    const stage *st = g->seen.stage;
    const access_node *was = g->seen.is_still ? NULL : access_find(g->old, n->id, g->tree->count);
    int index = was ? -1 : sheet_showing(st, n->number, st->sheets[0].centre);
    if (index >= 0) {
        float side = 0.8F * sheet_room(&st->sheets[index], n->number);
        vec2s at = sheet_point(&st->sheets[index], n->number).at;
        n->box = in_pixels(g, rect_around(at, side, side));
    } else if (was) {
        n->box = was->box;
    }
    n->states |= n->box.w > 0 ? 0U : NODE_OUT_OF_SIGHT;
}

static void add_points(gatherer *g, int board)
{
    scene sc = scene_of(g->seen.model);
    bool has_twins = tri_game_rules(sc.game)->has_twins;
    access_node whole = g->tree->nodes[board];
    for (int side = 0; side < (has_twins ? 2 : 1); side++)
        for (int move = tri_game_first_free_move(sc.game);
             move < tri_game_board(sc.game)->move_count; move++) {
            int point = tri_point_of(move) + (has_twins ? side : g->seen.cursor->point & 1);
            add_point_name(sc.game, point, move == sc.hint || (sc.targets && sc.targets[move]),
                           &g->text);
            access_node n = {point_id(&whole, sc.game, point),
                             board,
                             ROLE_POINT,
                             NODE_TAKES_FOCUS | NODE_TAKES_PRESS | (whole.states & NODE_COVERED),
                             keep_gathered(g),
                             .number = point,
                             .widget = whole.widget};
            place_point(g, &n);
            add_node(g, n);
        }
}

/* After a hundred events Orca drops what it is told to say. So where many points change, the board
 * is a new node, which is one event. */
static void add_board_points(gatherer *g, int index)
{
    enum { MOST_CHANGES = 24 };
    access_tree *t = g->tree;
    const access_tree *old = g->old;
    const access_node *was = NULL;
    int changes = 0;
    for (const access_node *n = old->nodes; n < old->nodes + old->count; n++) {
        was = n->role == ROLE_BOARD ? n : was;
        changes += n->role == ROLE_POINT;
    }
    t->nodes[index].id = was ? was->id : FIRST_BOARD_NODE;
    add_points(g, index);
    if (!was)
        return;
    changes = abs(changes - (t->count - index - 1));
    for (int i = index + 1; i < t->count && changes <= MOST_CHANGES; i++)
        changes += (access_changes(old, t, i) & CHANGED_NAME) != 0;
    if (changes <= MOST_CHANGES &&
        old->nodes[was->parent].id == t->nodes[t->nodes[index].parent].id)
        return;
    int next = FIRST_BOARD_NODE + (was->id / BOARD_NODES + 1) % BOARD_IDS * BOARD_NODES;
    for (int i = index; i < t->count; i++)
        t->nodes[i].id += next - was->id;
}

/* For a screen reader that is worked by touch, which has no digits to press. */
static void add_readings(gatherer *g, int board)
{
    access_node whole = g->tree->nodes[board];
    for (int id = DO_READ; id < DO_READ + READING_COUNT; id++) {
        const command_state *state = &g->seen.model->commands[id];
        char keys[64];
        key_name(g->seen.widgets, state->key, keys, sizeof keys);
        access_node n = {unused_id(g, whole.parent, mix(2, (uint64_t)id)),
                         whole.parent,
                         ROLE_BUTTON,
                         NODE_TAKES_PRESS | NODE_OUT_OF_SIGHT | (whole.states & NODE_COVERED) |
                             (state->refusal ? NODE_DISABLED : 0U),
                         .number = id,
                         .widget = -1};
        n.name = access_keep(g->tree, state->label);
        n.description = access_keep(g->tree, state->refusal ? state->refusal : keys);
        add_node(g, n);
    }
}

/* The arrows work a dialog's list even while nothing has the focus. */
static int focus_of(const gatherer *g)
{
    const access_tree *t = g->tree;
    const widget *focused = widget_focused(g->seen.widgets);
    int focus = 0;
    for (int i = 1; i < t->count; i++) {
        const access_node *n = &t->nodes[i];
        bool is_dialog = n->role == ROLE_DIALOG || n->role == ROLE_MENU;
        if (n->states & NODE_COVERED || n->role == ROLE_POINT)
            continue;
        if (focused ? n->widget == focused - g->seen.widgets->items : is_dialog)
            focus = i;
        else if (n->role == ROLE_ROW && n->states & NODE_ON &&
                 (focused ? n->parent == focus : focus > 0))
            return n->id;
    }
    return t->nodes[focus].role == ROLE_BOARD
               ? point_id(&t->nodes[focus], session_game(g->seen.model->session),
                          g->seen.cursor->point)
               : t->nodes[focus].id;
}

static void add_window(gatherer *g)
{
    describe_window(g->seen.model->session, &g->text);
    add_node(g, (access_node){WINDOW_NODE, 0, ROLE_WINDOW, 0, keep_gathered(g),
                              .box = in_pixels(g, g->seen.widgets->window)});
}

void gather_nodes(access_tree *t, const access_tree *old, frame_seen seen)
{
    const widgets *w = seen.widgets;
    gatherer *g = must_have(calloc(1, sizeof *g));
    setting *settings = must_have(calloc((size_t)w->count, sizeof *settings));
    g->tree = t;
    g->old = old;
    g->seen = seen;
    speller_start(&g->speller, session_game(seen.model->session));
    access_clear(t);
    add_window(g);
    /* What lies past the root's end are a picture's spots, for the mouse. */
    for (int i = 1; i < w->items->end; i++) {
        const widget *item = &w->items[i];
        setting *own = &settings[i];
        if (item->dropped) {
            i = item->end - 1;
            continue;
        }
        *own = settings[item->parent];
        own->is_hushed = item->is_hushed || (own->is_hushed && item->role != ROLE_STATUS);
        g->heading = item->role == ROLE_HEADING ? item->name : g->heading;
        if (!is_worth_a_node(g, item, own))
            continue;
        int index = t->count;
        add_widget_node(g, i, own, &settings[t->nodes[own->node].widget]);
        role kind = t->nodes[index].role;
        own->in_control |= kind >= ROLE_FIELD || kind == ROLE_ROW;
        own->in_status |= kind == ROLE_STATUS;
        own->in_menu |= kind == ROLE_MENU;
        own->node = own->in_control ? own->node : index;
        own->others = 0;
        if (kind == ROLE_BOARD) {
            add_board_points(g, index);
            add_readings(g, index);
        }
    }
    t->focus = focus_of(g);
    tri_buffer_free(&g->text);
    free(settings);
    free(g);
}

static void edit_field(field *f, const event *e)
{
    if (e->text) {
        f->all_selected = true;
        field_type(f, e->text);
    }
    size_t caret = 0;
    for (int i = 0; i < e->caret && caret < f->text.length; i++)
        tri_next_character(f->text.bytes, &caret);
    f->caret = caret;
    f->composing = 0;
    f->all_selected = false;
}

void node_event(const access_tree *t, widgets *w, const event *e, requests *out)
{
    const access_node *n = access_find(t, e->node, 0);
    if (!n || n->states & NODE_COVERED)
        return;
    bool presses = e->kind == EVENT_NODE_PRESS && n->states & NODE_TAKES_PRESS;
    out->clears_notice = presses;
    if (n->widget < 0) {
        requests_add(out, presses ? REQUEST(TO_COMMAND, n->number) : NO_REQUEST);
        return;
    }
    const widget *item = &w->items[n->role == ROLE_ROW ? t->nodes[n->parent].widget : n->widget];
    if (e->kind == EVENT_NODE_EDIT) {
        if (item->field)
            edit_field(item->field, e);
        return;
    }
    if (is_reachable(item) && !same_widget(item, &w->focus))
        widgets_give_focus(w, item);
    if (n->role == ROLE_POINT)
        requests_add(out, REQUEST(TO_CURSOR, CURSOR_GO_TO, n->number));
    if (n->role == ROLE_ROW && presses && n->states & NODE_ON && item->request.to == TO_DIALOG)
        requests_add(out, REQUEST(TO_DIALOG, DIALOG_ACCEPT));
    else if (n->role == ROLE_ROW && item->scroller)
        choose_row(out, item, n->number);
    else if (presses)
        press_widget(out, item);
}
