/* The nodes as MSAA's objects. Windows calls them on the window's own thread, while that takes its
 * messages. An object holds only a node's id, and looks that up in the last tree. */
#define COBJMACROS
#include "reader.h"

#include "handle.h"
#include "windows/wide_text.h"

#include <stdlib.h>

#include <ole2.h>

/* This defines IID_IAccessible here. mingw's library has a function in its place. */
#include <initguid.h>
#include <oleacc.h>

/* What is spoken is the name of one of a few objects that are in no tree, each in its turn, as a
 * reader asks for it some time later. No node has their ids. */
enum { FIRST_NOTICE = WINDOW_NODE + 1, NOTICE_COUNT = 8, LIVE_REGION_CHANGED = 0x8019 };

typedef struct object {
    IAccessible accessible;
    ULONG references;
    int id;
} object;

static struct {
    HWND window;
    WNDPROC sdl_procedure;
    access_tree tree;
    int focus; /* the id that has been announced, or 0 */
    tri_buffer notices[NOTICE_COUNT];
    int next_notice;
} msaa;

static IAccessible *new_object(int id);

static bool is_notice(int id)
{
    return id >= FIRST_NOTICE && id < FIRST_NOTICE + NOTICE_COUNT;
}

static const access_node *child_at(const access_node *parent, long number)
{
    const access_tree *t = &msaa.tree;
    for (int i = 1; i < t->count; i++)
        if (&t->nodes[t->nodes[i].parent] == parent && --number == 0)
            return &t->nodes[i];
    return NULL;
}

/* A child is the object itself, one of its children from 1 on, or any node's id made negative, as
 * the events have it. NULL if that is gone. */
static const access_node *find(IAccessible *self, VARIANT child)
{
    static access_node notice = {.role = ROLE_TEXT, .states = NODE_OUT_OF_SIGHT};
    if (child.vt != VT_I4 || child.lVal == LONG_MIN)
        return NULL;
    notice.id = child.lVal < 0 ? -child.lVal : ((object *)self)->id;
    const access_node *n = is_notice(notice.id) ? &notice : access_find(&msaa.tree, notice.id, 0);
    return n && child.lVal > 0 ? child_at(n, child.lVal) : n;
}

static VARIANT number_variant(long number)
{
    VARIANT v = {0};
    v.vt = VT_I4;
    v.lVal = number;
    return v;
}

static const access_node *own_node(IAccessible *self)
{
    return find(self, number_variant(CHILDID_SELF));
}

static HRESULT give_node(IAccessible *self, const access_node *n, VARIANT *out)
{
    VariantInit(out);
    if (!n)
        return S_FALSE;
    if (n->id == ((object *)self)->id) {
        *out = number_variant(CHILDID_SELF);
        return S_OK;
    }
    out->pdispVal = (IDispatch *)new_object(n->id);
    out->vt = out->pdispVal ? VT_DISPATCH : VT_EMPTY;
    return out->pdispVal ? S_OK : E_OUTOFMEMORY;
}

static HRESULT give_text(const access_node *n, const char *text, BSTR *out)
{
    wchar_t *wide = n && *text ? tri_widen(text) : NULL;
    *out = wide ? SysAllocString(wide) : NULL;
    free(wide);
    return !n ? E_INVALIDARG : *out ? S_OK : S_FALSE;
}

/* --- IUnknown, and IDispatch, which no reader needs */

static ULONG WINAPI add_reference(IAccessible *self)
{
    return ++((object *)self)->references;
}

static ULONG WINAPI release(IAccessible *self)
{
    ULONG left = --((object *)self)->references;
    if (left == 0)
        free(self);
    return left;
}

static HRESULT WINAPI query(IAccessible *self, REFIID asked, void **out)
{
    bool has = IsEqualIID(asked, &IID_IUnknown) || IsEqualIID(asked, &IID_IDispatch) ||
               IsEqualIID(asked, &IID_IAccessible);
    *out = has ? self : NULL;
    if (has)
        add_reference(self);
    return has ? S_OK : E_NOINTERFACE;
}

