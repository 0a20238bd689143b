/* The nodes as ATK's objects, which its bridge serves to Orca. They live on a thread of their own
 * that runs GLib's loop, and the window sends it copies of the tree. The bridge starts only once
 * the desktop has an accessibility bus, and the trees only once something has asked for the window.
 */
#include "reader.h"

#include "memory_or_exit.h"

#include <atk-bridge.h>
#include <atk/atk.h>
#include <gio/gio.h>
#include <xkbcommon/xkbcommon.h>

/* The longest that one thread waits for the other, in microseconds. */
enum { PATIENCE = 2 * G_USEC_PER_SEC };

/* Orca asks for a notification's name some time after it was shown. */
enum { KEPT_NOTICES = 16 };

typedef struct snapshot {
    access_tree tree;
    bool is_active;
    SDL_Rect place; /* of the window on the screen, in the window system's points */
} snapshot;

typedef struct TriNode {
    AtkObject object;
    access_node node;
    char *text; /* a field's value, or a text's name */
    GPtrArray *children;
} TriNode;

/* ATK's functions for the whole program take no context. */
static struct {
    SDL_Window *handle;
    GAsyncQueue *snapshots;
    GMutex lock; /* held while SDL is called */
    bool is_closed;
    gint is_wanted, hears_keys;

    /* The rest is the thread's own. */
    snapshot shown;
    TriNode *application;
    GHashTable *objects; /* by id */
    int focus;           /* the id that has been announced, or 0 */
    bool is_active, was_active;
    GString *speech; /* that waits to be said */
    GQueue notices;
    AtkKeySnoopFunc listener;
    gpointer listener_data;
} atk;

static TriNode *object_of(int id)
{
    return g_hash_table_lookup(atk.objects, GINT_TO_POINTER(id));
}

static const access_node *node_of(gpointer object)
{
    return &((TriNode *)object)->node;
}

static gboolean ask(gpointer object, event asked)
{
    asked.node = node_of(object)->id;
    g_mutex_lock(&atk.lock);
    if (!atk.is_closed)
        reader_ask(asked);
    g_mutex_unlock(&atk.lock);
    return TRUE;
}

/* --- Places and actions */

static void get_extents(AtkComponent *self, gint *x, gint *y, gint *width, gint *height,
                        AtkCoordType origin)
{
    rect box = node_of(self)->box;
    SDL_Rect place = atk.shown.place;
    float scale = (float)place.w / atk.shown.tree.nodes[0].box.w;
    rect parent =
        origin == ATK_XY_PARENT ? node_of(ATK_OBJECT(self)->accessible_parent)->box : (rect){0};
    *x = (int)((box.x - parent.x) * scale) + (origin == ATK_XY_SCREEN ? place.x : 0);
    *y = (int)((box.y - parent.y) * scale) + (origin == ATK_XY_SCREEN ? place.y : 0);
    *width = (int)(box.w * scale);
    *height = (int)(box.h * scale);
}

static gboolean grab_focus(AtkComponent *self)
{
    return node_of(self)->states & NODE_TAKES_FOCUS && ask(self, (event){EVENT_NODE_FOCUS});
}

static void fill_component(gpointer functions, gpointer unused)
{
    (void)unused;
    ((AtkComponentIface *)functions)->get_extents = get_extents;
    ((AtkComponentIface *)functions)->grab_focus = grab_focus;
}

static gint count_actions(AtkAction *self)
{
    return node_of(self)->states & NODE_TAKES_PRESS ? 1 : 0;
}

static const gchar *name_action(AtkAction *self, gint index)
{
    return index < count_actions(self) ? "click" : NULL;
}

static gboolean do_action(AtkAction *self, gint index)
{
    return index < count_actions(self) && ask(self, (event){EVENT_NODE_PRESS});
}

static void fill_action(gpointer functions, gpointer unused)
{
    (void)unused;
    AtkActionIface *f = functions;
    f->get_n_actions = count_actions;
    f->get_name = f->get_localized_name = name_action;
    f->do_action = do_action;
}

