#include "x11.h"

#include "desktop/desktop.h"
#include "keys.h"
#include "reader.h"
#include "selection.h"

#include <SDL_syswm.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <X11/extensions/XInput2.h>
#include <xkbcommon/xkbcommon.h>

/* Xlib's handlers take no context. */
static struct {
    selection clipboard; /* which has the display and the window */
    uint32_t typed;      /* by the key that SDL is about to report */
    bool repeats;        /* that key does */
    bool is_readers;     /* a screen reader has taken it */
    unsigned held;       /* the last key, until it is released */
    Time last_lent;      /* of the last release that the input method got */
    int input_extension;
    SDL_threadID thread;
    void (*last_act)(void *);
    void *context;
    XIOErrorHandler usual_handler;
} x11;

static bool copy(const clipping *what, tri_error *error)
{
    return selection_copy(&x11.clipboard, what, error);
}

static char *paste(tri_error *error)
{
    return selection_paste(&x11.clipboard, error);
}

static Atom atom(const char *name)
{
    return XInternAtom(x11.clipboard.display, name, False);
}

static bool is_full_screen(SDL_Window *handle)
{
    Atom type;
    int format;
    unsigned long count = 0;
    unsigned long left;
    unsigned char *states = NULL;
    bool found = sdl_system.is_full_screen(handle);
    XGetWindowProperty(x11.clipboard.display, x11.clipboard.owner, atom("_NET_WM_STATE"), 0, 64,
                       False, XA_ATOM, &type, &format, &count, &left, &states);
    for (unsigned long i = 0; i < count; i++)
        found |= ((Atom *)states)[i] == atom("_NET_WM_STATE_FULLSCREEN");
    XFree(states);
    return found;
}

static void set_full_screen(SDL_Window *handle, bool on)
{
    XEvent wish = {.xclient = {.type = ClientMessage,
                               .window = x11.clipboard.owner,
                               .message_type = atom("_NET_WM_STATE"),
                               .format = 32,
                               .data.l = {on, (long)atom("_NET_WM_STATE_FULLSCREEN"), 0, 1}}};
    (void)handle;
    XSendEvent(x11.clipboard.display, DefaultRootWindow(x11.clipboard.display), False,
               SubstructureNotifyMask | SubstructureRedirectMask, &wish);
}

static bool goes_to_reader(XKeyEvent *raw)
{
    KeySym symbol = NoSymbol;
    XLookupString(raw, NULL, 0, &symbol, NULL);
    return reader_takes_key((reader_key){raw->type == KeyPress, (uint32_t)symbol, raw->keycode,
                                         raw->state, (uint32_t)raw->time});
}

static void note_key(XKeyEvent *raw)
{
    static const SDL_Keycode moves[] = {SDLK_HOME, SDLK_LEFT,   SDLK_UP,       SDLK_RIGHT,
                                        SDLK_DOWN, SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_END};
    KeySym symbol = NoSymbol;
    XLookupString(raw, NULL, 0, &symbol, NULL);
    x11.typed = xkb_keysym_to_utf32((xkb_keysym_t)symbol);
    x11.repeats = raw->keycode == x11.held;
    x11.held = raw->keycode;
    /* SDL misses a Ctrl that an input method took. */
    if (!(raw->state & ControlMask) != !(SDL_GetModState() & KMOD_CTRL))
        SDL_SetModState((SDL_GetModState() & ~KMOD_CTRL) |
                        (raw->state & ControlMask ? KMOD_LCTRL : 0));
    SDL_Keysym offered = {.sym = symbol >= XK_Home && symbol <= XK_End ? moves[symbol - XK_Home]
                                                                       : (SDL_Keycode)x11.typed,
                          .mod = (Uint16)SDL_GetModState(),
                          .unused = x11.typed};
    if (SDL_IsTextInputActive())
        queue_key(is_sdl2_compat() ? KEY_LENT : KEY_OFFERED,
                  (SDL_KeyboardEvent){.keysym = offered});
}

