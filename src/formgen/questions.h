/* The fixed questions of every form's exam. */
#ifndef FORMGEN_QUESTIONS_H
#define FORMGEN_QUESTIONS_H

#include "formgen/plan.h"

/* What a form must have, for a question to make sense. */
enum need {
	NEEDS_NOTHING,
	NEEDS_GRID,
	NEEDS_RANGE,
	NEEDS_SYMBOLS,
	NEEDS_CASES,
	NEEDS_ITEMS,
	NEEDS_TOTAL
};

bool form_has(const struct form *form, enum need need); /* needs.c */

struct form_question {
	const char *aim;
	enum need need;
	struct plan plan;
};

/* Each table ends with an entry that has no aim. */

/* These have their own sizes. Those of the first table may be large. */
extern const struct form_question size_questions[];
extern const struct form_question case_questions[];

/* These are asked at two small sizes. At the largest size, only the first few may find room. */
extern const struct form_question grid_questions[];

/* These are asked only at the largest size. */
extern const struct form_question largest_questions[];

#endif
