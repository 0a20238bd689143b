#include "x11.h"

#include "desktop/desktop.h"
#include "keys.h"
#include "selection.h"

#include <SDL_syswm.h>
#include <X11/Xatom.h>
#include <X11/Xutil.h>
#include <xkbcommon/xkbcommon.h>

/* Xlib's handlers take no context. */
static struct {
    selection clipboard; /* which has the display and the window */
    uint32_t typed;      /* by the key that SDL is about to report */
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

/* Turns the event into KEY_OFFERED, and returns whether anybody needs that. */
static bool announce_key(SDL_Event *e, XKeyEvent *raw)
{
    static const SDL_Keycode moves[] = {SDLK_HOME, SDLK_LEFT,   SDLK_UP,       SDLK_RIGHT,
                                        SDLK_DOWN, SDLK_PAGEUP, SDLK_PAGEDOWN, SDLK_END};
    KeySym symbol = NoSymbol;
    XLookupString(raw, NULL, 0, &symbol, NULL);
    x11.typed = xkb_keysym_to_utf32((xkb_keysym_t)symbol);
    /* SDL misses a Ctrl that an input method took. */
    if (!(raw->state & ControlMask) != !(SDL_GetModState() & KMOD_CTRL))
        SDL_SetModState((SDL_GetModState() & ~KMOD_CTRL) |
                        (raw->state & ControlMask ? KMOD_LCTRL : 0));
    SDL_Keysym offered = {.sym = symbol >= XK_Home && symbol <= XK_End ? moves[symbol - XK_Home]
                                                                       : (SDL_Keycode)x11.typed,
                          .mod = (Uint16)SDL_GetModState(),
                          .unused = x11.typed};
    e->key = (SDL_KeyboardEvent){.type = KEY_OFFERED, .keysym = offered};
    return SDL_IsTextInputActive();
}

/* X's own events are dropped here. Queued, each would make SDL send itself another, to wake up. */
static int filter(void *unused, SDL_Event *e)
{
    (void)unused;
    if (e->type == SDL_KEYDOWN) {
        e->key.keysym.unused = x11.typed;
        x11.typed = 0;
    }
    if (e->type != SDL_SYSWMEVENT)
        return 1;
    XEvent *raw = &e->syswm.msg->msg.x11.event;
    if (raw->type == KeyRelease)
        x11.typed = 0;
    if (raw->type == SelectionRequest)
        selection_serve(&x11.clipboard, &raw->xselectionrequest);
    return raw->type == KeyPress && announce_key(e, &raw->xkey);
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
    x11.thread = SDL_ThreadID();
    x11.last_act = last_act;
    x11.context = context;
    x11.usual_handler = XSetIOErrorHandler(lose_display);
    SDL_SetEventFilter(filter, NULL);
    SDL_EventState(SDL_SYSWMEVENT, SDL_ENABLE);
    return &functions;
}
