/* A line for each grid or chain: name, number, kind, answer, detail. */
#include "output/tsv.h"

#include "output/format.h"
#include "stream/blocks_kind.h"

void put_tsv_text(struct writer *out, const char *text)
{
	if (*text && strchr("=+-@\"", *text) && strcmp(text, "-") != 0)
		put_text(out, "./");
	put_text(out, text);
}

static void start_line(struct writer *out, const struct record *record, uint64_t number)
{
	put_tsv_text(out, record_name(record));
	put_char(out, '\t');
	put_number(out, number);
	put_char(out, '\t');
	put_tsv_text(out, record_kind_name(record));
	put_char(out, '\t');
}

static bool show_house(struct view *view, const struct record *record)
{
	start_line(view->out, record, record->case_number);
	if (record->house.route.exists)
		put_number(view->out, record->house.route.count);
	else
		put_text(view->out, "-1");
	put_text(view->out, "\t\n");
	return true;
}

static bool show_list(struct view *view, const struct record *record)
{
	for (size_t i = 0; i < record->list.count; i++) {
		struct finding finding = record->list.chains[i].finding;

		start_line(view->out, record, record->list.chains[i].number);
		put_text(view->out, finding.verdict == VALID ? "VALID\t" : "NOT\t");
		if (finding.verdict != VALID) {
			put_text(view->out, verdict_names[finding.verdict]);
			put_char(view->out, ' ');
			put_number(view->out, finding.place);
		}
		put_char(view->out, '\n');
	}
	return true;
}

static bool show_campus(struct view *view, const struct record *record)
{
	start_line(view->out, record, record->case_number);
	put_number(view->out, record->campus.outbreak.safe);
	put_char(view->out, '\t');
	put_number(view->out, record->campus.outbreak.last);
	put_char(view->out, '\n');
	return true;
}

static void show_failed(struct view *view, const struct record *record)
{
	start_line(view->out, record, record->case_number);
	put_text(view->out, "ERROR\t");
	put_tsv_text(view->out, buffer_text(&record->error));
	put_char(view->out, '\n');
}

const struct format tsv_format = {
	.name = "tsv",
	.needs_results = true,
	.show = {[MIRROR] = show_house, [BLOCKS] = show_list, [VIRUS] = show_campus},
	.show_failed = show_failed,
};
