#include "testset/write.h"

#include <dirent.h>
#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>

#include "lib/phrase.h"
#include "testset/files.h"

static _Noreturn void fail_on(const char *path, const char *why)
{
	say_about_file(path, why);
	exit(STATUS_TROUBLE);
}

void start_new_tests(const struct new_tests *tests)
{
	bool is_empty = true;

	if (mkdir(tests->folder, 0777) == -1 && errno != EEXIST)
		fail_on(tests->folder, strerror(errno));
	DIR *folder = opendir(tests->folder);

	if (!folder)
		fail_on(tests->folder, strerror(errno));
	for (const struct dirent *item; is_empty && (item = readdir(folder));)
		is_empty = strcmp(item->d_name, ".") == 0 || strcmp(item->d_name, "..") == 0;
	closedir(folder);
	if (!is_empty)
		fail_on(tests->folder, "the folder is not empty; -o needs a new or an empty one");
}

/* The path lasts until the next call. */
static const char *path_of_last(const struct new_tests *tests, const char *suffix)
{
	static struct buffer path;
	struct phrase name = {0};

	phrase_add(&name, "/%03zu.%s", tests->count, suffix);
	path.length = 0;
	buffer_add_text(&path, span_of(tests->folder));
	buffer_add_text(&path, span_of(name.text));
	return path.data;
}

static void remove_last(const struct new_tests *tests)
{
	remove(path_of_last(tests, "in"));
	remove(path_of_last(tests, "ans"));
}

/* A test that cannot be written whole is removed. */
static void write_file(const struct new_tests *tests, const char *suffix, struct span bytes)
{
	FILE *file = fopen(path_of_last(tests, suffix), "wx");
	bool is_written = file && fwrite(bytes.data, 1, bytes.length, file) == bytes.length;

	if (file && fclose(file) == 0 && is_written)
		return;
	int error = errno;

	if (error != EEXIST)
		remove_last(tests);
	fail_on(path_of_last(tests, suffix), strerror(error));
}

void write_test(struct new_tests *tests, struct span input, struct span answer)
{
	tests->count++;
	write_file(tests, "in", input);
	write_file(tests, "ans", answer);
}

void remove_new_tests(struct new_tests *tests)
{
	for (; tests->count > 0; tests->count--)
		remove_last(tests);
}
