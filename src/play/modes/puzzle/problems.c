#include "problems.h"

#include "collection_internal.h"
#include "errors.h"
#include "game_rules.h"
#include "handicap.h"
#include "memory_or_exit.h"
#include "plain_text.h"
#include "properties.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

static bool has_move(const tri_node *node)
{
    return tri_node_move(node) != TRI_NO_MOVE;
}

bool go_to_problem(tri_game *game)
{
    tri_node *was = tri_game_current(game);
    tri_node *set_up = NULL;
    tri_node *last = NULL;
    for (tri_node *node = tri_game_root(game); node && !has_move(node);
         node = tri_node_first_child(node)) {
        set_up = tri_node_is_set_up(node) ? node : set_up;
        last = node;
    }
    if (!set_up || tri_game_handicap(game) > 0)
        return false;
    /* The equator's stones of a flat game are in an empty one too. */
    tri_game *empty = must_have(
        tri_game_new(tri_game_kind(game), tri_game_size(game), tri_game_style(game), NULL));
    tri_game_go_to(game, last);
    bool has_stones = false;
    for (int move = 0; move < tri_board_move_count(tri_game_board(game)); move++)
        has_stones |= tri_position_at(tri_game_position(game), move) !=
                      tri_position_at(tri_game_position(empty), move);
    tri_game_free(empty);
    if (has_stones && !tri_game_is_over(game))
        return true;
    tri_game_go_to(game, was);
    return false;
}

static bool has_property(const tri_node *node, const char *name)
{
    tri_buffer sgf = {0};
    tri_node_copy_properties(node, name, &sgf);
    bool has = sgf.length > 0;
    tri_buffer_free(&sgf);
    return has;
}

/* The word must stand alone: "Right." is a verdict, and "Right of the centre" is none. */
static bool comment_says(const tri_node *node, const char *word)
{
    const char *text = tri_span_trim(tri_span_of(tri_node_comment(node))).start;
    for (; *word; word++, text++)
        if (tolower((unsigned char)*text) != *word)
            return false;
    text += strspn(text, " ");
    return !isalnum((unsigned char)*text);
}

bool is_called_right(const tri_node *node)
{
    for (const tri_node *at = node; at;) {
        if (comment_says(at, "right") || comment_says(at, "correct"))
            return true;
        const tri_node *next = tri_node_first_child(at);
        for (; !next && at != node; at = tri_node_parent(at))
            next = tri_node_next_sibling(at);
        at = next;
    }
    return has_property(node, "TE");
}

static bool is_called_wrong(const tri_node *node)
{
    for (const tri_node *at = node; at; at = tri_node_first_child(at))
        if (comment_says(at, "wrong") || comment_says(at, "incorrect"))
            return true;
    return has_property(node, "BM");
}

/* A node that holds only a comment or marks may stand between two moves. */
static tri_node *first_variation(const tri_node *node)
{
    tri_node *child = tri_node_first_child(node);
    while (child && !has_move(child) && !tri_node_is_set_up(child) && !tri_node_next_sibling(child))
        child = tri_node_first_child(child);
    return child;
}

static bool answers(const tri_node *node, const tri_node *child)
{
    return tri_node_move(child) >= 0 && tri_node_colour(child) != tri_node_colour(node);
}

tri_node *answer_after(const tri_node *node)
{
    tri_node *first = NULL;
    for (tri_node *child = first_variation(node); child; child = tri_node_next_sibling(child)) {
        if (answers(node, child) && is_called_right(child))
            return child;
        if (answers(node, child) && !first && !is_called_wrong(child))
            first = child;
    }
    return first;
}

tri_node *variation_with(const tri_node *node, int move)
{
    tri_node *child = first_variation(node);
    while (child && !(answers(node, child) && tri_node_move(child) == move))
        child = tri_node_next_sibling(child);
    return child;
}

/* Editors put in the colours' own names. */
static bool is_name(const char *text)
{
    return *text && strcmp(text, "Black") != 0 && strcmp(text, "White") != 0;
}

static bool names_players(const tri_game *game)
{
    return is_name(tri_game_player(game, TRI_BLACK)) || is_name(tri_game_player(game, TRI_WHITE));
}

bool reads_as_problem(tri_game *game)
{
    tri_node *was = tri_game_current(game);
    if (names_players(game) || !go_to_problem(game))
        return false;
    const tri_node *set_up = tri_game_current(game);
    tri_game_go_to(game, was);
    bool is_plain = has_property(tri_game_root(game), "GE");
    for (const tri_node *node = set_up; node; node = tri_node_parent(node))
        is_plain |= *tri_node_comment(node) != '\0';
    for (const tri_node *node = first_variation(set_up); node; node = tri_node_next_sibling(node))
        is_plain |= is_called_right(node) || is_called_wrong(node);
    return is_plain && answer_after(set_up);
}

/* This spares a file of thousands of games from being played through. */
static bool may_set_up(const tri_sgf_outline *outline)
{
    return tri_span_has(outline->text, "AB") || tri_span_has(outline->text, "AW") ||
           tri_span_has(outline->text, "Add");
}

static void add_problem(problem_list *list, const tri_game *game, int place)
{
    char *text = tri_sgf_write(game, NULL);
    if (text) {
        tri_buffer_add(&list->text, text);
        list->places[list->count++] = place;
    }
    free(text);
}

problem_list list_problem(const tri_game *game, int place)
{
    problem_list list = {.places = must_have(calloc(1, sizeof *list.places))};
    add_problem(&list, game, place);
    return list;
}

problem_list find_problems(const tri_collection *games)
{
    int count = tri_collection_count(games);
    problem_list list = {.places = must_have(calloc((size_t)count + 1, sizeof *list.places))};
    int played = 0;
    for (int i = 0; i < count; i++) {
        tri_sgf_outline outline;
        tri_collection_outline(games, i, &outline);
        if (!may_set_up(&outline)) {
            played += outline.has_stones;
            continue;
        }
        tri_error error;
        tri_import_report report = {0};
        tri_game *game = tri_import_game(games, i, &report, &error);
        bool is_problem = game && go_to_problem(game);
        if (is_problem)
            add_problem(&list, game, i);
        if (is_problem && report.warns && !list.report.warns)
            list.report = report;
        if (!game && list.damaged++ == 0)
            tri_set_error(&list.damage, _("Problem %d: %s"), i + 1, error.message);
        played += game && (is_problem ? names_players(game) : outline.move_count > 0);
        tri_game_free(game);
    }
    list.fills_file = played == 0 && list.count > 0 && list.count >= list.damaged;
    return list;
}

void problem_list_free(problem_list *list)
{
    tri_buffer_free(&list->text);
    free(list->places);
    *list = (problem_list){0};
}
