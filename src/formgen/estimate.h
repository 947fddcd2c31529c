/*
 * Arithmetic on intervals. While an input is built, the early fields have their numbers, and each
 * later field has only an interval. An estimate holds every value that is still possible, and it
 * may hold some more.
 */
#ifndef FORMGEN_ESTIMATE_H
#define FORMGEN_ESTIMATE_H

#include "form/form.h"

struct estimate {
	const struct form *form;
	const int64_t *numbers;
	size_t known;            /* The fields before this index have their numbers. */
	const bool *is_needed;   /* The later fields that get an interval. */
	struct interval *ranges; /* The interval of each of those. */
	struct interval *spare;  /* Room for as many again. */
};

/* Fills in the intervals of the fields from the first on, which follow from their bounds. */
void estimate_fields(const struct estimate *estimate, size_t first);

struct interval estimate_expression(const struct estimate *estimate,
                                    const struct expression *expression);

struct interval estimate_side(const struct estimate *estimate, const struct statement *grid,
                              size_t side);

/* Returns an estimate for a round of the repeat that has not started. It uses the spare room. */
struct estimate estimate_next_round(const struct estimate *estimate,
                                    const struct statement *repeat);

/* Results that are too large to be legal stay just too large, so nothing overflows. */
struct interval estimate_product(struct interval one, struct interval other);

static inline struct interval estimate_field(const struct estimate *estimate, size_t field)
{
	return field < estimate->known ? only(estimate->numbers[field]) : estimate->ranges[field];
}

/* Whether the field that is being chosen lies in a round of the repeat. */
static inline bool is_under_way(const struct estimate *estimate, const struct statement *repeat)
{
	return repeat->fields->index < estimate->known;
}

#endif
