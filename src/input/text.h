/*
 * The clean-up layer: a file in any encoding and with any line ends, as lines of folded UTF-8
 * that still know their line and column in the file.
 */
#ifndef INPUT_TEXT_H
#define INPUT_TEXT_H

#include "input/characters.h"
#include "input/encoding.h"
#include "lib/message.h"
#include "lib/scan.h"

enum ending { ENDS_LF, ENDS_OTHERWISE, ENDS_WITH_FILE };

struct text {
	struct source source;
	struct error error;
	bool may_hold_list; /* whose lines may be far longer than rows */
	size_t number;      /* of the current line */
	struct span raw;    /* the current line as it is in the file, less its end */
	struct span line;   /* the same, cleaned */
	enum ending ending;
	bool after_cr;
	struct buffer cleaned;
	size_t saved_number;
};

void text_open(struct text *text, const char *path);

/* text_next for any line. Binary data is an error, unless the line is only being skipped. */
bool text_clean_next(struct text *text, bool skipping);

/* Moves to the next line if that is whole in the window, and has only bytes from low to high. */
static inline bool text_next_within(struct text *text, char low, char high)
{
	struct span rest = unread(&text->source.reader);
	size_t length = range_length(rest, low, high);

	if (text->after_cr || length == 0 || length == rest.length || rest.data[length] != '\n')
		return false;
	text->raw = text->line = (struct span){rest.data, length};
	text->ending = ENDS_LF;
	text->source.reader.start += length + 1;
	text->number++;
	return true;
}

/* Moves to the next line; false at the end of the file, or on an error. */
static inline bool text_next(struct text *text)
{
	/* A line of printable ASCII is clean as it stands. */
	return text_next_within(text, ' ', '~') || text_clean_next(text, false);
}

/* After text_rewind, text_next gives the marked line again, and later errors are forgotten. */
void text_save_line(struct text *text);
void text_save_start(struct text *text); /* marks the first line, before it is read */
void text_rewind(struct text *text);

/* The column in the file of a place in the current line. */
size_t text_column(const struct text *text, const char *place);

/* Notes the reason if the file ended in an error, and returns whether it ended well. */
bool text_ended_well(struct text *text);

#endif
