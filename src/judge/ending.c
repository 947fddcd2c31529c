#include "judge/ending.h"

#include <inttypes.h>

enum { SMALL_INPUT_BYTES = 100 };

/* Some languages keep a limit of their own on the stack, and name it when they reach it. */
static const struct overflow {
	const char *language, *message;
	const char *runner, *option; /* This option of the runner raises the limit. */
} overflows[] = {
	{
		.language = "Java",
		.message = "java.lang.StackOverflowError",
		.runner = "java",
		.option = "-Xss512m",
	},
	{
		.language = "Node",
		.message = "Maximum call stack size exceeded",
		.runner = "-m 1024 with node",
		.option = "--stack-size=65536",
	},
};

static bool errors_contain(const struct trial *trial, const char *words)
{
	struct span rest = buffer_span(&contestant_result(trial)->errors);

	for (; rest.length; rest = span_after(rest, 1))
		if (take_text(&rest, words))
			return true;
	return false;
}

static void put_reason(struct writer *out, const struct command *command,
                       const struct outcome *outcome)
{
	uint64_t peak_mib = (outcome->usage.peak_kib + 1023) / 1024;
	int code = outcome->code;

	if (is_over_memory(command, outcome->usage)) {
		put_format(out, "it took %" PRIu64 " MiB, ", peak_mib);
		put_format(out, "over the limit of %" PRIu64 " (-m sets it)\n",
		           command->memory_kib / 1024);
	} else if (is_over_cpu(command, outcome->usage)) {
		put_format(out, "it used more than %g s of CPU time (-c sets it)\n",
		           command->cpu_seconds);
	} else if (outcome->ending == TIMED_OUT) {
		put_format(out, "it ran past the limit of %g s (-t sets it)\n",
		           command->wall_seconds);
	} else if (outcome->ending == FLOODED) {
		put_text(out, "it wrote far more than the answer, and was stopped\n");
	} else if (outcome->ending == SIGNALLED) {
		put_format(out, "it was killed by signal %d (%s)\n", code, strsignal(code));
	} else if (code != 0) {
		put_format(out, "it exited with status %d\n", code);
	}
}

static void put_crash_advice(struct writer *out, const struct failure *failure)
{
	const struct command *command = &failure->trial->contest->commands[CONTESTANT];

	if (failure->needs_large_stack) {
		put_text(out, "it passes with a large stack, so nothing is shrunk; ");
		put_text(out, "a contest gives one, and so does -m, as in -m 1024\n");
		return;
	}
	if (!command->stack_kib && largest_stack_kib() < MAX_STACK_KIB)
		put_format(out,
		           "its stack may be too small, but it can grow only to %" PRIu64
		           " KiB here\n",
		           largest_stack_kib());
	put_text(out, "to find the place, compile it with -g -fsanitize=address, ");
	put_text(out, "and run it by hand on the saved input\n");
}

static bool has_option(const struct command *command, const char *option)
{
	for (char *const *word = command->words; *word; word++)
		if (strstr(*word, option))
			return true;
	return false;
}

static void put_overflow(struct writer *out, const struct command *command,
                         const struct overflow *overflow)
{
	put_format(out, "%s's stack overflowed; ", overflow->language);
	if (has_option(command, overflow->option)) {
		put_text(out, "it is as large as in a contest, so the recursion may never end\n");
	} else {
		put_format(out, "%s %s ", overflow->runner, overflow->option);
		put_text(out, "makes it as large as in a contest\n");
	}
}

void put_ending(struct writer *out, const struct failure *failure)
{
	const struct trial *trial = failure->trial;
	const struct command *command = &trial->contest->commands[CONTESTANT];
	const struct outcome *outcome = &contestant_result(trial)->outcome;

	put_reason(out, command, outcome);
	if (outcome->ending == TIMED_OUT && outcome->usage.cpu_seconds < outcome->seconds / 2) {
		put_format(out, "it used little CPU time, %.2f s: ", outcome->usage.cpu_seconds);
		put_text(out, "it was waiting, or the machine is busy\n");
	}
	if (trial->verdict == TIME && trial_input(trial).length < SMALL_INPUT_BYTES)
		put_text(out, "the input is small; is there a loop that never ends?\n");
	if (trial->verdict == CRASH && fatal_signal(outcome))
		put_crash_advice(out, failure);
	for (size_t i = 0; i < sizeof overflows / sizeof *overflows; i++)
		if (errors_contain(trial, overflows[i].message))
			put_overflow(out, command, &overflows[i]);
}

bool may_use_files(const struct trial *trial)
{
	if (trial->contest->has_seen_output || contestant_result(trial)->outcome.ending != EXITED)
		return false;
	/* Python and Java tell of a missing file with a capital N, and Node without it. */
	if (trial->verdict == CRASH)
		return errors_contain(trial, "No such file") ||
		       errors_contain(trial, "no such file");
	return trial->verdict == WRONG;
}
