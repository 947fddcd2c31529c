#include "judge/advice.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "lib/escape.h"
#include "lib/message.h"

static const struct language {
	const char *suffix;
	const char *compiler; /* NULL if there is nothing to build */
	const char *runner;   /* NULL for a.out */
} languages[] = {
	{".c", "cc -O2", NULL},      {".cc", "c++ -O2", NULL},   {".cpp", "c++ -O2", NULL},
	{".cxx", "c++ -O2", NULL},   {".py", NULL, "python3"},   {".js", NULL, "node"},
	{".mjs", NULL, "node"},      {".java", "javac", "java"}, {".class", NULL, "java"},
	{".jar", NULL, "java -jar"},
};

static const struct language *language_of(const char *path)
{
	const char *suffix = strrchr(path, '.');

	for (size_t i = 0; suffix && i < sizeof languages / sizeof *languages; i++)
		if (strcmp(suffix, languages[i].suffix) == 0)
			return &languages[i];
	return NULL;
}

/* Writes a space, and the text as one word of a shell. */
static void put_word(struct span text)
{
	struct buffer shown = {0};
	const char *quote = "";

	add_printable(&shown, text);
	if (strpbrk(buffer_text(&shown), " !\"#$&'()*;<>?[\\]^`{|}~"))
		quote = "'";
	fprintf(stderr, " %s", quote);
	for (const char *byte = buffer_text(&shown); *byte; byte++)
		fprintf(stderr, *byte == '\'' ? "'\\'%c" : "%c", *byte);
	fputs(quote, stderr);
	buffer_free(&shown);
}

static void advise(const struct language *language, const char *path)
{
	const char *slash = strrchr(path, '/');

	fputs("gridjudge runs a program, and compiles nothing. Type:\n", stderr);
	if (language->compiler) {
		fprintf(stderr, "    %s", language->compiler);
		put_word(span_of(path));
		fputc('\n', stderr);
	}
	fprintf(stderr, "    ... | gridjudge %s", language->runner ? language->runner : "./a.out");
	if (language->runner && strcmp(language->runner, "java") == 0) {
		if (slash) {
			fputs(" -cp", stderr);
			put_word(span_between(path, slash + 1));
		}
		put_word(span_between(slash ? slash + 1 : path, strrchr(path, '.')));
	} else if (language->runner) {
		put_word(span_of(path));
	}
	fputc('\n', stderr);
}

void cannot_run(const char *command, int error)
{
	struct stat about;

	say("cannot run %s: %s", excerpt(span_of(command)).text, strerror(error));
	if (language_of(command)) {
		advise(language_of(command), command);
	} else if (stat(command, &about) == 0 && S_ISREG(about.st_mode)) {
		if (access(command, X_OK) == -1) {
			fputs("It lacks its run bit. Type: chmod +x", stderr);
			put_word(span_of(command));
			fputc('\n', stderr);
		}
		if (!strchr(command, '/'))
			fprintf(stderr, "A program in this folder is named ./%s\n",
			        excerpt(span_of(command)).text);
	}
	exit(STATUS_TROUBLE);
}

void refuse_source(const char *command)
{
	FILE *file = language_of(command) && strchr(command, '/') ? fopen(command, "r") : NULL;
	char start[2] = "";

	if (!file)
		return;
	bool is_script = fread(start, 1, 2, file) == 2 && start[0] == '#' && start[1] == '!';

	fclose(file);
	if (!is_script)
		cannot_run(command, access(command, X_OK) == 0 ? ENOEXEC : EACCES);
}
