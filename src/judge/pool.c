#include "judge/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/message.h"

#define LOST_WORKER "lost the process that watches the command"

/* A request is followed by its input, and a reply by the output and the errors. */
struct request {
	size_t input_length, most_output;
	bool cancels;
};

struct reply {
	struct outcome outcome;
	size_t output_length, errors_length;
};

static const int fatal_signals[] = {SIGHUP,  SIGINT,  SIGQUIT, SIGTERM,
                                    SIGALRM, SIGUSR1, SIGUSR2, SIGPIPE};

static struct worker {
	pid_t pid;
	int socket;
	struct run *run; /* NULL while it is idle */
} workers[MAX_JOBS];
static size_t worker_count;

static bool send_all(int fd, const void *bytes, size_t length)
{
	for (size_t done = 0; done < length;) {
		ssize_t written = write(fd, (const char *)bytes + done, length - done);

		if (written == -1 && errno != EINTR)
			return false;
		done += written > 0 ? (size_t)written : 0;
	}
	return true;
}

static bool receive_all(int fd, void *bytes, size_t length)
{
	for (size_t done = 0; done < length;) {
		ssize_t got = read(fd, (char *)bytes + done, length - done);

		if (got == 0 || (got == -1 && errno != EINTR))
			return false;
		done += got > 0 ? (size_t)got : 0;
	}
	return true;
}

/* A file, not a pipe: contest programs may map their input, or take it all in one read. */
static int store_input(int socket, size_t length)
{
	const char *directory = getenv("TMPDIR");
	char chunk[1 << 15];

	snprintf(chunk, sizeof chunk, "%s/gridjudge.XXXXXX",
	         directory && *directory ? directory : "/tmp");
	int file = mkstemp(chunk);

	if (file == -1)
		die("cannot make a file in TMPDIR or /tmp: %s", strerror(errno));
	unlink(chunk);
	fcntl(file, F_SETFD, FD_CLOEXEC);
	for (size_t size; (size = length < sizeof chunk ? length : sizeof chunk); length -= size) {
		if (!receive_all(socket, chunk, size))
			_exit(EXIT_FAILURE);
		if (!send_all(file, chunk, size))
			die("cannot store the command's input: %s", strerror(errno));
	}
	lseek(file, 0, SEEK_SET);
	return file;
}

static bool serve_request(const struct command *command, int socket, pid_t judge)
{
	static struct run run;
	static struct reply reply;
	struct request request;

	if (!receive_all(socket, &request, sizeof request))
		return false;
	if (request.cancels) /* its run has ended by now */
		return true;
	run_command(command,
	            &(struct job){store_input(socket, request.input_length), socket,
	                          request.most_output, judge},
	            &run);
	reply = (struct reply){run.outcome, run.output.length, run.errors.length};
	return send_all(socket, &reply, sizeof reply) &&
	       send_all(socket, run.output.data, run.output.length) &&
	       send_all(socket, run.errors.data, run.errors.length);
}

/* Each request gets a process of its own, which is deaf to the terminal's signals. */
static _Noreturn void work(const struct command *command, int socket, pid_t judge)
{
	sigset_t signals;
	int status = 0;

	sigfillset(&signals);
	sigdelset(&signals, SIGCHLD);
	sigprocmask(SIG_SETMASK, &signals, NULL);
	for (size_t i = 0; i < worker_count; i++)
		close(workers[i].socket);
	for (pid_t pid; status == 0 && (pid = fork()) != -1; waitpid(pid, &status, 0))
		if (pid == 0)
			_exit(serve_request(command, socket, judge) ? EXIT_SUCCESS : EXIT_FAILURE);
	_exit(EXIT_SUCCESS);
}

static void stop_pool(void)
{
	for (size_t i = 0; i < worker_count; i++)
		close(workers[i].socket);
	for (size_t i = 0; i < worker_count; i++)
		waitpid(workers[i].pid, NULL, 0);
	worker_count = 0;
}

static void on_fatal_signal(int number)
{
	stop_pool();
	signal(number, SIG_DFL);
	raise(number);
}

void start_pool(const struct command *command, size_t jobs)
{
	struct sigaction action = {.sa_handler = on_fatal_signal}, before;
	pid_t judge = getpid();

	signal(SIGCHLD, SIG_DFL);
	for (int ends[2]; worker_count < jobs;) {
		pid_t pid = socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == -1 ? -1 : fork();

		if (pid == -1)
			die("cannot start %zu jobs: %s", jobs, strerror(errno));
		close(ends[pid != 0]);
		fcntl(ends[pid == 0], F_SETFD, FD_CLOEXEC);
		if (pid == 0)
			work(command, ends[1], judge);
		workers[worker_count++] = (struct worker){pid, ends[0], NULL};
	}
	atexit(stop_pool);
	sigfillset(&action.sa_mask);
	for (size_t i = 0; i < sizeof fatal_signals / sizeof *fatal_signals; i++)
		if (sigaction(fatal_signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
			sigaction(fatal_signals[i], &action, NULL);
}

static void send_request(const struct worker *worker, size_t most_output, const struct span *input)
{
	static struct request request;
	struct sigaction before;

	request = (struct request){input ? input->length : 0, most_output, !input};
	sigaction(SIGPIPE, &(struct sigaction){.sa_handler = SIG_IGN}, &before);
	if (!send_all(worker->socket, &request, sizeof request) ||
	    (input && !send_all(worker->socket, input->data, input->length)))
		die(LOST_WORKER);
	sigaction(SIGPIPE, &before, NULL);
}

static void receive_text(int socket, struct buffer *text, size_t length)
{
	text->length = 0;
	if (!buffer_reserve(text, length))
		die(OUT_OF_MEMORY);
	if (!receive_all(socket, text->data, length))
		die(LOST_WORKER);
	text->length = length;
}

static void await_any_run(void)
{
	struct pollfd sockets[MAX_JOBS];

	for (size_t i = 0; i < worker_count; i++)
		sockets[i] = (struct pollfd){workers[i].run ? workers[i].socket : -1, POLLIN, 0};
	poll(sockets, (nfds_t)worker_count, -1);
	for (size_t i = 0; i < worker_count; i++) {
		struct run *run = workers[i].run;
		struct reply reply;

		if (!run || !sockets[i].revents)
			continue;
		if (!receive_all(workers[i].socket, &reply, sizeof reply))
			die(LOST_WORKER);
		receive_text(workers[i].socket, &run->output, reply.output_length);
		receive_text(workers[i].socket, &run->errors, reply.errors_length);
		run->outcome = reply.outcome;
		run->is_running = false;
		workers[i].run = NULL;
	}
}

void start_run(struct run *run, struct span input, size_t most_output)
{
	size_t idle = 0;

	while (workers[idle].run)
		if (++idle == worker_count) {
			await_any_run();
			idle = 0;
		}
	run->is_running = true;
	run->ran_in_parallel = false;
	for (size_t i = 0; i < worker_count; i++)
		if (workers[i].run)
			workers[i].run->ran_in_parallel = run->ran_in_parallel = true;
	workers[idle].run = run;
	send_request(&workers[idle], most_output, &input);
}

void await_run(const struct run *run)
{
	while (run->is_running)
		await_any_run();
}

void await_all_runs(void)
{
	for (size_t i = 0; i < worker_count; i++)
		while (workers[i].run)
			await_any_run();
}

void cancel_runs(void)
{
	for (size_t i = 0; i < worker_count; i++)
		if (workers[i].run)
			send_request(&workers[i], 0, NULL);
	await_all_runs();
}
