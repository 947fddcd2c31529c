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
	switch (verdict) {
	case BAD_START: return place == 1;
	case BAD_JOINT: return place >= 2 && place <= length;
	case BAD_END: return place == length;
	default: return place >= 1 && place <= length;
	}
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
	chain->result = (struct chain_result){.verdict = verdict, .place = (uint32_t)place};
	return true;
}

/* Removes a chain's number and its digits. */
static inline bool take_chain(struct span *rest, uint64_t *number, struct span *digits)
{
	if (!take_number(rest, number) || *number == 0 || *number == UINT64_MAX ||
	    !take_text(rest, " "))
		return false;
	*digits = span_before(*rest, range_length(*rest, '0', '9'));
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
	/* A solver skips an old verdict. But digits after a space would be lost pieces. */
	if (!take_text(&fields, " ") || fields.length == 0 || is_digit(fields.data[0]))
		return false;
	return !decoder->consumer->reads_results || read_result(decoder, fields, chain);
}

/* Removes a whole line, if it is a chain that has no verdict or is valid, and adds the chain. */
static inline bool take_usual_chain(struct decoder *decoder, struct span *rest)
{
	uint64_t number;
	struct span digits;

	if (!take_text(rest, "chain ") || !take_chain(rest, &number, &digits))
		return false;

	bool is_valid = decoder->consumer->reads_results && take_text(rest, " valid");

	if (!take_text(rest, "\n") || digits.length > MAX_PIECES)
		return false;

	struct chain *chain = blocks_add(blocks_of(decoder->record), number, digits);

	if (chain && is_valid)
		chain->result.verdict = VALID;
	return chain != NULL;
}

/* This is the fast path. It stops at any other line, and leaves that to the table of tags. */
static size_t read_usual_chains(struct decoder *decoder, struct span text)
{
	struct span rest = text;
	size_t taken = 0;

	while (take_usual_chain(decoder, &rest)) {
		taken = text.length - rest.length;
		decoder->line++;
	}
	return taken;
}

static bool read_more(struct decoder *decoder, struct span fields)
{
	decoder->record->more = true;
	return fields.length == 0;
}

static inline char *format_result(char *to, struct chain_result result)
{
	if (result.verdict == UNCHECKED)
		return to;
	if (result.verdict == VALID)
		return copy_text(to, " valid");
	*to++ = ' ';
	to = copy_text(to, chain_verdict_names[result.verdict]);
	*to++ = ' ';
	return format_number(to, result.place);
}

static void write_list(struct writer *out, const struct record *record)
{
	enum { ROOM_BESIDES_DIGITS = sizeof "chain  start " + NUMBER_ROOM + NUMBER_ROOM };
	const struct blocks *list = blocks_of(record);

	for (size_t i = 0; i < list->count; i++) {
		struct chain chain = list->chains[i];
		char *to = reserve_output(out, ROOM_BESIDES_DIGITS + chain.length);

		to = copy_text(to, "chain ");
		to = format_number(to, chain.number);
		*to++ = ' ';
		to = copy_with_slack(to, chain_digits(list, &chain));
		to = format_result(to, chain.result);
		*to++ = '\n';
		commit_output(out, to);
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
