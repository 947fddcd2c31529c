/* Unsigned decimal numbers, without the cost or the locale of stdio. */
#ifndef LIB_NUMBER_H
#define LIB_NUMBER_H

#include "lib/bits.h"
#include "lib/span.h"

/* What format_number may write, which is more than it keeps. */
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

/* Removes the digits at the front of rest; false if there are none. Overflow gives UINT64_MAX. */
static inline bool take_number(struct span *rest, uint64_t *number)
{
	uint64_t value = 0;
	size_t length = 0;

	for (; length < rest->length && is_digit(rest->data[length]); length++) {
		uint64_t digit = (uint64_t)(rest->data[length] - '0');

		value = length < 19 || value <= (UINT64_MAX - digit) / 10 ? value * 10 + digit
		                                                          : UINT64_MAX;
	}
	*number = value;
	*rest = span_after(*rest, length);
	return length > 0;
}

/* The same for text that is a number and nothing else. */
bool parse_number(struct span text, uint64_t *number);

char *format_long_number(char *to, uint64_t number);

/* The eight digits of a number under 10^8, one a byte: halved, quartered, then split. */
static inline uint64_t eight_digits(uint64_t number)
{
	uint64_t halves = number / 10000 | number % 10000 << 32;
	uint64_t hundreds = halves * 10486 >> 20 & UINT64_C(0x0000007f0000007f);
	uint64_t pairs = hundreds | (halves - 100 * hundreds) << 16;
	uint64_t tens = pairs * 103 >> 10 & UINT64_C(0x000f000f000f000f);

	return tens | (pairs - 10 * tens) << 8;
}

/* Writes the digits and returns their end. */
static inline char *format_number(char *to, uint64_t number)
{
	if (number >= 100000000)
		return format_long_number(to, number);
	uint64_t digits = eight_digits(number);
	unsigned zeros = lowest_bit(digits | UINT64_C(1) << 56) / 8;

	store_word(to, (digits + '0' * EACH_BYTE) >> 8 * zeros);
	return to + 8 - zeros;
}

static inline size_t count_digits(uint64_t number)
{
	char digits[NUMBER_ROOM];

	return (size_t)(format_number(digits, number) - digits);
}

#endif
