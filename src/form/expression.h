/* The arithmetic of a form: numbers and names, joined by + - * / and %. */
#ifndef FORM_EXPRESSION_H
#define FORM_EXPRESSION_H

#include <stdint.h>

#include "lib/span.h"

#define MAX_VALUE INT64_C(1000000000000000000)

/* Both ends are included. It is empty if min is above max. */
struct interval {
	int64_t min, max;
};

#define EMPTY_INTERVAL ((struct interval){.min = MAX_VALUE, .max = -MAX_VALUE})

/* A number or a name, with the operation that stands before it. */
struct term {
	char operation; /* The first term of an expression has '+'. */
	bool is_name;
	int64_t number; /* For a name, this is its sign: 1 or -1. */
	size_t field;   /* The index of the field that has the name. */
};

/* An expression without names has no terms, since its value is known at once. */
struct expression {
	const struct term *terms;
	size_t term_count;
	int64_t constant;
};

struct bounds {
	struct expression min, max;
};

enum arithmetic { COMPUTED, TOO_LARGE, DIVISION_BY_ZERO };

/* Carries out '*', '/' or '%'. */
enum arithmetic apply_factor(int64_t *product, char operation, int64_t factor);

/* The array holds the present number of each field. */
enum arithmetic evaluate(const struct expression *expression, const int64_t *numbers,
                         int64_t *value);
enum arithmetic evaluate_bounds(const struct bounds *bounds, const int64_t *numbers,
                                struct interval *interval);

const char *arithmetic_error(enum arithmetic result);

/* Sets the flag of each field whose name is in the expression. */
void flag_names(const struct expression *expression, bool *flags);

/* It rounds down. */
int64_t square_root(int64_t number);

/* Reads a number as an input must write it: with no plus sign, and no zeros in front. */
bool parse_integer(struct span text, int64_t *number);

static inline bool is_factor(const struct term *term)
{
	return term->operation == '*' || term->operation == '/' || term->operation == '%';
}

static inline bool mentions(const struct expression *expression, size_t field)
{
	for (size_t i = 0; i < expression->term_count; i++)
		if (expression->terms[i].is_name && expression->terms[i].field == field)
			return true;
	return false;
}

/* Whether the expression is the name of this field, and nothing else. */
static inline bool is_just_name(const struct expression *expression, size_t field)
{
	return expression->term_count == 1 && expression->terms->number == 1 &&
	       expression->terms->field == field;
}

static inline int64_t magnitude(int64_t number)
{
	return number < 0 ? -number : number;
}

static inline bool is_constant(const struct bounds *bounds)
{
	return bounds->min.term_count == 0 && bounds->max.term_count == 0;
}

static inline bool is_one_value(const struct bounds *bounds)
{
	return is_constant(bounds) && bounds->min.constant == bounds->max.constant;
}

static inline struct bounds constant_bounds(int64_t min, int64_t max)
{
	return (struct bounds){.min.constant = min, .max.constant = max};
}

static inline struct interval only(int64_t number)
{
	return (struct interval){.min = number, .max = number};
}

static inline int64_t lesser(int64_t one, int64_t other)
{
	return one < other ? one : other;
}

static inline int64_t greater(int64_t one, int64_t other)
{
	return one > other ? one : other;
}

static inline int64_t clamp(int64_t number, struct interval interval)
{
	return lesser(greater(number, interval.min), interval.max);
}

static inline bool contains(struct interval interval, int64_t number)
{
	return interval.min <= number && number <= interval.max;
}

static inline bool overlap(struct interval one, struct interval other)
{
	return greater(one.min, other.min) <= lesser(one.max, other.max);
}

#endif
