/* gridparse -s: one input, in the contest's exact bytes and limits. It reads the raw lines. */
#include <inttypes.h>

#include "input/parser.h"
#include "stream/blocks_kind.h"

/* The line has been ASCII up to the offset, so its bytes are its columns. */
#define FAIL_BYTE(parser, offset, ...)                                                             \
	FAIL(&(parser)->text.fault, (parser)->text.number, (offset) + 1, __VA_ARGS__)

struct field {
	const char *name;
	uint64_t least, most;
};

static bool unexpected(struct parser *parser, size_t offset, const char *rule)
{
	struct span rest = span_after(parser->text.raw, offset);

	if (rest.length == 0)
		return FAIL_BYTE(parser, offset, "the line ends too soon; %s", rule);
	return FAIL_BYTE(parser, offset, "unexpected '%s'; %s", excerpt(first_character(rest)).text,
	                 rule);
}

/* The line's data ends at offset. */
static bool check_line_end(struct parser *parser, size_t offset, const char *rule)
{
	if (offset < parser->text.raw.length || offset == 0)
		return unexpected(parser, offset, rule);
	if (parser->text.ending == ENDS_WITH_FILE)
		return FAIL_BYTE(parser, offset, "the last line has no newline");
	return parser->text.ending == ENDS_LF ||
	       FAIL_BYTE(parser, offset, "a line must end with LF alone, not CR or CRLF");
}

static bool need_line(struct parser *parser, const char *what)
{
	return text_next(&parser->text) || FAIL(&parser->text.fault, parser->text.number + 1, 0,
	                                        "the file ends where %s should be", what);
}

static bool read_fields(struct parser *parser, const struct field *fields, size_t count,
                        uint64_t *values, const char *rule)
{
	struct span line = parser->text.raw, rest = line;

	for (size_t i = 0; i < count; i++) {
		bool spaced = i == 0 || take_text(&rest, " ");
		size_t offset = line.length - rest.length;

		if (!spaced || !take_number(&rest, &values[i]))
			return unexpected(parser, offset, rule);
		if (line.data[offset] == '0' && line.length - rest.length > offset + 1)
			return FAIL_BYTE(parser, offset, "%s has a leading zero", fields[i].name);
		if (values[i] < fields[i].least || values[i] > fields[i].most)
			return FAIL_BYTE(parser, offset,
			                 "%s must be from %" PRIu64 " to %" PRIu64
			                 " in the contest",
			                 fields[i].name, fields[i].least, fields[i].most);
	}
	return check_line_end(parser, line.length - rest.length, rule);
}

static bool read_rows(struct parser *parser, size_t rows, size_t cols, const char *symbols,
                      const char *rule)
{
	for (size_t row = 1; row <= rows; row++) {
		if (!need_line(parser, "a row"))
			return false;
		struct span cells = parser->text.raw;

		if (!check_line_end(parser, symbols_length(cells, symbols), rule))
			return false;
		if (cells.length != cols)
			return FAIL_LINE(parser, "row %zu has %zu cell%s, but line 1 promises %zu",
			                 row, cells.length, plural(cells.length), cols);
		if (grid_add_row(parsed_grid(parser), cells))
			return FAIL_LINE(parser, OUT_OF_MEMORY);
	}
	return true;
}

static bool check_file_end(struct parser *parser)
{
	if (text_next(&parser->text))
		return FAIL_LINE(parser, "an extra line; the file must end with its one input");
	return !has_failed(parser);
}

static bool read_strict_house(struct parser *parser)
{
	static const struct field size = {"N", CONTEST_LEAST_HOUSE, CONTEST_MOST_HOUSE};
	struct house *house = &parser->record.house;
	struct position doors[3];
	uint64_t side;

	if (!read_fields(parser, &size, 1, &side, "the first line is N alone") ||
	    !read_rows(parser, (size_t)side, (size_t)side, HOUSE_SYMBOLS, HOUSE_SYMBOLS_RULE) ||
	    !check_file_end(parser))
		return false;
	if (find_doors(&house->grid, doors) == 3)
		return FAIL(&parser->text.fault, doors[2].row + 2, doors[2].col + 1, THIRD_DOOR);
	if (find_doors(&house->grid, doors) == 2) {
		if (!solve_house(house))
			return FAIL(&parser->text.fault, 0, 0, OUT_OF_MEMORY);
		if (!house->route.exists)
			return FAIL(
				&parser->text.fault, doors[0].row + 2, doors[0].col + 1,
				"no route leads from this door to the other; the contest promises one");
		house->solved = false;
	}
	return deliver_grid(parser, 1);
}

