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

static void refuse_choice(const tri_option *option, const char *value, tri_buffer *text)
{
    tri_buffer others = {0};
    const char *last = tri_buffer_add_all_but_last(&others, option->choices);
    if (value)
        /* TRANSLATORS: An option, its values but the last, the last, and what was given. */
        tri_buffer_print(text, _("--%s takes %s or %s, not \"%s\""), option->name,
                         tri_buffer_text(&others), last, value);
    else
        /* TRANSLATORS: An option, its values but the last, and the last. */
        tri_buffer_print(text, _("--%s takes %s or %s"), option->name, tri_buffer_text(&others),
                         last);
    tri_buffer_free(&others);
}

static void refuse_number(const tri_option *option, const char *value, tri_buffer *text)
{
    char min[32] = "0";
    char max[32] = "18446744073709551615";
    if (option->type != TRI_OPTION_SEED) {
        tri_format(min, sizeof min, "%.10g", option->min);
        tri_format(max, sizeof max, "%.10g", option->max);
    }
    bool whole = option->type != TRI_OPTION_REAL;
    if (value)
        tri_buffer_print(text,
                         whole ? _("--%s takes a whole number from %s to %s, not \"%s\"")
                               : _("--%s takes a number from %s to %s, not \"%s\""),
                         option->name, min, max, value);
    else
        tri_buffer_print(text,
                         whole ? _("--%s takes a whole number from %s to %s")
                               : _("--%s takes a number from %s to %s"),
                         option->name, min, max);
}

void tri_option_refuse(const tri_option *option, const char *value, tri_buffer *text)
{
    if (option->type == TRI_OPTION_FLAG)
        tri_buffer_print(text, _("--%s takes no value, not \"%s\""), option->name,
                         value ? value : "");
    else if (option->type == TRI_OPTION_CHOICE)
        refuse_choice(option, value, text);
    else if (option->type != TRI_OPTION_TEXT)
        refuse_number(option, value, text);
    else if (option->value_name)
        /* TRANSLATORS: An option, and the name of its value in the help, such as N. */
        tri_buffer_print(text, _("--%s takes %s"), option->name, option->value_name);
    else
        tri_buffer_print(text, _("--%s takes a text"), option->name);
}

void tri_option_explain(const tri_option *option, tri_buffer *text)
{
    enum { HELP_COLUMN = 28 };
    size_t start = text->length;
    tri_buffer_print(text, "  --%s", option->name);
    if (option->value_name) {
        tri_buffer_print(text, " %s", option->value_name);
    } else if (option->type == TRI_OPTION_CHOICE) {
        for (int i = 0; option->choices[i]; i++)
            tri_buffer_print(text, "%c%s", i > 0 ? '|' : ' ', option->choices[i]);
    }
    int width = (int)(text->length - start);
    if (width + 2 > HELP_COLUMN) {
        tri_buffer_add_char(text, '\n');
        width = 0;
    }
    tri_buffer_print(text, "%*s%s\n", HELP_COLUMN - width, "", option->help);
}
