/* Rows with no header. They make one grid, which goes on to the end of the file. */
#ifndef INPUT_BARE_ROWS_H
#define INPUT_BARE_ROWS_H

#include "input/rows.h"

bool read_bare_row(struct parser *parser, struct width width);
bool read_bare_rows(struct parser *parser); /* It starts at the current line. */

/* Warns of the empty cells that were left out, but may be missing values. Call it at the end. */
void warn_of_empty_cells(const struct parser *parser);

#endif
