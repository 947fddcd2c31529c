/* UTF-8, and the escapes that keep any bytes printable on one line. */
#ifndef LIB_UTF8_H
#define LIB_UTF8_H

#include <stdint.h>

#include "lib/buffer.h"

enum { UTF8_MAX = 4 };

/* How many bytes the character that starts with this one should have. */
size_t utf8_length(char first);

/* Decodes the first character and returns its length, or 0 if it is invalid or cut short. */
size_t utf8_decode(struct span text, uint32_t *code);

size_t utf8_encode(char to[static UTF8_MAX], uint32_t code);

/* The first character of text, which is not empty; one byte if that is invalid. */
struct span first_character(struct span text);

/* Adds text with backslashes, controls and invalid bytes written as \\, \n, \t and \xNN. */
void add_escaped(struct buffer *to, struct span text);

/* The same for text that should be escaped already: its backslashes stay single. */
void add_printable(struct buffer *to, struct span text);

/* The start of some text, escaped, to quote in a message as excerpt(text).text. */
struct excerpt {
	char text[96];
};

struct excerpt excerpt(struct span text);

#endif