static void note_release(const XKeyEvent *raw)
{
    if (raw->keycode == x11.held)
        x11.held = 0;
    x11.typed = 0;
    if (SDL_IsTextInputActive())
        x11.last_lent = SDL_max(x11.last_lent, raw->time);
}

/* SDL3 shows keys to Xlib's input method only while text input is on. But a release may come back
 * after that, and so may text, as a key with no code. Xlib would go on waiting for it, and let the
 * next field's first key pass. */
static void settle_late_answer(XEvent *raw)
{
    bool is_answer = raw->type == KeyPress ? !raw->xkey.keycode : raw->xkey.time <= x11.last_lent;
    if (is_answer && !SDL_IsTextInputActive() && is_sdl2_compat())
        XFilterEvent(raw, None);
}

/* SDL 3.4 hears of a click from the mouse, and again from the pointer once the window manager has
 * passed it on. A tap on a touchpad is over by then, and would count twice. So the mouse's own
 * report gets the mark of those that SDL ignores. */
static void keep_one_click(const XGenericEventCookie *cookie)
{
    XIDeviceEvent *report = cookie->data;
    if (report && cookie->extension == x11.input_extension &&
        (cookie->evtype == XI_ButtonPress || cookie->evtype == XI_ButtonRelease) &&
        report->deviceid == report->sourceid && report->detail <= Button3)
        report->flags |= XIPointerEmulated;
}

/* X's own events are dropped here. Queued, each would make SDL send itself another, to wake up. */
static int filter(void *unused, SDL_Event *e)
{
    (void)unused;
    if ((e->type == SDL_KEYDOWN || e->type == SDL_TEXTINPUT) && x11.is_readers)
        return 0;
    if (e->type == SDL_KEYDOWN) {
        e->key.keysym.unused = x11.typed;
        /* SDL takes a key for held if an input method has kept its release. */
        e->key.repeat = e->key.repeat && x11.repeats;
        queue_key(KEY_PRESSED, e->key);
        x11.typed = 0;
        return 0;
    }
    if (e->type != SDL_SYSWMEVENT)
        return 1;
    XEvent *raw = &e->syswm.msg->msg.x11.event;
    if (raw->type == KeyPress || raw->type == KeyRelease)
        x11.is_readers = raw->xkey.keycode && goes_to_reader(&raw->xkey) && raw->type == KeyPress;
    if (raw->type == KeyPress && raw->xkey.keycode && !x11.is_readers)
        note_key(&raw->xkey);
    if (raw->type == KeyRelease)
        note_release(&raw->xkey);
    if (raw->type == KeyPress || raw->type == KeyRelease)
        settle_late_answer(raw);
    if (raw->type == GenericEvent)
        keep_one_click(&raw->xcookie);
    if (raw->type == SelectionRequest)
        selection_serve(&x11.clipboard, &raw->xselectionrequest);
    return 0;
}

static int lose_display(Display *display)
{
    /* A thread that wakes the window may notice first. It leaves the application to the window's.
     */
    if (SDL_ThreadID() == x11.thread)
        x11.last_act(x11.context);
    else
        SDL_Delay(10000);
    return x11.usual_handler(display);
}

static void close_x11(void)
{
    SDL_EventState(SDL_SYSWMEVENT, SDL_DISABLE);
    XSetIOErrorHandler(x11.usual_handler);
    selection_clear(&x11.clipboard);
}

const window_system *x11_open(SDL_Window *handle, void (*last_act)(void *), void *context)
{
    static window_system functions = {
        copy, paste, is_full_screen, set_full_screen, SDL_StopTextInput, .close = close_x11};
    functions.place_caret = sdl_system.place_caret;
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(handle, &info) || info.subsystem != SDL_SYSWM_X11)
        return NULL;
    x11.clipboard = (selection){info.info.x11.display, info.info.x11.window};
    XQueryExtension(x11.clipboard.display, "XInputExtension", &x11.input_extension, &(int){0},
                    &(int){0});
    x11.thread = SDL_ThreadID();
    x11.last_act = last_act;
    x11.context = context;
    x11.usual_handler = XSetIOErrorHandler(lose_display);
    SDL_SetEventFilter(filter, NULL);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    return &functions;
}
