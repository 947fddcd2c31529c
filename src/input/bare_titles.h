/*
 * The titles above rows with no header. A header shows where the rows begin, but without one, a
 * line that looks like a title could be headings, or a row with an error.
 */
#ifndef INPUT_BARE_TITLES_H
#define INPUT_BARE_TITLES_H

#include "input/parser.h"

/* The current line is the first row, and the first title is the text's saved line. */
bool check_titles(struct parser *parser);

/*
 * Every line looked like a title, so the last ones may be rows of letters. They start at the last
 * change of width, and the error is given there.
 */
bool refuse_letters(struct parser *parser, size_t last_line);

/* The first row has an error. If it could be headings such as V1 V2, this adds the way out. */
void advise_on_headings(struct parser *parser);

#endif
