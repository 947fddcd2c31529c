#include "judge/advice.h"

#include <errno.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <unistd.h>

#include "judge/quote.h"
#include "lib/escape.h"
#include "testset/names.h"

#define BLANKS " \t\n"
#define SHELL_SYMBOLS "!\"#$&'()*;<>?[\\]^`{|}~"

static const char role_options[ROLES] = {[VALIDATOR] = 'l', [REFERENCE] = 'r', [CHECKER] = 'k'};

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

/* Writes the text as one word of a shell. */
static void put_word(struct writer *out, struct span text)
{
	struct buffer shown = {0};

	add_printable(&shown, text);
	const char *quote = strpbrk(buffer_text(&shown), " " SHELL_SYMBOLS) ? "'" : "";

	put_text(out, quote);
	for (const char *byte = buffer_text(&shown); *byte; byte++) {
		if (*byte == '\'')
			put_text(out, "'\\''");
		else
			put_char(out, *byte);
	}
	put_text(out, quote);
	buffer_free(&shown);
}

static void put_class(struct writer *out, const char *path)
{
	const char *slash = strrchr(path, '/');
	const char *name = slash ? slash + 1 : path;

	if (slash) {
		put_text(out, "-cp ");
		put_word(out, span_between(path, name));
		put_char(out, ' ');
	}
	put_word(out, span_between(name, strrchr(path, '.')));
}

/* Writes the command that runs the source code. A compiled program is named after its role. */
static void put_way_to_run(struct writer *out, const char *path, enum program_role role)
{
	const struct language *language = language_of(path);

	if (!language->runner) {
		put_format(out, "./%s", role == CONTESTANT ? "a.out" : role_names[role]);
		return;
	}
	put_format(out, "%s ", language->runner);
	if (language->runs_class)
		put_class(out, path);
	else
		put_word(out, span_of(path));
}

static void advise_on_source(struct writer *out, const char *path, enum program_role role)
{
	const struct language *language = language_of(path);
	struct writer command = {0};

	put_text(out, "gridjudge runs a program, and compiles nothing. Type:\n");
	if (language->compiler) {
		put_format(out, "    %s ", language->compiler);
		if (!language->runner && role != CONTESTANT)
			put_format(out, "-o %s ", role_names[role]);
		put_word(out, span_of(path));
		put_char(out, '\n');
	}
	put_way_to_run(&command, path, role);
	if (role == CONTESTANT) {
		put_text(out, "    gridjudge ... ");
		put_span(out, buffer_span(&command.bytes));
	} else {
		put_format(out, "    gridjudge -%c ", role_options[role]);
		put_word(out, buffer_span(&command.bytes));
		put_text(out, " ...");
	}
	put_char(out, '\n');
	buffer_free(&command.bytes);
}

/* A whole command line was given as one word. If it has a pipe or the like, it needs a shell. */
static void advise_on_quotes(struct writer *out, const char *line)
{
	struct span rest = span_of(line);

	if (strpbrk(line, SHELL_SYMBOLS)) {
		put_text(out,
		         "A command line in quotes needs a shell. Type:\n    gridjudge ... sh -c ");
		put_word(out, rest);
	} else {
		put_text(out, "Drop the quotes around the command. Type:\n    gridjudge ...");
		while (rest.length) {
			put_char(out, ' ');
			put_word(out, take_until(&rest, ' '));
		}
	}
	put_char(out, '\n');
}

static void advise_on_file(struct writer *out, const char *path)
{
	if (access(path, X_OK) == -1) {
		put_text(out, "It has no permission to run. Type: chmod +x ");
		put_word(out, span_of(path));
		put_char(out, '\n');
	}
	if (!strchr(path, '/'))
		put_format(out, "A program in this folder is named ./%s\n",
		           excerpt(span_of(path)).text);
}

static bool is_file(const char *path)
{
	struct stat about;

	return stat(path, &about) == 0 && S_ISREG(about.st_mode);
}

/* Returns a new copy of the program's name. In a line of the jury, that is the first word. */
static struct buffer program_of(const struct contest *contest, enum program_role role)
{
	struct buffer program = {0};

	if (role == CONTESTANT) {
		buffer_add_text(&program, span_of(contest->commands[role].words[0]));
	} else {
		const char *start = contest->lines[role] + strspn(contest->lines[role], BLANKS);

		buffer_add_text(&program, span_between(start, start + strcspn(start, BLANKS)));
	}
	return program;
}

void give_advice(const struct contest *contest, enum program_role role)
{
	struct buffer program = program_of(contest, role);
	const char *path = buffer_text(&program);
	struct writer advice = {0};

	if (!is_file(path) && strchr(path, ' '))
		advise_on_quotes(&advice, path);
	else if (language_of(path))
		advise_on_source(&advice, path, role);
	else if (has_input_suffix(path))
		put_text(&advice, "-d takes one path. Give it the folder of the tests.\n");
	else if (is_file(path))
		advise_on_file(&advice, path);
	write_to_user(&advice);
	buffer_free(&program);
}

void cannot_run(const struct contest *contest, enum program_role role, int error)
{
	if (role == CONTESTANT)
		say("cannot run %s: %s", excerpt(span_of(contest->commands[role].words[0])).text,
		    strerror(error));
	else
		say("cannot run the %s: %s", role_names[role], strerror(error));
	give_advice(contest, role);
	exit(STATUS_TROUBLE);
}

/* Returns an errno if the program is source code with no #! line, or else 0. */
static int source_error(const char *path)
{
	FILE *file = language_of(path) && strchr(path, '/') ? fopen(path, "r") : NULL;
	char start[2];

	if (!file)
		return 0;
	bool is_script = fread(start, 1, 2, file) == 2 && memcmp(start, "#!", 2) == 0;

	fclose(file);
	if (is_script)
		return 0;
	return access(path, X_OK) == 0 ? ENOEXEC : EACCES;
}

void refuse_source(const struct contest *contest)
{
	for (enum program_role role = 0; role < ROLES; role++) {
		if (!has_role(contest, role))
			continue;
		struct buffer program = program_of(contest, role);
		int error = source_error(buffer_text(&program));

		buffer_free(&program);
		if (error)
			cannot_run(contest, role, error);
	}
}
