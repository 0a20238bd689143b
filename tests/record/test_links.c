/* Games as links: what they carry, what they survive, and what is refused. */
#include "game_internal.h"
#include "game_link.h"
#include "game_trees.h"
#include "import.h"
#include "overlap.h"
#include "result.h"
#include "scratch_files.h"

static tri_game *open_text(const char *text, tri_error *error)
{
    tri_collection *games = tri_import(text, strlen(text), (tri_import_options){0}, error);
    assert_true(!games || tri_collection_count(games) == 1);
    tri_game *game = games ? tri_collection_game(games, 0, error) : NULL;
    tri_collection_free(games);
    return game;
}

static char *link_of(const char *sgf)
{
    tri_game *game = read_game(sgf);
    char *link = tri_link_write(game, 0, NULL);
    assert_non_null(link);
    tri_game_free(game);
    return link;
}

static void assert_opens_as(const char *text, const char *link)
{
    tri_error error;
    tri_game *game = open_text(text, &error);
    if (!game)
        fail_msg("%s in %s", error.message, text);
    char *again = tri_link_write(game, 0, NULL);
    assert_string_equal(again, link);
    free(again);
    tri_game_free(game);
}

static void assert_refused(const char *text, const char *cause)
{
    tri_error error;
    if (open_text(text, &error))
        fail_msg("%s was opened", text);
    if (!strstr(error.message, cause))
        fail_msg("%s for %s", error.message, text);
}

#define SAMPLE "(;GM[Tri]SZ[5]TRISWAP[on];B[c3];W[swap-pieces];B[h];BS[diamond];W[b2];B[resign])"

static void every_game_comes_back_from_its_link(void **state)
{
    (void)state;
    tri_random random = {14};
    board_spec spec;
    for (int i = 0; nth_board(i, &spec); i++) {
        tri_error error;
        tri_game *game = random_game(&random, spec);
        char *link = tri_link_write(game, 0, &error);
        assert_non_null(link);
        tri_game *again = open_text(link, &error);
        if (!again)
            fail_msg("%s in %s", error.message, link);
        assert_memory_equal(tri_game_position(again)->colours, tri_game_position(game)->colours,
                            (size_t)tri_board_move_count(tri_game_board(game)));
        assert_int_equal(tri_game_kind(again), spec.kind);
        assert_int_equal(tri_game_turn(again), tri_game_turn(game));
        assert_int_equal(tri_game_winner(again), tri_game_winner(game));
        if (*link == 't') {
            assert_int_equal(strspn(link + 4, "0123456789abcdefghjkmnpqrstvwxyz"),
                             strlen(link) - 4);
            assert_int_equal(tri_game_style(again), tri_game_style(game));
            assert_int_equal(tri_game_swap_rule(again), tri_game_swap_rule(game));
        }
        tri_game_free(again);
        tri_game_free(game);
        free(link);
    }
}

static void the_links_of_version_1_keep_their_meaning(void **state)
{
    (void)state;
    FILE *file = fopen(TEST_DATA "/records/version-1/links.txt", "r");
    assert_non_null(file);
    char line[1024];
    char *fields[2];
    int count = 0;
    for (; read_row(file, line, sizeof line, fields, 2) == 2; count++) {
        tri_game *linked = open_text(fields[0], NULL);
        tri_game *recorded = read_game(fields[1]);
        assert_non_null(linked);
        char *link = tri_link_write(recorded, 0, NULL);
        assert_string_equal(link, fields[0]);
        assert_same_tree(linked, recorded);
        free(link);
        tri_game_free(recorded);
        tri_game_free(linked);
    }
    fclose(file);
    assert_int_equal(count, 6);
}

static void a_link_of_version_2_names_its_game(void **state)
{
    (void)state;
    char *sample = get_file(TEST_DATA "/records/version-2/link.txt");
    tri_game *recorded = read_game(SAMPLE);
    tri_game *linked = open_text(sample, NULL);
    char *link = tri_link_write(recorded, 0x0123456789abU, NULL);
    assert_mentions(sample, link);
    assert_true(linked && linked->link_id == 0x0123456789abU);
    assert_same_tree(linked, recorded);
    tri_game_free(recorded);
    tri_game_free(linked);
    free(link);
    free(sample);
}

