#include "speaker.h"

#include "page.h"
#include "sounds.h"

void speaker_play(speaker *s, sound_kind kind)
{
    (void)s;
    int16_t samples[MOST_SAMPLES];
    page_play(samples, synthesise(kind, samples), SAMPLE_RATE);
}

void speaker_close(speaker *s)
{
    (void)s;
}
