#include "form/expression.h"

#include "lib/number.h"

/* C rounds towards zero, but a form rounds down. */
static int64_t divide(int64_t dividend, int64_t divisor)
{
	int64_t quotient = dividend / divisor;
	bool is_negative = (dividend < 0) != (divisor < 0);

	return is_negative && dividend % divisor != 0 ? quotient - 1 : quotient;
}

static int64_t term_value(const struct term *term, const int64_t *numbers)
{
	return term->is_name ? term->number * numbers[term->field] : term->number;
}

static int64_t remainder_of(int64_t dividend, int64_t divisor)
{
	int64_t remainder = dividend % divisor;

	return remainder < 0 ? remainder + magnitude(divisor) : remainder;
}

enum arithmetic apply_factor(int64_t *product, char operation, int64_t factor)
{
	if (operation == '*') {
		if (factor != 0 && magnitude(*product) > MAX_VALUE / magnitude(factor))
			return TOO_LARGE;
		*product *= factor;
		return COMPUTED;
	}
	if (factor == 0)
		return DIVISION_BY_ZERO;
	*product = operation == '/' ? divide(*product, factor) : remainder_of(*product, factor);
	return COMPUTED;
}

enum arithmetic evaluate(const struct expression *expression, const int64_t *numbers,
                         int64_t *value)
{
	const struct term *terms = expression->terms;
	int64_t sum = expression->constant;

	for (size_t i = 0; i < expression->term_count;) {
		int64_t sign = terms[i].operation == '-' ? -1 : 1;
		int64_t product = term_value(&terms[i], numbers);

		for (i++; i < expression->term_count && is_factor(&terms[i]); i++) {
			int64_t factor = term_value(&terms[i], numbers);
			enum arithmetic result = apply_factor(&product, terms[i].operation, factor);

			if (result != COMPUTED)
				return result;
		}
		sum += sign * product;
		if (magnitude(sum) > MAX_VALUE)
			return TOO_LARGE;
	}
	*value = sum;
	return COMPUTED;
}

enum arithmetic evaluate_bounds(const struct bounds *bounds, const int64_t *numbers,
                                struct interval *interval)
{
	enum arithmetic result = evaluate(&bounds->min, numbers, &interval->min);

	return result == COMPUTED ? evaluate(&bounds->max, numbers, &interval->max) : result;
}

const char *arithmetic_error(enum arithmetic result)
{
	if (result == DIVISION_BY_ZERO)
		return "a number is divided by zero";
	return "a number gets too large; numbers must be from -10^18 to 10^18";
}

void flag_names(const struct expression *expression, bool *flags)
{
	for (size_t i = 0; i < expression->term_count; i++)
		if (expression->terms[i].is_name)
			flags[expression->terms[i].field] = true;
}

int64_t square_root(int64_t number)
{
	int64_t root = 0;

	for (int64_t bit = INT64_C(1) << 29; bit > 0; bit /= 2)
		if ((root + bit) * (root + bit) <= number)
			root += bit;
	return root;
}

bool parse_integer(struct span text, int64_t *number)
{
	bool is_negative = take_text(&text, "-");
	uint64_t digits;

	if (!parse_number(text, &digits) || digits > MAX_VALUE)
		return false;
	if (text.data[0] == '0' && (text.length > 1 || is_negative))
		return false;
	*number = is_negative ? -(int64_t)digits : (int64_t)digits;
	return true;
}
