#include "judge/jury.h"

#include <stdio.h>
#include <stdlib.h>

#include "judge/quote.h"

void show_message(const struct result *result)
{
	struct writer quoted = {0};

	quote_message(&quoted, "its standard error", buffer_span(&result->errors));
	if (quoted.bytes.length == 0)
		quote_message(&quoted, "its standard output", buffer_span(&result->output));
	fwrite(buffer_text(&quoted.bytes), 1, quoted.bytes.length, stderr);
	buffer_free(&quoted.bytes);
}

static struct phrase describe_ending(const struct command *command, const struct outcome *outcome)
{
	struct phrase phrase = {0};
	int code = outcome->code;

	if (outcome->ending == TIMED_OUT)
		phrase_add(&phrase, "it ran past %g s, ten times the limit that -t sets",
		           command->wall_seconds);
	else if (outcome->ending == FLOODED)
		phrase_add(&phrase, "it wrote more than %d MiB", MAX_ANSWER_MIB);
	else if (outcome->ending == SIGNALLED)
		phrase_add(&phrase, "it was killed by signal %d (%s)", code, strsignal(code));
	else if (outcome->ending == NOT_STARTED)
		phrase_add(&phrase, "%s", strerror(code));
	else
		phrase_add(&phrase, "it exited with status %d", code);
	return phrase;
}

void report_unjudged(const struct record *record, const struct trial *trial, bool with_message)
{
	const char *who = role_names[trial->turn];
	const struct result *result = &trial->runs[trial->turn].result;
	const struct command *command = &trial->contest->commands[trial->turn];
	struct phrase why = describe_ending(command, &result->outcome);
	struct buffer title = {0};

	if (could_not_start(&result->outcome)) {
		say("cannot run the %s: %s", who, why.text);
		show_message(result);
		exit(STATUS_TROUBLE);
	}
	add_title(&title, record);
	say("%s: passed over, because the %s failed: %s", title.data, who, why.text);
	if (with_message)
		show_message(result);
	buffer_free(&title);
}

void require_sound_checker(const struct record *record, const struct trial *trial)
{
	struct run run = {0};
	bool is_sound = test_checker(trial, &run);

	if (!is_sound) {
		const struct command *checker = &trial->contest->commands[CHECKER];

		say("the checker is broken: given the right answer to %s as the output, %s",
		    record_name(record), describe_ending(checker, &run.result.outcome).text);
		show_message(&run.result);
	}
	free_result(&run.result);
	if (!is_sound)
		exit(STATUS_TROUBLE);
}
