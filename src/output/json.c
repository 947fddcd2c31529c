#include "output/json.h"

#include "stream/matrix_lines.h"

/* A record's text is printable UTF-8 already, so only these two need an escape. */
static void put_string(struct writer *out, const char *text)
{
	put_char(out, '"');
	for (; *text; text++) {
		if (*text == '"' || *text == '\\')
			put_char(out, '\\');
		put_char(out, *text);
	}
	put_char(out, '"');
}

void put_json_key(struct writer *out, const char *key)
{
	put_text(out, ",\"");
	put_text(out, key);
	put_text(out, "\":");
}

void put_json_optional(struct writer *out, const char *key, bool exists, uint64_t number)
{
	put_json_key(out, key);
	if (exists)
		put_number(out, number);
	else
		put_text(out, "null");
}

void put_json_number(struct writer *out, const char *key, uint64_t number)
{
	put_json_optional(out, key, true, number);
}

void open_json_object(struct writer *out, const struct record *record)
{
	put_text(out, "{\"name\":");
	put_string(out, record_name(record));
	put_json_number(out, "case", record->case_number);
	put_json_key(out, "kind");
	put_string(out, record_kind_name(record));
}

void close_json_object(struct writer *out)
{
	put_text(out, "}\n");
}

void put_json_size(struct writer *out, const struct grid *grid)
{
	put_format(out, ",\"size\":[%zu,%zu]", grid->rows, grid->cols);
}

void put_json_rows(struct writer *out, const char *key, const struct grid *grid)
{
	put_json_key(out, key);
	for (size_t row = 0; row < grid->rows; row++) {
		put_text(out, row ? "\",\"" : "[\"");
		put_span(out, grid_row(grid, row));
	}
	put_text(out, "\"]");
}

void open_json_position(struct writer *out, struct position at)
{
	put_char(out, '[');
	put_number(out, at.row + 1);
	put_char(out, ',');
	put_number(out, at.col + 1);
}

void put_json_position(struct writer *out, const char *key, bool exists, struct position at)
{
	put_json_key(out, key);
	if (exists) {
		open_json_position(out, at);
		put_char(out, ']');
	} else {
		put_text(out, "null");
	}
}

void put_failed_json(struct view *view, const struct record *record)
{
	open_json_object(view->out, record);
	put_json_key(view->out, "error");
	put_string(view->out, buffer_text(&record->message));
	close_json_object(view->out);
}

void put_json_matrix(struct writer *out, const char *key, const struct matrix *matrix)
{
	put_json_key(out, key);
	for (size_t row = 0; row < matrix->rows; row++) {
		put_text(out, row ? "],[" : "[[");
		put_values(out, matrix, row, ',', "null");
	}
	put_text(out, "]]");
}
