/* Links, lists and diagrams as they arrive from mail, chats and other Hex programs. */
#include "game_trees.h"
#include "import.h"
#include "scratch_files.h"

#define WORLD "https://hexworld.org/board/#"
#define TRMPH "https://trmph.com/hex/board#"

typedef struct pasted {
    tri_game *game;
    int count;
    tri_import_report report;
    tri_error error;
} pasted;

static pasted paste(const char *text)
{
    pasted p = {0};
    tri_collection *games = tri_import(text, strlen(text), (tri_import_options){0}, &p.error);
    if (games) {
        p.count = tri_collection_count(games);
        p.game = tri_import_game(games, 0, &p.report, &p.error);
    }
    tri_collection_free(games);
    return p;
}

/* The text opens as Hex of that size with those SGF properties and nodes, and warns or not. */
static void assert_reads(const char *text, int size, const char *sgf, bool warns)
{
    char record[512], *written[2];
    snprintf(record, sizeof record, "(;GM[11]AP[Tri:0]SZ[%d]%s)", size, sgf);
    pasted p = paste(text);
    if (!p.game || p.count != 1 || p.report.warns != warns)
        fail_msg("%d games, \"%s%s\" for %s", p.count, p.error.message, p.report.notice, text);
    tri_game *games[] = {p.game, read_game(record)};
    for (int i = 0; i < 2; i++) {
        tri_game_set_swap_rule(games[i], false);
        written[i] = tri_sgf_write(games[i], NULL);
    }
    assert_string_equal(written[0], written[1]);
    for (int i = 0; i < 2; i++) {
        free(written[i]);
        tri_game_free(games[i]);
    }
}

#define assert_opens(text, size, sgf) assert_reads(text, size, sgf, false)
#define assert_warns(text, size, sgf) assert_reads(text, size, sgf, true)

static void assert_refused(const char *text, const char *cause)
{
    pasted p = paste(text);
    if (p.game)
        fail_msg("%s was read", text);
    assert_mentions(p.error.message, cause);
}

static void a_doubled_first_cell_is_a_swap_that_leaves_white_there(void **state)
{
    (void)state;
    static const char *const forms[] = {TRMPH "12,b10b10f5g7", "12,B10b10f5g7"};
    for (int i = 0; i < TRI_COUNT(forms); i++) {
        pasted p = paste(forms[i]);
        assert_stones(p.game, TRI_WHITE, "g7 b10");
        assert_stones(p.game, TRI_BLACK, "f5");
        tri_game_free(p.game);
    }
    assert_opens(TRMPH "12,b1b10", 12, ";B[b1];W[b10]");
    assert_refused(TRMPH "12,a1b2b2", "b2 is occupied");
}

static void a_link_without_its_address_keeps_its_size(void **state)
{
    (void)state;
    assert_opens("14,d3k9", 14, ";B[d3];W[k9]");
    assert_opens("7r3c1,b2:sd4", 7, ";B[b2];W[swap-pieces];B[d4]");
    assert_opens("#9c1,e5", 9, ";B[e5]");
    assert_opens("Try `8x8n,a2b3` again", 8, ";B[a2];W[b3]");
    assert_opens("8,a2,b3c4", 8, ";B[a2]IP[];W[b3];B[c4]");
    assert_opens("13,d3", 13, ";B[d3]");
    assert_opens("7, a2 b3", 7, ";B[a2];W[b3]");
}

static void a_number_of_a_move_is_no_size(void **state)
{
    (void)state;
    assert_opens("1,a2\n2,b3\n", 11, ";B[a2];W[b3]");
    assert_opens("1,a2b3\n2,c4d5\n", 11, ";B[a2];W[b3];B[c4];W[d5]");
    assert_opens("5,a2\n6,b3\n", 11, ";B[a2];W[b3]");
}

