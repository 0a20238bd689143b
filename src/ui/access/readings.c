#include "readings.h"

#include "count.h"
#include "describe.h"
#include "game_rules.h"
#include "presenter.h"
#include "set_up.h"

/* A sentence of a title and a list, which starts with its first item. */
typedef struct listing {
    tri_buffer *text;
    const char *title;
    int count;
} listing;

static void list_item(listing *l, const char *item)
{
    if (l->count++ > 0) {
        tri_buffer_print(l->text, "%s%s", C_("between the names in a list", ", "), item);
        return;
    }
    tri_buffer_next_sentence(l->text);
    tri_buffer_print(l->text, C_("a title, and what it is the title of", "%s: %s"), l->title, item);
}

static void add_titled(tri_buffer *text, const char *title, const char *item)
{
    list_item(&(listing){text, title}, item);
}

static void add_sentence(tri_buffer *text, const char *sentence)
{
    tri_buffer_next_sentence(text);
    tri_buffer_add(text, sentence);
}

/* In a flat game the other half only repeats the board. */
static const char *label_of(const tri_game *game, int point)
{
    return tri_board_point_name(tri_game_board(game),
                                tri_game_rules(game)->has_twins ? point : point & ~1);
}

static const char *stone_name(tri_colour colour)
{
    return colour == TRI_BLACK   ? C_("a point", "black")
           : colour == TRI_WHITE ? C_("a point", "white")
                                 : C_("a point", "empty");
}

const char *seat_name(const tri_game *game, tri_colour colour)
{
    return *tri_game_player(game, colour) ? tri_game_player(game, colour)
                                          : tri_colour_title(colour);
}

/* A voice does not tell a capital from a small letter, and passes over a prime. */
void add_point_name(const tri_game *game, int point, bool is_ringed, tri_buffer *text)
{
    const char *comma = C_("between the names in a list", ", ");
    tri_buffer_add(text, label_of(game, point));
    if (point & 1 && tri_game_rules(game)->has_twins)
        tri_buffer_print(text, "%s%s", comma,
                         tri_board_zone(tri_game_board(game), point) == TRI_EQUATOR
                             ? C_("a point's letter", "capital")
                             : C_("a point", "south"));
    tri_buffer_print(text, "%s%s", comma, stone_name(stones_of(game)[tri_move_of(point)]));
    if (is_ringed)
        tri_buffer_print(text, "%s%s", comma, C_("a point", "ringed"));
}

void add_move(const tri_game *game, tri_colour colour, int move, tri_buffer *text)
{
    add_titled(text, seat_name(game, colour), name_of_move(game, move));
}

void add_listed_moves(const tri_game *game, const char *title, const bool *moves, tri_buffer *text)
{
    listing l = {text, title};
    for (int move = tri_game_first_free_move(game);
         moves && move < tri_game_board(game)->move_count; move++)
        if (moves[move])
            list_item(&l, name_of_move(game, move));
}

static void add_path(const tri_game *game, const char *title, const int *points, int count,
                     bool only_empty, tri_buffer *text)
{
    listing l = {text, title};
    for (int i = 0; i < count; i++)
        if (tri_move_of(points[i]) >= tri_game_first_free_move(game) &&
            (!only_empty || stones_of(game)[tri_move_of(points[i])] == TRI_EMPTY))
            list_item(&l, label_of(game, points[i]));
}

/* Of the loop's two halves it gives the more northern, from its small letter on. Returns its
 * length. */
static int find_winning_path(const tri_game *game, int path[TRI_MAX_POINTS])
{
    int loop[TRI_MAX_POINTS];
    int length = tri_position_loop(tri_game_position(game), loop, TRI_MAX_POINTS);
    int count = length > 0 ? length / 2 + 1 : 0;
    int southern = 0;
    for (int i = 0; i < count; i++) {
        tri_zone zone = tri_board_zone(tri_game_board(game), loop[i]);
        southern += (zone == TRI_SOUTH) - (zone == TRI_NORTH);
    }
    int mirror = southern > 0;
    for (int i = 0; i < count; i++)
        path[i] = loop[(loop[0] ^ mirror) & 1 ? count - 1 - i : i] ^ mirror;
    return count;
}

