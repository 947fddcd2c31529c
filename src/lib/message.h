/* Messages on standard error, and the exit status that they lead to. */
#ifndef LIB_MESSAGE_H
#define LIB_MESSAGE_H

#include <stdbool.h>
#include <stddef.h>

#ifdef __GNUC__
#define PRINTF_LIKE(text, first) __attribute__((format(printf, text, first)))
#else
#define PRINTF_LIKE(text, first)
#endif

#define OUT_OF_MEMORY "out of memory"

enum status { STATUS_DONE, STATUS_NO, STATUS_TROUBLE };

/* Why an input was refused. A line or column of 0 means that there is none. */
struct error {
	size_t line, column;
	char text[320];
};

extern const char *program_name;

/* Writes one line, after the program's name. */
void say(const char *format, ...) PRINTF_LIKE(1, 2);
_Noreturn void die(const char *format, ...) PRINTF_LIKE(1, 2);

/* Stores an error, unless there is one already. The first error is the cause of the others. */
void set_error(struct error *error, size_t line, size_t column, const char *format, ...)
	PRINTF_LIKE(4, 5);

/* This sets an error and has the value false, for use in "return FAIL(...)". */
#define FAIL(...) (set_error(__VA_ARGS__), false)

static inline bool has_error(const struct error *error)
{
	return error->text[0] != '\0';
}

static inline void clear_error(struct error *error)
{
	error->text[0] = '\0';
}

static inline const char *plural(unsigned long long count)
{
	return count == 1 ? "" : "s";
}

#endif
