/* Watching the jury's programs. If one of them fails, that is never the contestant's fault. */
#ifndef JUDGE_JURY_H
#define JUDGE_JURY_H

#include "judge/entry.h"

#define USE_STREAMS "it must use standard input and standard output: no freopen, and no files"

/* What the jury's programs have done so far. All zeros is the start. */
struct jury {
	bool tells_all; /* If it is false, only the first few failures get a message. */
	size_t failures[ROLES];
	bool has_worked[ROLES];
	bool has_reference_printed;
	bool has_tested_checker, has_checker_refused;

	size_t slow_inputs, shortest_slow; /* On these, the reference ran out of time. */
	size_t long_inputs;                /* These were too long for it, so it was not run. */
};

/* Takes note of a finished trial, and tells of any failure. Exits if it is no use to go on. */
void watch_jury(struct jury *jury, const struct entry *entry);

bool has_jury_failed(const struct jury *jury);

/* Counts the failures and the inputs that got no message of their own. */
void report_jury(const struct jury *jury);

/* Returns whether all answers so far were empty. The reference may be writing to a file. */
bool is_reference_silent(const struct jury *jury, const struct contest *contest);

/* Returns whether the jury has shown no sign so far that it can fail a wrong program. */
bool is_jury_weak(const struct jury *jury, const struct contest *contest);

/* Says why the jury is weak. */
void report_weak_jury(const struct jury *jury, const struct contest *contest);

#endif
