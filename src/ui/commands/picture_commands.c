#include "picture_commands.h"

#include "describe.h"
#include "draw/svg.h"
#include "records.h"
#include "type_names.h"
#include "widgets/widgets.h"

static void add_caption(tri_buffer *caption, const tri_game *game)
{
    for (tri_colour colour = TRI_BLACK; colour <= TRI_WHITE; colour++)
        if (*tri_game_player(game, colour))
            tri_buffer_print(caption, "%s: %s.  ", tri_colour_title(colour),
                             tri_game_player(game, colour));
    tri_buffer_print(caption, "%s", game_headline(game));
}

void export_picture(const host *h, view *v, rect area, const scene *sc, const char *path, change *c)
{
    const char *comment = tri_node_comment(tri_game_current(sc->game));
    tri_buffer caption = {0};
    add_caption(&caption, sc->game);

    widgets page = {.host = h, .theme = &dark_theme, .window = {0, 0, INFINITY, INFINITY}};
    rect frame = area;
    rect text = {frame.x + 16, frame.y + frame.h + 4, frame.w - 32, 0};
    frame.h += 14 + paragraph_height(&page, text.w, body_text(&page), tri_buffer_text(&caption)) +
               paragraph_height(&page, text.w, small_text(&page), comment);
    stage at_rest;
    view_stage(v, area, INFINITY, &at_rest);
    draw_box(&page.list, frame, 0, page.theme->window);
    draw_scene(&page.list, &at_rest, sc);
    text.y += paragraph(&page, text, body_text(&page), tri_buffer_text(&caption));
    paragraph(&page, text, small_text(&page), comment);

    tri_error error = {TRI_NO_MEMORY};
    tri_buffer svg = {0};
    svg_write(&svg, &page.list, frame, tri_buffer_text(&caption), comment);
    if (!svg.failed && write_file(path, svg.bytes, svg.length, &error))
        change_say(c, "Exported %s", path);
    else
        change_fail(c, error.message);
    tri_buffer_free(&svg);
    tri_buffer_free(&caption);
    widgets_free(&page);
}
