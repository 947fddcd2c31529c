#include "output/explain.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

PRINTF_LIKE(2, 3) static void add(struct phrase *phrase, const char *format, ...)
{
	size_t length = strlen(phrase->text);
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(phrase->text + length, sizeof phrase->text - length, format, arguments);
	va_end(arguments);
}

struct phrase explain_house(const struct house *house)
{
	struct phrase phrase = {""};
	size_t count = house->route.count;

	if (!house->solved)
		add(&phrase, "a house of %zu by %zu, not solved", house->grid.rows,
		    house->grid.cols);
	else if (!house->route.exists)
		add(&phrase, "no route between the doors");
	else
		add(&phrase, "%zu mirror%s", count, plural(count));
	return phrase;
}

struct phrase explain_campus(const struct campus *campus)
{
	struct phrase phrase = {""};
	uint64_t safe = campus->outbreak.safe;

	if (!campus->solved) {
		add(&phrase, "a campus of %zu by %zu, not solved", campus->grid.rows,
		    campus->grid.cols);
		return phrase;
	}
	add(&phrase, "%" PRIu64 " safe cell%s", safe, plural(safe));
	if (campus->rules.deadline != NEVER)
		add(&phrase, " at hour %" PRIu64, campus->rules.deadline);
	if (campus->outbreak.last && campus->outbreak.last != campus->rules.deadline)
		add(&phrase, "; the last fell at hour %" PRIu64, campus->outbreak.last);
	return phrase;
}

struct phrase explain_rules(const struct virus_rules *rules)
{
	struct phrase phrase = {""};

	if (rules->deadline == NEVER)
		add(&phrase, "no deadline");
	else
		add(&phrase, "deadline %" PRIu64, rules->deadline);
	add(&phrase, ", building delay %" PRIu64 ", %s neighbours", rules->delay,
	    rules->diagonal ? "eight" : "four");
	return phrase;
}

static const char *edge_name(enum edge edge)
{
	switch (edge) {
	case ROUND_SOCKET: return "round socket";
	case SQUARE_SOCKET: return "square socket";
	case SQUARE_PEG: return "square peg";
	case ROUND_PEG: return "round peg";
	default: return "flat edge";
	}
}

static void add_fitting(struct phrase *phrase, char before)
{
	const char *joiner = "; ";

	for (int piece = FIRST_PIECE; piece <= HIGHEST_PIECE; piece++)
		if (pieces_fit(before, (char)piece)) {
			add(phrase, "%s%c", joiner, piece);
			joiner = " or ";
		}
	add(phrase, "%s after %c", *joiner == ';' ? "; nothing fits" : " would fit", before);
}

struct phrase explain_finding(struct span digits, struct finding finding)
{
	struct phrase phrase = {""};
	const char *piece = digits.data + finding.place - 1;

	add(&phrase, "place %" PRIu32 ": ", finding.place);
	if (finding.verdict == BAD_PIECE)
		add(&phrase, "there is no piece %c", *piece);
	else if (finding.verdict == BAD_START)
		add(&phrase, "the chain starts with %c", *piece);
	else if (finding.verdict == BAD_END)
		add(&phrase, "the chain ends with %c, not %c", *piece, LAST_PIECE);
	else
		add(&phrase, "the %s of %c meets the %s of %c", edge_name(right_edge(piece[-1])),
		    piece[-1], edge_name(left_edge(*piece)), *piece);

	if (finding.verdict == BAD_END)
		add_fitting(&phrase, *piece);
	else if (finding.place == 1)
		add(&phrase, "; only %c would fit first", FIRST_PIECE);
	else
		add_fitting(&phrase, piece[-1]);
	return phrase;
}

bool check_findings(struct view *view, const struct chain_list *list)
{
	for (size_t i = 0; i < list->count; i++) {
		const struct chain *chain = &list->chains[i];
		struct finding truth = check_chain(chain_digits(list, chain));

		if (chain->finding.verdict != UNCHECKED &&
		    (chain->finding.verdict != truth.verdict ||
		     chain->finding.place != truth.place))
			return CANNOT_SHOW(
				view,
				"the verdict of chain %" PRIu64
				" is not true of its pieces; blockcheck will make it anew",
				chain->number);
	}
	return true;
}

struct window chain_window(const struct chain *chain, size_t most)
{
	if (chain->length <= most)
		return (struct window){0, chain->length};
	size_t first = chain->finding.place > most / 2 ? chain->finding.place - most / 2 - 1 : 0;

	if (first > chain->length - most)
		first = chain->length - most;
	return (struct window){first, first + most};
}
