/* The text above an input. */
#ifndef INPUT_TITLES_H
#define INPUT_TITLES_H

#include "input/parser.h"

bool looks_like_title(const struct lexicon *lexicon, struct span line);
bool skip_to_input(struct parser *parser); /* Returns false at the end, or on an error. */
bool refuse_stray_text(struct parser *parser, size_t line);

#endif
