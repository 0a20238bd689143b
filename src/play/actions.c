/* The table of actions: who carries each out, and what it needs. The terms of the game in progress
 * say which needs they allow. */
#include "session_state.h"

#include "game_rules.h"
#include "modes/puzzle/puzzle_mode.h"
#include "modes/story/story_mode.h"
#include "study/navigation.h"

#include <stdlib.h>

/* Beside those of match.h: the game in progress must be on the board, and the computer must play
 * the game that is. */
enum { NEEDS_GAME = 1 << 15 };

static action toggle_mode(session *s, action act, change *c)
{
    (void)c;
    return (action){ACT_ENTER, act.value, s->shown->id == act.mode ? MODE_GAME : act.mode};
}

static action set_switch(session *s, action act, change *c)
{
    if (act.kind == ACT_COVER)
        s->covered = act.value;
    else if (act.kind == ACT_BORDERS)
        *s->shown->borders = !*s->shown->borders;
    else if (act.kind == ACT_ASK_NAME)
        c->needs_name = true;
    return NO_ACTION;
}

static action edit_programs(session *s, action act, change *c)
{
    programs_apply(&s->programs, act, c);
    adviser_forget(&s->adviser);
    return NO_ACTION;
}

static action go(session *s, action act, change *c)
{
    /* A move by the computer could start another variation while the question is open. */
    if (act.kind == ACT_DELETE)
        restart_players(s, true, c);
    navigate(s->shown, &s->line, act, c);
    return NO_ACTION;
}

static const char *go_refusal(const session *s, action act)
{
    return navigation_refusal(s->shown, &s->line, act);
}

static action advise(session *s, action act, change *c)
{
    adviser *adv = &s->adviser;
    if (act.kind == ACT_MISTAKE)
        return (action){ACT_GO_TO, .node = adv->review.steps[act.value - 1].node};
    if (act.kind == ACT_NEXT_MISTAKE)
        return (action){ACT_MISTAKE, next_mistake(&adv->review, tri_game_current(s->base.game))};
    if (act.kind == ACT_ANALYSE)
        adviser_toggle_analysis(adv);
    else if (act.kind == ACT_HINT)
        adviser_ask_hint(adv, c);
    else
        adviser_close_review(adv);
    if (act.kind == ACT_REVIEW)
        review_open(&adv->review, s->base.game, &s->line);
    return NO_ACTION;
}

static action try_again(session *s, action act, change *c)
{
    (void)act;
    free(s->mistakes);
    int count =
        keep_mistakes(&s->adviser.review, s->base.game, s->env.person_folder, &s->mistakes, c);
    if (count > 0)
        enter_mode(s, (action){ACT_ENTER, OWN_THEME, MODE_PUZZLE}, c);
    return (action){s->shown->id == MODE_PUZZLE ? PUZZLE_PICK : ACT_NONE, count,
                    .indices = s->mistakes};
}

static const char *advice_refusal(const session *s, action act)
{
    if (act.kind == ACT_ANALYSE)
        return takes_advice(s->shown) ? NULL : _(s->shown->kind->leave_first);
    if (act.kind == ACT_HINT)
        return tri_game_is_over(s->base.game) ? _("The game is over")
                                              : play_refusal(s, (action){ACT_PLAY});
    if (act.kind == ACT_REVIEW)
        return review_refusal(&s->line);
    return mistakes_refusal(&s->adviser.review, act.kind == ACT_TRY_AGAIN ? s->base.game : NULL);
}

static action tell_story(session *s, action act, change *c)
{
    (void)s, (void)act, (void)c;
    return (action){ACT_ENTER, 0, MODE_STORY};
}

static const char *tell_story_refusal(const session *s, action act)
{
    (void)act;
    return story_refusal(s->base.game);
}

static action toggle_fairness(session *s, action act, change *c)
{
    (void)act;
    s->shows_fairness = !s->shows_fairness;
    if (s->shows_fairness)
        find_fairness(&s->fairness, s->base.game);
    change_say(c, "%s", "");
    return NO_ACTION;
}

static const char *fairness_refusal(const session *s, action act)
{
    (void)act;
    return awaits_opening(s->base.game) ? NULL : _("This is for the empty board");
}

static const char *stop_refusal(const session *s, action act)
{
    (void)act;
    return s->players.thinking || adviser_can_stop(&s->adviser) ? NULL
                                                                : _("The computer is not thinking");
}