/* --- Texts. Offsets count characters. */

static const char *text_of(gpointer object)
{
    return ((TriNode *)object)->text;
}

static gint count_characters(AtkText *self)
{
    return (gint)g_utf8_strlen(text_of(self), -1);
}

static gchar *get_text(AtkText *self, gint from, gint to)
{
    int count = count_characters(self);
    to = to < 0 ? count : MIN(to, count);
    return g_utf8_substring(text_of(self), CLAMP(from, 0, to), to);
}

static gunichar get_character(AtkText *self, gint offset)
{
    bool exists = offset >= 0 && offset < count_characters(self);
    return exists ? g_utf8_get_char(g_utf8_offset_to_pointer(text_of(self), offset)) : 0;
}

static gint get_caret(AtkText *self)
{
    return (gint)g_utf8_strlen(text_of(self), (gssize)node_of(self)->caret);
}

static gboolean set_caret(AtkText *self, gint offset)
{
    return ask(self, (event){EVENT_NODE_EDIT, .caret = offset});
}

static gchar *get_part(AtkText *self, gint offset, AtkTextGranularity size, gint *from, gint *to)
{
    glong count;
    g_autofree gunichar *characters = g_utf8_to_ucs4_fast(text_of(self), -1, &count);
    gunichar gap = size == ATK_TEXT_GRANULARITY_WORD ? ' ' : '\n';
    bool is_one = size == ATK_TEXT_GRANULARITY_CHAR;
    *from = *to = (gint)CLAMP(offset, 0, count);
    while (!is_one && *from > 0 && characters[*from - 1] != gap && characters[*from - 1] != '\n')
        --*from;
    while (!is_one && *to < count && characters[*to] != gap && characters[*to] != '\n')
        ++*to;
    *to += *to < count;
    return get_text(self, *from, *to);
}

static gchar *get_bounded_part(AtkText *self, gint offset, AtkTextBoundary boundary, gint *from,
                               gint *to)
{
    return get_part(self, offset,
                    boundary == ATK_TEXT_BOUNDARY_CHAR       ? ATK_TEXT_GRANULARITY_CHAR
                    : boundary <= ATK_TEXT_BOUNDARY_WORD_END ? ATK_TEXT_GRANULARITY_WORD
                                                             : ATK_TEXT_GRANULARITY_LINE,
                    from, to);
}

static gint count_selections(AtkText *self)
{
    return node_of(self)->states & NODE_ALL_SELECTED && *text_of(self);
}

static gchar *get_selection(AtkText *self, gint index, gint *from, gint *to)
{
    *from = 0;
    *to = index < count_selections(self) ? count_characters(self) : 0;
    return get_text(self, *from, *to);
}

/* The nodes do not know where their lines break, so each character has the whole box. */
static void place_character(AtkText *self, gint offset, gint *x, gint *y, gint *width, gint *height,
                            AtkCoordType origin)
{
    (void)offset;
    get_extents(ATK_COMPONENT(self), x, y, width, height, origin);
}

static void fill_text(gpointer functions, gpointer unused)
{
    (void)unused;
    AtkTextIface *f = functions;
    f->get_character_count = count_characters;
    f->get_text = get_text;
    f->get_character_at_offset = get_character;
    f->get_caret_offset = get_caret;
    f->set_caret_offset = set_caret;
    f->get_string_at_offset = get_part;
    f->get_text_at_offset = get_bounded_part;
    f->get_n_selections = count_selections;
    f->get_selection = get_selection;
    f->get_character_extents = place_character;
}

