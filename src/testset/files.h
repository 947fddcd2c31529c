/* Reading the files of a test. */
#ifndef TESTSET_FILES_H
#define TESTSET_FILES_H

#include "lib/buffer.h"

#define BYTE_ORDER_MARK "\xef\xbb\xbf"

/* Replaces the bytes with those of the file. Returns NULL, or why it could not. */
const char *read_input_file(const char *path, struct buffer *bytes);

/* The same, but a byte order mark at the start is dropped. */
const char *read_answer_file(const char *path, struct buffer *bytes);

/* Writes a message that starts with the path, as text that is safe for a terminal. */
void say_about_file(const char *path, const char *text);

#endif
