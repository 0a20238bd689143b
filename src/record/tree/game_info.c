#include "game_info.h"

#include "game_internal.h"
#include "properties.h"
#include "result.h"
#include "time_control.h"
#include "type_names.h"

#include <stdio.h>
#include <string.h>

enum { MAX_SECONDS = 1000000000 };

static const struct {
    const char *title, *property;
} fields[TRI_INFO_COUNT] = {{N_("Black"), "PB"},
                            {N_("White"), "PW"},
                            {NC_("such as a tournament", "Event"), "EV"},
                            {N_("Date"), "DT"},
                            {N_("Result"), "RE"},
                            {NC_("that each player has", "Time"), "TM"},
                            {NC_("when the main time has run out", "Overtime"), "OT"}};

const char *tri_info_title(tri_info info)
{
    return _(fields[info].title);
}

static tri_colour colour_of(tri_info info)
{
    return info == TRI_INFO_BLACK ? TRI_BLACK : TRI_WHITE;
}

void tri_game_info(const tri_game *game, tri_info info, tri_buffer *text)
{
    size_t start = text->length;
    if (info == TRI_INFO_BLACK || info == TRI_INFO_WHITE)
        tri_add_line(text, tri_span_of(tri_game_player(game, colour_of(info))));
    else if (info == TRI_INFO_RESULT)
        tri_buffer_add(text, tri_sgf_result(game));
    else
        tri_node_property(game->root, fields[info].property, text);
    double seconds;
    if (info == TRI_INFO_TIME &&
        tri_parse_real(tri_buffer_text(text) + start, 0, MAX_SECONDS, &seconds) &&
        seconds == (int)seconds) {
        tri_buffer_cut(text, start);
        tri_buffer_print(text, "%d:%02d", (int)seconds / 60, (int)seconds % 60);
    }
}

/* YYYY, YYYY-MM or YYYY-MM-DD. Further days may follow a comma, and leave out what is the same. */
static bool is_date(const char *text)
{
    size_t length = strcspn(text, ",");
    if ((length != 4 && length != 7 && length != 10) || text[strspn(text, "0123456789-,")])
        return false;
    for (size_t i = 0; i < length; i++)
        if ((text[i] == '-') != (i == 4 || i == 7))
            return false;
    return (length < 7 || (strncmp(text + 5, "01", 2) >= 0 && strncmp(text + 5, "12", 2) <= 0)) &&
           (length < 10 || (strncmp(text + 8, "01", 2) >= 0 && strncmp(text + 8, "31", 2) <= 0));
}

static bool set_time(tri_game *game, const char *text, tri_error *error)
{
    int seconds;
    if (!tri_time_parse(text, &seconds))
        return TRI_FAIL(error, _("A time is written as 300, 5:00 or 1:30:00, not \"%s\""),
                        tri_quote_of(tri_span_of(text)).text);
    char number[16];
    snprintf(number, sizeof number, "%d", seconds);
    return tri_node_set_property(game->root, "TM", number, error);
}

static bool set_result(tri_game *game, const char *text, tri_error *error)
{
    tri_result_text result;
    if (!tri_result_parse(tri_span_of(text), &result))
        return TRI_FAIL(error, _("A result is written as B+, W+Resign, B+Time or Void, not \"%s\""),
                        tri_quote_of(tri_span_of(text)).text);
    tri_colour winner = tri_result_winner(tri_result_of_moves(game));
    if (*text && winner != TRI_EMPTY && winner != tri_result_winner(result.text))
        return TRI_FAIL(error, winner == TRI_BLACK ? _("The moves show that Black has won")
                                                   : _("The moves show that White has won"));
    if (*text && strcmp(tri_result_of_moves(game), "0") == 0 && strcmp(result.text, "0") != 0)
        return TRI_FAIL(error, _("The moves show a draw"));
    return tri_game_state_result(game, result.text, error);
}

static bool set_line(tri_game *game, tri_info info, const char *line, tri_error *error)
{
    if (info == TRI_INFO_BLACK || info == TRI_INFO_WHITE)
        return tri_game_set_player(game, colour_of(info), line, error);
    if (info == TRI_INFO_RESULT)
        return set_result(game, line, error);
    if (info == TRI_INFO_TIME && *line)
        return set_time(game, line, error);
    if (info == TRI_INFO_DATE && *line && !is_date(line))
        return TRI_FAIL(error, _("A date is written as 2026-12-31, not \"%s\""),
                        tri_quote_of(tri_span_of(line)).text);
    return tri_node_set_property(game->root, fields[info].property, line, error);
}

bool tri_game_set_info(tri_game *game, tri_info info, const char *text, tri_error *error)
{
    tri_buffer old = {0};
    tri_buffer line = {0};
    tri_game_info(game, info, &old);
    tri_add_line(&line, tri_span_trim(tri_span_of(text)));
    bool set = old.failed || line.failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                                         : strcmp(tri_buffer_text(&old), text) == 0 ||
                                               set_line(game, info, tri_buffer_text(&line), error);
    tri_buffer_free(&old);
    tri_buffer_free(&line);
    return set;
}

bool tri_node_time_left(const tri_node *node, tri_colour colour, double *seconds)
{
    return tri_node_number(node, colour == TRI_WHITE ? "WL" : "BL", -MAX_SECONDS, MAX_SECONDS,
                           seconds);
}
