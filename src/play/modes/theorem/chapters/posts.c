#include "posts.h"

static void show(chapter *ch, change *c)
{
    static const char *const keys[POSTS_STEPS] = {"game", "stones", "diagonals", "no_draw"};
    ch->step_count = POSTS_STEPS;
    ch->slide = keys[ch->step];
    ch->tools = SKETCH_TOOLS;
    show_game(ch, ((sketch *)ch)->game, c);
}

static void read_picture(const chapter *ch, tri_buffer *line)
{
    tri_colour winner = tri_game_winner(((const sketch *)ch)->game);
    tri_buffer_add(line,
                   winner != TRI_EMPTY ? winner_sentence(winner) : _("Nobody has joined yet."));
}

const chapter_kind posts_chapter = {.name = "posts",
                                    .title = N_("Bridg-it is Tri"),
                                    .summary =
                                        N_("Posts and bridges are stones on a diamond board"),
                                    .size = sizeof(sketch),
                                    .open = open_sketch,
                                    .close = close_sketch,
                                    .show = show,
                                    .refusal = sketch_refusal,
                                    .apply = change_sketch,
                                    .read = read_picture};
