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
    const char *reason = stated_reason(session_game(s));
    const char *name =
        session_path(s) ? tri_path_name(session_path(s)) : session_mode(s)->kind->title;
    tri_buffer_print(title, "Tri: %s%s%s%s", game_headline(session_game(s)), *reason ? " " : "",
                     reason, name ? " - " : "");
    add_name(title, name ? name : "");
}
