/* Judging a command on each input of a stream. */
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "judge/contest.h"
#include "judge/grader.h"

struct judging {
	const struct grader *const *graders; /* The table ends with NULL. */
	struct contest contest;
	bool as_table;   /* If it is false, the first failure is shrunk and reported. */
	bool with_usage; /* The table also has the CPU time and the memory. */
};

/* Reads the stream from standard input. */
enum status judge_stream(struct judging *judging);

#endif
