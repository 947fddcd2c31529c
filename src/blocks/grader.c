/* Grading a solution of the blocks puzzle: its difference in words, and the usual misreadings. */
#include "blocks/blocks.h"

enum { MAX_JUDGED_CHAINS = 10000000 };

static struct phrase explain(const struct record *record, struct difference difference)
{
	const struct blocks *list = blocks_of(record);
	struct phrase phrase = {""};

	if (difference.line > list->count) {
		phrase_add(
			&phrase,
			"the list has %zu chain%s, but your output goes on; the closing 0 gets no line",
			list->count, plural(list->count));
		return phrase;
	}
	const struct chain *chain = &list->chains[difference.line - 1];
	bool valid = chain->result.verdict == VALID;
	uint64_t number;

	if (!take_number(&difference.actual, &number) || number != difference.line ||
	    !span_is(difference.actual, valid ? ". NOT" : ". VALID"))
		phrase_add(
			&phrase,
			"this line must be exactly '%zu. %s': the chain's number, a dot, a space and the verdict",
			difference.line, valid ? "VALID" : "NOT");
	else if (valid)
		phrase_add(
			&phrase,
			"chain %zu starts with 1, ends with 2 and fits at every joint, but your output says NOT",
			difference.line);
	else
		phrase_add(&phrase, "chain %zu fails at %s", difference.line,
		           explain_result(chain_digits(list, chain), chain->result).text);
	return phrase;
}

enum { ANY_START, ANY_END, FIRST_PAIR };

/* From FIRST_PAIR on, a misreading has one pair of pieces the wrong way round. */
static bool seems_valid(struct span digits, size_t which, const char pair[static 2])
{
	for (size_t i = 1; i < digits.length; i++)
		if (pieces_fit(digits.data[i - 1], digits.data[i]) ==
		    (which >= FIRST_PAIR && memcmp(digits.data + i - 1, pair, 2) == 0))
			return false;
	return (which == ANY_START || digits.data[0] == FIRST_PIECE) &&
	       (which == ANY_END || digits.data[digits.length - 1] == LAST_PIECE);
}

static bool misread(size_t which, const struct record *record, struct misreading *misreading)
{
	const struct blocks *list = blocks_of(record);
	const char pair[] = {(char)(FIRST_PIECE + (which - FIRST_PAIR) / PIECES % PIECES),
	                     (char)(FIRST_PIECE + (which - FIRST_PAIR) % PIECES)};
	bool fits = pieces_fit(pair[0], pair[1]);

	if (which == FIRST_PAIR + PIECES * PIECES)
		return false;
	misreading->id = which == ANY_START ? "start" : which == ANY_END ? "end" : "joint";
	if (which < FIRST_PAIR)
		phrase_add(&misreading->text, "any piece could %s a chain; only %c does",
		           misreading->id, which == ANY_START ? FIRST_PIECE : LAST_PIECE);
	else
		phrase_add(&misreading->text, "%c could %sfollow %c; the pair %.2s %s", pair[1],
		           fits ? "not " : "", pair[0], pair, fits ? "fits" : "does not fit");
	for (size_t i = 0; i < list->count; i++)
		put_format(&misreading->output, "%zu. %s\n", i + 1,
		           seems_valid(chain_digits(list, &list->chains[i]), which, pair) ? "VALID"
		                                                                          : "NOT");
	return true;
}

/* What grep left of a list is a whole list to the command. */
static const char *join(struct record *record, const struct record *part)
{
	const struct blocks *added = blocks_of(part);
	struct blocks *list = blocks_of(record);

	if (list->count + added->count > MAX_JUDGED_CHAINS ||
	    list->pieces.length + added->pieces.length > MAX_CELLS)
		return "over the limit of 10,000,000 chains, or 1,000,000,000 pieces, in a list to judge";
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
	return blocks_of(record)->pieces.length;
}

static bool make_small_list(const struct record *failing, uint64_t draw, struct record *probe)
{
	enum { MAX_CHAINS = 6, MAX_LENGTH = 13 };
	struct maker maker = probe_maker(probe, draw);

	(void)failing;
	maker.size.rows = draw % 2 == 0 ? 1 : random_between(&maker.random, 2, MAX_CHAINS);
	maker.size.cols = random_between(&maker.random, 1, MAX_LENGTH);
	blocks_generator.make(&maker);
	return true;
}

const struct grader blocks_grader = {
	.formats = &blocks_text_formats,
	.shrink = shrink_blocks,
	.traits = traits,
	.size = count_pieces,
	.make_probe = make_small_list,
	.solve = solve_blocks,
	.explain = explain,
	.misread = misread,
	.generator = &blocks_generator,
	.join = join,
};