static const char *record_refusal(const session *s, action act)
{
    (void)act;
    return s->shown->kind->record ? NULL : _(s->shown->kind->leave_first);
}

typedef struct action_row {
    action_handler *carry_out;
    unsigned needs;
    action_check *refusal; /* what else may stand in its way; or NULL */
} action_row;

/* clang-format off */
static const action_row rows[ACT_OF_MODE] = {
    [ACT_NONE] =           {set_switch},
    [ACT_POLL] =           {poll_all},
    [ACT_STOP] =           {stop_thinking, 0, stop_refusal},
    [ACT_ENTER] =          {enter_mode, NEEDS_ABSENCE},
    [ACT_TOGGLE_MODE] =    {toggle_mode, NEEDS_ABSENCE | NEEDS_SIGHT | NEEDS_ADVICE},
    [ACT_COVER] =          {set_switch},

    [ACT_PUT_PROGRAM] =    {edit_programs},
    [ACT_REMOVE_PROGRAM] = {edit_programs},
    [ACT_CHECK_PROGRAM] =  {edit_programs},
    [ACT_ANALYST] =        {edit_programs},

    [ACT_CHOOSE] =         {choose_point, NEEDS_SIGHT, choose_refusal},
    [ACT_CHOOSE_NAME] =    {choose_name},
    [ACT_PLAY] =           {play_move, NEEDS_GAME, play_refusal},
    [ACT_STYLE] =          {restyle, NEEDS_SIGHT, restyle_refusal},
    [ACT_REMATCH] =        {rematch, NEEDS_GAME, rematch_refusal},
    [ACT_SWAP_RULE] =      {choose_swap_rule, NEEDS_GAME},
    [ACT_PAUSE] =          {pause_clock, NEEDS_GAME, pause_refusal},
    [ACT_DROP_CLOCK] =     {drop_clock, NEEDS_GAME, drop_clock_refusal},
    [ACT_SEAT_PLAYERS] =   {reseat, NEEDS_GAME | NEEDS_OTHER_SEATS},
    [ACT_MOVE_NOW] =       {move_now, NEEDS_GAME | NEEDS_SIGHT, move_now_refusal},

    [ACT_STEP] =           {go, NEEDS_SIGHT | NEEDS_HISTORY, go_refusal},
    [ACT_STEP_TO_END] =    {go, NEEDS_SIGHT | NEEDS_HISTORY, go_refusal},
    [ACT_UNDO] =           {undo, NEEDS_SIGHT | NEEDS_HISTORY, undo_refusal},
    [ACT_GO_TO] =          {go, NEEDS_GAME | NEEDS_SIGHT | NEEDS_HISTORY},
    [ACT_GO_TO_ROW] =      {go, NEEDS_GAME | NEEDS_SIGHT | NEEDS_HISTORY},
    [ACT_VARIATION] =      {go, NEEDS_GAME | NEEDS_SIGHT | NEEDS_HISTORY, go_refusal},
    [ACT_PROMOTE] =        {go, NEEDS_GAME | NEEDS_SIGHT | NEEDS_OWN_RECORD, go_refusal},
    [ACT_DELETE] =         {go, NEEDS_GAME | NEEDS_SIGHT | NEEDS_OWN_RECORD, go_refusal},

    [ACT_COMMENT] =        {annotate, NEEDS_GAME | NEEDS_NOTES},
    [ACT_INFORMATION] =    {annotate, NEEDS_GAME | NEEDS_NOTES | NEEDS_OWN_RECORD},
    [ACT_TOOL] =           {annotate, NEEDS_GAME | NEEDS_NOTES},
    [ACT_MARK] =           {annotate, NEEDS_GAME | NEEDS_NOTES | NEEDS_SIGHT},
    [ACT_BORDERS] =        {set_switch},

    [ACT_ANALYSE] =        {advise, NEEDS_SIGHT | NEEDS_ADVICE, advice_refusal},
    [ACT_HINT] =           {advise, NEEDS_GAME | NEEDS_SIGHT | NEEDS_ADVICE, advice_refusal},
    [ACT_FAIRNESS] =       {toggle_fairness, NEEDS_GAME | NEEDS_SIGHT | NEEDS_ADVICE, fairness_refusal},
    [ACT_REVIEW] =         {advise, NEEDS_GAME | NEEDS_SIGHT | NEEDS_ADVICE, advice_refusal},
    [ACT_CLOSE_REVIEW] =   {advise, NEEDS_GAME},
    [ACT_MISTAKE] =        {advise, NEEDS_GAME | NEEDS_ADVICE},
    [ACT_NEXT_MISTAKE] =   {advise, NEEDS_GAME | NEEDS_ADVICE, advice_refusal},
    [ACT_STORY] =          {tell_story, NEEDS_GAME | NEEDS_SIGHT | NEEDS_ADVICE, tell_story_refusal},
    [ACT_TRY_AGAIN] =      {try_again, NEEDS_GAME | NEEDS_ADVICE, advice_refusal},

    [ACT_NEW_GAME] =       {new_game},
    [ACT_RESIGN_RATED] =   {resign_rated},
    [ACT_PLAY_ON] =        {play_on},
    [ACT_OPEN_FILE] =      {open_brought},
    [ACT_OPEN_TEXT] =      {open_brought},
    [ACT_OPEN_ONE] =       {open_brought},
    [ACT_OPEN_OFFER] =     {open_brought},
    [ACT_OPEN_AGAIN] =     {open_brought},
    [ACT_OPEN_GAME] =      {open_stored},
    [ACT_TAKE_LINK] =      {take_link},
    [ACT_REPLACE] =        {replace_by_waiting},
    [ACT_DELETE_GAME] =    {delete_game},

    [ACT_BE_PERSON] =      {be_person},
    [ACT_ADOPT] =          {adopt_games, NEEDS_GAME},
    [ACT_RENAME] =         {rename_person},

    [ACT_SAVE] =           {save_game, NEEDS_GAME},
    [ACT_SAVE_AS] =        {save_game, 0, record_refusal},
    [ACT_ASK_NAME] =       {set_switch, NEEDS_GAME},
    [ACT_EXPORT_GAMES] =   {export_games},

    [ACT_HOST] =           {host_game, NEEDS_ABSENCE, host_refusal},
    [ACT_JOIN] =           {join_game, 0, join_refusal},
    [ACT_RECONNECT] =      {reconnect, 0, reconnect_refusal},
    [ACT_LEAVE] =          {leave_live_game, 0, leave_refusal},
    [ACT_INVITE] =         {set_switch, 0, invite_refusal},
    [ACT_ANSWER] =         {answer_offer, 0, answer_refusal},
    [ACT_CLAIM] =          {end_early, 0, end_early_refusal},
    [ACT_CALL_OFF] =       {end_early, 0, end_early_refusal},
    [ACT_CHAT] =           {send_chat, 0, chat_refusal},
};
/* clang-format on */

