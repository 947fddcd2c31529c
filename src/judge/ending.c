#include "judge/ending.h"

#include <inttypes.h>
#include <signal.h>

/* A shell exits with this number plus the signal that killed its command. */
enum { SHELL_SIGNAL_BASE = 128 };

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
		put_format(out, "past the limit of %" PRIu64 " (-m sets it)\n",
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

static bool had_segmentation_fault(const struct outcome *outcome)
{
	if (outcome->ending == SIGNALLED)
		return outcome->code == SIGSEGV;
	return exited_with(outcome, SHELL_SIGNAL_BASE + SIGSEGV);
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

void put_ending(struct writer *out, const struct trial *trial)
{
	const struct command *command = &trial->contest->commands[CONTESTANT];
	const struct outcome *outcome = &contestant_result(trial)->outcome;

	put_reason(out, command, outcome);
	if (outcome->ending == TIMED_OUT && outcome->usage.cpu_seconds < outcome->seconds / 2) {
		put_format(out, "it used little CPU time, %.2f s: ", outcome->usage.cpu_seconds);
		put_text(out, "it was waiting, or the machine is busy\n");
	}
	if (!command->stack_kib && had_segmentation_fault(outcome)) {
		put_text(out, "its stack limit is inherited; ");
		put_text(out, "if it recurses deeply, -m gives it a larger stack\n");
	}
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