static HRESULT WINAPI count_types(IAccessible *self, UINT *count)
{
    (void)self;
    *count = 0;
    return S_OK;
}

static HRESULT WINAPI get_type(IAccessible *self, UINT index, LCID locale, ITypeInfo **out)
{
    (void)self, (void)index, (void)locale;
    *out = NULL;
    return E_NOTIMPL;
}

static HRESULT WINAPI get_ids(IAccessible *self, REFIID unused, LPOLESTR *names, UINT count,
                              LCID locale, DISPID *ids)
{
    (void)self, (void)unused, (void)names, (void)locale;
    for (UINT i = 0; i < count; i++)
        ids[i] = DISPID_UNKNOWN;
    return E_NOTIMPL;
}

static HRESULT WINAPI invoke(IAccessible *self, DISPID member, REFIID unused, LCID locale,
                             WORD flags, DISPPARAMS *arguments, VARIANT *result, EXCEPINFO *fault,
                             UINT *wrong) /* NOLINT(readability-non-const-parameter): COM's type */
{
    (void)self, (void)member, (void)unused, (void)locale, (void)flags, (void)arguments;
    (void)result, (void)fault, (void)wrong;
    return E_NOTIMPL;
}

/* --- The tree */

static HRESULT WINAPI get_parent(IAccessible *self, IDispatch **out)
{
    const access_node *n = own_node(self);
    if (n && n->id == WINDOW_NODE)
        return CreateStdAccessibleObject(msaa.window, OBJID_WINDOW, &IID_IDispatch, (void **)out);
    *out = n ? (IDispatch *)new_object(msaa.tree.nodes[n->parent].id) : NULL;
    return *out ? S_OK : E_FAIL;
}

static HRESULT WINAPI count_children(IAccessible *self, LONG *count)
{
    const access_node *n = own_node(self);
    *count = 0;
    for (int i = 1; i < msaa.tree.count; i++)
        *count += &msaa.tree.nodes[msaa.tree.nodes[i].parent] == n;
    return S_OK;
}

static HRESULT WINAPI get_child(IAccessible *self, VARIANT child, IDispatch **out)
{
    const access_node *n = find(self, child);
    *out = n ? (IDispatch *)new_object(n->id) : NULL;
    return *out ? S_OK : E_INVALIDARG;
}

static HRESULT WINAPI navigate(IAccessible *self, LONG way, VARIANT start, VARIANT *out)
{
    const access_tree *t = &msaa.tree;
    const access_node *n = find(self, start);
    bool goes_down = way == NAVDIR_FIRSTCHILD || way == NAVDIR_LASTCHILD;
    const access_node *found = NULL;
    VariantInit(out);
    if (!n || is_notice(n->id) || way < NAVDIR_NEXT)
        return n ? DISP_E_MEMBERNOTFOUND : E_INVALIDARG;
    for (const access_node *other = t->nodes + 1; other < t->nodes + t->count; other++) {
        bool is_related =
            goes_down ? &t->nodes[other->parent] == n : n != t->nodes && other->parent == n->parent;
        if (is_related && (way == NAVDIR_NEXT       ? other > n && !found
                           : way == NAVDIR_PREVIOUS ? other < n
                                                    : way == NAVDIR_LASTCHILD || !found))
            found = other;
    }
    return give_node(self, found, out);
}

static HRESULT WINAPI get_focus(IAccessible *self, VARIANT *out)
{
    return give_node(self, access_find(&msaa.tree, msaa.focus, 0), out);
}

static HRESULT WINAPI get_selection(IAccessible *self, VARIANT *out)
{
    const access_node *list = own_node(self);
    const access_node *row = NULL;
    for (long number = 1; list && (row = child_at(list, number)); number++)
        if (row->role == ROLE_ROW && row->states & NODE_ON)
            break;
    return give_node(self, row, out);
}

