/* The side panel of a game's story. */
#include "commands/picture_commands.h"
#include "describe.h"
#include "modes/story/story_mode.h"
#include "result.h"
#include "side_panel.h"

static void add_chapters(widgets *w, const story *s)
{
    tri_colour winner = tri_result_winner(tri_sgf_result(s->mode.game));
    int moves = s->review.steps[s->review.count - 1].number;
    if (s->turn.length > 0)
        add_passage(w, _("The turning point"), tri_buffer_text(&s->turn));
    if (story_has_ended(s))
        add_passage(
            w, tree_text(w, _("%s wins"), name_in_sentence(s->mode.game, winner)),
            s->pace > 0 && s->turning_point < 0
                ? tree_text(w,
                            P_("After %d move, with no turning point that the computer can see",
                               "After %d moves, with no turning point that the computer can see",
                               moves),
                            moves)
                : tree_text(w, P_("After %d move", "After %d moves", moves), moves));
    else if (s->turn.length == 0)
        /* TRANSLATORS: Two players' names. */
        add_passage(w,
                    tree_text(w, _("%s against %s"), name_in_sentence(s->mode.game, TRI_BLACK),
                              name_in_sentence(s->mode.game, TRI_WHITE)),
                    s->pace > 0 ? "" : _("Looking for the turning point…"));
}

void add_story_panel(side_panel *panel, widgets *w, const model *m)
{
    const story *s = (const story *)session_mode(m->session);
    add_mode_heading(w, _("Story"));
    IN_COLUMN (w, .padding.x = 12)
        add_progress(w, (float)s->shown / (float)(s->review.count - 1))->hugs = false;
    WITHIN (w, panel_body(&panel->body))
        add_chapters(w, s);
    WITHIN (w, panel_footer())
        if (!story_has_ended(s)) {
            add_wide_button(w, session_widget(m->session, (action){STORY_SKIP}, _("To the end")));
        } else {
            add_wide_button(w, session_widget(m->session, (action){ACT_ENTER, 0, MODE_STORY},
                                              C_("start the lesson over", "Again")));
            add_wide_button(w, (widget){.name = _("Copy picture"),
                                        .request = {TO_PICTURE, {PICTURE_COPY, PICTURE_PNG}},
                                        .look = LOOK_PRIMARY});
        }
}
