/* The high-contrast theme, and what the system's wishes make of the first start. */
#include "driver.h"

/* By WCAG's definitions. */
static double luminance(rgba ink)
{
    static const double weights[] = {0.0722, 0.7152, 0.2126};
    double sum = 0;
    for (int i = 0; i < 3; i++) {
        double part = (ink >> (8 + 8 * i) & 255) / 255.0;
        sum += weights[i] * (part <= 0.04045 ? part / 12.92 : pow((part + 0.055) / 1.055, 2.4));
    }
    return sum;
}

static void assert_contrast(rgba a, rgba b, double least)
{
    double ratio = (luminance(a) + 0.05) / (luminance(b) + 0.05);
    if (fmax(ratio, 1 / ratio) < least)
        fail_msg("%08x on %08x has a contrast of %.2f", a, b, fmax(ratio, 1 / ratio));
}

static void high_contrast_text_has_seven_to_one(void **state)
{
    (void)state;
    const theme *t = &contrast_theme;
    const rgba inks[] = {t->text, t->dim, t->win, t->focus, t->trouble};
    const rgba grounds[] = {t->window, t->panel, t->button, t->hover};
    for (int i = 0; i < TRI_COUNT(inks); i++)
        for (int j = 0; j < TRI_COUNT(grounds); j++)
            assert_contrast(inks[i], grounds[j], 7);
    assert_contrast(t->disabled, t->button, 7);
}

static void both_stones_stand_out_from_both_hemispheres(void **state)
{
    (void)state;
    const theme *t = &contrast_theme;
    for (int i = 0; i < 4; i++)
        assert_contrast(i & 1 ? t->black : t->white, i & 2 ? t->north : t->south, 4.5);
}

static void the_settings_offer_it_and_it_stays(void **state)
{
    (void)state;
    driver *d = start_driver(plain_launch());
    switch_setting(d, NC_("theme", "High contrast"));
    stop_driver(d);
    d = start_driver(plain_launch());
    settle(d);
    assert_ptr_equal(widgets_of(d)->theme, &contrast_theme);
    stop_driver(d);
}

static system_wishes wished;

static system_wishes tell_wishes(void)
{
    return wished;
}

static tri_settings settings_after(launch start, system_wishes wishes)
{
    painter p;
    assert_true(painter_open(&p, NULL));
    host system = painter_host(&p);
    system.wishes = tell_wishes;
    wished = wishes;
    app *a = p.app = app_new(&system, &start, 0);
    tri_settings settings = *app_settings(a);
    app_finish(a);
    app_free(a);
    painter_close(&p);
    return settings;
}

static void the_first_start_follows_the_system(void **state)
{
    (void)state;
    tri_settings got =
        settings_after(plain_launch(), (system_wishes){.light = true, .less_motion = true});
    assert_int_equal(got.theme, TRI_THEME_LIGHT);
    assert_false(got.motion);
}

static void high_contrast_comes_before_light(void **state)
{
    (void)state;
    tri_settings got =
        settings_after(plain_launch(), (system_wishes){.light = true, .high_contrast = true});
    assert_int_equal(got.theme, TRI_THEME_CONTRAST);
    assert_true(got.motion);
}

static void later_starts_keep_the_settings(void **state)
{
    (void)state;
    settings_after(plain_launch(), (system_wishes){0});
    tri_settings got = settings_after(plain_launch(), (system_wishes){true, true, true});
    assert_int_equal(got.theme, TRI_THEME_DARK);
    assert_true(got.motion);
}

static void the_command_line_comes_before_the_system(void **state)
{
    (void)state;
    launch start = plain_launch();
    start.look.theme = TRI_THEME_DARK;
    assert_int_equal(settings_after(start, (system_wishes){.light = true}).theme, TRI_THEME_DARK);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(high_contrast_text_has_seven_to_one),
        cmocka_unit_test(both_stones_stand_out_from_both_hemispheres),
        scratch_test(the_settings_offer_it_and_it_stays),
        scratch_test(the_first_start_follows_the_system),
        scratch_test(high_contrast_comes_before_light),
        scratch_test(later_starts_keep_the_settings),
        scratch_test(the_command_line_comes_before_the_system),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
