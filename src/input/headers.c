#include "input/headers.h"

static bool names_rows(char letter)
{
	return letter == 'R' || letter == 'N';
}

static bool names_cols(char letter)
{
	return letter == 'C' || letter == 'N';
}

bool is_header_pattern(const char *pattern)
{
	size_t rows = 0;
	size_t cols = 0;

	for (; *pattern; pattern++) {
		if (!strchr("RCN_ ,", *pattern))
			return false;
		if (names_rows(*pattern))
			rows++;
		if (names_cols(*pattern))
			cols++;
	}
	return rows == 1 && cols == 1;
}

/* 00 is a row of digits, and no size. */
static bool parse_side(struct span field, uint64_t *side)
{
	return parse_number(field, side) && (*side > 0 || field.length == 1);
}

bool match_header(const char *pattern, struct span line, struct size *size)
{
	struct span rest = line;
	struct span field;

	*size = (struct size){0};
	if (span_is(trimmed(rest), "0"))
		return true;
	for (const char *letter = pattern; *letter; letter++) {
		if (*letter == ' ' || *letter == ',')
			continue;
		if (!take_field(&rest, &field))
			return false;
		if (names_rows(*letter) && !parse_side(field, &size->rows))
			return false;
		if (names_cols(*letter) && !parse_side(field, &size->cols))
			return false;
	}
	return !take_field(&rest, &field);
}

const struct map_format *find_map_header(struct parser *parser)
{
	for (const struct map_format *const *format = parser->options->maps; *format; format++)
		if ((*format)->starts_at_line && (*format)->starts_at_line(parser))
			return *format;
	return NULL;
}
