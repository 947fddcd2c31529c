/* Checking that one line of an input fits one statement of a form. */
#ifndef FORM_FIT_LINE_H
#define FORM_FIT_LINE_H

#include "form/walk.h"

/* These add the values of the line to the input. For a row, the grid must have been measured. */
bool scan_numbers(struct walk *walk, const struct statement *statement, struct span line);
bool scan_row(struct walk *walk, const struct statement *grid, size_t row, struct span line);

/* Measures a grid. If its columns are open, its first row gives them. */
bool measure_by_row(struct walk *walk, const struct statement *grid, struct span line);

/* Whether the line could be the first of a round. The input stays as it is. */
bool could_start(struct walk *walk, const struct statement *repeat, struct span line);

#endif
