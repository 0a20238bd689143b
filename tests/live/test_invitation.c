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

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(it_is_found_in_whatever_a_chat_or_a_mail_makes_of_it),
        cmocka_unit_test(a_record_or_a_link_is_no_invitation),
        cmocka_unit_test(a_damaged_one_is_refused_with_the_cause_and_without_the_secret),
        cmocka_unit_test(a_place_to_listen_may_leave_out_the_address),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
