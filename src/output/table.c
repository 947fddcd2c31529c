#include "output/table.h"

#include "stream/matrix_lines.h"

void put_tsv_text(struct writer *out, const char *text)
{
	if (*text && strchr("=+-@\"", *text) && strcmp(text, "-") != 0)
		put_text(out, "./");
	put_text(out, text);
}

void start_tsv_line(struct writer *out, const struct record *record, uint64_t number)
{
	put_tsv_text(out, record_name(record));
	put_char(out, '\t');
	put_number(out, number);
	put_char(out, '\t');
	put_tsv_text(out, record_kind_name(record));
	put_char(out, '\t');
}

void put_failed_tsv(struct view *view, const struct record *record)
{
	start_tsv_line(view->out, record, record->case_number);
	put_text(view->out, "ERROR\t");
	put_tsv_text(view->out, buffer_text(&record->message));
	put_char(view->out, '\n');
}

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

void put_key(struct writer *out, const char *key)
{
	put_text(out, ",\"");
	put_text(out, key);
	put_text(out, "\":");
}

void put_optional(struct writer *out, const char *key, bool exists, uint64_t number)
{
	put_key(out, key);
	if (exists)
		put_number(out, number);
	else
		put_text(out, "null");
}

void put_member(struct writer *out, const char *key, uint64_t number)
{
	put_optional(out, key, true, number);
}

void start_object(struct writer *out, const struct record *record)
{
	put_text(out, "{\"name\":");
	put_string(out, record_name(record));
	put_member(out, "case", record->case_number);
	put_key(out, "kind");
	put_string(out, record_kind_name(record));
}

void put_json_size(struct writer *out, const struct grid *grid)
{
	put_format(out, ",\"size\":[%zu,%zu]", grid->rows, grid->cols);
}

void put_json_rows(struct writer *out, const char *key, const struct grid *grid)
{
	put_key(out, key);
	for (size_t row = 0; row < grid->rows; row++) {
		put_text(out, row ? "\",\"" : "[\"");
		put_span(out, grid_row(grid, row));
	}
	put_text(out, "\"]");
}

void start_position(struct writer *out, struct position at)
{
	put_char(out, '[');
	put_number(out, at.row + 1);
	put_char(out, ',');
	put_number(out, at.col + 1);
}

void put_json_position(struct writer *out, const char *key, bool exists, struct position at)
{
	put_key(out, key);
	if (exists)
		start_position(out, at);
	put_text(out, exists ? "]" : "null");
}

void put_failed_json(struct view *view, const struct record *record)
{
	start_object(view->out, record);
	put_key(view->out, "error");
	put_string(view->out, buffer_text(&record->message));
	put_text(view->out, "}\n");
}

void put_json_matrix(struct writer *out, const char *key, const struct matrix *matrix)
{
	put_key(out, key);
	for (size_t row = 0; row < matrix->rows; row++) {
		put_text(out, row ? "],[" : "[[");
		put_values(out, matrix, row, ',', "null");
	}
	put_text(out, "]]");
}
