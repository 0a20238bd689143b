#include "narrator.h"

#include "game_rules.h"
#include "live/live.h"
#include "panels/score.h"
#include "panels/status.h"
#include "readings.h"
#include "set_up.h"
#include "spelling.h"

#include <string.h>

/* More stones than these are not read out unasked. */
enum { MOST_MOVES = 3, MOST_STONES = 16 };

/* In bytes. A shorter text may be part of another by chance. */
enum { SHORTEST_MESSAGE = 8 };

/* Each line becomes a sentence. */
static void say(tri_buffer *speech, const char *text)
{
    while (*(text += strspn(text, "\n"))) {
        if (speech->length > 0 && strchr("!?:", speech->bytes[speech->length - 1]))
            tri_buffer_add(speech, " ");
        else
            tri_buffer_next_sentence(speech);
        tri_buffer_add_bytes(speech, text, strcspn(text, "\n"));
        text += strcspn(text, "\n");
    }
}

static void say_position(const model *m, tri_buffer *text)
{
    const tri_game *game = session_game(m->session);
    int stones = 0;
    for (int move = tri_game_first_free_move(game); move < tri_game_board(game)->move_count; move++)
        stones += stones_of(game)[move] != TRI_EMPTY;
    bool has_moves = tri_game_last_move(game) >= 0;
    if (stones > 0 && stones <= MOST_STONES && !has_moves) {
        add_reading(m, READ_BLACK, -1, text);
        add_reading(m, READ_WHITE, -1, text);
    } else if (stones == 0) {
        say(text, _("The board is empty"));
    }
    if (!session_mode(m->session)->kind->directs)
        add_reading(m, has_moves ? READ_LAST_MOVE : READ_AGAIN, -1, text);
}

/* A lesson or a puzzle may put down several stones at once. False if too much has changed. */
static bool say_stones(const narrator *n, const tri_game *game, tri_buffer *text)
{
    bool is_taken[TRI_MAX_MOVES] = {false};
    int added[MOST_MOVES];
    int count = 0;
    int changed = 0;
    for (int move = 0; move < tri_game_board(game)->move_count; move++) {
        if (stones_of(game)[move] == n->stones[move])
            continue;
        if (++changed > MOST_MOVES)
            return false;
        is_taken[move] = stones_of(game)[move] == TRI_EMPTY;
        if (is_taken[move])
            continue;
        int at = count++;
        for (;
             at > 0 && tri_game_move_number(game, added[at - 1]) > tri_game_move_number(game, move);
             at--)
            added[at] = added[at - 1];
        added[at] = move;
    }
    add_listed_moves(game, C_("stones", "Taken off"), is_taken, text);
    for (int i = 0; i < count; i++)
        add_move(game, stones_of(game)[added[i]], added[i], text);
    return true;
}

/* As the alarm on a card, it does not say where. The coach does. */
static void say_threats(const model *m, tri_buffer *text)
{
    const mode *shown = session_mode(m->session);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (m->settings->needs && takes_advice(shown) && !is_coached(m) &&
            session_outlooks(m->session)[colour == TRI_WHITE].way.needed == 1) {
            tri_buffer_next_sentence(text);
            /* TRANSLATORS: A player's name, or Black or White. */
            tri_buffer_print(text, _("%s threatens to win"), seat_name(shown->game, colour));
        }
}

static void say_board(const tri_game *game, tri_buffer *text)
{
    tri_buffer_next_sentence(text);
    tri_describe_board(tri_game_kind(game), tri_game_size(game), text);
}

static void say_review(const review *judged, tri_buffer *text)
{
    int turning = review_turning_point(judged);
    say(text, _("The review is ready"));
    if (turning < 0) {
        say(text, _("No turning point"));
        return;
    }
    const review_step *step = &judged->steps[turning];
    tri_buffer_next_sentence(text);
    tri_buffer_print(text, _("Turning point: move %d"), step->number);
    add_move(judged->game, tri_node_colour(step->node), tri_node_move(step->node), text);
}

static void say_game(narrator *n, const model *m, position_change how, tri_buffer *text)
{
    const tri_game *game = session_game(m->session);
    const tri_node *node = tri_game_current(game);
    bool is_new = how == POSITION_REPLACED || !n->knows_game;
    bool has_stepped = how == POSITION_MOVED || how == POSITION_REDONE;
    mode_id id = session_mode(m->session)->id;
    bool is_another =
        n->mode != id || n->kind != tri_game_kind(game) || n->size != tri_game_size(game);
    if (is_new && (id == MODE_GAME || (is_another && id != MODE_PLAYOUT)))
        say_board(game, text);
    if (has_stepped && !is_new && tri_node_move(node) < TRI_NO_MOVE)
        add_move(game, tri_node_colour(node), tri_node_move(node), text);
    if (is_new || !say_stones(n, game, text)) {
        say_position(m, text);
    } else if ((shown_winner(game) != TRI_EMPTY && shown_winner(game) != n->winner) ||
               (how && tri_game_is_drawn(game))) {
        add_result(game, text);
        n->has_told_result = true;
    }
    if ((how || is_new) && shown_winner(game) == TRI_EMPTY)
        say_threats(m, text);
}

