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
static size_t find_row_below_numbers(struct lines *lines)
{
	for (size_t count = 0; count < MAX_HEADER_LINES; count++) {
		if (lines->current.length > MAX_HEADER_LENGTH)
			break;

		struct numbers line = read_numbers(lines->current);

		if (line.count == 0 || is_closing_zero(line) || !next_line(lines))
			break;
		if (lines->current.length <= MAX_SIDE && read_numbers(lines->current).count == 0 &&
		    looks_like_row(count_characters(&lines->cell_reader->lexicon, lines->current)))
			return lines->text->number;
	}
	return 0;
}

/* Moves to the next line and counts its cells. It gives 0 at the end, and for a closing 0. */
static size_t next_row_width(struct lines *lines)
{
	size_t count = 0;

	if (!next_line(lines) || span_is(trimmed(lines->current), "0"))
		return 0;
	for (struct span rest = lines->current, field; take_field(&rest, &field);)
		count++;
	return count == 1 ? trimmed(lines->current).length : count;
}

/* Reads the rows below a size, which may give its sides in either order. */
static bool has_rows_of_size(struct lines *lines, struct numbers size)
{
	uint64_t one = size.values[0];
	uint64_t other = size.count == 1 ? one : size.values[1];

	if (size.count > 2 || grid_limit(one, other))
		return false;

	size_t width = next_row_width(lines);
	uint64_t rows = width == one ? other : one;

	if (width == 0 || (width != one && width != other))
		return false;
	for (uint64_t row = 1; row < rows; row++)
		if (next_row_width(lines) != width)
			return false;
	return true;
}

/* Counts the grids of digits, each under its size. It gives 0 if the input is anything else. */
static size_t count_digit_grids(struct lines *lines)
{
	size_t count = 0;

	do {
		struct numbers size = read_numbers(lines->current);

		if (size.count == 0 || is_closing_size(size))
			break;
		if (is_closing_zero(size) || count == MAX_GRIDS || !has_rows_of_size(lines, size))
			return 0;
		count++;
	} while (next_line(lines));
	return count;
}

/* Counts the digits of the current line, or its numbers if they are separated. It may give 0. */
static size_t digit_row_width(const struct lines *lines)
{
	struct span line = trimmed(lines->current);

	if (range_length(line, '0', '9') < line.length)
		return read_numbers(line).count;
	return span_is(line, "0") ? 0 : line.length;
}

/* Whether the rest of the file is rows of digits, with a digit that is no piece of a chain. */
static bool is_digit_maze(struct lines *lines)
{
	size_t cols = digit_row_width(lines);
	size_t rows = 0;
	bool has_0_or_9 = false;

	do {
		struct span line = lines->current;

		rows++;
		if (cols == 0 || digit_row_width(lines) != cols || grid_limit(rows, cols))
			return false;
		if (memchr(line.data, '0', line.length) || memchr(line.data, '9', line.length))
			has_0_or_9 = true;
		if (!has_0_or_9 && rows > MIN_MAZE_ROWS && rows * cols > MAX_PIECES_AHEAD)
			return false;
	} while (next_line(lines));
	return has_0_or_9 && rows >= MIN_MAZE_ROWS && !has_failed(lines->text);
}

#define CHAIN_OR(reading)                                                                          \
	"is this a chain, or the " reading " below it? "                                           \
	"-k blocks reads chains, and -k with -r or -g reads a grid"

/* Each of these reads on from the first line, and says why the numbers are in doubt, or NULL. */
static const char *doubt_as_size(struct lines *lines)
{
	return count_digit_grids(lines) > 0 ? CHAIN_OR("size of the digits") : NULL;
}

static const char *doubt_as_count(struct lines *lines)
{
	struct numbers first = read_numbers(lines->current);

	if (first.count != 1 || is_closing_zero(first))
		return NULL;
	if (next_line(lines) && count_digit_grids(lines) == first.values[0])
		return CHAIN_OR("count of the grids");
	return NULL;
}

static const char *doubt_as_maze(struct lines *lines)
{
	if (is_digit_maze(lines))
		return "are these digits a maze, or chains with no closing 0? "
		       "-k maze reads a maze, and -k blocks reads chains";
	return NULL;
}

static bool check_first_line(struct lines *lines, const char *(*find_doubt)(struct lines *))
{
	struct bookmark start = set_bookmark(lines);
	const char *doubt = find_doubt(lines);

	return_to_bookmark(lines, start);
	return !doubt || FAIL_LINE(lines->text, "%s", doubt);
}

bool check_is_no_grid(struct lines *lines, uint64_t case_number)
{
	struct bookmark start = set_bookmark(lines);
	size_t row_line = find_row_below_numbers(lines);

	return_to_bookmark(lines, start);
	if (row_line)
		return FAIL(&lines->text->error, row_line, 0,
		            "a grid's row, below numbers that are no contest's header; "
		            "-k with -r or -g deals with other headers");
	if (!check_first_line(lines, doubt_as_size) || !check_first_line(lines, doubt_as_count))
		return false;
	/* After a closing 0, the file is known to hold lists. */
	return case_number > 1 || check_first_line(lines, doubt_as_maze);
}
