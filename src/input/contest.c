/* The three contest forms, read forgivingly. */
#include <inttypes.h>
#include <stdio.h>

#include "input/parser.h"
#include "stream/blocks_kind.h"

#define OTHER_HEADERS "; -k with -r skips other headers, and -r 0 reads rows of digits"

static bool check_size(struct parser *parser, uint64_t rows, uint64_t cols)
{
	const char *limit = grid_limit(rows, cols);

	if (rows == 0 || cols == 0)
		return FAIL_LINE(parser, "a grid cannot have a size of 0" OTHER_HEADERS);
	return !limit || FAIL_LINE(parser, "%s", limit);
}

bool read_house(struct parser *parser)
{
	struct numbers size = read_numbers(parser->line);
	size_t header_line = parser->text.number, side = (size_t)size.values[0];

	if (size.count != 1)
		return FAIL_LINE(parser, "expected the size of a house, one number" OTHER_HEADERS);
	return check_size(parser, size.values[0], size.values[0]) &&
	       read_promised_rows(parser, side, side, header_line) &&
	       deliver_grid(parser, header_line);
}

static void warn_of_counts(struct parser *parser, size_t line, const uint64_t stated[static 2])
{
	size_t sources = grid_count(parsed_grid(parser), SOURCE);
	size_t buildings = grid_count(parsed_grid(parser), BUILDING);

	if (stated[0] != sources || stated[1] != buildings)
		say("%s:%zu: warning: X and B are %" PRIu64 " and %" PRIu64
		    ", but the rows, which count, have %zu source%s and %zu building%s",
		    record_name(&parser->record), line, stated[0], stated[1], sources,
		    plural(sources), buildings, plural(buildings));
}

bool read_campus(struct parser *parser)
{
	struct numbers size = read_numbers(parser->line);
	size_t header_line = parser->text.number;

	if (size.count != 2)
		return FAIL_LINE(parser,
		                 "expected two numbers, the rows and the columns" OTHER_HEADERS);
	if (!check_size(parser, size.values[0], size.values[1]))
		return false;
	bool ended = !next_line(parser);
	struct numbers rules = ended ? (struct numbers){0} : read_numbers(parser->line);
	size_t rules_line = parser->text.number + ended;

	if (rules.count != 4)
		return FAIL(
			&parser->text.fault, rules_line, 0,
			"expected four numbers: deadline, delay, sources, buildings" OTHER_HEADERS);
	if (rules.values[0] > MOST_DEADLINE)
		return FAIL_AT(parser, rules.places[0], DEADLINE_LIMIT);
	if (rules.values[1] > MOST_DELAY)
		return FAIL_AT(parser, rules.places[1], DELAY_LIMIT);
	parser->record.campus.rules =
		(struct virus_rules){rules.values[0], rules.values[1], .states_delay = true};
	if (!read_promised_rows(parser, (size_t)size.values[0], (size_t)size.values[1],
	                        header_line))
		return false;
	warn_of_counts(parser, rules_line, rules.values + 2);
	return deliver_grid(parser, header_line);
}

static inline bool append_chain(struct parser *parser, uint64_t number, struct span digits)
{
	if (digits.length > MOST_PIECES)
		return FAIL_LINE(parser, PIECES_LIMIT);
	if (fills_record(&parser->record.list))
		write_chains(&parser->record, true);
	return list_add(&parser->record.list, number, digits) || FAIL_LINE(parser, OUT_OF_MEMORY);
}

bool add_chain(struct parser *parser, uint64_t number, struct span digits)
{
	return append_chain(parser, number, digits);
}

static bool read_chains(struct parser *parser)
{
	uint64_t number = 0;

	do {
		struct span digits;

		if (!read_cells(parser, &digits))
			return false;
		if (digits.data[0] == '0') {
			if (digits.length == 1)
				break;
			return FAIL_AT(parser, cell_place(parser, 0),
			               "a chain cannot start with 0; a 0 alone ends the list");
		}
		if (!append_chain(parser, ++number, digits))
			return false;
		/* Most lines are a chain and nothing else. */
		while (parser->lexicon.unchanged && text_next_within(&parser->text, '1', '9'))
			if (!append_chain(parser, ++number, parser->text.line))
				return false;
	} while (next_line(parser));
	return !has_failed(parser);
}

bool read_list(struct parser *parser)
{
	/* Another judge's grid of digits starts like a list whose first chain has two pieces. */
	bool may_be_grid = !parser->options->kind && read_numbers(parser->line).count == 2;
	struct fault *fault = &parser->text.fault;

	if (read_chains(parser)) {
		write_chains(&parser->record, false);
		return true;
	}
	size_t length = strlen(fault->text);

	if (may_be_grid && parser->record.list.count)
		snprintf(fault->text + length, sizeof fault->text - length,
		         " (for a grid of numbers, use -k, -r and -m)");
	return false;
}
