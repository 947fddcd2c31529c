/* The stream lines of a blocks record. */
#include "stream/blocks_kind.h"

#include <inttypes.h>

#include "lib/scan.h"
#include "stream/decoder.h"

const char *const verdict_names[VERDICTS] = {
	[UNCHECKED] = "",      [VALID] = "valid",     [BAD_PIECE] = "piece",
	[BAD_START] = "start", [BAD_JOINT] = "joint", [BAD_END] = "end",
};

static void clear_list(struct record *record)
{
	list_clear(&record->list);
}

static bool can_stand_at(enum verdict verdict, uint64_t place, size_t length)
{
	uint64_t least = verdict == BAD_END ? length : verdict == BAD_JOINT ? 2 : 1;

	return place >= least && place <= (verdict == BAD_START ? 1 : length);
}

static bool read_finding(struct decoder *decoder, struct span fields, struct chain *chain)
{
	if (span_is(fields, "valid")) {
		chain->finding.verdict = VALID;
		return true;
	}
	struct span name = take_until(&fields, ' ');
	enum verdict verdict = BAD_PIECE;
	uint64_t place;

	while (verdict < VERDICTS && !span_is(name, verdict_names[verdict]))
		verdict++;
	if (verdict == VERDICTS || !parse_number(fields, &place))
		return false;
	if (!can_stand_at(verdict, place, chain->length))
		return REFUSE(decoder, "a chain of %zu piece%s cannot have '%s %" PRIu64 "'",
		              chain->length, plural(chain->length), verdict_names[verdict], place);
	chain->finding = (struct finding){verdict, (uint32_t)place};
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
	if (digits.length > MOST_PIECES)
		return REFUSE(decoder, PIECES_LIMIT);
	struct chain *chain = list_add(&decoder->record->list, number, digits);

	if (!chain)
		return REFUSE(decoder, OUT_OF_MEMORY);
	if (fields.length == 0)
		return true;
	/* A solver drops an old verdict, but digits there are pieces that would be lost. */
	if (!take_text(&fields, " ") || fields.length == 0 || is_digit(fields.data[0]))
		return false;
	return !decoder->reads_results || read_finding(decoder, fields, chain);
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
		bool valid = decoder->reads_results && take_text(&rest, " valid");
		struct chain *chain = take_text(&rest, "\n") && digits.length <= MOST_PIECES
		                              ? list_add(&decoder->record->list, number, digits)
		                              : NULL;

		if (!chain)
			return taken;
		chain->finding.verdict = valid ? VALID : UNCHECKED;
	}
}

static bool read_more(struct decoder *decoder, struct span fields)
{
	decoder->record->list.more = true;
	return fields.length == 0;
}

static void write_list(struct writer *out, const struct record *record)
{
	const struct chain_list *list = &record->list;

	for (size_t i = 0; i < list->count; i++) {
		struct chain chain = list->chains[i];
		char *to =
			room(out, sizeof "chain  start " + 2 * (size_t)NUMBER_ROOM + chain.length);

		to = format_number(copy_text(to, "chain "), chain.number);
		to = copy_with_slack(copy_text(to, " "), chain_digits(list, &chain));
		if (chain.finding.verdict == VALID) {
			to = copy_text(to, " valid");
		} else if (chain.finding.verdict != UNCHECKED) {
			to = copy_text(copy_text(to, " "), verdict_names[chain.finding.verdict]);
			to = format_number(copy_text(to, " "), chain.finding.place);
		}
		commit(out, copy_text(to, "\n"));
	}
	if (list->more)
		put_text(out, "more\n");
}

void write_chains(struct record *record, bool more)
{
	record->list.more = more;
	write_record(record);
	list_clear(&record->list);
}

static bool solve(struct record *record)
{
	struct chain_list *list = &record->list;

	for (size_t i = 0; i < list->count; i++)
		list->chains[i].finding = check_chain(chain_digits(list, &list->chains[i]));
	return true;
}

static size_t count_verdict(const struct chain_list *list, enum verdict verdict)
{
	size_t count = 0;

	for (size_t i = 0; i < list->count; i++)
		count += list->chains[i].finding.verdict == verdict;
	return count;
}

static bool is_solved(const struct record *record)
{
	return count_verdict(&record->list, UNCHECKED) == 0;
}

static bool all_valid(const struct record *record)
{
	return count_verdict(&record->list, VALID) == record->list.count;
}

static const struct tag tags[] = {
	{"chain", "NUMBER DIGITS [VERDICT]", read_chain, .repeats = true},
	{"more", "", .read = read_more},
	{0},
};

const struct kind blocks_kind = {
	.id = BLOCKS,
	.name = "blocks",
	.solver = "blockcheck",
	.tags = tags,
	.read_usual_lines = read_usual_chains,
	.clear = clear_list,
	.write = write_list,
	.solve = solve,
	.is_solved = is_solved,
	.is_yes = all_valid,
};
