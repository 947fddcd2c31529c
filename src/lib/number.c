#include "lib/number.h"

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
