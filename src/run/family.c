#if defined(__linux__) && !defined(PORTABLE) && !defined(_GNU_SOURCE)
#define _GNU_SOURCE
#endif
#include "run/family.h"

#include <errno.h>
#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "lib/number.h"

static uint64_t larger(uint64_t a, uint64_t b)
{
	return a > b ? a : b;
}

static double seconds_of(struct timeval time)
{
	return (double)time.tv_sec + (double)time.tv_usec / 1e6;
}

static struct usage usage_of(const struct rusage *used)
{
	uint64_t peak = (uint64_t)used->ru_maxrss;

#ifdef __APPLE__
	peak /= 1024; /* macOS counts bytes. */
#endif
	return (struct usage){
		.cpu_seconds = seconds_of(used->ru_utime) + seconds_of(used->ru_stime),
		.peak_kib = peak,
	};
}

#if defined(__linux__) && !defined(PORTABLE)
#include <dirent.h>
#include <fcntl.h>
#include <sys/prctl.h>

enum { MAX_WATCHED = 4096, MAX_PROC_BYTES = 1 << 15 };

const double sample_seconds = 0.01;
const bool needs_samples = false;

struct pids {
	pid_t items[MAX_WATCHED];
	size_t count;
};

/* Copying this process would be a sixth of a short run, so the child borrows its memory. */
pid_t spawn(void (*start)(const void *), const void *argument)
{
	pid_t pid = vfork(); /* NOLINT(clang-analyzer-security.insecureAPI.vfork): see family.h */

	if (pid == 0) {
		start(argument); /* NOLINT(clang-analyzer-unix.Vfork): see family.h */
		_exit(EXIT_FAILURE);
	}
	return pid;
}

void adopt_orphans(void)
{
	prctl(PR_SET_CHILD_SUBREAPER, 1UL);
}

void die_with_parent(void)
{
	prctl(PR_SET_PDEATHSIG, (unsigned long)SIGKILL);
}

/* The text lasts until the next call. It is empty if the process is gone. */
static struct span read_proc(pid_t pid, const char *folder, const char *file)
{
	static char text[MAX_PROC_BYTES];

	snprintf(text, sizeof text, "/proc/%d/%s%s", (int)pid, folder, file);
	int fd = open(text, O_RDONLY);
	ssize_t length = fd == -1 ? 0 : read(fd, text, sizeof text);

	if (fd != -1)
		close(fd);
	return (struct span){.data = text, .length = length > 0 ? (size_t)length : 0};
}

/* Returns the fields of stat from the third on. The second is a name, which may hold a bracket. */
static struct span read_status(pid_t pid)
{
	struct span rest = read_proc(pid, "", "stat");

	while (memchr(rest.data, ')', rest.length))
		take_until(&rest, ')');
	take_text(&rest, " ");
	return rest;
}

static void add_children(struct pids *pids, pid_t parent)
{
	char path[300];

	snprintf(path, sizeof path, "/proc/%d/task", (int)parent);
	DIR *threads = opendir(path);

	if (!threads)
		return;
	for (const struct dirent *thread; (thread = readdir(threads));) {
		snprintf(path, sizeof path, "task/%s/", thread->d_name);
		struct span rest = read_proc(parent, path, "children");
		uint64_t pid;

		while (pids->count < MAX_WATCHED && take_number(&rest, &pid) &&
		       take_text(&rest, " "))
			pids->items[pids->count++] = (pid_t)pid;
	}
	closedir(threads);
}

struct usage sample_family(pid_t command)
{
	/* These are the numbers that proc(5) gives to the fields of stat. */
	enum { FIRST_TIME = 14, LAST_TIME = 17, RESIDENT_PAGES = 24 };
	static struct pids pids;
	uint64_t ticks = 0, pages = 0;

	pids.count = 0;
	add_children(&pids, getpid());
	/* A kernel may be built without the lists of children. */
	if (pids.count == 0)
		pids.items[pids.count++] = command;
	for (size_t i = 0; i < pids.count; i++) {
		struct span rest = read_status(pids.items[i]);

		for (size_t field = 3; field <= RESIDENT_PAGES; field++) {
			uint64_t number;

			parse_number(take_until(&rest, ' '), &number);
			if (field >= FIRST_TIME && field <= LAST_TIME)
				ticks += number;
			if (field == RESIDENT_PAGES)
				pages = larger(pages, number);
		}
		add_children(&pids, pids.items[i]);
	}
	return (struct usage){
		.cpu_seconds = (double)ticks / (double)sysconf(_SC_CLK_TCK),
		.peak_kib = pages * (uint64_t)sysconf(_SC_PAGESIZE) / 1024,
	};
}

