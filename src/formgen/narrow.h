/*
 * Finding the numbers of a field that the rules and its choices still allow, after the earlier
 * fields have got theirs. It looks ahead, so in 'require A<B' it keeps A below the highest B.
 */
#ifndef FORMGEN_NARROW_H
#define FORMGEN_NARROW_H

#include "form/walk.h"
#include "formgen/estimate.h"

struct narrower {
	struct walk *walk;
	const struct statement *rules[MAX_STATEMENTS]; /* Those that limit numbers. */
	size_t rule_count;
	bool *depends;     /* For each of those rules and each field: whether it depends on it. */
	bool *is_involved; /* For each field: whether any of them depends on it. */
	struct estimate estimate;
	uint64_t estimates; /* How many have been made, as a measure of the work. */
};

void start_narrower(struct narrower *narrower, struct walk *walk);
void end_narrower(struct narrower *narrower);

bool is_allowed(struct narrower *narrower, const struct field *field, int64_t number);

/* Moves the number towards the last one, until it is allowed. Returns false if it finds none. */
bool search_allowed(struct narrower *narrower, const struct field *field, int64_t *number,
                    int64_t last);

/* Returns how far all numbers are refused from this one outwards, on both sides of zero. */
int64_t width_of_gap(struct narrower *narrower, const struct field *field, struct interval range,
                     int64_t number);

/* These two return false if they find no number, and then the walk has an error. */

/* Takes numbers that are not allowed off both ends of the range. */
bool trim_range(struct narrower *narrower, const struct field *field, struct interval *range);

/* Moves the number to an allowed one nearby. It looks towards zero first. */
bool move_to_allowed(struct narrower *narrower, const struct field *field, struct interval range,
                     int64_t *number);

/* Returns the part of the range that the present round should use. See formgen/rules.h. */
struct interval share_range(struct narrower *narrower, const struct field *field,
                            struct interval range, int64_t caution);

/* If this is false, all numbers in the field's range are allowed. */
static inline bool is_narrowed(const struct narrower *narrower, const struct field *field)
{
	return narrower->is_involved[field->index] ||
	       (field->choice_count > 0 && !field->has_words);
}

#endif
