/* Invitations as people paste them. */
#include "invitation.h"
#include "scratch_files.h"

#define SECRET "00112233445566778899aabbccddeeff"
#define CLEAN "tri://example.org:7531/" SECRET

static void it_is_found_in_whatever_a_chat_or_a_mail_makes_of_it(void **state)
{
    (void)state;
    const char *const texts[] = {CLEAN,
                                 "  " CLEAN "\r\n",
                                 "\xEF\xBB\xBF" CLEAN,
                                 "<" CLEAN ">",
                                 "“" CLEAN "”",
                                 "(" CLEAN ")",
                                 "[" CLEAN "](" CLEAN ")",
                                 CLEAN "/",
                                 "Fancy a game; now? " CLEAN ". See you",
                                 "tri --join " CLEAN,
                                 "TRI://example.org:7531/00112233445566778899AABBCCDDEEFF",
                                 "> tri://example.org:7531/0011223344556677\r\n> 8899aabbccddeeff"};
    for (int i = 0; i < TRI_COUNT(texts); i++) {
        invitation found;
        assert_true(is_invitation(texts[i]));
        assert_true(read_invitation(texts[i], &found, NULL));
        assert_string_equal(write_invitation(&found).text, CLEAN);
        assert_int_equal(found.secret[1], 0x11);
    }
    invitation found;
    assert_true(read_invitation("tri://[fd00::20]:1/" SECRET, &found, NULL));
    assert_string_equal(found.host.address, "fd00::20");
    assert_string_equal(write_invitation(&found).text, "tri://[fd00::20]:1/" SECRET);
}

static void a_record_or_a_link_is_no_invitation(void **state)
{
    (void)state;
    assert_false(is_invitation("(;GM[11]C[" CLEAN "])"));
    assert_false(is_invitation("(\n;GM[11]C[" CLEAN "])"));
    assert_false(is_invitation("A game:\n(;GM[11]C[" CLEAN "])"));
    assert_false(is_invitation("tri:t7c4"));
    assert_false(is_invitation(NULL));
}

static void a_damaged_one_is_refused_with_the_cause_and_without_the_secret(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"example.org:7531", "no invitation"},
                                    {"tri://example.org:7531", "secret is missing"},
                                    {"tri://example.org/" SECRET, "no port"},
                                    {"tri://example.org:0/" SECRET, "cannot be 0"},
                                    {"tri://example.org:65536/" SECRET, "up to 65535"},
                                    {"tri://:7531/" SECRET, "no address"},
                                    {"tri://a b:7531/" SECRET, "no address"},
                                    {"tri://fd00::20:7531/" SECRET, "[fd00::20]"},
                                    {CLEAN "0", "32 digits"},
                                    {"tri://a:1/00112233445566778899aabbccddeefg", "mistyped"}};
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_error error;
        assert_false(read_invitation(cases[i][0], &(invitation){{""}}, &error));
        assert_mentions(error.message, cases[i][1]);
        assert_null(strstr(error.message, "0011"));
    }
    for (char cut[] = CLEAN; *cut;) {
        cut[strlen(cut) - 1] = '\0';
        assert_false(read_invitation(cut, &(invitation){{""}}, NULL));
    }
}

static void a_place_to_listen_may_leave_out_the_address(void **state)
{
    (void)state;
    endpoint where;
    assert_true(read_endpoint(" 7531 ", &where, NULL));
    assert_true(where.port == 7531 && !*where.address);
    assert_true(read_endpoint("[::1]:0", &where, NULL));
    assert_true(where.port == 0 && strcmp(where.address, "::1") == 0);
    assert_false(read_endpoint("127.0.0.1", &where, NULL));
    assert_false(read_endpoint("", &where, NULL));
}

#define RELAYED "tri://wss/example.org:8084/mqtt/" SECRET
#define WEB_LINK "https://example.org/tri/#" RELAYED

static void a_web_link_is_found_with_its_page_and_relay(void **state)
{
    (void)state;
    const char *const texts[] = {
        WEB_LINK,
        "\xEF\xBB\xBF" WEB_LINK "\r\n",
        "<" WEB_LINK ">",
        "“" WEB_LINK "”",
        "[Play](" WEB_LINK ")",
        WEB_LINK "/",
        "Play me at " WEB_LINK ". Or see https://example.org/rules",
        "> https://example.org/tri/#tri://wss/example.org:8084/mqtt/\r\n> " SECRET,
        "https://example.org/tri/#tri://WSS/example.org:8084/mqtt/"
        "0011223344556677\n8899aabbccddeeff"};
    for (int i = 0; i < TRI_COUNT(texts); i++) {
        invitation found;
        assert_true(is_invitation(texts[i]) && read_invitation(texts[i], &found, NULL));
        assert_string_equal(write_invitation(&found).text, WEB_LINK);
        assert_string_equal(write_relay(&found).text, "wss://example.org:8084/mqtt");
    }
}

