#include "outlook.h"

#include "game_rules.h"
#include "naming.h"

void find_outlook(outlook *o, const tri_position *position, tri_colour colour)
{
    tri_find_way(position, colour, &o->way);
    o->win_count = o->way.needed == 1 ? tri_immediate_wins(position, colour, o->wins) : 0;
    o->bridge_count = tri_way_bridges(position, &o->way, o->bridges);
    o->must_play_count = tri_must_play(position, colour, &o->way, o->must_play);
}

void describe_way(const tri_game *game, tri_colour colour, int needed, int from, tri_buffer *line)
{
    tri_game_rules(game)->describe_way(tri_game_board(game), colour, needed, from, line);
}

coach_point choose_coach_point(const outlook sides[2], const tri_game *game)
{
    tri_colour turn = tri_game_turn(game);
    const outlook *own = &sides[turn == TRI_WHITE];
    const outlook *other = &sides[turn != TRI_WHITE];
    if (own->win_count > 0)
        return (coach_point){turn, .win_count = own->win_count};
    if (other->win_count > 0)
        return (coach_point){tri_opponent(turn), .win_count = other->win_count};
    if (other->bridge_count == other->way.needed)
        return (coach_point){tri_opponent(turn), .bridge_count = other->bridge_count};
    if (own->bridge_count == own->way.needed)
        return (coach_point){turn, .bridge_count = own->bridge_count};
    if (other->must_play_count > 0)
        return (coach_point){tri_opponent(turn), .region = other->must_play};
    if (other->way.needed < own->way.needed)
        return (coach_point){tri_opponent(turn), &other->way};
    return (coach_point){turn, &own->way, .bridge_count = own->bridge_count};
}

static void describe_wins(const outlook *o, const tri_game *game, tri_colour whose,
                          tri_buffer *line)
{
    const char *first = tri_game_move_name(game, o->wins[0]);
    if (whose == tri_game_turn(game))
        /* TRANSLATORS: In the coach's sentences, the first placeholder may be a player's name. */
        SAY_WITH(line, game, whose, _("%s can win now, at %s"), _("Black can win now, at %s"),
                 _("White can win now, at %s"), first);
    else if (o->win_count > 1)
        SAY_WITH(line, game, whose, _("%s threatens to win at %s and at %s"),
                 _("Black threatens to win at %s and at %s"),
                 _("White threatens to win at %s and at %s"), first,
                 tri_game_move_name(game, o->wins[1]));
    else
        SAY_WITH(line, game, whose, _("%s threatens to win at %s"),
                 _("Black threatens to win at %s"), _("White threatens to win at %s"), first);
}

/* What the player to move can make of that, or NULL. */
static const char *advice_on(coach_point point, tri_colour turn)
{
    if (point.win_count > 0 && point.whose != turn)
        return point.win_count > 1 ? _("Only one can be blocked") : _("Block it there");
    if (point.region)
        return _("Any move outside the shaded points loses");
    if (point.bridge_count > 0)
        return _("A thin diamond is a bridge: either point closes it");
    return point.whose != turn ? _("Try to cut that way") : NULL;
}

void describe_outlook(const outlook sides[2], const tri_game *game, tri_buffer *line)
{
    coach_point point = choose_coach_point(sides, game);
    const outlook *o = &sides[point.whose == TRI_WHITE];
    int needed = o->way.needed;
    if (point.win_count > 0)
        describe_wins(o, game, point.whose, line);
    else if (point.region)
        SAY_OF(line, game, point.whose, _("%s threatens to connect by bridges"),
               _("Black threatens to connect by bridges"),
               _("White threatens to connect by bridges"));
    else if (!point.way)
        SAY_OF(line, game, point.whose, _("%s has only bridges left to close"),
               _("Black has only bridges left to close"),
               _("White has only bridges left to close"));
    else
        SAY_WITH(line, game, point.whose,
                 P_("%s needs %d more stone, on the marked way",
                    "%s needs %d more stones, on the marked way", needed),
                 P_("Black needs %d more stone, on the marked way",
                    "Black needs %d more stones, on the marked way", needed),
                 P_("White needs %d more stone, on the marked way",
                    "White needs %d more stones, on the marked way", needed),
                 needed);
    const char *next = advice_on(point, tri_game_turn(game));
    if (next) {
        tri_buffer_next_sentence(line);
        tri_buffer_add(line, next);
    }
}
