#include "run/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "lib/message.h"
#include "run/line.h"

enum { READ_END, WRITE_END };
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

static void open_pipe(int ends[static 2])
{
	if (pipe(ends) == -1)
		die("cannot make a pipe: %s", strerror(errno));
	fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
	fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
}

static void set_limit(int resource, uint64_t value)
{
	struct rlimit limit;

	getrlimit(resource, &limit);
	limit.rlim_cur = (rlim_t)value < limit.rlim_max ? (rlim_t)value : limit.rlim_max;
	setrlimit(resource, &limit);
}

static void set_limits(const struct command *command)
{
	/* Shrinking may crash the command many times, so it must not leave core files. */
	set_limit(RLIMIT_CORE, 0);
	if (command->stack_kib)
		set_limit(RLIMIT_STACK, command->stack_kib * 1024);
	/* This stops the command on systems where the samples do not show its CPU time. */
	if (command->cpu_seconds > 0)
		set_limit(RLIMIT_CPU, (uint64_t)command->cpu_seconds + 2);
}

struct launch {
	const struct setup *setup;
	int output[2], errors[2];
	int failure[2]; /* If the command cannot start, the errno is written to this pipe. */
};

/* execvp would give a binary for another system to a shell as a script, and hide the cause. */
static void exec_without_shell(char *const *words)
{
	if (strchr(words[0], '/'))
		execv(words[0], words);
	else
		execvp(words[0], words);
}

static void become_command(const void *argument)
{
	const struct launch *launch = argument;
	const struct setup *setup = launch->setup;
	char *const *words = setup->command->words;
	char *const *plain_words = words_without_shell(words);
	sigset_t none;

	setsid();
	die_with_parent();
	set_limits(setup->command);
	/* Ignoring the signal for a moment drops a Ctrl-Z that came before setsid. */
	signal(SIGTSTP, SIG_IGN);
	signal(SIGTSTP, SIG_DFL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
	if (dup2(setup->input, STDIN_FILENO) != -1 &&
	    dup2(launch->output[WRITE_END], STDOUT_FILENO) != -1 &&
	    dup2(launch->errors[WRITE_END], STDERR_FILENO) != -1) {
		if (plain_words)
			exec_without_shell(plain_words);
		execvp(words[0], words);
	}
	int error = errno;

	_exit(write(launch->failure[WRITE_END], &error, sizeof error) == -1 ? 126 : 127);
}

/* Closes the pipe's other end, and returns the end from which the child is read. */
static struct pollfd open_source(const int ends[static 2])
{
	close(ends[WRITE_END]);
	fcntl(ends[READ_END], F_SETFL, O_NONBLOCK);
	return (struct pollfd){.fd = ends[READ_END], .events = POLLIN};
}

/* Returns 0 once the command runs in a process group of its own, or else an errno. */
static int start_child(struct child *child)
{
	struct launch launch = {.setup = child->setup};
	int error = 0;

	open_pipe(launch.output);
	open_pipe(launch.errors);
	open_pipe(launch.failure);
	child->pid = spawn(become_command, &launch);
	if (child->pid == -1)
		error = errno;
	close(launch.failure[WRITE_END]);
	if (read(launch.failure[READ_END], &error, sizeof error) > 0)
		waitpid(child->pid, NULL, 0);
	close(launch.failure[READ_END]);
	child->sources[OUTPUT] = open_source(launch.output);
	child->sources[ERRORS] = open_source(launch.errors);
	child->sources[CANCEL] = (struct pollfd){.fd = child->setup->cancel, .events = POLLIN};
	return error;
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

	int error = start_child(&child);

	if (error == 0)
		follow_child(&child);
	else
		result->outcome = (struct outcome){.ending = NOT_STARTED, .code = error};
	close_source(&child.sources[OUTPUT]);
	close_source(&child.sources[ERRORS]);
}

void free_result(struct result *result)
{
	buffer_free(&result->output);
	buffer_free(&result->errors);
}