static void a_side_line_replaces_the_move_before_it(void **state)
{
    (void)state;
    const char *tree = ";B[a1](;W[b2];B[e5])(;W[c3];B[d4])";
    assert_opens("11,a1b2(c3d4)e5", 11, tree);
    assert_opens("(see " WORLD "11c1,a1b2(c3d4)e5)", 11, tree);
    assert_opens("1. a1 b2\n(1... c3 2. d4)\n2. e5", 11, tree);
    assert_opens("7,a1(b1)(c1d1(:s)e1)f1(g1,)", 7,
                 "(;B[a1](;W[f1])(;W[g1]IP[]))(;B[b1])(;B[c1](;W[d1];B[e1])(;W[swap-pieces]))");
}

static void other_brackets_in_a_list_are_no_side_line(void **state)
{
    (void)state;
    assert_opens("(1) a1 (2) b2", 11, ";B[a1];W[b2]");
    assert_opens("(a1 b2) (c3 d4)", 11, ";B[a1];W[b2];B[c3];W[d4]");
    assert_opens("a2 (swap) c3", 11, ";B[a2];W[swap-pieces];B[c3]");
}

static void a_side_line_starts_where_its_number_says(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {"1. c2 2. f6 3. e7 4. k5 (2. e8 3. g6)", ";B[c2](;W[f6];B[e7];W[k5])(;W[e8];B[g6])"},
        {"1. c2 k6 2. e7 g5 (2. e8 g6) 3. h4", ";B[c2];W[k6](;B[e7];W[g5];B[h4])(;B[e8];W[g6])"},
        {"1. c2 2. k6 3. e7 (4. g6 5. g7)", ";B[c2];W[k6];B[e7](;)(;W[g6];B[g7])"},
        {"1. c2 2. k6 (3. g6) 3. e7 (3. a1)", ";B[c2];W[k6](;B[e7])(;B[g6])(;B[a1])"},
        {"1. c2 k6 2. e7 g5 (1... e8)", ";B[c2](;W[k6];B[e7];W[g5])(;W[e8])"},
        {"1. c2 k6 (2. e8) 2. e7", ";B[c2];W[k6](;B[e7])(;B[e8])"},
        {"c2 k6 e7 g5 (2. e8)", ";B[c2](;W[k6];B[e7];W[g5])(;W[e8])"},
        {"7. c2 8. k6 9. e7 (7. e8)", "(;B[c2];W[k6];B[e7])(;B[e8])"},
        {"1. a1 2. a2 (2. b2 3. b3 4. b4 (3. c3)) 3. a3",
         ";B[a1](;W[a2];B[a3])(;W[b2](;B[b3];W[b4])(;B[c3]))"},
        {"1. c2 2. k6 3. e7 (2. swap 3. e8)", ";B[c2](;W[k6];B[e7])(;W[swap-pieces];B[e8])"},
        {"1. c2 2. swap-sides 3. e7 (1. e8)", "(;B[c2];W[swap-sides];W[e7])(;B[e8])"},
    };
    for (int i = 0; i < TRI_COUNT(cases); i++)
        assert_opens(cases[i][0], 11, cases[i][1]);
}

static void a_side_line_whose_number_fits_nowhere_is_refused(void **state)
{
    (void)state;
    assert_refused("1. c2 2. k6 (5. e8)", "starts at \"5.\"");
    assert_refused("4. c2 5. k6 (1. e8)", "starts at \"1.\"");
    assert_refused("1. c2 2. k6 3. a1 (3. e8 (1. e9))", "starts at \"1.\"");
}

static void a_first_number_is_the_size_of_a_list(void **state)
{
    (void)state;
    static const char *const forms[] = {"13 c2 i9", "13: c2 i9", "13:c2i9", "13\r\nc2\r\ni9",
                                        "13: 1. c2 2. i9"};
    for (int i = 0; i < TRI_COUNT(forms); i++)
        assert_opens(forms[i], 13, ";B[c2];W[i9]");
    assert_opens("13. c2 i9", 11, ";B[c2];W[i9]");
    assert_opens("13 c2 14 i9", 11, ";B[c2];W[i9]");
}

