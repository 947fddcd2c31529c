/* Tables with a heading above each column and a label before each row, as pandas and R save them.
 */
#ifndef INPUT_LABELS_H
#define INPUT_LABELS_H

#include "input/parser.h"

/* Whether the current line is the headings of such a table. This reads one line ahead. */
bool starts_labelled_table(struct parser *parser);

/* Reads the rows below those headings, without their labels, to the end of the file. */
bool read_labelled_table(struct parser *parser);

#endif
