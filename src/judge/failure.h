/* Looking into a failure: whether it repeats, its smallest input, and its likely cause. */
#ifndef JUDGE_FAILURE_H
#define JUDGE_FAILURE_H

#include "judge/trial.h"

struct failure {
	struct record *record; /* solved; these two follow the shrinking */
	struct trial *trial;
	enum verdict second_verdict;
	bool was_shrunk, cut_short;
	size_t runs, bytes_before;
	const char *cause_id; /* NULL if no misreading fits */
	struct phrase cause;
};

void shrink_failure(struct failure *failure);          /* smallest.c */
void find_cause(struct failure *failure, size_t jobs); /* cause.c */

/* report.c: tells the story on standard error, and writes the input to standard output. */
void report_failure(const struct failure *failure);

/* On a terminal, shows a count in place; clear_progress must come before any other message. */
void show_progress(const char *doing, size_t count);
void clear_progress(void);

#endif
