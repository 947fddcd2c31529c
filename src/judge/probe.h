/*
 * Trying more inputs than the user gave: for a cause, for a clue, or in the search. Such an input
 * is called a probe. A whole batch of probes is made before any of their verdicts is taken, so a
 * verdict may steer the later probes, and they are still the same for any count of jobs.
 */
#ifndef JUDGE_PROBE_H
#define JUDGE_PROBE_H

#include "judge/queue.h"
#include "judge/seen.h"

enum draw {
	DRAW_MADE,
	DRAW_EMPTY, /* This draw gives no input, but the next one may. */
	DRAW_END,
};

struct probing {
	struct contest *contest;
	const struct grader *grader;
	const char *activity; /* A terminal shows it before the count of probes. */
	size_t batch_size;
	double deadline;   /* Unless it is 0, the probing ends at this time, even within a run. */
	struct seen *seen; /* These inputs are not tried. Each probe is added to them. */

	/* Fills in an empty record of the grader's kind. The draws count from 0. */
	enum draw (*make)(uint64_t draw, struct record *probe, void *context);
	/* Returns whether a new probe is to be run. The function may be NULL. */
	bool (*admit)(const struct entry *probe, void *context);
	take_function *take;
	void *context;
};

/* Tries probes until the draws end, the time is over, or the take function says to stop. */
void try_probes(const struct probing *probing);

#endif
