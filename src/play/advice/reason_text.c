/* The reasons for a move, in words and on the board. */
#include "diagram.h"

#include "game_rules.h"
#include "naming.h"
#include "reasons.h"

static const char *name_of(const tri_game *game, int point)
{
    return tri_game_move_name(game, tri_move_of(point));
}

/* A flat game's sides are stones to the rules, but not to its players. */
static bool is_side(const tri_game *game, int point)
{
    return tri_game_rules(game)->fixed_equator &&
           tri_board_zone(tri_game_board(game), point) == TRI_EQUATOR;
}

static void say_ladder(const tri_reason *r, const tri_game *game, int move, tri_buffer *text)
{
    tri_buffer_print(text,
                     tri_move_of(r->points[0]) == move ? _("It starts a ladder from %s to %s")
                                                       : _("It leads to a ladder from %s to %s"),
                     name_of(game, r->points[0]), name_of(game, r->points[r->point_count - 1]));
    if (r->stone < 0)
        return;
    tri_buffer_next_sentence(text);
    if (is_side(game, r->stone))
        tri_buffer_add(text, _("The ladder reaches the side"));
    else
        tri_buffer_print(text, _("The ladder runs into the stone at %s"), name_of(game, r->stone));
}

/* Two points that belong together, as they are named. */
typedef struct span {
    const char *start, *end; /* `end` is NULL for a side, and both are for two sides */
    bool crosses;            /* the equator */
} span;

/* Of the pair and its mirror image it takes the one that starts in the north, if it can. */
static span span_of(const tri_game *game, int a, int b)
{
    const tri_board *board = tri_game_board(game);
    bool turned = tri_board_zone(board, a) == TRI_EQUATOR;
    int mirror = tri_board_zone(board, turned ? b : a) == TRI_SOUTH;
    int from = (turned ? b : a) ^ mirror;
    int to = (turned ? a : b) ^ mirror;
    return (span){is_side(game, from) ? NULL : tri_board_point_name(board, from),
                  is_side(game, to) ? NULL : tri_board_point_name(board, to),
                  tri_board_zone(board, from) == TRI_NORTH &&
                      tri_board_zone(board, to) == TRI_SOUTH};
}

#define SAY_SPAN(s, to_point, to_side, text)                                                       \
    ((s).end ? tri_buffer_print(text, to_point, (s).start, (s).end)                                \
             : tri_buffer_print(text, to_side, (s).start))

static void say_bridge(const tri_reason *r, const tri_game *game, tri_buffer *text)
{
    span s = span_of(game, r->points[0], r->points[1]);
    if (r->kind == TRI_REASON_KEEPS_BRIDGE)
        SAY_SPAN(s,
                 s.crosses ? _("It keeps the bridge across the equator, from %s to %s")
                           : _("It keeps the bridge from %s to %s"),
                 _("It keeps the bridge from %s to the side"), text);
    else
        SAY_SPAN(s,
                 s.crosses ? _("It makes a bridge across the equator, from %s to %s")
                           : _("It makes a bridge from %s to %s"),
                 _("It makes a bridge from %s to the side"), text);
}

static void say_only_bridges(const tri_reason *r, const tri_game *game, tri_buffer *text)
{
    tri_buffer list = {0};
    for (int i = 0; i < r->point_count; i += 4) {
        span s = span_of(game, r->points[i], r->points[i + 1]);
        const char *side = C_("the end of a bridge, as in b2–side", "side");
        tri_buffer_print(&list, "%s%s–%s", i ? ", " : "", s.start ? s.start : side,
                         s.end ? s.end : side);
    }
    if (r->kind == TRI_REASON_ONLY_BRIDGES)
        /* TRANSLATORS: A list of bridges, each by its two ends. */
        tri_buffer_print(text, _("It leaves only bridges to fill, and they cannot be cut: %s"),
                         tri_buffer_text(&list));
    else
        /* TRANSLATORS: A point, and a list of bridges. */
        tri_buffer_print(
            text,
            _("Against the best defence it leads to %s, which leaves only bridges to fill: %s"),
            name_of(game, r->stone), tri_buffer_text(&list));
    tri_buffer_free(&list);
}

