/* The dialog of xdg-desktop-portal. Each gets a thread that runs GLib's loop until it is answered.
 */
#include "file_dialog.h"

#include "translate.h"

#include <libportal/portal.h>

typedef struct request {
    bool saving, portal_seen, answered;
    char *title, *folder, *name;
    GVariant *filters;
    SDL_Event answer;
} request;

static void take_answer(GObject *portal, GAsyncResult *result, gpointer data)
{
    request *r = data;
    g_autoptr(GError) error = NULL;
    g_autoptr(GVariant) choice =
        (r->saving ? xdp_portal_save_file_finish : xdp_portal_open_file_finish)(XDP_PORTAL(portal),
                                                                                result, &error);
    g_autofree const char **uris = NULL;
    g_autofree char *path = NULL;
    if (choice && g_variant_lookup(choice, "uris", "^a&s", &uris) && uris[0])
        path = g_filename_from_uri(uris[0], NULL, NULL);
    r->answer.user.data1 = path ? SDL_strdup(path) : NULL;
    if (path || g_error_matches(error, G_IO_ERROR, G_IO_ERROR_CANCELLED))
        r->answer.user.code = DIALOG_ANSWERED;
    else if (g_error_matches(error, G_IO_ERROR, G_IO_ERROR_FAILED))
        r->answer.user.code = DIALOG_BROKEN_OFF;
    r->answered = true;
}

static void portal_appeared(GDBusConnection *bus, const char *name, const char *owner,
                            gpointer data)
{
    (void)bus, (void)name, (void)owner;
    ((request *)data)->portal_seen = true;
}

/* libportal would wait for ever for a portal that has died. */
static void portal_vanished(GDBusConnection *bus, const char *name, gpointer data)
{
    (void)bus, (void)name;
    request *r = data;
    r->answered |= r->portal_seen;
}

static void ask(request *r, GMainContext *context)
{
    g_autoptr(XdpPortal) portal = xdp_portal_new();
    guint watch =
        g_bus_watch_name(G_BUS_TYPE_SESSION, "org.freedesktop.portal.Desktop",
                         G_BUS_NAME_WATCHER_FLAGS_NONE, portal_appeared, portal_vanished, r, NULL);
    if (r->saving)
        xdp_portal_save_file(portal, NULL, r->title, r->name, r->folder, NULL, r->filters, NULL,
                             NULL, XDP_SAVE_FILE_FLAG_NONE, NULL, take_answer, r);
    else
        xdp_portal_open_file(portal, NULL, r->title, r->filters, NULL, NULL,
                             XDP_OPEN_FILE_FLAG_NONE, NULL, take_answer, r);
    while (!r->answered || g_main_context_pending(context))
        g_main_context_iteration(context, TRUE);
    g_bus_unwatch_name(watch);
}

static gpointer run_dialog(gpointer data)
{
    request *r = data;
    g_autoptr(GMainContext) context = g_main_context_new();
    g_main_context_push_thread_default(context);
    /* Without a bus, libportal 0.6 crashes. */
    g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    if (bus) {
        g_dbus_connection_set_exit_on_close(bus, FALSE);
        ask(r, context);
    }
    g_main_context_pop_thread_default(context);
    SDL_PushEvent(&r->answer);
    g_variant_unref(r->filters);
    g_free(r->title);
    g_free(r->folder);
    g_free(r->name);
    g_free(r);
    return NULL;
}

static GVariant *make_filters(const file_query *query)
{
    GVariantBuilder patterns;
    g_variant_builder_init(&patterns, G_VARIANT_TYPE("a(us)"));
    for (const char *const *pattern = query->patterns; *pattern; pattern++)
        g_variant_builder_add(&patterns, "(us)", 0, *pattern);
    return g_variant_ref_sink(
        g_variant_new_parsed("[(%s, %@a(us)), (%s, [(uint32 0, '*')])]", query->type_name,
                             g_variant_builder_end(&patterns), _("All files")));
}

static void open_portal(SDL_Window *owner, const file_query *query, Uint32 answer)
{
    (void)owner;
    request *r = g_new(request, 1);
    *r = (request){.saving = query->saving,
                   .title = g_utf8_make_valid(query->title, -1),
                   .folder = g_strdup(query->folder),
                   .name = query->name ? g_utf8_make_valid(query->name, -1) : NULL,
                   .filters = make_filters(query),
                   .answer.user = {.type = answer, .code = DIALOG_MISSING}};
    g_thread_unref(g_thread_new("file dialog", run_dialog, r));
}

void (*const open_file_dialog)(SDL_Window *owner, const file_query *query,
                               Uint32 answer) = open_portal;
