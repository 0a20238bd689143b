/* The controls, each made of a few plain widgets. */
#include "widgets.h"

#include "type_names.h"

static const float corner = 9;

static widget control_of(const widgets *w, widget item, role kind)
{
    item.role = kind;
    item.flow = FLOW_ROW;
    item.corner = corner;
    item.gap = 6;
    item.padding = v2(item.padding.x > 0 ? item.padding.x : 12, 4);
    item.least = glms_vec2_maxv(item.least, glms_vec2_fill(control_height(w)));
    return item;
}

widget *add_icon(widgets *w, const char *icon, rgba ink)
{
    return add_widget(w, (widget){ROLE_PICTURE, .icon = icon, .style = {FONT_ICONS, 20, ink},
                                  .least = {{20, 20}}});
}

static widget *add_labelled(widgets *w, widget item, role kind)
{
    item.align = ALIGN_CENTRE;
    open_widget(w, control_of(w, item, kind));
    if (item.icon)
        add_icon(w, item.icon, w->theme->text);
    add_text(w, item.style.size > 0 ? item.style : body_text(w), item.name)->align = ALIGN_CENTRE;
    return close_widget(w);
}

widget *add_button(widgets *w, widget item)
{
    return add_labelled(w, item, ROLE_BUTTON);
}

widget *add_icon_button(widgets *w, widget item)
{
    item.align = ALIGN_CENTRE;
    item.padding.x = 1;
    open_widget(w, control_of(w, item, ROLE_BUTTON));
    add_icon(w, item.icon, w->theme->text);
    return close_widget(w);
}

void add_wide_button(widgets *w, widget item)
{
    item.grow = 1;
    item.padding.x = 6;
    add_button(w, item);
}

widget choice_tray(const widgets *w)
{
    return (widget){.ground = w->theme->button, .corner = corner, .flow = FLOW_WRAP};
}

void add_choice(widgets *w, widget item)
{
    item.icon = NULL;
    item.grow = 1;
    item.padding.x = 7;
    add_labelled(w, item, ROLE_CHOICE);
}

widget *add_choices(widgets *w, request r, const char *const *names, const int *values, int count)
{
    int chosen = r.action.value;
    open_widget(w, choice_tray(w));
    for (int i = 0; i < count; i++) {
        r.action.value = values ? values[i] : i;
        add_choice(w, (widget){.name = names[i], .on = r.action.value == chosen, .request = r});
    }
    return close_widget(w);
}

static void paint_square(widgets *w, const widget *self)
{
    rect square = rect_around(rect_centre(self->box), 20, 20);
    if (!self->on) {
        draw_frame(&w->list, square, 5, 1.5F, w->theme->dim);
        return;
    }
    draw_box(&w->list, square, 5, w->theme->text);
    draw_text(&w->list, rect_centre(square), ALIGN_CENTRE, (pen){FONT_ICONS, 18, w->theme->window},
              ICON_CHECK);
}

void add_check_box(widgets *w, widget item)
{
    item.padding.x = 4;
    WITHIN (w, control_of(w, item, ROLE_CHECK_BOX)) {
        add_widget(
            w, (widget){ROLE_PICTURE, .on = item.on, .paint = paint_square, .least = {{24, 20}}});
        add_text(w, body_text(w), item.name);
    }
}

void open_menu_entry(widgets *w, widget item)
{
    char keys[64];
    key_name(w, w->host->traits.has_touch ? KEY_NONE : item.key, keys, sizeof keys);
    item.padding.x = 8;
    item.key = KEY_NONE;
    item.tip = NULL;
    item = control_of(w, item, ROLE_MENU_ENTRY);
    item.least.y = w->for_finger || item.ground ? item.least.y : 30;
    open_widget(w, item);
    add_icon(w, item.on ? ICON_CHECK : "", w->theme->text);
    add_text(w, body_text(w), item.name)->grow = 1;
    add_text(w, (pen){FONT_SANS, 12, w->theme->dim}, keys)->optional = true;
}

void add_menu_entry(widgets *w, widget item)
{
    open_menu_entry(w, item);
    close_widget(w);
}

void add_stepper(widgets *w, widget less, const char *value, widget more)
{
    /* A text before it is its title, unless that is a whole sentence, which takes what is left. */
    const widget *before = &w->items[w->count - 1];
    const char *title = is_text(before) && before->grow == 0 ? before->name : NULL;
    less.icon = ICON_MINUS;
    more.icon = ICON_NEW;
    IN_ROW (w, .gap = 4) {
        add_icon_button(w, less);
        widget *text = add_text(w, title_text(w), value);
        text->align = ALIGN_CENTRE;
        text->least.x = 52;
        text->title = title;
        add_icon_button(w, more);
    }
}

widget *add_progress(widgets *w, float part)
{
    open_widget(w, (widget){ROLE_PICTURE, .ground = w->theme->window, .corner = 3, .flow = FLOW_ROW,
                            .size.x = 90, .least = {{24, 6}}, .hugs = true});
    add_widget(w, (widget){.ground = w->theme->win, .corner = 3, .grow = part});
    add_widget(w, (widget){.grow = 1 - part});
    return close_widget(w);
}

void draw_stone_icon(widgets *w, vec2s at, float radius, tri_colour colour)
{
    draw_raised_disc(&w->list, at, radius, radius > 7 ? RELIEF_DOMED : RELIEF_FLAT,
                     colour == TRI_BLACK ? w->theme->black : w->theme->white, 0);
    /* One of the two colours is always close to the panel's. */
    draw_ring(&w->list, at, radius - 0.5F, 1, w->theme->disabled);
}

static void paint_stone(widgets *w, const widget *self)
{
    draw_stone_icon(w, rect_centre(self->box), self->least.x / 2, (tri_colour)self->number);
}

widget *add_stone(widgets *w, tri_colour colour, float size)
{
    return add_widget(w, (widget){ROLE_PICTURE, tri_colour_title(colour), .paint = paint_stone,
                                  .number = (int)colour, .least = {{size, size}}});
}
