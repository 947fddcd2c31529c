#include "output/tsv.h"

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