static void replace_text(AtkEditableText *self, gint from, gint to, const char *text)
{
    g_autofree char *before = get_text(ATK_TEXT(self), 0, MAX(from, 0));
    g_autofree char *after = to < 0 ? g_strdup("") : get_text(ATK_TEXT(self), MAX(from, to), -1);
    g_autofree char *whole = g_strconcat(before, text, after, NULL);
    ask(self, (event){EVENT_NODE_EDIT, .text = whole,
                      .caret = (int)(g_utf8_strlen(before, -1) + g_utf8_strlen(text, -1))});
}

static void set_contents(AtkEditableText *self, const gchar *text)
{
    replace_text(self, 0, -1, text);
}

static void insert_text(AtkEditableText *self, const gchar *text, gint length, gint *at)
{
    g_autofree char *part =
        g_utf8_make_valid(text, length < 0 ? -1 : MIN(length, (gint)strlen(text)));
    replace_text(self, *at, *at, part);
    *at += (gint)g_utf8_strlen(part, -1);
}

static void delete_text(AtkEditableText *self, gint from, gint to)
{
    replace_text(self, from, to, "");
}

static void fill_editable(gpointer functions, gpointer unused)
{
    (void)unused;
    AtkEditableTextIface *f = functions;
    f->set_text_contents = set_contents;
    f->insert_text = insert_text;
    f->delete_text = delete_text;
}

/* --- The objects */

static void await_first_tree(void);

static gint count_children(AtkObject *self)
{
    if (self == &atk.application->object)
        await_first_tree();
    return (gint)((TriNode *)self)->children->len;
}

static AtkObject *ref_child(AtkObject *self, gint index)
{
    bool exists = index >= 0 && index < count_children(self);
    return exists ? g_object_ref(((TriNode *)self)->children->pdata[index]) : NULL;
}

static gint get_index(AtkObject *self)
{
    const TriNode *parent = (TriNode *)self->accessible_parent;
    guint index;
    return parent && g_ptr_array_find(parent->children, self, &index) ? (gint)index : -1;
}

static guint64 state_if(bool holds, AtkStateType state)
{
    return holds ? (guint64)1 << state : 0;
}

/* All but the focus and the active window, which are told last. */
static guint64 states_of(const access_node *n)
{
    bool is_on = n->states & NODE_ON;
    bool is_field = n->role == ROLE_FIELD;
    bool is_enabled = !(n->states & NODE_DISABLED);
    return state_if(true, ATK_STATE_VISIBLE) |
           state_if(!(n->states & NODE_OUT_OF_SIGHT), ATK_STATE_SHOWING) |
           state_if(is_enabled, ATK_STATE_ENABLED) | state_if(is_enabled, ATK_STATE_SENSITIVE) |
           state_if(n->states & NODE_TAKES_FOCUS, ATK_STATE_FOCUSABLE) |
           state_if(n->role == ROLE_ROW, ATK_STATE_SELECTABLE) |
           state_if(n->role == ROLE_CHOICE || n->role == ROLE_CHECK_BOX ||
                        n->states & NODE_IS_SWITCH,
                    ATK_STATE_CHECKABLE) |
           state_if(is_on, n->role == ROLE_ROW      ? ATK_STATE_SELECTED
                           : n->role == ROLE_BUTTON ? ATK_STATE_PRESSED
                                                    : ATK_STATE_CHECKED) |
           state_if(n->role == ROLE_DIALOG, ATK_STATE_MODAL) |
           state_if(is_field, ATK_STATE_EDITABLE) |
           state_if(is_field,
                    n->states & NODE_MANY_LINES ? ATK_STATE_MULTI_LINE : ATK_STATE_SINGLE_LINE);
}

static AtkStateSet *ref_states(AtkObject *self)
{
    const access_node *n = node_of(self);
    bool is_gone = n->id && object_of(n->id) != (TriNode *)self;
    guint64 states = is_gone
                         ? state_if(true, ATK_STATE_DEFUNCT)
                         : states_of(n) | state_if(n->id && n->id == atk.focus, ATK_STATE_FOCUSED) |
                               state_if(n->id == WINDOW_NODE && atk.is_active, ATK_STATE_ACTIVE);
    AtkStateSet *set = atk_state_set_new();
    for (AtkStateType state = 0; state < ATK_STATE_LAST_DEFINED; state++)
        if (states & state_if(true, state))
            atk_state_set_add_state(set, state);
    return set;
}

