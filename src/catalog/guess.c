/* Telling the three contest forms apart, from their first lines. */
#include "catalog/guess.h"

#include "blocks/blocks.h"
#include "input/parser.h"
#include "mirror/mirror.h"
#include "virus/virus.h"

/* All that is kept of a line that was read ahead. */
struct glimpse {
	bool exists;
	size_t numbers;
	struct census census;
};

static struct glimpse glimpse_next(struct parser *parser)
{
	if (!next_line(parser))
		return (struct glimpse){0};
	return (struct glimpse){true, read_numbers(parser->line).count, take_census(parser)};
}

static bool looks_like_row(struct census census)
{
	return census.symbols > 0 && census.symbols >= census.digits;
}

/* A reason not to guess, or NULL after choosing a kind. Reads up to two lines ahead. */
static const char *weigh_numbers(struct parser *parser, struct numbers first,
                                 const struct syntax **kind)
{
	struct glimpse second = glimpse_next(parser);
	bool house_size = first.count == 1 && first.values[0] >= CONTEST_MIN_SIDE &&
	                  first.values[0] <= CONTEST_MAX_SIDE;

	*kind = &blocks_syntax;
	if (!second.exists) {
		/* After a list, a number alone is one more list. */
		if (has_failed(parser) || parser->record.case_number > 1)
			return NULL;
		if (house_size)
			return "is this number a chain, or a house with no rows? -k blocks reads a chain";
		if (first.count == 2)
			return "is this a chain, or a virus header with no rows? -k blocks reads a chain";
	} else if (first.count == 2 && second.numbers > 1 &&
	           (second.numbers == 4 || looks_like_row(glimpse_next(parser).census))) {
		*kind = &virus_syntax; /* whose reader will say if its second line lacks a number */
	} else if (looks_like_row(second.census) || (house_size && second.census.digits == 0)) {
		*kind = &mirror_syntax;
		if (first.count > 1)
			return "a header is one number (mirror), or two and then four (virus); "
			       "-k with -r or -g deals with any other";
	}
	return NULL;
}

static bool is_closing_zero(struct numbers line)
{
	return line.count == 1 && line.values[0] == 0;
}

/* The line of a grid's row that has only a few short lines of numbers above it, or 0. */
static size_t row_below_numbers(struct parser *parser)
{
	enum { MAX_HEADER_LINES = 3, LONGEST_HEADER = 1000 };

	for (size_t count = 0; count < MAX_HEADER_LINES && parser->line.length <= LONGEST_HEADER;
	     count++) {
		struct numbers line = read_numbers(parser->line);

		if (!line.count || is_closing_zero(line) || !next_line(parser))
			break;
		if (parser->line.length <= MAX_SIDE && !read_numbers(parser->line).count &&
		    looks_like_row(take_census(parser)))
			return parser->text.number;
	}
	return 0;
}

/* The count of cells in the line, side by side or separated. */
static size_t row_width(const struct parser *parser)
{
	size_t count = 0;

	for (struct span rest = parser->line, field; take_field(&rest, &field);)
		count++;
	return count == 1 ? trimmed(parser->line).length : count;
}

/* Reads the rows below a size, which may give its sides in either order. */
static bool has_rows_of_size(struct parser *parser, struct numbers size)
{
	uint64_t one = size.values[0], other = size.values[size.count > 1];

	if (size.count > 2 || grid_limit(one, other) || !next_line(parser) ||
	    span_is(trimmed(parser->line), "0"))
		return false;
	size_t width = row_width(parser);

	if (width == 0 || (width != one && width != other))
		return false;
	for (uint64_t rows = one + other - width; rows > 1; rows--)
		if (!next_line(parser) || row_width(parser) != width ||
		    span_is(trimmed(parser->line), "0"))
			return false;
	return true;
}

/* How many grids of digits, each under its size, fill the input; 0 if it is anything else. */
static size_t count_digit_grids(struct parser *parser)
{
	enum { MAX_GRIDS = 1000 };
	size_t count = 0;

	do {
		struct numbers size = read_numbers(parser->line);

		if (size.count == 0 || (size.count == 2 && !size.values[0] && !size.values[1]))
			break;
		if (is_closing_zero(size) || ++count > MAX_GRIDS || !has_rows_of_size(parser, size))
			return 0;
	} while (next_line(parser));
	return count;
}

static void look_again(struct parser *parser)
{
	text_rewind(&parser->text);
	next_line(parser);
	text_save_line(&parser->text);
}

/* A list is what is left when nothing else fits, so whatever only looks like one is refused. */
static bool check_list(struct parser *parser, struct numbers first)
{
	struct error *error = &parser->text.error;

	if (parser->remark_line)
		return FAIL(
			error, parser->remark_line, 0,
			"is this a title, or a chain with a remark? Put a chain alone on its line; "
			"-k blocks or -r passes over a title");
	if (first.count == 0 || is_closing_zero(first))
		return true;
	text_save_line(&parser->text);
	size_t row = row_below_numbers(parser);

	look_again(parser);
	bool is_size = count_digit_grids(parser) > 0;

	look_again(parser);
	bool is_count = first.count == 1 && next_line(parser) &&
	                count_digit_grids(parser) == first.values[0];

	text_rewind(&parser->text);
	next_line(parser);
	if (row)
		return FAIL(error, row, 0,
		            "a grid's row, below numbers that are no contest's header; "
		            "-k with -r or -g deals with other headers");
	return !(is_size || is_count) ||
	       FAIL_LINE(
		       parser,
		       "is this a chain, or the %s below it? -k blocks reads chains, and -k with -r or -g reads a grid",
		       is_size ? "size of the digits" : "count of the grids");
}

static const struct syntax *guess_kind(struct parser *parser)
{
	struct numbers first = read_numbers(parser->line);
	const struct syntax *kind = &blocks_syntax;
	const char *doubt = NULL;

	if (is_map_header(parser->line)) {
		doubt = "a Moving AI map; -k mirror, virus or maze reads it";
	} else if (first.count == 0) {
		struct census census = take_census(parser);

		if (census.digits == 0 || looks_like_row(census))
			doubt = "no header; -k mirror, virus or maze reads rows without one";
	} else if (first.count > 1 || first.values[0] > 0) {
		text_save_line(&parser->text);
		doubt = weigh_numbers(parser, first, &kind);
		text_rewind(&parser->text);
		next_line(parser);
	}
	bool is_clear = doubt ? FAIL_LINE(parser, "%s", doubt)
	                      : kind != &blocks_syntax || check_list(parser, first);

	return is_clear ? kind : NULL;
}

const struct guesser contest_guesser = {MIRROR_SYMBOLS VIRUS_SYMBOLS, guess_kind};
