#include "judge/trial.h"

#include <signal.h>

#include "judge/advice.h"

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

static enum finding validator_finding(const struct outcome *outcome)
{
	if (exited_with(outcome, 0) || exited_with(outcome, KATTIS_LEGAL))
		return ACCEPTED;
	if (could_not_start(outcome))
		return FAILED;
	/* Many validators refuse an input with assert, which kills them by SIGABRT. */
	if (fatal_signal(outcome))
		return fatal_signal(outcome) == SIGABRT ? REFUSED : FAILED;
	return outcome->ending == EXITED ? REFUSED : FAILED;
}

static enum finding finding_of(enum program_role role, const struct outcome *outcome)
{
	if (role == VALIDATOR)
		return validator_finding(outcome);
	if (role == CHECKER &&
	    (exited_with(outcome, WRONG_ANSWER) || exited_with(outcome, WRONG_FORMAT)))
		return REFUSED;
	return exited_with(outcome, 0) ? ACCEPTED : FAILED;
}

/* OK means that the contestant has ended well, whatever it wrote. */
static enum verdict verdict_on_run(const struct trial *trial)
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
	return exited_with(outcome, 0) ? OK : CRASH;
}

static bool has_output(const struct trial *trial)
{
	return trial->findings[trial->judges_reference ? REFERENCE : CONTESTANT] == ACCEPTED;
}

static enum verdict verdict_on_output(const struct trial *trial)
{
	if (trial->contest->ignores_answers)
		return OK;
	/* With no contestant, only the answer is wanted. */
	if (!has_role(trial->contest, CONTESTANT) && !trial->judges_reference)
		return has_answer(trial) ? OK : UNJUDGED;
	if (!has_answer(trial) || !has_output(trial))
		return UNJUDGED;
	if (!has_role(trial->contest, CHECKER))
		return is_difference(trial_difference(trial)) ? WRONG : OK;
	if (trial->findings[CHECKER] == REFUSED)
		return WRONG;
	return trial->findings[CHECKER] == ACCEPTED ? OK : UNJUDGED;
}

/* OK means that the trial goes on. Even with no answer, the contestant can crash or be too slow. */
static enum verdict verdict_of_turn(const struct trial *trial)
{
	if (trial->turn == CONTESTANT)
		return verdict_on_run(trial);
	if (trial->turn != VALIDATOR || trial->findings[VALIDATOR] == ACCEPTED)
		return OK;
	return trial->findings[VALIDATOR] == REFUSED ? SKIPPED : UNJUDGED;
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

static struct task task_for(const struct trial *trial, enum program_role role)
{
	size_t extra = has_role(trial->contest, CHECKER) ? MAX_CHECKED_EXTRA : MAX_OUTPUT_EXTRA;
	struct task task = {
		.command = trial->contest->commands[role],
		.input = trial_input(trial),
		.max_output = (size_t)MAX_ANSWER_MIB << 20,
		.deadline = trial->deadline,
	};

	if (role == CHECKER)
		return checker_task(trial, trial_output(trial));
	if (role == CONTESTANT) {
		task.command.has_answer = has_answer(trial);
		task.max_output = MAX_OUTPUT_FACTOR * trial_answer(trial).length + extra;
		if (trial->has_large_stack)
			task.command.stack_kib = MAX_STACK_KIB;
	}
	return task;
}

/*
 * The reference's output becomes the answer, or the output that is judged. If the reference has
 * failed, its output may be huge, and goes.
 */
static void take_reference_output(struct trial *trial)
{
	struct buffer *from = &trial->runs[REFERENCE].result.output;
	struct buffer *to = &trial->answer.bytes;

	if (trial->judges_reference)
		to = &trial->runs[CONTESTANT].result.output;
	if (trial->findings[REFERENCE] == FAILED)
		buffer_free(from);
	buffer_free(to);
	*to = *from;
	*from = (struct buffer){0};
}

static bool gets_turn(const struct trial *trial, enum program_role role)
{
	const struct contest *contest = trial->contest;
	bool wants_answer = !trial->is_answer_given && !trial->skips_reference;

	if (!has_role(contest, role))
		return false;
	switch (role) {
	case REFERENCE:
		return (wants_answer || trial->judges_reference) &&
		       !is_too_long_for_reference(contest, trial_input(trial));
	case CONTESTANT: return !trial->judges_reference && !contest->skips_contestant;
	case CHECKER: return has_answer(trial) && has_output(trial);
	default: return true;
	}
}

static void end_turn(void *context);

/* Starts the next run, from this role on. If there is none, the output gets its verdict. */
static void start_turn(struct trial *trial, enum program_role role)
{
	for (enum program_role later = role; later < ROLES; later++)
		trial->findings[later] = NOT_RUN;
	while (role < ROLES && !gets_turn(trial, role))
		role++;
	if (role == ROLES) {
		trial->verdict = verdict_on_output(trial);
		return;
	}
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
	const struct outcome *outcome = &trial->runs[trial->turn].result.outcome;

	trial->seconds += outcome->seconds;
	trial->findings[trial->turn] = finding_of(trial->turn, outcome);
	trial->verdict = verdict_of_turn(trial);
	if (trial->turn == REFERENCE)
		take_reference_output(trial);
	if (trial->verdict == OK)
		start_turn(trial, trial->turn + 1);
}

void start_trial(struct trial *trial)
{
	trial->seconds = 0;
	trial->was_run_alone = false;
	trial->runs[CONTESTANT].result.output.length = 0;
	if (!trial->is_answer_given)
		trial->answer.bytes.length = 0;
	start_turn(trial, VALIDATOR);
}

/* Returns the first role that timed out beside other runs, or ROLES. */
static enum program_role find_crowded_run(const struct trial *trial)
{
	enum program_role role = 0;

	for (; role < ROLES; role++) {
		const struct run *run = &trial->runs[role];

		if (trial->findings[role] == FAILED && run->result.outcome.ending == TIMED_OUT &&
		    run->ran_in_parallel)
			break;
	}
	return role;
}

enum verdict finish_trial(struct trial *trial)
{
	while (is_running(trial))
		await_any_run();
	enum program_role crowded = find_crowded_run(trial);

	if (crowded != ROLES) {
		trial->was_run_alone = crowded == CONTESTANT;
		await_all_runs();
		start_turn(trial, crowded);
		await_all_runs();
	}
	const struct outcome *outcome = &contestant_result(trial)->outcome;

	if (outcome->ending == NOT_STARTED)
		cannot_run(trial->contest, CONTESTANT, outcome->code);
	if (trial_output(trial).length && !trial->judges_reference)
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
	struct trial copy = {
		.contest = trial->contest,
		.is_answer_given = has_answer(trial),
		.skips_reference = true,
	};

	put_span(&copy.input, trial_input(trial));
	put_span(&copy.answer, trial_answer(trial));
	return copy;
}

void run_checker(const struct trial *trial, struct span output, struct run *run)
{
	struct task task = checker_task(trial, output);

	start_run(run, &task);
	while (run->is_running)
		await_any_run();
}

void free_trial(struct trial *trial)
{
	buffer_free(&trial->input.bytes);
	buffer_free(&trial->answer.bytes);
	for (enum program_role role = 0; role < ROLES; role++)
		free_result(&trial->runs[role].result);
}
