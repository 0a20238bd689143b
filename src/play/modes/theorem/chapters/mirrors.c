#include "mirrors.h"

#include "figure.h"

#include <stdlib.h>

/* The board's sides are its first row, its long diagonal and its first column. */
void place_image(const tri_board *board, image of, float place[3])
{
    const char *name = tri_board_move_name(board, of.move);
    int last = (int)strtol(tri_board_move_name(board, board->move_count - 1) + 1, NULL, 10) - 1;
    int column = name[0] - 'a';
    int row = (int)strtol(name + 1, NULL, 10) - 1;
    const int steps[3] = {row, last - row - column, column};
    for (int side = 0; side < 3; side++)
        place[side] = (float)(of.mirrors >> side & 1 ? -steps[side] : steps[side]);
}

int trace_to_twin(const tri_position *position, image path[LONGEST_IMAGE_PATH])
{
    tri_figure y;
    tri_find_figure(position, &y);
    if (y.count == 0)
        return 0;
    int centre = y.limbs[0].move;
    unsigned mirrors = position->board->borders[centre];
    int length = 0;
    path[length++] = (image){centre, mirrors};
    for (int first = 1, end = 2; first < y.count; first = end++) {
        while (end < y.count && y.limbs[end].before != centre)
            end++;
        for (int i = first; i < end; i++)
            path[length++] = (image){y.limbs[i].move, mirrors};
        mirrors |= position->board->borders[y.limbs[end - 1].move];
        for (int i = end - 1; i >= first; i--)
            path[length++] = (image){y.limbs[i].before, mirrors};
    }
    return length;
}

static void show(chapter *ch, change *c)
{
    static const char *const keys[MIRRORS_STEPS] = {"triangle", "one",  "two",
                                                    "three",    "path", "back"};
    ch->step_count = MIRRORS_STEPS;
    ch->slide = keys[ch->step];
    ch->tools = SKETCH_TOOLS | TOOL(THEOREM_NUDGE);
    show_game(ch, ((sketch *)ch)->game, c);
}

static void read_picture(const chapter *ch, tri_buffer *line)
{
    const tri_game *game = ((const sketch *)ch)->game;
    image path[LONGEST_IMAGE_PATH];
    if (trace_to_twin(tri_game_position(game), path) == 0)
        tri_buffer_add(line, _("No group touches all three sides."));
    else if (ch->step < MIRRORS_PATH)
        tri_buffer_add(line, winner_sentence(tri_game_winner(game)));
    else
        tri_buffer_print(line, _("%s is joined to its twin, on the far side of the ball."),
                         tri_game_move_name(game, path[0].move));
}

const chapter_kind mirrors_chapter = {.name = "mirrors",
                                      .title = N_("Y is Tri"),
                                      .summary = N_("Three mirrors make a triangle a sphere"),
                                      .size = sizeof(sketch),
                                      .open = open_sketch,
                                      .close = close_sketch,
                                      .show = show,
                                      .refusal = sketch_refusal,
                                      .apply = change_sketch,
                                      .read = read_picture};