void add_result(const tri_game *game, tri_buffer *text)
{
    int path[TRI_MAX_POINTS];
    int length = find_winning_path(game, path);
    if (tri_game_is_drawn(game)) {
        add_sentence(text, _(tri_game_rules(game)->drawn));
        return;
    }
    const char *name = tri_game_player(game, shown_winner(game));
    if (*name) {
        tri_buffer_next_sentence(text);
        tri_buffer_print(text, _("%s wins"), name);
    }
    if (!*name || *stated_reason(game))
        add_sentence(text, *name ? stated_reason(game) : headline_with_reason(game));
    tri_colour joined = tri_position_winner(tri_game_position(game));
    const char *reached = length > 0 ? C_("of a win", "Path") : goal_reached(game, joined);
    char loss[256];
    if (tri_kind_is_misere(tri_game_kind(game)) && joined != TRI_EMPTY) {
        /* TRANSLATORS: A player's name, or Black or White. */
        tri_format(loss, sizeof loss, _("%s has joined, and loses"), seat_name(game, joined));
        reached = loss;
    }
    add_path(game, reached, path, length, false, text);
    int moves[TRI_MAX_MOVES];
    int count =
        length == 0 ? tri_position_figure(tri_game_position(game), moves, TRI_MAX_MOVES) : 0;
    listing figure = {text, reached};
    for (int i = 0; i < count; i++)
        list_item(&figure, name_of_move(game, moves[i]));
}

static void add_neighbours(const tri_game *game, int point, tri_buffer *text)
{
    static const tri_colour colours[] = {TRI_BLACK, TRI_WHITE, TRI_EMPTY};
    const int *ring;
    int count = tri_board_neighbours(tri_game_board(game), point, &ring);
    for (int i = 0; i < TRI_COUNT(colours); i++) {
        listing l = {text, colours[i] ? tri_colour_title(colours[i]) : C_("points", "Empty")};
        bool has_side = false;
        for (int j = 0; j < count; j++) {
            bool is_side = tri_move_of(ring[j]) < tri_game_first_free_move(game) &&
                           tri_board_zone(tri_game_board(game), ring[j]) == TRI_EQUATOR;
            if (stones_of(game)[tri_move_of(ring[j])] != colours[i] || (is_side && has_side))
                continue;
            list_item(&l, is_side ? _("the side of the board") : label_of(game, ring[j]));
            has_side |= is_side;
        }
    }
}

/* The equator's points in that point's group, capitals first. Returns their number. */
static int add_word(const tri_game *game, int point, tri_buffer *text)
{
    const tri_position *position = tri_game_position(game);
    int count = tri_game_board(game)->equator_count;
    listing l = {text, C_("the equator's letters in a group", "Word")};
    for (int i = 0; i < 2 * count; i++) {
        int letter = tri_point_of(i % count) + (i < count);
        if (tri_position_group(position, letter) == tri_position_group(position, point))
            list_item(&l, label_of(game, letter));
    }
    return l.count;
}

static void add_twin_and_group(const tri_game *game, int point, tri_buffer *text)
{
    const tri_position *position = tri_game_position(game);
    int group = tri_position_group(position, point);
    listing stones = {text, C_("of stones", "Group")};
    if (tri_game_rules(game)->has_twins)
        add_titled(text, _("Twin"), label_of(game, tri_antipode(point)));
    else
        describe_point(game, point & ~1, text);
    if (group < 0)
        return;
    if (tri_game_rules(game)->has_twins)
        add_word(game, point, text);
    for (int other = tri_point_of(tri_game_first_free_move(game));
         other < tri_board_point_count(tri_game_board(game)); other++)
        if (tri_position_group(position, other) == group &&
            (tri_game_rules(game)->has_twins || (other & 1) == (point & 1)))
            list_item(&stones, label_of(game, other));
}