static AtkAttributeSet *with_number(AtkAttributeSet *set, const char *name, int number)
{
    AtkAttribute *added = g_new(AtkAttribute, 1);
    *added = (AtkAttribute){g_strdup(name), g_strdup_printf("%d", number)};
    return g_slist_prepend(set, added);
}

/* A list holds only the rows in sight. */
static AtkAttributeSet *get_attributes(AtkObject *self)
{
    const access_node *n = node_of(self);
    return n->role == ROLE_ROW
               ? with_number(with_number(NULL, "posinset", n->number + 1), "setsize", n->count)
               : NULL;
}

static void finalize(GObject *self)
{
    g_free(((TriNode *)self)->text);
    g_ptr_array_unref(((TriNode *)self)->children);
    G_OBJECT_CLASS(g_type_class_peek(ATK_TYPE_OBJECT))->finalize(self);
}

static void fill_class(gpointer functions, gpointer unused)
{
    (void)unused;
    AtkObjectClass *f = functions;
    f->get_n_children = count_children;
    f->ref_child = ref_child;
    f->get_index_in_parent = get_index;
    f->ref_state_set = ref_states;
    f->get_attributes = get_attributes;
    G_OBJECT_CLASS(f)->finalize = finalize;
}

/* By the interfaces that they have. */
typedef enum kind { PLAIN, PLACED, FRAME, PRESSED, READ, EDITED, KIND_COUNT } kind;
static GType types[KIND_COUNT];

static void add_type(kind added, kind base, const char *name, GType interface,
                     GInterfaceInitFunc fill)
{
    types[added] = g_type_register_static_simple(types[base], name, sizeof(AtkObjectClass), NULL,
                                                 sizeof(TriNode), NULL, 0);
    g_type_add_interface_static(types[added], interface, &(GInterfaceInfo){fill});
}

static void register_types(void)
{
    types[PLAIN] = g_type_register_static_simple(ATK_TYPE_OBJECT, "TriNode", sizeof(AtkObjectClass),
                                                 fill_class, sizeof(TriNode), NULL, 0);
    add_type(PLACED, PLAIN, "TriPlaced", ATK_TYPE_COMPONENT, fill_component);
    add_type(FRAME, PLACED, "TriFrame", ATK_TYPE_WINDOW, NULL);
    add_type(PRESSED, PLACED, "TriPressed", ATK_TYPE_ACTION, fill_action);
    add_type(READ, PLACED, "TriRead", ATK_TYPE_TEXT, fill_text);
    add_type(EDITED, READ, "TriEdited", ATK_TYPE_EDITABLE_TEXT, fill_editable);
}

static AtkRole role_of(const access_node *n)
{
    static const AtkRole roles[] = {
        [ROLE_GROUP] = ATK_ROLE_PANEL,         [ROLE_TEXT] = ATK_ROLE_PARAGRAPH,
        [ROLE_HEADING] = ATK_ROLE_HEADING,     [ROLE_PICTURE] = ATK_ROLE_IMAGE,
        [ROLE_WINDOW] = ATK_ROLE_FRAME,        [ROLE_POINT] = ATK_ROLE_PUSH_BUTTON,
        [ROLE_BOARD] = ATK_ROLE_PANEL,         [ROLE_STATUS] = ATK_ROLE_STATUSBAR,
        [ROLE_DIALOG] = ATK_ROLE_DIALOG,       [ROLE_MENU] = ATK_ROLE_MENU,
        [ROLE_LIST] = ATK_ROLE_LIST_BOX,       [ROLE_ROW] = ATK_ROLE_LIST_ITEM,
        [ROLE_FIELD] = ATK_ROLE_ENTRY,         [ROLE_BUTTON] = ATK_ROLE_PUSH_BUTTON,
        [ROLE_CHOICE] = ATK_ROLE_RADIO_BUTTON, [ROLE_CHECK_BOX] = ATK_ROLE_CHECK_BOX,
        [ROLE_MENU_ENTRY] = ATK_ROLE_MENU_ITEM};
    /* Orca tells of these states only with these roles. */
    if (n->states & (NODE_ON | NODE_IS_SWITCH) &&
        (n->role == ROLE_BUTTON || n->role == ROLE_MENU_ENTRY))
        return n->role == ROLE_BUTTON ? ATK_ROLE_TOGGLE_BUTTON : ATK_ROLE_CHECK_MENU_ITEM;
    return roles[n->role];
}