/* The reasons that name all of their points. */
static void say_points(const tri_reason *r, const tri_game *game, tri_buffer *text)
{
    tri_buffer names = {0};
    for (int i = 0; i < r->point_count; i++)
        tri_buffer_print(&names, "%s%s", i ? ", " : "", name_of(game, r->points[i]));
    const char *list = tri_buffer_text(&names);
    if (r->kind == TRI_REASON_LATER_FORK)
        /* TRANSLATORS: A point, and a list of points. */
        tri_buffer_print(text,
                         _("Against the best defence it leads to a fork at %s, with threats at %s"),
                         name_of(game, r->stone), list);
    else if (r->kind == TRI_REASON_DOUBLE_THREAT && r->point_count == 2)
        tri_buffer_print(text, _("It is a fork, with two threats: at %s and at %s"),
                         name_of(game, r->points[0]), name_of(game, r->points[1]));
    else if (r->kind == TRI_REASON_DOUBLE_THREAT)
        /* TRANSLATORS: A list of three points or more. */
        tri_buffer_print(text, _("It is a fork, with a threat at each of %s"), list);
    else if (r->point_count == 1)
        tri_buffer_add(text, _("It is the only block: every other move loses"));
    else
        /* TRANSLATORS: A player's name, and a list of points. */
        SAY_WITH(text, game, tri_game_turn(game), _("It blocks where %s must: at one of %s"),
                 _("It blocks where Black must: at one of %s"),
                 _("It blocks where White must: at one of %s"), list);
    tri_buffer_free(&names);
}

/* A way and its mirror image make a loop, which any index goes round. */
static int point_on_loop(const tri_reason *r, int index)
{
    int half = r->point_count - 1;
    index = (index + 2 * half) % (2 * half);
    return index < half ? r->points[index] : tri_antipode(r->points[index - half]);
}

/* The stones before and after the move on the reason's way, if it has any. `touches` is set if the
 * move lies next to both. */
static span span_round(const tri_reason *r, const tri_game *game, int move, bool *touches)
{
    int at = 0;
    int steps[] = {1, 1};
    while (tri_move_of(r->points[at]) != move)
        at++;
    int ends[2];
    for (int i = 0; i < 2; i++)
        for (;; steps[i]++) {
            ends[i] = point_on_loop(r, i ? at + steps[i] : at - steps[i]);
            if (tri_move_of(ends[i]) == move)
                return (span){0};
            if (tri_position_at(tri_game_position(game), tri_move_of(ends[i])) != TRI_EMPTY)
                break;
        }
    *touches = steps[0] == 1 && steps[1] == 1;
    return span_of(game, ends[0], ends[1]);
}

/* It counts only where the way has no stone to name. */
static void say_way(const tri_reason *r, const tri_game *game, int move, tri_buffer *text)
{
    tri_colour own = tri_game_turn(game);
    tri_colour other = tri_opponent(own);
    bool touches = false;
    span s = span_round(r, game, move, &touches);
    if (r->kind == TRI_REASON_SHORTENS_WAY && s.start && touches)
        SAY_SPAN(s, _("It joins %s to %s"), _("It joins %s to the side"), text);
    else if (r->kind == TRI_REASON_SHORTENS_WAY && s.start)
        SAY_SPAN(s, _("It helps to join %s to %s"), _("It helps to join %s to the side"), text);
    else if (r->kind == TRI_REASON_SHORTENS_WAY)
        SAY_WITH(text, game, own, _("It shortens %s's way from %d to %d"),
                 _("It shortens Black's way from %d to %d"),
                 _("It shortens White's way from %d to %d"), r->before, r->after);
    else if (r->kind == TRI_REASON_LENGTHENS_WAY && s.start)
        SAY_SPAN(s, _("It blocks the way from %s to %s"),
                 _("It blocks the way from %s to the side"), text);
    else if (r->kind == TRI_REASON_LENGTHENS_WAY)
        SAY_WITH(text, game, other, _("It blocks %s's way, which grows from %d to %d"),
                 _("It blocks Black's way, which grows from %d to %d"),
                 _("It blocks White's way, which grows from %d to %d"), r->before, r->after);
    else
        SAY_OF(text, game, other, _("It stands in one of %s's shortest ways"),
               _("It stands in one of Black's shortest ways"),
               _("It stands in one of White's shortest ways"));
}

static void say_reason(const tri_reason *r, const tri_game *game, int move, tri_buffer *text)
{
    tri_colour other = tri_opponent(tri_game_turn(game));
    switch (r->kind) {
    case TRI_REASON_WINS:
        tri_buffer_add(text, _("It wins at once"));
        break;
    case TRI_REASON_BLOCKS_WIN:
        /* TRANSLATORS: A player's name, and a point. */
        SAY_WITH(text, game, other, _("It blocks %s's win at %s"), _("It blocks Black's win at %s"),
                 _("It blocks White's win at %s"), tri_game_move_name(game, move));
        break;
    case TRI_REASON_DOUBLE_THREAT:
    case TRI_REASON_LATER_FORK:
    case TRI_REASON_MUST_PLAY:
        say_points(r, game, text);
        break;
    case TRI_REASON_ONLY_BRIDGES:
    case TRI_REASON_LATER_BRIDGES:
        say_only_bridges(r, game, text);
        break;
    case TRI_REASON_LADDER:
        say_ladder(r, game, move, text);
        break;
    case TRI_REASON_KEEPS_BRIDGE:
    case TRI_REASON_MAKES_BRIDGE:
        say_bridge(r, game, text);
        break;
    case TRI_REASON_THREAT:
        tri_buffer_print(text, _("It threatens to win at %s"), name_of(game, r->points[0]));
        break;
    case TRI_REASON_CROSSES:
        tri_buffer_print(text, _("The winning path runs through the south, by %s"),
                         tri_board_point_name(tri_game_board(game), r->stone));
        break;
    default:
        say_way(r, game, move, text);
    }
}

