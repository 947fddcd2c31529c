/* A window that slides over a file. All zeros is a closed reader; one can serve many files. */
#ifndef LIB_READER_H
#define LIB_READER_H

#include <sys/stat.h>
#include <sys/types.h>

#include "lib/buffer.h"

struct reader {
	struct buffer window;
	size_t start; /* Where the unread bytes start in the window. */
	size_t pin;   /* While the reader is pinned, the bytes from here on stay in the window. */
	int fd;
	/* If this is set, it is called instead of read(2), and may convert the file's bytes. */
	ssize_t (*filter)(struct reader *, char *to, size_t size);
	int error_number; /* The errno that ended the file early, or 0. */
	bool pinned, ended, owns_fd;
	bool may_wait; /* A read may wait for another process, as on a pipe. */
};

/* Opens a file, or standard input for "-". If it cannot, the file ends at once with an error. */
void reader_open(struct reader *reader, const char *path);
void reader_close(struct reader *reader);

/*
 * Adds to the unread bytes, which may move. Returns false at the end of the file. If the read could
 * wait, the finished records are flushed first.
 */
bool reader_fill(struct reader *reader);

/* Fills until count bytes are unread. Returns false if the file ends sooner. */
bool reader_need(struct reader *reader, size_t count);

const char *reader_error_text(const struct reader *reader);

/* Whether a path to read, which may be "-", leads to this regular file. */
bool leads_to_file(const char *path, const struct stat *file);

/* If the path is standard output, says so and returns true. That file would grow as it was read. */
bool refuse_own_output(const char *path);

/* The paths to read for these operands: "-" if there are none. The list ends with NULL. */
const char *const *input_paths(char **operands);

static inline struct span unread(const struct reader *reader)
{
	struct span window = {.data = reader->window.data, .length = reader->window.length};

	return span_after(window, reader->start);
}

#endif
