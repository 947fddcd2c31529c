#include "lib/phrase.h"

#include <stdarg.h>
#include <stdio.h>
#include <string.h>

void add_words(struct phrase *phrase, const char *format, ...)
{
	size_t length = strlen(phrase->text);
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(phrase->text + length, sizeof phrase->text - length, format, arguments);
	va_end(arguments);
}
