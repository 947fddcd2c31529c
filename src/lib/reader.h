/* A window that slides over a file. All zeros is a closed reader; one can serve many files. */
#ifndef LIB_READER_H
#define LIB_READER_H

#include <sys/stat.h>
#include <sys/types.h>

#include "lib/buffer.h"

struct reader {
	struct buffer window;
	size_t start; /* of the unread bytes */
	size_t pin;   /* while pinned, bytes from here on stay in the window */
	int fd;
	/* NULL, or what stands in for read(2) to turn the file's bytes into others. */
	ssize_t (*filter)(struct reader *, char *to, size_t size);
	int error_number; /* why the file ended early, as an errno; else 0 */
	bool pinned, ended, may_wait, owns_fd;
};

/* Opens a file, or standard input for "-". One that cannot be opened ends at once, in error. */
void reader_open(struct reader *reader, const char *path);
void reader_close(struct reader *reader);

/*
 * Adds to the unread bytes, which may move; false at the end of the file. Finished records are
 * flushed first if the read could wait.
 */
bool reader_fill(struct reader *reader);

/* Fills until count bytes are unread; false if the file ends sooner. */
bool reader_need(struct reader *reader, size_t count);

const char *reader_error_text(const struct reader *reader);

/* Whether a path to read, which may be "-", leads to this regular file. */
bool leads_to_file(const char *path, const struct stat *file);

/* Says so if the path is standard output, which would grow for as long as it was read. */
bool refuse_own_output(const char *path);

/* The paths to read for these operands: "-" if there are none. The list ends with NULL. */
const char *const *input_paths(char **operands);

static inline struct span unread(const struct reader *reader)
{
	return (struct span){reader->window.data + reader->start,
	                     reader->window.length - reader->start};
}

#endif