static void a_link_without_its_comma_is_refused(void **state)
{
    (void)state;
    static const char *const texts[] = {TRMPH "13c2j9d10",  TRMPH "13:c2j9",   TRMPH "13c2",
                                        TRMPH "13;c2j9",    TRMPH "13.c2",     TRMPH "13 c2j9",
                                        WORLD "11c1f6g7h4", WORLD "11c1f6,g7", WORLD "11:c2",
                                        WORLD "11c1;f6g7"};
    for (int i = 0; i < TRI_COUNT(texts); i++)
        assert_refused(texts[i], "no comma");
    assert_opens(WORLD "11x11r9nc1", 11, "");
}

static void a_link_whose_rest_is_cut_or_parted_says_so(void **state)
{
    (void)state;
    static const char *const rests[] = {
        " [...]",    "..",    " \u2026", "<br>1d10h4", "<br />1", ">\n1d10h4",
        "\\n1d10h4", "\\nh4", "\n2c3",   ":swap",      ":sk and", "\n[12:01] <ann> 1d10h4"};
    for (int i = 0; i < TRI_COUNT(rests); i++) {
        char text[128];
        snprintf(text, sizeof text, WORLD "11c1,f6e8g10c1%s", rests[i]);
        assert_warns(text, 11, ";B[f6];W[e8];B[g10];W[c1]");
    }
    assert_warns(WORLD "11c1,f6e8\n2c3", 11, ";B[f6];W[e8]");
}

static void prose_may_follow_a_link_and_a_colon_at_once(void **state)
{
    (void)state;
    static const char *const words[] = {"White seems fine", "see this", "please look", "so good",
                                        "I think",          "really",   "fwiw"};
    for (int i = 0; i < TRI_COUNT(words); i++) {
        char text[128];
        snprintf(text, sizeof text, WORLD "9c1,b3e5f3:%s", words[i]);
        assert_opens(text, 9, ";B[b3];W[e5];B[f3]");
    }
}

static void a_message_about_a_single_line_names_no_line(void **state)
{
    (void)state;
    static const char *const cases[][2] = {
        {WORLD "9,a1b\n", "The link is cut short: only its beginning is here"},
        {WORLD "9,a1a1", "The point a1 is occupied"},
        {"a1 b2 a1\r\n", "The point a1 is occupied"},
        {"a1 b2 oops", "\"oops\" is not a move: a list holds only moves and their numbers"}};
    for (int i = 0; i < TRI_COUNT(cases); i++)
        assert_string_equal(paste(cases[i][0]).error.message, cases[i][1]);
    pasted p = paste(WORLD "9,a1 [...]");
    assert_string_equal(p.report.notice,
                        "The link may be cut or broken at \"[...]\": check its last moves.");
    tri_game_free(p.game);
}

static void a_side_line_must_be_closed(void **state)
{
    (void)state;
    assert_refused("9,a1b2(c3d4", "cut short");
    assert_refused("a1 b2 (c3 d4", "\")\" is missing");
}

static void a_fault_after_a_side_line_has_its_own_line(void **state)
{
    (void)state;
    assert_refused("a1 b2 (c3\nd4)\na1", "Line 3: The point a1");
}

static void punctuation_after_a_link_is_not_part_of_it(void **state)
{
    (void)state;
    static const char *const ends[] = {": so",           ":",         ":\nP.S. hi", ":-)",
                                       ", a3 next",      "(really)",  " - I think", "\nI resign",
                                       "\n20 days left", "> c4 next", "."};
    for (int i = 0; i < TRI_COUNT(ends); i++) {
        char text[128];
        snprintf(text, sizeof text, WORLD "9c1,d2e1%s", ends[i]);
        assert_reads(text, 9, ";B[d2];W[e1]", strstr(text, "P.S."));
    }
}

/* Whether the game is the one that was sent. It is freed. */
static bool is_whole(tri_game *game, const char *sent)
{
    char *text = game ? tri_sgf_write(game, NULL) : NULL;
    bool whole = text && strcmp(text, sent) == 0;
    free(text);
    tri_game_free(game);
    return whole;
}

