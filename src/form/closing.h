/* A closing line follows a repeat, and tells the reader that no other round comes. */
#ifndef FORM_CLOSING_H
#define FORM_CLOSING_H

#include "form/walk.h"

/* Finds the statements of the lines that may follow a repeat, and returns their count. */
size_t find_closing_lines(const struct form *form, const struct statement *repeat,
                          const struct statement *closing[static MAX_DEPTH]);

/* Whether a reader could take the closing line for the start of another round. */
bool could_be_mistaken(struct walk *walk, const struct statement *repeat,
                       const struct statement *closing);

#endif
