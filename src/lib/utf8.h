/* UTF-8, a character at a time. */
#ifndef LIB_UTF8_H
#define LIB_UTF8_H

#include <stdint.h>

#include "lib/span.h"

enum { UTF8_MAX = 4 };

/* How many bytes the character that starts with this one should have. */
size_t utf8_length(char first);

/* Decodes the first character and returns its length, or 0 if it is invalid or cut short. */
size_t utf8_decode(struct span text, uint32_t *code);

size_t utf8_encode(char to[static UTF8_MAX], uint32_t code);

/* Returns the first character, or one byte if that is invalid. The text must not be empty. */
struct span first_character(struct span text);

#endif
