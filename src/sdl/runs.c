#include "runs.h"

#include "plain_text.h"
#include "utf8.h"

#include <fribidi.h>

/* A long word is cut before a letter, early enough to leave room for the last letter's marks. */
enum { LONGEST_WORD = RUN_BYTES - 15 };

typedef struct character {
    uint32_t code;
    hb_script_t script;
    bool letter, mark, plain;
} character;

static character read_character(const char *text, size_t *at)
{
    char byte = text[*at];
    if ((unsigned char)byte < 0x80) {
        ++*at;
        return (character){byte < ' ' ? ' ' : (uint32_t)byte, HB_SCRIPT_COMMON, tri_is_letter(byte),
                           false, true};
    }
    hb_unicode_funcs_t *unicode = hb_unicode_funcs_get_default();
    character c = {tri_next_character(text, at)};
    hb_unicode_general_category_t category = hb_unicode_general_category(unicode, c.code);
    c.script = hb_unicode_script(unicode, c.code);
    c.mark = c.script == HB_SCRIPT_INHERITED ||
             (category >= HB_UNICODE_GENERAL_CATEGORY_SPACING_MARK &&
              category <= HB_UNICODE_GENERAL_CATEGORY_NON_SPACING_MARK);
    /* An ideograph is a word by itself. */
    c.letter = category >= HB_UNICODE_GENERAL_CATEGORY_LOWERCASE_LETTER &&
               category <= HB_UNICODE_GENERAL_CATEGORY_UPPERCASE_LETTER &&
               c.script != HB_SCRIPT_HAN && c.script != HB_SCRIPT_HIRAGANA &&
               c.script != HB_SCRIPT_KATAKANA;
    c.plain = c.letter && c.code < PLAIN_CHARACTERS;
    /* So that a word may mix them. */
    if (c.plain || c.script == HB_SCRIPT_LATIN)
        c.script = HB_SCRIPT_COMMON;
    return c;
}

text_run first_run(const char *text, size_t length)
{
    enum { TATWEEL = 0x640 }; /* it stretches a word, and has no script */
    size_t end = 0;
    character first = read_character(text, &end);
    bool plain = first.plain;
    for (size_t next = end; end < length && text[end]; end = next) {
        character c = read_character(text, &next);
        bool same_word = first.letter && c.letter && next <= LONGEST_WORD &&
                         (c.script == first.script || c.code == TATWEEL);
        if (!same_word && !(c.mark && next <= RUN_BYTES))
            break;
        plain &= c.plain;
    }
    bool right_to_left = !first.plain && FRIBIDI_IS_RTL(fribidi_get_bidi_type(first.code));
    return (text_run){text, (int)end, first.code, first.script, right_to_left, plain};
}

/* A run has one direction, so its first character stands for it in the bidirectional algorithm. */
static void reorder(text_run *runs, int count)
{
    FriBidiChar characters[MOST_ORDERED] = {0};
    FriBidiStrIndex sources[MOST_ORDERED];
    FriBidiLevel levels[MOST_ORDERED];
    text_run logical[MOST_ORDERED];
    int lead = 0; /* of the letters that read from the right */
    for (int i = 0; i < count; i++) {
        logical[i] = runs[i];
        characters[i] = runs[i].first;
        if (FRIBIDI_IS_LETTER(fribidi_get_bidi_type(runs[i].first)))
            for (size_t at = 0; at < (size_t)runs[i].length; tri_next_character(runs[i].text, &at))
                lead += runs[i].right_to_left ? 1 : -1;
    }
    FriBidiParType direction = lead > 0 ? FRIBIDI_PAR_RTL : FRIBIDI_PAR_LTR;
    if (!fribidi_log2vis(characters, count, &direction, NULL, NULL, sources, levels))
        return;
    for (int i = 0; i < count; i++) {
        runs[i] = logical[sources[i]];
        runs[i].right_to_left = FRIBIDI_LEVEL_IS_RTL(levels[sources[i]]);
    }
}

int order_runs(const char *text, size_t length, size_t *at, text_run ordered[MOST_ORDERED])
{
    int count = 0;
    bool both_ways = false;
    for (; count < MOST_ORDERED && *at < length && text[*at]; count++) {
        ordered[count] = first_run(text + *at, length - *at);
        both_ways |= ordered[count].right_to_left;
        *at += (size_t)ordered[count].length;
    }
    if (both_ways)
        reorder(ordered, count);
    return count;
}
