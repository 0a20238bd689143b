/* SDL hands out the connection but not its keyboard, so this asks the seat for a second one. That
 * follows the layout and the modifiers, which both keyboards hear of before a key goes down. */
#include "wayland.h"

#include "count.h"
#include "desktop/desktop.h"
#include "keys.h"
#include "reader.h"

#include <SDL_syswm.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>
#include <wayland-client.h>
#include <xkbcommon/xkbcommon.h>

/* There is one window, as in x11.c. */
static struct {
    struct wl_registry *registry;
    struct wl_seat *seat;
    struct wl_keyboard *keyboard;
    struct xkb_state *state; /* NULL until a layout has come */
    bool is_readers;         /* a screen reader has taken the last key */
} wayland;

/* XKB's names for the places that can bear a character, or that a screen reader listens to. */
static const char places[][5] = {
    /* clang-format off */
    [SDL_SCANCODE_A] =
    "AC01", "AB05", "AB03", "AC03", "AD03", "AC04", "AC05", "AC06", "AD08", "AC07", "AC08", "AC09",
    "AB07", "AB06", "AD09", "AD10", "AD01", "AD04", "AC02", "AD05", "AD07", "AB04", "AD02", "AB02",
    "AD06", "AB01",
    [SDL_SCANCODE_1] =
    "AE01", "AE02", "AE03", "AE04", "AE05", "AE06", "AE07", "AE08", "AE09", "AE10",
    [SDL_SCANCODE_RETURN] = "RTRN", "ESC", "BKSP", "TAB",
    [SDL_SCANCODE_SPACE] =
    "SPCE", "AE11", "AE12", "AD11", "AD12", "BKSL", "BKSL", "AC10", "AC11", "TLDE", "AB08", "AB09",
    "AB10",
    [SDL_SCANCODE_CAPSLOCK] =
    "CAPS", "FK01", "FK02", "FK03", "FK04", "FK05", "FK06", "FK07", "FK08", "FK09", "FK10", "FK11",
    "FK12",
    [SDL_SCANCODE_INSERT] =
    "INS", "HOME", "PGUP", "DELE", "END", "PGDN", "RGHT", "LEFT", "DOWN", "UP",
    [SDL_SCANCODE_KP_DIVIDE] = "KPDV", "KPMU", "KPSU", "KPAD", "KPEN",
    [SDL_SCANCODE_KP_1] =
    "KP1", "KP2", "KP3", "KP4", "KP5", "KP6", "KP7", "KP8", "KP9", "KP0", "KPDL", "LSGT",
    [SDL_SCANCODE_LCTRL] = "LCTL", "LFSH", "LALT", "LWIN", "RCTL", "RTSH", "RALT", "RWIN"
    /* clang-format on */
};

static xkb_keycode_t code_at(SDL_Keysym pressed)
{
    if (!wayland.state || (int)pressed.scancode >= TRI_COUNT(places))
        return XKB_KEYCODE_INVALID;
    return xkb_keymap_key_by_name(xkb_state_get_keymap(wayland.state), places[pressed.scancode]);
}

static bool goes_to_reader(const SDL_KeyboardEvent *e)
{
    xkb_keycode_t code = code_at(e->keysym);
    return code != XKB_KEYCODE_INVALID &&
           reader_takes_key((reader_key){
               e->type == SDL_KEYDOWN, xkb_state_key_get_one_sym(wayland.state, code), code,
               xkb_state_serialize_mods(wayland.state, XKB_STATE_MODS_EFFECTIVE), e->timestamp});
}

/* Orca 48 obeys a key that is pressed with Insert, but does not say that it has taken it. */
static bool holds_readers_key(void)
{
    return reader_is_listening() && SDL_GetKeyboardState(NULL)[SDL_SCANCODE_INSERT];
}

static uint32_t character_at(SDL_Keysym pressed)
{
    xkb_keycode_t code = code_at(pressed);
    if (code != XKB_KEYCODE_INVALID)
        return xkb_keysym_to_utf32(xkb_state_key_get_one_sym(wayland.state, code));
    /* A keyboard on the screen makes up its places, and then SDL goes by the character. */
    return pressed.sym & SDLK_SCANCODE_MASK ? 0 : (uint32_t)pressed.sym;
}

static int filter(void *unused, SDL_Event *e)
{
    (void)unused;
    if (e->type == SDL_KEYDOWN || e->type == SDL_KEYUP)
        wayland.is_readers =
            (goes_to_reader(&e->key) || holds_readers_key()) && e->type == SDL_KEYDOWN;
    if ((e->type == SDL_KEYDOWN || e->type == SDL_TEXTINPUT) && wayland.is_readers)
        return 0;
    if (e->type != SDL_KEYDOWN)
        return 1;
    e->key.keysym.unused = character_at(e->key.keysym);
    queue_key(KEY_PRESSED, e->key);
    return 0;
}

