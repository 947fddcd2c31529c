/* The exam and the series of a form. */
#ifndef FORMGEN_EXAM_H
#define FORMGEN_EXAM_H

#include "formgen/make.h"
#include "lib/phrase.h"

enum { MAX_EXAM_LENGTH = 300 };

/* The tries for one plan. Another plan may be easier to follow, so it does not try for long. */
enum { MAX_PLAN_TRIES = 1000 };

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

/* exam.c: chooses the inputs of the exam, and sorts them by their size. */
void plan_exam(struct form_exam *exam, const struct form *form, uint64_t seed);

/* series.c: sets the selection to make the inputs of its form. It exits if the form is bad. */
void select_form(struct selection *selection);

/* series.c: the input that shows that the form has one. If it finds none, it exits. */
extern const struct plan least_plan;
void make_least_input(const struct form *form, struct record *record);

/* series.c: a small input, for the judge's clues. */
bool make_custom_probe(const struct record *failing, uint64_t draw, struct record *probe);

#endif