static HRESULT WINAPI locate(IAccessible *self, LONG *x, LONG *y, LONG *width, LONG *height,
                             VARIANT child)
{
    const access_node *n = find(self, child);
    rect box = n ? n->box : (rect){0};
    POINT corner = {(LONG)box.x, (LONG)box.y};
    ClientToScreen(msaa.window, &corner);
    *x = corner.x;
    *y = corner.y;
    *width = (LONG)box.w;
    *height = (LONG)box.h;
    return n ? S_OK : E_INVALIDARG;
}

static HRESULT WINAPI pick(IAccessible *self, LONG x, LONG y, VARIANT *out)
{
    POINT at = {x, y};
    const access_node *found = NULL;
    ScreenToClient(msaa.window, &at);
    for (const access_node *n = msaa.tree.nodes; n < msaa.tree.nodes + msaa.tree.count; n++)
        if (!(n->states & (NODE_COVERED | NODE_OUT_OF_SIGHT)) &&
            rect_holds(n->box, v2((float)at.x, (float)at.y)))
            found = n;
    return give_node(self, found, out);
}

/* --- What a node is */

static HRESULT WINAPI get_name(IAccessible *self, VARIANT child, BSTR *out)
{
    const access_node *n = find(self, child);
    if (n && is_notice(n->id))
        return give_text(n, tri_buffer_text(&msaa.notices[n->id - FIRST_NOTICE]), out);
    return give_text(n, n ? node_text(&msaa.tree, n->name) : "", out);
}

static HRESULT WINAPI get_value(IAccessible *self, VARIANT child, BSTR *out)
{
    const access_node *n = find(self, child);
    return give_text(n, n ? node_text(&msaa.tree, n->value) : "", out);
}

static HRESULT WINAPI get_description(IAccessible *self, VARIANT child, BSTR *out)
{
    const access_node *n = find(self, child);
    return give_text(n, n ? node_text(&msaa.tree, n->description) : "", out);
}

static HRESULT WINAPI get_action(IAccessible *self, VARIANT child, BSTR *out)
{
    const access_node *n = find(self, child);
    return give_text(n, n && n->states & NODE_TAKES_PRESS ? C_("a button", "Press") : "", out);
}

/* The description has the help and the key. */
static HRESULT WINAPI get_no_text(IAccessible *self, VARIANT child, BSTR *out)
{
    return give_text(find(self, child), "", out);
}

static HRESULT WINAPI get_help_topic(IAccessible *self, BSTR *file, VARIANT child, LONG *topic)
{
    *topic = 0;
    return get_no_text(self, child, file);
}

static HRESULT WINAPI get_role(IAccessible *self, VARIANT child, VARIANT *out)
{
    static const long roles[] = {
        [ROLE_GROUP] = ROLE_SYSTEM_GROUPING,     [ROLE_TEXT] = ROLE_SYSTEM_STATICTEXT,
        [ROLE_HEADING] = ROLE_SYSTEM_STATICTEXT, [ROLE_PICTURE] = ROLE_SYSTEM_GRAPHIC,
        [ROLE_WINDOW] = ROLE_SYSTEM_CLIENT,      [ROLE_POINT] = ROLE_SYSTEM_PUSHBUTTON,
        [ROLE_BOARD] = ROLE_SYSTEM_GROUPING,     [ROLE_STATUS] = ROLE_SYSTEM_STATUSBAR,
        [ROLE_DIALOG] = ROLE_SYSTEM_DIALOG,      [ROLE_MENU] = ROLE_SYSTEM_MENUPOPUP,
        [ROLE_LIST] = ROLE_SYSTEM_LIST,          [ROLE_ROW] = ROLE_SYSTEM_LISTITEM,
        [ROLE_FIELD] = ROLE_SYSTEM_TEXT,         [ROLE_BUTTON] = ROLE_SYSTEM_PUSHBUTTON,
        [ROLE_CHOICE] = ROLE_SYSTEM_RADIOBUTTON, [ROLE_CHECK_BOX] = ROLE_SYSTEM_CHECKBUTTON,
        [ROLE_MENU_ENTRY] = ROLE_SYSTEM_MENUITEM};
    const access_node *n = find(self, child);
    *out = number_variant(n ? roles[n->role] : 0);
    return n ? S_OK : E_INVALIDARG;
}

