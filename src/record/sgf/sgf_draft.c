#include "sgf_draft.h"

#include "result.h"

#include <string.h>

#define REFUSE(context, scanner, ...)                                                              \
    TRI_SGF_FAIL((context)->outline, (scanner)->start, (context)->error, __VA_ARGS__)

void tri_sgf_draft_start(tri_sgf_draft *draft, bool root)
{
    draft->root = root;
    draft->move_at = NULL;
    draft->move = TRI_NO_MOVE;
    draft->colour = draft->turn = TRI_EMPTY;
    draft->style = TRI_NO_STYLE;
    draft->here = draft->next = draft->initial = false;
    tri_buffer_cut(&draft->comment, 0);
    tri_buffer_cut(&draft->foreign, 0);
    while (draft->placement_count > 0)
        draft->placed[draft->placements[--draft->placement_count].move] = 0;
}

void tri_sgf_draft_free(tri_sgf_draft *draft)
{
    tri_buffer_free(&draft->comment);
    tri_buffer_free(&draft->foreign);
    tri_buffer_free(&draft->information);
}

static tri_colour our_colour(const tri_sgf_context *context, tri_colour written)
{
    return context->dialect.little_golem ? tri_opponent(written) : written;
}

static bool refuse_point(const tri_sgf_context *context, const tri_sgf_scanner *scanner)
{
    return REFUSE(context, scanner, _("There is no point \"%s\" on this board of size %s"),
                  tri_quote_of(scanner->value).text, tri_size_name(context->dialect.size).text);
}

static bool add_move(tri_sgf_draft *draft, const tri_sgf_context *context,
                     const tri_sgf_scanner *scanner)
{
    if (draft->move_at)
        return REFUSE(context, scanner, _("There are two moves in one node: a \";\" is missing"));
    tri_sgf_word word = tri_sgf_word_of(scanner->value);
    int move = tri_sgf_find_point(&context->points, word.text);
    if (move == TRI_NO_MOVE)
        move = word.text[0] ? tri_find_special_move(word.text) : TRI_PASS;
    if (move == TRI_NO_MOVE)
        return refuse_point(context, scanner);
    if (move == TRI_SWAP || move == TRI_SWAP_SIDES)
        move = tri_sgf_swap_meaning(&context->dialect, scanner);
    draft->move_at = scanner->start;
    draft->move = move;
    draft->colour = our_colour(context, scanner->key == SGF_B ? TRI_BLACK : TRI_WHITE);
    return true;
}

static bool add_stones(tri_sgf_draft *draft, const tri_sgf_context *context,
                       const tri_sgf_scanner *scanner, tri_colour written)
{
    uint8_t colour = (uint8_t)our_colour(context, written);
    tri_sgf_word word = tri_sgf_word_of(scanner->value);
    int moves[TRI_MAX_MOVES];
    int count = tri_sgf_find_points(&context->points, word, moves);
    if (count == 0 && word.text[0] != '\0')
        return refuse_point(context, scanner);
    for (int i = 0; i < count; i++) {
        uint8_t *placed = &draft->placed[moves[i]];
        if (*placed != 0 && *placed != 1 + colour)
            return REFUSE(context, scanner, _("The point %s is set up in two ways"),
                          tri_game_move_name(context->game, moves[i]));
        if (*placed == 0)
            draft->placements[draft->placement_count++] =
                (tri_placement){(int16_t)moves[i], colour};
        *placed = 1 + colour;
    }
    return true;
}

static bool add_turn(tri_sgf_draft *draft, const tri_sgf_context *context,
                     const tri_sgf_scanner *scanner)
{
    tri_sgf_word word = tri_sgf_word_of(scanner->value);
    int number; /* FF[1] numbers the colours */
    if (tri_parse_integer(word.text, 1, 2, &number))
        draft->turn = number == 1 ? TRI_BLACK : TRI_WHITE;
    else if (!tri_colour_parse(word.text, &draft->turn))
        return REFUSE(context, scanner, _("PL[%s] names no player: it takes B or W"),
                      tri_quote_of(scanner->value).text);
    draft->turn = our_colour(context, draft->turn);
    return true;
}

/* The value keeps its escapes, because Tri does not know which of its colons are separators. */
static void add_foreign(tri_buffer *foreign, const tri_sgf_scanner *scanner, bool named)
{
    if (named)
        tri_sgf_add_name(foreign, scanner->name);
    tri_buffer_add_char(foreign, '[');
    size_t start = foreign->length;
    tri_add_utf8(foreign, scanner->value);
    /* A zero byte, or a bracket that may be unescaped, needs the escapes made anew. */
    if (memchr(scanner->value.start, '\0', tri_span_length(scanner->value)) ||
        scanner->key == SGF_PB || scanner->key == SGF_PW ||
        (scanner->lenient && memchr(scanner->value.start, ']', tri_span_length(scanner->value)))) {
        tri_buffer text = {0};
        tri_sgf_add_text(&text, scanner->value);
        tri_buffer_cut(foreign, start);
        tri_sgf_add_escaped(foreign, tri_buffer_text(&text));
        foreign->failed |= text.failed;
        tri_buffer_free(&text);
    }
    tri_buffer_add_char(foreign, ']');
}