static void hex_gets_a_hexworld_link_where_that_can_hold_it(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"(;GM[11]SZ[9])", "https://hexworld.org/board/#9c1"},
        {"(;GM[11];B[c2];W[swap-pieces];B[f10];W[pass];B[a1];W[resign])",
         "https://hexworld.org/board/#11c1,c2:sf10:pa1:rw"},
        {"(;GM[11]SZ[5];B[a1];W[b2]IP[];B[c3])", "https://hexworld.org/board/#5c1,a1b2"},
        {"(;GM[11]AB[f6]PL[W];W[a1])", NULL},
        {"(;GM[11];B[a1];BS[diamond])", NULL},
        {"(;GM[11];W[a1])", NULL},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        char *link = link_of(cases[i][0]);
        if (cases[i][1])
            assert_string_equal(link, cases[i][1]);
        else
            assert_memory_equal(link, "tri:1", 5);
        assert_opens_as(link, link);
        free(link);
    }
    tri_game *first_move = open_text("hexworld.org/board/#9c1,c2", NULL);
    assert_true(tri_game_can_swap(first_move));
    tri_game_free(first_move);
}

static void a_link_survives_chats_and_mail(void **state)
{
    (void)state;
    static const char *const frames[][2] = {{"<", ">"},
                                            {"Your move: ", ". See you"},
                                            {"(", ")!"},
                                            {"> > ", "\r\n> Bye"},
                                            {"https://example.org/#", ""},
                                            {"“", "”"},
                                            {"`", "`"},
                                            {"Our game of Tri:\n", "\nAnn"},
                                            {"\xEF\xBB\xBF ", " \n\n"},
                                            {"see%20", "%20now"},
                                            {"_", "_ ;-)"}};
    static const char *const gaps[] = {"\n",  "\r\n", "\r\n> > ", "\n    ", " ",      "=\r\n",
                                       "-\n", "\n| ", "%0D%0A",   "\u200B", "\u00AD", "\u00A0"};
    char *link = link_of(SAMPLE);
    int length = (int)strlen(link);
    char text[256];
    for (int i = 0; i < TRI_COUNT(frames); i++) {
        snprintf(text, sizeof text, "%s%s%s", frames[i][0], link, frames[i][1]);
        assert_opens_as(text, link);
    }
    for (int at = 0; at < length; at++) {
        for (int i = 0; at >= 4 && i < TRI_COUNT(gaps); i++) {
            snprintf(text, sizeof text, "Here: %.*s%s%s and so on", at, link, gaps[i], link + at);
            assert_opens_as(text, link);
        }
        snprintf(text, sizeof text, at % 2 ? "%.*s%%%02x%s" : "%.*s%%%02X%s", at, link, link[at],
                 link + at + 1);
        assert_opens_as(text, link);
    }
    for (int at = 0; at <= length; at++)
        text[at] = tri_upper(link[at]);
    assert_opens_as(text, link);
    free(link);
}

static void every_cut_and_every_slip_is_refused(void **state)
{
    (void)state;
    char *link = link_of(SAMPLE);
    int length = (int)strlen(link);
    char text[256];
    for (int at = 0; at < length; at++) {
        bool in_scheme = at < 4;
        snprintf(text, sizeof text, "%.*s", at, link);
        assert_refused(text, in_scheme ? "not a game" : "cut short");
        snprintf(text, sizeof text, "%.*s%s", at, link, link + at + 1);
        assert_refused(text, in_scheme ? "" : "The link is");
        snprintf(text, sizeof text, "%.*s what a great game that was, 1234567890", at, link);
        assert_refused(text, at <= 4 ? "not a game" : "The link is");
        for (int code = ' '; code <= '~'; code++) {
            char c = (char)code;
            bool alphanumeric = tri_is_letter(c) || tri_is_digit(c);
            snprintf(text, sizeof text, "%.*s%c%s", at, link, c, link + at + 1);
            if (tri_lower(c) != link[at])
                assert_refused(text, in_scheme || (at == 4 && !alphanumeric) ? "" : "The link is");
            snprintf(text, sizeof text, "%.*s%c%s", at + 1, link, c, link + at + 1);
            if (!in_scheme && alphanumeric)
                assert_refused(text, "mistyped");
        }
        if (!in_scheme && at + 1 < length && link[at] != link[at + 1]) {
            snprintf(text, sizeof text, "%.*s%c%c%s", at, link, link[at + 1], link[at],
                     link + at + 2);
            assert_refused(text, "mistyped");
        }
    }
    snprintf(text, sizeof text, "Hi\n%.12s", link);
    assert_refused(text,
                   "Line 2: The link is cut short or mistyped: it breaks off after 12 of its 23");
    snprintf(text, sizeof text, "%.9so%s", link, link + 10);
    assert_refused(text, "its character 10 is \"o\"");
    link[4] = '4';
    assert_refused(link, "newer version");
    free(link);
}