/* The fields are set directly, as the setters would send a signal for each. */
static TriNode *new_object(kind type, AtkRole its_role, const char *name, TriNode *parent)
{
    TriNode *made = g_object_new(types[type], NULL);
    made->object.role = its_role;
    made->object.name = g_strdup(name);
    made->object.accessible_parent = parent ? g_object_ref(&parent->object) : NULL;
    made->children = g_ptr_array_new();
    return made;
}

/* --- Following the tree */

static const char *text_in(const access_tree *t, const access_node *n)
{
    return node_text(t, n->role == ROLE_FIELD ? n->value : n->name);
}

static TriNode *add_object(const access_tree *t, const access_node *n)
{
    kind type = n->role == ROLE_WINDOW                            ? FRAME
                : n->role == ROLE_FIELD                           ? EDITED
                : n->role == ROLE_TEXT || n->role == ROLE_HEADING ? READ
                : n->states & NODE_TAKES_PRESS                    ? PRESSED
                                                                  : PLACED;
    TriNode *made = new_object(type, role_of(n), node_text(t, n->name),
                               n == t->nodes ? atk.application : object_of(t->nodes[n->parent].id));
    made->node = *n;
    made->text = g_strdup(text_in(t, n));
    made->object.description = g_strdup(node_text(t, n->description));
    g_hash_table_insert(atk.objects, GINT_TO_POINTER(n->id), made);
    return made;
}

/* Tells what was removed and what was added, between the start and the end that have stayed. */
static void tell_of_edit(TriNode *self, const char *old)
{
    glong was;
    glong is;
    g_autofree gunichar *before = g_utf8_to_ucs4_fast(old, -1, &was);
    g_autofree gunichar *after = g_utf8_to_ucs4_fast(self->text, -1, &is);
    glong from = 0;
    while (from < MIN(was, is) && before[from] == after[from])
        from++;
    while (from < MIN(was, is) && before[was - 1] == after[is - 1])
        was--, is--;
    g_autofree char *removed = g_utf8_substring(old, from, was);
    g_autofree char *added = g_utf8_substring(self->text, from, is);
    if (*removed)
        g_signal_emit_by_name(self, "text-remove", (gint)from, (gint)(was - from), removed);
    if (*added)
        g_signal_emit_by_name(self, "text-insert", (gint)from, (gint)(is - from), added);
}

static void update_object(TriNode *self, const access_tree *t, const access_node *n,
                          unsigned changes)
{
    access_node was = self->node;
    g_autofree char *old = self->text;
    self->node = *n;
    self->text = g_strdup(text_in(t, n));
    if (changes & CHANGED_NAME)
        atk_object_set_name(&self->object, node_text(t, n->name));
    if (changes & CHANGED_DESCRIPTION)
        atk_object_set_description(&self->object, node_text(t, n->description));
    if (changes & CHANGED_VALUE)
        tell_of_edit(self, old);
    if (n->caret != was.caret)
        g_signal_emit_by_name(self, "text-caret-moved", get_caret(ATK_TEXT(self)));
    if ((n->states ^ was.states) & NODE_ALL_SELECTED)
        g_signal_emit_by_name(self, "text-selection-changed");
    if (n->states & NODE_ON)
        atk_object_set_role(&self->object, role_of(n));
    for (AtkStateType state = 0; state < ATK_STATE_LAST_DEFINED; state++)
        if ((states_of(n) ^ states_of(&was)) & state_if(true, state))
            atk_object_notify_state_change(&self->object, state,
                                           (states_of(n) & state_if(true, state)) != 0);
}

