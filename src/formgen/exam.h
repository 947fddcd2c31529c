/* The exam of a form. */
#ifndef FORMGEN_EXAM_H
#define FORMGEN_EXAM_H

#include "formgen/make.h"
#include "lib/phrase.h"

enum { MAX_EXAM_LENGTH = 300 };

/* An input that has a plan is not kept, since the plan and the random numbers give it again. */
struct exam_entry {
	struct phrase aim;
	bool has_plan;
	struct plan plan;
	struct random random;
	struct buffer text; /* For an input that has no plan. */
	uint64_t hash;
	size_t bytes;
};

struct form_exam {
	const struct form *form;
	struct exam_entry entries[MAX_EXAM_LENGTH];
	size_t length;
	struct error warning; /* It tells of a number that the limits on size have kept low. */
};

/* Chooses the inputs of the exam, and sorts them by their size. See largest.h for the array. */
void plan_exam(struct form_exam *exam, const struct form *form, const int64_t *largest,
               uint64_t seed);

#endif