static void a_link_broken_anywhere_opens_whole_or_says_so(void **state)
{
    (void)state;
    static const char *const links[] = {WORLD "12r9c1,b1:sk12(a10c4)d11e1:pf10:rb",
                                        TRMPH "12,c10c10a1b11l12d1e12"};
    static const char *const gaps[] = {"\n", "\r\n> ", " \n  ", "=\n", "\u200B", " ", "\n\n"};
    static const char *const ends[] = {"", "\nBye", " your turn", "."};
    for (int l = 0; l < TRI_COUNT(links); l++) {
        pasted clean = paste(links[l]);
        char *sent = tri_sgf_write(clean.game, NULL);
        for (int at = 1; links[l][at]; at++)
            for (int form = 0; form < TRI_COUNT(gaps) * TRI_COUNT(ends); form++) {
                char text[256];
                snprintf(text, sizeof text, "Here: %.*s%s%s%s", at, links[l],
                         gaps[form / TRI_COUNT(ends)], links[l] + at, ends[form % TRI_COUNT(ends)]);
                pasted p = paste(text);
                bool says_so = !p.game || p.report.warns;
                /* Only a plain line break before the end of the text leaves no room for doubt. */
                if (!is_whole(p.game, sent) && (!says_so || form == 0))
                    fail_msg("\"%s%s\" for %s", p.error.message, p.report.notice, text);
            }
        free(sent);
        tri_game_free(clean.game);
    }
}

static void a_link_broken_inside_a_number_opens_whole(void **state)
{
    (void)state;
    assert_opens("So " WORLD "13c1,a2b1\n2c3 and you?", 13, ";B[a2];W[b12];B[c3]");
}

static void a_word_that_may_belong_to_a_link_is_reported(void **state)
{
    (void)state;
    assert_warns(WORLD "13c1,a2b1\n2 ideas", 13, ";B[a2];W[b1]");
    assert_warns(WORLD "13c1,a2b1\nc3 is next", 13, ";B[a2];W[b1]");
    assert_warns(WORLD "13c1,a2b1\nc3d4 is next", 13, ";B[a2];W[b1];B[c3];W[d4]");
}

static void a_link_that_was_shortened_says_so(void **state)
{
    (void)state;
    assert_warns(WORLD "13c1,a2b1...", 13, ";B[a2];W[b1]");
    assert_warns(WORLD "13c1,a2b1\u2026", 13, ";B[a2];W[b1]");
    assert_refused(WORLD "13c1,a2b", "cut short");
}

static void a_diagram_gives_its_stones_and_labels(void **state)
{
    (void)state;
    assert_opens("<hexboard size=\"5x5\" contents=\"R a2 c4 B b3\"/>", 5, "AB[a2][c4]AW[b3]PL[W]");
    assert_opens(
        "See\n<HEXBOARD\n coords=hide contents='B 2:b3\n R 1:a2 d1 S area(a1,a3,c1) red:e5 E "
        "*:c3 arrow(3):d4' size = \u201C5\u201D />",
        5, "AB[a2][d1]AW[b3]LB[b3:2][a2:1][c3:*]");
}

static void each_diagram_of_a_page_is_a_game(void **state)
{
    (void)state;
    pasted p =
        paste("<hexboard size=4x4 contents=\"B a1\"/> <hexboard size=4x4 contents=\"B a1 b2\"/>");
    assert_int_equal(p.count, 2);
    tri_game_free(p.game);
}

static void a_diagram_that_cannot_be_read_names_the_cause(void **state)
{
    (void)state;
    assert_refused("<hexboard size=\"4x26\" contents=\"R a1\"/>", "Size 26x4 is not supported");
    assert_refused("<hexboard contents=\"R a1\"/>", "size");
    assert_refused("<hexboard size=\"4x4\" contents=\"R a1--a3\"/>", "\"a1--a3\"");
    assert_refused("<hexboard size=\"4x4\" contents=\"R e1\"/>", "no point \"e1\"");
    assert_refused("<hexboard size=\"4x4\" contents=\"R a1", "cut short");
}

