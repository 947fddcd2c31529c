/* Numbers from 0 up with at most eight decimals, without the cost or the locale of stdio. */
#ifndef LIB_DECIMAL_H
#define LIB_DECIMAL_H

#include "lib/number.h"

enum { MAX_DECIMALS = 8, DECIMAL_SCALE = 100000000 };

/* The room that a formatted decimal may use. */
enum { DECIMAL_ROOM = NUMBER_ROOM + 1 + MAX_DECIMALS };

extern const double powers_of_ten[MAX_DECIMALS + 1];

/* The number must be from 0 to 2^63. */
static inline bool is_whole(double number)
{
	return number == (double)(int64_t)number;
}

/* Removes digits, and then a point and up to eight digits if they are there. */
static inline bool take_decimal(struct span *rest, double *number)
{
	uint64_t whole;
	uint64_t fraction;

	if (!take_number(rest, &whole) || whole > INT64_MAX)
		return false;
	*number = (double)(int64_t)whole;
	if (!take_text(rest, "."))
		return true;

	size_t length_before = rest->length;

	if (!take_number(rest, &fraction) || length_before - rest->length > MAX_DECIMALS)
		return false;
	*number += (double)(int64_t)fraction / powers_of_ten[length_before - rest->length];
	return true;
}

/*
 * A quick way through a row: removes numbers with at most eight digits on each side of the point,
 * each with the separator after it, and returns their count. It stops early, near anything else and
 * near the end, and leaves the rest to take_decimal. The text must lie in a struct buffer.
 */
size_t take_short_decimals(struct span *rest, char separator, bool allows_point, double *numbers);

struct decimal_parts {
	uint64_t whole;
	uint32_t fraction; /* It is rounded to eight digits. */
};

static inline struct decimal_parts split_decimal(double number)
{
	int64_t whole = (int64_t)number;
	/* Counting in halves of the last digit makes it easy to round to the nearest. */
	double halves = (number - (double)whole) * 2 * (double)DECIMAL_SCALE;
	uint32_t fraction = (uint32_t)(halves + 1) / 2;

	/* Rounding may have carried the fraction up to 1. */
	if (fraction == DECIMAL_SCALE)
		return (struct decimal_parts){.whole = (uint64_t)whole + 1};
	return (struct decimal_parts){.whole = (uint64_t)whole, .fraction = fraction};
}

/* Writes a point and the digits from eight_digits, and returns the end. */
static inline char *format_fraction(char *to, uint64_t digits)
{
	*to++ = '.';
	store_word(to, digits + '0' * EACH_BYTE);
	return to + MAX_DECIMALS;
}

/* Writes the number with all eight decimals, and returns the end. */
static inline char *format_fixed(char *to, double number)
{
	struct decimal_parts parts = split_decimal(number);

	return format_fraction(format_number(to, parts.whole), eight_digits(parts.fraction));
}

/* Writes the number with no zeros at the end of its fraction, and returns the end. */
static inline char *format_decimal(char *to, double number)
{
	struct decimal_parts parts = split_decimal(number);

	to = format_number(to, parts.whole);
	if (parts.fraction == 0)
		return to;

	/* The last digit is the highest byte, so the zeros at the end are the empty high bytes. */
	uint64_t digits = eight_digits(parts.fraction);
	unsigned last_zeros = MAX_DECIMALS - 1 - highest_bit(digits) / 8;

	return format_fraction(to, digits) - last_zeros;
}

#endif
