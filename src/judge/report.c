/* The report on a failure, which is for a person to read. It fits on one screen. */
#include <inttypes.h>
#include <unistd.h>

#include "judge/ending.h"
#include "judge/failure.h"
#include "judge/mismatch.h"
#include "judge/quote.h"
#include "lib/escape.h"

enum { SCREEN_LINES = 40, MAX_DRAWN_BYTES = 4000 };

#define NOT_WRITTEN                                                                                \
	"The input is too long for a terminal, or is no text; run this again with >FILE."
#define GAVE_UP "shrinking gave up when its time ran out; judge the input again to go on\n"
#define STREAMS_HINT "the input comes on standard input, and the answer goes to standard output\n"

/* The aim of a random input says nothing. */
static void put_aim(struct writer *out, const struct record *record)
{
	struct span aim = record_aim(record);
	struct buffer shown = {0};

	if (aim.length == 0 || take_text(&aim, "a random input"))
		return;
	add_printable(&shown, aim);
	put_format(out, "this input was made to test: %s\n", shown.data);
	buffer_free(&shown);
}

static void put_shrinking(struct writer *out, const struct failure *failure)
{
	size_t bytes = trial_input(failure->trial).length;

	if (bytes < failure->bytes_before)
		put_format(out, "shrunk from %zu to %zu bytes in %zu run%s\n",
		           failure->bytes_before, bytes, failure->shrink_runs,
		           plural(failure->shrink_runs));
	if (failure->has_given_up)
		put_text(out, GAVE_UP);
}

static void put_encoding(struct writer *out, const struct failure *failure)
{
	if (!failure->has_crlf && !failure->has_byte_order_mark)
		return;
	put_text(out, "the test's input has ");
	if (failure->has_byte_order_mark)
		put_text(out, failure->has_crlf ? "a byte order mark and " : "a byte order mark");
	if (failure->has_crlf)
		put_text(out, "Windows line ends (CRLF)");
	put_text(out, failure->was_changed ? ", but the shrunk input has not\n" : "\n");
}

static void put_verdict(struct writer *out, const struct failure *failure)
{
	const struct record *record = failure->record;
	const struct trial *trial = failure->trial;

	put_format(out, "%s: %s on %s", program_name, verdict_names[trial->verdict],
	           record_name(record));
	if (record->case_number > 1)
		put_format(out, ", case %" PRIu64, record->case_number);
	put_char(out, '\n');
	put_aim(out, record);
	if (!failure->is_repeatable) {
		put_text(out, "the program is not repeatable: ");
		put_format(out, "a second run was %s, so nothing is shrunk\n",
		           verdict_names[failure->second_verdict]);
	}
	put_shrinking(out, failure);
	put_encoding(out, failure);
	if (failure->passes_when_tidy)
		put_text(out, "it passes the same input with plain blanks and line ends\n");
}

/* A reference may solve some other puzzle, so the report then shows nothing of the kit's answer. */
static bool uses_solver(const struct failure *failure)
{
	return failure->grader && failure->grader->solve &&
	       !has_role(failure->trial->contest, REFERENCE);
}

/* The grader explains a line that differs from the solver's answer. */
static struct phrase explain_difference(const struct failure *failure)
{
	const struct trial *trial = failure->trial;

	if (!uses_solver(failure) || !failure->grader->explain || trial->verdict != WRONG ||
	    trial->contest->comparison.by_words || !is_difference(trial_difference(trial)))
		return (struct phrase){0};
	return failure->grader->explain(failure->record, trial_difference(trial));
}

/* An input that a wrong form allows may fail a right program. */
static void put_form_doubt(struct writer *out, const struct failure *failure)
{
	const struct history *history = failure->history;
	const char *hint = samples_hint(history, failure->trial->contest);

	if (hint)
		put_format(out, "%s\n", hint);
	if (history->unfit_test.length && (!failure->is_stored || failure->was_changed))
		put_format(out, "the form may be wrong: the test %s does not fit it\n",
		           history->unfit_test.data);
}

