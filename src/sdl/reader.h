/* The system's screen readers. Each platform has one file that serves them the nodes. */
#ifndef READER_H
#define READER_H

#include "access/nodes.h"

#include <SDL.h>

/* Its `user.data1` is an event for the application, to be given to SDL_free. The types of
 * keys.h follow it. */
enum { READER_EVENT = SDL_LASTEVENT - 4 };

/* Where there is no screen reader, nothing comes of it. */
void reader_open(SDL_Window *handle);
void reader_close(void);

/* Whether reader_show is wanted after each frame. */
bool reader_is_listening(void);
void reader_show(const access_tree *tree);

/* A key as X11 would tell it. */
typedef struct reader_key {
    bool is_down;
    uint32_t symbol, code, modifiers, time;
} reader_key;

/* For X11 and Wayland, where a screen reader hears keys only from the program. True if it takes
 * this one for a command of its own. */
bool reader_takes_key(reader_key pressed);

/* Passes on what a screen reader asks, from any thread. The text is copied. */
static inline void reader_ask(event asked)
{
    size_t size = asked.text ? SDL_strlen(asked.text) + 1 : 0;
    event *copy = SDL_malloc(sizeof asked + size);
    if (!copy)
        return;
    *copy = asked;
    copy->text = asked.text ? SDL_memcpy(copy + 1, asked.text, size) : NULL;
    if (SDL_PushEvent(&(SDL_Event){.user = {.type = READER_EVENT, .data1 = copy}}) != 1)
        SDL_free(copy);
} /* NOLINT(clang-analyzer-unix.Malloc): the event has it */

#endif
