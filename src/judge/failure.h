/* What is known about a failure. Each function is in the file that its comment names. */
#ifndef JUDGE_FAILURE_H
#define JUDGE_FAILURE_H

#include "judge/history.h"

struct failure {
	/* Shrinking replaces the input in both. The record is solved if its kind has a solver. */
	struct record *record;
	struct trial *trial;
	const struct grader *grader; /* It is NULL for a test that no form describes. */
	const struct history *history;

	enum verdict second_verdict; /* The verdict when the same input was tried again. */
	bool is_repeatable;
	bool needs_large_stack; /* With a large stack, the command passed. */
	unsigned traits;        /* Those that the input had at every step of shrinking. */

	/* These are about a stored test. */
	bool is_stored, has_crlf, has_byte_order_mark;
	bool passes_when_tidy; /* It passed with plain blanks and line ends. */

	bool was_changed;  /* Shrinking found a simpler input. */
	bool has_given_up; /* Shrinking ran out of time. */
	size_t shrink_runs, bytes_before;

	const char *cause_id; /* It is NULL if no misreading fits. */
	struct phrase cause;
	const char *clue_id; /* It is NULL if there is no clue. */
	struct phrase clue;
};

void shrink_failure(struct failure *failure); /* smallest.c */
void find_cause(struct failure *failure);     /* cause.c */
void find_clue(struct failure *failure);      /* clue.c */

/* report.c: writes the report to standard error, and the input to standard output. */
void report_failure(const struct failure *failure);

/* failure.c: calls all of the above. No other trial may be running. */
void explain_failure(struct entry *entry, const struct history *history);

#endif
