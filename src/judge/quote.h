/* Showing a few lines of what a program wrote. Bytes that cannot be seen become escapes. */
#ifndef JUDGE_QUOTE_H
#define JUDGE_QUOTE_H

#include "judge/compare.h"
#include "lib/writer.h"
#include "run/child.h"

size_t count_lines(struct span text);

enum { OUTPUT_LINE_BYTES = 70, FEW_LINES = 3 };

/*
 * Shows an output, and marks the line of the wrong place, unless that is 0. Of an output with more
 * than the given lines, and of a long line, only the part around that place is shown.
 */
void quote_output(struct writer *out, const char *heading, struct span text,
                  struct text_place wrong, size_t max_lines);

/* Shows the first line and the last few, since a trace has its cause at one of its ends. */
void quote_message(struct writer *out, const char *heading, struct span text);

/* Shows the end of the last line, with no newline. */
void quote_last_line(struct writer *out, struct span text);

/* Returns a program's standard error, or its standard output if it wrote no error. */
struct span message_of(const struct result *result);

/* Shows that message on standard error. */
void show_message(const struct result *result);

/* Writes the text to standard error, and frees it. */
void write_to_user(struct writer *text);

#endif
