/* The exam of a form. */
#ifndef FORMGEN_EXAM_H
#define FORMGEN_EXAM_H

#include "formgen/make.h"
#include "lib/phrase.h"

enum { MAX_EXAM_LENGTH = 300 };

/* An input is not kept, since its plan and its random numbers give it again. */
struct exam_entry {
	struct phrase aim;
	struct plan plan;
	struct random random;
	uint64_t hash;
	size_t bytes;
};

struct form_exam {
	const struct form *form;
	struct exam_entry entries[MAX_EXAM_LENGTH];
	size_t length;
};

/* Chooses the inputs of the exam, and sorts them by their size. */
void plan_exam(struct form_exam *exam, const struct form *form, uint64_t seed);

#endif
