/* The escapes that keep any bytes printable on one line. */
#ifndef LIB_ESCAPE_H
#define LIB_ESCAPE_H

#include "lib/buffer.h"
#include "lib/utf8.h"

/* Whether all characters with codes from first to last can be shown without an escape. */
bool are_printable(uint32_t first, uint32_t last);

/* Adds text with backslashes, controls and invalid bytes written as \\, \n, \t and \xNN. */
void add_escaped(struct buffer *to, struct span text);

/* Does the same for text that should be escaped already, so its backslashes stay single. */
void add_printable(struct buffer *to, struct span text);

/* The start of some text, escaped, to quote in a message as excerpt(text).text. */
struct excerpt {
	char text[96];
};

struct excerpt excerpt(struct span text);

#endif
