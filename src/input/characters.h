/* From the bytes of a saved file to the characters that its author meant. */
#ifndef INPUT_CHARACTERS_H
#define INPUT_CHARACTERS_H

#include "lib/escape.h"

/* Added to a byte that is part of no character, to give it a code. */
enum { UNDECODED = 0x110000 };

/* Decodes the first character and returns its length: 0 if it may go on in bytes yet to come. */
size_t decode_character(struct span bytes, bool final, uint32_t *code);

/* Writes the character as UTF-8, or the ASCII that it stands for: maybe none, or three dots. */
size_t fold_character(char to[static UTF8_MAX], uint32_t code);

bool is_line_end(uint32_t code);

/* A control code that no text file has. */
bool is_binary(uint32_t code);

/* Of any script, without asking the locale. The character is folded UTF-8, or a stray byte. */
bool is_letter(struct span character);

#endif
