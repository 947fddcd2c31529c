/* The loop that the solvers share. */
#ifndef STREAM_SOLVER_H
#define STREAM_SOLVER_H

#include "stream/record.h"

struct solver {
	const struct kind *kind;
	solve_function *solve;
	bool (*is_yes)(const struct record *); /* With quiet, this gives the exit status. */
	bool quiet;
	/* Applies the options to a record, and sets an error if they do not fit. It may be NULL. */
	void (*prepare)(struct record *, const void *settings, struct error *);
	const void *settings;
	/* Whether a search may be too long to keep other writers waiting. It may be NULL. */
	bool (*is_slow)(const struct record *);
};

/* Solves the records of its kind, and passes on the rest. The paths end with NULL. */
enum status run_solver(const struct solver *solver, const char *const *paths);

#endif
