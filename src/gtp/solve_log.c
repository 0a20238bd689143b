/* The file has the line "tri-lemmas 1", and then one for each lemma: its board, a colon, its
 * stones, a slash and its carrier. */
#include "solve_log.h"

#include "errors.h"
#include "files.h"
#include "plain_text.h"
#include "rules.h"

#include <stdlib.h>
#include <string.h>

#define FORMAT "tri-lemmas 1"
#define REPORT_SECONDS 5

enum { LEMMA_BYTES = 5 << 20, LARGEST_FILE = 32 << 20 };

static bool save(tri_solve_log *log, tri_error *error)
{
    if (log->text.failed)
        return TRI_FAIL(error, TRI_NO_MEMORY);
    if (log->path && log->saved < log->text.length &&
        !tri_file_write(log->path, log->text.bytes, log->text.length, error))
        return false;
    log->saved = log->text.length;
    return true;
}

static bool read_file(tri_solve_log *log, tri_error *error)
{
    size_t size;
    char *bytes = tri_file_read(log->path, LARGEST_FILE, &size, error);
    if (!bytes)
        return false;
    tri_add_file_text(&log->text, bytes, size);
    free(bytes);
    const char *text = tri_buffer_text(&log->text);
    if (*text && text[strlen(text) - 1] != '\n')
        tri_buffer_add(&log->text, "\n");
    log->saved = log->text.length;
    text = tri_buffer_text(&log->text);
    tri_span first = tri_span_trim((tri_span){text, text + strcspn(text, "\n")});
    return size == 0 || strcmp(tri_quote_of(first).text, FORMAT) == 0 ||
           TRI_FAIL(error,
                    "%s does not begin with \"" FORMAT
                    "\": it is another kind of file, or from a newer Tri",
                    log->path);
}

bool tri_solve_log_open(tri_solve_log *log, const char *path, tri_error *error)
{
    log->path = path;
    if (!tri_templates_init(&log->shared.lemmas, LEMMA_BYTES))
        return TRI_FAIL(error, TRI_NO_MEMORY);
    if (path && tri_path_type_of(path) != TRI_PATH_MISSING && !read_file(log, error))
        return false;
    if (log->text.length == 0)
        tri_buffer_add(&log->text, FORMAT "\n");
    return save(log, error);
}

void tri_solve_log_close(tri_solve_log *log)
{
    tri_templates_release(&log->shared.lemmas);
    tri_buffer_free(&log->text);
}

/* Tiles have the links of the hex style. */
static void add_board(tri_buffer *text, const tri_game *game)
{
    tri_buffer_print(text, "%s %s %s:", tri_kind_name(tri_game_kind(game)),
                     tri_size_name(tri_game_size(game)).text,
                     tri_game_style(game) == TRI_STYLE_DIAMOND ? "diamond" : "hex");
}

/* A line that is cut short would claim more than was proved, so each ends in a full stop. */
static bool read_lemma(const char *at, const tri_board *board, tri_template *lemma)
{
    *lemma = (tri_template){{{0}}, {{0}}};
    for (bool in_carrier = false;;) {
        char word[TRI_NAME_SIZE];
        at += strspn(at, " \t");
        size_t length = strcspn(at, " \t\n");
        snprintf(word, sizeof word, "%.*s", (int)length, at);
        at += length;
        int move = length < sizeof word ? tri_board_find_move(board, word) : TRI_NO_MOVE;
        if (move >= 0)
            tri_set_add(&lemma->area, move);
        if (move >= 0 && !in_carrier)
            tri_set_add(&lemma->stones, move);
        if (move < 0 && (in_carrier || strcmp(word, "/") != 0))
            return in_carrier && strcmp(word, ".") == 0;
        in_carrier |= move < 0;
    }
}

static void add_lemma(tri_buffer *text, const tri_game *game, const tri_template *lemma)
{
    const tri_board *board = tri_game_board(game);
    add_board(text, game);
    for (int in_carrier = 0; in_carrier < 2; in_carrier++) {
        for (int move = 0; move < board->move_count; move++)
            if (tri_set_has(&lemma->area, move) && tri_set_has(&lemma->stones, move) != in_carrier)
                tri_buffer_print(text, " %s", tri_board_move_name(board, move));
        tri_buffer_add(text, in_carrier ? " .\n" : " /");
    }
}

static bool load_lemmas(tri_solve_log *log, const tri_adjacency *adjacency, tri_error *error)
{
    tri_buffer board = {0};
    add_board(&board, log->game);
    const char *line = tri_buffer_text(&log->text);
    bool sound = !board.failed || TRI_FAIL(error, TRI_NO_MEMORY);
    for (int number = 2; sound && (line = strchr(line, '\n')); number++) {
        tri_template lemma;
        if (strncmp(++line, board.bytes, board.length) != 0)
            continue;
        sound = read_lemma(line + board.length, tri_game_board(log->game), &lemma) ||
                TRI_FAIL(error, "line %d of %s is damaged: delete that line", number, log->path);
        if (sound)
            tri_templates_add(&log->shared.lemmas, adjacency, &lemma);
    }
    tri_buffer_free(&board);
    return sound;
}

bool tri_solve_log_begin(tri_solve_log *log, const tri_game *game, tri_error *error)
{
    tri_adjacency adjacency;
    tri_adjacency_build(&adjacency, tri_game_board(game), tri_game_kind(game), NULL);
    tri_templates_clear(&log->shared.lemmas);
    log->game = game;
    log->shared.work = 0;
    log->shared.moves = 0;
    log->started = tri_clock();
    log->due = log->started + REPORT_SECONDS;
    bool loaded = load_lemmas(log, &adjacency, error);
    log->logged = log->shared.lemmas.count;
    return loaded;
}

static void report(const tri_solve_log *log, FILE *progress)
{
    int moves = log->shared.moves;
    fprintf(progress, "Solving: %.0f s, %lld simulations, %lld lemmas", tri_clock() - log->started,
            (long long)log->shared.work, (long long)log->logged);
    if (moves > 0)
        fprintf(progress, ", %d of %d moves", moves - log->shared.open_moves, moves);
    fputs("\n", progress);
}

void tri_solve_log_follow(tri_solve_log *log, bool is_done, FILE *progress)
{
    if (!is_done && tri_clock() < log->due)
        return;
    log->due = tri_clock() + REPORT_SECONDS;
    tri_template lemma;
    tri_error error;
    while (tri_templates_next(&log->shared.lemmas, &log->logged, &lemma))
        add_lemma(&log->text, log->game, &lemma);
    if (!save(log, &error))
        fprintf(progress, "The lemmas could not be saved. %s\n", error.message);
    /* The last line is for one who has seen others. */
    if (tri_clock() >= log->started + REPORT_SECONDS)
        report(log, progress);
}
