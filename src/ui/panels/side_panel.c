#include "side_panel.h"

#include <stdlib.h>

static void (*const panels[MODE_COUNT])(side_panel *, widgets *, const model *) = {
    [MODE_GAME] = add_move_list,      [MODE_PUZZLE] = add_puzzle_panel,
    [MODE_LESSON] = add_lesson_panel, [MODE_EXPLORE] = add_explore_panel,
    [MODE_STORY] = add_story_panel,   [MODE_PLAYOUT] = add_playout_panel,
};

bool has_side_panel(const model *m)
{
    mode_id id = session_mode(m->session)->id;
    if (shows_chat(m))
        return true;
    return id == MODE_GAME ? lists_moves(m) && !m->display->board_only : panels[id] != NULL;
}

void add_side_panel(side_panel *panel, widgets *w, const model *m)
{
    if (shows_chat(m))
        add_chat(&panel->chat, w, m);
    else
        panels[session_mode(m->session)->id](panel, w, m);
}

void side_panel_follow(side_panel *panel, const change *c)
{
    panel->tree.is_laid_out &= !c->position && !c->edited;
    if (c->has_chatted)
        field_set(&panel->chat.line, "");
    if (c->position == POSITION_REPLACED)
        panel->body.offset = 0;
    if (c->position) {
        panel->moves.reveal = true;
        panel->comment.offset = 0;
    }
}

void side_panel_free(side_panel *panel)
{
    tri_buffer_free(&panel->chat.line.text);
    free(panel->tree.layout.places);
}
