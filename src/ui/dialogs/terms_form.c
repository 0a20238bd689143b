#include "terms_form.h"

#include "count.h"
#include "handicap.h"
#include "plain_text.h"
#include "rules.h"

static const tri_time_control presets[] = {{0, 0},   {60, 2},   {180, 2},   {300, 3},
                                           {600, 5}, {900, 10}, {1800, 20}, {3600, 30}};

static void show_clock(terms_form *t, tri_time_control clock)
{
    field_set(&t->clock, clock.main > 0 ? tri_time_control_name(clock).text : "");
}

static bool read_clock(const terms_form *t, tri_time_control *clock, tri_error *error)
{
    const char *text = tri_buffer_text(&t->clock.text);
    bool blank = tri_span_length(tri_span_trim(tri_span_of(text))) == 0;
    return tri_time_control_parse(blank ? "none" : text, clock, error);
}

/* The nearest preset with more or less main time, or NULL. */
static const tri_time_control *next_preset(tri_time_control clock, int way)
{
    for (int i = 0; i < TRI_COUNT(presets); i++) {
        const tri_time_control *preset = &presets[way > 0 ? i : TRI_COUNT(presets) - 1 - i];
        if ((preset->main - clock.main) * way > 0)
            return preset;
    }
    return NULL;
}

void terms_open(terms_form *t, terms *setup)
{
    show_clock(t, setup->clock);
    terms_respond(t, setup, (action){DIALOG_ROW});
}

void terms_close(terms_form *t)
{
    tri_buffer_free(&t->clock.text);
}

bool terms_respond(terms_form *t, terms *setup, action act)
{
    tri_time_control typed = {0};
    read_clock(t, &typed, NULL);
    if (act.kind == STEP_CLOCK)
        show_clock(t, next_preset(typed, act.value) ? *next_preset(typed, act.value) : typed);
    setup->places_freely ^= act.kind == TOGGLE_PLACING;
    setup->handicap += act.kind == STEP_HANDICAP ? act.value : 0;
    t->most_handicap = tri_most_handicap(setup->kind, setup->size, setup->style);
    if (setup->handicap > t->most_handicap)
        setup->handicap = t->most_handicap;
    return read_clock(t, &setup->clock, NULL);
}

widget step_control(int kind, int way, const char *name, const char *refusal)
{
    widget item = control(kind, way, name);
    item.tip = name;
    item.refusal = refusal;
    item.icon = way < 0 ? ICON_MINUS : ICON_NEW;
    return item;
}

static void add_clock_item(widgets *w, terms_form *t)
{
    tri_time_control clock = {0};
    tri_error error;
    bool readable = read_clock(t, &clock, &error);
    open_item(w, _("Clock"));
    IN_ROW (w, .gap = 4) {
        add_icon_button(w, step_control(STEP_CLOCK, -1, _("Less time; or type your own"),
                                        next_preset(clock, -1) ? NULL : _("There is no clock")));
        add_field(w, &t->clock, _("Clock"), C_("clock", "None"));
        add_icon_button(w,
                        step_control(STEP_CLOCK, 1, _("More time; or type your own"),
                                     next_preset(clock, 1) ? NULL : _("For more time, type it")));
    }
    if (!readable)
        add_text(w, trouble_text(w), error.message);
    else if (clock.increment > 0)
        add_text(
            w, small_text(w),
            /* TRANSLATORS: Each player's time, such as 5:00, and the seconds that a move adds. */
            tree_text(w, _("%s each, plus %d s a move"), tri_time_name(clock.main).text,
                      clock.increment));
    else if (clock.main > 0)
        add_text(w, small_text(w),
                 tree_text(w, _("%s each, for the whole game"), tri_time_name(clock.main).text));
    close_widget(w)->size.x = 220;
}

static void add_handicap_item(widgets *w, const terms_form *t, int stones)
{
    open_item(w, _("Handicap"));
    add_stepper(w,
                step_control(STEP_HANDICAP, -1, _("One stone fewer for Black"),
                             stones > 0 ? NULL : _("There is no handicap")),
                stones > 0 ? tree_text(w, "%d", stones) : C_("handicap", "None"),
                step_control(STEP_HANDICAP, 1, _("One stone more for Black, the weaker player"),
                             stones < t->most_handicap    ? NULL
                             : stones == TRI_MAX_HANDICAP ? _("This is the largest handicap")
                             : stones > 0                 ? _("This board is too small for more")
                                          : _("This board is too small for a handicap")));
    if (stones > 0)
        add_text(w, small_text(w), _("For Black; then White moves"));
    close_widget(w)->size.x = 200;
}

void add_terms(widgets *w, terms_form *t, const terms *setup)
{
    widget placing = control(TOGGLE_PLACING, 0, _("Black chooses where the handicap stones go"));
    placing.on = setup->places_freely;
    IN_WRAP (w, .gap = 10) {
        add_clock_item(w, t);
        if (tri_rules_of(setup->kind)->handicap_reach > 0)
            add_handicap_item(w, t, setup->handicap);
    }
    if (setup->handicap > 0 && setup->seats[0].player != TRI_HUMAN)
        add_text(w, small_text(w), _("The computer's stones are placed for it."));
    else if (setup->handicap > 0)
        add_check_box(w, placing);
}