static HRESULT WINAPI get_state(IAccessible *self, VARIANT child, VARIANT *out)
{
    const access_node *n = find(self, child);
    VariantInit(out);
    if (!n)
        return E_INVALIDARG;
    long on = n->role == ROLE_ROW      ? STATE_SYSTEM_SELECTED
              : n->role == ROLE_BUTTON ? STATE_SYSTEM_PRESSED
                                       : STATE_SYSTEM_CHECKED;
    *out = number_variant(
        (n->states & NODE_ON ? on : 0) | (n->id == msaa.focus ? STATE_SYSTEM_FOCUSED : 0) |
        (n->states & (NODE_DISABLED | NODE_COVERED) ? STATE_SYSTEM_UNAVAILABLE : 0) |
        (n->states & NODE_TAKES_FOCUS || n->id == WINDOW_NODE ? STATE_SYSTEM_FOCUSABLE : 0) |
        (n->states & NODE_OUT_OF_SIGHT ? STATE_SYSTEM_OFFSCREEN : 0) |
        (n->role == ROLE_ROW ? STATE_SYSTEM_SELECTABLE : 0) |
        (n->role == ROLE_TEXT || n->role == ROLE_HEADING ? STATE_SYSTEM_READONLY : 0));
    return S_OK;
}

/* --- What a reader asks */

static HRESULT ask(const access_node *n, bool is_offered, event asked)
{
    if (!n || !is_offered)
        return n ? DISP_E_MEMBERNOTFOUND : E_INVALIDARG;
    asked.node = n->id;
    reader_ask(asked);
    return S_OK;
}

static HRESULT WINAPI select_node(IAccessible *self, LONG flags, VARIANT child)
{
    const access_node *n = find(self, child);
    return ask(
        n, n && n->states & NODE_TAKES_FOCUS && flags & (SELFLAG_TAKEFOCUS | SELFLAG_TAKESELECTION),
        (event){EVENT_NODE_FOCUS});
}

static HRESULT WINAPI press(IAccessible *self, VARIANT child)
{
    const access_node *n = find(self, child);
    return ask(n, n && n->states & NODE_TAKES_PRESS, (event){EVENT_NODE_PRESS});
}

static HRESULT WINAPI put_name(IAccessible *self, VARIANT child,
                               BSTR name) /* NOLINT(readability-non-const-parameter): COM's type */
{
    (void)self, (void)child, (void)name;
    return E_NOTIMPL;
}

/* NOLINTNEXTLINE(readability-non-const-parameter): COM's type */
static HRESULT WINAPI put_value(IAccessible *self, VARIANT child, BSTR value)
{
    const access_node *n = find(self, child);
    char *text = tri_narrow(value ? value : L"");
    HRESULT result = ask(text ? n : NULL, n && n->role == ROLE_FIELD,
                         (event){EVENT_NODE_EDIT, .text = text, .caret = INT_MAX});
    free(text);
    return result;
}

static IAccessible *new_object(int id)
{
    static IAccessibleVtbl functions = {
        query,       add_reference,  release,         count_types,    get_type,
        get_ids,     invoke,         get_parent,      count_children, get_child,
        get_name,    get_value,      get_description, get_role,       get_state,
        get_no_text, get_help_topic, get_no_text,     get_focus,      get_selection,
        get_action,  select_node,    locate,          navigate,       pick,
        press,       put_name,       put_value};
    object *made = malloc(sizeof *made);
    if (made)
        *made = (object){{&functions}, 1, id};
    return (IAccessible *)made;
}

