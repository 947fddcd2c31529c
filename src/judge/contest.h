/* The programs that take part in judging: the user's command, and the jury's programs. */
#ifndef JUDGE_CONTEST_H
#define JUDGE_CONTEST_H

#include "judge/compare.h"
#include "run/child.h"

/* The programs get an input in this order. All but the contestant belong to the jury. */
enum program_role { VALIDATOR, REFERENCE, CONTESTANT, CHECKER, ROLES };

extern const char *const role_names[ROLES];

struct contest {
	struct command commands[ROLES]; /* A role that nobody plays has no words. */
	const char *lines[ROLES];       /* The command lines of the jury, as they were given. */
	size_t jobs;
	struct comparison comparison;
	bool ignores_answers; /* Only limits and crashes count. */

	/* These change while the inputs are judged. */
	size_t slow_length;    /* Unless it is 0, the reference gets only shorter inputs. */
	bool skips_contestant; /* It has failed, and only the jury goes on. */
	bool has_seen_output;  /* The contestant has written to standard output in some run. */
};

static inline bool has_role(const struct contest *contest, enum program_role role)
{
	return contest->commands[role].words != NULL;
}

/* Returns whether an input needs no solver and no answer file. */
static inline bool can_judge_any_input(const struct contest *contest)
{
	return has_role(contest, REFERENCE) || contest->ignores_answers;
}

static inline bool is_too_long_for_reference(const struct contest *contest, struct span input)
{
	return contest->slow_length > 0 && input.length >= contest->slow_length;
}

/* Makes commands of the jury's lines. The contestant's limits must be set already. */
void set_up_jury(struct contest *contest);

#endif
