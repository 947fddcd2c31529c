#include "run/launch.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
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
