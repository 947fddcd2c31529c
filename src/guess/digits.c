#include "guess/digits.h"

/* These limit the lines that are read ahead, since they stay in memory. */
enum { MAX_HEADER_LINES = 3, MAX_HEADER_LENGTH = 1000, MAX_GRIDS = 1000 };
enum { MAX_PIECES_AHEAD = 1 << 20 };

enum { MIN_MAZE_ROWS = 3 };

static bool is_closing_size(struct numbers line)
{
	return line.count == 2 && line.values[0] == 0 && line.values[1] == 0;
}

/* Returns the line of a grid's row that has only a few short lines of numbers above it, or 0. */
static size_t find_row_below_numbers(struct parser *parser)
{
	for (size_t count = 0; count < MAX_HEADER_LINES; count++) {
		if (parser->lines.current.length > MAX_HEADER_LENGTH)
			break;

		struct numbers line = read_numbers(parser->lines.current);

		if (line.count == 0 || is_closing_zero(line) || !next_line(&parser->lines))
			break;
		if (parser->lines.current.length <= MAX_SIDE &&
		    read_numbers(parser->lines.current).count == 0 &&
		    looks_like_row(
			    count_characters(&parser->cell_reader.lexicon, parser->lines.current)))
			return parser->text.number;
	}
	return 0;
}

/* Moves to the next line and counts its cells. It gives 0 at the end, and for a closing 0. */
static size_t next_row_width(struct parser *parser)
{
	size_t count = 0;

	if (!next_line(&parser->lines) || span_is(trimmed(parser->lines.current), "0"))
		return 0;
	for (struct span rest = parser->lines.current, field; take_field(&rest, &field);)
		count++;
	return count == 1 ? trimmed(parser->lines.current).length : count;
}

/* Reads the rows below a size, which may give its sides in either order. */
static bool has_rows_of_size(struct parser *parser, struct numbers size)
{
	uint64_t one = size.values[0];
	uint64_t other = size.count == 1 ? one : size.values[1];

	if (size.count > 2 || grid_limit(one, other))
		return false;

	size_t width = next_row_width(parser);
	uint64_t rows = width == one ? other : one;

	if (width == 0 || (width != one && width != other))
		return false;
	for (uint64_t row = 1; row < rows; row++)
		if (next_row_width(parser) != width)
			return false;
	return true;
}

/* Counts the grids of digits, each under its size. It gives 0 if the input is anything else. */
static size_t count_digit_grids(struct parser *parser)
{
	size_t count = 0;

	do {
		struct numbers size = read_numbers(parser->lines.current);

		if (size.count == 0 || is_closing_size(size))
			break;
		if (is_closing_zero(size) || count == MAX_GRIDS || !has_rows_of_size(parser, size))
			return 0;
		count++;
	} while (next_line(&parser->lines));
	return count;
}

/* Counts the digits of the current line, or its numbers if they are separated. It may give 0. */
static size_t digit_row_width(const struct parser *parser)
{
	struct span line = trimmed(parser->lines.current);

	if (range_length(line, '0', '9') < line.length)
		return read_numbers(line).count;
	return span_is(line, "0") ? 0 : line.length;
}

/* Whether the rest of the file is rows of digits, with a digit that is no piece of a chain. */
static bool is_digit_maze(struct parser *parser)
{
	size_t cols = digit_row_width(parser);
	size_t rows = 0;
	bool has_no_piece = false;

	do {
		struct span line = parser->lines.current;

		rows++;
		if (cols == 0 || digit_row_width(parser) != cols || grid_limit(rows, cols))
			return false;
		if (memchr(line.data, '0', line.length) || memchr(line.data, '9', line.length))
			has_no_piece = true;
		if (!has_no_piece && rows > MIN_MAZE_ROWS && rows * cols > MAX_PIECES_AHEAD)
			return false;
	} while (next_line(&parser->lines));
	return has_no_piece && rows >= MIN_MAZE_ROWS && !has_failed(&parser->text);
}

static bool refuse_first_chain(struct parser *parser, const char *other_reading)
{
	return FAIL_LINE(&parser->text,
	                 "is this a chain, or the %s below it? "
	                 "-k blocks reads chains, and -k with -r or -g reads a grid",
	                 other_reading);
}

bool check_is_no_grid(struct parser *parser, struct numbers first)
{
	struct bookmark start = set_bookmark(&parser->lines);
	size_t row_line = find_row_below_numbers(parser);

	return_to_bookmark(&parser->lines, start);
	if (row_line)
		return FAIL(&parser->text.error, row_line, 0,
		            "a grid's row, below numbers that are no contest's header; "
		            "-k with -r or -g deals with other headers");

	start = set_bookmark(&parser->lines);

	bool is_size = count_digit_grids(parser) > 0;

	return_to_bookmark(&parser->lines, start);
	if (is_size)
		return refuse_first_chain(parser, "size of the digits");

	start = set_bookmark(&parser->lines);

	bool is_count = first.count == 1 && next_line(&parser->lines) &&
	                count_digit_grids(parser) == first.values[0];

	return_to_bookmark(&parser->lines, start);
	if (is_count)
		return refuse_first_chain(parser, "count of the grids");

	start = set_bookmark(&parser->lines);

	bool is_maze = parser->record.case_number == 1 && is_digit_maze(parser);

	return_to_bookmark(&parser->lines, start);
	if (is_maze)
		return FAIL_LINE(&parser->text,
		                 "are these digits a maze, or chains with no closing 0? "
		                 "-k maze reads a maze, and -k blocks reads chains");
	return true;
}
