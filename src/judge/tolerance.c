#include "judge/tolerance.h"

#include <float.h>
#include <stdlib.h>

#include "lib/buffer.h"

/* Binary fractions are not exact, and a number at the very edge of the error must still pass. */
#define ROUNDING_ALLOWANCE (1 + 1e-9L)

static long double magnitude(long double number)
{
	return number < 0 ? -number : number;
}

static bool parse_decimal(struct span word, long double *number)
{
	struct buffer text = {0};
	char *end;

	buffer_add_text(&text, word);
	*number = strtold(text.data, &end);
	/* strtold also takes nan, inf and hexadecimal numbers, but these have other letters. */
	bool is_decimal = word.length > 0 && end == text.data + word.length &&
	                  strspn(text.data, "0123456789+-.eE") == word.length;

	buffer_free(&text);
	return is_decimal && magnitude(*number) <= LDBL_MAX;
}

bool is_close_number(struct span expected, struct span actual, double error)
{
	long double right, given;

	if (!parse_decimal(expected, &right) || !parse_decimal(actual, &given))
		return false;
	long double scale = magnitude(right) > 1 ? magnitude(right) : 1;

	return magnitude(given - right) <= error * scale * ROUNDING_ALLOWANCE;
}