/* `is_known` if a reader may have seen its children before. */
static void update_children(TriNode *self, const access_tree *t, int index, bool is_known)
{
    g_autoptr(GPtrArray) old = self->children;
    GPtrArray *present = self->children = g_ptr_array_new();
    for (int i = index + 1; i < t->count && t->nodes[i].parent >= index; i++)
        if (t->nodes[i].parent == index)
            g_ptr_array_add(present, object_of(t->nodes[i].id));
    if (!is_known ||
        (old->len == present->len &&
         (!old->len || memcmp(old->pdata, present->pdata, old->len * sizeof(gpointer)) == 0)))
        return;
    for (guint i = old->len; i-- > 0;)
        if (!g_ptr_array_find(present, old->pdata[i], NULL))
            g_signal_emit_by_name(self, "children-changed::remove", i, old->pdata[i]);
    for (guint i = 0; i < present->len; i++)
        if (!g_ptr_array_find(old, present->pdata[i], NULL))
            g_signal_emit_by_name(self, "children-changed::add", i, present->pdata[i]);
}

static void drop_objects(const access_tree *old)
{
    for (int i = old->count - 1; i >= 0; i--) {
        TriNode *gone = object_of(old->nodes[i].id);
        if (access_find(&atk.shown.tree, old->nodes[i].id, i))
            continue;
        g_ptr_array_set_size(gone->children, 0);
        g_hash_table_remove(atk.objects, GINT_TO_POINTER(old->nodes[i].id));
        atk_object_notify_state_change(&gone->object, ATK_STATE_DEFUNCT, TRUE);
        g_object_unref(gone);
    }
}

/* Orca ignores ATK's announcements, but speaks a notification that starts to show. */
static void speak(const char *text)
{
    TriNode *notice = new_object(PLAIN, ATK_ROLE_NOTIFICATION, text, object_of(WINDOW_NODE));
    g_queue_push_tail(&atk.notices, notice);
    atk_object_notify_state_change(&notice->object, ATK_STATE_SHOWING, TRUE);
    if (atk.notices.length > KEPT_NOTICES)
        g_object_unref(g_queue_pop_head(&atk.notices));
}

static void tell_focus_and_speak(void)
{
    access_tree *t = &atk.shown.tree;
    AtkObject *frame = &object_of(WINDOW_NODE)->object;
    TriNode *left = object_of(atk.focus);
    int focus = atk.shown.is_active ? t->focus : 0;
    bool moves = focus != atk.focus;
    atk.focus = focus;
    if (moves && left)
        atk_object_notify_state_change(&left->object, ATK_STATE_FOCUSED, FALSE);
    if (atk.is_active != atk.shown.is_active) {
        atk.is_active = atk.shown.is_active;
        atk_object_notify_state_change(frame, ATK_STATE_ACTIVE, atk.is_active);
        g_signal_emit_by_name(frame, atk.is_active ? "activate" : "deactivate");
    }
    if (moves && focus)
        atk_object_notify_state_change(&object_of(focus)->object, ATK_STATE_FOCUSED, TRUE);
    /* Orca breaks off whatever it is saying as the window first comes to the front. */
    atk.was_active |= atk.is_active;
    if (t->speech)
        g_string_append_printf(atk.speech, "%s%s", atk.speech->len ? " " : "",
                               node_text(t, t->speech));
    t->speech = 0;
    if (atk.was_active && atk.speech->len > 0) {
        speak(atk.speech->str);
        g_string_truncate(atk.speech, 0);
    }
}

