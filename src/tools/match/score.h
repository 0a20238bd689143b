/* What a number of wins says about the true share. */
#ifndef TRI_SCORE_H
#define TRI_SCORE_H

typedef struct interval {
    double low, high;
} interval;

/* Wilson's 95% interval. A draw is half a win. There must be a game. */
interval score_interval(double wins, int games);

#endif
