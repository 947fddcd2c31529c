#include "judge/child.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#include "judge/strays.h"
#include "lib/escape.h"
#include "lib/message.h"

enum { READ_END, WRITE_END };
enum { MOST_ERRORS = 1 << 14, CHUNK = 1 << 16 };

static const int fatal_signals[] = {SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2};
static sigset_t fatal_set;
static volatile sig_atomic_t child; /* its pid, which is also its process group's; else 0 */
static int wake[2];                 /* a pipe that turns SIGCHLD into input for poll */

double now(void)
{
	struct timespec time;

	clock_gettime(CLOCK_MONOTONIC, &time);
	return (double)time.tv_sec + (double)time.tv_nsec / 1e9;
}

/* Kills whatever is left of the command, and returns its wait status. */
static int end_child(void)
{
	pid_t pid = child;
	int status = 0;

	if (pid) {
		kill(-pid, SIGKILL);
		child = 0;
		while (waitpid(pid, &status, 0) == -1 && errno == EINTR)
			continue;
	}
	kill_strays();
	return status;
}

static void on_fatal_signal(int number)
{
	end_child();
	signal(number, SIG_DFL);
	raise(number);
}

static void on_child_signal(int number)
{
	int saved = errno;
	ssize_t written = write(wake[WRITE_END], "", 1); /* a full pipe wakes poll just as well */

	(void)written;
	(void)number;
	errno = saved;
}

static void open_pipe(int ends[static 2])
{
	if (pipe(ends) == -1)
		die("cannot make a pipe: %s", strerror(errno));
	fcntl(ends[READ_END], F_SETFD, FD_CLOEXEC);
	fcntl(ends[WRITE_END], F_SETFD, FD_CLOEXEC);
}

static void catch_signals(void)
{
	struct sigaction action = {.sa_flags = SA_RESTART | SA_NOCLDSTOP}, before;

	open_pipe(wake);
	fcntl(wake[WRITE_END], F_SETFL, O_NONBLOCK);
	sigemptyset(&fatal_set);
	sigfillset(&action.sa_mask);
	action.sa_handler = on_fatal_signal;
	for (size_t i = 0; i < sizeof fatal_signals / sizeof *fatal_signals; i++) {
		sigaddset(&fatal_set, fatal_signals[i]);
		if (sigaction(fatal_signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
			sigaction(fatal_signals[i], &action, NULL);
	}
	action.sa_handler = on_child_signal;
	sigaction(SIGCHLD, &action, NULL);
}

/* A file, not a pipe: contest programs may map their input, or take it all in one read. */
static int store_input(struct span input)
{
	const char *directory = getenv("TMPDIR");
	char path[4096];

	snprintf(path, sizeof path, "%s/gridjudge.XXXXXX",
	         directory && *directory ? directory : "/tmp");
	int input_file = mkstemp(path);

	if (input_file == -1)
		die("cannot make a file in TMPDIR or /tmp: %s", strerror(errno));
	unlink(path);
	fcntl(input_file, F_SETFD, FD_CLOEXEC);
	for (size_t done = 0; done < input.length;) {
		ssize_t written =
			pwrite(input_file, input.data + done, input.length - done, (off_t)done);

		if (written == -1)
			die("cannot store the command's input: %s", strerror(errno));
		done += (size_t)written;
	}
	return input_file;
}

static _Noreturn void become_command(char *const *command, const int streams[static 3], int failure,
                                     const sigset_t *mask)
{
	setsid();
	die_with_parent();
	setrlimit(RLIMIT_CORE, &(struct rlimit){0}); /* shrinking may crash it many times */
	sigprocmask(SIG_SETMASK, mask, NULL);
	if (dup2(streams[0], STDIN_FILENO) != -1 && dup2(streams[1], STDOUT_FILENO) != -1 &&
	    dup2(streams[2], STDERR_FILENO) != -1)
		execvp(command[0], command);
	int error = errno;

	_exit(write(failure, &error, sizeof error) == -1 ? 126 : 127);
}

/* Signals wait until the child has its own group and the handler knows of it. */
static void start_child(char *const *command, const int streams[static 3])
{
	int failure[2], error = 0;
	sigset_t mask;

	open_pipe(failure);
	sigprocmask(SIG_BLOCK, &fatal_set, &mask);
	pid_t pid = fork();

	if (pid == 0)
		become_command(command, streams, failure[WRITE_END], &mask);
	if (pid == -1)
		error = errno;
	close(failure[WRITE_END]);
	if (pid != -1 && read(failure[READ_END], &error, sizeof error) <= 0)
		child = pid;
	close(failure[READ_END]);
	sigprocmask(SIG_SETMASK, &mask, NULL);
	if (!child)
		die("cannot run %s: %s", excerpt(span_of(command[0])).text, strerror(error));
}

/* Reads what is there, keeping it until the buffer is past most. Returns whether there was any. */
static bool collect(struct pollfd *source, struct buffer *kept, size_t most)
{
	if (source->fd == -1)
		return false;
	if (!buffer_reserve(kept, CHUNK)) {
		end_child();
		die(OUT_OF_MEMORY);
	}
	ssize_t got = read(source->fd, kept->data + kept->length, CHUNK);

	if (got == 0)
		source->fd = -1;
	if (got > 0 && kept->length <= most)
		kept->length += (size_t)got;
	return got > 0;
}

/* The child stays a zombie for now, so that no other process can take its group's number. */
static bool has_exited(void)
{
	siginfo_t info = {0};

	return waitid(P_PID, (id_t)child, &info, WEXITED | WNOHANG | WNOWAIT) == 0 && info.si_pid;
}

static void watch_child(int output, int errors, double most_seconds, size_t most_output,
                        struct run *run)
{
	struct pollfd sources[] = {
		{output, POLLIN, 0}, {errors, POLLIN, 0}, {wake[READ_END], POLLIN, 0}};
	double start = now();
	bool exited = false;

	fcntl(output, F_SETFL, O_NONBLOCK);
	fcntl(errors, F_SETFL, O_NONBLOCK);
	run->output.length = run->errors.length = 0;
	run->seconds = 0;
	while (!exited && run->seconds < most_seconds && run->output.length <= most_output) {
		char signals[64];

		if (poll(sources, 3, (int)((most_seconds - run->seconds) * 1000) + 1) > 0 &&
		    sources[2].revents && read(wake[READ_END], signals, sizeof signals) > 0)
			exited = has_exited();
		collect(&sources[0], &run->output, most_output);
		collect(&sources[1], &run->errors, MOST_ERRORS);
		run->seconds = now() - start;
	}
	exited = has_exited();
	int status = end_child();

	while (run->output.length <= most_output && collect(&sources[0], &run->output, most_output))
		continue;
	collect(&sources[1], &run->errors, MOST_ERRORS);
	run->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
	if (run->output.length > most_output)
		run->ending = FLOODED;
	else
		run->ending = !exited ? TIMED_OUT : WIFEXITED(status) ? EXITED : SIGNALLED;
}

void run_command(char *const *command, struct span input, double most_seconds, size_t most_output,
                 struct run *run)
{
	static bool prepared;
	int input_file = store_input(input), output[2], errors[2];

	if (!prepared) {
		catch_signals();
		adopt_strays();
		prepared = true;
	}
	open_pipe(output);
	open_pipe(errors);
	start_child(command, (int[]){input_file, output[WRITE_END], errors[WRITE_END]});
	close(input_file);
	close(output[WRITE_END]);
	close(errors[WRITE_END]);
	watch_child(output[READ_END], errors[READ_END], most_seconds, most_output, run);
	close(output[READ_END]);
	close(errors[READ_END]);
}
