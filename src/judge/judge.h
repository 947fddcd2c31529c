/* Judging a command on each record of a stream. */
#ifndef JUDGE_JUDGE_H
#define JUDGE_JUDGE_H

#include "gen/shrink.h"
#include "output/format.h"

/* How a kind is judged. */
struct marking {
	const struct display *words;
	solve_function *solve;
	shrink_function *shrink;
	void (*make_whole)(struct record *); /* turns a part of a list into a list; may be NULL */
	const char *solver_options;          /* that make the best picture */
};

struct judging {
	const struct marking *markings; /* ends with one that has no words */
	char *const *command;
	double seconds; /* for one run */
	bool marks_all; /* else the first failure is shrunk and reported */
};

/* Reads the stream from standard input. */
enum status judge_stream(const struct judging *judging);

#endif
