/*
 * Telling the three contest forms apart, from their first lines. Numbers that are neither the
 * header of a house nor that of a campus are a list of chains.
 */
#include "guess/guess.h"

#include "blocks/blocks.h"
#include "input/parser.h"
#include "mirror/mirror.h"
#include "text/spellings.h"
#include "virus/virus.h"

/* These limit the lines that are read ahead, since they stay in memory. */
enum { MAX_HEADER_LINES = 3, MAX_HEADER_LENGTH = 1000, MAX_GRIDS = 1000 };
enum { MAX_PIECES_AHEAD = 1 << 22 };

enum { MIN_MAZE_ROWS = 3 };

/* Makes the saved line the current line again. It stays saved. */
static void go_back(struct parser *parser)
{
	text_rewind(&parser->text);
	next_line(parser);
	text_save_line(&parser->text);
}

/* What is known of a line that was read ahead. */
struct preview {
	bool exists;
	size_t numbers;
	struct census census;
};

static struct preview preview_next_line(struct parser *parser)
{
	if (!next_line(parser))
		return (struct preview){.exists = false};
	return (struct preview){
		.exists = true,
		.numbers = read_numbers(parser->line).count,
		.census = take_census(parser),
	};
}

static bool looks_like_row(struct census census)
{
	return census.symbols > 0 && census.symbols >= census.digits;
}

static bool is_house_size(struct numbers line)
{
	uint64_t side = line.values[0];

	return line.count == 1 && side >= CONTEST_MIN_SIDE && side <= CONTEST_MAX_SIDE;
}

static bool is_closing_zero(struct numbers line)
{
	return line.count == 1 && line.values[0] == 0;
}

static bool is_closing_size(struct numbers line)
{
	return line.count == 2 && line.values[0] == 0 && line.values[1] == 0;
}

/* With a doubt, the file is refused, and the doubt is the message. */
struct guess {
	const struct syntax *syntax;
	const char *doubt;
};

static struct guess guess_from_only_line(const struct parser *parser, struct numbers first)
{
	struct guess guess = {.syntax = &blocks_syntax};

	/* After a list, a number alone is one more list. */
	if (has_failed(parser) || parser->record.case_number > 1)
		return guess;
	if (is_house_size(first))
		guess.doubt = "is this number a chain, or a house with no rows? "
			      "-k blocks reads a chain";
	else if (first.count == 2)
		guess.doubt = "is this a chain, or a virus header with no rows? "
			      "-k blocks reads a chain";
	return guess;
}

/* This reads up to two lines ahead. */
static struct guess guess_from_numbers(struct parser *parser, struct numbers first)
{
	struct preview second = preview_next_line(parser);

	if (!second.exists)
		return guess_from_only_line(parser, first);
	/* If the second line lacks a number, the reader of a campus will say so. */
	if (first.count == 2 && second.numbers > 1 &&
	    (second.numbers == 4 || looks_like_row(preview_next_line(parser).census)))
		return (struct guess){.syntax = &virus_syntax};

	bool has_row = looks_like_row(second.census);

	if (has_row && first.count > 1)
		return (struct guess){
			.doubt = "a header is one number (mirror), or two and then four (virus); "
				 "-k with -r or -g deals with any other",
		};
	if (has_row || (is_house_size(first) && second.census.digits == 0))
		return (struct guess){.syntax = &mirror_syntax};
	return (struct guess){.syntax = &blocks_syntax};
}

static struct guess guess_from_text(struct parser *parser)
{
	const struct map_format *map = find_map_header(parser);
	struct census census = take_census(parser);
	struct guess guess = {.syntax = &blocks_syntax};

	if (map)
		guess.doubt = map->advice;
	else if (census.digits == 0 || looks_like_row(census))
		guess.doubt = "no header; -k mirror, virus or maze reads rows without one";
	return guess;
}

/* Returns the line of a grid's row that has only a few short lines of numbers above it, or 0. */
static size_t find_row_below_numbers(struct parser *parser)
{
	for (size_t count = 0; count < MAX_HEADER_LINES; count++) {
		if (parser->line.length > MAX_HEADER_LENGTH)
			break;

		struct numbers line = read_numbers(parser->line);

		if (line.count == 0 || is_closing_zero(line) || !next_line(parser))
			break;
		if (parser->line.length <= MAX_SIDE && read_numbers(parser->line).count == 0 &&
		    looks_like_row(take_census(parser)))
			return parser->text.number;
	}
	return 0;
}

/* Moves to the next line and counts its cells. It gives 0 at the end, and for a closing 0. */
static size_t next_row_width(struct parser *parser)
{
	size_t count = 0;

	if (!next_line(parser) || span_is(trimmed(parser->line), "0"))
		return 0;
	for (struct span rest = parser->line, field; take_field(&rest, &field);)
		count++;
	return count == 1 ? trimmed(parser->line).length : count;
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
		struct numbers size = read_numbers(parser->line);

		if (size.count == 0 || is_closing_size(size))
			break;
		if (is_closing_zero(size) || count == MAX_GRIDS || !has_rows_of_size(parser, size))
			return 0;
		count++;
	} while (next_line(parser));
	return count;
}

