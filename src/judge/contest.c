#include "judge/contest.h"

#include "run/line.h"

#define JURY_TIME_FACTOR 10.0

const char *const role_names[ROLES] = {
	[VALIDATOR] = "validator",
	[REFERENCE] = "reference",
	[CONTESTANT] = "command",
	[CHECKER] = "checker",
};

static void add_to_jury(struct contest *contest, enum program_role role)
{
	static struct command_line lines[ROLES];

	set_command_line(&lines[role], contest->lines[role], role == CHECKER);
	contest->commands[role] = (struct command){
		.words = lines[role].words,
		.wall_seconds = JURY_TIME_FACTOR * contest->commands[CONTESTANT].wall_seconds,
		.stack_kib = MAX_STACK_KIB,
		.has_answer = role == REFERENCE,
	};
}

void set_up_jury(struct contest *contest)
{
	for (enum program_role role = 0; role < ROLES; role++)
		if (contest->lines[role])
			add_to_jury(contest, role);
}
