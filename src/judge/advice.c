#include "judge/advice.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/escape.h"
#include "lib/message.h"

#define SHELL_SYMBOLS "!\"#$&'()*;<>?[\\]^`{|}~"

static const struct language {
	const char *suffix;
	const char *compiler; /* It is NULL if there is nothing to build. */
	const char *runner;   /* It is NULL if the compiler makes a.out. */
	bool runs_class;      /* The runner takes the name of a class, and not of a file. */
} languages[] = {
	{.suffix = ".c", .compiler = "cc -O2"},
	{.suffix = ".cc", .compiler = "c++ -O2"},
	{.suffix = ".cpp", .compiler = "c++ -O2"},
	{.suffix = ".cxx", .compiler = "c++ -O2"},
	{.suffix = ".py", .runner = "python3"},
	{.suffix = ".js", .runner = "node"},
	{.suffix = ".mjs", .runner = "node"},
	{.suffix = ".java", .compiler = "javac", .runner = "java", .runs_class = true},
	{.suffix = ".class", .runner = "java", .runs_class = true},
	{.suffix = ".jar", .runner = "java -jar"},
};

static const struct language *language_of(const char *path)
{
	const char *suffix = strrchr(path, '.');

	for (size_t i = 0; suffix && i < sizeof languages / sizeof *languages; i++)
		if (strcmp(suffix, languages[i].suffix) == 0)
			return &languages[i];
	return NULL;
}

/* Writes a space, and then the text as one word of a shell. */
static void put_word(struct span text)
{
	struct buffer shown = {0};

	add_printable(&shown, text);
	const char *quote = strpbrk(buffer_text(&shown), " " SHELL_SYMBOLS) ? "'" : "";

	fprintf(stderr, " %s", quote);
	for (const char *byte = buffer_text(&shown); *byte; byte++) {
		if (*byte == '\'')
			fputs("'\\''", stderr);
		else
			fputc(*byte, stderr);
	}
	fputs(quote, stderr);
	buffer_free(&shown);
}

static void put_class(const char *path)
{
	const char *slash = strrchr(path, '/');
	const char *name = slash ? slash + 1 : path;

	if (slash) {
		fputs(" -cp", stderr);
		put_word(span_between(path, name));
	}
	put_word(span_between(name, strrchr(path, '.')));
}

static void advise_on_source(const struct language *language, const char *path)
{
	fputs("gridjudge runs a program, and compiles nothing. Type:\n", stderr);
	if (language->compiler) {
		fprintf(stderr, "    %s", language->compiler);
		put_word(span_of(path));
		fputc('\n', stderr);
	}
	fprintf(stderr, "    ... | gridjudge %s", language->runner ? language->runner : "./a.out");
	if (language->runs_class)
		put_class(path);
	else if (language->runner)
		put_word(span_of(path));
	fputc('\n', stderr);
}

/* A whole command line was given as one word. If it has a pipe or the like, it needs a shell. */
static void advise_on_line(const char *line)
{
	struct span rest = span_of(line);

	if (strpbrk(line, SHELL_SYMBOLS)) {
		fputs("A command line in quotes needs a shell. Type:\n", stderr);
		fputs("    ... | gridjudge sh -c", stderr);
		put_word(rest);
	} else {
		fputs("Drop the quotes around the command. Type:\n", stderr);
		fputs("    ... | gridjudge", stderr);
		while (rest.length)
			put_word(take_until(&rest, ' '));
	}
	fputc('\n', stderr);
}

static void advise_on_file(const char *path)
{
	if (access(path, X_OK) == -1) {
		fputs("It has no permission to run. Type: chmod +x", stderr);
		put_word(span_of(path));
		fputc('\n', stderr);
	}
	if (!strchr(path, '/'))
		fprintf(stderr, "A program in this folder is named ./%s\n",
		        excerpt(span_of(path)).text);
}

void cannot_run(const char *command, int error)
{
	const struct language *language = language_of(command);
	struct stat about;
	bool is_file = stat(command, &about) == 0 && S_ISREG(about.st_mode);

	say("cannot run %s: %s", excerpt(span_of(command)).text, strerror(error));
	if (!is_file && strchr(command, ' '))
		advise_on_line(command);
	else if (language)
		advise_on_source(language, command);
	else if (is_file)
		advise_on_file(command);
	exit(STATUS_TROUBLE);
}

void refuse_source(const char *command)
{
	if (!language_of(command) || !strchr(command, '/'))
		return;
	FILE *file = fopen(command, "r");
	char start[2];

	if (!file)
		return;
	bool is_script = fread(start, 1, 2, file) == 2 && memcmp(start, "#!", 2) == 0;

	fclose(file);
	if (!is_script)
		cannot_run(command, access(command, X_OK) == 0 ? ENOEXEC : EACCES);
}