static bool add_style(tri_sgf_draft *draft, const tri_sgf_context *context,
                      const tri_sgf_scanner *scanner)
{
    tri_sgf_word word = tri_sgf_word_of(scanner->value);
    tri_kind kind = context->dialect.kind;
    tri_style style;
    if (tri_rules_of(kind)->foreign_records && tri_is_digit(word.text[0])) {
        add_foreign(&draft->foreign, scanner,
                    true); /* in FF[3], BS says whether Black is a computer */
        return true;
    }
    if (!tri_style_parse(word.text, &style) || !tri_kind_has_style(kind, style))
        return REFUSE(context, scanner,
                      tri_kind_has_style(kind, TRI_STYLE_DIAMOND)
                          ? _("This board has no style \"%s\": it has hex, diamond and tile")
                          : _("This board has no style \"%s\": it has hex and tile"),
                      tri_quote_of(scanner->value).text);
    draft->style = (int)style;
    return true;
}

/* Whether the value is in the game's header already, or only described the old file. */
static bool is_accounted_for(const tri_sgf_draft *draft, const tri_sgf_scanner *scanner)
{
    switch (scanner->key) {
    case SGF_FF:
    case SGF_GM:
    case SGF_SZ:
    case SGF_TRISWAP:
    case SGF_TRILEVEL:
    case SGF_TRISAVE:
    case SGF_TRILINK:
        return true;
    case SGF_CA:
    case SGF_AP:
        return draft->root;
    default:
        return false;
    }
}

static void add_comment(tri_sgf_draft *draft, const char *title, tri_span value)
{
    if (draft->comment.length > 0)
        tri_buffer_add_char(&draft->comment, '\n');
    tri_buffer_add(&draft->comment, title);
    tri_sgf_add_text(&draft->comment, value);
}

/* A game has one name for each player and one standard result, which are read from the outline.
 * Any other is kept in a comment, but for the players of a side variation, which may be a game of
 * its own. A damaged game's result may belong to moves that are lost. */
static void add_player_or_result(tri_sgf_draft *draft, const tri_sgf_context *context,
                                 const tri_sgf_scanner *scanner)
{
    tri_span value = scanner->value;
    tri_span taken = context->outline->header[scanner->key];
    size_t length = tri_span_length(value);
    bool same = length == 0 ||
                (length == tri_span_length(taken) && memcmp(value.start, taken.start, length) == 0);
    tri_result_text result;
    if (scanner->key == SGF_RE) {
        if (!same || !tri_result_parse(value, &result) || (length && context->outline->sound_end))
            add_comment(draft, "Result: ", value);
    } else if (!context->main_line) {
        add_foreign(&draft->foreign, scanner, scanner->first);
    } else if (!same) {
        add_comment(draft, scanner->key == SGF_PB ? "Black: " : "White: ", value);
    }
}

static void add_other(tri_sgf_draft *draft, const tri_sgf_context *context,
                      const tri_sgf_scanner *scanner)
{
    if (scanner->first)
        draft->is_information =
            !draft->root && tri_sgf_is_information(scanner->key) &&
            scanner->value.start == context->outline->header[scanner->key].start;
    add_foreign(draft->is_information ? &draft->information : &draft->foreign, scanner,
                scanner->first);
}

bool tri_sgf_draft_add(tri_sgf_draft *draft, const tri_sgf_context *context,
                       const tri_sgf_scanner *scanner)
{
    switch (scanner->key) {
    case SGF_B:
    case SGF_W:
        return add_move(draft, context, scanner);
    case SGF_AB:
        return add_stones(draft, context, scanner, TRI_BLACK);
    case SGF_AW:
        return add_stones(draft, context, scanner, TRI_WHITE);
    case SGF_AE:
        return add_stones(draft, context, scanner, TRI_EMPTY);
    case SGF_PL:
        return add_turn(draft, context, scanner);
    case SGF_BS:
        return add_style(draft, context, scanner);
    case SGF_C:
        add_comment(draft, "", scanner->value);
        return true;
    case SGF_PB:
    case SGF_PW:
    case SGF_RE:
        add_player_or_result(draft, context, scanner);
        return true;
    case SGF_IP:
        draft->initial = true;
        return true;
    case SGF_TRIHERE:
        draft->here = true;
        return true;
    case SGF_TRINEXT:
        draft->next = true;
        return true;
    default:
        if (!is_accounted_for(draft, scanner))
            add_other(draft, context, scanner);
        return true;
    }
}