static void shade_points(const tri_reason *r, int count, diagram *d)
{
    for (int i = 0; i < count; i++)
        d->targets[tri_move_of(r->points[i])] = true;
}

static void show_reason(const tri_reason *r, const tri_game *game, diagram *d)
{
    bool is_about_other = r->kind == TRI_REASON_BLOCKS_WIN || r->kind == TRI_REASON_LENGTHENS_WAY ||
                          r->kind == TRI_REASON_TAKES_WAY;
    outlook *o = &d->sides[(tri_game_turn(game) == TRI_WHITE) != is_about_other];
    switch (r->kind) {
    case TRI_REASON_DOUBLE_THREAT:
    case TRI_REASON_THREAT:
        for (; o->win_count < r->point_count; o->win_count++)
            o->wins[o->win_count] = tri_move_of(r->points[o->win_count]);
        break;
    case TRI_REASON_MAKES_BRIDGE:
    case TRI_REASON_ONLY_BRIDGES:
        for (const int16_t *p = r->points; p < r->points + r->point_count; p += 4)
            o->bridges[o->bridge_count++] = (tri_bridge){{p[0], p[1]}, {p[2], p[3]}};
        break;
    case TRI_REASON_LATER_FORK:
    case TRI_REASON_LATER_BRIDGES:
        d->targets[tri_move_of(r->stone)] = true;
        break;
    case TRI_REASON_KEEPS_BRIDGE:
        o->bridges[o->bridge_count++] =
            (tri_bridge){{r->points[0], r->points[1]}, {r->points[2], r->stone}};
        break;
    case TRI_REASON_LADDER:
        if (r->stone >= 0 && !is_side(game, r->stone))
            d->targets[tri_move_of(r->stone)] = true;
        shade_points(r, r->point_count, d);
        break;
    case TRI_REASON_MUST_PLAY:
        shade_points(r, r->point_count, d);
        break;
    default:
        o->way.needed = r->before > 0 ? r->before : 1;
        for (; o->way.length < r->point_count; o->way.length++)
            o->way.points[o->way.length] = r->points[o->way.length];
    }
}

/* Two facts are told, and then only that it blocks, if that is news, and how a win ends. What it
 * does for the mover's way is told only where there is nothing else. `told` has a bit for each
 * kind. */
static bool is_worth_telling(const tri_reason *r, const tri_game *game, int move, int count,
                             unsigned told)
{
    if (r->kind == TRI_REASON_CROSSES)
        return tri_game_rules(game)->has_twins;
    if (r->kind == TRI_REASON_LENGTHENS_WAY)
        return !(told & 1U << TRI_REASON_MUST_PLAY) &&
               (count == 0 || span_round(r, game, move, &(bool){0}).start);
    if (r->kind == TRI_REASON_MAKES_BRIDGE && told & 1U << TRI_REASON_ONLY_BRIDGES)
        return false;
    if (r->kind == TRI_REASON_KEEPS_BRIDGE && is_side(game, r->points[2]))
        return false;
    return count < (r->kind >= TRI_REASON_SHORTENS_WAY ? 1 : 2);
}

/* Of a move that is proved to lose, more than this would read as praise. */
static bool is_forcing(const tri_reason *r)
{
    return r->kind == TRI_REASON_BLOCKS_WIN || r->kind == TRI_REASON_THREAT;
}

void explain_line(const tri_game *game, const sequence *line, diagram *d, tri_buffer *text)
{
    tri_colour turn = tri_game_turn(game);
    int move = line->moves[0];
    tri_reason reasons[TRI_REASON_COUNT];
    int count = !tri_game_rules(game)->has_coach
                    ? 0
                    : tri_find_line_reasons(tri_game_position(game), turn, line->moves,
                                            line->winner == turn ? line->length : 1,
                                            tri_game_last_move(game), reasons);
    *d = (diagram){true, move, .offered = {line->winner ? *line : (sequence){0}}};
    unsigned kinds = 0;
    for (int i = 0, told = 0; i < count; i++) {
        if (!is_worth_telling(&reasons[i], game, move, told, kinds) ||
            (line->winner == tri_opponent(turn) && !is_forcing(&reasons[i])))
            continue;
        kinds |= 1U << reasons[i].kind;
        tri_buffer_next_sentence(text);
        say_reason(&reasons[i], game, move, text);
        /* One thing is shown at a time. */
        if (told++ == 0)
            show_reason(&reasons[i], game, d);
    }
}
