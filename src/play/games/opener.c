#include "opener.h"

#include "c_string.h"
#include "files.h"
#include "games/store.h"
#include "import.h"
#include "plain_text.h"

#include <stdlib.h>
#include <string.h>

void opener_free(opener *o)
{
    tri_game_file_clear(&o->listed);
    tri_game_file_clear(&o->last);
    tri_game_free(o->offered);
    problem_list_free(&o->problems);
    tri_game_file_clear(&o->problems_file);
}

static void offer_other_reading(opener *o, const tri_collection *games, int index, bool refused,
                                const tri_import_report *report, change *c)
{
    tri_game_free(o->offered);
    o->offered =
        refused ? tri_import_sound_part(games, index) : tri_import_other_reading(games, index);
    o->offered_news =
        refused ? _("This is a copy of the sound part: what could not be read is left out")
                : _("The moves were read again, on the other board");
    if (o->offered && refused)
        tri_format(c->offers.game, sizeof c->offers.game, _("Open the sound part"));
    else if (o->offered)
        /* TRANSLATORS: A game and its size, such as "Hex 11". */
        tri_format(c->offers.game, sizeof c->offers.game, _("Read as %s"), report->other_board);
    c->offers.encodings = report->doubts_encoding && o->last.path;
}

static brought open_one(opener *o, const tri_collection *games, const tri_game_file *file,
                        int index, tri_import_report *report, tri_error *error, change *c)
{
    tri_game_file place = tri_game_file_copy(file);
    place.index = index;
    tri_game_file_clear(&o->last);
    o->last = place;
    tri_game *game = tri_import_game(games, index, report, error);
    offer_other_reading(o, games, index, !game, report, c);
    return game ? (brought){game, tri_game_file_copy(&place), report->is_link} : (brought){0};
}

/* Takes over the list. */
static brought keep_problems(opener *o, problem_list list, const tri_game_file *file, change *c)
{
    problem_list_free(&o->problems);
    tri_game_file_clear(&o->problems_file);
    o->problems = list;
    o->problems_file = tri_game_file_copy(file);
    if (list.damaged > 0) {
        tri_error trouble;
        tri_set_error(&trouble,
                      P_("%d problem cannot be read, and is left out. %s",
                         "%d problems cannot be read, and are left out. %s", list.damaged),
                      list.damaged, list.damage.message);
        change_warn(c, trouble.message);
    }
    return (brought){.problems = tri_buffer_text(&o->problems.text)};
}

/* Nothing unless the file is made of problems, or they are `asked` for. */
static brought open_problems(opener *o, const tri_collection *games, const tri_game_file *file,
                             bool asked, tri_import_report *report, change *c)
{
    problem_list list = find_problems(games);
    if (asked ? list.count == 0 : !list.fills_file) {
        problem_list_free(&list);
        return (brought){0};
    }
    /* Another encoding is for the whole file, and so for no index in it. */
    tri_game_file_clear(&o->last);
    o->last = tri_game_file_copy(file);
    o->last.index = tri_collection_count(games);
    *report = list.report;
    c->offers.encodings = report->doubts_encoding && o->last.path;
    return keep_problems(o, list, file, c);
}

static brought open_record_of_problem(opener *o, action act, tri_import_report *report,
                                      tri_error *error, change *c)
{
    brought found = open_one(o, act.games, &o->problems_file, act.value, report, error, c);
    found.file.index = o->last.index = o->problems.places[act.value];
    if (found.game)
        go_to_problem(found.game);
    return found;
}

/* A game that is a problem is posed, so that its answer does not show. */
static brought pose_if_problem(opener *o, brought found, change *c)
{
    if (!found.game || found.is_link || !reads_as_problem(found.game))
        return found;
    brought posed = keep_problems(o, list_problem(found.game, found.file.index), &found.file, c);
    tri_game_free(found.game);
    tri_game_file_clear(&found.file);
    return posed;
}

