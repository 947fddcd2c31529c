/*
 * Buffered output, to standard output or into memory. Standard output is written under a lock
 * that lasts to the end of a record, so that parallel writers cannot tear each other's records.
 * A failed write ends the program.
 */
#ifndef LIB_WRITER_H
#define LIB_WRITER_H

#include "lib/buffer.h"
#include "lib/message.h"
#include "lib/number.h"

/* All zeros is a writer that collects its bytes in memory. */
struct writer {
	struct buffer bytes;
};

extern struct writer standard_output;

/* Marks a place between two records on standard output, where other writers may have a turn. */
void end_record(void);

/* Sends the finished records on standard output. Call it between records only. */
void flush_records(void);

/*
 * Sends the finished records, and keeps the lock until the next record ends. Returns false, and
 * does nothing, if another writer has the lock.
 */
bool try_to_hold_output(void);

/* Flushes and closes standard output, and returns status for main to return. */
int finish_output(enum status status);

/* Makes standard_output write to another file, until finish_output closes that. */
void redirect_output(int fd, const char *name);

/* This is the slow part of reserve_output. */
void make_room(struct writer *out, size_t size);

/* Returns a place for size bytes, plus SLACK. Then commit_output keeps the bytes before end. */
static inline char *reserve_output(struct writer *out, size_t size)
{
	if (size >= out->bytes.capacity - out->bytes.length)
		make_room(out, size);
	return out->bytes.data + out->bytes.length;
}

static inline void commit_output(struct writer *out, const char *end)
{
	out->bytes.length = (size_t)(end - out->bytes.data);
}

/* This is the slow part of put_span. */
void put_in_pieces(struct writer *out, struct span bytes);

void put_text(struct writer *out, const char *text);
void put_number(struct writer *out, uint64_t number);
void put_repeated(struct writer *out, char byte, size_t count);
void put_format(struct writer *out, const char *format, ...) PRINTF_LIKE(2, 3);

/* For use between reserve_output and commit_output: copies the text, and returns its end. */
static inline char *copy_text(char *to, const char *text)
{
	size_t length = strlen(text);

	memcpy(to, text, length + 1);
	return to + length;
}

static inline void put_span(struct writer *out, struct span bytes)
{
	if (bytes.length < out->bytes.capacity - out->bytes.length) {
		memcpy(out->bytes.data + out->bytes.length, bytes.data, bytes.length);
		out->bytes.length += bytes.length;
	} else {
		put_in_pieces(out, bytes);
	}
}

static inline void put_char(struct writer *out, char byte)
{
	*reserve_output(out, 1) = byte;
	out->bytes.length++;
}

#endif
