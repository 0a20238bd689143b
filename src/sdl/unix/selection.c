#include "selection.h"

#include "c_string.h"
#include "count.h"
#include "errors.h"
#include "sgf_scanner.h"
#include "threads.h"

#include <X11/Xatom.h>
#include <poll.h>

/* The window stands still while it pastes. */
static const double seconds_for_a_part = 2;
static const double seconds_for_all = 20;

static const struct {
    const char *name;
    int form;
} targets[] = {
    {"image/png", FORM_PNG},    {"image/svg+xml", FORM_SVG},
    {"UTF8_STRING", FORM_TEXT}, {"text/plain;charset=utf-8", FORM_TEXT},
    {"text/plain", FORM_TEXT},  {"TEXT", FORM_TEXT},
};

static Atom atom(Display *display, const char *name)
{
    return XInternAtom(display, name, False);
}

void selection_clear(selection *s)
{
    for (int form = 0; form < FORM_COUNT; form++)
        tri_buffer_free(&s->forms[form]);
}

static bool is_owner(const selection *s)
{
    return XGetSelectionOwner(s->display, atom(s->display, "CLIPBOARD")) == s->owner;
}

bool selection_copy(selection *s, const clipping *what, tri_error *error)
{
    selection_clear(s);
    tri_buffer_add(&s->forms[FORM_TEXT], what->text ? what->text : "");
    tri_buffer_add(&s->forms[FORM_SVG], what->svg ? what->svg : "");
    if (what->png)
        tri_buffer_add_bytes(&s->forms[FORM_PNG], what->png, what->png_size);
    for (int form = 0; form < FORM_COUNT; form++)
        if (s->forms[form].failed)
            return TRI_FAIL(error, _("There is not enough memory to copy it"));
    XSetSelectionOwner(s->display, atom(s->display, "CLIPBOARD"), s->owner, CurrentTime);
    return is_owner(s) || TRI_FAIL(error, _("Another program holds on to the clipboard"));
}

/* A request to the X server has a greatest size, and a property has none. The server is held, as
 * the window could else be destroyed between two parts, and its number given to another. */
static void put_bytes(Display *display, Window to, Atom property, Atom type,
                      const tri_buffer *bytes)
{
    long words = XExtendedMaxRequestSize(display);
    size_t most = 4 * (size_t)(words ? words : XMaxRequestSize(display)) - 64;
    XGrabServer(display);
    for (size_t at = 0; at < bytes->length; at += most)
        XChangeProperty(display, to, property, type, 8, at ? PropModeAppend : PropModeReplace,
                        (const unsigned char *)bytes->bytes + at,
                        (int)(bytes->length - at < most ? bytes->length - at : most));
    XUngrabServer(display);
}

/* The program that asks may be gone already. */
static int ignore_error(Display *display, XErrorEvent *error)
{
    (void)display, (void)error;
    return 0;
}

void selection_serve(const selection *s, const XSelectionRequestEvent *asked)
{
    Display *display = s->display;
    XErrorHandler usual = XSetErrorHandler(ignore_error);
    Atom property = asked->property ? asked->property : asked->target;
    XEvent answer = {.xselection = {.type = SelectionNotify,
                                    .requestor = asked->requestor,
                                    .selection = asked->selection,
                                    .target = asked->target,
                                    .time = asked->time}};
    Atom offered[1 + TRI_COUNT(targets)] = {atom(display, "TARGETS")};
    int count = 1;
    for (int i = 0; i < TRI_COUNT(targets); i++) {
        const tri_buffer *bytes = &s->forms[targets[i].form];
        if (bytes->length == 0)
            continue;
        offered[count] = atom(display, targets[i].name);
        if (offered[count++] != asked->target)
            continue;
        /* TEXT leaves the encoding to us, and the type names it. */
        bool open_choice = asked->target == atom(display, "TEXT");
        put_bytes(display, asked->requestor, property,
                  open_choice ? atom(display, "UTF8_STRING") : asked->target, bytes);
        answer.xselection.property = property;
    }
    if (asked->target == offered[0]) {
        XChangeProperty(display, asked->requestor, property, XA_ATOM, 32, PropModeReplace,
                        (unsigned char *)offered, count);
        answer.xselection.property = property;
    }
    XSendEvent(display, asked->requestor, False, NoEventMask, &answer);
    XSync(display, False);
    XSetErrorHandler(usual);
}