static bool check_count(struct parser *parser, const char *name, uint64_t stated, char symbol)
{
	size_t count = grid_count(parsed_grid(parser), symbol);

	return stated == count ||
	       FAIL(&parser->text.fault, 2, 0, "%s is %" PRIu64 ", but the rows have %zu of '%c'",
	            name, stated, count, symbol);
}

static bool read_strict_campus(struct parser *parser)
{
	enum { MOST_COUNT = CONTEST_MOST_CAMPUS * CONTEST_MOST_CAMPUS };
	static const struct field size_fields[] = {{"N", 1, CONTEST_MOST_CAMPUS},
	                                           {"M", 1, CONTEST_MOST_CAMPUS}};
	static const struct field rule_fields[] = {{"the deadline TG", 1, CONTEST_MOST_TIME},
	                                           {"the delay TB", 1, CONTEST_MOST_TIME},
	                                           {"X", 0, MOST_COUNT},
	                                           {"B", 0, MOST_COUNT}};
	static const char symbols[] = {SOURCE, BUILDING, OPEN, OPEN};
	uint64_t size[2], rules[4];

	if (!read_fields(parser, size_fields, 2, size, "the first line is 'N M'") ||
	    !need_line(parser, "'TG TB X B'") ||
	    !read_fields(parser, rule_fields, 4, rules, "the second line is 'TG TB X B'"))
		return false;
	if (rules[1] > rules[0])
		return FAIL_BYTE(parser, count_digits(rules[0]) + 1,
		                 "the delay TB must not be over the deadline TG in the contest");
	parser->record.campus.rules =
		(struct virus_rules){rules[0], rules[1], .states_delay = true};
	return read_rows(parser, (size_t)size[0], (size_t)size[1], symbols,
	                 "a contest cell is one of * # .") &&
	       check_count(parser, "X", rules[2], SOURCE) &&
	       check_count(parser, "B", rules[3], BUILDING) && check_file_end(parser) &&
	       deliver_grid(parser, 1);
}

static bool read_strict_list(struct parser *parser)
{
	static const char rule[] = "a contest piece is a digit from 1 to 8";
	uint64_t number = 0;

	while (!span_is(parser->text.raw, "0")) {
		struct span digits = parser->text.raw;

		if (!check_line_end(parser, range_length(digits, FIRST_PIECE, HIGHEST_PIECE), rule))
			return false;
		if (digits.length > CONTEST_MOST_PIECES)
			return FAIL_BYTE(parser, CONTEST_MOST_PIECES,
			                 "a chain has at most 10,000 pieces in the contest");
		if (!add_chain(parser, ++number, digits) || !need_line(parser, "the closing 0"))
			return false;
	}
	if (number == 0)
		return FAIL_LINE(parser, "an empty list; in the contest it has a chain");
	if (!check_line_end(parser, 1, rule) || !check_file_end(parser))
		return false;
	write_chains(&parser->record, false);
	return true;
}

bool read_strictly(struct parser *parser)
{
	static bool (*const readers[KINDS])(struct parser *) = {
		[MIRROR] = read_strict_house,
		[BLOCKS] = read_strict_list,
		[VIRUS] = read_strict_campus,
	};
	const struct kind *kind = parser->options->kind;
	struct text *text = &parser->text;

	if (text->has_byte_order_mark || text->encoding.unit > 1)
		return FAIL(&text->fault, 1, 1,
		            "a byte order mark or UTF-16; the contest's files are ASCII");
	if (!text_next(text))
		return FAIL(&text->fault, 0, 0, EMPTY_FILE);
	if (text->raw.length == 0 || !is_digit(text->raw.data[0]))
		return unexpected(parser, 0, "a contest input starts with a digit");
	parser->line = text->line;
	if (!kind)
		kind = guess_kind(parser);
	return kind && start_input(parser, kind) && readers[kind->id](parser);
}
