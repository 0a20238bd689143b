/* Strategy stealing: the story is sound, the thief keeps to its book, and the solver never loses.
 */
#include "fixture.h"
#include "modes/theorem/chapters/stealing.h"
#include "modes/theorem/theorem_mode.h"
#include "set_up.h"

static const stealing *open_at(fixture *f, int step, uint64_t seed)
{
    start(f, TRI_KIND_TRI, 5, seed);
    ACT(f, ACT_ENTER, CHAPTER_stealing + 1, MODE_THEOREM);
    for (int i = 0; i < step; i++)
        ACT(f, ACT_STEP, 1);
    return (const stealing *)((const lecture *)session_mode(f->session))->chapter;
}

static tri_proof solve(const tri_game *game, tri_colour mover)
{
    tri_engine *engine = tri_engine_new(NULL);
    tri_engine_set_threads(engine, 1);
    assert_true(tri_engine_start(engine, game, mover, TRI_TASK_SOLVE, NULL));
    tri_engine_wait(engine, -1);
    tri_proof proof = tri_engine_proof(engine);
    tri_engine_free(engine);
    return proof;
}

static void assert_one_extra_stone(const stealing *s)
{
    for (int move = 0; move < tri_game_board(s->small)->move_count; move++) {
        bool is_extra = move == last_turn(s).extra;
        assert_int_equal(stones_of(s->small)[move],
                         is_extra ? TRI_BLACK : stones_of(s->imagined)[move]);
        assert_true(!is_extra || stones_of(s->imagined)[move] == TRI_EMPTY);
    }
    assert_int_equal(count_stones(s->small), count_stones(s->imagined) + 1);
}

static void play_anywhere(fixture *f, tri_random *random)
{
    int points = tri_board_point_count(tri_game_board(session_game(f->session)));
    while (ACT(f, ACT_CHOOSE, tri_random_below(random, points)).failed)
        continue;
    let_computer_finish(f);
}

static void in_the_story_the_book_plays_only_winning_moves(void **state)
{
    (void)state;
    fixture f;
    const stealing *s = open_at(&f, STEAL_FOLLOW, 1);
    for (; s->chapter.step <= STEAL_NEVER_HURTS; ACT(&f, ACT_STEP, 1)) {
        assert_one_extra_stone(s);
        assert_int_equal(solve(s->imagined, TRI_WHITE), TRI_PROVED_LOSS);
    }
    quit(&f);
}

static void the_extra_stone_hurts_on_no_empty_point(void **state)
{
    (void)state;
    fixture f;
    const stealing *s = open_at(&f, STEAL_NEVER_HURTS, 1);
    int tried = 0;
    for (int move = 0; move < tri_game_board(s->small)->move_count; move++) {
        if (ACT(&f, ACT_CHOOSE, tri_point_of(move)).failed)
            continue;
        tried++;
        assert_int_equal(last_turn(s).extra, move);
        assert_one_extra_stone(s);
        assert_int_equal(tri_game_winner(s->imagined), TRI_BLACK);
        assert_int_equal(tri_game_winner(s->small), TRI_BLACK);
    }
    assert_int_equal(tried, 9);
    quit(&f);
}

static void the_thief_always_has_the_imagined_game_and_one_stone_more(void **state)
{
    (void)state;
    fixture f;
    tri_random random = {2};
    const stealing *s = open_at(&f, STEAL_THIEF, 2);
    int replaced = 0;
    for (int game = 0; game < 12; game++, ACT(&f, THEOREM_AGAIN))
        while (tri_game_winner(s->small) == TRI_EMPTY) {
            int extra = last_turn(s).extra;
            play_anywhere(&f, &random);
            assert_one_extra_stone(s);
            assert_true(last_turn(s).extra == extra || last_turn(s).advised == extra);
            replaced += last_turn(s).extra != extra;
        }
    assert_true(replaced > 0);
    quit(&f);
}

static void the_perfect_player_leaves_white_lost_after_every_move(void **state)
{
    (void)state;
    fixture f;
    tri_random random = {3};
    const stealing *s = open_at(&f, STEAL_PERFECT, 3);
    for (int game = 0; game < 3; game++, ACT(&f, THEOREM_AGAIN)) {
        while (tri_game_winner(s->large) == TRI_EMPTY) {
            play_anywhere(&f, &random);
            assert_int_equal(solve(s->large, TRI_WHITE), TRI_PROVED_LOSS);
        }
        assert_int_equal(tri_game_winner(s->large), TRI_BLACK);
    }
    quit(&f);
}

static void undo_takes_back_a_move_whether_or_not_it_has_been_answered(void **state)
{
    (void)state;
    fixture f;
    tri_random random = {4};
    const stealing *s = open_at(&f, STEAL_THIEF, 4);
    int extra = last_turn(s).extra;
    play_anywhere(&f, &random);
    assert_int_equal(count_stones(s->small), 3);
    ACT(&f, ACT_UNDO, -1);
    assert_false(ACT(&f, ACT_CHOOSE, tri_point_of(extra == 0)).failed);
    assert_refusal(&f, (action){ACT_CHOOSE, tri_point_of(extra == 2 ? 3 : 2)}, "computer's move");
    ACT(&f, ACT_UNDO, -1);
    let_computer_finish(&f);
    assert_int_equal(count_stones(s->small), 1);
    assert_int_equal(last_turn(s).extra, extra);
    assert_refusal(&f, (action){ACT_UNDO, -1}, "no move of yours");
    quit(&f);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        scratch_test(in_the_story_the_book_plays_only_winning_moves),
        scratch_test(the_extra_stone_hurts_on_no_empty_point),
        scratch_test(the_thief_always_has_the_imagined_game_and_one_stone_more),
        scratch_test(the_perfect_player_leaves_white_lost_after_every_move),
        scratch_test(undo_takes_back_a_move_whether_or_not_it_has_been_answered),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
