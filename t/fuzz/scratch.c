#include "scratch.h"

#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/mman.h>
#include <unistd.h>

#include "stream/stream.h"

struct scratch {
	int fd;
	char path[32];
	const char *list[2];
};

static struct scratch input, outputs[2];
static size_t turn;

/* Shared memory spares the disk, which would be most of the time. */
static void open_scratch(struct scratch *scratch)
{
	snprintf(scratch->path, sizeof scratch->path, "/gridtools-fuzz-%ld", (long)getpid());
	scratch->fd = shm_open(scratch->path, O_RDWR | O_CREAT | O_EXCL, 0600);
	shm_unlink(scratch->path);
	snprintf(scratch->path, sizeof scratch->path, "/dev/fd/%d", scratch->fd);
	scratch->list[0] = scratch->path;
}

static int emptied(struct scratch *scratch)
{
	if (!scratch->list[0])
		open_scratch(scratch);
	if (ftruncate(scratch->fd, 0) == -1 || lseek(scratch->fd, 0, SEEK_SET) == -1)
		abort();
	return scratch->fd;
}

paths store_input(const uint8_t *data, size_t size)
{
	if (pwrite(emptied(&input), data, size, 0) != (ssize_t)size)
		abort();
	return input.list;
}

void start_capture(void)
{
	turn = !turn;
	if (dup2(emptied(&outputs[turn]), STDOUT_FILENO) == -1)
		abort();
}

paths end_capture(void)
{
	flush_records();
	return outputs[turn].list;
}

static const struct kind *find_kind(struct span name, void *context)
{
	static const struct kind *const kinds[] = {
		&mirror_kind, &blocks_kind, &virus_kind, &maze_kind, &custom_kind, NULL,
	};
	const struct kind *const *kind = kinds;

	(void)context;
	while (*kind && !span_is(name, (*kind)->name))
		kind++;
	return *kind;
}

static bool take_any(struct record *record, void *context)
{
	(void)record;
	(void)context;
	return true;
}

void require_sound_stream(paths stream)
{
	struct consumer consumer = {
		.find_kind = find_kind,
		.reads_results = true,
		.take = take_any,
		.is_silent = true,
	};

	if (!read_streams(stream, &consumer))
		abort();
}
