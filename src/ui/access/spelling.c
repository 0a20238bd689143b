#include "spelling.h"

#include "c_string.h"
#include "count.h"
#include "game_rules.h"
#include "plain_text.h"

#include <string.h>

void speller_start(speller *s, const tri_game *game)
{
    s->board = tri_game_rules(game)->has_twins ? tri_game_board(game) : NULL;
    s->word_count = 0;
    for (tri_colour colour = TRI_BLACK; s->board && colour <= TRI_WHITE; colour++)
        s->word_count += gather_words(tri_game_position(game), colour, s->words + s->word_count);
}

static bool is_capital(char c)
{
    return c >= 'A' && c <= 'Z';
}

/* Such as in "C’est", "°C" and "T−". */
static size_t sign_length(const char *text)
{
    static const char *const signs[] = {"’", "°", "−"};
    for (int i = 0; i < TRI_COUNT(signs) && (unsigned char)*text > 127; i++)
        if (strncmp(text, signs[i], strlen(signs[i])) == 0)
            return strlen(signs[i]);
    return 0;
}

/* Accented letters belong to a word, and so does a key's "+". Chinese, whose characters have three
 * bytes, stands right beside a name. */
static size_t token_length(const char *text)
{
    size_t length = 0;
    for (;;) {
        unsigned char c = (unsigned char)text[length];
        if (c >= 0xC3 && c <= 0xC5 && text[length + 1])
            length += 2;
        else if (sign_length(text + length) > 0)
            length += sign_length(text + length);
        else if (c && (tri_is_letter((char)c) || strchr("0123456789'+", c)))
            length++;
        else
            return length;
    }
}

/* Such as the article in "A move", or "I". */
static bool is_plain_word(const char *text, const char *at)
{
    bool starts_sentence = at - text < 2 || at[-1] == '\n' || strchr(".!? ", at[-2]);
    return at[1] == ' ' && (*at == 'I' || (starts_sentence && strchr("AEOUY", *at)));
}

static bool is_a_word(const speller *s, const char *token)
{
    for (int i = 0; i < s->word_count; i++)
        if (strcmp(s->words[i].text, token) == 0)
            return true;
    return false;
}

static void add_label(const char *label, tri_buffer *out)
{
    if (is_capital(*label))
        /* TRANSLATORS: Spoken for a capital letter. */
        tri_buffer_print(out, _("capital %s"), label);
    else if (strchr(label, '\''))
        /* TRANSLATORS: Spoken for a point of the southern half. */
        tri_buffer_print(out, _("%s south"), label);
    else
        tri_buffer_add(out, label);
}

static void add_token(const speller *s, const char *token, tri_buffer *out)
{
    int point = named_point(s->board, token);
    if (point >= 0 && strcmp(tri_board_point_name(s->board, point), token) == 0) {
        add_label(token, out);
    } else if (is_a_word(s, token)) {
        for (const char *letter = token; *letter; letter++) {
            tri_buffer_add(out, letter > token ? C_("between the names in a list", ", ") : "");
            add_label((char[]){*letter, '\0'}, out);
        }
    } else {
        tri_buffer_add(out, token);
    }
}

void add_spelled(const speller *s, const char *text, tri_buffer *out)
{
    for (const char *at = text; *at;) {
        char token[TRI_WORD_SIZE];
        size_t length = token_length(at);
        bool may_be_name = length > 0 && length < sizeof token &&
                           (length <= 2 || at[length - 1] == '\'' || s->word_count > 0);
        if (s->board && may_be_name && !is_plain_word(text, at)) {
            memcpy(token, at, length);
            token[length] = '\0';
            add_token(s, token, out);
        } else {
            length += length == 0;
            tri_buffer_add_bytes(out, at, length);
        }
        at += length;
    }
}
