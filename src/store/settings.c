/* Settings as text. */
#include "settings.h"

#include "c_string.h"
#include "count.h"
#include "errors.h"
#include "plain_text.h"
#include "type_names.h"

#include <string.h>

/* A key keeps its meaning for good, so a file of any version is read for the keys it shares. */
#define VERSION_LINE "version=1"

typedef enum setting_type { SWITCH, INTEGER, REAL, CHOICE, PATH } setting_type;

typedef struct setting {
    const char *key;
    setting_type type;
    size_t offset;
    const char *initial;
    double min, max;
    const char *const *choices; /* by the value of the field, which is an enum */
} setting;

#define SETTING(field, ...)                                                                        \
    {                                                                                              \
#field, __VA_ARGS__, .offset = offsetof(tri_settings, field)                               \
    }

const char *const tri_theme_names[] = {"dark", "light", "contrast", NULL};
const char *const tri_ground_names[] = {"dark", "light", "clear", NULL};
const char *const tri_apron_names[] = {"off", "on", "lens", NULL};
const char *const tri_confirm_names[] = {"off", "on", "auto", NULL};
static const char *const swap_names[] = {"off", "on", "ask", NULL};

static const setting table[] = {
    SETTING(style, CHOICE, .initial = "hex", .choices = tri_style_names),
    SETTING(view, CHOICE, .initial = "north", .choices = tri_view_names),
    SETTING(scale, REAL, .initial = "1", .min = TRI_MIN_SCALE, .max = TRI_MAX_SCALE),
    SETTING(motion, SWITCH, .initial = "on"),
    SETTING(window_width, INTEGER, .initial = "1280", .min = 160, .max = 32767),
    SETTING(window_height, INTEGER, .initial = "800", .min = 120, .max = 32767),
    SETTING(maximised, SWITCH, .initial = "off"),
    SETTING(move_list, SWITCH, .initial = "off"),
    SETTING(move_numbers, SWITCH, .initial = "off"),
    SETTING(coordinates, SWITCH, .initial = "off"),
    SETTING(far_side, SWITCH, .initial = "off"),
    SETTING(borders, SWITCH, .initial = "off"),
    SETTING(lessons_offered, SWITCH, .initial = "off"),
    SETTING(lessons_done, INTEGER, .initial = "0", .min = 0, .max = 65535),
    SETTING(last_folder, PATH, .initial = ""),
    SETTING(hex_style, CHOICE, .initial = "tile", .choices = tri_style_names),
    SETTING(analyst, INTEGER, .initial = "0", .min = 0, .max = INT32_MAX),
    SETTING(theme, CHOICE, .initial = "dark", .choices = tri_theme_names),
    SETTING(sounds, SWITCH, .initial = "on"),
    SETTING(apron, CHOICE, .initial = "lens", .choices = tri_apron_names),
    SETTING(hex_apron, CHOICE, .initial = "off", .choices = tri_apron_names),
    SETTING(confirm_taps, CHOICE, .initial = "auto", .choices = tri_confirm_names),
    SETTING(needs, SWITCH, .initial = "on"),
    SETTING(tree, SWITCH, .initial = "off"),
    SETTING(coach, SWITCH, .initial = "off"),

    SETTING(unfold_wins, SWITCH, .initial = "on"),
    SETTING(ponder, SWITCH, .initial = "off"),
    SETTING(picture_ground, CHOICE, .initial = "light", .choices = tri_ground_names),
    SETTING(picture_answer, SWITCH, .initial = "on"),
    SETTING(picture_caption, SWITCH, .initial = "on"),
    SETTING(live_name, PATH, .initial = ""),
    SETTING(live_port, INTEGER, .initial = "7531", .min = 1, .max = 65535),
    SETTING(live_relay, PATH, .initial = ""),
    SETTING(live_page, PATH, .initial = ""),
    SETTING(swap_rule, CHOICE, .initial = "ask", .choices = swap_names),
    SETTING(person, PATH, .initial = ""),
    SETTING(language, PATH, .initial = "system"),
};

#define VIEW_NAME(NAME, name) #name,
const char *const tri_view_names[] = {TRI_VIEWS(VIEW_NAME) NULL};

static bool read_path(const char *text, char path[TRI_SETTINGS_PATH_SIZE])
{
    tri_buffer decoded = {0};
    tri_add_decoded_path(&decoded, tri_span_of(text));
    bool fits = !decoded.failed && decoded.length < TRI_SETTINGS_PATH_SIZE;
    if (fits)
        memcpy(path, tri_buffer_text(&decoded), decoded.length + 1);
    tri_buffer_free(&decoded);
    return fits;
}

