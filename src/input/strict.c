#include "input/strict.h"

#include <inttypes.h>

static bool refuse_byte(struct parser *parser, size_t offset, const char *rule)
{
	struct span rest = span_after(parser->text.raw, offset);

	if (rest.length == 0)
		return FAIL_BYTE(parser, offset, "the line ends too soon; %s", rule);

	struct excerpt shown = excerpt(first_character(rest));

	return FAIL_BYTE(parser, offset, "unexpected '%s'; %s", shown.text, rule);
}

bool check_line_end(struct parser *parser, size_t offset, const char *rule)
{
	if (offset < parser->text.raw.length || offset == 0)
		return refuse_byte(parser, offset, rule);
	if (parser->text.ending == ENDS_WITH_FILE)
		return FAIL_BYTE(parser, offset, "the last line has no newline");
	if (parser->text.ending != ENDS_LF)
		return FAIL_BYTE(parser, offset, "a line must end with LF alone, not CR or CRLF");
	return true;
}

bool need_line(struct parser *parser, const char *what)
{
	struct text *text = &parser->text;

	if (text_next(text))
		return true;
	return FAIL(&text->error, text->number + 1, 0, "the file ends where %s should be", what);
}

bool read_fields(struct parser *parser, const struct header_field *fields, size_t count,
                 uint64_t *values, const char *rule)
{
	struct span line = parser->text.raw;
	struct span rest = line;

	for (size_t i = 0; i < count; i++) {
		const struct header_field *field = &fields[i];
		bool has_space = i == 0 || take_text(&rest, " ");
		size_t offset = line.length - rest.length;

		if (!has_space || !take_number(&rest, &values[i]))
			return refuse_byte(parser, offset, rule);

		struct span digits = span_between(line.data + offset, rest.data);

		if (digits.length > 1 && digits.data[0] == '0')
			return FAIL_BYTE(parser, offset, "%s has a leading zero", field->name);
		if (values[i] < field->min || values[i] > field->max)
			return FAIL_BYTE(parser, offset,
			                 "%s must be from %" PRIu64 " to %" PRIu64
			                 " in the contest",
			                 field->name, field->min, field->max);
	}
	return check_line_end(parser, line.length - rest.length, rule);
}

bool read_exact_rows(struct parser *parser, size_t rows, size_t cols, const char *symbols,
                     const char *rule)
{
	for (size_t row = 1; row <= rows; row++) {
		if (!need_line(parser, "a row"))
			return false;

		struct span cells = parser->text.raw;

		if (!check_line_end(parser, symbols_length(cells, symbols), rule))
			return false;
		if (cells.length != cols)
			return FAIL_LINE(&parser->text,
			                 "row %zu has %zu cell%s, but line 1 promises %zu", row,
			                 cells.length, plural(cells.length), cols);
		if (grid_add_row(parsed_grid(parser), cells))
			return FAIL_LINE(&parser->text, OUT_OF_MEMORY);
	}
	return true;
}

bool check_file_end(struct parser *parser)
{
	if (text_next(&parser->text))
		return FAIL_LINE(&parser->text,
		                 "an extra line; the file must end with its one input");
	return !has_failed(&parser->text);
}

bool read_strictly(struct parser *parser)
{
	const struct syntax *syntax = parser->options->syntax;
	struct text *text = &parser->text;

	if (!text->source.is_plain)
		return FAIL(&text->error, 1, 1,
		            "a byte order mark or UTF-16; the contest's files are ASCII");
	if (!text_next(text))
		return FAIL_FILE(&parser->text, EMPTY_FILE);
	if (text->raw.length == 0 || !is_digit(text->raw.data[0]))
		return refuse_byte(parser, 0, "a contest input starts with a digit");
	parser->lines.current = text->line;
	if (!syntax)
		syntax = parser->options->guesser->guess(parser);
	return syntax && start_input(parser, syntax) && syntax->read_strictly(parser);
}