static void add_stones(const tri_game *game, tri_colour colour, tri_buffer *text)
{
    listing l = {text, seat_name(game, colour)};
    for (int move = tri_game_first_free_move(game); move < tri_game_board(game)->move_count; move++)
        if (stones_of(game)[move] == colour)
            list_item(&l, name_of_move(game, move));
    if (l.count == 0)
        list_item(&l, _("no stones"));
    word words[TRI_MAX_EQUATOR];
    int count =
        tri_game_rules(game)->has_twins ? gather_words(tri_game_position(game), colour, words) : 0;
    for (int i = 0; i < count; i++)
        add_word(game, words[i].point, text);
}

static void add_state(const tri_game *game, tri_buffer *text)
{
    const char *name = tri_game_player(game, tri_game_turn(game));
    if (is_shown_over(game)) {
        add_result(game, text);
    } else if (*name) {
        tri_buffer_next_sentence(text);
        tri_buffer_print(text, _("%s to move"), name);
    } else {
        add_sentence(text, game_headline(game));
    }
}

static void add_last_move(const tri_game *game, tri_buffer *text)
{
    const tri_node *node = tri_game_current(game);
    while (node && tri_node_move(node) == TRI_NO_MOVE)
        node = tri_node_parent(node);
    if (node)
        add_move(game, tri_node_colour(node), tri_node_move(node), text);
    else
        add_sentence(text, _("No move has been played"));
    add_state(game, text);
}

static void add_ways(const model *m, tri_buffer *text)
{
    const tri_game *game = session_game(m->session);
    if (is_shown_over(game)) {
        add_result(game, text);
        return;
    }
    if (!tri_game_rules(game)->has_counts) {
        add_sentence(text, _(tri_game_rules(game)->about));
        return;
    }
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const tri_way *way = &session_outlooks(m->session)[colour == TRI_WHITE].way;
        char title[256];
        tri_format(title, sizeof title, P_("%s needs %d", "%s needs %d", way->needed),
                   seat_name(game, colour), way->needed);
        /* Its two ends are one move. */
        add_path(game, title, way->points, way->length - 1, true, text);
    }
}

static void add_clocks(const model *m, tri_buffer *text)
{
    const tri_game *game = session_match(m->session)->game;
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        tri_time_left left;
        if (!time_to_show(session_time(m->session), game, colour, m->now, &left))
            continue;
        add_titled(text, seat_name(game, colour), tri_time_name(left.seconds).text);
        if (left.overtime > 0)
            tri_buffer_print(text, " (%d)", left.overtime);
    }
    if (text->length == 0)
        tri_buffer_add(text, _("This game has no clock"));
}

static void add_candidates(const tri_game *game, const advice *marks, tri_buffer *text)
{
    enum { MOST_READ = 6 };
    bool is_read[TRI_MAX_MOVES] = {false};
    for (listing l = {text, _("Analysis")}; l.count < MOST_READ;) {
        int best = -1;
        for (int move = 0; move < tri_game_board(game)->move_count; move++)
            if (!is_read[move] && is_marked(marks[move]) &&
                (best < 0 || marks[move].weight > marks[best].weight))
                best = move;
        if (best < 0)
            return;
        is_read[best] = true;
        list_item(&l, name_of_move(game, best));
        tri_buffer_add(text, " ");
        if (marks[best].proof == TRI_UNPROVED)
            tri_buffer_print(text, C_("a percentage", "%.0f%%"), shown_percent(marks[best]));
        else
            tri_buffer_add(text, marks[best].proof == TRI_PROVED_WIN ? C_("a move", "wins")
                                                                     : C_("a move", "loses"));
    }
}

/* The ringed points, or on a solved board those that win. */
static void add_openings(const tri_game *game, const fairness *f, tri_buffer *text)
{
    bool moves[TRI_MAX_MOVES];
    for (int move = 0; move < tri_game_board(game)->move_count; move++)
        moves[move] = f->is_solved ? f->chances[move] > 0 : is_fairest(f, move);
    add_listed_moves(game, f->is_solved ? _("Black's winning moves") : C_("points", "Ringed"),
                     moves, text);
}

