#include "side_panel.h"

#include <stdlib.h>

static void (*const panels[MODE_COUNT])(side_panel *, widgets *, const model *, rect) = {
    [MODE_GAME] = draw_move_list,        [MODE_PUZZLE] = draw_puzzle_panel,
    [MODE_LESSON] = draw_lesson_panel,   [MODE_EXPLORE] = draw_explore_panel,
    [MODE_THEOREM] = draw_theorem_panel,
};

bool has_side_panel(const model *m)
{
    mode_id id = session_mode(m->session)->id;
    if (shows_chat(m))
        return true;
    return id == MODE_GAME ? m->settings->move_list && !m->display->board_only : panels[id] != NULL;
}

void draw_side_panel(side_panel *panel, widgets *w, const model *m, rect box)
{
    draw_box(&w->list, box, 10, w->theme->panel);
    if (shows_chat(m))
        draw_chat(&panel->chat, w, m, rect_inset(box, 10, 8));
    else
        panels[session_mode(m->session)->id](panel, w, m, rect_inset(box, 10, 8));
}

void side_panel_follow(side_panel *panel, const change *c)
{
    panel->tree.is_laid_out &= !c->position && !c->edited;
    if (c->has_chatted)
        field_set(&panel->chat.line, "");
    if (c->position) {
        panel->moves.reveal = true;
        panel->text.offset = 0;
    }
}

void side_panel_free(side_panel *panel)
{
    tri_buffer_free(&panel->chat.line.text);
    free(panel->tree.layout.places);
}