static void white_moves_after_handicap_stones(void **state)
{
    (void)state;
    assert_opens("(;GM[11]SZ[7]HA[2]AB[b5][f2])", 7, "HA[2]AB[b5][f2]PL[W]");
    assert_opens("(;GM[11]SZ[7]HA[1];AB[d4])", 7, "HA[1];AB[d4]PL[W]");
}

static void a_handicap_leaves_a_turn_that_is_known(void **state)
{
    (void)state;
    static const char *const rests[] = {"HA[2]AB[b5][f2]PL[B]", "HA[2]AB[b5][f2];B[a1]",
                                        "HA[3]AB[b5][f2]", "HA[0]AB[b5]"};
    for (int i = 0; i < TRI_COUNT(rests); i++) {
        char text[64];
        snprintf(text, sizeof text, "(;GM[11]SZ[7]%s)", rests[i]);
        assert_opens(text, 7, rests[i]);
    }
}

static void the_address_of_a_page_says_to_download_the_game(void **state)
{
    (void)state;
    static const char *const texts[] = {"https://www.littlegolem.net/jsp/game/game.jsp?gid=1",
                                        "See playhex.org/games/a1b2c3d4-e5f6-a7b8",
                                        "https://trmph.com/havannah/board#6,a1b2"};
    for (int i = 0; i < TRI_COUNT(texts); i++)
        assert_refused(texts[i], "download the SGF");
    assert_true(tri_is_link(texts[0]));
}

static void a_record_of_go_gets_no_advice_to_pass_as_hex(void **state)
{
    (void)state;
    assert_string_equal(paste("(;FF[4]SZ[11]KM[0];B[cd];W[ff])").error.message,
                        "Line 1: This looks like Go, a game that Tri does not have");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_doubled_first_cell_is_a_swap_that_leaves_white_there),
        cmocka_unit_test(a_link_without_its_address_keeps_its_size),
        cmocka_unit_test(a_number_of_a_move_is_no_size),
        cmocka_unit_test(a_side_line_replaces_the_move_before_it),
        cmocka_unit_test(other_brackets_in_a_list_are_no_side_line),
        cmocka_unit_test(a_side_line_starts_where_its_number_says),
        cmocka_unit_test(a_side_line_whose_number_fits_nowhere_is_refused),
        cmocka_unit_test(a_first_number_is_the_size_of_a_list),
        cmocka_unit_test(a_link_without_its_comma_is_refused),
        cmocka_unit_test(a_link_whose_rest_is_cut_or_parted_says_so),
        cmocka_unit_test(prose_may_follow_a_link_and_a_colon_at_once),
        cmocka_unit_test(a_message_about_a_single_line_names_no_line),
        cmocka_unit_test(a_side_line_must_be_closed),
        cmocka_unit_test(a_fault_after_a_side_line_has_its_own_line),
        cmocka_unit_test(punctuation_after_a_link_is_not_part_of_it),
        cmocka_unit_test(a_link_broken_anywhere_opens_whole_or_says_so),
        cmocka_unit_test(a_link_broken_inside_a_number_opens_whole),
        cmocka_unit_test(a_word_that_may_belong_to_a_link_is_reported),
        cmocka_unit_test(a_link_that_was_shortened_says_so),
        cmocka_unit_test(a_diagram_gives_its_stones_and_labels),
        cmocka_unit_test(each_diagram_of_a_page_is_a_game),
        cmocka_unit_test(a_diagram_that_cannot_be_read_names_the_cause),
        cmocka_unit_test(white_moves_after_handicap_stones),
        cmocka_unit_test(a_handicap_leaves_a_turn_that_is_known),
        cmocka_unit_test(the_address_of_a_page_says_to_download_the_game),
        cmocka_unit_test(a_record_of_go_gets_no_advice_to_pass_as_hex),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
