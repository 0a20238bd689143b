#include "batch_export.h"
#include "channel.h"
#include "count.h"
#include "handicap.h"
#include "language.h"
#include "platform.h"
#include "window.h"

#include <stdlib.h>
#include <time.h>

/* What --clock and --handicap ask, where the table of options cannot check it. */
static bool settle_terms(start_options *play, const char *clock, tri_error *error)
{
    const tri_game_options *game = &play->game;
    if (clock && !tri_time_control_parse(clock, &play->clock, error))
        return TRI_FAIL(error, "--clock: %s", error->message);
    if (play->handicap > 0 && play->file)
        return TRI_FAIL(error, _("--handicap starts a new game, so it cannot go with a file"));
    if (play->handicap > 0 && game->swap)
        return TRI_FAIL(error, _("--handicap cannot go with --swap, which is for equal players"));
    return tri_handicap_fits(game->kind, game->size, game->style, play->handicap, error) ||
           TRI_FAIL(error, "--handicap: %s", error->message);
}

static bool check_live(start_options *play, const char *relay, bool exports, tri_error *error)
{
    if (relay && play->host)
        return TRI_FAIL(error, _("choose one of --host and --invite"));
    play->host = relay ? relay : play->host;
    const tri_game_options *game = &play->game;
    if (!play->host && !play->join)
        return true;
    if (!has_network)
        return TRI_FAIL(error, _("this build has no live games"));
    if ((play->host && play->join) || exports || (play->host && is_invitation(play->file)))
        return TRI_FAIL(error, _("choose one of hosting, joining and --export"));
    if (play->seats[0].player || play->seats[1].player || play->strength > 0)
        return TRI_FAIL(error, _("the computer has no seat in a live game"));
    if (play->join && (play->file || game->kind_given || game->size_given || game->swap ||
                       play->clock_given || play->handicap > 0))
        return TRI_FAIL(error,
                        _("the host chooses the game, so --join takes no FILE, board or clock"));
    if (relay)
        return read_relay(relay, &(invitation){{""}}, error);
    return play->host ? read_endpoint(play->host, &(endpoint){""}, error)
                      : read_invitation(play->join, &(invitation){{""}}, error);
}

/* What is asked of My games, with no window. */
typedef struct games_options {
    bool lists;
    const char *path; /* to export them to, or NULL */
} games_options;

