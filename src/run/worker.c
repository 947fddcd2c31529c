#include "run/worker.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/memory.h"
#include "lib/message.h"

/* The files of the present task. They are removed at exit too, so that an error leaves none. */
static struct buffer paths[MAX_TASK_FILES];
static size_t path_count;

bool send_all(int fd, const void *bytes, size_t length)
{
	for (size_t done = 0; done < length;) {
		ssize_t written = write(fd, (const char *)bytes + done, length - done);

		if (written == -1 && errno != EINTR)
			return false;
		if (written > 0)
			done += (size_t)written;
	}
	return true;
}

bool receive_all(int fd, void *bytes, size_t length)
{
	for (size_t done = 0; done < length;) {
		ssize_t got = read(fd, (char *)bytes + done, length - done);

		if (got == 0 || (got == -1 && errno != EINTR))
			return false;
		if (got > 0)
			done += (size_t)got;
	}
	return true;
}

static void remove_files(void)
{
	for (size_t i = 0; i < path_count; i++) {
		unlink(paths[i].data);
		buffer_free(&paths[i]);
	}
	path_count = 0;
}

static int create_file(void)
{
	const char *directory = getenv("TMPDIR");
	struct buffer *path = &paths[path_count];

	buffer_add_text(path, span_of(directory && *directory ? directory : "/tmp"));
	buffer_add_text(path, span_of("/gridjudge.XXXXXX"));
	int file = mkstemp(path->data);

	if (file == -1)
		die("cannot make a file in TMPDIR or /tmp: %s", strerror(errno));
	path_count++;
	fcntl(file, F_SETFD, FD_CLOEXEC);
	return file;
}

/* Copies bytes from the socket into a file, and goes back to the start of the file. */
static void receive_file(int socket, int file, size_t length)
{
	char chunk[1 << 15];

	while (length > 0) {
		size_t size = length < sizeof chunk ? length : sizeof chunk;

		if (!receive_all(socket, chunk, size))
			exit(EXIT_FAILURE);
		if (!send_all(file, chunk, size))
			die("cannot write a file in TMPDIR or /tmp: %s", strerror(errno));
		length -= size;
	}
	lseek(file, 0, SEEK_SET);
}

/* Returns a new list with the words, and then the names of the task's files. */
static char **add_paths(char *const *words)
{
	size_t count = 0;

	while (words[count])
		count++;
	char **all = new_object((count + path_count + 1) * sizeof *all);

	memcpy(all, words, count * sizeof *all);
	for (size_t i = 0; i < path_count; i++)
		all[count + i] = paths[i].data;
	return all;
}

static void run_task(const struct task *task, int socket, pid_t judge, struct result *result)
{
	struct command command = task->command;
	/* The input is a file, not a pipe, since a program may map it or take it in one read. */
	struct setup setup = {
		.command = &command,
		.input = create_file(),
		.cancel = socket,
		.max_output = task->max_output,
		.deadline = task->deadline,
		.judge = judge,
	};

	remove_files(); /* The input is open, so it needs no name. */
	receive_file(socket, setup.input, task->input.length);
	for (size_t i = 0; i < task->file_count; i++) {
		int file = create_file();

		receive_file(socket, file, task->files[i].length);
		close(file);
	}
	char **words = add_paths(command.words);

	command.words = words;
	run_command(&setup, result);
	free(words);
	close(setup.input);
	remove_files();
}

static bool send_result(int socket, const struct result *result)
{
	struct task_reply reply = {
		.outcome = result->outcome,
		.output_length = result->output.length,
		.errors_length = result->errors.length,
	};

	return send_all(socket, &reply, sizeof reply) &&
	       send_all(socket, result->output.data, result->output.length) &&
	       send_all(socket, result->errors.data, result->errors.length);
}

/*
 * Serves tasks until a new process must take over. A command's peak memory starts from that of this
 * process, so a large output is one reason for that. Returns false if the judge is gone.
 */
static bool serve_tasks(int socket, pid_t judge)
{
	enum { MAX_SMALL_OUTPUT = 1 << 16 };
	struct result result = {0};
	struct task task;

	while (receive_all(socket, &task, sizeof task)) {
		/* The run that this would cancel has ended by now. */
		if (!task.command.words)
			continue;
		result.outcome = (struct outcome){0};
		result.output.length = 0;
		result.errors.length = 0;
		run_task(&task, socket, judge, &result);
		if (!send_result(socket, &result))
			return false;
		if (result.output.length > MAX_SMALL_OUTPUT || !can_measure_again())
			return true;
	}
	return false;
}

/* An ignored signal stays ignored after exec, and could hide a crash. POSIX has no NSIG. */
static void restore_default_actions(void)
{
	enum { MAX_SIGNAL = 128 };

	for (int number = 1; number <= MAX_SIGNAL; number++)
		signal(number, SIG_DFL);
}

void work(int socket, pid_t judge)
{
	sigset_t signals;
	int status = 0;

	/* No signal for the judge may end a worker before the worker has killed its command. */
	setpgid(0, 0);
	sigfillset(&signals);
	sigdelset(&signals, SIGCHLD);
	sigprocmask(SIG_SETMASK, &signals, NULL);
	restore_default_actions();
	atexit(remove_files);
	while (status == 0) {
		pid_t pid = fork();

		if (pid == -1)
			break;
		if (pid == 0)
			_exit(serve_tasks(socket, judge) ? EXIT_SUCCESS : EXIT_FAILURE);
		waitpid(pid, &status, 0);
	}
	_exit(EXIT_SUCCESS);
}
