/* Records as problems: stones that are set up, and then perhaps the answer with its variations. */
#ifndef PROBLEMS_H
#define PROBLEMS_H

#include "import.h"
#include "text_buffer.h"

/* Goes to the last node before the first move. False, and it stays, unless there are stones there
 * that are no handicap and have not won. */
bool go_to_problem(tri_game *game);

/* The move that the record gives after this node: the first that it calls right, or else the first
 * that it does not call wrong. NULL if there is none. */
tri_node *answer_after(const tri_node *node);

/* The node after this one that has the move, or NULL. */
tri_node *variation_with(const tri_node *node, int move);

/* By TE, or by a comment in its variation that starts with "right" or "correct". */
bool is_called_right(const tri_node *node);

/* Whether the record is plainly a problem with an answer, and no game from a set-up position: it
 * names no players, and has a task, a theme, or a verdict on a first move. */
bool reads_as_problem(tri_game *game);

/* The problems of a file. All zero is none. */
typedef struct problem_list {
    tri_buffer text; /* their records */
    int *places;     /* their indices among the file's games */
    int count;
    bool fills_file;          /* the file is made of them, and holds no game that was played */
    int damaged;              /* games that could not be read */
    tri_error damage;         /* of the first of those, with its number */
    tri_import_report report; /* the first that warns */
} problem_list;

problem_list find_problems(const tri_collection *games);

/* The list of one game, which is at that place in its file. */
problem_list list_problem(const tri_game *game, int place);
void problem_list_free(problem_list *list);

#endif
