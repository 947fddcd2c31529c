/* The answer of a list for scripts: tsv and json. */
#include "blocks/blocks.h"
#include "output/json.h"
#include "output/tsv.h"

static bool show_tsv(struct view *view, const struct record *record)
{
	for (size_t i = 0; i < blocks_of(record)->count; i++) {
		struct chain_result result = blocks_of(record)->chains[i].result;

		start_tsv_line(view->out, record, blocks_of(record)->chains[i].number);
		put_text(view->out, result.verdict == VALID ? "VALID\t" : "NOT\t");
		if (result.verdict != VALID) {
			put_text(view->out, chain_verdict_names[result.verdict]);
			put_char(view->out, ' ');
			put_number(view->out, result.place);
		}
		put_char(view->out, '\n');
	}
	return true;
}

static bool show_json(struct view *view, const struct record *record)
{
	struct writer *out = view->out;

	for (size_t i = 0; i < blocks_of(record)->count; i++) {
		const struct chain *chain = &blocks_of(record)->chains[i];

		open_json_object(out, record);
		put_json_number(out, "chain", chain->number);
		put_text(out, ",\"digits\":\"");
		put_span(out, chain_digits(blocks_of(record), chain));
		put_text(out, "\",\"verdict\":\"");
		put_text(out, chain_verdict_names[chain->result.verdict]);
		put_char(out, '"');
		put_json_optional(out, "place", chain->result.verdict != VALID,
		                  chain->result.place);
		close_json_object(out);
	}
	return true;
}

const struct tables blocks_tables = {.show_tsv = show_tsv, .show_json = show_json};
