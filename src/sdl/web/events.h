/* The page's news as SDL's events. */
#ifndef EVENTS_H
#define EVENTS_H

/* The text that the browser gave with the paste key, once, for the caller to free; or NULL. */
char *take_pasted_text(void);

#endif
