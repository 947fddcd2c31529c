#include "judge/mismatch.h"

#include "judge/quote.h"
#include "lib/escape.h"

/* If there are several right answers, a line that differs need not be wrong. */
static struct difference shown_difference(const struct trial *trial)
{
	if (trial->verdict != WRONG || has_role(trial->contest, CHECKER))
		return (struct difference){0};
	return trial_difference(trial);
}

static bool is_long_line(struct span text, size_t number)
{
	for (size_t i = 1; i < number; i++)
		take_output_line(&text);
	return take_output_line(&text).length > OUTPUT_LINE_BYTES;
}

static bool has_long_line(const struct trial *trial, struct difference difference)
{
	return is_long_line(trial_answer(trial), difference.in_answer.line) ||
	       is_long_line(trial_output(trial), difference.in_output.line);
}

static void put_word_or_end(struct writer *out, struct span word)
{
	if (word.length)
		put_format(out, "'%s'", excerpt(word).text);
	else
		put_text(out, "the end");
}

static void put_difference(struct writer *out, const struct trial *trial,
                           struct difference difference)
{
	put_format(out, "its output differs at line %zu", difference.in_output.line);
	if (has_long_line(trial, difference))
		put_format(out, ", column %zu", difference.in_output.column);
	if (trial->contest->comparison.by_words) {
		put_text(out, ": expected ");
		put_word_or_end(out, difference.expected);
		put_text(out, ", but found ");
		put_word_or_end(out, difference.actual);
	}
}

static bool would_pass(const struct trial *trial, struct comparison how)
{
	return !is_difference(first_difference(how, trial_answer(trial), trial_output(trial)));
}

/* Returns whether the output has the lines of the answer in their order, perhaps among others. */
static bool holds_answer(struct span output, struct span answer)
{
	while (answer.length && output.length) {
		struct span after = answer;

		if (span_equals(take_output_line(&after), take_output_line(&output)))
			answer = after;
	}
	return answer.length == 0;
}

static void put_near_miss(struct writer *out, const struct trial *trial)
{
	const struct comparison words = {.by_words = true};
	const struct comparison numbers = {.by_words = true, .allows_error = true, .error = 1e-4};
	struct span answer = trim_text(trial_answer(trial));

	if (would_pass(trial, words))
		put_text(out, "only blanks or line ends differ; if they do not count, give -w\n");
	else if (would_pass(trial, numbers))
		put_text(out,
		         "the numbers are close; if the statement allows an error, give -e 1e-4\n");
	else if (answer.length && holds_answer(trial_output(trial), answer))
		put_text(out, "it is the answer with more lines; are those debug prints? "
		              "They belong on standard error\n");
}

/* A testlib checker speaks on standard error, but a simple script may use standard output. */
static void put_checker_message(struct writer *out, const struct trial *trial)
{
	const struct result *result = &trial->runs[CHECKER].result;
	struct buffer message = {0};

	buffer_add_text(&message, buffer_span(&result->output));
	buffer_add_text(&message, buffer_span(&result->errors));
	if (message.length)
		quote_message(out, "the checker refused its output", buffer_span(&message));
	else
		put_text(out, "the checker refused its output, and gave no reason\n");
	buffer_free(&message);
}

void put_mismatch(struct writer *out, const struct trial *trial, const char *explanation)
{
	struct difference difference = shown_difference(trial);

	if (trial->findings[CHECKER] == REFUSED)
		put_checker_message(out, trial);
	if (!is_difference(difference))
		return;
	put_difference(out, trial, difference);
	if (*explanation)
		put_format(out, ":\n  %s", explanation);
	put_char(out, '\n');
	if (contestant_result(trial)->outcome.ending != FLOODED)
		put_near_miss(out, trial);
}

void put_outputs(struct writer *out, const struct trial *trial, size_t max_lines)
{
	struct difference difference = shown_difference(trial);

	if (!has_long_line(trial, difference))
		difference.in_answer.column = difference.in_output.column = 0;
	if (has_answer(trial))
		quote_output(out, "expected", trial_answer(trial), difference.in_answer, max_lines);
	quote_output(out, "actual", trial_output(trial), difference.in_output, max_lines);
}