static void take_snapshot(snapshot *next)
{
    access_tree old = atk.shown.tree;
    const access_tree *t = &atk.shown.tree;
    atk.shown = *next;
    g_free(next);
    unsigned *changes = g_new0(unsigned, t->count);
    for (int i = 0; i < t->count; i++)
        if ((changes[i] = access_changes(&old, t, i)) == CHANGED_ALL)
            add_object(t, &t->nodes[i]);
    /* Children first, so that a new object is whole when its parent tells of it. */
    for (int i = t->count - 1; i >= 0; i--)
        update_children(object_of(t->nodes[i].id), t, i, changes[i] != CHANGED_ALL);
    for (int i = 0; i < t->count; i++)
        if (changes[i] && changes[i] != CHANGED_ALL)
            update_object(object_of(t->nodes[i].id), t, &t->nodes[i], changes[i]);
    g_free(changes);
    if (old.count == 0)
        g_ptr_array_add(atk.application->children, object_of(WINDOW_NODE));
    drop_objects(&old);
    access_free(&old);
}

static gboolean follow_window(gpointer unused)
{
    (void)unused;
    if (atk.shown.tree.count > 0)
        tell_focus_and_speak();
    for (snapshot *next; (next = g_async_queue_try_pop(atk.snapshots));) {
        bool is_first = atk.shown.tree.count == 0;
        take_snapshot(next);
        if (is_first)
            g_signal_emit_by_name(atk.application, "children-changed::add", 0,
                                  object_of(WINDOW_NODE));
        tell_focus_and_speak();
    }
    return G_SOURCE_REMOVE;
}

/* So that the very first question already finds the window. */
static void await_first_tree(void)
{
    if (!g_atomic_int_compare_and_exchange(&atk.is_wanted, 0, 1))
        return;
    ask(atk.application, (event){EVENT_NODE_FOCUS});
    snapshot *first = g_async_queue_timeout_pop(atk.snapshots, PATIENCE);
    if (first)
        take_snapshot(first);
}

/* --- The program as a whole */

static AtkObject *get_root(void)
{
    return &atk.application->object;
}

static const gchar *get_toolkit_name(void)
{
    return "Tri";
}

static const gchar *get_toolkit_version(void)
{
    return "1";
}

static guint add_key_listener(AtkKeySnoopFunc listener, gpointer data)
{
    atk.listener = listener;
    atk.listener_data = data;
    g_atomic_int_set(&atk.hears_keys, listener != NULL);
    return 1;
}

static void remove_key_listener(guint id)
{
    (void)id;
    add_key_listener(NULL, NULL);
}

static void start_bridge(void)
{
    if (atk.application)
        return;
    AtkUtilClass *util = g_type_class_ref(ATK_TYPE_UTIL);
    util->get_root = get_root;
    util->get_toolkit_name = get_toolkit_name;
    util->get_toolkit_version = get_toolkit_version;
    util->add_key_event_listener = add_key_listener;
    util->remove_key_event_listener = remove_key_listener;
    register_types();
    atk.speech = g_string_new("");
    atk.objects = g_hash_table_new(NULL, NULL);
    atk.application = new_object(PLAIN, ATK_ROLE_APPLICATION, "Tri", NULL);
    atk_bridge_adaptor_init(NULL, NULL);
}

static void bus_appeared(GDBusConnection *session, const char *name, const char *owner,
                         gpointer unused)
{
    (void)session, (void)name, (void)owner, (void)unused;
    start_bridge();
}

static gpointer serve(gpointer unused)
{
    (void)unused;
    g_autoptr(GDBusConnection) session = NULL;
    if (g_getenv("AT_SPI_BUS_ADDRESS")) {
        start_bridge();
    } else if ((session = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL))) {
        g_dbus_connection_set_exit_on_close(session, FALSE);
        g_bus_watch_name_on_connection(session, "org.a11y.Bus", G_BUS_NAME_WATCHER_FLAGS_NONE,
                                       bus_appeared, NULL, NULL, NULL);
    } else {
        return NULL;
    }
    for (;;)
        g_main_context_iteration(NULL, TRUE);
}

