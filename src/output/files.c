#include "output/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <sys/stat.h>

#include "lib/escape.h"
#include "lib/reader.h"
#include "output/draft.h"

enum { MAX_WIDTH = 200 };

/* Removes what follows a percent sign, such as "03d". */
static bool take_conversion(struct files *files, struct span *rest)
{
	uint64_t width;

	files->pads_with_zeros = take_text(rest, "0");
	take_number(rest, &width);
	files->width = (int)width;
	return width <= MAX_WIDTH && take_text(rest, "d");
}

bool read_pattern(struct files *files, const char *pattern)
{
	struct span rest = span_of(pattern);
	bool has_number = false;

	files->prefix.length = 0;
	files->suffix.length = 0;
	while (rest.length) {
		struct buffer *part = has_number ? &files->suffix : &files->prefix;

		if (take_text(&rest, "%%")) {
			buffer_add_text(part, span_of("%"));
		} else if (take_text(&rest, "%")) {
			if (has_number || !take_conversion(files, &rest))
				return false;
			has_number = true;
		} else {
			buffer_add_text(part, span_before(rest, 1));
			rest = span_after(rest, 1);
		}
	}
	return has_number;
}

static void name_next_file(struct files *files)
{
	char number[MAX_WIDTH + NUMBER_ROOM];

	files->number++;
	if (files->pads_with_zeros)
		snprintf(number, sizeof number, "%0*" PRIu64, files->width, files->number);
	else
		snprintf(number, sizeof number, "%*" PRIu64, files->width, files->number);
	files->path.length = 0;
	buffer_add_text(&files->path, buffer_span(&files->prefix));
	buffer_add_text(&files->path, span_of(number));
	buffer_add_text(&files->path, buffer_span(&files->suffix));
	files->name.length = 0;
	add_escaped(&files->name, buffer_span(&files->path));
}

static bool is_input(const struct files *files, const char *path)
{
	struct stat about;

	if (stat(path, &about) == -1)
		return false;
	for (const char *const *input = files->inputs; *input; input++)
		if (leads_to_file(*input, &about))
			return true;
	return false;
}

static bool cannot_write(const struct files *files, const char *reason)
{
	say("cannot write to %s: %s", files->name.data, reason);
	return false;
}

bool open_next_file(struct files *files)
{
	name_next_file(files);
	if (is_input(files, files->path.data))
		return cannot_write(files, "it is also an input");

	int fd = open_draft(files->path.data);

	if (fd == -1)
		return cannot_write(files, strerror(errno));
	redirect_output(fd, files->name.data);
	files->is_open = true;
	return true;
}

static void close_file(struct files *files)
{
	finish_output(STATUS_DONE);
	files->is_open = false;
}

bool keep_file(struct files *files)
{
	close_file(files);
	if (!keep_draft())
		return cannot_write(files, strerror(errno));
	return true;
}

/* Under its own name, the old file would pass for a result of this run. */
static void rename_old_file(const struct files *files)
{
	const char *name = files->name.data;
	struct buffer backup = {0};

	buffer_add_text(&backup, buffer_span(&files->path));
	buffer_add_text(&backup, span_of("~"));
	if (is_input(files, backup.data))
		say("cannot rename the old %s to %s~: that is an input", name, name);
	else if (rename(files->path.data, backup.data) == -1)
		say("cannot rename the old %s to %s~: %s", name, name, strerror(errno));
	else
		say("input %" PRIu64 " failed, so the old %s is now %s~", files->number, name,
		    name);
	buffer_free(&backup);
}

void discard_file(struct files *files)
{
	struct stat about;

	close_file(files);
	discard_draft();
	if (stat(files->path.data, &about) == 0 && S_ISREG(about.st_mode))
		rename_old_file(files);
}
