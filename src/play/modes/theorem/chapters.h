/* The list of the theorems' chapters. Entering MODE_THEOREM with the value 0 shows that list, and
 * with a chapter's index plus 1 opens the chapter. */
#ifndef CHAPTERS_H
#define CHAPTERS_H

/* The row (brouwer, square) is chapters/brouwer.c, with the part of assets/theorems.txt that has
 * its name, and is shown by src/ui/lecture/square_figure.c. The figure `board` is the usual one. */
#define CHAPTERS(ROW)                                                                              \
    ROW(one_winner, groups)                                                                        \
    ROW(borsuk_ulam, world)                                                                        \
    ROW(brouwer, square) ROW(stealing, two_games) ROW(mirrors, ball) ROW(posts, stones)

#define CHAPTER_ID(name, figure) CHAPTER_##name,
enum { CHAPTERS(CHAPTER_ID) CHAPTER_COUNT };

/* In the player's language. */
const char *chapter_title(int index);
const char *chapter_summary(int index);

#endif
