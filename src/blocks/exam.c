/* The exam for the blocks puzzle. */
#include "blocks/blocks.h"
#include "gen/generate.h"

/* A part in brackets is repeated until the chain has the contest's greatest length. */
static void expand_pattern(struct buffer *digits, struct span pattern)
{
	struct span head = take_until(&pattern, '(');
	struct span link = take_until(&pattern, ')');
	struct span tail = pattern;

	buffer_add_text(digits, head);
	while (link.length && digits->length + link.length + tail.length <= CONTEST_MAX_PIECES)
		buffer_add_text(digits, link);
	buffer_add_text(digits, tail);
}

/* The question's text has a pattern for each chain, with spaces between them. */
static void as_written(struct maker *maker)
{
	struct blocks *list = blocks_of(maker->record);
	struct span patterns = span_of(maker->text);
	struct buffer digits = {0};

	while (patterns.length) {
		digits.length = 0;
		expand_pattern(&digits, take_until(&patterns, ' '));
		if (!blocks_add(list, list->count + 1, buffer_span(&digits)))
			die(OUT_OF_MEMORY);
	}
	buffer_free(&digits);
}

static const struct question questions[] = {
	{.aim = "the shortest valid chain", .make = as_written, .text = "142"},
	{.aim = "the right ends, with a joint that does not fit", .make = as_written, .text = "12"},
	{.aim = "single pieces, which have no joint", .make = as_written, .text = "1 2 4"},
	{
		.aim = "chains that fit, but do not start with 1",
		.make = as_written,
		.text = "42 342 862 5862",
	},
	{
		.aim = "chains that fit, but do not end with 2",
		.make = as_written,
		.text = "14 143 158 1586",
	},
	{
		.aim = "a verdict left over from the chain before",
		.make = as_written,
		.text = "132 142 1442 142",
	},
	{
		.aim = "round pegs and sockets",
		.make = as_written,
		.text = "15862 1587862 1562 15882 158762",
	},
	{
		.aim = "the right pieces in the wrong order",
		.make = as_written,
		.text = "16852 1435862 1458632 1578862",
	},
	{
		.aim = "two valid chains joined at their flat edges",
		.make = as_written,
		.text = "142142 14215862 14342",
	},
	{
		.aim = "every pair of pieces, at the start, in the middle and at the end",
		.seed = 1,
		.index = 101,
		.last_index = 125,
	},
	{.aim = "every chain of one or three pieces", .seed = 1, .index = 126, .last_index = 127},
	{
		.aim = "every run of three or four pieces between 1 and 2",
		.seed = 1,
		.index = 128,
		.last_index = 129,
	},
	{
		.aim = "valid chains and near misses, too long for an integer",
		.index = 313,
		.last_index = 320,
	},
	{
		.aim = "long chains with one piece changed, added or dropped",
		.index = 400,
		.last_index = 403,
	},
	{.aim = "thousands of short chains", .index = 485},
	{
		.aim = "the deepest recursion: one link again and again",
		.make = as_written,
		.text = "158(78)62 1(43)42 1(5863)42 158(78)2 1(43)2 14(34)3 3(43)42 1(4)2",
	},
	{.aim = "chains of the greatest length", .seed = 1, .index = 486, .last_index = 488},
	{
		.aim = "a list too long for a small array, or for slow output",
		.index = 1,
		.size = {.rows = 30000, .cols = 7},
	},
	{
		.aim = "many of the longest chains, for a method that is not linear",
		.index = 1,
		.size = {.rows = 100, .cols = 9999},
	},
	{0},
};

const struct exam blocks_exam = {.generator = &blocks_generator, .questions = questions};