static void take_layout(void *unused, struct wl_keyboard *keyboard, uint32_t format, int32_t file,
                        uint32_t size)
{
    (void)unused, (void)keyboard, (void)format;
    char *text = mmap(NULL, size, PROT_READ, MAP_PRIVATE, file, 0);
    close(file);
    if (text == MAP_FAILED)
        return;
    struct xkb_context *context = xkb_context_new(XKB_CONTEXT_NO_DEFAULT_INCLUDES);
    struct xkb_keymap *layout =
        context ? xkb_keymap_new_from_buffer(context, text, strnlen(text, size),
                                             XKB_KEYMAP_FORMAT_TEXT_V1, XKB_KEYMAP_COMPILE_NO_FLAGS)
                : NULL;
    xkb_state_unref(wayland.state);
    wayland.state = layout ? xkb_state_new(layout) : NULL;
    xkb_keymap_unref(layout);
    xkb_context_unref(context);
    munmap(text, size);
}

static void take_modifiers(void *unused, struct wl_keyboard *keyboard, uint32_t serial,
                           uint32_t held, uint32_t latched, uint32_t locked, uint32_t group)
{
    (void)unused, (void)keyboard, (void)serial;
    if (wayland.state)
        xkb_state_update_mask(wayland.state, held, latched, locked, 0, 0, group);
}

/* libwayland wants a function for every event. */
static void ignore_enter(void *unused, struct wl_keyboard *keyboard, uint32_t serial,
                         struct wl_surface *surface, struct wl_array *keys)
{
    (void)unused, (void)keyboard, (void)serial, (void)surface, (void)keys;
}

static void ignore_leave(void *unused, struct wl_keyboard *keyboard, uint32_t serial,
                         struct wl_surface *surface)
{
    (void)unused, (void)keyboard, (void)serial, (void)surface;
}

static void ignore_key(void *unused, struct wl_keyboard *keyboard, uint32_t serial, uint32_t time,
                       uint32_t code, uint32_t state)
{
    (void)unused, (void)keyboard, (void)serial, (void)time, (void)code, (void)state;
}

static void ignore_name(void *unused, struct wl_seat *seat, const char *name)
{
    (void)unused, (void)seat, (void)name;
}

static void ignore_removal(void *unused, struct wl_registry *registry, uint32_t id)
{
    (void)unused, (void)registry, (void)id;
}

static void drop_keyboard(void)
{
    if (wayland.keyboard)
        wl_keyboard_release(wayland.keyboard);
    wayland.keyboard = NULL;
}

static void take_devices(void *unused, struct wl_seat *seat, uint32_t devices)
{
    static const struct wl_keyboard_listener listener = {take_layout, ignore_enter, ignore_leave,
                                                         ignore_key, take_modifiers};
    (void)unused;
    if (!(devices & WL_SEAT_CAPABILITY_KEYBOARD)) {
        drop_keyboard();
    } else if (!wayland.keyboard) {
        wayland.keyboard = wl_seat_get_keyboard(seat);
        wl_keyboard_add_listener(wayland.keyboard, &listener, NULL);
    }
}

static void take_global(void *unused, struct wl_registry *registry, uint32_t id, const char *kind,
                        uint32_t version)
{
    enum { NEEDED = WL_KEYBOARD_RELEASE_SINCE_VERSION };
    static const struct wl_seat_listener listener = {take_devices, ignore_name};
    (void)unused;
    if (wayland.seat || strcmp(kind, wl_seat_interface.name) != 0 || version < NEEDED)
        return;
    wayland.seat = wl_registry_bind(registry, id, &wl_seat_interface, NEEDED);
    wl_seat_add_listener(wayland.seat, &listener, NULL);
}

static void close_wayland(void)
{
    SDL_SetEventFilter(NULL, NULL);
    drop_keyboard();
    if (wayland.seat)
        wl_seat_destroy(wayland.seat);
    wl_registry_destroy(wayland.registry);
    xkb_state_unref(wayland.state);
    memset(&wayland, 0, sizeof wayland);
}

const window_system *wayland_open(SDL_Window *handle)
{
    static const struct wl_registry_listener listener = {take_global, ignore_removal};
    static window_system functions;
    SDL_SysWMinfo info;
    SDL_VERSION(&info.version);
    if (!SDL_GetWindowWMInfo(handle, &info) || info.subsystem != SDL_SYSWM_WAYLAND)
        return NULL;
    functions = sdl_system;
    functions.stop_text_input = SDL_StopTextInput;
    functions.close = close_wayland;
    SDL_SetEventFilter(filter, NULL);
    /* SDL dispatches these events with its own. The seat comes first, and then its devices. */
    wayland.registry = wl_display_get_registry(info.info.wl.display);
    wl_registry_add_listener(wayland.registry, &listener, NULL);
    wl_display_roundtrip(info.info.wl.display);
    wl_display_roundtrip(info.info.wl.display);
    return &functions;
}
