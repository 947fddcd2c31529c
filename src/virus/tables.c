/* The answer of an outbreak for scripts: tsv and json. */
#include "output/json.h"
#include "output/tsv.h"
#include "virus/virus.h"

static bool show_tsv(struct view *view, const struct record *record)
{
	start_tsv_line(view->out, record, record->case_number);
	put_number(view->out, virus_of(record)->outbreak.safe);
	put_char(view->out, '\t');
	put_number(view->out, virus_of(record)->outbreak.last);
	put_char(view->out, '\n');
	return true;
}

static bool show_json(struct view *view, const struct record *record)
{
	const struct virus *virus = virus_of(record);
	struct writer *out = view->out;

	open_json_object(out, record);
	put_json_size(out, &virus->grid);
	put_json_key(out, "row");
	for (size_t row = 0; row < virus->grid.rows; row++) {
		put_text(out, row ? "\",\"" : "[\"");
		put_initial_row(out, virus, row);
	}
	put_text(out, "\"]");
	put_json_optional(out, "deadline", virus->rules.deadline != NEVER, virus->rules.deadline);
	put_json_number(out, "delay", virus->rules.delay);
	put_json_number(out, "neighbours", virus->rules.diagonal ? 8 : 4);
	put_json_number(out, "safe", virus->outbreak.safe);
	put_json_number(out, "last", virus->outbreak.last);
	put_json_rows(out, "state", &virus->grid);
	if (virus->outbreak.with_times)
		put_json_matrix(out, "time", &virus->outbreak.times);
	close_json_object(out);
	return true;
}

const struct tables virus_tables = {.show_tsv = show_tsv, .show_json = show_json};
