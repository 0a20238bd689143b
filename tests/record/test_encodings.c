/* Text in the encodings that records declare, or fail to. */
#include "game_trees.h"

#include "text_buffer.h"

#include <tri/sgf.h>

/* CA, the bytes of a text, and the text. */
static const char *const samples[][3] = {
    {"KOI8-R", "\xE1\xCE\xCE\xC1", "Анна"},
    {"windows-1251", "\xC0\xED\xED\xE0", "Анна"},
    {"ISO-8859-2", "\xA3\xF3\x64\xBC", "Łódź"},
    {"windows-1255", "\xE3\xEF", "דן"},
    {"EUC-KR", "\xC7\xD1\x8C\x63", "한똠"},
    {"GB2312", "\xD5\xC5\xC8\xFD", "张三"},
    /* Second bytes that look like a backslash and like either bracket. */
    {"Shift_JIS", "\x83\x5D\x83\x5B\x95\x5C", "ゾゼ表"},
    {"shift_jis", "\x95\x5C\x83\x5D", "表ゾ"},
    {"Big5", "\xA4\x5D\xB3\x5C", "也許"},
    {"GBK", "\x81\x5D\x81\x5C", "乚乗"},
    {"gb2312", "\x81\x5C", "乗"},
    /* Escapes, and bytes that the encoding lacks. */
    {"Shift_JIS", "\x95\x5C\\]\\\\~", "表]\\~"},
    {"windows-1253", "\xD9\xF9\xAA", "Ωω\uFFFD"},
    {"ISO-8859-1", "\x80\x81\x9D\x93\xE9", "€\xC2\x81\xC2\x9D“é"},
    {"", "\x80\x8D\xFF", "€\xC2\x8Dÿ"},
    {"UTF-16", "\xE9", "é"},
    {"Shift_JIS", "表", "表"},
};

static void assert_holds(tri_game *game, const char *text)
{
    assert_non_null(game);
    assert_string_equal(tri_game_player(game, TRI_BLACK), text);
    assert_string_equal(tri_node_comment(tri_node_parent(tri_game_current(game))), text);
    assert_stones(game, TRI_WHITE, "b2");
    tri_game_free(game);
}

static void each_game_of_a_file_has_its_own_encoding(void **state)
{
    (void)state;
    tri_buffer all = {0};
    for (int i = 0; i < TRI_COUNT(samples); i++) {
        size_t start = all.length;
        tri_buffer_print(&all, "(;PB[%s]GM[11]CA[%s];B[a1]C[%s](;W[b2])(;W[c3]))\r\n",
                         samples[i][1], samples[i][0], samples[i][1]);
        assert_holds(read_game(all.bytes + start), samples[i][2]);
    }
    tri_collection *games = tri_collection_read(all.bytes, all.length, NULL);
    assert_int_equal(tri_collection_count(games), TRI_COUNT(samples));
    for (int i = 0; i < TRI_COUNT(samples); i++)
        assert_holds(tri_collection_game(games, i, NULL), samples[i][2]);
    tri_collection_free(games);
    tri_buffer_free(&all);
}

static void a_game_may_mix_utf8_and_latin_1(void **state)
{
    (void)state;
    assert_holds(read_game("(;GM[11]PB[Zoë];B[a1]C[Zo\xEB];W[b2])"), "Zoë");
}

static void a_record_quoted_in_a_comment_declares_nothing(void **state)
{
    (void)state;
    assert_holds(read_game("(;GM[11]CA[KOI8-R]C[(;FF[4\\]CA[GBK\\])]PB[\xE1];B[a1]C[\xE1];W[b2])"),
                 "А");
}

static void long_texts_are_converted_whole(void **state)
{
    (void)state;
    tri_buffer record = {0};
    tri_buffer text = {0};
    tri_buffer_add(&record, "(;GM[11]CA[Shift_JIS]C[");
    for (int i = 0; i < 5000; i++) {
        tri_buffer_add(&record, "a\x95\x5C");
        tri_buffer_add(&text, "a表");
    }
    tri_buffer_add(&record, "])");
    tri_game *game = read_game(record.bytes);
    assert_string_equal(tri_node_comment(tri_game_root(game)), text.bytes);
    tri_game_free(game);
    tri_buffer_free(&record);
    tri_buffer_free(&text);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_game_of_a_file_has_its_own_encoding),
        cmocka_unit_test(a_game_may_mix_utf8_and_latin_1),
        cmocka_unit_test(a_record_quoted_in_a_comment_declares_nothing),
        cmocka_unit_test(long_texts_are_converted_whole),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
