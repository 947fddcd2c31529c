#include "run/child.h"

#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "run/launch.h"

enum { MESSAGE_END_BYTES = 1 << 13, CHUNK = 1 << 16 };

/* The descriptors that are watched during a run. */
enum { OUTPUT, ERRORS, CANCEL, SOURCES };

/* A longer gap between two looks at the clock means that this process was stopped too. */
#define MAX_GAP_SECONDS 0.5

struct child {
	const struct setup *setup;
	pid_t pid;
	struct pollfd sources[SOURCES];
	bool is_paused;
	struct result *result;
};

double now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

uint64_t largest_stack_kib(void)
{
	struct rlimit limit;

	getrlimit(RLIMIT_STACK, &limit);
	return limit.rlim_max / 1024 < MAX_STACK_KIB ? (uint64_t)limit.rlim_max / 1024
	                                             : MAX_STACK_KIB;
}

int fatal_signal(const struct outcome *outcome)
{
	enum { SHELL_BASE = 128, LAST_SIGNAL = 64 };
	int in_shell = outcome->code - SHELL_BASE;

	if (outcome->ending == SIGNALLED)
		return outcome->code;
	return outcome->ending == EXITED && in_shell > 0 && in_shell <= LAST_SIGNAL ? in_shell : 0;
}

bool is_over_cpu(const struct command *command, struct usage usage)
{
	return command->cpu_seconds > 0 && usage.cpu_seconds > command->cpu_seconds;
}

bool is_over_memory(const struct command *command, struct usage usage)
{
	return command->memory_kib && usage.peak_kib > command->memory_kib;
}

static void close_source(struct pollfd *source)
{
	if (source->fd != -1)
		close(source->fd);
	source->fd = -1;
}

/* Reads a chunk of what is there, and returns whether there was anything. */
static bool collect(struct pollfd *source, struct buffer *kept)
{
	if (source->fd == -1 || !buffer_reserve(kept, CHUNK))
		return false;
	ssize_t got = read(source->fd, kept->data + kept->length, CHUNK);

	if (got == 0)
		close_source(source);
	if (got > 0)
		kept->length += (size_t)got;
	return got > 0;
}

/* Java names an exception before its trace, and Python after it, so the middle is dropped. */
static void collect_message(struct pollfd *source, struct buffer *kept)
{
	const size_t end_bytes = MESSAGE_END_BYTES;

	if (collect(source, kept) && kept->length > 2 * end_bytes) {
		memmove(kept->data + end_bytes, kept->data + kept->length - end_bytes, end_bytes);
		kept->length = 2 * end_bytes;
	}
}

static bool has_flooded(const struct child *child)
{
	return child->result->output.length > child->setup->max_output;
}

/* Reads a chunk from each of the child's pipes. Returns whether more of an answer may wait. */
static bool collect_both(struct child *child)
{
	struct result *result = child->result;

	collect_message(&child->sources[ERRORS], &result->errors);
	if (child->setup->command->has_answer)
		return collect(&child->sources[OUTPUT], &result->output);
	collect_message(&child->sources[OUTPUT], &result->output);
	return false;
}

/* The child stays a zombie for now, so that no other process can take its group's number. */
static bool has_exited(pid_t pid)
{
	siginfo_t info = {0};

	if (waitid(P_PID, (id_t)pid, &info, WEXITED | WNOHANG | WNOWAIT) == -1 || !info.si_pid)
		return false;
	/* macOS also returns a child that is only stopped. */
	return info.si_code == CLD_EXITED || info.si_code == CLD_KILLED ||
	       info.si_code == CLD_DUMPED;
}

static void raise_usage(struct usage *usage, struct usage seen)
{
	if (seen.cpu_seconds > usage->cpu_seconds)
		usage->cpu_seconds = seen.cpu_seconds;
	if (seen.peak_kib > usage->peak_kib)
		usage->peak_kib = seen.peak_kib;
}

/* Stops or continues the child along with the judge, and notes what the child uses. */
static void take_sample(struct child *child)
{
	const struct command *command = child->setup->command;

	if (child->is_paused != is_stopped(child->setup->judge)) {
		child->is_paused = !child->is_paused;
		kill(-child->pid, child->is_paused ? SIGSTOP : SIGCONT);
	}
	if (command->cpu_seconds > 0 || command->memory_kib || needs_samples)
		raise_usage(&child->result->outcome.usage, sample_family(child->pid));
}

/* Returns EXITED when the child has ended by itself, or else the reason to kill it. */
static enum ending watch_child(struct child *child)
{
	const struct setup *setup = child->setup;
	struct outcome *outcome = &child->result->outcome;
	double last_look = now();
	double last_sample = last_look;

	while (!has_exited(child->pid)) {
		if (outcome->seconds >= setup->command->wall_seconds)
			return TIMED_OUT;
		/* A child that has closed its output is about to exit, so the wait is shorter. */
		int milliseconds = child->sources[OUTPUT].fd == -1 ? 1 : 10;

		if (poll(child->sources, SOURCES, milliseconds) > 0 &&
		    child->sources[CANCEL].revents)
			return CANCELLED;
		collect_both(child);
		double gap = now() - last_look;

		last_look += gap;
		if (!child->is_paused && gap <= MAX_GAP_SECONDS)
			outcome->seconds += gap;
		if (last_look - last_sample >= sample_seconds) {
			last_sample = last_look;
			take_sample(child);
		}
		if (is_over_cpu(setup->command, outcome->usage) ||
		    is_over_memory(setup->command, outcome->usage))
			return OVER_LIMIT;
		if (has_flooded(child))
			return FLOODED;
		if (setup->deadline > 0 && last_look > setup->deadline)
			return CANCELLED;
	}
	return EXITED;
}

static void interrupt_poll(int number)
{
	(void)number;
}

static void follow_child(struct child *child)
{
	struct outcome *outcome = &child->result->outcome;
	int status = 0;

	outcome->ending = watch_child(child);
	raise_usage(&outcome->usage, end_family(child->pid, &status));
	while (collect_both(child) && !has_flooded(child))
		continue;
	outcome->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
	if (outcome->ending == EXITED && has_flooded(child))
		outcome->ending = FLOODED;
	else if (outcome->ending == EXITED && !WIFEXITED(status))
		outcome->ending = SIGNALLED;
}

void run_command(const struct setup *setup, struct result *result)
{
	const struct sigaction wake_up = {.sa_handler = interrupt_poll, .sa_flags = SA_RESTART};
	struct child child = {.setup = setup, .result = result};

	sigaction(SIGCHLD, &wake_up, NULL);
	adopt_orphans();

	struct launched launched = launch_command(setup);

	child.pid = launched.pid;
	child.sources[OUTPUT] = (struct pollfd){.fd = launched.output, .events = POLLIN};
	child.sources[ERRORS] = (struct pollfd){.fd = launched.errors, .events = POLLIN};
	child.sources[CANCEL] = (struct pollfd){.fd = setup->cancel, .events = POLLIN};
	if (launched.error == 0)
		follow_child(&child);
	else
		result->outcome = (struct outcome){.ending = NOT_STARTED, .code = launched.error};
	close_source(&child.sources[OUTPUT]);
	close_source(&child.sources[ERRORS]);
}

void free_result(struct result *result)
{
	buffer_free(&result->output);
	buffer_free(&result->errors);
}
