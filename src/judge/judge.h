/* Judging a command on each input that the user gives. */
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "judge/contest.h"
#include "judge/grader.h"

struct judging {
	struct contest contest;
	bool as_table;          /* If it is false, the first failure is shrunk and reported. */
	bool with_usage;        /* The table also has the CPU time and the memory. */
	const char *new_folder; /* If it is set, there is no command, and tests are written here. */

	/* The inputs come from these. Without them, a stream is read from standard input. */
	const char **test_paths;
	size_t path_count;
	const char *form_path;
	double search_seconds; /* After those inputs, the judge searches for this long. */

	const struct grader *const *graders; /* They are for a stream. The table ends with NULL. */
	const struct grader *form_grader;
	void (*select_form)(struct selection *); /* It reads the form, and plans its exam. */
};

enum status judge(struct judging *judging);

#endif
