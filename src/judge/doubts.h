/* Doubts about a pass: signs that the inputs could not have shown a mistake. */
#ifndef JUDGE_DOUBTS_H
#define JUDGE_DOUBTS_H

#include "judge/entry.h"
#include "judge/tally.h"
#include "lib/escape.h"

/* All zeros is the start. */
struct doubts {
	/* The right answers to the inputs of a form. */
	struct tally answers;
	size_t answer_count, commonest_count;
	struct excerpt commonest;

	/* What the validator has done. */
	size_t inputs, refused;
	size_t longest, longest_kept; /* They count bytes. */
	struct result refusal;        /* The last thing that it wrote when it refused. */
};

void add_to_doubts(struct doubts *doubts, const struct entry *entry);
void report_doubts(const struct doubts *doubts);
void free_doubts(struct doubts *doubts);

#endif
