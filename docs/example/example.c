/* Black opens at c3, and the computer plays on for both sides. */
#include <tri/engine.h>
#include <tri/sgf.h>

#include <stdio.h>
#include <stdlib.h>

static bool play(tri_game *game, tri_engine *engine, tri_error *error)
{
    if (!tri_game_play(game, tri_game_find_move(game, "c3"), error))
        return false;
    tri_engine_set_level(engine, 2);
    while (tri_game_winner(game) == TRI_EMPTY) {
        tri_colour mover = tri_game_turn(game);
        int move = tri_engine_choose(engine, game, error);
        if (move == TRI_NO_MOVE || !tri_game_play(game, move, error))
            return false;
        printf("%s plays %s\n", tri_colour_name(mover), tri_game_move_name(game, move));
    }
    printf("%s wins\n", tri_colour_name(tri_game_winner(game)));
    return true;
}

int main(void)
{
    tri_error error;
    tri_game *game = tri_game_new(TRI_KIND_TRI, 5, TRI_STYLE_HEX, &error);
    tri_engine *engine = game ? tri_engine_new(&error) : NULL;
    char *record = engine && play(game, engine, &error) ? tri_sgf_write(game, &error) : NULL;
    int status = record ? EXIT_SUCCESS : EXIT_FAILURE;
    if (record)
        fputs(record, stdout);
    else
        fprintf(stderr, "%s\n", error.message);
    free(record);
    tri_engine_free(engine);
    tri_game_free(game);
    return status;
}
