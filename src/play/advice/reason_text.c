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

static void say_bridge(const tri_reason *r, const tri_game *game, tri_buffer *text)
{
    const tri_board *board = tri_game_board(game);
    bool keeps = r->kind == TRI_REASON_KEEPS_BRIDGE;
    /* Of the bridge and its mirror image it names the one that starts in the north, if it can. */
    int turned = tri_board_zone(board, r->points[0]) == TRI_EQUATOR;
    int mirror = tri_board_zone(board, r->points[turned]) == TRI_SOUTH;
    int from = r->points[turned] ^ mirror;
    int to = r->points[!turned] ^ mirror;
    const char *start = tri_board_point_name(board, from);
    const char *end = tri_board_point_name(board, to);
    if (is_side(game, to))
        tri_buffer_print(text,
                         keeps ? _("It keeps the bridge from %s to the side")
                               : _("It makes a bridge from %s to the side"),
                         start);
    else if (tri_board_zone(board, from) == TRI_NORTH && tri_board_zone(board, to) == TRI_SOUTH)
        tri_buffer_print(text,
                         keeps ? _("It keeps the bridge across the equator, from %s to %s")
                               : _("It makes a bridge across the equator, from %s to %s"),
                         start, end);
    else
        tri_buffer_print(text,
                         keeps ? _("It keeps the bridge from %s to %s")
                               : _("It makes a bridge from %s to %s"),
                         start, end);
}

static void say_must_play(const tri_reason *r, const tri_game *game, tri_buffer *text)
{
    tri_buffer names = {0};
    for (int i = 0; i < r->point_count; i++)
        tri_buffer_print(&names, "%s%s", i ? ", " : "", name_of(game, r->points[i]));
    if (r->point_count == 1)
        tri_buffer_add(text, _("It is the only block: every other move loses"));
    else
        /* TRANSLATORS: A list of points. */
        tri_buffer_print(text, _("Any move loses that does not block at one of %s"),
                         tri_buffer_text(&names));
    tri_buffer_free(&names);
}

static void say_reason(const tri_reason *r, const tri_game *game, int move, tri_buffer *text)
{
    tri_colour own = tri_game_turn(game);
    tri_colour other = tri_opponent(own);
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
        tri_buffer_print(text, _("It is a fork, with two threats: at %s and at %s"),
                         name_of(game, r->points[0]), name_of(game, r->points[1]));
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
    case TRI_REASON_MUST_PLAY:
        say_must_play(r, game, text);
        break;
    case TRI_REASON_CROSSES:
        tri_buffer_print(text, _("The winning path runs through the south, by %s"),
                         tri_board_point_name(tri_game_board(game), r->stone));
        break;
    case TRI_REASON_SHORTENS_WAY:
        SAY_WITH(text, game, own, _("It shortens %s's way from %d to %d"),
                 _("It shortens Black's way from %d to %d"),
                 _("It shortens White's way from %d to %d"), r->before, r->after);
        break;
    case TRI_REASON_LENGTHENS_WAY:
        SAY_WITH(text, game, other, _("It blocks %s's way, which grows from %d to %d"),
                 _("It blocks Black's way, which grows from %d to %d"),
                 _("It blocks White's way, which grows from %d to %d"), r->before, r->after);
        break;
    default:
        SAY_OF(text, game, other, _("It stands in one of %s's shortest ways"),
               _("It stands in one of Black's shortest ways"),
               _("It stands in one of White's shortest ways"));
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
        o->bridges[o->bridge_count++] =
            (tri_bridge){{r->points[0], r->points[1]}, {r->points[2], r->points[3]}};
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

/* Two facts are told, and then only that it blocks, if that is news, and how a win ends. A mere
 * count is told only where there is nothing else. */
static bool is_worth_telling(const tri_reason *r, const tri_game *game, int told, bool has_blocked)
{
    if (r->kind == TRI_REASON_CROSSES)
        return tri_game_rules(game)->has_twins;
    if (r->kind == TRI_REASON_LENGTHENS_WAY)
        return !has_blocked;
    return told < (r->kind >= TRI_REASON_SHORTENS_WAY ? 1 : 2);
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
    bool has_blocked = false;
    for (int i = 0, told = 0; i < count; i++) {
        if (!is_worth_telling(&reasons[i], game, told, has_blocked))
            continue;
        has_blocked |= reasons[i].kind == TRI_REASON_MUST_PLAY;
        tri_buffer_next_sentence(text);
        say_reason(&reasons[i], game, move, text);
        /* One thing is shown at a time. */
        if (told++ == 0)
            show_reason(&reasons[i], game, d);
    }
}

void explain_move(const tri_game *game, int move, diagram *d, tri_buffer *text)
{
    explain_line(game, &(sequence){tri_game_turn(game), 1, {(int16_t)move}}, d, text);
}
