#include "judge/trial.h"

#include <signal.h>

#include "judge/advice.h"
#include "judge/compare.h"

/* An output that is this much longer than the answer is cut off. No blanks could explain it. */
enum { MAX_OUTPUT_FACTOR = 4, MAX_OUTPUT_EXTRA = 1 << 20 };

/* A checker may accept an output that is far longer than the jury's answer. */
enum { MAX_CHECKED_EXTRA = 64 << 20 };

/* These are the exit statuses of Kattis's validators and of testlib's checkers. */
enum { KATTIS_LEGAL = 42, WRONG_ANSWER = 1, WRONG_FORMAT = 2 };

const char *const verdict_names[VERDICTS] = {
	[OK] = "OK",         [WRONG] = "WRONG",     [CRASH] = "CRASH",       [TIME] = "TIME",
	[MEMORY] = "MEMORY", [SKIPPED] = "SKIPPED", [UNJUDGED] = "UNJUDGED",
};

static enum verdict validator_verdict(const struct outcome *outcome)
{
	if (exited_with(outcome, 0) || exited_with(outcome, KATTIS_LEGAL))
		return OK;
	if (could_not_start(outcome))
		return UNJUDGED;
	/* Many validators refuse an input with assert, which kills them by SIGABRT. */
	if (fatal_signal(outcome))
		return fatal_signal(outcome) == SIGABRT ? SKIPPED : UNJUDGED;
	return outcome->ending == EXITED ? SKIPPED : UNJUDGED;
}

static enum verdict contestant_verdict(const struct trial *trial)
{
	const struct command *command = &trial->contest->commands[CONTESTANT];
	const struct outcome *outcome = &contestant_result(trial)->outcome;

	if (outcome->ending == CANCELLED || outcome->ending == NOT_STARTED)
		return UNJUDGED;
	if (is_over_memory(command, outcome->usage))
		return MEMORY;
	if (outcome->ending == TIMED_OUT || is_over_cpu(command, outcome->usage))
		return TIME;
	if (outcome->ending == FLOODED)
		return WRONG;
	if (!exited_with(outcome, 0))
		return CRASH;
	if (has_role(trial->contest, CHECKER))
		return OK;
	return first_difference(trial_answer(trial), trial_output(trial)).line ? WRONG : OK;
}

static enum verdict checker_verdict(const struct outcome *outcome)
{
	if (exited_with(outcome, WRONG_ANSWER) || exited_with(outcome, WRONG_FORMAT))
		return WRONG;
	return exited_with(outcome, 0) ? OK : UNJUDGED;
}

/* OK means that the run has found nothing against the input or the output. */
static enum verdict verdict_of_turn(const struct trial *trial)
{
	const struct outcome *outcome = &trial->runs[trial->turn].result.outcome;

	switch (trial->turn) {
	case VALIDATOR: return validator_verdict(outcome);
	case REFERENCE: return exited_with(outcome, 0) ? OK : UNJUDGED;
	case CONTESTANT: return contestant_verdict(trial);
	default: return checker_verdict(outcome);
	}
}

static struct task checker_task(const struct trial *trial, struct span output)
{
	return (struct task){
		.command = trial->contest->commands[CHECKER],
		.files = {trial_input(trial), output, trial_answer(trial)},
		.file_count = 3,
		.max_output = SIZE_MAX,
		.deadline = trial->deadline,
	};
}

static size_t max_output(const struct trial *trial, enum program_role role)
{
	size_t extra = has_role(trial->contest, CHECKER) ? MAX_CHECKED_EXTRA : MAX_OUTPUT_EXTRA;

	if (role == CONTESTANT)
		return MAX_OUTPUT_FACTOR * trial_answer(trial).length + extra;
	return (size_t)MAX_ANSWER_MIB << 20;
}

static struct task task_for(const struct trial *trial, enum program_role role)
{
	if (role == CHECKER)
		return checker_task(trial, trial_output(trial));
	return (struct task){
		.command = trial->contest->commands[role],
		.input = trial_input(trial),
		.max_output = max_output(trial, role),
		.deadline = trial->deadline,
	};
}

/* The reference's output becomes the answer. If it has failed, its output may be huge, and goes. */
static void take_answer(struct trial *trial)
{
	struct buffer *output = &trial->runs[REFERENCE].result.output;

	if (trial->verdict != OK)
		buffer_free(output);
	buffer_free(&trial->expected.bytes);
	trial->expected.bytes = *output;
	*output = (struct buffer){0};
}

static void end_turn(void *context);

/* Starts the run of this role, or of the next role that somebody plays, if there is one. */
static void start_turn(struct trial *trial, enum program_role role)
{
	while (role < ROLES && !has_role(trial->contest, role))
		role++;
	if (role == ROLES)
		return;
	struct task task = task_for(trial, role);
	struct run *run = &trial->runs[role];

	trial->turn = role;
	run->on_end = end_turn;
	run->context = trial;
	start_run(run, &task);
}

static void end_turn(void *context)
{
	struct trial *trial = context;

	trial->seconds += trial->runs[trial->turn].result.outcome.seconds;
	trial->verdict = verdict_of_turn(trial);
	if (trial->turn == REFERENCE)
		take_answer(trial);
	if (trial->verdict == OK)
		start_turn(trial, trial->turn + 1);
}

void start_trial(struct trial *trial)
{
	trial->seconds = 0;
	trial->was_run_alone = false;
	trial->runs[CONTESTANT].result.output.length = 0;
	start_turn(trial, VALIDATOR);
}

enum verdict finish_trial(struct trial *trial)
{
	while (is_running(trial))
		await_any_run();
	const struct run *last = &trial->runs[trial->turn];

	if (last->result.outcome.ending == TIMED_OUT && last->ran_in_parallel) {
		trial->was_run_alone = trial->turn == CONTESTANT;
		await_all_runs();
		start_turn(trial, trial->turn);
		await_all_runs();
	}
	const struct outcome *outcome = &contestant_result(trial)->outcome;

	if (outcome->ending == NOT_STARTED)
		cannot_run(trial->contest->commands[CONTESTANT].words[0], outcome->code);
	if (trial_output(trial).length)
		trial->contest->has_seen_output = true;
	return trial->verdict;
}

enum verdict run_trial(struct trial *trial)
{
	start_trial(trial);
	return finish_trial(trial);
}

struct trial copy_trial(const struct trial *trial)
{
	struct trial copy = {.contest = trial->contest};

	buffer_add_text(&copy.input.bytes, trial_input(trial));
	buffer_add_text(&copy.expected.bytes, trial_answer(trial));
	return copy;
}

bool test_checker(const struct trial *trial, struct run *run)
{
	struct task task = checker_task(trial, trial_answer(trial));

	start_run(run, &task);
	while (run->is_running)
		await_any_run();
	return exited_with(&run->result.outcome, 0);
}

void free_trial(struct trial *trial)
{
	buffer_free(&trial->input.bytes);
	buffer_free(&trial->expected.bytes);
	for (enum program_role role = 0; role < ROLES; role++)
		free_result(&trial->runs[role].result);
}
