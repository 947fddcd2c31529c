#include "judge/progress.h"

#include <stdio.h>
#include <unistd.h>

#include "lib/message.h"

void show_progress(const char *doing, size_t count)
{
	clear_progress();
	if (isatty(STDERR_FILENO))
		dprintf(STDERR_FILENO, "%s: %s %zu\r", program_name, doing, count);
}

void clear_progress(void)
{
	if (isatty(STDERR_FILENO))
		dprintf(STDERR_FILENO, "\r%50s\r", "");
}
