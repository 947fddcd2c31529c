/* A list in words: the contest's input and answer, and each fault with its reason. */
#include <inttypes.h>

#include "blocks/blocks.h"
#include "output/text.h"

enum { MAX_PIECES_SHOWN = 56 };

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

/* Says which pieces would fit after this one. */
static void add_fitting(struct phrase *phrase, char before)
{
	size_t count = 0;

	for (int piece = FIRST_PIECE; piece <= HIGHEST_PIECE; piece++) {
		if (pieces_fit(before, (char)piece)) {
			phrase_add(phrase, "%s%c", count == 0 ? "; " : " or ", piece);
			count++;
		}
	}
	if (count > 0)
		phrase_add(phrase, " would fit after %c", before);
	else
		phrase_add(phrase, "; nothing fits after %c", before);
}

struct phrase explain_result(struct span digits, struct chain_result result)
{
	struct phrase phrase = {0};
	const char *piece = digits.data + result.place - 1;

	phrase_add(&phrase, "place %" PRIu32 ": ", result.place);
	if (result.verdict == BAD_PIECE)
		phrase_add(&phrase, "there is no piece %c", *piece);
	else if (result.verdict == BAD_START)
		phrase_add(&phrase, "the chain starts with %c", *piece);
	else if (result.verdict == BAD_END)
		phrase_add(&phrase, "the chain ends with %c, not %c", *piece, LAST_PIECE);
	else
		phrase_add(&phrase, "the %s of %c meets the %s of %c",
		           edge_name(right_edge(piece[-1])), piece[-1],
		           edge_name(left_edge(*piece)), *piece);

	if (result.verdict == BAD_END)
		add_fitting(&phrase, *piece);
	else if (result.place == 1)
		phrase_add(&phrase, "; only %c would fit first", FIRST_PIECE);
	else
		add_fitting(&phrase, piece[-1]);
	return phrase;
}

static bool has_false_verdict(const struct blocks *list, const struct chain *chain)
{
	if (chain->result.verdict == UNCHECKED)
		return false;

	struct chain_result truth = check_chain(chain_digits(list, chain));

	return chain->result.verdict != truth.verdict || chain->result.place != truth.place;
}

bool check_results(struct view *view, const struct blocks *list)
{
	for (size_t i = 0; i < list->count; i++)
		if (has_false_verdict(list, &list->chains[i]))
			return CANNOT_SHOW(view,
			                   "the verdict of chain %" PRIu64 " is not true of its "
			                   "pieces; blockcheck will make it anew",
			                   list->chains[i].number);
	return true;
}

struct window chain_window(const struct chain *chain, size_t max_pieces)
{
	size_t count = smaller_of(chain->length, max_pieces);
	size_t place = chain->result.place;
	size_t first = place > count / 2 ? place - 1 - count / 2 : 0;

	first = smaller_of(first, chain->length - count);
	return (struct window){.first = first, .end = first + count};
}

static bool show_answer(struct view *view, const struct record *record)
{
	const struct blocks *list = blocks_of(record);

	for (size_t i = 0; i < list->count; i++) {
		const struct chain *chain = &list->chains[i];

		put_name(view, record);

		char *to = reserve_output(view->out, NUMBER_ROOM + sizeof ". VALID\n");

		to = format_number(to, chain->number);
		if (chain->result.verdict == VALID)
			to = copy_text(to, ". VALID\n");
		else
			to = copy_text(to, ". NOT\n");
		commit_output(view->out, to);
	}
	return true;
}

static bool show_input(struct view *view, const struct record *record)
{
	const struct blocks *list = blocks_of(record);

	for (size_t i = 0; i < list->count; i++)
		if (*chain_digits(list, &list->chains[i]).data == '0')
			return CANNOT_SHOW(view, NO_FORM "chain %" PRIu64 " starts with 0",
			                   list->chains[i].number);
	for (size_t i = 0; i < list->count; i++) {
		put_span(view->out, chain_digits(list, &list->chains[i]));
		put_char(view->out, '\n');
	}
	if (record->more) {
		view->pending_end = "0\n";
	} else {
		view->pending_end = NULL;
		put_text(view->out, "0\n");
	}
	return true;
}

static const char *verdict_label(enum chain_verdict verdict)
{
	if (verdict == UNCHECKED)
		return "";
	return verdict == VALID ? "VALID  " : "NOT    ";
}

/* Writes a caret under the faulty piece, and then the reason. */
static void put_fault(const struct view *view, struct phrase reason, size_t indent, size_t column)
{
	put_repeated(view->out, ' ', column);
	put_styled(view, RED, span_of("^"));
	put_char(view->out, '\n');
	put_repeated(view->out, ' ', indent);
	put_text(view->out, reason.text);
	put_char(view->out, '\n');
}

static void put_chain(const struct view *view, const struct chain *chain, struct span digits,
                      size_t margin)
{
	struct writer *out = view->out;
	struct chain_result result = chain->result;
	struct window shown = chain_window(chain, MAX_PIECES_SHOWN);
	const char *label = verdict_label(result.verdict);
	const char *before = shown.first > 0 ? "..." : "";
	const char *after = shown.end < digits.length ? "..." : "";
	size_t indent = margin + strlen(". ");
	size_t digits_column = indent + strlen(label) + strlen(before);

	put_right(out, chain->number, margin);
	put_text(out, ". ");
	put_styled(view, result.verdict == VALID ? BLUE : RED, span_of(label));
	put_text(out, before);
	put_span(out, span_between(digits.data + shown.first, digits.data + shown.end));
	if (*before || *after)
		put_format(out, "%s (%zu pieces)", after, digits.length);
	put_char(out, '\n');
	if (result.place > 0)
		put_fault(view, explain_result(digits, result), indent,
		          digits_column + (result.place - 1 - shown.first));
}

static const char *explain_list(const struct blocks *list)
{
	if (list->count == 0)
		return "no chains";
	return count_verdict(list, UNCHECKED) > 0 ? "chains, not checked" : "";
}

static size_t number_width(const struct blocks *list)
{
	uint64_t highest = 0;

	for (size_t i = 0; i < list->count; i++)
		if (list->chains[i].number > highest)
			highest = list->chains[i].number;
	return count_digits(highest);
}

static bool show_text(struct view *view, const struct record *record)
{
	const struct blocks *list = blocks_of(record);
	size_t margin = 2 + number_width(list);

	if (!check_results(view, list))
		return false;
	if (!view->continues_list)
		put_heading(view, record, explain_list(list));
	for (size_t i = 0; i < list->count; i++)
		put_chain(view, &list->chains[i], chain_digits(list, &list->chains[i]), margin);
	return true;
}

const struct text_formats blocks_text_formats = {
	.show[AS_ANSWER] = show_answer,
	.show[AS_INPUT] = show_input,
	.show[AS_TEXT] = show_text,
};
