/* Running a command line that the user gave as one word. */
#ifndef RUN_LINE_H
#define RUN_LINE_H

#include "lib/buffer.h"

/* The words of a command that runs a line, and the text that they point into. */
struct command_line {
	char *words[5];
	struct buffer script;
};

/* The text must not be blank. If it takes files, their names are added to the end of the line. */
void set_command_line(struct command_line *line, const char *text, bool takes_files);

#endif
