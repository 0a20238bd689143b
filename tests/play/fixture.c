#include "fixture.h"

session *start(fixture *f, tri_kind kind, int size, uint64_t seed)
{
    change c = no_change();
    start_options options = {.game = {kind, size, TRI_STYLE_HEX, .size_given = true}};
    tri_settings_defaults(&f->settings);
    f->now = 0;
    f->session = session_new((environment){"store", &f->settings, {seed}, 200}, &options, 0, &c);
    assert_int_equal(c.position, POSITION_REPLACED);
    assert_int_equal(c.message_kind, MESSAGE_NONE);
    return f->session;
}

void play(fixture *f, const char *moves)
{
    char name[16];
    while (next_name(&moves, name, sizeof name))
        assert_int_equal(ACT(f, ACT_CHOOSE_NAME, .text = name).position, POSITION_MOVED);
}

void seat(fixture *f, int black, int white)
{
    game_setup setup = {.names = {"", ""},
                        .seats = {tri_seat_of_level(black), tri_seat_of_level(white)}};
    assert_true(ACT(f, ACT_SEAT_PLAYERS, .setup = &setup).edited);
}

void let_computer_finish(fixture *f)
{
    while (session_wait(f->session)) {
        f->now += 1;
        ACT(f, ACT_POLL);
    }
}

void assert_refusal(fixture *f, action act, const char *part)
{
    change c = session_apply(f->session, act, f->now);
    assert_true(c.failed && !c.edited && c.position == POSITION_KEPT);
    assert_mentions(c.message, part);
}
