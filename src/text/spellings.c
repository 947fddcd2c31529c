#include "text/spellings.h"

#include <float.h>
#include <math.h>
#include <stdlib.h>
#include <strings.h>

#include "lib/decimal.h"
#include "text/tokens.h"

bool equals_in_any_case(struct span one, struct span other)
{
	return one.length == other.length && strncasecmp(one.data, other.data, one.length) == 0;
}

static bool parse_word(struct span text, double *number)
{
	static const char *const nans[] = {"nan", "NA", "null", "nan(ind)", "nan(snan)"};

	if (equals_in_any_case(text, span_of("inf")) ||
	    equals_in_any_case(text, span_of("infinity"))) {
		*number = INFINITY;
		return true;
	}
	*number = NAN;
	for (size_t i = 0; i < sizeof nans / sizeof *nans; i++)
		if (equals_in_any_case(text, span_of(nans[i])))
			return true;
	return false;
}

/* Windows writes 1.#INF, 1.#IND, 1.#QNAN or 1.#SNAN, and then pads or rounds it like digits. */
static bool is_windows_nan(struct span text)
{
	if (!take_text(&text, "1.#"))
		return false;
	if (leading(text, "IJQR") == 0 && !take_text(&text, "SNAN"))
		return false;
	return leading(text, "ABDFIJNOQRe+" DIGITS) == text.length;
}

static struct span take_digits(struct span *rest)
{
	struct span digits = span_before(*rest, 0);

	while (digits.length < rest->length && is_digit(rest->data[digits.length]))
		digits.length++;
	*rest = span_after(*rest, digits.length);
	return digits;
}

/* Removes any sign, and returns whether it is a minus. */
static bool take_sign(struct span *rest)
{
	if (take_text(rest, "-"))
		return true;
	take_text(rest, "+");
	return false;
}

/* A number as it is written, with no sign. For 2.5e+03 these are 2, 5 and 3. */
struct numeral {
	struct span whole, fraction;
	int exponent;
};

static bool take_exponent(struct span *rest, int *exponent)
{
	enum { MAX_EXPONENT = 99 };
	bool is_negative = take_sign(rest);
	uint64_t size;

	if (!take_number(rest, &size) || size > MAX_EXPONENT)
		return false;
	*exponent = is_negative ? -(int)size : (int)size;
	return true;
}

static bool take_numeral(struct span *rest, bool allows_comma, struct numeral *numeral)
{
	*numeral = (struct numeral){.whole = take_digits(rest)};
	if (take_text(rest, ".") || (allows_comma && take_text(rest, ","))) {
		numeral->fraction = take_digits(rest);
		if (numeral->fraction.length == 0)
			return false;
	}
	if (take_text(rest, "e") || take_text(rest, "E"))
		return take_exponent(rest, &numeral->exponent);
	return true;
}

/* Counts from the first digit, as if there were no point. After the last digit come zeros. */
static int64_t digit_at(const struct numeral *numeral, size_t index)
{
	if (index < numeral->whole.length)
		return numeral->whole.data[index] - '0';
	index -= numeral->whole.length;
	return index < numeral->fraction.length ? numeral->fraction.data[index] - '0' : 0;
}

/* Gives the number in units of its eighth decimal, rounded. It gives 0 for 10,000,000 or more. */
static int64_t count_units(const struct numeral *numeral)
{
	const int64_t max_units = INT64_C(10000000) * DECIMAL_SCALE;
	int64_t length = (int64_t)numeral->whole.length + numeral->exponent + MAX_DECIMALS;
	int64_t units = 0;

	if (length < 0)
		return 0;
	for (size_t i = 0; i < (size_t)length; i++) {
		units = units * 10 + digit_at(numeral, i);
		if (units >= max_units)
			return 0;
	}
	return digit_at(numeral, (size_t)length) >= 5 ? units + 1 : units;
}

static bool is_zero(const struct numeral *numeral)
{
	size_t length = numeral->whole.length + numeral->fraction.length;

	for (size_t i = 0; i < length; i++)
		if (digit_at(numeral, i) != 0)
			return false;
	return length > 0;
}

bool take_rounded(struct span *rest, bool allows_comma, double *number)
{
	struct span after = *rest;
	struct numeral numeral;

	if (!take_numeral(&after, allows_comma, &numeral))
		return false;

	int64_t units = count_units(&numeral);
	int64_t whole = units / DECIMAL_SCALE;

	if (units == 0 && !is_zero(&numeral))
		return false;
	/* take_decimal makes the same sum, so equal numbers are equal in every spelling. */
	*number = (double)whole + (double)(units % DECIMAL_SCALE) / (double)DECIMAL_SCALE;
	*rest = after;
	return true;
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

static bool parse_unsigned(struct span text, double *number)
{
	struct span rest = text;

	if (!is_digit(text.data[0]) && text.data[0] != '.')
		return parse_word(text, number);
	if (take_decimal(&rest, number) && rest.length == 0)
		return true;
	rest = text;
	if (take_rounded(&rest, true, number) && rest.length == 0)
		return true;
	if (is_windows_nan(text)) {
		*number = NAN;
		return true;
	}
	return parse_with_strtod(text, number);
}

bool parse_real(struct span text, double *number)
{
	bool is_negative = take_sign(&text);

	if (text.length == 0 || !parse_unsigned(text, number))
		return false;
	if (is_negative)
		*number = -*number;
	return true;
}

bool loses_digits(struct span text)
{
	const double float_precision = 1e-7;
	double rounded, exact;

	if (!parse_real(text, &rounded) || rounded >= TINY_NUMBER ||
	    !parse_with_strtod(text, &exact))
		return false;
	/* parse_real does not round a number to 0. */
	if (exact < 0.5 / (double)DECIMAL_SCALE)
		return exact > 0;
	return rounded > exact * (1 + float_precision) || rounded < exact * (1 - float_precision);
}

bool could_mark_thousands(struct span text, const char *mark)
{
	take_sign(&text);
	if (take_text(&text, "0"))
		return false;

	size_t first_digits = take_digits(&text).length;
	size_t marks = 0;

	for (; take_text(&text, mark); marks++)
		if (take_digits(&text).length != 3)
			return false;
	if (take_text(&text, ".") || take_text(&text, ","))
		take_digits(&text);
	return first_digits >= 1 && first_digits <= 3 && marks > 0 && text.length == 0;
}
