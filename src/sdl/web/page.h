/* The functions of page.js and mirror.js. Every `char *` that one returns is the caller's to free.
 */
#ifndef PAGE_H
#define PAGE_H

#include <SDL.h>
#include <stdbool.h>

/* What the page has to tell, each with a text. */
typedef enum page_news {
    NEWS_FILE_CHOSEN, /* its path, or "" */
    NEWS_FILE_DROPPED,
    NEWS_TEXT_OPENED, /* dropped, or after the address's "#" */
    NEWS_TYPED,
    NEWS_COMPOSING,
    NEWS_PASTED,
    NEWS_TOUCH_CANCELLED,
    NEWS_LEAVING,
    NEWS_EXPOSED,
    NEWS_NODE_FOCUSED, /* these three have the node's id, the caret and the text, a space between */
    NEWS_NODE_PRESSED,
    NEWS_NODE_EDITED
} page_news;

void page_start(void);

/* NULL if there is none. */
char *page_next_news(page_news *kind);

/* The page's address, up to and with its "#". */
char *page_address(void);
bool page_is_on_apple(void);
bool page_has_touch(void);
bool page_matches(const char *media_query);
void page_complain(const char *message);

/* From a frame's drawing until the browser is ready for the next. The page round the canvas
 * takes the colour `ground`. */
void page_frame_drawn(uint32_t ground);
bool page_frame_is_pending(void);

void page_choose_file(void);
bool page_is_full_screen(void);
void page_set_full_screen(bool on);
void page_play(const int16_t *samples, int count, int rate);

/* The browser may ask the player first, so these two answer later: page_answer is NULL until then.
 * It is what was pasted, or else "". */
void page_copy(const char *text, const char *png, size_t png_size);
void page_paste(void);
char *page_answer(bool *refused);

/* An element is made or changed for a node, and placed in parts of the canvas's size. */
void mirror_put(int id, const char *aria_role, unsigned states, const char *name,
                const char *description);
void mirror_place(int id, float x, float y, float width, float height);
void mirror_number(int id, int number, int count);
void mirror_fill(int id, const char *value, size_t caret, bool is_selected);
void mirror_remove(int id);

/* For all nodes in their order. The first is its own parent. */
void mirror_attach(int id, int parent);
void mirror_finish(int focus, const char *speech, const char *language);

/* In the field that has the focus. */
void mirror_start_typing(void);
void mirror_stop_typing(void);

#endif
