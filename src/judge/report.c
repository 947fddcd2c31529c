/* What gridjudge tells a person, on standard error. */
#include <inttypes.h>
#include <signal.h>
#include <stdio.h>
#include <unistd.h>

#include "judge/failure.h"
#include "lib/escape.h"
#include "lib/scan.h"

enum { SCREEN_LINES = 40, MAX_DRAWN_BYTES = 4000 };
enum { OUTPUT_LINES = 3, OUTPUT_BYTES = 60, ERROR_LINES = 6, ERROR_BYTES = 200 };

void show_progress(const char *doing, size_t count)
{
	if (isatty(STDERR_FILENO))
		dprintf(STDERR_FILENO, "\r%s: %s %zu\r", program_name, doing, count);
}

void clear_progress(void)
{
	if (isatty(STDERR_FILENO))
		dprintf(STDERR_FILENO, "%50s\r", "");
}

static size_t count_lines(struct span text)
{
	return text.length ? count_byte(text, '\n') + (text.data[text.length - 1] != '\n') : 0;
}

/* An answer is ASCII, so any other byte is an error, and may be one that cannot be seen. */
static void put_output_line(struct writer *out, struct span line)
{
	for (size_t i = 0; i < line.length && i < OUTPUT_BYTES; i++)
		if ((unsigned char)line.data[i] > '~')
			put_format(out, "\\x%02x", (unsigned char)line.data[i]);
		else
			put_text(out, excerpt((struct span){line.data + i, 1}).text);
	put_text(out, line.length > OUTPUT_BYTES ? "..." : "");
	put_text(out,
	         take_text(&line, "\xef\xbb\xbf") ? "    (a byte order mark starts it)\n" : "\n");
}

/* Shows the lines around the marked one; with a mark of 0, the first few. */
static void put_output(struct writer *out, const char *heading, struct span rest, size_t marked)
{
	size_t first = marked > 1 ? marked - 1 : 1, number = 1;

	put_format(out, "%s:%s\n", heading, rest.length ? "" : " nothing");
	for (; rest.length && number < first + OUTPUT_LINES; number++) {
		struct span line = take_output_line(&rest);

		if (number >= first) {
			put_text(out, number == marked ? "  > " : "    ");
			put_output_line(out, line);
		}
	}
	if (number == marked && number > 1)
		put_text(out, "  > (the end)\n");
	if (rest.length)
		put_format(out, "    (%zu more line%s)\n", count_lines(rest),
		           plural(count_lines(rest)));
}

/* The first line and the last few: a trace has its cause at one end or the other. */
static void put_errors(struct writer *out, struct span rest)
{
	struct buffer shown = {0};

	while (rest.length && strchr("\n\r ", rest.data[rest.length - 1]))
		rest.length--;
	put_text(out, rest.length ? "its standard error:\n" : "");
	for (size_t number = 1, lines = count_lines(rest); rest.length; number++) {
		struct span line = take_output_line(&rest);

		if (number > 1 && number + ERROR_LINES <= lines) {
			put_text(out, number == 2 ? "    ...\n" : "");
			continue;
		}
		shown.length = 0;
		while (take_text(&line, "\t"))
			buffer_add_text(&shown, span_of("    "));
		add_printable(&shown, line.length > ERROR_BYTES && number == lines
		                              ? span_after(line, line.length - ERROR_BYTES)
		                              : (struct span){line.data, line.length < ERROR_BYTES
		                                                                 ? line.length
		                                                                 : ERROR_BYTES});
		put_format(out, "    %s\n", buffer_text(&shown));
	}
	buffer_free(&shown);
}

static void put_ending(struct writer *out, const struct trial *trial)
{
	const struct command *command = trial->command;
	const struct outcome *outcome = &trial->run.result.outcome;

	if (trial->verdict == MEMORY)
		put_format(out,
		           "it took %" PRIu64 " MiB, past the limit of %" PRIu64 " (-m sets it)\n",
		           (outcome->usage.peak_kib + 1023) / 1024, command->memory_kib / 1024);
	else if (is_over_cpu(command, outcome->usage))
		put_format(out, "it used more than %g s of CPU time (-c sets it)\n",
		           command->cpu_seconds);
	else if (outcome->ending == TIMED_OUT)
		put_format(out, "it ran past the limit of %g s (-t sets it)\n",
		           command->wall_seconds);
	else if (outcome->ending == FLOODED)
		put_text(out, "it wrote far more than the answer, and was stopped\n");
	else if (outcome->ending == SIGNALLED)
		put_format(out, "it was killed by signal %d (%s)\n", outcome->code,
		           strsignal(outcome->code));
	else if (outcome->code)
		put_format(out, "it exited with status %d\n", outcome->code);

	if (outcome->ending == TIMED_OUT && outcome->usage.cpu_seconds < outcome->seconds / 2)
		put_format(
			out,
			"it used little CPU time, %.2f s: it was waiting, or the machine is busy\n",
			outcome->usage.cpu_seconds);
	/* A shell in between turns the signal into a status. */
	if (!command->memory_kib &&
	    outcome->code == (outcome->ending == SIGNALLED ? SIGSEGV : 128 + SIGSEGV))
		put_text(
			out,
			"its stack limit is inherited; if it recurses deeply, -m gives it a judge's stack\n");
}

