/*
 * A file in any encoding and with any line ends, as lines of UTF-8. Each character that stands for
 * ASCII is folded into that ASCII. A place in a line still knows its column in the file.
 */
#ifndef TEXT_TEXT_H
#define TEXT_TEXT_H

#include "lib/message.h"
#include "lib/scan.h"
#include "text/characters.h"
#include "text/encoding.h"

enum ending { ENDS_LF, ENDS_OTHERWISE, ENDS_WITH_FILE };

struct text {
	const char *path;
	struct source source;
	struct error error;
	/* These two allow a line that is far longer than any row. */
	bool may_hold_list;
	uint64_t promised_cells;
	size_t number;    /* The number of the current line. */
	struct span raw;  /* The current line as it is in the file, without its end. */
	struct span line; /* The same line, folded. */
	enum ending ending;
	bool after_cr;
	struct buffer folded;
	size_t saved_number; /* This is 0 until a line has been saved. */
};

/* These note an error in the whole file, in the current line, or at a place in that line. */
#define FAIL_FILE(text, ...) FAIL(&(text)->error, 0, 0, __VA_ARGS__)
#define FAIL_LINE(text, ...) FAIL(&(text)->error, (text)->number, 0, __VA_ARGS__)
#define FAIL_PLACE(text, place, ...)                                                               \
	FAIL(&(text)->error, (text)->number, text_column(text, place), __VA_ARGS__)

static inline bool has_failed(const struct text *text)
{
	return has_error(&text->error);
}

void text_open(struct text *text, const char *path);
void text_free(struct text *text);

/* These move past any line. Binary data is an error, but not in a line that is skipped. */
bool text_fold_next(struct text *text);
bool text_skip(struct text *text);

/* Moves to the next line if that is whole in the window, and has only bytes from low to high. */
static inline bool text_next_within(struct text *text, char low, char high)
{
	struct span rest = unread(&text->source.reader);
	size_t length = range_length(rest, low, high);
	struct span after = span_after(rest, length);

	if (text->after_cr || length == 0)
		return false;
	if (take_text(&after, "\n"))
		text->ending = ENDS_LF;
	else if (take_text(&after, "\r\n"))
		text->ending = ENDS_OTHERWISE;
	else
		return false;
	text->raw = (struct span){.data = rest.data, .length = length};
	text->line = text->raw;
	text->source.reader.start += rest.length - after.length;
	text->number++;
	return true;
}

/* Moves to the next line. Returns false at the end of the file, or on an error. */
static inline bool text_next(struct text *text)
{
	/* A line of printable ASCII needs no folding. */
	return text_next_within(text, ' ', '~') || text_fold_next(text);
}

/*
 * After text_rewind, text_next gives the saved line again, and any error is forgotten. The file
 * stays in memory from the saved line on, until that line is read again or forgotten.
 */
void text_save_line(struct text *text);
void text_save_start(struct text *text); /* Saves the first line, before it is read. */
void text_rewind(struct text *text);
void text_forget_saved_line(struct text *text);

/* A line to come back to, which leaves any saved line as it is. */
struct text_mark {
	size_t offset, number;
	bool had_saved_line;
};

/* Each mark must be returned to. After that, text_next gives the marked line again. */
struct text_mark text_mark_line(struct text *text);
void text_return(struct text *text, struct text_mark mark);

/* The column in the file of a place in the current line. */
size_t text_column(const struct text *text, const char *place);

/* Adds words to the end of the error that has been noted. */
void add_to_error(struct text *text, const char *format, ...) PRINTF_LIKE(2, 3);

/* Returns false, and notes the reason, if the file ended because it could not be read. */
bool text_ended_well(struct text *text);

#endif
