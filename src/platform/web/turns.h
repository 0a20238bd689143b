/* A page has one thread, and may have no more without headers that plain hosts do not send. So the
 * program's threads are fibers, which take turns on it with the browser. */
#ifndef TRI_TURNS_H
#define TRI_TURNS_H

/* For the first thread: gives the others one turn, and then the browser. If no thread has work, it
 * sleeps for at most `seconds`, which may be INFINITY, or until Turns.wake() in threads.js. */
void tri_take_turns(double seconds);

#endif
