/* A list in the contest's layout: a chain on each line, then 0. */
#include "blocks/blocks.h"
#include "input/strict.h"

#define LEADING_ZERO "a chain cannot start with 0; a 0 alone ends the list"

/* A long list is written in parts, so that it needs little memory. */
static inline void write_if_full(struct parser *parser)
{
	if (fills_record(blocks_of(&parser->record)))
		write_chains(&parser->record, true);
}

static bool read_chains(struct parser *parser)
{
	uint64_t number = 0;
	bool is_plain = false;

	do {
		struct span digits = parser->text.line;

		if (!is_plain) {
			struct span cells;

			if (!read_cells(&parser->cell_reader, parser->lines.current, &cells))
				return false;
			if (span_is(cells, "0"))
				break;
			if (cells.data[0] == '0')
				return FAIL_PLACE(&parser->text,
				                  cell_place(&parser->cell_reader, 0),
				                  LEADING_ZERO);
			digits = cells;
		}
		if (digits.length > MAX_PIECES)
			return FAIL_LINE(&parser->text, PIECES_LIMIT);
		write_if_full(parser);
		if (!blocks_add(blocks_of(&parser->record), ++number, digits))
			return FAIL_LINE(&parser->text, OUT_OF_MEMORY);
		/* Most lines are a chain and nothing else, and need no more reading. */
		is_plain = parser->cell_reader.lexicon.unchanged &&
		           text_next_within(&parser->text, '1', '9');
	} while (is_plain || next_line(&parser->lines));
	return !has_failed(&parser->text);
}

static bool read_list(struct parser *parser)
{
	/* Another judge's grid of digits starts like a list whose first chain has two pieces. */
	bool may_be_grid =
		!parser->options->syntax && read_numbers(parser->lines.current).count == 2;
	struct blocks *blocks = blocks_of(&parser->record);

	if (read_chains(parser)) {
		write_chains(&parser->record, false);
		return true;
	}
	if (may_be_grid) {
		add_to_error(&parser->text, " (for a grid of numbers, use -k, -r and -m)");
		/* The first chain may be a header, so it must get no answer. */
		if (blocks->count > 0 && blocks->chains[0].number == 1)
			blocks_clear(blocks);
	}
	return false;
}

static bool read_strict_list(struct parser *parser)
{
	static const char rule[] = "a contest piece is a digit from 1 to 8";
	uint64_t number = 0;

	while (!span_is(parser->text.raw, "0")) {
		struct span digits = parser->text.raw;

		if (!check_line_end(parser, range_length(digits, FIRST_PIECE, HIGHEST_PIECE), rule))
			return false;
		if (digits.length > CONTEST_MAX_PIECES)
			return FAIL_BYTE(parser, CONTEST_MAX_PIECES,
			                 "a chain has at most 10,000 pieces in the contest");
		write_if_full(parser);
		if (!blocks_add(blocks_of(&parser->record), ++number, digits))
			return FAIL_LINE(&parser->text, OUT_OF_MEMORY);
		if (!need_line(parser, "the closing 0"))
			return false;
	}
	if (number == 0)
		return FAIL_LINE(&parser->text, "an empty list; in the contest it has a chain");
	if (!check_line_end(parser, 1, rule) || !check_file_end(parser))
		return false;
	write_chains(&parser->record, false);
	return true;
}

static void write_whole_chains(struct record *record)
{
	if (blocks_of(record)->count)
		write_chains(record, true);
}

const struct syntax blocks_syntax = {
	.kind = &blocks_kind,
	.alphabet.symbols = "0123456789",
	.alphabet.rule = "a chain is made of digits",
	.alphabet.noun = "piece",
	.alphabet.has_pieces = true,
	.list_name = "a list of chains",
	.read = read_list,
	.read_strictly = read_strict_list,
	.salvage = write_whole_chains,
};
