/* The first pass over a game: where it ends, whether it is well formed, and what its header says.
 * It allocates nothing and needs no board, so that a long collection is listed quickly. */
#include "errors.h"
#include "sgf_reader.h"

#include <string.h>

#define CUT_OFF _("The game is cut off before its end")

typedef struct walk {
    tri_sgf_outline *outline;
    tri_sgf_scanner scanner;
    tri_sgf_token previous;
    int depth;
    int nodes;
    bool on_main_line;
    const char *opened;    /* the "(" right before this node, or NULL */
    const char *swallowed; /* the last thing in a value that looks like the start of a game */
    const char *next_game; /* set once this one is found to break off there */
} walk;

bool tri_sgf_blame(const tri_sgf_outline *outline, const char *at, tri_error *error)
{
    if (error && outline->line > 0) {
        int line = outline->line + tri_count_lines((tri_span){outline->text.start, at});
        tri_set_error(error, _("Line %d: %s"), line, error->message);
    }
    return false;
}

/* The end of the game's text before `at`: where to say that it breaks off. */
static const char *end_before(const walk *w, const char *at)
{
    return tri_span_trim((tri_span){w->outline->text.start, at}).end;
}

/* Notes the game's first fault. The walk goes on to find the game's end,
 * unless a value that was cut off seems to have run on into the next game. */
TRI_PRINTF(3, 4) static void fault(walk *w, const char *at, const char *format, ...)
{
    tri_sgf_outline *outline = w->outline;
    if (outline->damaged)
        return;
    outline->damaged = true;
    w->next_game = w->swallowed;
    if (w->swallowed) {
        tri_set_error(&outline->damage, CUT_OFF);
        at = end_before(w, w->swallowed);
    } else {
        va_list arguments;
        va_start(arguments, format);
        tri_vformat(outline->damage.message, sizeof outline->damage.message, format, arguments);
        va_end(arguments);
    }
    outline->sound_end = at;
    tri_sgf_blame(outline, at, &outline->damage);
}

/* A value that lost its bracket ends with the next game's first: C[cut off (;FF[4]. */
static const char *find_swallowed_game(tri_span value)
{
    enum { REACH = 48 };
    for (const char *at = value.end; at != value.start && value.end - at < REACH;)
        if (*--at == '(')
            return tri_sgf_starts_game(at, value.end) && memchr(at, '[', (size_t)(value.end - at))
                       ? at
                       : NULL;
    return NULL;
}

/* Within a game, such a value ends with the next move's: C[cut off;W[b2]. */
static const char *find_swallowed_move(tri_span value)
{
    enum { REACH = 20 };
    if (tri_span_length(value) < strlen(";B[a") || value.end[-1] == ']')
        return NULL;
    if (tri_span_length(value) > REACH)
        value.start = value.end - REACH;
    return memchr(value.start, '[', tri_span_length(value)) ? tri_sgf_find_move(value) : NULL;
}

static void see_stone(walk *w)
{
    tri_sgf_outline *outline = w->outline;
    const tri_sgf_scanner *scanner = &w->scanner;
    tri_sgf_word word = tri_sgf_word_of(scanner->value);
    if (!outline->has_stones && word.text[0] != '\0') {
        outline->has_stones = true;
        outline->letter_cells = strlen(word.text) == 2 && tri_is_letter(word.text[1]);
    }
    int row;
    if (word.text[0] != '\0' && tri_parse_integer(word.text + 1, 1, TRI_SGF_NUMBERS, &row))
        outline->beyond_diagonal |= word.text[0] - 'a' >= row;
    if (!tri_sgf_is_move(scanner) || !w->on_main_line)
        return;
    if (outline->first_mover == TRI_EMPTY)
        outline->first_mover = scanner->key == SGF_B ? TRI_BLACK : TRI_WHITE;
    outline->move_count += strcmp(word.text, "resign") != 0 && strcmp(word.text, "forfeit") != 0;
}

/* FF, GM and SZ stand once in a game's first node, so another begins another game. */
static void see_game_property(walk *w)
{
    const tri_sgf_scanner *scanner = &w->scanner;
    tri_span first = w->outline->header[scanner->key];
    if (w->nodes > 1 && w->opened) {
        fault(w, end_before(w, w->opened), CUT_OFF);
        w->next_game = w->next_game ? w->next_game : w->opened;
    } else if (w->nodes > 1) {
        fault(w, scanner->start, _("The property %s belongs in the first node"),
              tri_quote_of(scanner->name).text);
    } else if (first.start && (w->swallowed || strcmp(tri_sgf_word_of(first).text,
                                                      tri_sgf_word_of(scanner->value).text) != 0)) {
        fault(w, scanner->start, _("The property %s has two values"),
              tri_quote_of(scanner->name).text);
    }
}

static void see_value(walk *w)
{
    tri_sgf_key key = w->scanner.key;
    bool of_game = key == SGF_FF || key == SGF_GM || key == SGF_SZ;
    bool stone = tri_sgf_is_move(&w->scanner) || key == SGF_AB || key == SGF_AW;
    if (of_game)
        see_game_property(w);
    if (stone)
        see_stone(w);
    /* Free text may quote a record, so there it counts only once another fault is found. */
    const char *swallowed = find_swallowed_game(w->scanner.value);
    w->swallowed = swallowed ? swallowed : w->swallowed;
    if (swallowed && (of_game || stone))
        fault(w, swallowed, CUT_OFF);
    if (!stone && !w->outline->lost_move)
        w->outline->lost_move = find_swallowed_move(w->scanner.value);
    bool of_header = w->nodes == 1 || (tri_sgf_is_information(key) && w->on_main_line);
    if (of_header && key != SGF_OTHER && !w->outline->header[key].start)
        w->outline->header[key] = w->scanner.value;
}

