/*
 * The text above an input. A header shows where the rows begin, so the titles above it are just
 * skipped. With no header, a line that looks like a title could be a row with an error.
 */
#ifndef INPUT_TITLES_H
#define INPUT_TITLES_H

#include "input/parser.h"

bool looks_like_title(const struct lexicon *lexicon, struct span line);
bool skip_to_input(struct parser *parser); /* Returns false at the end, or on an error. */
bool check_titles(struct parser *parser);  /* The current line is a row with no header. */
bool refuse_stray_text(struct parser *parser, size_t line);

/* The first row has an error. If it could be headings such as V1 V2, this adds the way out. */
void advise_on_headings(struct parser *parser);

#endif