void narrator_follow(narrator *n, const model *m, request r, const change *c)
{
    const session *s = m->session;
    const tri_game *game = session_game(s);
    const review *judged = &session_adviser(s)->review;
    const game_clock *clock = &session_time(s)->clock;
    tri_buffer text = {0};
    /* These two tell of their boards in their own words. */
    if (session_mode(s)->id != MODE_THEOREM && session_mode(s)->id != MODE_STORY &&
        !session_is_paused(s))
        say_game(n, m, c->position, &text);
    if (r.to == TO_READING && r.action.kind == READ_AGAIN && session_mode(s)->id != MODE_THEOREM)
        say_board(game, &text);
    n->knows_game = true;
    n->mode = session_mode(s)->id;
    n->kind = tri_game_kind(game);
    n->size = tri_game_size(game);
    n->winner = shown_winner(game);
    memcpy(n->stones, stones_of(game), (size_t)tri_game_board(game)->move_count);
    if (c->alarm == ALARM_LOW_TIME && clock->running != TRI_EMPTY) {
        tri_buffer_next_sentence(&text);
        /* TRANSLATORS: A player's name, or Black or White; and a time such as 0:20. */
        tri_buffer_print(&text, _("%s is low on time: %s"),
                         seat_name(session_match(s)->game, clock->running),
                         tri_time_name(clock_left(clock, clock->running, m->now)).text);
    }
    if (n->is_reviewing && judged->count > 0 && judged->first_known == 0)
        say_review(judged, &text);
    n->is_reviewing = judged->first_known > 0;
    if (r.to == TO_CURSOR && !n->knows_cursor)
        say(&text, _("The arrows walk, Enter plays, and the digits read"));
    n->knows_cursor |= r.to == TO_CURSOR;
    if (c->message_kind != MESSAGE_NONE)
        say(&text, c->message);
    n->awaits_reply |= r.to == TO_SESSION && text.length == 0 &&
                       (r.action.kind == ACT_CHOOSE || r.action.kind == ACT_CHOOSE_NAME) &&
                       session_marking(s)->tool == NO_TOOL;
    if (c->position)
        tri_buffer_free(&n->reply);
    if (r.to == TO_READING && r.action.kind == READ_AGAIN)
        tri_buffer_free(&n->heard);
    speller names;
    tri_buffer spelled = {0};
    if (text.length > 0) {
        speller_start(&names, game);
        add_spelled(&names, text.bytes, &spelled);
        say(&n->news, tri_buffer_text(&spelled));
    }
    tri_buffer_free(&spelled);
    tri_buffer_free(&text);
}

static int count_among(const tri_buffer *texts, const char *text)
{
    int count = 0;
    for (size_t at = 0; at < texts->length; at += strlen(texts->bytes + at) + 1)
        count += strcmp(texts->bytes + at, text) == 0;
    return count;
}

/* A text under a dialog waits until that has closed. */
static void hear(narrator *n, tri_buffer *present, const char *text, bool is_covered)
{
    bool is_new = count_among(present, text) >= count_among(&n->heard, text);
    /* A message is said as it comes, and may also show. */
    bool is_message = strlen(text) > SHORTEST_MESSAGE && strstr(tri_buffer_text(&n->news), text);
    if (is_new && !is_covered && !is_message)
        say(&n->news, text);
    if (!is_new || !is_covered)
        tri_buffer_add_bytes(present, text, strlen(text) + 1);
}

static void hear_spelled(narrator *n, tri_buffer *present, const model *m, const char *text)
{
    speller names;
    tri_buffer spelled = {0};
    speller_start(&names, session_game(m->session));
    add_spelled(&names, text, &spelled);
    hear(n, present, tri_buffer_text(&spelled), false);
    tri_buffer_free(&spelled);
}

static void hear_button(narrator *n, tri_buffer *present, const char *name, bool is_covered)
{
    char text[256];
    /* TRANSLATORS: Spoken for a button that has appeared, with its name. */
    tri_format(text, sizeof text, _("Button: %s"), name);
    hear(n, present, text, is_covered);
}

