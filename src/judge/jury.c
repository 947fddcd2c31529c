#include "judge/jury.h"

#include <stdlib.h>

#include "judge/advice.h"
#include "judge/quote.h"

enum { MAX_SLOW_INPUTS = 3, MAX_TOLD_FAILURES = 10 };

/* A checker that is written with testlib gives a score with this exit status. */
enum { TESTLIB_POINTS = 7 };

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

/* Exits if the failure shows that the program is of no use at all. */
static void require_usable(const struct trial *trial, enum program_role role)
{
	const struct result *result = &trial->runs[role].result;
	const struct outcome *outcome = &result->outcome;

	if (could_not_start(outcome)) {
		say("cannot run the %s: %s", role_names[role],
		    describe_ending(&trial->contest->commands[role], outcome).text);
		show_message(result);
		give_advice(trial->contest, role);
		exit(STATUS_TROUBLE);
	}
	if (role == CHECKER && exited_with(outcome, TESTLIB_POINTS)) {
		say("the checker gave a score (status 7), but gridjudge judges no scores; "
		    "see CHECKERS in gridjudge(1)");
		show_message(result);
		exit(STATUS_TROUBLE);
	}
}

static void tell_failure(const struct entry *entry, enum program_role role)
{
	const struct trial *trial = &entry->trial;
	const struct outcome *outcome = &trial->runs[role].result.outcome;
	bool is_lost = trial->verdict == UNJUDGED && !trial->judges_reference;
	const char *effect = is_lost ? "not judged, because " : "";
	struct buffer title = {0};

	add_title(&title, &entry->record);
	say("%s: %sthe %s failed: %s", title.data, effect, role_names[role],
	    describe_ending(&trial->contest->commands[role], outcome).text);
	buffer_free(&title);
}

static void note_failure(struct jury *jury, const struct entry *entry, enum program_role role)
{
	size_t count = ++jury->failures[role];

	require_usable(&entry->trial, role);
	if (count == MAX_TOLD_FAILURES && !jury->has_worked[role])
		die("the %s has failed %zu times, and has never worked", role_names[role], count);
	if (count <= MAX_TOLD_FAILURES || jury->tells_all)
		tell_failure(entry, role);
	/* A program that fails on many inputs says much the same each time. */
	if (count == 1)
		show_message(&entry->trial.runs[role].result);
}

/* A brute force would take its whole time on each large input. */
static void watch_reference(struct jury *jury, const struct trial *trial)
{
	size_t length = larger_of(trial_input(trial).length, 1);
	bool is_legal = trial->verdict != SKIPPED && trial->findings[VALIDATOR] != FAILED;

	if (is_legal && trial->findings[REFERENCE] == NOT_RUN && !has_answer(trial))
		jury->long_inputs++;
	if (trial->findings[REFERENCE] != FAILED ||
	    trial->runs[REFERENCE].result.outcome.ending != TIMED_OUT)
		return;
	jury->slow_inputs++;
	if (jury->slow_inputs == 1 || length < jury->shortest_slow)
		jury->shortest_slow = length;
	if (jury->slow_inputs >= MAX_SLOW_INPUTS)
		trial->contest->slow_length = jury->shortest_slow;
}

static void require_sound_checker(const struct entry *entry)
{
	const struct command *checker = &entry->trial.contest->commands[CHECKER];
	struct run run = {0};

	run_checker(&entry->trial, trial_answer(&entry->trial), &run);
	bool is_sound = exited_with(&run.result.outcome, 0);

	if (!is_sound) {
		say("the checker is broken: given the right answer to %s as the output, %s",
		    record_name(&entry->record),
		    describe_ending(checker, &run.result.outcome).text);
		show_message(&run.result);
	}
	free_result(&run.result);
	if (!is_sound)
		exit(STATUS_TROUBLE);
}

static bool refuses_nonsense(const struct trial *trial)
{
	struct run run = {0};

	run_checker(trial, span_of("this line is nonsense\n"), &run);
	free_result(&run.result);
	return !exited_with(&run.result.outcome, 0);
}

static void watch_checker(struct jury *jury, const struct entry *entry)
{
	enum finding finding = entry->trial.findings[CHECKER];

	if (finding == REFUSED && !jury->has_tested_checker) {
		require_sound_checker(entry);
		jury->has_tested_checker = true;
		jury->has_checker_refused = true;
	}
	if (finding == ACCEPTED && !jury->has_checker_refused)
		jury->has_checker_refused = refuses_nonsense(&entry->trial);
}

void watch_jury(struct jury *jury, const struct entry *entry)
{
	const struct trial *trial = &entry->trial;

	for (enum program_role role = 0; role < ROLES; role++) {
		if (role != CONTESTANT && trial->findings[role] == FAILED)
			note_failure(jury, entry, role);
		else if (trial->findings[role] != NOT_RUN)
			jury->has_worked[role] = true;
	}
	if (has_role(trial->contest, REFERENCE))
		watch_reference(jury, trial);
	if (trial->findings[REFERENCE] == ACCEPTED && trim_text(trial_answer(trial)).length)
		jury->has_reference_printed = true;
	watch_checker(jury, entry);
}

bool has_jury_failed(const struct jury *jury)
{
	return jury->failures[VALIDATOR] || jury->failures[REFERENCE] || jury->failures[CHECKER];
}

void report_jury(const struct jury *jury)
{
	for (enum program_role role = 0; role < ROLES; role++)
		if (jury->failures[role] > MAX_TOLD_FAILURES && !jury->tells_all)
			say("the %s failed on %zu inputs in all", role_names[role],
			    jury->failures[role]);
	if (jury->long_inputs > 0)
		say("the reference is too slow, so it was not run "
		    "on %zu input%s of %zu bytes or more",
		    jury->long_inputs, plural(jury->long_inputs), jury->shortest_slow);
}

bool is_reference_silent(const struct jury *jury, const struct contest *contest)
{
	return jury->has_worked[REFERENCE] && !jury->has_reference_printed &&
	       !has_role(contest, CHECKER);
}

bool is_jury_weak(const struct jury *jury, const struct contest *contest)
{
	return is_reference_silent(jury, contest) ||
	       (jury->has_worked[CHECKER] && !jury->has_checker_refused);
}

void report_weak_jury(const struct jury *jury, const struct contest *contest)
{
	if (is_reference_silent(jury, contest)) {
		say("the reference printed nothing on every input");
		say(USE_STREAMS);
	} else {
		say("the checker accepts anything, even a line of nonsense");
		say("its exit status is what counts: 1 for a wrong output; "
		    "see CHECKERS in gridjudge(1)");
		say("to check only limits and crashes, give -n");
	}
}
