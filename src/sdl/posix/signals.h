#ifndef SIGNALS_H
#define SIGNALS_H

/* Makes SIGHUP quit as SIGTERM does, unless it is being ignored. To be called after SDL_Init. */
void catch_hang_up(void);

#endif
