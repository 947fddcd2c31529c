#include "run/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/message.h"
#include "run/line.h"

enum { READ_END, WRITE_END };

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

/* A shell tells a binary from a script in the same way. */
static bool is_binary(const char *path)
{
	char start[80];
	int fd = open(path, O_RDONLY);
	ssize_t length = fd == -1 ? 0 : read(fd, start, sizeof start);

	if (fd != -1)
		close(fd);
	return length > 0 && memchr(start, '\0', (size_t)length);
}

/* Why a program did not start. */
enum obstacle { NO_SUCH_FILE, FOREIGN_BINARY, OTHER_OBSTACLE };

static enum obstacle exec_file(const char *path, char *const *words)
{
	execv(path, words);
	if (errno == ENOENT)
		return NO_SUCH_FILE;
	return errno == ENOEXEC && is_binary(path) ? FOREIGN_BINARY : OTHER_OBSTACLE;
}

/* execvp would give a binary for another system to a shell as a script, and hide the cause. */
static enum obstacle exec_without_shell(char *const *words)
{
	if (strchr(words[0], '/'))
		return exec_file(words[0], words);

	const char *folders = getenv("PATH");
	struct span rest = span_of(folders ? folders : "");
	enum obstacle obstacle = NO_SUCH_FILE;
	char path[4096];

	while (rest.length && obstacle == NO_SUCH_FILE) {
		struct span folder = take_until(&rest, ':');

		if (folder.length == 0)
			folder = span_of(".");
		int length = snprintf(path, sizeof path, "%.*s/%s", (int)folder.length, folder.data,
		                      words[0]);

		obstacle = (size_t)length < sizeof path ? exec_file(path, words) : OTHER_OBSTACLE;
	}
	return obstacle;
}

/* Returns an errno if the command does not start. */
static int exec_command(char *const *words)
{
	char *const *plain_words = words_without_shell(words);

	if (plain_words)
		exec_without_shell(plain_words);
	else if (exec_without_shell(words) == FOREIGN_BINARY)
		return ENOEXEC;
	/* This runs the shell of a plain line, or a script with no #! line, or finds the errno. */
	execvp(words[0], words);
	return errno;
}

static void become_command(const void *argument)
{
	const struct launch *launch = argument;
	const struct setup *setup = launch->setup;
	sigset_t none;

	setsid();
	die_with_parent();
	set_limits(setup->command);
	sigemptyset(&none);
	sigprocmask(SIG_SETMASK, &none, NULL);

	bool has_streams = dup2(setup->input, STDIN_FILENO) != -1 &&
	                   dup2(launch->output[WRITE_END], STDOUT_FILENO) != -1 &&
	                   dup2(launch->errors[WRITE_END], STDERR_FILENO) != -1;
	int error = has_streams ? exec_command(setup->command->words) : errno;

	_exit(write(launch->failure[WRITE_END], &error, sizeof error) == -1 ? 126 : 127);
}

/* Closes the pipe's other end, and returns the end from which the child is read. */
static int open_source(const int ends[static 2])
{
	close(ends[WRITE_END]);
	fcntl(ends[READ_END], F_SETFL, O_NONBLOCK);
	return ends[READ_END];
}

struct launched launch_command(const struct setup *setup)
{
	struct launch launch = {.setup = setup};
	struct launched child = {0};

	open_pipe(launch.output);
	open_pipe(launch.errors);
	open_pipe(launch.failure);
	child.pid = spawn(become_command, &launch);
	if (child.pid == -1)
		child.error = errno;
	close(launch.failure[WRITE_END]);
	if (read(launch.failure[READ_END], &child.error, sizeof child.error) > 0)
		waitpid(child.pid, NULL, 0);
	close(launch.failure[READ_END]);
	child.output = open_source(launch.output);
	child.errors = open_source(launch.errors);
	return child;
}
