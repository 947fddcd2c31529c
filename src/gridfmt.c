/* gridfmt: show a grid stream as answers, tables or pictures. */
#include <stdlib.h>

#include "catalog/puzzles.h"
#include "lib/options.h"
#include "lib/reader.h"
#include "output/files.h"
#include "output/format.h"

#define FORMAT_NAMES "answer, input, text, tsv, json, time, svg, ppm or film"

static const struct tool tool = {
	.name = "gridfmt",
	.letters = "Hc:f:o:z:",
	.usage = "[-H] [-f format] [-c auto|always|never] [-o pattern] [-z pixels] [file ...]",
	.help = "Show a grid stream as answers, tables or pictures.\n"
		"    gridparse house.txt | mirrorbfs | gridfmt -f text\n"
		"  -c when        colour in text: auto, always or never\n"
		"  -f format      " FORMAT_NAMES "\n"
		"  -H             put the name before each line of an answer\n"
		"  -o pattern     write each input to a file of its own, such as %03d.in\n"
		"  -z pixels      the size of a cell in svg, ppm and film\n",
};

static bool terminal_wants_colour(void)
{
	const char *no_colour = getenv("NO_COLOR"), *terminal = getenv("TERM");

	return isatty(STDOUT_FILENO) && !(no_colour && *no_colour) &&
	       !(terminal && strcmp(terminal, "dumb") == 0);
}

enum when { AUTO, ALWAYS, NOT_AT_ALL };

static enum when colour_argument(void)
{
	static const char *const names[] = {"auto", "always", "never"};

	for (enum when when = AUTO; when <= NOT_AT_ALL; when++)
		if (strcmp(optarg, names[when]) == 0)
			return when;
	bad_argument('c', "auto, always or never");
}

int main(int argc, char **argv)
{
	enum format format = AS_ANSWER;
	struct view view = {.out = &standard_output};
	static struct files files;
	enum when colour = AUTO;

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case 'f':
			format = find_format(optarg);
			if (format == FORMATS)
				bad_argument('f', FORMAT_NAMES);
			break;
		case 'c': colour = colour_argument(); break;
		case 'H': view.with_names = true; break;
		case 'o':
			if (!read_pattern(&files, optarg))
				bad_argument(
					'o',
					"a file's name with one %d or %03d in it, and %% for a percent sign");
			view.files = &files;
			break;
		case 'z': view.cell_size = (size_t)number_argument('z', 1, MAX_CELL_SIZE); break;
		}
	}
	view.colour =
		colour == ALWAYS || (colour == AUTO && !view.files && terminal_wants_colour());
	if (format == AS_PPM && !view.files && isatty(STDOUT_FILENO))
		die("-f ppm is binary, and not for a terminal; send it to a file, or to pnmtopng");
	return finish_output(show_streams(input_paths(argv + optind), all_puzzles, format, &view));
}
