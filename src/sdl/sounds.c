#include "sounds.h"

typedef struct partial {
    float start; /* in seconds */
    float hertz;
    float level; /* of full scale */
    float decay; /* the seconds in which it falls to 1/e */
} partial;

enum { MOST_PARTIALS = 8 };

static const struct {
    int samples;
    float attack; /* in seconds */
    partial partials[MOST_PARTIALS];
} sounds[SOUND_COUNT] = {
    /* A knock on wood: a low body under short partials that are not in harmony. */
    [SOUND_STONE] = {SAMPLE_RATE / 9,
                     0.0006F,
                     {{0, 196, 0.07F, 0.022F},
                      {0, 540, 0.08F, 0.014F},
                      {0, 1130, 0.07F, 0.008F},
                      {0, 1870, 0.04F, 0.005F},
                      {0, 3050, 0.02F, 0.003F}}},
    /* A rising major chord on a marimba, whose bars also sound two octaves up. */
    [SOUND_WIN] = {MOST_SAMPLES,
                   0.004F,
                   {{0, 392.0F, 0.07F, 0.16F},
                    {0, 1568, 0.01F, 0.04F},
                    {0.11F, 493.9F, 0.07F, 0.16F},
                    {0.11F, 1976, 0.01F, 0.04F},
                    {0.22F, 587.3F, 0.07F, 0.18F},
                    {0.22F, 2349, 0.01F, 0.04F},
                    {0.33F, 784.0F, 0.08F, 0.24F},
                    {0.33F, 3136, 0.01F, 0.04F}}},
    /* Two short, high notes. */
    [SOUND_LOW_TIME] = {SAMPLE_RATE / 2,
                        0.003F,
                        {{0, 880, 0.11F, 0.05F}, {0.16F, 880, 0.11F, 0.05F}}},
};

int synthesise(sound_kind kind, int16_t samples[MOST_SAMPLES])
{
    int count = sounds[kind].samples;
    for (int i = 0; i < count; i++) {
        float sum = 0;
        for (int k = 0; k < MOST_PARTIALS; k++) {
            const partial *p = &sounds[kind].partials[k];
            float age = (float)i / SAMPLE_RATE - p->start;
            if (age > 0 && age < 10 * p->decay)
                sum += p->level * fminf(1, age / sounds[kind].attack) * expf(-age / p->decay) *
                       sinf(2 * GLM_PIf * p->hertz * age);
        }
        /* The last quarter fades to silence, as a sudden end would click. */
        float fade = fminf(1, 4 * (float)(count - 1 - i) / (float)count);
        samples[i] = (int16_t)(sum * fade * INT16_MAX);
    }
    return count;
}