static void a_sound_check_does_not_excuse_the_content(void **state)
{
    (void)state;
    static const struct {
        int size, codes[2];
        const char *cause;
    } cases[] = {{5, {30, 30}, "is occupied"},
                 {5, {15, 30}, "a step that this version"},
                 {5, {63, 30}, "a step that this version"},
                 {5, {10, 30}, "a step that this version"},
                 {25, {30, 31}, "size"}};
    for (int i = 0; i < TRI_COUNT(cases); i++) {
        tri_link_bits bits = {0};
        tri_buffer link = {0};
        tri_link_put(&bits, cases[i].size << 3, 10);
        tri_link_put(&bits, cases[i].codes[0] << 6 | cases[i].codes[1], 12);
        assert_true(tri_link_wrap(&bits, &link, NULL));
        assert_refused(link.bytes, cases[i].cause);
        tri_buffer_free(&link);
    }
}

static void a_full_board_fits_and_an_endless_game_is_refused(void **state)
{
    (void)state;
    tri_game *game = make_game(TRI_KIND_TRI, 19, TRI_STYLE_HEX);
    for (int move = 0; move < tri_game_board(game)->move_count; move++)
        assert_true(tri_game_play_as(game, tri_game_turn(game), move, NULL));
    char *link = tri_link_write(game, 0, NULL);
    assert_opens_as(link, link);
    for (int i = 0; i < 200; i++)
        assert_true(tri_game_play_as(game, tri_game_turn(game), TRI_PASS, NULL));
    tri_error error;
    assert_null(tri_link_write(game, 0, &error));
    assert_mentions(error.message, "too many steps");
    free(link);
    tri_game_free(game);
}

static void the_largest_board_fits_a_link_of_version_3(void **state)
{
    (void)state;
    char *sample = get_file(TEST_DATA "/records/version-3/link.txt");
    tri_game *game = make_game(TRI_KIND_MISERE_HEX, 25, TRI_STYLE_HEX);
    for (int move = 0; move < tri_game_board(game)->move_count; move++)
        tri_game_play(game, move, NULL);
    char *link = tri_link_write(game, 0x0123456789abU, NULL);
    assert_mentions(link, "tri:3");
    assert_mentions(sample, link);
    tri_game *linked = open_text(sample, NULL);
    assert_true(linked && linked->link_id == 0x0123456789abU);
    assert_same_tree(linked, game);
    link[strlen(link) - 1] = '\0';
    assert_refused(link, "cut short");
    tri_game_free(linked);
    tri_game_free(game);
    free(link);
    free(sample);
}

static void a_mail_that_quotes_earlier_links_is_one_game(void **state)
{
    (void)state;
    char *first = link_of("(;GM[Tri];B[c3])");
    char *second = link_of("(;GM[Tri];B[c3];W[d4])");
    char text[256];
    snprintf(text, sizeof text, "%s\n\nAnn wrote:\n> %s\n", second, first);
    assert_opens_as(text, second);
    snprintf(text, sizeof text, "> %s\n[%s](%s)", first, second, second);
    assert_opens_as(text, second);
    snprintf(text, sizeof text, "%.15s\n> %s\n", second, first);
    assert_refused(text, "cut short");
    free(first);
    free(second);
}

static void a_line_is_found_whatever_the_shape_of_the_nodes(void **state)
{
    (void)state;
    tri_game *game = read_game("(;GM[Tri]BS[tile]AB[a1]PL[W];C[note];W[b2](;B[d4])"
                               "(;BS[diamond]AW[e5];B[c3];C[why]))");
    tri_game *line = read_game("(;GM[Tri];AB[a1]PL[W];W[b2];BS[diamond];AW[e5];B[c3];W[f6])");
    tri_overlap match = tri_find_overlap(game, line);
    assert_string_equal(tri_node_comment(match.node), "why");
    assert_true(match.steps == 5 && match.turns == 2 && match.line_steps == 6 && !match.goes_on);
    assert_true(tri_graft_line(game, line, match, NULL));
    assert_stones(game, TRI_WHITE, "b2 e5 f6");
    tri_game_free(line);
    line = read_game("(;GM[Tri]BS[diamond];B[a1])");
    assert_null(tri_find_overlap(game, line).node);
    tri_game_free(line);
    tri_game_free(game);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_game_comes_back_from_its_link),
        cmocka_unit_test(the_links_of_version_1_keep_their_meaning),
        cmocka_unit_test(a_link_of_version_2_names_its_game),
        cmocka_unit_test(hex_gets_a_hexworld_link_where_that_can_hold_it),
        cmocka_unit_test(a_link_survives_chats_and_mail),
        cmocka_unit_test(every_cut_and_every_slip_is_refused),
        cmocka_unit_test(a_sound_check_does_not_excuse_the_content),
        cmocka_unit_test(a_full_board_fits_and_an_endless_game_is_refused),
        cmocka_unit_test(the_largest_board_fits_a_link_of_version_3),
        cmocka_unit_test(a_mail_that_quotes_earlier_links_is_one_game),
        cmocka_unit_test(a_line_is_found_whatever_the_shape_of_the_nodes),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
