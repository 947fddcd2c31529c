/*
 * Trying some numbers for the names that a statement depends on. A range may depend on other
 * names, as in R=1..1000 C=1..1000/R, so its ends alone tell little. Each name gets a few numbers,
 * in every combination.
 */
#ifndef FORM_SAMPLES_H
#define FORM_SAMPLES_H

#include "form/walk.h"

struct sampler {
	struct walk walk; /* It has the numbers of the present sample. */
	struct input scratch;
	bool *is_used;                    /* For each field: whether the statement depends on it. */
	bool is_relevant[MAX_STATEMENTS]; /* For each rule: whether it limits one of those fields.
	                                   */
	size_t next, count;
};

void start_samples(struct sampler *sampler, const struct form *form,
                   const struct statement *statement);

/* Returns false after the last. It leaves out a sample that breaks a 'require' or a 'total'. */
bool next_sample(struct sampler *sampler);

void end_samples(struct sampler *sampler);

/* Sets the flag of each field that a rule which limits numbers depends on. */
void flag_rule_fields(const struct form *form, const struct statement *rule, bool *flags);

#endif
