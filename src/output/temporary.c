#include "output/temporary.h"

#include <errno.h>
#include <signal.h>
#include <stdlib.h>
#include <unistd.h>

#include "lib/memory.h"

#define TEMPLATE ".gridtools-XXXXXX"

/* A signal handler reads this list, so it changes only while signals are held. */
static struct temporary *newest;

static size_t holds;
static sigset_t mask_before_hold;

void hold_signals(void)
{
	sigset_t all;

	sigfillset(&all);
	if (holds++ == 0)
		sigprocmask(SIG_BLOCK, &all, &mask_before_hold);
}

void release_signals(void)
{
	if (--holds == 0)
		sigprocmask(SIG_SETMASK, &mask_before_hold, NULL);
}

static void unlink_all(void)
{
	for (const struct temporary *temporary = newest; temporary; temporary = temporary->previous)
		unlink(temporary->path);
}

static void end_by_signal(int number)
{
	unlink_all();
	signal(number, SIG_DFL);
	raise(number);
}

static void unlink_all_at_end(void)
{
	static const int endings[] = {SIGABRT, SIGALRM, SIGBUS,  SIGFPE,  SIGHUP,    SIGILL,
	                              SIGINT,  SIGPIPE, SIGPROF, SIGQUIT, SIGSEGV,   SIGSYS,
	                              SIGTERM, SIGTRAP, SIGUSR1, SIGUSR2, SIGVTALRM, SIGXCPU};
	static bool is_arranged;
	struct sigaction ending = {.sa_handler = end_by_signal};
	struct sigaction before;

	if (is_arranged)
		return;
	is_arranged = true;
	atexit(unlink_all);
	/* A file that grows past its limit is then a write error like any other. */
	signal(SIGXFSZ, SIG_IGN);
	sigfillset(&ending.sa_mask);
	for (size_t i = 0; i < sizeof endings / sizeof *endings; i++)
		if (sigaction(endings[i], NULL, &before) == 0 && before.sa_handler == SIG_DFL)
			sigaction(endings[i], &ending, NULL);
}

static void add_to_list(struct temporary *temporary)
{
	temporary->previous = newest;
	if (newest)
		newest->next = temporary;
	newest = temporary;
}

struct temporary *create_temporary(struct span folder)
{
	struct temporary *temporary =
		new_object(sizeof *temporary + folder.length + sizeof TEMPLATE);

	memcpy(temporary->path, folder.data, folder.length);
	memcpy(temporary->path + folder.length, TEMPLATE, sizeof TEMPLATE);
	unlink_all_at_end();
	hold_signals();
	temporary->fd = mkstemp(temporary->path);

	int error = errno;

	if (temporary->fd == -1) {
		free(temporary);
		temporary = NULL;
	} else {
		add_to_list(temporary);
	}
	release_signals();
	errno = error;
	return temporary;
}

void forget_temporary(struct temporary *temporary)
{
	hold_signals();
	if (temporary->previous)
		temporary->previous->next = temporary->next;
	if (temporary->next)
		temporary->next->previous = temporary->previous;
	else
		newest = temporary->previous;
	release_signals();
	free(temporary);
}

void remove_temporary(struct temporary *temporary)
{
	unlink(temporary->path);
	forget_temporary(temporary);
}
