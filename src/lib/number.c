#include "lib/number.h"

uint64_t long_number(struct span digits)
{
	uint64_t value = 0;

	for (size_t i = 0; i < digits.length; i++) {
		uint64_t digit = (uint64_t)(digits.data[i] - '0');

		value = value > (UINT64_MAX - digit) / 10 ? UINT64_MAX : value * 10 + digit;
	}
	return value;
}

bool parse_number(struct span text, uint64_t *number)
{
	return take_number(&text, number) && text.length == 0;
}

char *format_long_number(char *to, uint64_t number)
{
	char digits[NUMBER_ROOM];
	size_t first = sizeof digits;

	for (; number > 0; number /= 10)
		digits[--first] = (char)('0' + number % 10);
	memcpy(to, digits + first, sizeof digits - first);
	return to + (sizeof digits - first);
}