/* Fills in `file` unless the action brings text. A name that is no file's may be a link or a list.
 */
static tri_collection *read_games(const opener *o, const tri_game *shown, action act,
                                  tri_game_file *file, tri_error *error)
{
    bool again = act.kind == ACT_OPEN_AGAIN;
    const char *source = again ? o->last.path : act.text;
    tri_import_options options = {shown, again ? act.text : NULL};
    if (!source || !*source) {
        tri_set_error(error,
                      act.kind == ACT_OPEN_TEXT ? _("It holds no text") : _("No file is named"));
        return NULL;
    }
    if (act.kind == ACT_OPEN_TEXT ||
        (tri_path_type_of(source) != TRI_PATH_FILE && tri_is_link_or_list(source)))
        return tri_import(source, strlen(source), options, error);
    tri_buffer path = {0};
    if (tri_path_type_of(source) == TRI_PATH_MISSING && tri_add_uri_path(&path, source))
        source = tri_buffer_text(&path);
    tri_game_file_tie(file, source, 0);
    tri_collection *games = tri_import_file(source, options, error);
    tri_buffer_free(&path);
    return games;
}

static void explain_failure(action act, const tri_game_file *file, tri_error *error, change *c)
{
    const char *name = file->path ? tri_path_name(file->path) : "";
    if (act.kind == ACT_OPEN_TEXT && act.value == FROM_CLIPBOARD)
        tri_set_error(error, _("Nothing was pasted from the clipboard. %s"), error->message);
    else if (!strstr(error->message, name))
        tri_set_error(error, C_("a file and its fault", "%s: %s"), name, error->message);
    change_fail(c, error->message);
}

static brought open_source(opener *o, const tri_game *shown, action act, change *c)
{
    tri_error error = {""};
    tri_import_report report = {0};
    brought found = {0};
    tri_game_file file = {0};
    tri_collection *games =
        act.kind == ACT_OPEN_ONE ? NULL : read_games(o, shown, act, &file, &error);
    int count = games ? tri_collection_count(games) : 0;
    int index = act.kind == ACT_OPEN_AGAIN ? o->last.index : 0;
    if (act.kind == ACT_OPEN_ONE) {
        found = act.confirmed ? open_record_of_problem(o, act, &report, &error, c)
                : act.value == ALL_PROBLEMS
                    ? open_problems(o, act.games, &o->listed, true, &report, c)
                    : open_one(o, act.games, &o->listed, act.value, &report, &error, c);
    } else if (count > 0 && tri_is_export(games)) {
        found.exported = games;
    } else if (count > 1 && (act.kind != ACT_OPEN_AGAIN || index >= count)) {
        if (!act.confirmed)
            found = open_problems(o, games, &file, false, &report, c);
        tri_game_file_clear(&o->listed);
        o->listed = tri_game_file_copy(&file);
        if (found.problems)
            tri_collection_free(games);
        else
            c->games = games;
    } else if (games) {
        found = open_one(o, games, &file, index < count ? index : 0, &report, &error, c);
        tri_collection_free(games);
    }
    if (!act.confirmed)
        found = pose_if_problem(o, found, c);
    if (!found.game && !found.exported && !found.problems && !c->games)
        explain_failure(act, &file, &error, c);
    /* Beside a refusal, only a doubtful encoding adds to the cause. */
    if (report.warns && (found.game || found.problems || report.doubts_encoding))
        change_warn(c, report.notice);
    else if (*report.notice)
        change_say(c, "%s", report.notice);
    tri_game_file_clear(&file);
    return found;
}

brought open_games(opener *o, const tri_game *shown, action act, change *c)
{
    if (act.kind != ACT_OPEN_OFFER)
        return open_source(o, shown, act, c);
    brought found = {o->offered};
    o->offered = NULL;
    if (found.game)
        change_say(c, "%s", o->offered_news);
    else
        change_refuse(c, _("That offer has been taken already"));
    return found;
}
