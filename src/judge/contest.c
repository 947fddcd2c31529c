#include "judge/contest.h"

#define JURY_TIME_FACTOR 10.0

const char *const role_names[ROLES] = {
	[VALIDATOR] = "validator",
	[REFERENCE] = "reference",
	[CONTESTANT] = "command",
	[CHECKER] = "checker",
};

void add_to_jury(struct contest *contest, enum program_role role, const char *line)
{
	static char shell[] = "/bin/sh", option[] = "-c", shell_name[] = "sh";
	static struct buffer scripts[ROLES];
	static char *words[ROLES][5];
	struct span script = span_of(line);

	/* After a newline, the checker's files would be a command of their own. */
	while (script.data[script.length - 1] == '\n')
		script.length--;
	buffer_add_text(&scripts[role], script);
	if (role == CHECKER)
		buffer_add_text(&scripts[role], span_of(" \"$@\""));
	words[role][0] = shell;
	words[role][1] = option;
	words[role][2] = scripts[role].data;
	words[role][3] = shell_name;
	contest->commands[role] = (struct command){
		.words = words[role],
		.wall_seconds = JURY_TIME_FACTOR * contest->commands[CONTESTANT].wall_seconds,
		.stack_kib = MAX_STACK_KIB,
		.has_answer = role == REFERENCE,
	};
}
