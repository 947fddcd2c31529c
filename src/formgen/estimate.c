#include "formgen/estimate.h"

static const struct interval any_value = {.min = -MAX_VALUE - 1, .max = MAX_VALUE + 1};

static struct interval negated(struct interval interval)
{
	return (struct interval){.min = -interval.max, .max = -interval.min};
}

static int64_t saturate(int64_t left, char operation, int64_t right)
{
	int64_t result = left;

	if (apply_factor(&result, operation, right) == COMPUTED)
		return result;
	return (left < 0) == (right < 0) ? any_value.max : any_value.min;
}

/* A product, or a quotient by numbers of one sign, is extreme at the ends of its operands. */
static struct interval from_ends(struct interval left, char operation, struct interval right)
{
	int64_t first = saturate(left.min, operation, right.min);

	if (left.min == left.max && right.min == right.max)
		return only(first);
	const int64_t others[] = {
		saturate(left.min, operation, right.max),
		saturate(left.max, operation, right.min),
		saturate(left.max, operation, right.max),
	};
	struct interval result = only(first);

	for (size_t i = 0; i < sizeof others / sizeof *others; i++) {
		result.min = lesser(result.min, others[i]);
		result.max = greater(result.max, others[i]);
	}
	return result;
}

struct interval estimate_product(struct interval one, struct interval other)
{
	return from_ends(one, '*', other);
}

static struct interval estimate_remainder(struct interval dividend, struct interval divisor)
{
	int64_t period = greater(magnitude(divisor.min), magnitude(divisor.max));

	if (divisor.min == divisor.max && dividend.max - dividend.min < period) {
		struct interval rest = {.min = saturate(dividend.min, '%', period),
		                        .max = saturate(dividend.max, '%', period)};

		if (rest.min <= rest.max)
			return rest;
	}
	return (struct interval){.min = 0, .max = greater(period - 1, 0)};
}

static struct interval estimate_factor(struct interval left, char operation, struct interval right)
{
	if (operation == '%')
		return estimate_remainder(left, right);
	if (operation == '/' && contains(right, 0))
		return any_value;
	return from_ends(left, operation, right);
}

static struct interval estimate_term(const struct estimate *estimate, const struct term *term)
{
	if (!term->is_name)
		return only(term->number);
	struct interval value = estimate_field(estimate, term->field);

	return term->number < 0 ? negated(value) : value;
}

struct interval estimate_expression(const struct estimate *estimate,
                                    const struct expression *expression)
{
	const struct term *terms = expression->terms;
	struct interval sum = only(expression->constant);

	for (size_t i = 0; i < expression->term_count;) {
		bool is_subtracted = terms[i].operation == '-';
		struct interval product = estimate_term(estimate, &terms[i]);

		for (i++; i < expression->term_count && is_factor(&terms[i]); i++)
			product = estimate_factor(product, terms[i].operation,
			                          estimate_term(estimate, &terms[i]));
		if (is_subtracted)
			product = negated(product);
		sum.min = clamp(sum.min + product.min, any_value);
		sum.max = clamp(sum.max + product.max, any_value);
	}
	return sum;
}

struct interval estimate_side(const struct estimate *estimate, const struct statement *grid,
                              size_t side)
{
	const struct field *field = &grid->fields[side];
	struct interval length = field->is_open ? estimate_field(estimate, field->index)
	                                        : estimate_expression(estimate, &field->bounds.min);

	length.min = greater(length.min, 1);
	return length;
}

void estimate_fields(const struct estimate *estimate, size_t first)
{
	for (size_t i = first; i < estimate->form->field_count; i++) {
		if (!estimate->is_needed[i])
			continue;
		const struct field *field = &estimate->form->fields[i];
		struct interval *range = &estimate->ranges[i];

		range->min = estimate_expression(estimate, &field->bounds.min).min;
		range->max =
			greater(estimate_expression(estimate, &field->bounds.max).max, range->min);
	}
}

struct estimate estimate_next_round(const struct estimate *estimate, const struct statement *repeat)
{
	struct estimate next = *estimate;

	if (is_under_way(estimate, repeat)) {
		next.known = repeat->fields->index + 1;
		next.ranges = estimate->spare;
		estimate_fields(&next, next.known);
	}
	return next;
}
