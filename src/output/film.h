/*
 * What makes a picture a film: a cue on each part says when it appears. With no animation every
 * part shows, and that is the last frame.
 */
#ifndef OUTPUT_FILM_H
#define OUTPUT_FILM_H

#include "output/svg.h"

/* The cues are the steps of a scale, and then one for the end. */
enum { FINALE = HEAT_STEPS, MAX_FILMED_CELLS = 1 << 20 };

/* What is drawn between these appears at a cue. In a still picture they write nothing. */
void open_cue(struct page *page, size_t cue);
void close_cue(struct page *page);

/* A line with the noun and the greatest time so far, and then the finale's text. */
void put_counter(struct page *page, const struct matrix *times, const char *noun,
                 const char *finale);

#endif