static bool read_value(tri_settings *settings, const setting *row, const char *text)
{
    static const char *const switches[] = {"off", "on", "false", "true", "no",
                                           "yes", "0",  "1",     NULL};
    void *field = (char *)settings + row->offset;
    int index = tri_index_of_name(switches, text);
    /* Among choices too, "yes" is "on". */
    if (row->type == CHOICE)
        index = tri_index_of_name(row->choices, index >= 0 ? switches[index % 2] : text);
    switch (row->type) {
    case SWITCH:
        if (index >= 0)
            *(bool *)field = index % 2 == 1;
        return index >= 0;
    case CHOICE:
        if (index >= 0)
            *(int *)field = index;
        return index >= 0;
    case INTEGER:
        return tri_parse_integer(text, (int)row->min, (int)row->max, field);
    case REAL:
        return tri_parse_real(text, row->min, row->max, field);

    case PATH:
        return read_path(text, field);
    }
    return false;
}

static double clamp(double value, const setting *row)
{
    return value > row->max ? row->max : value >= row->min ? value : row->min;
}

/* With a point whatever the locale, and to six places at most. */
static void write_real(tri_buffer *text, double value)
{
    int millionths = (int)(value * 1e6 + 0.5);
    tri_buffer_print(text, "%d.%06d", millionths / 1000000, millionths % 1000000);
    while (!text->failed && text->bytes[text->length - 1] == '0')
        tri_buffer_cut(text, text->length - 1);
    if (!text->failed && text->bytes[text->length - 1] == '.')
        tri_buffer_cut(text, text->length - 1);
}

static void write_value(const tri_settings *settings, const setting *row, tri_buffer *text)
{
    const void *field = (const char *)settings + row->offset;
    switch (row->type) {
    case SWITCH:
        tri_buffer_add(text, *(const bool *)field ? "on" : "off");
        break;
    case CHOICE:
        tri_buffer_add(text, row->choices[*(const int *)field]);
        break;
    case INTEGER:
        tri_buffer_print(text, "%d", (int)clamp(*(const int *)field, row));
        break;
    case REAL:
        write_real(text, clamp(*(const double *)field, row));
        break;

    case PATH:
        tri_add_encoded_path(text, field);
        break;
    }
}

static void refuse_value(const setting *row, int number, const char *value, tri_error *error)
{
    static const char *const switches[] = {"on", "off", NULL};
    tri_buffer choices = {0};
    const char *last =
        tri_buffer_add_all_but_last(&choices, row->choices ? row->choices : switches);
    if (row->type == INTEGER || row->type == REAL)
        tri_set_error(
            error,
            _("Line %d of the settings was skipped: %s takes a number from %g to %g, not \"%s\""),
            number, row->key, row->min, row->max, value);
    else if (row->type == PATH)
        tri_set_error(error,
                      _("Line %d of the settings was skipped: %s takes a shorter path, not \"%s\""),
                      number, row->key, value);
    else
        tri_set_error(error,
                      /* TRANSLATORS: A key, its values but the last, the last, and what was
                         there. */
                      _("Line %d of the settings was skipped: %s takes %s or %s, not \"%s\""),
                      number, row->key, tri_buffer_text(&choices), last, value);
    tri_buffer_free(&choices);
}

void tri_settings_defaults(tri_settings *settings)
{
    memset(settings, 0, sizeof *settings);
    for (int i = 0; i < TRI_COUNT(table); i++)
        read_value(settings, &table[i], table[i].initial);
}

static size_t size_of(const setting *row)
{
    return row->type == SWITCH ? sizeof(bool)
           : row->type == REAL ? sizeof(double)
           : row->type == PATH ? TRI_SETTINGS_PATH_SIZE
                               : sizeof(int);
}

static bool same_value(const tri_settings *a, const tri_settings *b, const setting *row)
{
    const char *one = (const char *)a + row->offset;
    const char *other = (const char *)b + row->offset;
    return (row->type == PATH ? strcmp(one, other) : memcmp(one, other, size_of(row))) == 0;
}

void tri_settings_copy_changes(tri_settings *to, const tri_settings *settings,
                               const tri_settings *before)
{
    int done = to->lessons_done;
    for (const setting *row = table; row < table + TRI_COUNT(table); row++)
        if (!same_value(settings, before, row))
            memcpy((char *)to + row->offset, (const char *)settings + row->offset, size_of(row));
    /* Each lesson is a value of its own. */
    int changed = settings->lessons_done ^ before->lessons_done;
    to->lessons_done = (done & ~changed) | (settings->lessons_done & changed);
}