static void add_markup(const tri_game *game, const tri_markup *mark, tri_buffer *text)
{
    static const char *const shapes[] = {[TRI_MARKUP_TRIANGLE] = NC_("a mark", "Triangle"),
                                         [TRI_MARKUP_CIRCLE] = NC_("a mark", "Circle"),
                                         [TRI_MARKUP_SQUARE] = NC_("a mark", "Square"),
                                         [TRI_MARKUP_CROSS] = NC_("a mark", "Cross"),
                                         [TRI_MARKUP_ARROW] = NC_("a mark", "Arrow")};
    listing l = {text, mark->type == TRI_MARKUP_LABEL ? mark->label : _(shapes[mark->type])};
    list_item(&l, name_of_move(game, mark->move));
    if (mark->type == TRI_MARKUP_ARROW)
        list_item(&l, name_of_move(game, mark->target));
}

static void add_marks(const model *m, int point, tri_buffer *text)
{
    scene sc = scene_of(m);
    const tri_game *game = sc.game;
    add_listed_moves(game, C_("points", "Ringed"), sc.targets, text);
    if (sc.hint >= 0)
        add_titled(text, C_("points", "Ringed"), name_of_move(game, sc.hint));
    if (sc.fairness)
        add_openings(game, sc.fairness, text);
    if (sc.advice)
        add_candidates(game, sc.advice, text);
    add_listed_moves(game, C_("points", "Shaded"), sc.region, text);
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++) {
        const player_marks *own = colour == TRI_BLACK ? &sc.black : &sc.white;
        listing wins = {text, colour == TRI_BLACK ? _("Black's winning moves")
                                                  : _("White's winning moves")};
        for (int i = 0; i < own->win_count; i++)
            list_item(&wins, name_of_move(game, own->wins[i]));
        if (own->way)
            add_path(game, colour == TRI_BLACK ? _("Black's way") : _("White's way"),
                     own->way->points, own->way->length, false, text);
        for (int i = 0; i < own->bridge_count; i++)
            add_path(game, C_("of two stones", "Bridge"), own->bridges[i].carrier, 2, false, text);
    }
    for (int i = 0; i < sc.mark_count; i++)
        add_markup(game, &sc.marks[i], text);
    single_out_line(&sc, m->session, point);
    listing line = {text, C_("of moves", "Line")};
    for (int i = 0; sc.sequence && i < sc.sequence->length; i++)
        list_item(&line, name_of_move(game, sc.sequence->moves[i]));
    if (text->length == 0)
        tri_buffer_add(text, _("Nothing is marked"));
}

void add_reading(const model *m, reading which, int point, tri_buffer *text)
{
    const tri_game *game = session_game(m->session);
    switch (which) {
    case READ_NEIGHBOURS:
        add_neighbours(game, point, text);
        break;
    case READ_GROUP:
        add_twin_and_group(game, point, text);
        break;
    case READ_LAST_MOVE:
        add_last_move(game, text);
        break;
    case READ_BLACK:
    case READ_WHITE:
        add_stones(game, which == READ_BLACK ? TRI_BLACK : TRI_WHITE, text);
        break;
    case READ_WAYS:
        add_ways(m, text);
        break;
    case READ_CLOCKS:
        add_clocks(m, text);
        break;
    case READ_MARKS:
        add_marks(m, point, text);
        break;
    default:
        add_state(game, text);
    }
}

void add_slide_reading(const model *m, reading which, int point, tri_buffer *text)
{
    if (which == READ_AGAIN)
        return;
    if (point < 0)
        tri_buffer_add(text, _("There is no board here"));
    else if ((which == READ_LAST_MOVE || which == READ_WAYS) && scene_of(m).hide_answer)
        tri_buffer_add(text, _("The proof has not come to that yet"));
    else
        add_reading(m, which, point, text);
}