static void put_verdict(struct writer *out, const struct failure *failure)
{
	const struct record *record = failure->record;
	const struct trial *trial = failure->trial;
	struct buffer aim = {0};

	put_format(out, "%s: %s on %s", program_name, verdict_names[trial->verdict],
	           record_name(record));
	if (record->case_number > 1)
		put_format(out, ", case %" PRIu64, record->case_number);
	put_char(out, '\n');
	add_printable(&aim, record_aim(record));
	if (aim.length)
		put_format(out, "aim: %s\n", aim.data);
	buffer_free(&aim);
	if (failure->second_verdict != trial->verdict)
		put_format(
			out,
			"the program is not repeatable: a second run was %s, so nothing is shrunk\n",
			verdict_names[failure->second_verdict]);
	if (failure->was_shrunk)
		put_format(
			out, "shrunk from %zu to %zu bytes in %zu run%s%s\n", failure->bytes_before,
			trial->input.bytes.length, failure->runs, plural(failure->runs),
			failure->cut_short ? ", until time ran out; judge it again to go on" : "");
}

static void put_details(struct writer *out, const struct failure *failure)
{
	const struct trial *trial = failure->trial;
	struct span expected = buffer_span(&trial->expected.bytes),
		    actual = buffer_span(&trial->run.result.output);
	struct difference difference = trial->verdict == WRONG ? first_difference(expected, actual)
	                                                       : (struct difference){0};

	put_ending(out, trial);
	if (difference.line)
		put_format(out, "its output differs at line %zu:\n  %s\n", difference.line,
		           trial->grader->explain(failure->record, difference).text);
	if (failure->cause_id)
		put_format(out, "likely cause (%s): it acts as if %s\n", failure->cause_id,
		           failure->cause.text);
	put_output(out, "expected", expected, difference.line);
	put_output(out, "actual", actual, difference.line);
	if (actual.length == 0)
		put_text(
			out,
			"the input comes on standard input, and the answer goes to standard output\n");
	put_errors(out, buffer_span(&trial->run.result.errors));
}

/* Under a plain name, since a shrunk input is no longer the one that its name would write. */
static void draw_input(struct writer *picture, const struct failure *failure)
{
	struct record drawn = *failure->record;

	drawn.name = (struct buffer){0};
	drawn.case_number = 1;
	set_record_name(&drawn, "input");
	if (failure->trial->input.bytes.length <= MAX_DRAWN_BYTES)
		render(picture, failure->trial->grader, AS_TEXT, &drawn, NULL);
	buffer_free(&drawn.name);
}

void report_failure(const struct failure *failure)
{
	struct span input = buffer_span(&failure->trial->input.bytes);
	bool is_written = count_lines(input) <= SCREEN_LINES || !isatty(STDOUT_FILENO);
	struct writer head = {0}, picture = {0}, tail = {0};

	put_verdict(&head, failure);
	draw_input(&picture, failure);
	put_details(&tail, failure);
	put_text(
		&tail,
		is_written
			? "The input is on standard output."
			: "The input is too long for a terminal; to save it, run this again with >FILE.");
	size_t lines =
		count_lines(buffer_span(&head.bytes)) + count_lines(buffer_span(&tail.bytes));

	if (picture.bytes.length &&
	    lines + count_lines(buffer_span(&picture.bytes)) + 2 <= SCREEN_LINES)
		put_format(&head, "\n%.*s\n", (int)picture.bytes.length, picture.bytes.data);
	else
		put_format(
			&tail,
			" Saved as FILE, it is drawn by:\n    gridparse FILE | %s%s | gridfmt -f text",
			failure->record->kind->solver,
			failure->trial->grader->solver_options
				? failure->trial->grader->solver_options
				: "");
	fprintf(stderr, "%.*s%.*s\n", (int)head.bytes.length, head.bytes.data,
	        (int)tail.bytes.length, tail.bytes.data);
	if (is_written)
		put_span(&standard_output, input);
	buffer_free(&head.bytes);
	buffer_free(&picture.bytes);
	buffer_free(&tail.bytes);
}