/* A paste has a connection of its own, so that it can wait without taking SDL's events. */
typedef struct transfer {
    Display *display;
    Window window;
    Atom property;
    double deadline;
    tri_buffer text;
    size_t size; /* of all that has come, of which no more than a record's limit is kept */
} transfer;

static bool await_event(const transfer *t, int type, XEvent *e)
{
    double deadline = fmin(t->deadline, tri_clock() + seconds_for_a_part);
    for (double left; (left = deadline - tri_clock()) > 0;) {
        if (!XPending(t->display))
            poll(&(struct pollfd){ConnectionNumber(t->display), POLLIN}, 1, (int)(1000 * left) + 1);
        else if (XNextEvent(t->display, e) == 0 && e->type == type &&
                 (type != PropertyNotify || e->xproperty.state == PropertyNewValue))
            return true;
    }
    return false;
}

/* Takes the property, which asks for the next part. False if it was empty. */
static bool take_part(transfer *t, Atom *type)
{
    int format = 0;
    unsigned long count = 0;
    unsigned long left = 0;
    unsigned char *bytes = NULL;
    XGetWindowProperty(t->display, t->window, t->property, 0, TRI_SGF_MAX_BYTES / 4 + 1, True,
                       AnyPropertyType, type, &format, &count, &left, &bytes);
    t->size += format == 8 ? count : 0;
    if (format == 8 && t->size <= TRI_SGF_MAX_BYTES)
        tri_buffer_add_bytes(&t->text, (const char *)bytes, count);
    XFree(bytes);
    return count > 0;
}

/* False if the owner stops answering. It is heard to the end, or it would wait for ever. */
static bool receive(transfer *t)
{
    XEvent e;
    Atom type = None;
    XSelectInput(t->display, t->window, PropertyChangeMask);
    XConvertSelection(t->display, atom(t->display, "CLIPBOARD"), atom(t->display, "UTF8_STRING"),
                      t->property, t->window, CurrentTime);
    if (!await_event(t, SelectionNotify, &e))
        return false;
    take_part(t, &type);
    for (bool more = type == atom(t->display, "INCR"); more; more = take_part(t, &type))
        if (!await_event(t, PropertyNotify, &e))
            return false;
    return true;
}

char *selection_paste(const selection *s, tri_error *error)
{
    transfer t = {.deadline = tri_clock() + seconds_for_all};
    bool answered = true;
    if (is_owner(s)) {
        tri_buffer_add(&t.text, tri_buffer_text(&s->forms[FORM_TEXT]));
    } else if ((t.display = XOpenDisplay(DisplayString(s->display)))) {
        t.window =
            XCreateSimpleWindow(t.display, DefaultRootWindow(t.display), 0, 0, 1, 1, 0, 0, 0);
        t.property = atom(t.display, "TRI_PASTE");
        answered = receive(&t);
        XCloseDisplay(t.display);
    } else {
        answered = false;
    }
    if (t.size > TRI_SGF_MAX_BYTES)
        tri_set_error(error, _("It holds more than %d MB, which is the most that Tri reads"),
                      TRI_SGF_MAX_BYTES >> 20);
    else if (!answered)
        tri_set_error(error, _("The program that copied it does not answer"));
    else if (t.text.failed)
        tri_set_error(error, _("There is not enough memory for it"));
    else if (t.text.length == 0)
        tri_set_error(error, _("It holds no text"));
    else
        return tri_buffer_take(&t.text);
    tri_buffer_free(&t.text);
    return NULL;
}
