#include "theorem_mode.h"

#include "memory_or_exit.h"
#include "set_up.h"

#include <stdlib.h>

#define LIST_CHAPTER(name, figure) &name##_chapter,
static const chapter_kind *const kinds[CHAPTER_COUNT] = {CHAPTERS(LIST_CHAPTER)};

const char *chapter_title(int index)
{
    return _(kinds[index]->title);
}

const char *chapter_summary(int index)
{
    return _(kinds[index]->summary);
}

static void close_chapter(lecture *l)
{
    if (l->chapter)
        l->chapter->kind->close(l->chapter);
    free(l->chapter);
    l->chapter = NULL;
    l->mode.game = l->given;
    l->mode.proof = NULL;
    l->mode.is_busy = l->mode.may_turn = l->borders = false;
}

static void go_to_step(chapter *ch, int step, change *c)
{
    /* A step forward has the window trace what is new. */
    if (step == ch->step + 1)
        c->position = POSITION_REDONE;
    ch->step = step;
    ch->kind->show(ch, c);
    c->next = (action){ACT_STEP, 1};
}

static void open_chapter(lecture *l, int index, change *c)
{
    close_chapter(l);
    l->index = index;
    c->position = POSITION_REPLACED;
    c->view = TRI_VIEW_NORTH;
    c->next = (action){THEOREM_OPEN, 1};
    if (index < 0)
        return;
    l->chapter = must_have(calloc(1, kinds[index]->size));
    *l->chapter = (chapter){kinds[index], &l->mode};
    kinds[index]->open(l->chapter, l->given, c);
    go_to_step(l->chapter, 0, c);
}

static void enter(mode *m, const tri_game *shown, int value, change *c)
{
    lecture *l = (lecture *)m;
    l->given = copy_position(shown, stones_of(shown), TRI_BLACK);
    m->borders = &l->borders;
    open_chapter(l, value - 1, c);
}

static void leave(mode *m)
{
    close_chapter((lecture *)m);
    tri_game_free(((lecture *)m)->given);
}

static bool takes(action act)
{
    return act.kind == ACT_STEP || act.kind == ACT_UNDO || act.kind == ACT_STEP_TO_END ||
           act.kind == ACT_STYLE;
}

static bool offers(const lecture *l, int tool)
{
    return l->chapter && l->chapter->tools & TOOL(tool);
}

/* What the session's actions mean here. */
static action own_action(const lecture *l, action act)
{
    if (act.kind == ACT_UNDO)
        act.kind = act.value < 0 && offers(l, THEOREM_UNDO) ? THEOREM_UNDO : ACT_STEP;
    else if (act.kind == ACT_CHOOSE || act.kind == ACT_STYLE)
        act.kind = act.kind == ACT_CHOOSE ? THEOREM_CHOOSE : THEOREM_STYLE;
    return act;
}

static bool is_at_end(const chapter *ch, int way)
{
    return !ch || (way < 0 ? ch->step == 0 : ch->step + 1 == ch->step_count);
}

static action apply(mode *m, action act, change *c)
{
    lecture *l = (lecture *)m;
    chapter *ch = l->chapter;
    act = own_action(l, act);
    if (act.kind == THEOREM_OPEN)
        open_chapter(l, act.value - 1, c);
    else if (act.kind == ACT_STEP && is_at_end(ch, act.value))
        open_chapter(l, act.value < 0 ? -1 : l->index + 1, c);
    else if (act.kind == ACT_STEP)
        go_to_step(ch, ch->step + act.value, c);
    else if (act.kind == ACT_STEP_TO_END)
        go_to_step(ch, act.value < 0 ? 0 : ch->step_count - 1, c);
    else
        ch->kind->apply(ch, act, c);
    /* Another board takes the focus away, but the player may want a finer one still. */
    if (act.kind == THEOREM_REFINE)
        c->next = act;
    return (action){ACT_NONE};
}

static const char *step_refusal(const lecture *l, action act)
{
    bool leads_on =
        act.kind == ACT_STEP && (act.value < 0 ? l->index >= 0 : l->index + 1 < CHAPTER_COUNT);
    if (leads_on || !is_at_end(l->chapter, act.value))
        return NULL;
    return act.value < 0 ? _("This is the first step") : _("This is the last step");
}

static const char *refusal(const mode *m, action act)
{
    const lecture *l = (const lecture *)m;
    act = own_action(l, act);
    if (act.kind == ACT_STEP || act.kind == ACT_STEP_TO_END)
        return step_refusal(l, act);
    if (act.kind <= THEOREM_OPEN)
        return NULL;
    if (offers(l, act.kind))
        return l->chapter->kind->refusal(l->chapter, act);
    if (act.kind == THEOREM_STYLE)
        return _("This step keeps its style");
    /* The other tools have no control in this step, and a click may be on no board at all. */
    return act.kind == THEOREM_CHOOSE && m->proof ? _("There is no stone to choose in this step")
                                                  : "";
}

static tri_colour colour_to_play(const mode *m)
{
    const chapter *ch = ((const lecture *)m)->chapter;
    return ch ? ch->to_play : TRI_EMPTY;
}

/* What is saved is the board that is shown, and not how it came about. */
static char *record(const mode *m, tri_error *error)
{
    tri_game *position = copy_position(m->game, stones_of(m->game), tri_game_turn(m->game));
    char *text = tri_sgf_write(position, error);
    tri_game_free(position);
    return text;
}

static void poll_chapter(mode *m, change *c)
{
    chapter *ch = ((lecture *)m)->chapter;
    ch->kind->poll(ch, c);
}

static void wait_for_chapter(const mode *m)
{
    const chapter *ch = ((const lecture *)m)->chapter;
    ch->kind->wait(ch);
}

const mode_kind theorem_mode = {.size = sizeof(lecture),
                                .title = N_("Theorems"),
                                .leave_first = N_("Leave the theorems first"),
                                .directs = true,
                                .starts_from_shown = true,
                                .enter = enter,
                                .leave = leave,
                                .takes = takes,
                                .refusal = refusal,
                                .apply = apply,
                                .colour_to_play = colour_to_play,
                                .record = record,
                                .poll = poll_chapter,
                                .wait = wait_for_chapter};
