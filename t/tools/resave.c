/* resave SEED [untitled] <clean: saves an input again, in a random mix of people's ways. */
#include <stdio.h>
#include <string.h>
#include <uchar.h>

#include "dice.h"

enum encoding { UTF8, UTF8_MARKED, UTF16_LITTLE, UTF16_BIG, ENCODINGS };

static struct {
	enum encoding encoding;
	const char32_t *newline, *indent, *separator, *trailer, *title;
	bool quoted, full_width, ellipses, invisibles, double_spaced, fenced;
	bool no_closing_zero, no_final_newline, control_z;
} habit;

static void put_byte(uint32_t byte)
{
	putchar((int)(byte & 0xff));
}

/* Every code here is under 0x10000. */
static void put_code(uint32_t code)
{
	if (habit.encoding >= UTF16_LITTLE) {
		put_byte(habit.encoding == UTF16_BIG ? code >> 8 : code);
		put_byte(habit.encoding == UTF16_BIG ? code : code >> 8);
	} else if (code < 0x80) {
		put_byte(code);
	} else {
		put_byte(code < 0x800 ? 0xc0 | code >> 6 : 0xe0 | code >> 12);
		if (code >= 0x800)
			put_byte(0x80 | (code >> 6 & 0x3f));
		put_byte(0x80 | (code & 0x3f));
	}
}

static void put(const char32_t *text)
{
	for (; *text; text++)
		put_code(*text);
}

static void start_line(void)
{
	static bool started;

	if (started)
		put(habit.newline);
	if (started && habit.double_spaced)
		put(habit.newline);
	started = true;
}

static void put_cells(const char *cells, size_t count)
{
	put(habit.quoted ? U"\"" : U"");
	for (size_t i = 0; i < count; i++) {
		if (habit.ellipses && i + 3 <= count && memcmp(cells + i, "...", 3) == 0) {
			put(U"\u2026");
			i += 2;
		} else {
			put_code((uint32_t)cells[i] + (habit.full_width && roll(2) ? 0xfee0 : 0));
		}
		if (habit.invisibles && roll(4) == 0)
			put(U"\u200b");
	}
	put(habit.quoted ? U"\"" : U"");
}

static void put_data(const char *line, bool is_header)
{
	start_line();
	put(habit.indent);
	while (*line) {
		size_t count = is_header || !*habit.separator ? strcspn(line, " ") : 1;

		put_cells(line, count);
		line += count + (line[count] == ' ');
		if (*line)
			put(*habit.separator ? habit.separator : U" ");
	}
	put(habit.trailer);
}

static void choose_habit(void)
{
	static const char32_t *const newlines[] = {U"\n", U"\r\n", U"\r"};
	static const char32_t *const indents[] = {U"",      U"", U"    ", U"\t", U"\u00a0\u00a0",
	                                          U"\u3000"};
	static const char32_t *const separators[] = {U"",  U"",  U"",   U" ",     U"\t",
	                                             U",", U";", U", ", U"\u00a0"};
	static const char32_t *const trailers[] = {U"", U"", U" ", U"\t\t", U",,,", U";;"};
	static const char32_t *const titles[] = {U"", U"", U"Sample input 1",
	                                         U"\uc608\uc81c \uc785\ub825 1"};
	bool *const switches[] = {
		&habit.quoted,          &habit.full_width,       &habit.ellipses,
		&habit.invisibles,      &habit.double_spaced,    &habit.fenced,
		&habit.no_closing_zero, &habit.no_final_newline, &habit.control_z};

	habit.encoding = (enum encoding)roll(ENCODINGS);
	habit.newline = PICK(newlines);
	habit.indent = PICK(indents);
	habit.separator = PICK(separators);
	habit.trailer = PICK(trailers);
	habit.title = PICK(titles);
	for (size_t i = 0; i < sizeof switches / sizeof *switches; i++)
		*switches[i] = roll(4) == 0;
}

static void put_line(const char32_t *text)
{
	start_line();
	put(text);
}

int main(int argc, char **argv)
{
	static char lines[2][1 << 15];

	if (argc < 2 || !fgets(lines[0], sizeof *lines, stdin))
		return 2;
	seed_dice(number_of(argv[1]));
	choose_habit();
	put(habit.encoding == UTF8 ? U"" : U"\ufeff");
	if (*habit.title && argc == 2)
		put_line(habit.title);
	if (habit.fenced)
		put_line(U"```text");
	for (size_t count = 0, more = 1; more; count++) {
		char *line = lines[count % 2], *next = lines[(count + 1) % 2];

		more = fgets(next, sizeof *lines, stdin) != NULL;
		line[strcspn(line, "\n")] = '\0';
		/* One short chain with no 0 could be a house's size, and is rightly refused. */
		if (strcmp(line, "0") != 0 || !habit.no_closing_zero || count < 2)
			put_data(line, strchr(line, ' ') ||
			                       (count == 0 && argc == 2 && strchr("#.!*", *next)));
	}
	if (habit.fenced)
		put_line(U"```");
	put(habit.no_final_newline ? U"" : habit.newline);
	put(habit.control_z ? U"\x1a" : U"");
	return 0;
}
