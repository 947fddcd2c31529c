/* The report on a failure, which is for a person to read. It fits on one screen. */
#include <inttypes.h>
#include <unistd.h>

#include "judge/ending.h"
#include "judge/failure.h"
#include "judge/mismatch.h"
#include "judge/quote.h"
#include "lib/escape.h"

enum { SCREEN_LINES = 40, MAX_DRAWN_BYTES = 4000 };

#define OLD_AIM "the aim before shrinking (it may not be your mistake)"
#define STREAMS_HINT "the input comes on standard input, and the answer goes to standard output\n"
#define TOO_LONG "The input is too long for a terminal; to save it, run this again with >FILE."

static void put_aim(struct writer *out, const struct failure *failure)
{
	struct buffer aim = {0};

	add_printable(&aim, record_aim(failure->record));
	if (aim.length && failure->was_changed)
		put_format(out, OLD_AIM ": %s\n", aim.data);
	else if (aim.length)
		put_format(out, "aim: %s\n", aim.data);
	buffer_free(&aim);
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
	put_aim(out, failure);
	if (failure->second_verdict != trial->verdict) {
		put_text(out, "the program is not repeatable: ");
		put_format(out, "a second run was %s, so nothing is shrunk\n",
		           verdict_names[failure->second_verdict]);
	}
	if (failure->was_shrunk) {
		put_format(out, "shrunk from %zu to %zu bytes in %zu run%s", failure->bytes_before,
		           trial_input(trial).length, failure->shrink_runs,
		           plural(failure->shrink_runs));
		if (failure->was_cut_short)
			put_text(out, ", until time ran out; judge it again to go on");
		put_char(out, '\n');
	}
}

/* A reference may solve some other puzzle, so the report then shows nothing of the kit's answer. */
static bool uses_solver(const struct failure *failure)
{
	return failure->grader->solve && !has_role(failure->trial->contest, REFERENCE);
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

static void put_details(struct writer *out, const struct failure *failure, size_t output_lines)
{
	const struct trial *trial = failure->trial;

	put_ending(out, trial);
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
}

/* The picture gets a plain name. The record's own name stands for the input before shrinking. */
static void draw_input(struct writer *picture, const struct failure *failure)
{
	const struct grader *grader = failure->grader;
	struct record drawn = *failure->record;

	if (trial_input(failure->trial).length > MAX_DRAWN_BYTES)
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

static size_t lines_in(const struct writer *text)
{
	return count_lines(buffer_span(&text->bytes));
}

void report_failure(const struct failure *failure)
{
	struct span input = trial_input(failure->trial);
	bool writes_input = count_lines(input) <= SCREEN_LINES || !isatty(STDOUT_FILENO);
	struct writer report = {0}, picture = {0}, details = {0};

	put_verdict(&report, failure);
	put_details(&details, failure, FEW_LINES);
	draw_input(&picture, failure);
	/* The picture has an empty line on each side, and one more line ends the report. */
	size_t lines = lines_in(&report) + lines_in(&picture) + lines_in(&details) + 3;
	bool has_picture = picture.bytes.length && lines <= SCREEN_LINES;

	if (has_picture) {
		put_char(&report, '\n');
		put_span(&report, buffer_span(&picture.bytes));
		put_char(&report, '\n');
	}
	put_span(&report, buffer_span(&details.bytes));
	put_text(&report, writes_input ? "The input is on standard output." : TOO_LONG);
	if (!has_picture)
		put_way_to_draw(&report, failure);
	put_char(&report, '\n');
	write_to_user(&report);
	if (writes_input)
		put_span(&standard_output, input);
	buffer_free(&picture.bytes);
	buffer_free(&details.bytes);
}
