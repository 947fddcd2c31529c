/* Searching a form for faults that only some numbers show, and for its largest grid. */
#ifndef CUSTOM_SURVEY_H
#define CUSTOM_SURVEY_H

#include "custom/walk.h"

/* Finds the faults that parsing cannot, and fills in each field's in_largest. */
bool survey_form(struct form *form, struct error *error);

/* closing.c: the statements of the lines that may follow a repeat. Returns their count. */
size_t find_closing_lines(const struct form *form, const struct statement *repeat,
                          const struct statement *closing[static MAX_DEPTH]);

/* closing.c: whether a reader could take this line for the start of another round. */
bool could_be_mistaken(struct walk *walk, const struct statement *repeat,
                       const struct statement *closing);

#endif
