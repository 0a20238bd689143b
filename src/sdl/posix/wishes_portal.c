/* The desktop's settings, as xdg-desktop-portal tells them. */
#include "platform.h"

#include <gio/gio.h>

/* A portal that is not running would take seconds to start, and one that hangs gets little time. */
system_wishes platform_wishes(void)
{
    enum { PATIENCE = 500, PREFERS_LIGHT = 2 };
    g_autoptr(GDBusConnection) bus = g_bus_get_sync(G_BUS_TYPE_SESSION, NULL, NULL);
    if (!bus)
        return (system_wishes){0};
    g_dbus_connection_set_exit_on_close(bus, FALSE);
    g_autoptr(GVariant) answer = g_dbus_connection_call_sync(
        bus, "org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
        "org.freedesktop.portal.Settings", "ReadAll",
        g_variant_new_parsed("(['org.freedesktop.appearance', 'org.gnome.desktop.*'],)"),
        G_VARIANT_TYPE("(a{sa{sv}})"), G_DBUS_CALL_FLAGS_NO_AUTO_START, PATIENCE, NULL, NULL);
    if (!answer)
        return (system_wishes){0};
    /* Older portals have only GNOME's names for the last two wishes. */
    guint32 scheme = 0;
    guint32 contrast = 0;
    guint32 reduced_motion = 0;
    gboolean high_contrast = FALSE;
    gboolean animations = TRUE;
    g_autoptr(GVariant) groups = g_variant_get_child_value(answer, 0);
    for (gsize i = 0; i < g_variant_n_children(groups); i++) {
        g_autoptr(GVariant) group = NULL;
        g_variant_get_child(groups, i, "{&s@a{sv}}", NULL, &group);
        g_variant_lookup(group, "color-scheme", "u", &scheme);
        g_variant_lookup(group, "contrast", "u", &contrast);
        g_variant_lookup(group, "reduced-motion", "u", &reduced_motion);
        g_variant_lookup(group, "high-contrast", "b", &high_contrast);
        g_variant_lookup(group, "enable-animations", "b", &animations);
    }
    return (system_wishes){scheme == PREFERS_LIGHT, contrast == 1 || high_contrast,
                           reduced_motion == 1 || !animations};
}
