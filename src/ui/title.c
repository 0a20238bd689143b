#include "title.h"

#include "describe.h"
#include "files.h"
#include "utf8.h"

/* Also those that break the line or turn the direction of writing. */
static bool is_control(uint32_t code)
{
    return code < ' ' || (code >= 0x7F && code < 0xA0) || (code >= 0x2028 && code <= 0x202E) ||
           (code >= 0x2066 && code <= 0x2069);
}

static void add_name(tri_buffer *title, const char *name)
{
    for (size_t at = 0, start = 0; name[at]; start = at) {
        uint32_t code = tri_next_character(name, &at);
        if (code == TRI_REPLACEMENT || is_control(code))
            tri_buffer_add(title, "\uFFFD");
        else
            tri_buffer_add_bytes(title, name + start, at - start);
    }
}

void describe_window(const session *s, tri_buffer *title)
{
    const char *mode_title = session_mode(s)->kind->title;
    const char *name = session_path(s) ? tri_path_name(session_path(s))
                       : mode_title    ? _(mode_title)
                                       : NULL;
    tri_buffer_print(title, C_("the window's title", "Tri: %s"),
                     headline_with_reason(session_game(s)));
    tri_buffer_add(title, name ? " - " : "");
    add_name(title, name ? name : "");
}
