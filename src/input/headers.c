/* gridparse -g: the line above each grid, in a form that the user describes. */
#include "input/parser.h"

bool is_header_form(const char *form)
{
	size_t rows = 0, cols = 0;

	for (; *form; form++) {
		rows += *form == 'R' || *form == 'N';
		cols += *form == 'C' || *form == 'N';
		if (!strchr("RCN_ ,", *form))
			return false;
	}
	return rows == 1 && cols == 1;
}

bool read_header_form(const struct parser *parser, uint64_t size[static 2])
{
	struct span rest = parser->line, field;
	struct numbers numbers = read_numbers(rest);

	size[0] = size[1] = 0;
	if (numbers.count == 1 && numbers.values[0] == 0)
		return true;
	for (const char *form = parser->options->header; *form; form++) {
		if (strchr(" ,", *form))
			continue;
		if (!take_field(&rest, &field) ||
		    (strchr("RN", *form) && !parse_number(field, &size[0])) ||
		    (strchr("CN", *form) && !parse_number(field, &size[1])))
			return false;
	}
	return !take_field(&rest, &field);
}
