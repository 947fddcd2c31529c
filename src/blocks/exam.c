/* The exam for the blocks puzzle. */
#include "blocks/blocks.h"
#include "gen/maker.h"

static void add_chain(struct maker *maker, struct buffer *digits)
{
	struct blocks *list = blocks_of(maker->record);

	if (!blocks_add(list, list->count + 1, buffer_span(digits)))
		die(OUT_OF_MEMORY);
	digits->length = 0;
}

/* The text is chains between spaces. A part in brackets repeats, as far as the contest allows. */
static void as_written(struct maker *maker)
{
	struct buffer digits = {0};

	for (struct span rest = span_of(maker->text); rest.length;) {
		struct span tail = take_until(&rest, ' '), head = take_until(&tail, '(');
		struct span link = take_until(&tail, ')');

		buffer_add_text(&digits, head);
		while (link.length &&
		       digits.length + link.length + tail.length <= CONTEST_MAX_PIECES)
			buffer_add_text(&digits, link);
		buffer_add_text(&digits, tail);
		add_chain(maker, &digits);
	}
	buffer_free(&digits);
}

static const struct question questions[] = {
	{"the shortest valid chain", as_written, .text = "142"},
	{"the right ends, with a joint that does not fit", as_written, .text = "12"},
	{"single pieces, which have no joint", as_written, .text = "1 2 4"},
	{"chains that fit, but do not start with 1", as_written, .text = "42 342 862 5862"},
	{"chains that fit, but do not end with 2", as_written, .text = "14 143 158 1586"},
	{"a verdict left over from the chain before", as_written, .text = "132 142 1442 142"},
	{"round pegs and sockets", as_written, .text = "15862 1587862 1562 15882 158762"},
	{"the right pieces in the wrong order", as_written,
         .text = "16852 1435862 1458632 1578862"},
	{"two valid chains joined at their flat edges", as_written,
         .text = "142142 14215862 14342"},
	{"every pair of pieces, at the start, in the middle and at the end", .seed = 1, 101, 125},
	{"every chain of one or three pieces", .seed = 1, 126, 127},
	{"every run of three or four pieces between 1 and 2", .seed = 1, 128, 129},
	{"valid chains and near misses, too long for an integer", .index = 313, 320},
	{"long chains with one piece changed, added or dropped", .index = 400, 403},
	{"thousands of short chains", .index = 485},
	{"the deepest recursion: one link again and again", as_written,
         .text = "158(78)62 1(43)42 1(5863)42 158(78)2 1(43)2 14(34)3 3(43)42 1(4)2"},
	{"chains of the greatest length", .seed = 1, 486, 488},
	{"a list too long for a small array, or for slow output", .index = 1, .size = {30000, 7}},
	{"many of the longest chains, for a method that is not linear", .index = 1,
         .size = {100, 9999}},
	{0},
};

const struct exam blocks_exam = {&blocks_generator, questions};