/* --- The window's thread */

void reader_open(SDL_Window *handle)
{
    atk.handle = handle;
    atk.snapshots = g_async_queue_new();
    g_thread_unref(g_thread_new("screen reader", serve, NULL));
}

/* The thread may be waiting for the bus, so it is left to end with the program. */
void reader_close(void)
{
    g_mutex_lock(&atk.lock);
    atk.is_closed = true;
    g_mutex_unlock(&atk.lock);
}

bool reader_is_listening(void)
{
    return g_atomic_int_get(&atk.is_wanted);
}

/* While a frame or a dialog has the focus, Orca 48 follows the next key's move of it in silence. So
 * the focus rests on a dialog's title, or on a node that the window gets for it. */
static void rest_focus(access_tree *t)
{
    enum { RESTING_NODE = WINDOW_NODE + 1 };
    access_node rest = {RESTING_NODE, 0, ROLE_GROUP, NODE_TAKES_FOCUS, access_keep(t, "Tri")};
    t->nodes = make_room(t->nodes, &t->capacity, t->count + 1, sizeof rest);
    t->nodes[t->count++] = rest;
    const access_node *focus = access_find(t, t->focus, 0);
    if (focus->role == ROLE_WINDOW)
        t->focus = RESTING_NODE;
    else if (focus->role == ROLE_DIALOG && focus[1].role == ROLE_HEADING)
        t->focus = focus[1].id;
}

void reader_show(const access_tree *tree)
{
    snapshot *next = g_new0(snapshot, 1);
    access_copy(&next->tree, tree);
    rest_focus(&next->tree);
    next->is_active = SDL_GetWindowFlags(atk.handle) & SDL_WINDOW_INPUT_FOCUS;
    SDL_GetWindowPosition(atk.handle, &next->place.x, &next->place.y);
    SDL_GetWindowSize(atk.handle, &next->place.w, &next->place.h);
    g_async_queue_push(atk.snapshots, next);
    g_idle_add_full(G_PRIORITY_DEFAULT, follow_window, NULL, NULL);
}

typedef struct offered_key {
    reader_key pressed;
    GAsyncQueue *answer; /* gets `atk` if the key is taken, and else itself */
} offered_key;

static gboolean offer_key(gpointer data)
{
    offered_key *given = data;
    reader_key pressed = given->pressed;
    char name[64] = "";
    if (g_unichar_isgraph(xkb_keysym_to_utf32(pressed.symbol)))
        xkb_keysym_to_utf8(pressed.symbol, name, sizeof name);
    else
        xkb_keysym_get_name(pressed.symbol, name, sizeof name);
    AtkKeyEventStruct told = {pressed.is_down ? ATK_KEY_EVENT_PRESS : ATK_KEY_EVENT_RELEASE,
                              pressed.modifiers,
                              pressed.symbol,
                              (gint)strlen(name),
                              name,
                              (guint16)pressed.code,
                              pressed.time};
    bool is_taken = atk.listener && atk.listener(&told, atk.listener_data);
    g_async_queue_push(given->answer, is_taken ? (gpointer)&atk : given->answer);
    g_async_queue_unref(given->answer);
    return G_SOURCE_REMOVE;
}

bool reader_takes_key(reader_key pressed)
{
    if (!g_atomic_int_get(&atk.hears_keys))
        return false;
    g_autoptr(GAsyncQueue) answer = g_async_queue_new();
    offered_key *given = g_new(offered_key, 1);
    *given = (offered_key){pressed, g_async_queue_ref(answer)};
    g_idle_add_full(G_PRIORITY_DEFAULT, offer_key, given, g_free);
    return g_async_queue_timeout_pop(answer, PATIENCE) == &atk;
}
