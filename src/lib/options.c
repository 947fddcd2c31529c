#include "lib/options.h"

#include <errno.h>
#include <fcntl.h>
#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

#include "lib/escape.h"
#include "lib/writer.h"

#define VERSION "1.0.0"

static const struct tool *this_tool;

/* The length of the usage's first item: a word, or a group in brackets with its dots. */
static size_t item_length(const char *usage)
{
	size_t group = usage[0] == '[' ? strcspn(usage, "]") : 0;

	return group + strcspn(usage + group, " ");
}

/* Folds the usage between its items, so that it fits a terminal. */
static const char *usage_lines(void)
{
	enum { MAX_COLUMNS = 79 };
	static struct writer lines;
	size_t indent = strlen("usage: ") + strlen(this_tool->name);
	size_t column = indent;

	put_format(&lines, "usage: %s", this_tool->name);
	for (const char *rest = this_tool->usage; *rest; rest += strspn(rest, " ")) {
		size_t length = item_length(rest);

		if (column + 1 + length > MAX_COLUMNS) {
			put_format(&lines, "\n%*s", (int)indent, "");
			column = indent;
		}
		put_format(&lines, " %.*s", (int)length, rest);
		column += 1 + length;
		rest += length;
	}
	put_char(&lines, '\0');
	return lines.bytes.data;
}

static _Noreturn void show_help(void)
{
	put_format(&standard_output,
	           "%s\n%s"
	           "  -h, --help     show this help\n"
	           "  -V, --version  show the version\n"
	           "See %s(1), and gridtools(7) for a tour.\n",
	           usage_lines(), this_tool->help, this_tool->name);
	exit(finish_output(STATUS_DONE));
}

static _Noreturn void show_version(void)
{
	put_format(&standard_output, "%s (gridtools) " VERSION "\n", this_tool->name);
	exit(finish_output(STATUS_DONE));
}

static _Noreturn void long_option(const char *word)
{
	if (strcmp(word, "--help") == 0)
		show_help();
	if (strcmp(word, "--version") == 0)
		show_version();
	usage_error("unknown option %s", excerpt(span_of(word)).text);
}

/*
 * If a standard descriptor is closed, the next file to be opened would take its place. So it gets
 * /dev/null, opened the wrong way round: each read or write then fails, as it should.
 */
static void fill_closed_descriptors(void)
{
	for (int fd = STDIN_FILENO; fd <= STDERR_FILENO; fd++) {
		int wrong_way = fd == STDIN_FILENO ? O_WRONLY : O_RDONLY;

		if (fcntl(fd, F_GETFD) == -1 && open("/dev/null", wrong_way) == -1)
			die("cannot open /dev/null: %s", strerror(errno));
	}
}

static void start_tool(const struct tool *tool)
{
	this_tool = tool;
	program_name = tool->name;
	fill_closed_descriptors();
}

int next_option(int argc, char **argv, const struct tool *tool)
{
	char letters[64];

	if (!this_tool)
		start_tool(tool);
	/* Options end at the first operand, even where getopt would look further. */
	if (optind >= argc || argv[optind][0] != '-' || argv[optind][1] == '\0')
		return -1;
	if (argv[optind][1] == '-' && argv[optind][2] != '\0')
		long_option(argv[optind]);

	snprintf(letters, sizeof letters, ":hV%s", tool->letters);

	int option = getopt(argc, argv, letters);
	char letter[] = {(char)optopt, '\0'};

	switch (option) {
	case 'h': show_help();
	case 'V': show_version();
	case ':': usage_error("-%s needs a value", letter);
	case '?': usage_error("unknown option -%s", excerpt(span_of(letter)).text);
	default: return option;
	}
}

void usage_error(const char *format, ...)
{
	char text[512];
	va_list arguments;

	va_start(arguments, format);
	vsnprintf(text, sizeof text, format, arguments);
	va_end(arguments);
	die("%s\n%s", text, usage_lines());
}

void bad_argument(int option, const char *wanted)
{
	usage_error("-%c takes %s, not '%s'", option, wanted, excerpt(span_of(optarg)).text);
}

uint64_t number_argument(int option, uint64_t min, uint64_t max)
{
	uint64_t number;
	char wanted[80];

	if (parse_number(span_of(optarg), &number) && number >= min && number <= max)
		return number;
	snprintf(wanted, sizeof wanted, "a number from %" PRIu64 " to %" PRIu64, min, max);
	bad_argument(option, wanted);
}

size_t pair_argument(uint64_t pair[static 2])
{
	struct span rest = span_of(optarg);

	if (!take_number(&rest, &pair[0]))
		return 0;
	if (rest.length == 0)
		return 1;
	return take_text(&rest, ",") && parse_number(rest, &pair[1]) ? 2 : 0;
}
