/* Unsigned decimal numbers, without the cost or the locale of stdio. */
#ifndef LIB_NUMBER_H
#define LIB_NUMBER_H

#include "lib/bits.h"
#include "lib/span.h"

/* format_number needs this much room, though it may keep less. */
enum { NUMBER_ROOM = 24 };

static inline bool is_digit(int byte)
{
	return byte >= '0' && byte <= '9';
}

static inline size_t smaller_of(size_t one, size_t other)
{
	return one < other ? one : other;
}

static inline size_t larger_of(size_t one, size_t other)
{
	return one > other ? one : other;
}

/* Removes the digits at the front of rest, or returns false. Too large a number is UINT64_MAX. */
static inline bool take_number(struct span *rest, uint64_t *number)
{
	enum { SAFE_DIGITS = 19 }; /* So many digits cannot overflow. */
	uint64_t value = 0;
	size_t length = 0;

	for (; length < rest->length && is_digit(rest->data[length]); length++) {
		uint64_t digit = (uint64_t)(rest->data[length] - '0');

		if (length < SAFE_DIGITS || value <= (UINT64_MAX - digit) / 10)
			value = value * 10 + digit;
		else
			value = UINT64_MAX;
	}
	*number = value;
	*rest = span_after(*rest, length);
	return length > 0;
}

/* Reads text that is a number and nothing else. */
static inline bool parse_number(struct span text, uint64_t *number)
{
	return take_number(&text, number) && text.length == 0;
}

/*
 * Puts the eight digits of a number under 10^8 in the eight bytes of a word, with the first digit
 * in the lowest byte. It splits 12345678 into 1234 and 5678, those into 12, 34, 56 and 78, and
 * those into digits. A product and a shift divide all the parts at once: by 100, and then by 10.
 */
static inline uint64_t eight_digits(uint64_t number)
{
	uint64_t halves = (number / 10000) | ((number % 10000) << 32);
	uint64_t hundreds = ((halves * 10486) >> 20) & UINT64_C(0x0000007f0000007f);
	uint64_t pairs = hundreds | ((halves - 100 * hundreds) << 16);
	uint64_t tens = ((pairs * 103) >> 10) & UINT64_C(0x000f000f000f000f);

	return tens | ((pairs - 10 * tens) << 8);
}

/* This is the plain way, one digit at a time. The number must not be 0. */
static inline char *format_long_number(char *to, uint64_t number)
{
	char digits[NUMBER_ROOM];
	size_t first = sizeof digits;

	for (; number > 0; number /= 10)
		digits[--first] = (char)('0' + number % 10);
	memcpy(to, digits + first, sizeof digits - first);
	return to + (sizeof digits - first);
}

/* Writes the digits and returns their end. */
static inline char *format_number(char *to, uint64_t number)
{
	if (number >= 100000000)
		return format_long_number(to, number);

	uint64_t digits = eight_digits(number);
	uint64_t last_digit = UINT64_C(1) << 56; /* The last digit stays, even if it is 0. */
	unsigned leading_zeros = lowest_bit(digits | last_digit) / 8;

	store_word(to, (digits + '0' * EACH_BYTE) >> (8 * leading_zeros));
	return to + 8 - leading_zeros;
}

static inline size_t count_digits(uint64_t number)
{
	char digits[NUMBER_ROOM];

	return (size_t)(format_number(digits, number) - digits);
}

#endif
