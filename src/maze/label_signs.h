/* What shows that a row or a column of a table is labels, and not costs. */
#ifndef MAZE_LABEL_SIGNS_H
#define MAZE_LABEL_SIGNS_H

#include "input/table.h"
#include "maze/rules.h"

/* These give words for a message, such as "counts 0 1 2", or NULL if there is no sign. */
const char *sign_in_first_row(const struct maze *maze, const struct table *table);
const char *sign_in_first_column(const struct maze *maze, const struct table *table);

/* Labels keep their empty heading when the columns are put in another order. */
bool has_moved_labels(const struct maze *maze, const struct table *table);

#endif
