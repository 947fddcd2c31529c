/* A list in words: the contest's forms, the tables, and each fault with its reason. */
#include <inttypes.h>

#include "blocks/blocks.h"
#include "output/json.h"
#include "output/text.h"
#include "output/tsv.h"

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

static void add_fitting(struct phrase *phrase, char before)
{
	const char *joiner = "; ";

	for (int piece = FIRST_PIECE; piece <= HIGHEST_PIECE; piece++)
		if (pieces_fit(before, (char)piece)) {
			phrase_add(phrase, "%s%c", joiner, piece);
			joiner = " or ";
		}
	phrase_add(phrase, "%s after %c", *joiner == ';' ? "; nothing fits" : " would fit", before);
}

struct phrase explain_result(struct span digits, struct chain_result result)
{
	struct phrase phrase = {""};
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

bool check_results(struct view *view, const struct blocks *list)
{
	for (size_t i = 0; i < list->count; i++) {
		const struct chain *chain = &list->chains[i];
		struct chain_result truth = check_chain(chain_digits(list, chain));

		if (chain->result.verdict != UNCHECKED &&
		    (chain->result.verdict != truth.verdict || chain->result.place != truth.place))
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
	size_t first = chain->result.place > most / 2 ? chain->result.place - most / 2 - 1 : 0;

	if (first > chain->length - most)
		first = chain->length - most;
	return (struct window){first, first + most};
}

static bool show_answer(struct view *view, const struct record *record)
{
	for (size_t i = 0; i < blocks_of(record)->count; i++) {
		const struct chain *chain = &blocks_of(record)->chains[i];

		put_name(view, record);
		char *to = format_number(reserve_output(view->out, NUMBER_ROOM), chain->number);

		commit_output(view->out, chain->result.verdict == VALID ? copy_text(to, ". VALID\n")
		                                                        : copy_text(to, ". NOT\n"));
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
	view->pending_end = record->more ? "0\n" : NULL;
	if (!record->more)
		put_text(view->out, "0\n");
	return true;
}

static bool show_tsv(struct view *view, const struct record *record)
{
	for (size_t i = 0; i < blocks_of(record)->count; i++) {
		struct chain_result result = blocks_of(record)->chains[i].result;

		start_tsv_line(view->out, record, blocks_of(record)->chains[i].number);
		put_text(view->out, result.verdict == VALID ? "VALID\t" : "NOT\t");
		if (result.verdict != VALID) {
			put_text(view->out, chain_verdict_names[result.verdict]);
			put_char(view->out, ' ');
			put_number(view->out, result.place);
		}
		put_char(view->out, '\n');
	}
	return true;
}

static bool show_json(struct view *view, const struct record *record)
{
	struct writer *out = view->out;

	for (size_t i = 0; i < blocks_of(record)->count; i++) {
		const struct chain *chain = &blocks_of(record)->chains[i];

		open_json_object(out, record);
		put_json_number(out, "chain", chain->number);
		put_text(out, ",\"digits\":\"");
		put_span(out, chain_digits(blocks_of(record), chain));
		put_text(out, "\",\"verdict\":\"");
		put_text(out, chain_verdict_names[chain->result.verdict]);
		put_char(out, '"');
		put_json_optional(out, "place", chain->result.verdict != VALID,
		                  chain->result.place);
		close_json_object(out);
	}
	return true;
}

static void put_chain(const struct view *view, const struct chain *chain, struct span digits,
                      size_t margin)
{
	enum chain_verdict verdict = chain->result.verdict;
	const char *label = verdict == UNCHECKED ? "" : verdict == VALID ? "VALID  " : "NOT    ";
	struct window shown = chain_window(chain, MAX_PIECES_SHOWN);
	const char *before = shown.first ? "..." : "";
	struct writer *out = view->out;

	put_right(out, chain->number, margin);
	put_text(out, ". ");
	put_styled(view, verdict == VALID ? BLUE : RED, span_of(label));
	put_text(out, before);
	put_span(out, span_between(digits.data + shown.first, digits.data + shown.end));
	if (shown.end - shown.first < digits.length)
		put_format(out, "%s (%zu pieces)", shown.end < digits.length ? "..." : "",
		           digits.length);
	put_char(out, '\n');
	if (!chain->result.place)
		return;
	size_t indent = margin + strlen(". ") + strlen(label);

	put_repeated(out, ' ', indent + strlen(before) + chain->result.place - 1 - shown.first);
	put_styled(view, RED, span_of("^"));
	put_char(out, '\n');
	put_repeated(out, ' ', margin + strlen(". "));
	put_text(out, explain_result(digits, chain->result).text);
	put_char(out, '\n');
}

static bool show_text(struct view *view, const struct record *record)
{
	const struct blocks *list = blocks_of(record);
	uint64_t highest = 0;

	if (!check_results(view, list))
		return false;
	if (!view->continues_list)
		put_heading(view, record,
		            list->count == 0                  ? "no chains"
		            : record->kind->is_solved(record) ? ""
		                                              : "chains, not checked");
	for (size_t i = 0; i < list->count; i++)
		highest = list->chains[i].number > highest ? list->chains[i].number : highest;
	for (size_t i = 0; i < list->count; i++)
		put_chain(view, &list->chains[i], chain_digits(list, &list->chains[i]),
		          2 + count_digits(highest));
	return true;
}

const struct text_formats blocks_text_formats = {
	.show[AS_ANSWER] = show_answer,
	.show[AS_INPUT] = show_input,
	.show[AS_TEXT] = show_text,
	.show[AS_TSV] = show_tsv,
	.show[AS_JSON] = show_json,
};
