/* The conditions of 'require' and 'total', such as A<=B. */
#ifndef FORM_CONDITION_H
#define FORM_CONDITION_H

#include "form/parse.h"

/* Adds a condition to the statement. */
bool parse_condition(struct form_parser *parser, struct span word);

/* Whether one of the statement's conditions holds. One that cannot be computed does not. */
bool has_true_condition(const struct statement *statement, const int64_t *numbers);

/* Whether some number of the left interval has one of the relations to some number of the right. */
static inline bool could_relate(unsigned relations, struct interval left, struct interval right)
{
	return ((relations & LESS) && left.min < right.max) ||
	       ((relations & EQUAL) && overlap(left, right)) ||
	       ((relations & GREATER) && left.max > right.min);
}

#endif
