#include "option_values.h"

#include "c_string.h"
#include "plain_text.h"

static bool set_choice(const tri_option *option, const char *text)
{
    int index = tri_index_of_name(option->choices, text);
    if (index >= 0)
        *(int *)option->value = index;
    return index >= 0;
}

bool tri_option_set(const tri_option *option, const char *text)
{
    switch (option->type) {
    case TRI_OPTION_FLAG:
        *(bool *)option->value = true;
        return true;
    case TRI_OPTION_INTEGER:
        return tri_parse_integer(text, (int)option->min, (int)option->max, option->value);
    case TRI_OPTION_REAL:
        return tri_parse_real(text, option->min, option->max, option->value);
    case TRI_OPTION_CHOICE:
        return set_choice(option, text);
    case TRI_OPTION_SEED:
        return tri_parse_unsigned(text, option->value);
    case TRI_OPTION_TEXT:
        *(const char **)option->value = text;
        return true;
    }
    return false;
}

static void list_choices(const tri_option *option, const char *between, const char *before_last,
                         tri_buffer *text)
{
    for (int i = 0; option->choices[i]; i++) {
        if (i > 0)
            tri_buffer_add(text, option->choices[i + 1] ? between : before_last);
        tri_buffer_add(text, option->choices[i]);
    }
}

void tri_option_describe(const tri_option *option, tri_buffer *text)
{
    switch (option->type) {
    case TRI_OPTION_FLAG:
        tri_buffer_add(text, "no value");
        break;
    case TRI_OPTION_INTEGER:
        tri_buffer_print(text, "a whole number from %d to %d", (int)option->min, (int)option->max);
        break;
    case TRI_OPTION_REAL:
        tri_buffer_print(text, "a number from %.10g to %.10g", option->min, option->max);
        break;
    case TRI_OPTION_CHOICE:
        list_choices(option, ", ", " or ", text);
        break;
    case TRI_OPTION_SEED:
        tri_buffer_add(text, "a whole number from 0 to 18446744073709551615");
        break;
    case TRI_OPTION_TEXT:
        tri_buffer_add(text, option->value_name ? option->value_name : "a text");
        break;
    }
}

void tri_option_explain(const tri_option *option, tri_buffer *text)
{
    enum { HELP_COLUMN = 28 };
    size_t start = text->length;
    tri_buffer_print(text, "  --%s", option->name);
    if (option->value_name) {
        tri_buffer_print(text, " %s", option->value_name);
    } else if (option->type == TRI_OPTION_CHOICE) {
        tri_buffer_add_char(text, ' ');
        list_choices(option, "|", "|", text);
    }
    int width = (int)(text->length - start);
    if (width + 2 > HELP_COLUMN) {
        tri_buffer_add_char(text, '\n');
        width = 0;
    }
    tri_buffer_print(text, "%*s%s\n", HELP_COLUMN - width, "", option->help);
}
