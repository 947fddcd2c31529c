#include "run/line.h"

void set_command_line(struct command_line *line, const char *text, bool takes_files)
{
	static char shell[] = "/bin/sh", option[] = "-c", shell_name[] = "sh";
	struct span script = span_of(text);

	/* After a newline, the files would be a command of their own. */
	while (script.data[script.length - 1] == '\n')
		script.length--;
	buffer_add_text(&line->script, script);
	if (takes_files)
		buffer_add_text(&line->script, span_of(" \"$@\""));
	line->words[0] = shell;
	line->words[1] = option;
	line->words[2] = line->script.data;
	line->words[3] = shell_name;
	line->words[4] = NULL;
}
