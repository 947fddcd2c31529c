#include "output/files.h"

#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "lib/escape.h"
#include "lib/memory.h"
#include "lib/reader.h"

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

static void name_file(struct files *files)
{
	char number[MAX_WIDTH + NUMBER_ROOM];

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
	files->number++;
	name_file(files);
	if (is_input(files, files->path.data))
		return cannot_write(files, "it is also an input");

	int fd = open_draft(&files->draft, files->path.data);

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

static bool has_old_file(const struct files *files)
{
	struct stat about;

	return stat(files->path.data, &about) == 0 && S_ISREG(about.st_mode);
}

static void add_replacement(struct files *files)
{
	if (!RESERVE(files->replacements, files->capacity, files->count + 1))
		die(OUT_OF_MEMORY);
	files->replacements[files->count++] =
		(struct replacement){.number = files->number, .draft = files->draft};
}

bool keep_file(struct files *files)
{
	close_file(files);
	if (has_old_file(files) && files->draft.file) {
		add_replacement(files);
		return true;
	}
	hold_signals();

	bool is_kept = keep_draft(&files->draft, files->path.data);

	if (!is_kept)
		cannot_write(files, strerror(errno));
	discard_draft(&files->draft);
	release_signals();
	return is_kept;
}

void discard_file(struct files *files)
{
	close_file(files);
	discard_draft(&files->draft);
	if (has_old_file(files))
		add_replacement(files);
}

/* Makes the old file NAME~. If it cannot, it says why and returns false. */
static bool make_backup(const struct files *files, const struct draft *draft)
{
	const char *name = files->name.data;
	const char *reason = NULL;
	struct buffer backup = {0};

	buffer_add_text(&backup, buffer_span(&files->path));
	buffer_add_text(&backup, span_of("~"));
	if (is_input(files, backup.data))
		reason = "that is an input";
	else if (!back_up(draft, files->path.data, backup.data))
		reason = strerror(errno);
	if (reason)
		say("cannot rename the old %s to %s~: %s", name, name, reason);
	buffer_free(&backup);
	return !reason;
}

/* Under its own name, the old file would look like a result of this run. */
static void set_old_file_aside(const struct files *files)
{
	const char *name = files->name.data;

	if (make_backup(files, &(struct draft){.may_rename = true}))
		say("input %" PRIu64 " failed, so the old %s is now %s~", files->number, name,
		    name);
}

/* The draft may hold the last copy of another old file, which is replaced already. */
static void leave_draft(const struct files *files, struct draft *draft)
{
	struct buffer draft_name = {0};

	add_escaped(&draft_name, span_of(draft->file->path));
	say("the new text for %s is in %s", files->name.data, draft_name.data);
	buffer_free(&draft_name);
	forget_temporary(draft->file);
}

static bool replace_old_file(const struct files *files, struct draft *draft, bool with_backup)
{
	if (!with_backup || make_backup(files, draft)) {
		if (keep_draft(draft, files->path.data))
			return true;
		cannot_write(files, strerror(errno));
	}
	leave_draft(files, draft);
	return false;
}

bool replace_old_files(struct files *files, bool with_backups)
{
	size_t replaced = 0;
	bool ok = true;

	/* A signal must not leave some files old and others new. */
	hold_signals();
	for (size_t i = 0; i < files->count; i++) {
		struct draft *draft = &files->replacements[i].draft;

		files->number = files->replacements[i].number;
		name_file(files);
		if (!draft->file)
			set_old_file_aside(files);
		else if (replace_old_file(files, draft, with_backups))
			replaced++;
		else
			ok = false;
	}
	if (with_backups && replaced > 0)
		say("an input is missing or not whole, so each replaced file stays as NAME~");
	release_signals();
	free(files->replacements);
	return ok;
}