static int read_options(launch *start, export_options *export, games_options *games, int argc,
                        char **argv)
{
    static const char *const players[] = {"human", "1", "2", "3", "4", "5", "6", NULL};
    static const char *const switches[] = {"off", "on", NULL};
    int levels[2] = {0};
    *start = (launch){.look = NO_LOOK_OPTIONS,
                      .has_network = has_network,
                      .seed = (uint64_t)time(NULL) * 1000003 + (uint64_t)(tri_clock() * 1e6)};
    bool styles_picture = false;
    const char *clock = NULL;
    const char *relay = NULL;
    *export = (export_options){NULL, NOT_GIVEN, true, true};
    const tri_option options[] = {
        {"view", NULL, _("the view to start in"), TRI_OPTION_CHOICE, &start->look.view,
         .choices = tri_view_names},
        {"apron", NULL, _("the other half's first rows round a flat view"), TRI_OPTION_CHOICE,
         &start->look.apron, .choices = tri_apron_names},
        {"theme", NULL, _("the window's colours"), TRI_OPTION_CHOICE, &start->look.theme,
         .choices = tri_theme_names},
        {"black", "human|LEVEL", _("who plays Black: a human, or the computer at level 1 to 6"),
         TRI_OPTION_CHOICE, &levels[0], &start->play.seat_given[0], .choices = players},
        {"white", "human|LEVEL", _("who plays White"), TRI_OPTION_CHOICE, &levels[1],
         &start->play.seat_given[1], .choices = players},
        {"strength", "N", _("of the computer's seats, from 1 to 20, in place of a level"),
         TRI_OPTION_INTEGER, &start->play.strength, .min = TRI_MIN_STRENGTH,
         .max = TRI_MAX_STRENGTH},
        {"clock", "M:SS+INC", _("each player's time, and the seconds that a move adds; or none"),
         TRI_OPTION_TEXT, &clock, &start->play.clock_given},
        {"handicap", "N", _("start a new game in which Black has 1 to 5 stones"),
         TRI_OPTION_INTEGER, &start->play.handicap, .min = 0, .max = TRI_MAX_HANDICAP},
        {"host", "[ADDRESS:]PORT", _("play Black against a guest, and print the invitation"),
         TRI_OPTION_TEXT, &start->play.host},
        {"invite", "RELAY",
         _("the same through an MQTT broker, at mqtt://, mqtts://, ws:// or wss://"),
         TRI_OPTION_TEXT, &relay},
        {"join", "INVITATION", _("take the other seat in a live game, or take it again"),
         TRI_OPTION_TEXT, &start->play.join},
        {"scale", "X", _("the size of the interface; 1 is normal"), TRI_OPTION_REAL,
         &start->look.scale, .min = TRI_MIN_SCALE, .max = TRI_MAX_SCALE},
        {"list-games", NULL, _("print My games, one line each, and exit"), TRI_OPTION_FLAG,
         &games->lists},
        {"export-games", "FILE", _("write them all as one SGF collection, and exit"),
         TRI_OPTION_TEXT, &games->path},
        {"export", "PICTURE", _("write FILE's picture, as .png or .svg, and exit"), TRI_OPTION_TEXT,
         &export->path},
        {"ground", NULL, _("what that picture is drawn on"), TRI_OPTION_CHOICE, &export->ground,
         &styles_picture, .choices = tri_ground_names},
        {"answer", NULL, _("whether it shows the winning line"), TRI_OPTION_CHOICE, &export->answer,
         &styles_picture, .choices = switches},
        {"caption", NULL, _("whether it has the names, turn and comment"), TRI_OPTION_CHOICE,
         &export->caption, &styles_picture, .choices = switches},
    };
    tri_command_line line = {
        .program = "tri",
        .summary = _(
            "A connection game on the sphere. Without FILE, --game or --size it resumes "
            "the last game.\nFILE may also be a tri:, HexWorld or trmph link, or a list of moves."),
        .game = &start->play.game,
        .file = &start->play.file,
        .options = options,
        .option_count = TRI_COUNT(options),
    };
    int status = tri_options_read(&line, argc, argv);
    for (int side = 0; side < 2; side++)
        start->play.seats[side] = tri_seat_of_level(levels[side]);
    bool does_more =
        start->play.file || export->path || start->play.host || relay || start->play.join;
    const char *fault = (games->lists || games->path) && does_more
                            ? _("--list-games and --export-games open no game")
                        : export->path && !start->play.file ? _("--export needs a FILE to draw")
                        : styles_picture && !export->path
                            ? _("--ground, --answer and --caption are for --export")
                            : NULL;
    tri_error error;
    if (status == TRI_OPTIONS_RUN &&
        (!settle_terms(&start->play, clock, &error) ||
         !check_live(&start->play, relay, export->path != NULL, &error)))
        fault = error.message;
    if (status != TRI_OPTIONS_RUN || !fault)
        return status;
    fprintf(stderr, "tri: %s\n", fault);
    return TRI_OPTIONS_WRONG;
}

static int export_picture(const launch *start, const export_options *export)
{
    painter p;
    tri_error remark = {""};
    tri_error error;
    bool done = painter_open(&p, &error);
    host h = painter_host(&p);
    done = done && export_record(&h, start, export, &remark, &error);
    painter_close(&p);
    if (*remark.message)
        fprintf(stderr, "tri: %s\n", remark.message);
    if (!done)
        fprintf(stderr, "tri: %s\n", error.message);
    return done ? EXIT_SUCCESS : EXIT_FAILURE;
}

static int give_games(const games_options *asked)
{
    tri_store store;
    tri_error error;
    tri_error remark = {""};
    char *folder = window_data_folder();
    if (!tri_store_open(&store, folder, &error))
        fprintf(stderr, "tri: %s\n", error.message);
    bool done = !asked->lists || tri_store_print(&store, stdout, &remark);
    done &= !asked->path || tri_store_export(&store, asked->path, &remark, &error) ||
            TRI_FAIL(&remark, "%s", error.message);
    if (*remark.message)
        fprintf(stderr, "tri: %s\n", remark.message);
    free(folder);
    return done && !*remark.message ? EXIT_SUCCESS : EXIT_FAILURE;
}

int main(int argc, char **argv)
{
    platform_start();
    launch start;
    export_options export;
    games_options games = {0};
    char *own_folder = SDL_GetBasePath();
    language_start(own_folder);
    /* So that the command tri-gtp names an engine, also where Tri is not installed. */
    if (own_folder)
        platform_add_to_path(own_folder);
    SDL_free(own_folder);
    int status = read_options(&start, &export, &games, argc, argv);
    if (status != TRI_OPTIONS_RUN)
        return status;
    if (games.lists || games.path)
        return give_games(&games);
    if (export.path)
        return export_picture(&start, &export);
    window w;
    tri_error error;
    bool opened = window_open(&w, start, &error);
    if (opened && app_trouble(w.app))
        fprintf(stderr, "tri: %s\n", app_trouble(w.app));
    if (opened)
        window_run(&w);
    else
        platform_complain(error.message);
    window_close(&w);
    return opened ? EXIT_SUCCESS : EXIT_FAILURE;
}