static void put_details(struct writer *out, const struct failure *failure, size_t output_lines)
{
	const struct trial *trial = failure->trial;

	put_ending(out, failure);
	put_mismatch(out, trial, explain_difference(failure).text);
	if (failure->cause_id)
		put_format(out, "likely cause (%s): it acts as if %s\n", failure->cause_id,
		           failure->cause.text);
	if (failure->clue_id)
		put_format(out, "clue (%s): %s\n", failure->clue_id, failure->clue.text);
	put_outputs(out, trial, output_lines);
	if (may_use_files(trial))
		put_text(out, STREAMS_HINT);
	quote_message(out, "its standard error", buffer_span(&contestant_result(trial)->errors));
	put_form_doubt(out, failure);
}

/* The picture gets a plain name. The record's own name stands for the input before shrinking. */
static void draw_input(struct writer *picture, const struct failure *failure)
{
	const struct grader *grader = failure->grader;
	struct record drawn = *failure->record;

	if (!grader || trial_input(failure->trial).length > MAX_DRAWN_BYTES)
		return;
	if (grader->unsolve && !uses_solver(failure))
		grader->unsolve(&drawn);
	drawn.name = (struct buffer){0};
	drawn.case_number = 1;
	set_record_name(&drawn, "input");
	render(picture, grader, AS_TEXT, &drawn, NULL);
	buffer_free(&drawn.name);
}

static void put_way_to_draw(struct writer *out, const struct failure *failure)
{
	const struct grader *grader = failure->grader;

	put_text(out, " To draw it, save it as FILE and type:\n    gridparse");
	if (grader->parser_options)
		put_text(out, grader->parser_options);
	put_text(out, " FILE");
	if (uses_solver(failure)) {
		put_format(out, " | %s", failure->record->kind->solver);
		if (grader->solver_options)
			put_text(out, grader->solver_options);
	}
	put_text(out, " | gridfmt -f text");
}

/* The bytes of an input could do anything to a terminal. */
static bool suits_terminal(struct span input)
{
	struct buffer shown = {0};
	bool suits = input.length <= MAX_DRAWN_BYTES && count_lines(input) <= SCREEN_LINES;

	while (suits && input.length) {
		struct span line = take_output_line(&input);

		while (suits && line.length) {
			struct span text = take_until(&line, '\t');

			shown.length = 0;
			add_printable(&shown, text);
			suits = shown.length == text.length;
		}
	}
	buffer_free(&shown);
	return suits;
}

static bool writes_input(const struct failure *failure)
{
	return !isatty(STDOUT_FILENO) || suits_terminal(trial_input(failure->trial));
}

/* What a report has room for. */
struct layout {
	bool has_picture;
	size_t output_lines;
};

static void put_report(struct writer *out, const struct failure *failure, struct layout layout)
{
	struct writer picture = {0};

	put_verdict(out, failure);
	if (layout.has_picture)
		draw_input(&picture, failure);
	if (picture.bytes.length) {
		put_char(out, '\n');
		put_span(out, buffer_span(&picture.bytes));
		put_char(out, '\n');
	}
	put_details(out, failure, layout.output_lines);
	put_text(out, writes_input(failure) ? "The input is on standard output." : NOT_WRITTEN);
	if (picture.bytes.length == 0 && failure->grader)
		put_way_to_draw(out, failure);
	put_char(out, '\n');
	buffer_free(&picture.bytes);
}

void report_failure(const struct failure *failure)
{
	/* The first layout that fits the screen is used. */
	static const struct layout layouts[] = {
		{.has_picture = true, .output_lines = SCREEN_LINES},
		{.has_picture = true, .output_lines = FEW_LINES},
		{.has_picture = false, .output_lines = SCREEN_LINES},
		{.has_picture = false, .output_lines = FEW_LINES},
	};
	struct writer report = {0};

	for (size_t i = 0; i < sizeof layouts / sizeof *layouts; i++) {
		report.bytes.length = 0;
		put_report(&report, failure, layouts[i]);
		if (count_lines(buffer_span(&report.bytes)) <= SCREEN_LINES)
			break;
	}
	write_to_user(&report);
	if (writes_input(failure))
		put_span(&standard_output, trial_input(failure->trial));
}