/* An analysis rewrites the line all the time, so it is read only on request. */
static void hear_status(narrator *n, tri_buffer *present, frame_seen seen, const notice *shown)
{
    model m = *seen.model;
    display with_cards = *m.display;
    notice silent = *shown;
    widgets *w = &n->status;
    if (is_analysed(&m) && !session_adviser(m.session)->analysed)
        return;
    with_cards.board_only = false;
    m.display = &with_cards;
    silent.text = (tri_buffer){0};
    w->host = seen.widgets->host;
    w->theme = seen.widgets->theme;
    w->for_finger = seen.widgets->for_finger;
    widgets_begin(w, seen.widgets->window);
    add_status(w, &m, &silent, (inquiry){"", -1, TRI_EMPTY});
    for (const widget *item = w->items; item < w->items + w->count;
         item = item->request.to ? w->items + item->end : item + 1) {
        size_t said = n->news.length;
        /* Turning the globe tells nothing to somebody who listens. */
        if (!item->name || item->dropped || strcmp(item->name, _("Drag the globe to turn it")) == 0)
            continue;
        if (item->look == LOOK_PRIMARY)
            hear_button(n, present, item->name, false);
        else if (is_text(item))
            hear_spelled(n, present, &m, item->name);
        /* The line has the result in other words, and so counts as heard. */
        if (n->has_told_result && !shown->link_is_due && n->news.length > said)
            tri_buffer_cut(&n->news, said);
    }
}

/* The strip also says whose turn it is, which each move has told already. */
static void hear_live(narrator *n, tri_buffer *present, frame_seen seen)
{
    const live_game *l = session_live(seen.model->session);
    if (live_agreement(l) && l->meeting.state == MEETING_TOGETHER)
        hear(n, present,
             colour_of_party(live_agreement(l), l->meeting.file.self) == TRI_BLACK
                 ? _("Connected. You play Black")
                 : _("Connected. You play White"),
             false);
    if (widget_urgent(seen.widgets))
        hear(n, present, _("From the board, Tab goes to Accept and Decline"), false);
}

static void hear_score(narrator *n, tri_buffer *present, const session *s)
{
    char text[512];
    if (session_mode(s)->id != MODE_GAME || score_of(s, TRI_BLACK) < 0)
        return;
    /* TRANSLATORS: Two players' names, and their wins. */
    tri_format(text, sizeof text, _("%s against %s: %d–%d"),
               player_title(session_match(s), TRI_BLACK), player_title(session_match(s), TRI_WHITE),
               score_of(s, TRI_BLACK), score_of(s, TRI_WHITE));
    hear(n, present, text, false);
}

static void hear_screen(narrator *n, frame_seen seen, const notice *shown)
{
    const access_tree *t = &n->tree;
    const mode *current = session_mode(seen.model->session);
    const access_node *focus = access_find(t, t->focus, 0);
    bool is_typing = focus && focus->role == ROLE_FIELD;
    tri_buffer present = {0};
    tri_buffer ringed = {0};
    for (const access_node *node = t->nodes; node < t->nodes + t->count; node++) {
        /* The arrows choose a row while a field keeps the focus. */
        bool is_chosen = is_typing && node->role == ROLE_ROW && node->states & NODE_ON;
        if (node->states & NODE_IS_NEWS && node->role == ROLE_BUTTON)
            hear_button(n, &present, node_text(t, node->name), node->states & NODE_COVERED);
        else if (node->states & NODE_IS_NEWS || is_chosen)
            hear(n, &present, node_text(t, node->name), node->states & NODE_COVERED);
    }
    add_listed_moves(current->game, C_("points", "Ringed"), current->targets, &ringed);
    hear_spelled(n, &present, seen.model, tri_buffer_text(&ringed));
    if (current->id != MODE_THEOREM)
        hear_status(n, &present, seen, shown);
    hear_live(n, &present, seen);
    hear_score(n, &present, seen.model->session);
    tri_buffer_free(&ringed);
    tri_buffer_free(&n->heard);
    n->heard = present;
}

const access_tree *narrator_tell(narrator *n, frame_seen seen, const notice *shown)
{
    access_tree spare = n->old;
    n->old = n->tree;
    n->tree = spare;
    if (!n->knows_game) {
        narrator_follow(n, seen.model, NO_REQUEST, &(change){0});
        say(&n->news, tri_buffer_text(&shown->text));
        say(&n->news, _("Tab goes to the board, and F1 has the rules and the keys"));
    }
    gather_nodes(&n->tree, &n->old, seen);
    hear_screen(n, seen, shown);
    /* A second wrong answer may change nothing on the screen, and then gets the first one's reply.
     */
    if (n->awaits_reply && n->news.length == 0)
        say(&n->news, tri_buffer_text(&n->reply));
    else if (n->awaits_reply && n->reply.length == 0)
        say(&n->reply, n->news.bytes);
    n->awaits_reply = n->has_told_result = false;
    n->tree.speech = access_keep(&n->tree, tri_buffer_text(&n->news));
    tri_buffer_free(&n->news);
    return &n->tree;
}

void narrator_free(narrator *n)
{
    access_free(&n->tree);
    access_free(&n->old);
    tri_buffer_free(&n->news);
    tri_buffer_free(&n->heard);
    tri_buffer_free(&n->reply);
    widgets_free(&n->status);
}
