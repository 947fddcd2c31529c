/* The stream lines of a blocks record. */
#include <inttypes.h>
#include <stdlib.h>

#include "blocks/blocks.h"
#include "lib/scan.h"
#include "stream/decoder.h"

enum { TAG_CHAIN, TAG_MORE };

const char *const chain_verdict_names[CHAIN_VERDICTS] = {
	[UNCHECKED] = "",      [VALID] = "valid",     [BAD_PIECE] = "piece",
	[BAD_START] = "start", [BAD_JOINT] = "joint", [BAD_END] = "end",
};

static void clear_list(struct record *record)
{
	blocks_clear(blocks_of(record));
}

static void release_list(struct record *record)
{
	buffer_free(&blocks_of(record)->pieces);
	free(blocks_of(record)->chains);
}

static bool can_stand_at(enum chain_verdict verdict, uint64_t place, size_t length)
{
	uint64_t least = verdict == BAD_END ? length : verdict == BAD_JOINT ? 2 : 1;

	return place >= least && place <= (verdict == BAD_START ? 1 : length);
}

static bool read_result(struct decoder *decoder, struct span fields, struct chain *chain)
{
	if (span_is(fields, "valid")) {
		chain->result.verdict = VALID;
		return true;
	}
	struct span name = take_until(&fields, ' ');
	enum chain_verdict verdict = BAD_PIECE;
	uint64_t place;

	while (verdict < CHAIN_VERDICTS && !span_is(name, chain_verdict_names[verdict]))
		verdict++;
	if (verdict == CHAIN_VERDICTS || !parse_number(fields, &place))
		return false;
	if (!can_stand_at(verdict, place, chain->length))
		return REFUSE(decoder, "a chain of %zu piece%s cannot have '%s %" PRIu64 "'",
		              chain->length, plural(chain->length), chain_verdict_names[verdict],
		              place);
	chain->result = (struct chain_result){verdict, (uint32_t)place};
	return true;
}

/* Removes a chain's number and its digits. */
static inline bool take_chain(struct span *rest, uint64_t *number, struct span *digits)
{
	if (!take_number(rest, number) || *number == 0 || *number == UINT64_MAX ||
	    !take_text(rest, " "))
		return false;
	*digits = (struct span){rest->data, range_length(*rest, '0', '9')};
	*rest = span_after(*rest, digits->length);
	return digits->length > 0;
}

static bool read_chain(struct decoder *decoder, struct span fields)
{
	uint64_t number;
	struct span digits;

	if (!take_chain(&fields, &number, &digits))
		return false;
	if (digits.length > MAX_PIECES)
		return REFUSE(decoder, PIECES_LIMIT);
	struct chain *chain = blocks_add(blocks_of(decoder->record), number, digits);

	if (!chain)
		return REFUSE(decoder, OUT_OF_MEMORY);
	if (fields.length == 0)
		return true;
	/* A solver drops an old verdict, but digits there are pieces that would be lost. */
	if (!take_text(&fields, " ") || fields.length == 0 || is_digit(fields.data[0]))
		return false;
	return !decoder->consumer->reads_results || read_result(decoder, fields, chain);
}

/* A chain with no verdict, or a valid one. Any other line, right or wrong, is left to the tags. */
static size_t read_usual_chains(struct decoder *decoder, struct span text)
{
	for (struct span rest = text;; decoder->line++) {
		size_t taken = text.length - rest.length;
		uint64_t number;
		struct span digits;

		if (!take_text(&rest, "chain ") || !take_chain(&rest, &number, &digits))
			return taken;
		bool valid = decoder->consumer->reads_results && take_text(&rest, " valid");
		struct chain *chain =
			take_text(&rest, "\n") && digits.length <= MAX_PIECES
				? blocks_add(blocks_of(decoder->record), number, digits)
				: NULL;

		if (!chain)
			return taken;
		chain->result.verdict = valid ? VALID : UNCHECKED;
	}
}

static bool read_more(struct decoder *decoder, struct span fields)
{
	decoder->record->more = true;
	return fields.length == 0;
}

static void write_list(struct writer *out, const struct record *record)
{
	const struct blocks *list = blocks_of(record);

	for (size_t i = 0; i < list->count; i++) {
		struct chain chain = list->chains[i];
		char *to = reserve_output(out, sizeof "chain  start " + 2 * (size_t)NUMBER_ROOM +
		                                       chain.length);

		to = format_number(copy_text(to, "chain "), chain.number);
		to = copy_with_slack(copy_text(to, " "), chain_digits(list, &chain));
		if (chain.result.verdict == VALID) {
			to = copy_text(to, " valid");
		} else if (chain.result.verdict != UNCHECKED) {
			to = copy_text(copy_text(to, " "),
			               chain_verdict_names[chain.result.verdict]);
			to = format_number(copy_text(to, " "), chain.result.place);
		}
		commit_output(out, copy_text(to, "\n"));
	}
	if (record->more)
		put_text(out, "more\n");
}

void write_chains(struct record *record, bool more)
{
	record->more = more;
	write_record(record);
	record->more = false;
	blocks_clear(blocks_of(record));
}

static bool is_solved(const struct record *record)
{
	return count_verdict(blocks_of(record), UNCHECKED) == 0;
}

static bool chain_numbers(const struct record *record, struct item_range *numbers)
{
	const struct blocks *list = blocks_of(record);

	if (list->count == 0)
		return false;
	numbers->first = list->chains[0].number;
	numbers->last = list->chains[list->count - 1].number;
	return true;
}

const struct kind blocks_kind = {
	.name = "blocks",
	.solver = "blockcheck",
	.size = sizeof(struct blocks),
	.read_usual_lines = read_usual_chains,
	.write = write_list,
	.clear = clear_list,
	.release = release_list,
	.is_solved = is_solved,
	.item_numbers = chain_numbers,
	.items_name = "chains",
	.tags[TAG_CHAIN] = {.name = "chain",
                            .fields = "NUMBER DIGITS [VERDICT]",
                            .read = read_chain,
                            .repeats = true},
	.tags[TAG_MORE] = {.name = "more", .fields = "", .read = read_more},
};
