#include "lib/number.h"

bool take_number(struct span *rest, uint64_t *number)
{
	uint64_t value = 0;
	size_t length = 0;

	for (; length < rest->length && is_digit(rest->data[length]); length++) {
		uint64_t digit = (uint64_t)(rest->data[length] - '0');

		value = value > (UINT64_MAX - digit) / 10 ? UINT64_MAX : value * 10 + digit;
	}
	*number = value;
	*rest = span_after(*rest, length);
	return length > 0;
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
