#include "judge/doubts.h"

#include "judge/hash.h"
#include "judge/quote.h"

enum { MIN_ANSWERS = 20, MAX_SAME_PERCENT = 95, MAX_REFUSED_PERCENT = 75 };

static void add_answer(struct doubts *doubts, struct span answer)
{
	struct span text = trim_text(answer);
	size_t count = add_to_tally(&doubts->answers, hash_of(text));

	doubts->answer_count++;
	if (count > doubts->commonest_count) {
		doubts->commonest_count = count;
		doubts->commonest = excerpt(text);
	}
}

static void add_refusal(struct doubts *doubts, const struct result *result)
{
	doubts->refused++;
	if (message_of(result).length == 0)
		return;
	free_result(&doubts->refusal);
	buffer_add_text(&doubts->refusal.output, buffer_span(&result->output));
	buffer_add_text(&doubts->refusal.errors, buffer_span(&result->errors));
}

void add_to_doubts(struct doubts *doubts, const struct entry *entry)
{
	const struct trial *trial = &entry->trial;
	size_t length = trial_input(trial).length;

	doubts->inputs++;
	doubts->longest = larger_of(doubts->longest, length);
	if (trial->verdict == SKIPPED)
		add_refusal(doubts, &trial->runs[VALIDATOR].result);
	else
		doubts->longest_kept = larger_of(doubts->longest_kept, length);
	if (trial->verdict == OK && has_answer(trial) && has_form(entry))
		add_answer(doubts, trial_answer(trial));
}

static bool is_over_percent(size_t count, size_t all, uint64_t percent)
{
	return UINT64_C(100) * count > percent * all;
}

static void put_same_doubt(struct writer *out, const struct doubts *doubts)
{
	if (doubts->answer_count < MIN_ANSWERS ||
	    !is_over_percent(doubts->commonest_count, doubts->answer_count, MAX_SAME_PERCENT))
		return;
	put_format(out, "doubt (same): %zu of %zu inputs have the answer '%s'; ",
	           doubts->commonest_count, doubts->answer_count, doubts->commonest.text);
	put_text(out, "does the form lack a rule of the statement?\n");
}

static void put_skipped_doubt(struct writer *out, const struct doubts *doubts)
{
	bool are_most = is_over_percent(doubts->refused, doubts->inputs, MAX_REFUSED_PERCENT);
	bool are_all_long = doubts->refused > 0 && 2 * doubts->longest_kept <= doubts->longest;
	struct span message = message_of(&doubts->refusal);

	if (!are_most && !are_all_long)
		return;
	put_format(out, "doubt (skipped): the validator refused %zu of %zu inputs", doubts->refused,
	           doubts->inputs);
	if (are_all_long)
		put_format(out, ", with all those of over %zu bytes", doubts->longest_kept);
	if (message.length) {
		put_text(out, "; it last said: ");
		quote_last_line(out, message);
	}
	put_char(out, '\n');
}

void report_doubts(const struct doubts *doubts)
{
	struct writer lines = {0};

	put_same_doubt(&lines, doubts);
	put_skipped_doubt(&lines, doubts);
	write_to_user(&lines);
}

void free_doubts(struct doubts *doubts)
{
	free_tally(&doubts->answers);
	free_result(&doubts->refusal);
}
