#include "input/spellings.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "lib/decimal.h"

bool equals_in_any_case(struct span one, struct span other)
{
	return one.length == other.length && strncasecmp(one.data, other.data, one.length) == 0;
}

static bool parse_word(struct span text, double *number)
{
	if (equals_in_any_case(text, span_of("inf")) ||
	    equals_in_any_case(text, span_of("infinity"))) {
		*number = INFINITY;
		return true;
	}
	*number = NAN;
	return equals_in_any_case(text, span_of("nan")) || equals_in_any_case(text, span_of("NA"));
}

/* strtod needs a NUL at the end, and a point for the comma. It must not read hexadecimal. */
static bool parse_with_strtod(struct span text, double *number)
{
	char copy[512];
	char *end;

	if (text.length >= sizeof copy)
		return false;
	for (size_t i = 0; i < text.length; i++) {
		char byte = text.data[i];

		if (!is_digit(byte) && !strchr(".,eE+-", byte))
			return false;
		copy[i] = (char)(byte == ',' ? '.' : byte);
	}
	copy[text.length] = '\0';
	*number = strtod(copy, &end);
	if (isinf(*number))
		*number = DBL_MAX;
	return *end == '\0';
}

/* The sum is the one that take_decimal makes, so equal numbers are equal in every spelling. */
static double round_to_decimals(double number)
{
	/* A larger number is no cost, and its units would not be exact in a double. */
	if (number > 1e7)
		return number;

	uint64_t units = ((uint64_t)(2 * number * (double)DECIMAL_SCALE) + 1) / 2;
	uint64_t whole = units / DECIMAL_SCALE;

	return (double)whole + (double)(units % DECIMAL_SCALE) / (double)DECIMAL_SCALE;
}

bool parse_real(struct span text, double *number)
{
	bool is_negative = take_text(&text, "-");

	if (!is_negative)
		take_text(&text, "+");
	if (text.length == 0)
		return false;

	struct span rest = text;

	if (!is_digit(text.data[0]) && text.data[0] != '.') {
		if (!parse_word(text, number))
			return false;
	} else if (!take_decimal(&rest, number) || rest.length > 0) {
		if (!parse_with_strtod(text, number))
			return false;

		double rounded = round_to_decimals(*number);

		/* Rounding must not turn a negative number into 0. */
		if (rounded > 0 || !is_negative)
			*number = rounded;
	}
	if (is_negative)
		*number = -*number;
	return true;
}

static size_t take_digits(struct span *rest)
{
	size_t length_before = rest->length;
	uint64_t ignored;

	take_number(rest, &ignored);
	return length_before - rest->length;
}

bool could_mark_thousands(struct span text)
{
	if (!take_text(&text, "-"))
		take_text(&text, "+");
	if (take_text(&text, "0"))
		return false;

	size_t first_digits = take_digits(&text);
	size_t commas = 0;

	for (; take_text(&text, ","); commas++)
		if (take_digits(&text) != 3)
			return false;
	if (take_text(&text, "."))
		take_digits(&text);
	return first_digits >= 1 && first_digits <= 3 && commas > 0 && text.length == 0;
}
