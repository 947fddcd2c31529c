/* A process that runs commands for the judge, and what the two send each other over a socket. */
#ifndef RUN_WORKER_H
#define RUN_WORKER_H

#include "run/child.h"

enum { MAX_TASK_FILES = 3 };

/*
 * The judge sends this struct, then the bytes of the input, and then those of each file. The worker
 * uses only the lengths of the spans. A task with no words cancels the task before it.
 */
struct task {
	struct command command; /* Its words must be older than the worker, which has a copy. */
	struct span input;
	/* Each text is stored in a file, and the file's name is added to the command's words. */
	struct span files[MAX_TASK_FILES];
	size_t file_count;
	size_t max_output;
	double deadline; /* See struct setup. */
};

/* The worker sends this struct, then the bytes of the output, and then those of the errors. */
struct task_reply {
	struct outcome outcome;
	size_t output_length, errors_length;
};

/* Serves tasks until the judge closes its end of the socket, or dies. */
_Noreturn void work(int socket, pid_t judge);

bool send_all(int fd, const void *bytes, size_t length);
bool receive_all(int fd, void *bytes, size_t length);

#endif
