/* From the bytes of a saved file to the characters that its author meant. */
#ifndef TEXT_CHARACTERS_H
#define TEXT_CHARACTERS_H

#include "lib/escape.h"

/* A byte that is part of no character gets this number added to it, as its code. */
enum { UNDECODED = 0x110000 };

/*
 * Decodes the first character and returns its length. Unless the bytes are the last of their file,
 * it returns 0 for a character that may go on after them.
 */
size_t decode_character(struct span bytes, bool is_final, uint32_t *code);

/* Writes the ASCII that the character stands for, or else its UTF-8. Returns the length. */
size_t fold_character(char to[static UTF8_MAX], uint32_t code);

bool is_line_end(uint32_t code);

/* Whether this is a control code that no text file has. */
bool is_binary(uint32_t code);

/* This knows every script, and does not ask the locale. The character must have been folded. */
bool is_letter(struct span character);

#endif
