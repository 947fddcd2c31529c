#include "testset/find.h"

#include <dirent.h>
#include <errno.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/memory.h"
#include "lib/message.h"
#include "testset/files.h"
#include "testset/names.h"

struct paths {
	char **items;
	size_t count, capacity;
};

/* Returns a new string with the three texts. */
static char *joined(const char *first, const char *second, const char *third)
{
	size_t size = strlen(first) + strlen(second) + strlen(third) + 1;
	char *text = new_object(size);

	stpcpy(stpcpy(stpcpy(text, first), second), third);
	return text;
}

static char *copy_of(const char *text)
{
	return joined(text, "", "");
}

/* The list becomes the owner of the path. */
static void add_path(struct paths *paths, char *path)
{
	if (!RESERVE(paths->items, paths->capacity, paths->count + 1))
		die(OUT_OF_MEMORY);
	paths->items[paths->count++] = path;
}

static void free_paths(struct paths *paths)
{
	for (size_t i = 0; i < paths->count; i++)
		free(paths->items[i]);
	free(paths->items);
}

static void add_test(struct tests *tests, const char *input, const char *answer)
{
	if (!RESERVE(tests->items, tests->capacity, tests->count + 1))
		die(OUT_OF_MEMORY);
	tests->items[tests->count++] = (struct test){
		.input = copy_of(input),
		.answer = answer ? copy_of(answer) : NULL,
	};
}

static void fail_path(struct tests *tests, const char *path, const char *why)
{
	say_about_file(path, why);
	tests->errors++;
}

/* One of the lists takes the path. A link to a folder is dropped: it could lead in a circle. */
static void add_by_type(char *path, struct paths *files, struct paths *folders)
{
	struct stat about;

	if (stat(path, &about) == -1 || !S_ISDIR(about.st_mode))
		add_path(files, path);
	else if (lstat(path, &about) == 0 && S_ISDIR(about.st_mode))
		add_path(folders, path);
	else
		free(path);
}

/* Adds what is in one folder to the two lists. Returns 0, or an errno. */
static int list_folder(const char *path, struct paths *files, struct paths *folders)
{
	const char *slash = path[strlen(path) - 1] == '/' ? "" : "/";
	/* Without the right to enter the folder, its files could not be told from folders. */
	DIR *folder = access(path, X_OK) == 0 ? opendir(path) : NULL;

	if (!folder)
		return errno;
	errno = 0;
	for (const struct dirent *item; (item = readdir(folder)); errno = 0)
		if (item->d_name[0] != '.')
			add_by_type(joined(path, slash, item->d_name), files, folders);
	int error = errno;

	closedir(folder);
	return error;
}

static void list_files(struct tests *tests, const char *top, struct paths *files)
{
	struct paths folders = {0};

	add_path(&folders, copy_of(top));
	for (size_t i = 0; i < folders.count; i++) {
		int error = list_folder(folders.items[i], files, &folders);

		if (error)
			fail_path(tests, folders.items[i], strerror(error));
	}
	free_paths(&folders);
}

static int order_by_path(const void *one, const void *other)
{
	return compare_paths(((const struct test *)one)->input,
	                     ((const struct test *)other)->input);
}

static int order_by_input_pattern(const void *one, const void *other)
{
	return compare_without_numbers(((const struct test *)one)->input,
	                               ((const struct test *)other)->input);
}

static int order_by_answer_pattern(const void *one, const void *other)
{
	return compare_without_numbers(((const struct test *)one)->answer,
	                               ((const struct test *)other)->answer);
}

/* Sorts the tests from the first one on. */
static void sort_tests(struct tests *tests, size_t first, int (*order)(const void *, const void *))
{
	if (tests->count > first)
		qsort(tests->items + first, tests->count - first, sizeof *tests->items, order);
}

static int order_texts(const void *one, const void *other)
{
	return strcmp(*(char *const *)one, *(char *const *)other);
}

/* An answer may be named like an input, as out/1.in is. But it is never an input. */
static void drop_answers(struct paths *files, size_t fixed_bytes)
{
	struct paths answers = {0};
	struct buffer answer = {0};
	size_t kept = 0;

	for (size_t i = 0; i < files->count; i++)
		if (find_answer(files->items[i], fixed_bytes, &answer))
			add_path(&answers, copy_of(answer.data));
	buffer_free(&answer);
	if (answers.count == 0)
		return;
	qsort(answers.items, answers.count, sizeof(char *), order_texts);
	for (size_t i = 0; i < files->count; i++) {
		if (bsearch(&files->items[i], answers.items, answers.count, sizeof(char *),
		            order_texts))
			free(files->items[i]);
		else
			files->items[kept++] = files->items[i];
	}
	files->count = kept;
	free_paths(&answers);
}

/* A file that is named like the answer of a test must have an input too. */
static void report_missing_inputs(struct tests *tests, size_t first, const struct paths *others)
{
	struct buffer input = {0};

	sort_tests(tests, first, order_by_answer_pattern);
	for (size_t i = 0; i < others->count; i++) {
		const struct test key = {.answer = others->items[i]};
		const struct test *model = bsearch(&key, tests->items + first, tests->count - first,
		                                   sizeof key, order_by_answer_pattern);

		if (!model)
			continue;
		renumber_path(model->input, key.answer, &input);
		if (!file_exists(input.data))
			fail_path(tests, input.data,
			          "this input is missing, but its answer is there");
	}
	buffer_free(&input);
}

/* A file that is named like the input of a test is an input too. */
static void add_inputs_without_answers(struct tests *tests, size_t first,
                                       const struct paths *others)
{
	size_t pairs = tests->count - first;

	sort_tests(tests, first, order_by_input_pattern);
	for (size_t i = 0; i < others->count; i++) {
		const struct test key = {.input = others->items[i]};

		if (has_input_suffix(key.input) ||
		    (pairs > 0 && bsearch(&key, tests->items + first, pairs, sizeof key,
		                          order_by_input_pattern)))
			add_test(tests, key.input, NULL);
	}
}

static void find_in_folder(struct tests *tests, const char *top)
{
	struct paths files = {0}, others = {0};
	struct buffer answer = {0};
	size_t first = tests->count;

	list_files(tests, top, &files);
	drop_answers(&files, strlen(top));
	for (size_t i = 0; i < files.count; i++) {
		if (find_answer(files.items[i], strlen(top), &answer))
			add_test(tests, files.items[i], answer.data);
		else
			add_path(&others, copy_of(files.items[i]));
	}
	if (tests->count > first)
		report_missing_inputs(tests, first, &others);
	add_inputs_without_answers(tests, first, &others);
	sort_tests(tests, first, order_by_path);
	if (tests->count == first)
		fail_path(tests, top, "no test is here; a test is two files such as " TEST_NAMES);
	free_paths(&files);
	free_paths(&others);
	buffer_free(&answer);
}

void find_tests(struct tests *tests, const char *path)
{
	struct buffer answer = {0};
	struct stat about;

	if (stat(path, &about) == -1)
		fail_path(tests, path, strerror(errno));
	else if (S_ISDIR(about.st_mode))
		find_in_folder(tests, path);
	else
		add_test(tests, path, find_answer(path, 0, &answer) ? answer.data : NULL);
	buffer_free(&answer);
}

void free_tests(struct tests *tests)
{
	for (size_t i = 0; i < tests->count; i++) {
		free(tests->items[i].input);
		free(tests->items[i].answer);
	}
	free(tests->items);
}
