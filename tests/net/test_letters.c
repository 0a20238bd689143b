/* What a relay's client makes of the bytes and the letters that come, with no network. */
#include "channel.h"
#include "relay/calls.h"
#include "relay/gate.h"
#include "testing.h"

/* Returns the last news. */
static gate_news pass(gate *g, const void *bytes, size_t count)
{
    gate_news news = GATE_HUNGRY;
    const unsigned char *at = bytes;
    for (const unsigned char *end = at + count; at < end && news != GATE_NONSENSE;)
        news = gate_take(g, &at, end);
    return news;
}

static void a_packet_passes_the_gate_however_it_is_cut(void **state)
{
    (void)state;
    const unsigned char packet[3 + 200] = {0x30, 200 % 128 + 128, 1, 0, 1, 't', [202] = 7};
    gate g = {{0}};
    for (size_t cut = 1; cut < sizeof packet; cut++) {
        assert_int_equal(pass(&g, packet, cut), GATE_HUNGRY);
        assert_int_equal(pass(&g, packet + cut, sizeof packet - cut), GATE_PACKET);
        assert_int_equal(g.length, sizeof packet);
        assert_memory_equal(g.packet, packet, sizeof packet);
    }
}

static void the_largest_message_of_all_is_skipped_to_its_last_byte(void **state)
{
    (void)state;
    static const unsigned char part[1 << 20];
    gate g = {{0}};
    assert_int_equal(pass(&g, "\x30\xFF\xFF\xFF\x7F", 5), GATE_HUNGRY);
    for (int i = 0; i < 256; i++)
        assert_int_equal(pass(&g, part, sizeof part - (i == 0)), GATE_SKIPPED);
    assert_int_equal(pass(&g, "\xD0", 2), GATE_PACKET);
}

static void what_was_not_asked_for_is_nonsense(void **state)
{
    (void)state;
    const char *const cases[] = {"HTTP/1.1 400", "\x34\x05", "\x20\x7F", "\x30\x80\x80\x80\x80"};
    for (int i = 0; i < TRI_COUNT(cases); i++)
        assert_int_equal(pass(&(gate){{0}}, cases[i], strlen(cases[i])), GATE_NONSENSE);
}

static void a_letter_opens_only_unchanged_and_for_its_reader_and_secret(void **state)
{
    (void)state;
    unsigned char secret[SECRET_BYTES];
    sealed_letter sealed;
    letter l = {LETTER_DATA, UINT64_MAX, 2, 3, 4, (const unsigned char *)"abc", 3};
    letter found;
    assert_true(make_secret(secret, NULL));
    seal_letter(&l, GUEST, secret, &sealed);
    assert_true(open_letter(sealed.bytes, sealed.count, GUEST, secret, &found));
    assert_true(found.kind == l.kind && found.from == l.from && found.to == l.to &&
                found.call == l.call && found.number == l.number && found.size == l.size);
    assert_memory_equal(found.data, "abc", 3);
    assert_false(open_letter(sealed.bytes, sealed.count, HOST, secret, &found));
    for (size_t i = 0; i < sealed.count; i++) {
        assert_false(open_letter(sealed.bytes, i, GUEST, secret, &found));
        sealed.bytes[i] ^= 1;
        assert_false(open_letter(sealed.bytes, sealed.count, GUEST, secret, &found));
        sealed.bytes[i] ^= 1;
    }
    secret[0] ^= 1;
    assert_false(open_letter(sealed.bytes, sealed.count, GUEST, secret, &found));
}

static void note_kind(void *context, letter l)
{
    *(letter_kind *)context = l.kind;
}

static void hear(calls *all, uint32_t number, const char *text)
{
    calls_hear(all, &(letter){LETTER_DATA, 7, 0, 1, number, (const unsigned char *)text, 1});
}

static void a_call_drops_a_letter_that_comes_again_and_ends_at_a_gap(void **state)
{
    (void)state;
    char text[8] = "";
    letter_kind posted = LETTER_ECHO;
    calls all = {note_kind, &posted};
    stream *s = calls_add(&all, 7, 1);
    hear(&all, 0, "a");
    hear(&all, 0, "a");
    hear(&all, 1, "b");
    hear(&all, 3, "d");
    hear(&all, 2, "c");
    assert_int_equal(s->receive(s, text, sizeof text), 2);
    assert_string_equal(text, "ab");
    assert_int_equal(s->receive(s, text, sizeof text), STREAM_OVER);
    stream_close(s);
    assert_int_equal(posted, LETTER_END);
}

static void a_call_that_is_not_read_keeps_a_limited_amount(void **state)
{
    (void)state;
    static unsigned char data[MOST_DATA];
    calls all = {note_kind, &(letter_kind){LETTER_ECHO}};
    stream *s = calls_add(&all, 7, 1);
    for (uint32_t number = 0; number < 2 * MOST_QUEUED / MOST_DATA; number++)
        calls_hear(&all, &(letter){LETTER_DATA, 7, 0, 1, number, data, sizeof data});
    int kept = 0;
    int count;
    while ((count = s->receive(s, data, sizeof data)) > 0)
        kept += count;
    assert_int_equal(count, STREAM_OVER);
    assert_int_equal(kept, MOST_QUEUED / MOST_DATA * MOST_DATA);
    stream_close(s);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_packet_passes_the_gate_however_it_is_cut),
        cmocka_unit_test(the_largest_message_of_all_is_skipped_to_its_last_byte),
        cmocka_unit_test(what_was_not_asked_for_is_nonsense),
        cmocka_unit_test(a_letter_opens_only_unchanged_and_for_its_reader_and_secret),
        cmocka_unit_test(a_call_drops_a_letter_that_comes_again_and_ends_at_a_gap),
        cmocka_unit_test(a_call_that_is_not_read_keeps_a_limited_amount),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