/* An opening bracket in the value before a fault suggests that its closing one ended the value. */
static bool follows_inner_bracket(const walk *w)
{
    tri_span value = w->scanner.value;
    return w->previous == SGF_VALUE && !w->outline->damaged && !w->swallowed &&
           memchr(value.start, '[', tri_span_length(value));
}

static void see_stray(walk *w)
{
    enum { SHOWN = 16 };
    const char *at = w->scanner.start;
    tri_span rest = {at, at + 1};
    while (rest.end != w->scanner.end && *rest.end != '\n' &&
           (rest.end - at < SHOWN || (rest.end - at < SHOWN + 3 && (*rest.end & 0xC0) == 0x80)))
        rest.end++;
    if ((unsigned char)*at < ' ')
        fault(w, at, _("There is a control character between the properties"));
    else
        fault(
            w, at,
            follows_inner_bracket(w)
                ? _("There is stray text at \"%s\": a \"]\" inside a text must be written \"\\]\"")
                : _("There is stray text at \"%s\""),
            tri_quote_of(rest).text);
}

static void see_token(walk *w)
{
    const tri_sgf_scanner *scanner = &w->scanner;
    const char *at = scanner->start;
    tri_sgf_token token = scanner->token;
    if (token == SGF_END || token == SGF_CUT) {
        fault(w, token == SGF_END ? end_before(w, at) : at, CUT_OFF);
    } else if (token == SGF_STRAY) {
        see_stray(w);
    } else if (token == SGF_BARE) {
        fault(w, at,
              follows_inner_bracket(w) ? _("The property %s has no value in brackets: a \"]\" "
                                           "inside a text must be written \"\\]\"")
                                       : _("The property %s has no value in brackets"),
              tri_quote_of(scanner->name).text);
    } else if (w->previous == SGF_OPEN && token != SGF_NODE) {
        fault(w, end_before(w, at), _("A \";\" must follow \"(\""));
    } else if (w->previous == SGF_CLOSE && (token == SGF_NODE || token == SGF_VALUE)) {
        fault(w, at, _("Only another variation can follow a variation"));
    }
    if (token == SGF_OPEN && ++w->depth > TRI_SGF_MAX_DEPTH)
        fault(w, at, _("Variations are nested too deep: the limit is 10,000 levels"));
    if (token == SGF_OPEN || (token == SGF_NODE && w->previous != SGF_OPEN))
        w->opened = token == SGF_OPEN ? at : NULL;
    w->nodes += token == SGF_NODE;
    w->depth -= token == SGF_CLOSE;
    w->on_main_line &= token != SGF_CLOSE;
    if (token == SGF_VALUE)
        see_value(w);
}

/* Whether the text after a game has moves and then the ")" that was meant to end it. */
static bool ends_game(tri_span after, const char *move)
{
    const char *end = tri_sgf_find_unopened(after, "()");
    return end && end > move && tri_span_trim((tri_span){move, end}).end[-1] == ']' &&
           !tri_sgf_has_header((tri_span){after.start, move});
}

/* A ")" too many, or one after a "]" in a comment, ends a game early, and the rest of it would pass
 * for a note. What has a header of its own is another game, which has lost its beginning. */
static void check_what_follows(walk *w)
{
    tri_span after = {tri_skip_spaces(w->scanner.at, w->scanner.end), w->scanner.end};
    const char *next_game = tri_sgf_find_game(after);
    after.end = next_game ? next_game : after.end;
    const char *move = tri_sgf_find_move(after);
    const char *bracket = tri_sgf_find_unopened(after, "[]");
    if (bracket && (move ? bracket < move : next_game == tri_skip_spaces(bracket + 1, after.end)) &&
        tri_sgf_can_follow_value(bracket + 1, w->scanner.end))
        fault(w, w->scanner.start,
              _("Moves follow the \")\" that ends the game: a \"]\" inside a text must be written "
                "\"\\]\""));
    else if (move && (move == after.start || ends_game(after, move)))
        fault(w, w->scanner.start, _("Moves follow the \")\" that ends the game"));
}

static void walk_game(tri_sgf_outline *outline)
{
    walk w = {
        .outline = outline, .scanner = tri_sgf_scanner_of(outline->text), .on_main_line = true};
    w.scanner.lenient = outline->lenient;
    do {
        w.previous = w.scanner.token;
        tri_sgf_scan(&w.scanner);
        see_token(&w);
    } while (w.depth > 0 && w.scanner.token != SGF_END && !w.next_game);
    if (w.depth == 0)
        check_what_follows(&w);
    outline->text.end = w.next_game ? w.next_game : w.scanner.at;
}

void tri_sgf_outline_game(tri_sgf_outline *outline, tri_span text, int line)
{
    *outline = (tri_sgf_outline){.text = text, .line = line};
    walk_game(outline);
}

void tri_sgf_outline_leniently(tri_sgf_outline *outline, tri_span text, int line)
{
    *outline = (tri_sgf_outline){.text = text, .line = line, .lenient = true};
    walk_game(outline);
}
