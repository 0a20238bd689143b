/* Usage: cross_locate WIDTH HEIGHT THING...
 * Clicks each thing in a new game, as a page of that size has it, and prints where. A thing is a
 * text, or "@" and a point's name. It keeps its files in ./store. */
#include "driver.h"

int main(int argc, char **argv)
{
    if (argc < 3)
        return EXIT_FAILURE;
    driver *d = start_driver_on((host_traits){.is_page = true}, plain_launch());
    app_resize(d->app, (int)strtol(argv[1], NULL, 10), (int)strtol(argv[2], NULL, 10), 1);
    for (int i = 3; i < argc; i++) {
        vec2s at = *argv[i] == '@' ? place_of_point(d, argv[i] + 1) : place_of_text(d, argv[i]);
        printf("%.0f %.0f\n", at.x, at.y);
        click_at(d, at);
    }
    stop_driver(d);
    return EXIT_SUCCESS;
}
