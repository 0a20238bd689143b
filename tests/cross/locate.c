/* Usage: cross_locate [--touch] WIDTH HEIGHT THING...
 * Clicks each thing in a new game, as a page of that size has it, and prints where. A thing is a
 * text, or "@" and a point's name. With --touch the page is on a screen for fingers. It keeps its
 * files in ./store. */
#include "driver.h"

int main(int argc, char **argv)
{
    bool touch = argc > 1 && strcmp(argv[1], "--touch") == 0;
    argc -= touch;
    argv += touch;
    if (argc < 3)
        return EXIT_FAILURE;
    launch start = plain_launch();
    start.has_network = true;
    driver *d = start_driver_on((host_traits){.is_page = true, .has_touch = touch}, start);
    app_resize(d->app, (int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10), 1);
    for (int i = 3; i < argc; i++) {
        vec2s at = *argv[i] == '@' ? place_of_point(d, argv[i] + 1) : place_of_text(d, argv[i]);
        printf("%.0f %.0f\n", at.x, at.y);
        click_at(d, at);
    }
    stop_driver(d);
    return EXIT_SUCCESS;
}
