#include "events.h"

#include "c_string.h"
#include "file_dialog.h"
#include "page.h"
#include "platform.h"
#include "reader.h"
#include "threads.h"
#include "web/turns.h"

#include <math.h>
#include <stdlib.h>

static Uint32 dialog_answer;
static char *pasted;

static void push(SDL_Event e)
{
    SDL_PushEvent(&e);
}

static void answer_dialog(const char *path)
{
    push((SDL_Event){.user = {.type = dialog_answer,
                              .code = DIALOG_ANSWERED,
                              .data1 = *path ? SDL_strdup(path) : NULL}});
}

/* What is written into the home folder is downloaded, and the browser decides where that goes. */
static void open_dialog(SDL_Window *owner, const file_query *query, Uint32 answer)
{
    (void)owner;
    dialog_answer = answer;
    char path[1024];
    if (!query->saving)
        page_choose_file();
    else if (SDL_snprintf(path, sizeof path, "/%s", query->name) > 0)
        answer_dialog(path);
}

void (*const open_file_dialog)(SDL_Window *owner, const file_query *query,
                               Uint32 answer) = open_dialog;

static void type(const char *text)
{
    while (*text) {
        SDL_Event e = {.type = SDL_TEXTINPUT};
        text += SDL_max(1, SDL_utf8strlcpy(e.text.text, text, sizeof e.text.text));
        push(e);
    }
}

/* The browser tells what is pasted only after the key, so the key is held back until then. */
static void press_paste_key(const char *text)
{
    free(pasted);
    pasted = tri_copy_text(text);
    SDL_Keysym v = {SDL_SCANCODE_V, SDLK_v,
                    platform_traits().has_command_key ? KMOD_LGUI : KMOD_LCTRL};
    push((SDL_Event){.key = {.type = SDL_KEYDOWN, .keysym = v}});
    push((SDL_Event){.key = {.type = SDL_KEYUP, .keysym = v}});
}

char *take_pasted_text(void)
{
    char *text = pasted;
    pasted = NULL;
    return text;
}

static void ask_of_node(event_kind kind, const char *text)
{
    char *rest;
    event asked = {kind, .node = (int)strtol(text, &rest, 10)};
    asked.caret = (int)strtol(rest, &rest, 10);
    asked.text = rest + 1;
    reader_ask(asked);
}

static void pass_on(page_news kind, const char *text)
{
    switch (kind) {
    case NEWS_FILE_CHOSEN:
        answer_dialog(text);
        break;
    case NEWS_FILE_DROPPED:
        push((SDL_Event){.drop = {.type = SDL_DROPFILE, .file = SDL_strdup(text)}});
        break;
    case NEWS_TEXT_OPENED:
        push((SDL_Event){.drop = {.type = SDL_DROPTEXT, .file = SDL_strdup(text)}});
        push((SDL_Event){.drop = {.type = SDL_DROPCOMPLETE}});
        break;
    case NEWS_TYPED:
        type(text);
        break;
    case NEWS_COMPOSING:
        push((SDL_Event){.editExt = {.type = SDL_TEXTEDITING_EXT, .text = SDL_strdup(text)}});
        break;
    case NEWS_PASTED:
        press_paste_key(text);
        break;
    case NEWS_TOUCH_CANCELLED:
        push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_LEAVE}});
        break;
    case NEWS_EXPOSED:
        push((SDL_Event){.window = {.type = SDL_WINDOWEVENT, .event = SDL_WINDOWEVENT_EXPOSED}});
        break;
    case NEWS_NODE_FOCUSED:
        ask_of_node(EVENT_NODE_FOCUS, text);
        break;
    case NEWS_NODE_PRESSED:
        ask_of_node(EVENT_NODE_PRESS, text);
        break;
    case NEWS_NODE_EDITED:
        ask_of_node(EVENT_NODE_EDIT, text);
        break;
    case NEWS_LEAVING:
        push((SDL_Event){.type = SDL_QUIT});
        break;
    }
}

/* The time is never up before the browser has shown the last frame. So however long frames take,
 * the browser and the engine have a turn between any two. */
bool platform_await_event(SDL_Event *e, double seconds)
{
    for (double end = tri_clock() + seconds;;) {
        page_news kind;
        for (char *text; (text = page_next_news(&kind)); free(text))
            pass_on(kind, text);
        if (SDL_PeepEvents(e, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0)
            return true;
        free(take_pasted_text());
        bool pending = page_frame_is_pending();
        if (!pending && tri_clock() >= end)
            return false;
        tri_take_turns(pending ? INFINITY : end - tri_clock());
    }
}

void platform_frame_drawn(rgba ground)
{
    page_frame_drawn(ground);
}
