/* The buttons round a slide, and the list of chapters. */
#ifndef LECTURE_CONTROLS_H
#define LECTURE_CONTROLS_H

#include "figure.h"

/* To the list of chapters; out of the theorems, and the menu; and to the next slide or the last. */
void add_chapters_button(widgets *w, const model *m);
void add_exits(widgets *w, const model *m);
void add_steps(widgets *w, const model *m, bool is_wide);

/* Those that the slide offers. */
void add_tools(widgets *w, const model *m);

void add_chapter_list(widgets *w, const screen *s);

#endif
