#include "script.h"

#include "memory_or_exit.h"
#include "rules.h"

#include <string.h>

extern const unsigned char theorems_text[];

/* The text of a line that starts with that word, or NULL. */
static const char *after_word(const char *line, const char *word)
{
    size_t length = strlen(word);
    return strncmp(line, word, length) == 0 && line[length] == ' ' ? line + length + 1 : NULL;
}

static bool is_rest_of_line(const char *at, const char *text)
{
    return text && strcspn(at, "\r\n") == strlen(text) && strncmp(at, text, strlen(text)) == 0;
}

/* Without a slide, it looks before the chapter's first. */
static script_line look_up(const char *name, const char *slide, const char *word)
{
    script_line found = {""};
    bool in_chapter = false;
    bool in_slide = false;
    for (const char *line = (const char *)theorems_text; *line; line += strspn(line, "\r\n")) {
        const char *text = after_word(line, word);
        if (after_word(line, "chapter")) {
            in_chapter = is_rest_of_line(after_word(line, "chapter"), name);
            in_slide = !slide;
        } else if (after_word(line, "slide")) {
            in_slide = is_rest_of_line(after_word(line, "slide"), slide);
        } else if (text && in_chapter && in_slide) {
            tri_format(found.text, sizeof found.text, "%.*s", (int)strcspn(text, "\r\n"), text);
            break;
        }
        line += strcspn(line, "\r\n");
    }
    return found;
}

script_line slide_line(const chapter *ch, const char *word)
{
    return look_up(ch->kind->name, ch->slide, word);
}

script_line slide_message(const chapter *ch, const char *word)
{
    script_line english = slide_line(ch, word);
    script_line message;
    tri_format(message.text, sizeof message.text, "%s", *english.text ? _(english.text) : "");
    return message;
}

tri_kind chapter_game_kind(const chapter *ch)
{
    tri_kind kind = TRI_DEFAULT_KIND;
    tri_kind_parse(look_up(ch->kind->name, NULL, "game").text, &kind);
    return kind;
}

tri_game *new_chapter_game(const chapter *ch, int size, tri_style style)
{
    return must_have(tri_game_new(chapter_game_kind(ch), size, style, NULL));
}
