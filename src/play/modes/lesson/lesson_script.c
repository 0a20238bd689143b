#include "lesson_script.h"

#include "c_string.h"
#include "count.h"
#include "errors.h"
#include "memory_or_exit.h"
#include "modes/progress.h"
#include "plain_text.h"

#include <stdlib.h>
#include <string.h>

/* Ends the text at the first `mark`, and returns what follows it. */
static char *split(char *text, char mark)
{
    char *at = strchr(text, mark);
    if (!at)
        return text + strlen(text);
    *at = '\0';
    return at + 1;
}

/* An indented line carries on the one before it, and a bar starts a new paragraph. */
static void unfold(char *text)
{
    char *out = text;
    for (const char *in = text; *in; in++) {
        bool carries_on = in[0] == '\n' && in[1] == ' ';
        if (*in != '\r')
            *out++ = carries_on ? ' ' : *in;
        while (carries_on && in[1] == ' ')
            in++;
    }
    *out = '\0';
}

static void mark_paragraphs(char *text)
{
    for (char *bar = strstr(text, " | "); bar; bar = strstr(bar, " | ")) {
        bar[0] = bar[1] = '\n';
        memmove(bar + 2, bar + 3, strlen(bar + 3) + 1);
    }
}

static bool read_goal(lesson_step *s, char *rest)
{
    /* In the order of lesson_goal. */
    static const char *const goals[] = {"play", "solve", "join", "win", "block",
                                        "fork", "swap",  "game", NULL};
    s->answers = split(rest, ' ');
    s->goal = (lesson_goal)(1 + tri_index_of_name(goals, rest));
    return s->goal != GOAL_NONE;
}

static bool read_step_line(lesson_step *s, const char *word, char *rest)
{
    const struct {
        const char *word;
        const char **text;
    } texts[] = {{"black", &s->black}, {"white", &s->white}, {"reply", &s->reply},
                 {"say", &s->say},     {"lens", &s->lens},   {"mark", &s->mark},
                 {"wrong", &s->wrong}, {"face", &s->face}};
    mark_paragraphs(rest);
    for (int i = 0; i < TRI_COUNT(texts); i++)
        if (strcmp(word, texts[i].word) == 0) {
            *texts[i].text = rest;
            return true;
        }
    if (strcmp(word, "clear") == 0)
        return s->clears = true;
    if (strcmp(word, "diamond") == 0)
        return s->turns_diamond = true;
    if (strcmp(word, "as") == 0)
        return s->is_whites = strcmp(rest, "white") == 0;
    if (strcmp(word, "goal") == 0)
        return read_goal(s, rest);
    if (strcmp(word, "board") == 0) {
        s->size = (int)strtol(split(rest, ' '), NULL, 10);
        return tri_kind_parse(rest, &s->kind);
    }
    s->view = tri_index_of_name(tri_view_names, rest);
    return strcmp(word, "view") == 0 && s->view >= 0;
}

static bool read_tick(const lesson_script *script, lesson *l, const char *number)
{
    bool is_new = tri_parse_integer(number, 0, HIGHEST_TICK, &l->tick);
    for (const lesson *other = script->lessons; other < l; other++)
        is_new &= other->tick != l->tick;
    return is_new;
}

static bool read_line(lesson_script *script, const char *word, char *rest)
{
    if (strcmp(word, "course") == 0 && script->course_count < MAX_COURSES) {
        script->courses[script->course_count++] = (course){rest, script->count};
        return true;
    }
    if (strcmp(word, "lesson") == 0 && script->count < MAX_LESSONS) {
        /* Lessons before any `course` line make one without a title. */
        if (script->course_count == 0)
            script->courses[script->course_count++] = (course){""};
        script->lessons[script->count++] = (lesson){rest, "", -1, script->course_count - 1};
        script->courses[script->course_count - 1].count++;
        return true;
    }
    if (script->count == 0)
        return false;
    lesson *l = &script->lessons[script->count - 1];
    if (strcmp(word, "tick") == 0)
        return read_tick(script, l, rest);
    if (strcmp(word, "name") == 0)
        return *(l->name = rest) != '\0';
    if (strcmp(word, "step") == 0 && l->step_count < MAX_STEPS) {
        l->steps[l->step_count++] = (lesson_step){KEEP_VIEW, "", "", "", "", "", "", "", "", ""};
        return true;
    }
    return l->step_count > 0 && read_step_line(&l->steps[l->step_count - 1], word, rest);
}

bool lesson_script_read(lesson_script *script, const char *text, tri_error *error)
{
    script->text = must_have(tri_copy_text(text));
    script->count = script->course_count = 0;
    unfold(script->text);
    for (char *line = script->text, *next; *line; line = next) {
        next = split(line, '\n');
        char *rest = split(line, ' ');
        if (*line && *line != '#' && !read_line(script, line, rest))
            return TRI_FAIL(error, "The lessons have a wrong line: %s %s", line, rest);
    }
    return true;
}

void translate_paragraphs(const char *paragraphs, tri_buffer *text)
{
    char *copy = must_have(tri_copy_text(paragraphs));
    for (char *line = copy, *next; *line; line = next) {
        next = split(line, '\n');
        tri_buffer_print(text, "%s%s", _(line), *next ? "\n" : "");
    }
    free(copy);
}

void lesson_script_load(lesson_script *script)
{
    extern const unsigned char lessons_text[];
    lesson_script_read(script, (const char *)lessons_text, NULL);
}

int lesson_named(const char *name)
{
    lesson_script *script = must_have(malloc(sizeof *script));
    lesson_script_load(script);
    int index = script->count - 1;
    while (index > 0 && strcmp(script->lessons[index].name, name) != 0)
        index--;
    free(script->text);
    free(script);
    return index;
}
