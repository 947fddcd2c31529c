/*
 * Fast paths for the lines that programs write. Each gives the same cells as cells.c, up to ten
 * times as quickly. They note no error, but leave any other line, right or wrong, to cells.c.
 * The reader's cells must have room for one in each byte of its line.
 */
#ifndef INPUT_QUICK_CELLS_H
#define INPUT_QUICK_CELLS_H

#include "input/cells.h"

bool translate_bytes(struct cell_reader *reader);
bool translate_separated(struct cell_reader *reader, char separator, bool allows_comma);
bool translate_row(struct cell_reader *reader); /* It finds the separator, and then calls that. */

#endif
