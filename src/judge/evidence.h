/* Testing whether a command fails only on the inputs that have some trait. */
#ifndef JUDGE_EVIDENCE_H
#define JUDGE_EVIDENCE_H

#include "judge/failure.h"

/* The right answer has the line that the command got wrong. A grader cannot know this trait. */
enum { TRAIT_ANSWER = TRAIT_OBLONG << 1, TRAITS = 4 };

/* How many small inputs were tried with a trait, and how many without it. */
struct evidence {
	unsigned trait;
	size_t with, failed_with;
	size_t without;
	size_t mixed[TRAITS]; /* Of the inputs without the trait, those with each other trait. */
};

/* Returns the line of TRAIT_ANSWER. It is empty if the line that was expected is not special. */
struct span find_special_line(const struct trial *trial);

/* Returns the evidence for the first trait that is a clue. If there is none, its trait is 0. */
struct evidence find_evidence(const struct failure *failure);

#endif