static void no_start_of_a_web_link_is_an_invitation(void **state)
{
    (void)state;
    for (char cut[] = WEB_LINK; *cut;) {
        tri_error error;
        cut[strlen(cut) - 1] = '\0';
        assert_false(read_invitation(cut, &(invitation){{""}}, &error));
        assert_null(strstr(error.message, "0011"));
    }
}

static void a_relay_as_it_is_typed_comes_back_from_its_invitation(void **state)
{
    (void)state;
    const char *const cases[][2] = {{" MQTT://example.org\n", "mqtt://example.org:1883"},
                                    {"mqtts://example.org/", "mqtts://example.org:8883"},
                                    {"ws://[fd00::20]", "ws://[fd00::20]:80"},
                                    {"ws://[fd00::20]:9001/", "ws://[fd00::20]:9001"},
                                    {"wss://example.org/a/b/", "wss://example.org:443/a/b/"},
                                    {"wss://a/" SECRET, "wss://a:443/" SECRET}};
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        invitation typed = {.secret = {1}};
        invitation found;
        assert_true(read_relay(cases[i][0], &typed, NULL));
        assert_true(read_invitation(write_invitation(&typed).text, &found, NULL));
        assert_string_equal(write_relay(&found).text, cases[i][1]);
        assert_memory_equal(found.secret, typed.secret, SECRET_BYTES);
    }
}

static void a_wrong_relay_is_refused_with_the_cause(void **state)
{
    (void)state;
    const char *const cases[][2] = {{"example.org:1883", "begins with"},
                                    {"https://example.org", "begins with"},
                                    {"wss://", "no address"},
                                    {"wss://example.org:0", "cannot be 0"},
                                    {"wss://example.org:x", "up to 65535"},
                                    {"mqtt://ann:word@example.org", "cannot log in"},
                                    {"mqtt://example.org/mqtt", "has a path"},
                                    {"wss://example.org/a\r\nb", "no path"}};
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_error error;
        assert_false(read_relay(cases[i][0], &(invitation){{""}}, &error));
        assert_mentions(error.message, cases[i][1]);
    }
}

static void a_page_is_refused_unless_its_link_could_be_read_again(void **state)
{
    (void)state;
    const char *const wrong[] = {"example.org", "https://a b", "https://a/tri://", "https://a/(;"};
    invitation what;
    for (int i = 0; i < TRI_COUNT(wrong); i++)
        assert_false(read_page(wrong[i], &what, NULL));
    assert_true(read_page(" " WEB_LINK "\n", &what, NULL));
    assert_string_equal(what.page, "https://example.org/tri/");
}

static void a_page_on_https_reaches_only_wss(void **state)
{
    (void)state;
    for (route r = ROUTE_DIRECT; r <= ROUTE_WSS; r++) {
        invitation what = {{"example.org"}, .route = r};
        assert_int_equal(page_can_reach(&what, true, NULL), r == ROUTE_WSS);
        assert_int_equal(page_can_reach(&what, false, NULL), r == ROUTE_WSS || r == ROUTE_WS);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_found_in_whatever_a_chat_or_a_mail_makes_of_it),
        cmocka_unit_test(a_record_or_a_link_is_no_invitation),
        cmocka_unit_test(a_damaged_one_is_refused_with_the_cause_and_without_the_secret),
        cmocka_unit_test(a_place_to_listen_may_leave_out_the_address),
        cmocka_unit_test(a_web_link_is_found_with_its_page_and_relay),
        cmocka_unit_test(no_start_of_a_web_link_is_an_invitation),
        cmocka_unit_test(a_relay_as_it_is_typed_comes_back_from_its_invitation),
        cmocka_unit_test(a_wrong_relay_is_refused_with_the_cause),
        cmocka_unit_test(a_page_is_refused_unless_its_link_could_be_read_again),
        cmocka_unit_test(a_page_on_https_reaches_only_wss),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