/* Counts the digits of the current line, or its numbers if they are separated. It may give 0. */
static size_t digit_row_width(const struct parser *parser)
{
	struct span line = trimmed(parser->line);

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
		struct span line = parser->line;

		rows++;
		if (cols == 0 || digit_row_width(parser) != cols || grid_limit(rows, cols))
			return false;
		if (memchr(line.data, '0', line.length) || memchr(line.data, '9', line.length))
			has_no_piece = true;
		if (!has_no_piece && rows > MIN_MAZE_ROWS && rows * cols > MAX_PIECES_AHEAD)
			return false;
	} while (next_line(parser));
	return has_no_piece && rows >= MIN_MAZE_ROWS && !has_failed(parser);
}

static bool refuse_first_chain(struct parser *parser, const char *other_reading)
{
	return FAIL_LINE(parser,
	                 "is this a chain, or the %s below it? "
	                 "-k blocks reads chains, and -k with -r or -g reads a grid",
	                 other_reading);
}

/* Any numbers could be chains, so numbers that look more like a grid are refused. */
static bool check_is_no_grid(struct parser *parser, struct numbers first)
{
	size_t row_line = find_row_below_numbers(parser);

	go_back(parser);
	if (row_line)
		return FAIL(&parser->text.error, row_line, 0,
		            "a grid's row, below numbers that are no contest's header; "
		            "-k with -r or -g deals with other headers");

	bool is_size = count_digit_grids(parser) > 0;

	go_back(parser);
	if (is_size)
		return refuse_first_chain(parser, "size of the digits");

	bool is_count = first.count == 1 && next_line(parser) &&
	                count_digit_grids(parser) == first.values[0];

	go_back(parser);
	if (is_count)
		return refuse_first_chain(parser, "count of the grids");

	bool is_maze = parser->record.case_number == 1 && is_digit_maze(parser);

	go_back(parser);
	if (is_maze)
		return FAIL_LINE(parser, "are these digits a maze, or chains with no closing 0? "
		                         "-k maze reads a maze, and -k blocks reads chains");
	return true;
}

static bool check_guess(struct parser *parser, struct guess guess, struct numbers first)
{
	if (guess.doubt)
		return FAIL_LINE(parser, "%s", guess.doubt);
	if (guess.syntax != &blocks_syntax && parser->syntax)
		return FAIL_LINE(parser,
		                 "a %s header after a list, but a file holds one kind; "
		                 "-k blocks reads it as chains",
		                 guess.syntax->kind->name);
	if (guess.syntax != &blocks_syntax)
		return true;
	if (parser->remark_line)
		return FAIL(&parser->text.error, parser->remark_line, 0,
		            "is this a title, or a chain with a remark? "
		            "Put a chain alone on its line; -k blocks or -r skips a title");
	return first.count == 0 || is_closing_zero(first) || check_is_no_grid(parser, first);
}

static const struct syntax *guess_kind(struct parser *parser)
{
	struct numbers first = read_numbers(parser->line);
	struct guess guess = {.syntax = &blocks_syntax};

	text_save_line(&parser->text);
	if (first.count == 0) {
		guess = guess_from_text(parser);
	} else if (!is_closing_zero(first)) {
		guess = guess_from_numbers(parser, first);
		go_back(parser);
	}

	bool ok = check_guess(parser, guess, first);

	text_forget_saved_line(&parser->text);
	return ok ? guess.syntax : NULL;
}

/* Years and other round numbers have a 0, which no chain has. 4921 is the puzzle's own number. */
static bool starts_with_chain(struct span text, size_t min_digits)
{
	struct span digits = {.data = text.data, .length = leading(text, DIGITS)};

	if (digits.length < min_digits || span_is(digits, "4921"))
		return false;
	return memchr(digits.data, '0', digits.length) == NULL;
}

/* Such titles are "142 # valid" and "Input: 142". */
static bool could_be_chain(struct span title)
{
	static const char blanks[] = " \t,;\"*`>";
	struct span rest = after_leading(title, blanks);

	if (starts_with_chain(rest, 2) && leading(after_leading(rest, DIGITS), blanks) > 0)
		return true;
	while (rest.length > 0) {
		size_t signs = leading(rest, ":=");

		rest = span_after(rest, signs > 0 ? signs : 1);
		if (signs > 0 && starts_with_chain(after_leading(rest, blanks), 3))
			return true;
	}
	return false;
}

const struct guesser contest_guesser = {
	.symbols = MIRROR_SYMBOLS VIRUS_SYMBOLS,
	.guess = guess_kind,
	.could_be_item = could_be_chain,
};
