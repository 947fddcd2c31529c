#include "judge/report.h"

#include <inttypes.h>
#include <stdio.h>
#include <unistd.h>

#include "lib/escape.h"

enum { MOST_LINES = 5, LINES_BEFORE = 2, MOST_ERROR_LINES = 8, MOST_ERROR_BYTES = 160 };

void show_progress(const char *doing, size_t count)
{
	if (isatty(STDERR_FILENO))
		dprintf(STDERR_FILENO, "\r%s: %s %zu\r", program_name, doing, count);
}

void clear_progress(void)
{
	if (isatty(STDERR_FILENO))
		dprintf(STDERR_FILENO, "%40s\r", "");
}

static void show_rest(struct span rest)
{
	size_t lines = 0;

	for (; rest.length; lines++)
		take_output_line(&rest);
	if (lines)
		fprintf(stderr, "    (%zu more line%s)\n", lines, plural(lines));
}

/* Shows the lines around the marked one; with a mark of 0, the first few. */
static void show_output(const char *heading, struct span rest, size_t marked)
{
	size_t first = marked > LINES_BEFORE ? marked - LINES_BEFORE : 1, number = 1;

	fprintf(stderr, "%s:%s\n", heading, rest.length ? "" : " nothing");
	for (; rest.length && number < first + MOST_LINES; number++) {
		struct span line = take_output_line(&rest);

		if (number >= first)
			fprintf(stderr, "  %c %s\n", number == marked ? '>' : ' ',
			        excerpt(line).text);
	}
	if (number == marked && number > 1)
		fputs("  > (the end)\n", stderr);
	show_rest(rest);
}

static void show_errors(struct span rest)
{
	struct buffer shown = {0};

	if (rest.length)
		fputs("its standard error:\n", stderr);
	for (size_t count = 0; rest.length && count < MOST_ERROR_LINES; count++) {
		struct span line = take_output_line(&rest);

		shown.length = 0;
		add_printable(&shown, (struct span){line.data, line.length < MOST_ERROR_BYTES
		                                                       ? line.length
		                                                       : MOST_ERROR_BYTES});
		fprintf(stderr, "    %s\n", buffer_text(&shown));
	}
	if (rest.length)
		fputs("    (and more)\n", stderr);
	buffer_free(&shown);
}

static void show_cause(const struct run *run, size_t line, double most_seconds)
{
	if (run->ending == TIMED_OUT)
		fprintf(stderr, "it ran past the limit of %g s (-t sets it)\n", most_seconds);
	else if (run->ending == FLOODED)
		fputs("it wrote far more than the answer, and was stopped\n", stderr);
	else if (run->ending == SIGNALLED)
		fprintf(stderr, "it was killed by signal %d (%s)\n", run->code,
		        strsignal(run->code));
	else if (run->code)
		fprintf(stderr, "it exited with status %d\n", run->code);
	else
		fprintf(stderr, "its output differs at line %zu\n", line);
}

void report_failure(const struct record *record, const struct trial *trial,
                    const struct judging *judging, struct shrinkage shrinkage)
{
	struct span expected = buffer_span(&trial->expected.bytes),
		    actual = buffer_span(&trial->run.output);
	size_t line = trial->mark == WRONG ? first_difference(expected, actual) : 0;

	if (record->case_number > 1)
		say("%s on %s, case %" PRIu64, mark_names[trial->mark], record_name(record),
		    record->case_number);
	else
		say("%s on %s", mark_names[trial->mark], record_name(record));
	if (trial->mark != TIME)
		fprintf(stderr, "shrunk from %zu to %zu bytes in %zu run%s%s\n",
		        shrinkage.bytes_before, trial->input.bytes.length, shrinkage.runs,
		        plural(shrinkage.runs),
		        shrinkage.cut_short ? ", until time ran out; judge it again to go on" : "");
	show_cause(&trial->run, line, judging->seconds);
	show_output("expected", expected, line);
	show_output("actual", actual, line);
	show_errors(buffer_span(&trial->run.errors));
	fprintf(stderr,
	        "The input is on standard output. Saved as FILE, it is drawn by:\n"
	        "    gridparse FILE | %s%s | gridfmt -f text\n",
	        record->kind->solver, trial->marking->solver_options);
}
