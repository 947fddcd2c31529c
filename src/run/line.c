#include "run/line.h"

#define BLANKS " \t"
#define PLAIN_CHARACTERS "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789%+,-./:=@_"

enum { SCRIPT = 2, FIRST_ARGUMENT = 4 };

static char shell[] = "/bin/sh", option[] = "-c", shell_name[] = "sh";
static char run_arguments[] = "\"$@\"";

/* Some of these are programs too, but the shell's own may act differently. */
static bool is_shell_word(struct span word)
{
	struct span rest =
		span_of("alias bg case cd command do done echo elif else esac fc fg fi for "
	                "getopts hash if in jobs kill printf pwd read test then time type "
	                "ulimit umask unalias until wait while");

	while (rest.length)
		if (span_equals(take_until(&rest, ' '), word))
			return true;
	return false;
}

static bool is_plain(const char *script)
{
	const char *word = script + strspn(script, BLANKS);
	struct span first = {.data = word, .length = strcspn(word, BLANKS)};
	size_t count = 0;

	if (script[strspn(script, PLAIN_CHARACTERS BLANKS)] != '\0')
		return false;
	for (; *word; word += strspn(word, BLANKS)) {
		word += strcspn(word, BLANKS);
		count++;
	}

	bool sets_variable = memchr(first.data, '=', first.length) != NULL;

	/* With no shell before it, setsid would lead a group, and so not wait for its program. */
	if (span_is(first, "setsid"))
		return false;
	return FIRST_ARGUMENT + count <= MAX_LINE_WORDS && !sets_variable && !is_shell_word(first);
}

static void split_into_arguments(struct command_line *line)
{
	char **word = &line->words[FIRST_ARGUMENT];

	*word = strtok(line->script.data, BLANKS);
	while (*word)
		*++word = strtok(NULL, BLANKS);
}

void set_command_line(struct command_line *line, const char *text, bool takes_files)
{
	struct span script = span_of(text);

	/* After a newline, the files would be a command of their own. */
	while (script.data[script.length - 1] == '\n')
		script.length--;
	*line = (struct command_line){.words = {shell, option, run_arguments, shell_name}};
	buffer_add_text(&line->script, script);
	if (is_plain(line->script.data)) {
		split_into_arguments(line);
		return;
	}
	if (takes_files)
		buffer_add_text(&line->script, span_of(" \"$@\""));
	line->words[SCRIPT] = line->script.data;
}

char *const *words_without_shell(char *const *words)
{
	bool is_plain_line = words[0] == shell && words[SCRIPT] == run_arguments;

	return is_plain_line ? words + FIRST_ARGUMENT : NULL;
}
