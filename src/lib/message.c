#include "lib/message.h"

#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

const char *program_name = "gridtools";

PRINTF_LIKE(1, 0) static void say_list(const char *format, va_list arguments)
{
	/* Each line goes out in one write, so that the messages of parallel tools do not mix. */
	static char line[1 << 15];
	static bool buffered;

	if (!buffered)
		buffered = setvbuf(stderr, line, _IOLBF, sizeof line) == 0;
	fprintf(stderr, "%s: ", program_name);
	vfprintf(stderr, format, arguments);
	fputc('\n', stderr);
}

void say(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	say_list(format, arguments);
	va_end(arguments);
}

void die(const char *format, ...)
{
	va_list arguments;

	va_start(arguments, format);
	say_list(format, arguments);
	va_end(arguments);
	exit(STATUS_TROUBLE);
}

void set_error(struct error *error, size_t line, size_t column, const char *format, ...)
{
	va_list arguments;

	if (has_error(error))
		return;
	error->line = line;
	error->column = column;
	va_start(arguments, format);
	vsnprintf(error->text, sizeof error->text, format, arguments);
	va_end(arguments);
}
