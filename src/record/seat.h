/* Who plays a colour. */
#ifndef SEAT_H
#define SEAT_H

#include <tri/game.h>

/* The kinds of player. The window's row `engine` is src/play/players/engine_player.c. */
#define TRI_PLAYER_KINDS(ROW) ROW(ENGINE, engine)

#define TRI_PLAYER_ID(ID, name) TRI_##ID##_PLAYER,
typedef enum tri_player_id {
    TRI_HUMAN,
    TRI_PLAYER_KINDS(TRI_PLAYER_ID) TRI_PLAYER_IDS
} tri_player_id;

/* All zero is a human. */
typedef struct tri_seat {
    tri_player_id player;
    int level; /* of the engine; 0 for any other player */
} tri_seat;

/* Files and options give a seat as one number: the engine's level, or 0 for a human. */
static inline tri_seat tri_seat_of_level(int level)
{
    return (tri_seat){level > 0 ? TRI_ENGINE_PLAYER : TRI_HUMAN, level};
}

tri_seat tri_game_seat(const tri_game *game, tri_colour colour);
void tri_game_set_seat(tri_game *game, tri_colour colour, tri_seat seat);

#endif
