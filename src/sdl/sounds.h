/* The game's sounds, made of sine waves that die away. */
#ifndef SOUNDS_H
#define SOUNDS_H

#include "host.h"

enum { SAMPLE_RATE = 44100, MOST_SAMPLES = SAMPLE_RATE * 6 / 5 };

/* Returns the number of samples, of one channel. */
int synthesise(sound_kind kind, int16_t samples[MOST_SAMPLES]);

#endif