bool tri_settings_equal(const tri_settings *a, const tri_settings *b)
{
    for (int i = 0; i < TRI_COUNT(table); i++)
        if (!same_value(a, b, &table[i]))
            return false;
    return true;
}

typedef struct line {
    tri_span text; /* without outer spaces, like the next two */
    tri_span key, value;
    bool sound;         /* blank, a comment or key=value */
    const setting *row; /* NULL unless the key is in the table */
} line;

static bool is_key(tri_span key, const char *name)
{
    return tri_span_length(key) == strlen(name) && tri_span_starts(key, name);
}

/* Takes the first line off `rest`. */
static line next_line(tri_span *rest)
{
    const char *end = memchr(rest->start, '\n', tri_span_length(*rest));
    line found = {.text = tri_span_trim((tri_span){rest->start, end ? end : rest->end})};
    rest->start = end ? end + 1 : rest->end;
    size_t length = tri_span_length(found.text);
    bool comment = length == 0 || *found.text.start == '#';
    const char *equals = comment ? NULL : memchr(found.text.start, '=', length);
    found.sound = comment || equals;
    if (!equals)
        return found;
    found.key = tri_span_trim((tri_span){found.text.start, equals});
    found.value = tri_span_trim((tri_span){equals + 1, found.text.end});
    for (int i = 0; i < TRI_COUNT(table); i++)
        if (is_key(found.key, table[i].key))
            found.row = &table[i];
    return found;
}

/* Line by line, so that one damaged line does not change how the others are read. */
static tri_span decode(tri_buffer *text, const void *bytes, size_t size)
{
    tri_buffer raw = {0};
    tri_add_file_text(&raw, bytes, size);
    for (size_t start = 0, end; start < raw.length; start = end) {
        const char *newline = memchr(raw.bytes + start, '\n', raw.length - start);
        end = newline ? (size_t)(newline - raw.bytes) + 1 : raw.length;
        tri_add_utf8(text, (tri_span){raw.bytes + start, raw.bytes + end});
    }
    text->failed |= raw.failed;
    tri_buffer_free(&raw);
    return tri_span_of(tri_buffer_text(text));
}

static bool read_line(tri_settings *settings, const line *found, int number, tri_error *error)
{
    if (!found->sound)
        return TRI_FAIL(error, _("Line %d of the settings is not key=value, and was skipped"),
                        number);
    if (!found->row)
        return true;
    tri_buffer value = {0};
    tri_add_utf8(&value, found->value);
    bool good = !value.failed && read_value(settings, found->row, tri_buffer_text(&value));
    tri_buffer_free(&value);
    if (!good)
        refuse_value(found->row, number, tri_quote_of(found->value).text, error);
    return good;
}

bool tri_settings_read(tri_settings *settings, const void *bytes, size_t size, tri_error *error)
{
    tri_settings_defaults(settings);
    tri_buffer text = {0};
    tri_span rest = decode(&text, bytes, size);
    bool good = !text.failed || TRI_FAIL(error, TRI_NO_MEMORY);
    for (int number = 1; rest.start != rest.end; number++) {
        line found = next_line(&rest);
        /* The first fault is the one that is reported. */
        good &= read_line(settings, &found, number, good ? error : NULL);
    }
    tri_buffer_free(&text);
    return good;
}

char *tri_settings_write(const tri_settings *settings, const void *old, size_t old_size)
{
    tri_buffer before = {0};
    tri_buffer kept = {0};
    tri_span version = tri_span_of(VERSION_LINE);
    tri_span rest = decode(&before, old, old_size);
    while (rest.start != rest.end) {
        line found = next_line(&rest);
        int newer;
        if (is_key(found.key, "version")) {
            if (tri_parse_integer(tri_quote_of(found.value).text, 2, INT32_MAX, &newer))
                version = found.text; /* its keys stay, and so does its number */
        } else if (found.sound && !found.row && tri_span_length(found.text) > 0) {
            tri_add_utf8(&kept, found.text);
            tri_buffer_add_char(&kept, '\n');
        }
    }
    tri_buffer text = {.failed = before.failed || kept.failed};
    tri_add_utf8(&text, version);
    tri_buffer_add_char(&text, '\n');
    for (int i = 0; i < TRI_COUNT(table); i++) {
        tri_buffer_print(&text, "%s=", table[i].key);
        write_value(settings, &table[i], &text);
        tri_buffer_add_char(&text, '\n');
    }
    tri_buffer_add(&text, tri_buffer_text(&kept));
    tri_buffer_free(&before);
    tri_buffer_free(&kept);
    return tri_buffer_take(&text);
}
