/*
 * A film is an svg picture in which each part has a cue, which says when the part appears. A viewer
 * that does not animate shows every part, and that is the last frame.
 */
#ifndef OUTPUT_FILM_H
#define OUTPUT_FILM_H

#include "output/svg.h"

/* The cues are the steps of a scale, and then one for the end. */
enum { FINALE = HEAT_STEPS, MAX_FILMED_CELLS = 1 << 20 };

/* What is drawn between these appears at a cue. In a still picture they write nothing. */
void open_cue(struct page *page, size_t cue);
void close_cue(struct page *page);

/* Adds a line to a film. It shows the noun and the latest time so far, and at last the finale. */
void put_counter(struct page *page, const struct matrix *times, const char *noun,
                 const char *finale);

#endif
