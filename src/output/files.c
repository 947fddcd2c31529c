#include "output/files.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/escape.h"
#include "lib/reader.h"

enum { MAX_WIDTH = 200 };

bool read_pattern(struct files *files, const char *pattern)
{
	struct buffer *part = &files->before;

	files->before.length = files->after.length = 0;
	for (struct span rest = span_of(pattern); rest.length;) {
		uint64_t width;

		if (take_text(&rest, "%%")) {
			buffer_add_text(part, span_of("%"));
		} else if (take_text(&rest, "%")) {
			files->zeros = take_text(&rest, "0");
			take_number(&rest, &width);
			if (part == &files->after || width > MAX_WIDTH || !take_text(&rest, "d"))
				return false;
			files->width = (int)width;
			part = &files->after;
		} else {
			buffer_add_text(part, (struct span){rest.data, 1});
			rest = span_after(rest, 1);
		}
	}
	return part == &files->after;
}

bool open_next_file(struct files *files, const char *const *inputs)
{
	struct stat about;

	files->path.bytes.length = files->name.length = 0;
	put_format(&files->path, files->zeros ? "%s%0*" PRIu64 "%s" : "%s%*" PRIu64 "%s",
	           buffer_text(&files->before), files->width, ++files->count,
	           buffer_text(&files->after));
	add_escaped(&files->name, buffer_span(&files->path.bytes));
	int fd = open(files->path.bytes.data, O_WRONLY | O_CREAT | O_NOCTTY, 0666);

	while (fd != -1 && *inputs && !is_same_file(*inputs, fd))
		inputs++;
	files->is_regular = fd != -1 && fstat(fd, &about) == 0 && S_ISREG(about.st_mode);
	files->is_open = fd != -1 && !*inputs && (!files->is_regular || ftruncate(fd, 0) == 0);
	if (files->is_open) {
		redirect_output(fd, files->name.data);
		return true;
	}
	say("cannot write to %s: %s", files->name.data,
	    fd != -1 && *inputs ? "it is also an input" : strerror(errno));
	if (fd != -1)
		close(fd);
	return false;
}

void close_file(struct files *files, bool is_whole)
{
	if (!files->is_open)
		return;
	files->is_open = false;
	finish_output(STATUS_DONE);
	if (!is_whole && files->is_regular && unlink(files->path.bytes.data) == -1)
		say("cannot remove %s: %s", files->name.data, strerror(errno));
}
