/* The first start, with the real xdg-desktop-portal and its GTK backend on a bus of the test's own.
 */
#include "desktop.h"

#include <signal.h>

#define CALL "gdbus call --session --timeout 60 "

static void the_desktops_theme_and_motion_are_taken(void **state)
{
    (void)state;
    shell("mkdir -p .config/glib-2.0/settings");
    put_file(
        ".config/glib-2.0/settings/keyfile",
        "[org/gnome/desktop/interface]\ncolor-scheme='prefer-light'\nenable-animations=false\n");
    start_bus("org.freedesktop.portal.Desktop org.freedesktop.impl.portal.desktop.gtk");
    shell(CALL
          "--dest org.freedesktop.DBus --object-path /org/freedesktop/DBus --method "
          "org.freedesktop.DBus.UpdateActivationEnvironment \"{'GSETTINGS_BACKEND': 'keyfile'}\"");
    shell(CALL
          "--dest org.freedesktop.portal.Desktop --object-path /org/freedesktop/portal/desktop "
          "--method org.freedesktop.portal.Settings.ReadAll '[]' >/dev/null");
    /* A start does not wait long for the portal, so on a busy machine one may miss it. */
    bool is_light = false;
    for (int tries = 0; tries < 10 && !is_light; tries++) {
        shell("rm -rf tri");
        end_program(start_program(""), SIGTERM);
        is_light = *output_of("grep -x theme=light tri/settings.txt");
    }
    assert_true(is_light);
    await_text("tri/settings.txt", "motion=off");
    stop_bus();
}

int main(void)
{
    const struct CMUnitTest tests[] = {scratch_test(the_desktops_theme_and_motion_are_taken)};
    return cmocka_run_group_tests(tests, start_desktop, stop_desktop);
}
