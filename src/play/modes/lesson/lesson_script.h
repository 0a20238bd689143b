/* The lessons as data. The format is described at the top of assets/lessons.txt. */
#ifndef LESSON_SCRIPT_H
#define LESSON_SCRIPT_H

#include "change.h"
#include "settings.h"
#include "text_buffer.h"

enum { MAX_STEPS = 8, MAX_LESSONS = 24, MAX_COURSES = 4 };

typedef enum lesson_goal {
    GOAL_NONE,
    GOAL_PLAY,
    GOAL_SOLVE,
    GOAL_JOIN,
    GOAL_WIN,
    GOAL_BLOCK,
    GOAL_FORK,
    GOAL_SWAP,
    GOAL_GAME
} lesson_goal;

/* Texts point into the script, and are "" where the file has none. */
typedef struct lesson_step {
    int view;
    const char *black, *white, *reply, *mark, *face, *lens;
    const char *say, *wrong;
    const char *answers; /* the points that the goal names */
    lesson_goal goal;
    tri_kind kind;
    int size; /* of the new, empty board that the step starts with; or 0 */
    bool clears, turns_diamond, is_whites;
} lesson_step;

typedef struct lesson {
    const char *title, *name;
    int tick, course;
    lesson_step steps[MAX_STEPS];
    int step_count;
} lesson;

/* Its lessons follow each other in the script. */
typedef struct course {
    const char *title;
    int first, count;
} course;

typedef struct lesson_script {
    char *text;
    lesson lessons[MAX_LESSONS];
    int count;
    course courses[MAX_COURSES];
    int course_count;
} lesson_script;

/* The script keeps a copy of the text, which is the caller's to free even after a failure. */
bool lesson_script_read(lesson_script *script, const char *text, tri_error *error);

/* Adds a text of the script in the player's language. Each of its paragraphs is a message. */
void translate_paragraphs(const char *paragraphs, tri_buffer *text);

/* Reads assets/lessons.txt, which is built into the program. */
void lesson_script_load(lesson_script *script);

/* The index of the lesson that has this `name` line, for ACT_ENTER; or 0. */
int lesson_named(const char *name);

#endif
