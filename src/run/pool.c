#include "run/pool.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <signal.h>
#include <stdlib.h>
#include <sys/socket.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/message.h"

#define LOST_WORKER "lost the process that watches the command"

struct worker {
	pid_t pid;
	int socket;
	struct run *run; /* It is NULL while the worker is idle. */
};

static struct worker workers[MAX_JOBS];
static size_t worker_count;

static void close_sockets(void)
{
	for (size_t i = 0; i < worker_count; i++)
		close(workers[i].socket);
}

static void stop_pool(void)
{
	close_sockets();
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

static void catch_fatal_signals(void)
{
	static const int signals[] = {
		SIGHUP, SIGINT, SIGQUIT, SIGTERM, SIGALRM, SIGUSR1, SIGUSR2, SIGPIPE,
	};
	struct sigaction action = {.sa_handler = on_fatal_signal};
	struct sigaction before;

	sigfillset(&action.sa_mask);
	for (size_t i = 0; i < sizeof signals / sizeof *signals; i++)
		if (sigaction(signals[i], NULL, &before) == 0 && before.sa_handler != SIG_IGN)
			sigaction(signals[i], &action, NULL);
}

static bool add_worker(void)
{
	enum { JUDGE_END, WORKER_END };
	pid_t judge = getpid();
	int ends[2];

	if (socketpair(AF_UNIX, SOCK_STREAM, 0, ends) == -1)
		return false;
	pid_t pid = fork();

	if (pid == -1)
		return false;
	if (pid == 0) {
		close_sockets();
		close(ends[JUDGE_END]);
		fcntl(ends[WORKER_END], F_SETFD, FD_CLOEXEC);
		work(ends[WORKER_END], judge);
	}
	close(ends[WORKER_END]);
	workers[worker_count++] = (struct worker){.pid = pid, .socket = ends[JUDGE_END]};
	return true;
}

void start_pool(size_t jobs)
{
	signal(SIGCHLD, SIG_DFL);
	while (worker_count < jobs)
		if (!add_worker())
			die("cannot start %zu jobs: %s", jobs, strerror(errno));
	atexit(stop_pool);
	catch_fatal_signals();
}

static void send_bytes(const struct worker *worker, const void *bytes, size_t length)
{
	if (!send_all(worker->socket, bytes, length))
		die(LOST_WORKER);
}

static void send_task(const struct worker *worker, const struct task *task)
{
	const struct sigaction ignore = {.sa_handler = SIG_IGN};
	struct sigaction before;

	sigaction(SIGPIPE, &ignore, &before);
	send_bytes(worker, task, sizeof *task);
	send_bytes(worker, task->input.data, task->input.length);
	for (size_t i = 0; i < task->file_count; i++)
		send_bytes(worker, task->files[i].data, task->files[i].length);
	sigaction(SIGPIPE, &before, NULL);
}

static void receive_text(const struct worker *worker, struct buffer *text, size_t length)
{
	text->length = 0;
	if (!buffer_reserve(text, length))
		die(OUT_OF_MEMORY);
	if (!receive_all(worker->socket, text->data, length))
		die(LOST_WORKER);
	text->length = length;
}

static void end_run(struct worker *worker)
{
	struct run *run = worker->run;
	struct task_reply reply;

	if (!receive_all(worker->socket, &reply, sizeof reply))
		die(LOST_WORKER);
	receive_text(worker, &run->result.output, reply.output_length);
	receive_text(worker, &run->result.errors, reply.errors_length);
	run->result.outcome = reply.outcome;
	run->is_running = false;
	worker->run = NULL;
	if (run->on_end)
		run->on_end(run->context);
}

void await_any_run(void)
{
	struct pollfd sockets[MAX_JOBS] = {0};

	for (size_t i = 0; i < worker_count; i++) {
		sockets[i].fd = workers[i].run ? workers[i].socket : -1;
		sockets[i].events = POLLIN;
	}
	poll(sockets, (nfds_t)worker_count, -1);
	for (size_t i = 0; i < worker_count; i++)
		if (workers[i].run && sockets[i].revents)
			end_run(&workers[i]);
}

static struct worker *await_idle_worker(void)
{
	for (;;) {
		for (size_t i = 0; i < worker_count; i++)
			if (!workers[i].run)
				return &workers[i];
		await_any_run();
	}
}

void start_run(struct run *run, const struct task *task)
{
	struct worker *worker = await_idle_worker();

	run->is_running = true;
	run->ran_in_parallel = false;
	for (size_t i = 0; i < worker_count; i++) {
		if (workers[i].run) {
			workers[i].run->ran_in_parallel = true;
			run->ran_in_parallel = true;
		}
	}
	worker->run = run;
	send_task(worker, task);
}

static bool is_busy(void)
{
	for (size_t i = 0; i < worker_count; i++)
		if (workers[i].run)
			return true;
	return false;
}

void await_all_runs(void)
{
	while (is_busy())
		await_any_run();
}

void cancel_runs(void)
{
	const struct task cancel = {.command.words = NULL};

	for (size_t i = 0; i < worker_count; i++) {
		if (workers[i].run) {
			workers[i].run->on_end = NULL;
			send_task(&workers[i], &cancel);
		}
	}
	await_all_runs();
}
