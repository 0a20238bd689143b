/* Where the parts of the window go. */
#ifndef SCREEN_H
#define SCREEN_H

#include "board/scene.h"
#include "dialogs/dialog_stack.h"
#include "input/cursor.h"
#include "panels/side_panel.h"
#include "panels/status.h"

/* What a frame shows. All of it must last until the tree has been painted. */
typedef struct screen {
    const model *model;
    const stage *stage;
    const scene *scene;
    const notice *notice;
    inquiry asked;
    side_panel *panel;
    dialog_stack *dialogs;
    rect *board;          /* is given the board's area, which the stage is for */
    const cursor *cursor; /* NULL unless the board has the focus */
} screen;

void build_screen(widgets *w, const screen *s);

#endif
