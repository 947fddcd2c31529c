/* Running a command line that the user gave as one word. */
#ifndef RUN_LINE_H
#define RUN_LINE_H

#include "lib/buffer.h"

enum { MAX_LINE_WORDS = 64 };

/* The words of a shell that runs a line, and the text that they point into. */
struct command_line {
	char *words[MAX_LINE_WORDS + 1];
	struct buffer script;
};

/* The text must not be blank. If it takes files, their names are added to the end of the line. */
void set_command_line(struct command_line *line, const char *text, bool takes_files);

/*
 * If these words run a line of plain words, this returns the words of that line, and else NULL.
 * They start sooner with no shell. If they cannot start, the shell must try, and say why not.
 */
char *const *words_without_shell(char *const *words);

#endif
