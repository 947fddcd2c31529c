#include "judge/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "lib/message.h"

enum { READ_END, WRITE_END };
enum { KEPT_ERRORS = 1 << 13, CHUNK = 1 << 16 };

/* A longer gap between two looks at the clock means that this process was stopped too. */
#define LONGEST_GAP 0.5

double now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

static void open_pipe(int ends[static 2])
{
	if (pipe(ends) == -1)
		die("cannot make a pipe: %s", strerror(errno));
	fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
	fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
}

bool is_over_cpu(const struct command *command, struct usage usage)
{
	return command->cpu_seconds > 0 && usage.cpu_seconds > command->cpu_seconds;
}

bool is_over_memory(const struct command *command, struct usage usage)
{
	return command->memory_kib && usage.peak_kib > command->memory_kib;
}

static void set_limit(int resource, uint64_t value)
{
	struct rlimit limit;

	getrlimit(resource, &limit);
	limit.rlim_cur = (rlim_t)value < limit.rlim_max ? (rlim_t)value : limit.rlim_max;
	setrlimit(resource, &limit);
}

static _Noreturn void become_command(const struct command *command, const int streams[static 3],
                                     int failure)
{
	sigset_t none;

	setsid();
	die_with_parent();
	set_limit(RLIMIT_CORE, 0); /* shrinking may crash it many times */
	if (command->memory_kib)
		set_limit(RLIMIT_STACK, command->memory_kib * 1024);
	if (command->cpu_seconds > 0) /* for where the samples cannot tell the time */
		set_limit(RLIMIT_CPU, (uint64_t)command->cpu_seconds + 2);
	signal(SIGTSTP, SIG_IGN); /* drops a Ctrl-Z that came before setsid */
	signal(SIGTSTP, SIG_DFL);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);
	if (dup2(streams[0], STDIN_FILENO) != -1 && dup2(streams[1], STDOUT_FILENO) != -1 &&
	    dup2(streams[2], STDERR_FILENO) != -1)
		execvp(command->words[0], command->words);
	int error = errno;

	_exit(write(failure, &error, sizeof error) == -1 ? 126 : 127);
}

/* Returns once the command has a group of its own; or -1, with the reason. */
static pid_t start_child(const struct command *command, const int streams[static 3], int *error)
{
	int failure[2];

	open_pipe(failure);
	pid_t pid = fork();

	if (pid == 0)
		become_command(command, streams, failure[WRITE_END]);
	*error = pid == -1 ? errno : 0;
	close(failure[WRITE_END]);
	if (pid != -1 && read(failure[READ_END], error, sizeof *error) > 0)
		waitpid(pid, NULL, 0);
	close(failure[READ_END]);
	return *error ? -1 : pid;
}

/* Reads what is there, and returns whether there was any. */
static bool collect(struct pollfd *source, struct buffer *kept)
{
	if (source->fd == -1 || !buffer_reserve(kept, CHUNK))
		return false;
	ssize_t got = read(source->fd, kept->data + kept->length, CHUNK);

	if (got == 0)
		source->fd = -1;
	if (got > 0)
		kept->length += (size_t)got;
	return got > 0;
}

/* Java names an exception before its trace, and Python after it, so the middle is dropped. */
static void collect_errors(struct pollfd *source, struct buffer *kept)
{
	if (collect(source, kept) && kept->length > 2 * (size_t)KEPT_ERRORS) {
		memmove(kept->data + KEPT_ERRORS, kept->data + kept->length - KEPT_ERRORS,
		        KEPT_ERRORS);
		kept->length = 2 * (size_t)KEPT_ERRORS;
	}
}

/* The child stays a zombie for now, so that no other process can take its group's number. */
static bool has_exited(pid_t child)
{
	siginfo_t info = {0};

	return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid;
}

/* Returns when the child has exited, or with the reason to kill it in the outcome. */
static void watch_child(const struct command *command, const struct job *job, pid_t child,
                        struct pollfd sources[static 3], struct run *run)
{
	struct outcome *outcome = &run->outcome;
	bool paused = false;

	for (double then = now(), sampled = then;
	     outcome->ending == EXITED && !has_exited(child);) {
		if (outcome->seconds >= command->wall_seconds) {
			outcome->ending = TIMED_OUT;
			return;
		}
		/* With its output closed, the child is most likely exiting, and its signal may be
		 * past. */
		if (poll(sources, 3, sources[0].fd == -1 ? 1 : 10) > 0 && sources[2].revents)
			outcome->ending = CANCELLED;
		if (collect(&sources[0], &run->output) && run->output.length > job->most_output)
			outcome->ending = FLOODED;
		collect_errors(&sources[1], &run->errors);
		double gap = now() - then;

		then += gap;
		outcome->seconds += paused || gap > LONGEST_GAP ? 0 : gap;
		if (then - sampled < sample_seconds)
			continue;
		sampled = then;
		if (paused != is_stopped(job->judge)) {
			paused = !paused;
			kill(-child, paused ? SIGSTOP : SIGCONT);
		}
		if (command->cpu_seconds > 0 || command->memory_kib)
			outcome->usage = sample_family(child);
		if (is_over_cpu(command, outcome->usage) || is_over_memory(command, outcome->usage))
			outcome->ending = OVERSPENT;
	}
}

static void interrupt_poll(int number)
{
	(void)number;
}

void run_command(const struct command *command, const struct job *job, struct run *run)
{
	struct outcome *outcome = &run->outcome;
	int output[2], errors[2], status = 0;

	sigaction(SIGCHLD,
	          &(struct sigaction){.sa_handler = interrupt_poll, .sa_flags = SA_RESTART}, NULL);
	adopt_strays();
	open_pipe(output);
	open_pipe(errors);
	pid_t child = start_child(
		command, (int[]){job->input, output[WRITE_END], errors[WRITE_END]}, &outcome->code);
	struct pollfd sources[] = {{output[READ_END], POLLIN, 0},
	                           {errors[READ_END], POLLIN, 0},
	                           {job->cancel, POLLIN, 0}};

	outcome->ending = child == -1 ? NOT_STARTED : EXITED;
	if (child == -1)
		return;
	close(output[WRITE_END]);
	close(errors[WRITE_END]);
	fcntl(output[READ_END], F_SETFL, O_NONBLOCK);
	fcntl(errors[READ_END], F_SETFL, O_NONBLOCK);
	watch_child(command, job, child, sources, run);
	struct usage usage = end_family(child, &status);

	if (usage.cpu_seconds > outcome->usage.cpu_seconds)
		outcome->usage.cpu_seconds = usage.cpu_seconds;
	if (usage.peak_kib > outcome->usage.peak_kib)
		outcome->usage.peak_kib = usage.peak_kib;
	while (run->output.length <= job->most_output && collect(&sources[0], &run->output))
		continue;
	collect_errors(&sources[1], &run->errors);
	outcome->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
	if (outcome->ending == EXITED)
		outcome->ending = run->output.length > job->most_output ? FLOODED
		                  : WIFEXITED(status)                   ? EXITED
		                                                        : SIGNALLED;
}
