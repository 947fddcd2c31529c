/* Tables with headings, and with a label before each row, as pandas and R save them. */
#ifndef INPUT_LABELS_H
#define INPUT_LABELS_H

#include "input/parser.h"

/* Reads the rows below the current line, without their labels, to the end of the file. */
bool read_labelled_table(struct parser *parser);

#endif
