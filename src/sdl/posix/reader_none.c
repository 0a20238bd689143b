/* For macOS, and a build without ATK. */
#include "reader.h"

void reader_open(SDL_Window *handle)
{
    (void)handle;
}

void reader_close(void)
{
}

bool reader_is_listening(void)
{
    return false;
}

void reader_show(const access_tree *tree)
{
    (void)tree;
}

bool reader_takes_key(reader_key pressed)
{
    (void)pressed;
    return false;
}
