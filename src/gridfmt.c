/* gridfmt: show a grid stream as answers, tables or pictures. */
#include <stdlib.h>

#include "blocks/blocks.h"
#include "custom/custom.h"
#include "lib/options.h"
#include "lib/reader.h"
#include "maze/maze.h"
#include "mirror/mirror.h"
#include "output/files.h"
#include "output/format.h"
#include "virus/virus.h"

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

static const struct display displays[] = {
	{
		.kind = &mirror_kind,
		.text_formats = &mirror_text_formats,
		.tables = &mirror_tables,
		.pictures = &mirror_pictures,
	},
	{
		.kind = &blocks_kind,
		.text_formats = &blocks_text_formats,
		.tables = &blocks_tables,
		.pictures = &blocks_pictures,
	},
	{
		.kind = &virus_kind,
		.text_formats = &virus_text_formats,
		.tables = &virus_tables,
		.pictures = &virus_pictures,
	},
	{
		.kind = &maze_kind,
		.text_formats = &maze_text_formats,
		.tables = &maze_tables,
		.pictures = &maze_pictures,
	},
	{.kind = &custom_kind, .text_formats = &custom_text_formats},
	{.kind = NULL},
};

static bool environment_allows_colour(void)
{
	const char *no_colour = getenv("NO_COLOR");
	const char *terminal = getenv("TERM");

	if (no_colour && *no_colour)
		return false;
	return !terminal || strcmp(terminal, "dumb") != 0;
}

enum colour_use { COLOUR_AUTO, COLOUR_ALWAYS, COLOUR_NEVER };

static enum colour_use colour_argument(void)
{
	if (strcmp(optarg, "auto") == 0)
		return COLOUR_AUTO;
	if (strcmp(optarg, "always") == 0)
		return COLOUR_ALWAYS;
	if (strcmp(optarg, "never") == 0)
		return COLOUR_NEVER;
	bad_argument('c', "auto, always or never");
}

static enum format format_argument(void)
{
	enum format format = find_format(optarg);

	if (format == FORMATS)
		bad_argument('f', FORMAT_NAMES);
	return format;
}

static struct files *pattern_argument(void)
{
	static struct files files;
	const char *wanted = "a file's name with one %d or %03d in it, and %% for a percent sign";

	if (!read_pattern(&files, optarg))
		bad_argument('o', wanted);
	return &files;
}

int main(int argc, char **argv)
{
	enum format format = AS_ANSWER;
	enum colour_use colour = COLOUR_AUTO;
	struct view view = {.out = &standard_output};

	for (int option; (option = next_option(argc, argv, &tool)) != -1;) {
		switch (option) {
		case 'c': colour = colour_argument(); break;
		case 'f': format = format_argument(); break;
		case 'H': view.with_names = true; break;
		case 'o': view.files = pattern_argument(); break;
		case 'z': view.cell_size = (size_t)number_argument('z', 1, MAX_CELL_SIZE); break;
		}
	}

	bool to_terminal = !view.files && isatty(STDOUT_FILENO);

	if (colour == COLOUR_AUTO)
		view.colour = to_terminal && environment_allows_colour();
	else
		view.colour = colour == COLOUR_ALWAYS;
	if (format == AS_PPM && to_terminal)
		die("-f ppm is binary, and not for a terminal; send it to a file, or to pnmtopng");
	return finish_output(show_streams(input_paths(argv + optind), displays, format, &view));
}
