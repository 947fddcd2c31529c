/* Grading a solution of the blocks puzzle: its difference in words, and the usual misreadings. */
#include "blocks/blocks.h"

enum { MAX_JUDGED_CHAINS = 10000000 };

#define JUDGED_LIMIT                                                                               \
	"over the limit of 10,000,000 chains, or 1,000,000,000 pieces, in a list to judge"

/* Returns whether the line is exactly the number and the verdict. */
static bool is_answer_line(struct span line, size_t number, const char *verdict)
{
	uint64_t said;

	return take_number(&line, &said) && said == number && take_text(&line, ". ") &&
	       span_is(line, verdict);
}

/* Returns whether the output has just one line too many, which looks like the verdict on a 0. */
static bool answers_closing_zero(const struct blocks *list, struct difference difference)
{
	struct span line = difference.actual;
	struct span output = difference.output;

	if (!is_answer_line(line, list->count + 1, "NOT") &&
	    !is_answer_line(line, list->count + 1, "VALID"))
		return false;
	struct span rest = span_between(line.data + line.length, output.data + output.length);

	return trim_text(rest).length == 0;
}

static struct phrase explain_extra_line(const struct blocks *list, struct difference difference)
{
	struct phrase phrase = {0};

	phrase_add(&phrase, "the list has %zu chain%s, but your output goes on", list->count,
	           plural(list->count));
	if (answers_closing_zero(list, difference))
		phrase_add(&phrase, "; the closing 0 gets no line");
	return phrase;
}

static struct phrase explain(const struct record *record, struct difference difference)
{
	const struct blocks *list = blocks_of(record);
	size_t number = difference.in_output.line;

	if (number > list->count)
		return explain_extra_line(list, difference);
	const struct chain *chain = &list->chains[number - 1];
	bool is_valid = chain->result.verdict == VALID;
	struct phrase phrase = {0};

	if (!is_answer_line(difference.actual, number, is_valid ? "NOT" : "VALID")) {
		phrase_add(&phrase, "this line must be exactly '%zu. %s': ", number,
		           is_valid ? "VALID" : "NOT");
		phrase_add(&phrase, "the chain's number, a dot, a space and the verdict");
	} else if (is_valid) {
		phrase_add(&phrase, "chain %zu starts with 1, ends with 2 ", number);
		phrase_add(&phrase, "and fits at every joint, but your output says NOT");
	} else {
		phrase_add(&phrase, "chain %zu fails at %s", number,
		           explain_result(chain_digits(list, chain), chain->result).text);
	}
	return phrase;
}

/* The misreadings are these two, and then one for each pair of pieces. */
enum { ANY_START, ANY_END, FIRST_PAIR, MISREADINGS = FIRST_PAIR + PIECES * PIECES };

struct change {
	bool any_start, any_end;
	char left, right; /* The rule for this pair is reversed. They are 0 if there is no pair. */
};

static struct change change_at(size_t which)
{
	if (which == ANY_START)
		return (struct change){.any_start = true};
	if (which == ANY_END)
		return (struct change){.any_end = true};
	size_t pair = which - FIRST_PAIR;

	return (struct change){
		.left = (char)(FIRST_PIECE + pair / PIECES),
		.right = (char)(FIRST_PIECE + pair % PIECES),
	};
}

static void describe_change(struct change change, struct misreading *misreading)
{
	struct phrase *text = &misreading->text;

	if (change.any_start) {
		misreading->id = "start";
		phrase_add(text, "any piece could start a chain; only %c does", FIRST_PIECE);
	} else if (change.any_end) {
		misreading->id = "end";
		phrase_add(text, "any piece could end a chain; only %c does", LAST_PIECE);
	} else {
		bool fits = pieces_fit(change.left, change.right);

		misreading->id = "joint";
		phrase_add(text, "%c %s follow %c; ", change.right, fits ? "could not" : "could",
		           change.left);
		phrase_add(text, "the pair %c%c %s", change.left, change.right,
		           fits ? "fits" : "does not fit");
	}
}

static bool seems_to_fit(char left, char right, struct change change)
{
	bool fits = pieces_fit(left, right);

	return left == change.left && right == change.right ? !fits : fits;
}

static bool seems_valid(struct span digits, struct change change)
{
	for (size_t i = 1; i < digits.length; i++)
		if (!seems_to_fit(digits.data[i - 1], digits.data[i], change))
			return false;
	return (change.any_start || digits.data[0] == FIRST_PIECE) &&
	       (change.any_end || digits.data[digits.length - 1] == LAST_PIECE);
}

static bool misread(size_t which, const struct record *record, struct misreading *misreading)
{
	if (which == MISREADINGS)
		return false;
	const struct blocks *list = blocks_of(record);
	struct change change = change_at(which);

	describe_change(change, misreading);
	for (size_t i = 0; i < list->count; i++) {
		bool is_valid = seems_valid(chain_digits(list, &list->chains[i]), change);

		put_format(&misreading->output, "%zu. %s\n", i + 1, is_valid ? "VALID" : "NOT");
	}
	return true;
}

/* The chains are numbered anew, since a filter such as grep may have removed some of them. */
static const char *join(struct record *record, const struct record *part)
{
	const struct blocks *added = blocks_of(part);
	struct blocks *list = blocks_of(record);

	if (list->count + added->count > MAX_JUDGED_CHAINS ||
	    list->pieces.length + added->pieces.length > MAX_CELLS)
		return JUDGED_LIMIT;
	for (size_t i = 0; i < added->count; i++)
		if (!blocks_add(list, list->count + 1, chain_digits(added, &added->chains[i])))
			return OUT_OF_MEMORY;
	return NULL;
}

static unsigned traits(const struct record *record)
{
	return blocks_of(record)->count > 1 ? TRAIT_CASES : 0;
}

static size_t count_pieces(const struct record *record)
{
	const struct blocks *list = blocks_of(record);
	size_t count = 0;

	for (size_t i = 0; i < list->count; i++)
		count += list->chains[i].length;
	return count;
}

/* The chains differ in length, so that a long one can leave something behind for a short one. */
static bool make_small_list(const struct record *failing, uint64_t draw, struct record *probe)
{
	enum { MAX_CHAINS = 8 };
	static const size_t lengths[] = {1, 2, 3, 4, 5, 5, 6, 7, 7, 9, 9, 11, 13};
	struct maker maker = probe_maker(probe, draw);
	struct blocks *list = blocks_of(probe);
	size_t count = draw % 2 == 0 ? 1 : random_between(&maker.random, 2, MAX_CHAINS);

	(void)failing;
	for (size_t i = 0; i < count; i++) {
		maker.size.rows = 1;
		maker.size.cols = ONE_OF(&maker.random, lengths);
		blocks_generator.make(&maker);
		list->chains[i].number = i + 1;
	}
	return true;
}

static void unsolve(struct record *record)
{
	struct blocks *list = blocks_of(record);

	for (size_t i = 0; i < list->count; i++)
		list->chains[i].result = (struct chain_result){.verdict = UNCHECKED};
}

const struct grader blocks_grader = {
	.kind = &blocks_kind,
	.formats = &blocks_text_formats,
	.shrink = shrink_blocks,
	.traits = traits,
	.size = count_pieces,
	.make_probe = make_small_list,
	.solve = solve_blocks,
	.unsolve = unsolve,
	.explain = explain,
	.misread = misread,
	.generator = &blocks_generator,
	.join = join,
};