bool is_stopped(pid_t pid)
{
	struct span rest = read_status(pid);

	return take_text(&rest, "T");
}

/* Waits for a child, and adds what it used, with those of its own children that it waited for. */
static void reap(pid_t pid, int *status, struct usage *usage)
{
	struct rusage used = {0};

	while (wait4(pid, status, 0, &used) == -1 && errno == EINTR)
		continue;
	usage->cpu_seconds += usage_of(&used).cpu_seconds;
	usage->peak_kib = larger(usage->peak_kib, usage_of(&used).peak_kib);
}

static bool has_children(void)
{
	siginfo_t info;

	return waitid(P_ALL, 0, &info, WEXITED | WNOHANG | WNOWAIT) == 0;
}

/* Returns whether it killed any. Their own children are then orphans in turn. */
static bool kill_orphans(struct usage *usage)
{
	static struct pids pids;
	bool found = false;

	pids.count = 0;
	add_children(&pids, getpid());
	for (size_t i = 0; i < pids.count; i++) {
		if (kill(pids.items[i], SIGKILL) == 0) {
			reap(pids.items[i], NULL, usage);
			found = true;
		}
	}
	return found;
}

struct usage end_family(pid_t command, int *status)
{
	struct usage usage = {0};

	kill(-command, SIGKILL);
	reap(command, status, &usage);
	while (has_children() && kill_orphans(&usage))
		continue;
	return usage;
}

bool can_measure_again(void)
{
	return !has_children();
}

#else

const double sample_seconds = 0.1;
const bool needs_samples = true;

pid_t spawn(void (*start)(const void *), const void *argument)
{
	pid_t pid = fork();

	if (pid == 0) {
		start(argument);
		_exit(EXIT_FAILURE);
	}
	return pid;
}

void adopt_orphans(void)
{
}

void die_with_parent(void)
{
}

static FILE *ask_ps(const char *command)
{
	return popen(command, "r"); /* NOLINT(cert-env33-c): no user's text is in it */
}

static uint64_t take_column(struct span *rest)
{
	uint64_t number = 0;

	while (take_text(rest, " "))
		continue;
	take_number(rest, &number);
	return number;
}

struct usage sample_family(pid_t command)
{
	FILE *ps = ask_ps("ps -A -o pgid= -o rss= 2>/dev/null");
	struct usage usage = {0};

	for (char line[80]; ps && fgets(line, sizeof line, ps);) {
		struct span rest = span_of(line);
		uint64_t group = take_column(&rest);
		uint64_t resident_kib = take_column(&rest);

		if (group == (uint64_t)command)
			usage.peak_kib = larger(usage.peak_kib, resident_kib);
	}
	if (ps)
		pclose(ps);
	return usage;
}

bool is_stopped(pid_t pid)
{
	char text[80];

	snprintf(text, sizeof text, "ps -o stat= -p %d 2>/dev/null", (int)pid);
	FILE *ps = ask_ps(text);
	bool stopped = ps && fgets(text, sizeof text, ps) && strchr(text, 'T');

	if (ps)
		pclose(ps);
	return stopped;
}

static struct usage usage_of_reaped(void)
{
	struct rusage used;

	getrusage(RUSAGE_CHILDREN, &used);
	return usage_of(&used);
}

struct usage end_family(pid_t command, int *status)
{
	/* So far, the only children that were reaped are runs of ps. They must not be counted. */
	struct usage of_ps = usage_of_reaped();

	kill(-command, SIGKILL);
	while (waitpid(command, status, 0) == -1 && errno == EINTR)
		continue;

	struct usage usage = usage_of_reaped();

	usage.cpu_seconds -= of_ps.cpu_seconds;
	if (usage.peak_kib == of_ps.peak_kib)
		usage.peak_kib = 0;
	return usage;
}

/* POSIX tells only the peak of all the children that a process has ever had. */
bool can_measure_again(void)
{
	return false;
}

#endif
