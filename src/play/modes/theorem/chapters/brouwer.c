#include "brouwer.h"

#include <math.h>
#include <string.h>

static void follow_stirring(brouwer *b)
{
    for (int i = 0; i < FINENESSES; i++)
        find_still_point(&b->refinement.boards[i], &b->walks[i], &b->stirring);
    walk_finely(&b->finest, &b->stirring);
}

static void move_spoon(brouwer *b, float x, float y, bool stirs)
{
    const float to[] = {fminf(1, fmaxf(0, x)), fminf(1, fmaxf(0, y))};
    if (stirs)
        stir(&b->stirring, b->spoon, to);
    memcpy(b->spoon, to, sizeof to);
}

/* Left where it was, most of the square would be a fixed point, with nothing to find. */
static void start_stirring(brouwer *b)
{
    lay_square(&b->stirring, 0.68F, 0.7F, (const float[]){0.5F, 0.5F});
    move_spoon(b, 0.4F, 0.65F, false);
    move_spoon(b, 0.3F, 0.4F, true);
}

static void open_chapter(chapter *ch, const tri_game *given, change *c)
{
    (void)given;
    (void)c;
    brouwer *b = (brouwer *)ch;
    ch->step_count = SQUARE_STEPS;
    refinement_start(&b->refinement, ch, (const int[]){5, 9, 13, 19});
    start_stirring(b);
    follow_stirring(b);
}

static void close_chapter(chapter *ch)
{
    refinement_free(&((brouwer *)ch)->refinement);
}

static void show(chapter *ch, change *c)
{
    static const char *const keys[SQUARE_STEPS] = {"stir",  "moves", "colour", "walk", "corner",
                                                   "chain", "point", "finer",  "still"};
    brouwer *b = (brouwer *)ch;
    refine_for_step(&b->refinement, ch->step >= SQUARE_FINER);
    ch->slide = keys[ch->step];
    ch->tools = MOVING_TOOLS | TOOL(THEOREM_AGAIN) |
                (ch->step > SQUARE_STIR && ch->step < SQUARE_STILL ? TOOL(THEOREM_REFINE) : 0);
    show_game(ch, shown_board(&b->refinement)->game, c);
}

static void apply(chapter *ch, action act, change *c)
{
    static const float strides[][2] = {[NUDGE_LEFT] = {-0.05F, 0},
                                       [NUDGE_UP] = {0, -0.05F},
                                       [NUDGE_DOWN] = {0, 0.05F},
                                       [NUDGE_RIGHT] = {0.05F, 0}};
    brouwer *b = (brouwer *)ch;
    if (act.kind == THEOREM_REFINE)
        b->refinement.shown += act.value;
    else if (act.kind == THEOREM_AGAIN)
        start_stirring(b);
    else if (act.kind == THEOREM_NUDGE)
        move_spoon(b, b->spoon[0] + strides[act.value][0], b->spoon[1] + strides[act.value][1],
                   true);
    else
        move_spoon(b, act.place[0], act.place[1], !act.value);
    follow_stirring(b);
    show_game(ch, shown_board(&b->refinement)->game, c);
}

static const char *refusal(const chapter *ch, action act)
{
    return refinement_refusal(&((const brouwer *)ch)->refinement, act);
}

static void read_place(const char *name, const float place[2], tri_buffer *line)
{
    /* TRANSLATORS: What is at that place in the square, such as Spoon. */
    tri_buffer_print(line, _("%s: %.2f from the left, %.2f from the top."), name, place[0],
                     place[1]);
}

static void read_motion(const float place[2], const float image[2], tri_buffer *line)
{
    tri_buffer_print(line, _("The point (%.3f, %.3f) goes to (%.3f, %.3f)."), place[0], place[1],
                     image[0], image[1]);
}

static void read_picture(const chapter *ch, tri_buffer *line)
{
    const brouwer *b = (const brouwer *)ch;
    const zero_game *z = shown_board(&b->refinement);
    const float *motion = z->values[found_point(z)];
    float place[2];
    place_in_square(z->game, found_point(z), place);
    if (ch->step < SQUARE_CORNER)
        read_place(_("Spoon"), b->spoon, line);
    else if (ch->step == SQUARE_CORNER)
        tri_buffer_add(line, z->winner == TRI_BLACK
                                 ? _("It leaves at the bottom left: Black has won.")
                                 : _("It leaves at the top right: White has won."));
    else if (ch->step == SQUARE_CHAIN)
        tri_buffer_add(line, winner_sentence(z->winner));
    else if (ch->step == SQUARE_POINT)
        read_motion(place, (const float[]){place[0] + motion[1], place[1] + motion[0]}, line);
    else if (ch->step == SQUARE_STILL)
        read_motion(b->finest.place, b->finest.image, line);
    else
        tri_buffer_print(
            line,
            P_("%d point: the larger part of the motion is %.3f, and at most %.3f was promised.",
               "%d points: the larger part of the motion is %.3f, and at most %.3f was promised.",
               count_sampled_points(z)),
            count_sampled_points(z), z->miss, z->promise);
}

const chapter_kind brouwer_chapter = {.name = "brouwer",
                                      .title = N_("Brouwer, by Hex"),
                                      .summary = N_("Stir a square, and some point stays put"),
                                      .size = sizeof(brouwer),
                                      .open = open_chapter,
                                      .close = close_chapter,
                                      .show = show,
                                      .refusal = refusal,
                                      .apply = apply,
                                      .read = read_picture};