/* --- The window */

static LRESULT CALLBACK procedure(HWND window, UINT message, WPARAM first, LPARAM second)
{
    bool is_asked = message == WM_GETOBJECT && (LONG)second == OBJID_CLIENT && msaa.tree.count > 0;
    IAccessible *root = is_asked ? new_object(WINDOW_NODE) : NULL;
    if (!root)
        return CallWindowProcW(msaa.sdl_procedure, window, message, first, second);
    LRESULT result = LresultFromObject(&IID_IAccessible, first, (IUnknown *)root);
    release(root);
    return result; /* NOLINT(clang-analyzer-unix.Malloc): the reader has a reference */
}

void reader_open(SDL_Window *handle)
{
    msaa.window = handle_of(handle);
    CoInitializeEx(NULL, COINIT_APARTMENTTHREADED);
    if (msaa.window)
        msaa.sdl_procedure =
            (WNDPROC)SetWindowLongPtrW(msaa.window, GWLP_WNDPROC, (LONG_PTR)procedure);
}

void reader_close(void)
{
    if (msaa.sdl_procedure)
        SetWindowLongPtrW(msaa.window, GWLP_WNDPROC, (LONG_PTR)msaa.sdl_procedure);
    access_free(&msaa.tree);
    for (int i = 0; i < NOTICE_COUNT; i++)
        tri_buffer_free(&msaa.notices[i]);
}

/* A reader's first question must be answered at once, so the tree is always ready. */
bool reader_is_listening(void)
{
    return msaa.window != NULL;
}

static void notify(DWORD what, int id)
{
    NotifyWinEvent(what, msaa.window, OBJID_CLIENT, id == WINDOW_NODE ? CHILDID_SELF : -id);
}

static void tell_changes(const access_tree *old)
{
    const access_tree *t = &msaa.tree;
    bool is_rearranged = old->count != t->count;
    for (int i = 0; i < t->count; i++) {
        unsigned changes = access_changes(old, t, i);
        is_rearranged |= changes == CHANGED_ALL;
        if (changes == CHANGED_ALL)
            continue;
        if (changes & CHANGED_NAME)
            notify(EVENT_OBJECT_NAMECHANGE, t->nodes[i].id);
        if (changes & CHANGED_DESCRIPTION)
            notify(EVENT_OBJECT_DESCRIPTIONCHANGE, t->nodes[i].id);
        if (changes & CHANGED_VALUE)
            notify(EVENT_OBJECT_VALUECHANGE, t->nodes[i].id);
        /* A dialog covers hundreds of points at once. */
        if (changes & CHANGED_STATES && t->nodes[i].role != ROLE_POINT &&
            !(t->nodes[i].states & NODE_COVERED))
            notify(EVENT_OBJECT_STATECHANGE, t->nodes[i].id);
    }
    if (is_rearranged)
        notify(EVENT_OBJECT_REORDER, WINDOW_NODE);
}

void reader_show(const access_tree *tree)
{
    access_tree old = msaa.tree;
    int focus = GetFocus() == msaa.window ? tree->focus : 0;
    bool moves = focus && focus != msaa.focus;
    msaa.tree = (access_tree){0};
    access_copy(&msaa.tree, tree);
    msaa.focus = focus;
    tell_changes(&old);
    access_free(&old);
    if (moves)
        notify(EVENT_OBJECT_FOCUS, focus);
    if (!tree->speech)
        return;
    msaa.next_notice = (msaa.next_notice + 1) % NOTICE_COUNT;
    set_text(&msaa.notices[msaa.next_notice], node_text(tree, tree->speech));
    notify(LIVE_REGION_CHANGED, FIRST_NOTICE + msaa.next_notice);
}
