#include "properties.h"

#include "node.h"

#include <string.h>

tri_sgf_scanner tri_node_properties(const tri_node *node)
{
    return tri_sgf_scanner_of(tri_span_of(node->foreign ? node->foreign : ""));
}

bool tri_property_is(const tri_sgf_scanner *scanner, const char *names)
{
    for (const char *name = names; *name; name += *name == ' ') {
        size_t length = strcspn(name, " ");
        if (tri_span_length(scanner->name) == length &&
            memcmp(name, scanner->name.start, length) == 0)
            return true;
        name += length;
    }
    return false;
}

void tri_node_property(const tri_node *node, const char *name, tri_buffer *text)
{
    tri_sgf_scanner scanner = tri_node_properties(node);
    while (tri_sgf_scan(&scanner) == SGF_VALUE)
        if (tri_property_is(&scanner, name)) {
            tri_sgf_add_line(text, scanner.value);
            return;
        }
}

bool tri_node_number(const tri_node *node, const char *name, double min, double max, double *number)
{
    tri_buffer text = {0};
    tri_node_property(node, name, &text);
    bool known = tri_parse_real(tri_buffer_text(&text), min, max, number);
    tri_buffer_free(&text);
    return known;
}

/* Adds the properties that have one of the names, or else all the others. */
static void copy(const tri_node *node, const char *names, bool named, tri_buffer *sgf)
{
    tri_sgf_scanner scanner = tri_node_properties(node);
    while (tri_sgf_scan(&scanner) == SGF_VALUE)
        if (tri_property_is(&scanner, names) == named)
            tri_buffer_add_bytes(sgf, scanner.start, (size_t)(scanner.at - scanner.start));
}

void tri_node_copy_properties(const tri_node *node, const char *names, tri_buffer *sgf)
{
    copy(node, names, true, sgf);
}

bool tri_node_replace_properties(tri_node *node, const char *names, const tri_buffer *sgf,
                                 tri_error *error)
{
    tri_buffer all = {0};
    copy(node, names, false, &all);
    tri_buffer_add(&all, tri_buffer_text(sgf));
    bool replaced = all.failed || sgf->failed ? TRI_FAIL(error, TRI_NO_MEMORY)
                                              : tri_replace_text(&node->foreign, all.bytes, error);
    tri_buffer_free(&all);
    return replaced;
}

bool tri_node_set_property(tri_node *node, const char *name, const char *text, tri_error *error)
{
    tri_buffer sgf = {0};
    if (*text) {
        tri_buffer_print(&sgf, "%s[", name);
        tri_sgf_add_escaped(&sgf, text);
        tri_buffer_add_char(&sgf, ']');
    }
    bool set = tri_node_replace_properties(node, name, &sgf, error);
    tri_buffer_free(&sgf);
    return set;
}