/* Whether a mode that lies over the game does the action in the session's place. */
static bool is_modes_own(const mode *m, action act)
{
    return m->id != MODE_GAME &&
           (act.kind >= ACT_OF_MODE || act.kind == ACT_CHOOSE ||
            (act.kind == ACT_PLAY && m->takes_moves) || (m->kind->takes && m->kind->takes(act)));
}

action carry_out(session *s, action act, change *c)
{
    return is_modes_own(s->shown, act) ? s->shown->kind->apply(s->shown, act, c)
                                       : rows[act.kind].carry_out(s, act, c);
}

const char *session_refusal(const session *s, action act)
{
    const mode *m = s->shown;
    if (is_modes_own(m, act)) {
        const char *refusal = m->kind->refusal(m, act);
        bool moves = act.kind == ACT_CHOOSE || act.kind == ACT_PLAY;
        return !refusal && moves && s->players.thinking ? _("It is the computer's move") : refusal;
    }
    /* A mode's button may outlast the mode by an event. */
    if (act.kind >= ACT_OF_MODE)
        return "";
    const action_row *row = &rows[act.kind];
    const char *refusal = m->id == MODE_GAME
                              ? match_forbids(&s->document.match, row->needs & ~NEEDS_GAME)
                          : row->needs & NEEDS_GAME ? _(m->kind->leave_first)
                                                    : m->kind->refusal(m, act);
    return refusal || !row->refusal ? refusal : row->refusal(s, act);
}

bool session_is_on(const session *s, action act)
{
    return (act.kind == ACT_STYLE && (int)tri_game_style(s->shown->game) == act.value) ||
           (act.kind == ACT_TOGGLE_MODE && s->shown->id == act.mode) ||
           (act.kind == ACT_COVER && s->covered) ||
           (act.kind == ACT_FAIRNESS && s->shows_fairness) ||
           (act.kind == ACT_ANALYSE && s->adviser.analysing) ||
           (act.kind == ACT_BORDERS && *s->shown->borders);
}
