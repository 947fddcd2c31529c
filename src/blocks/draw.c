/* The figure of a list: each chain as wooden pieces, pulled apart where they do not fit. */
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>

#include "blocks/blocks.h"
#include "lib/memory.h"
#include "output/svg.h"

/* Pieces are drawn PIECE units square, and scaled to the cell size. */
enum { PIECE = 48, PEG = 10, GAP = 2 * PEG + 8, ELLIPSIS_WIDTH = 34 };
enum { MAX_PIECES_DRAWN = 16, MAX_CHAINS_DRAWN = 200, LABEL_WIDTH = 96 };

#define WOOD "fill=\"#ecd3a5\" stroke=\"#6f4e21\""
#define OTHER_WOOD "fill=\"#dcb878\" stroke=\"#6f4e21\""
#define FAULTY_WOOD "fill=\"#fbe3d3\" stroke=\"#c44e00\" stroke-width=\"3\""

/* The caption counts the whole list, so it is written last. */
struct tally {
	struct buffer title;
	size_t caption_baseline;
	uint64_t chains, valid, unchecked;
};

/* Follows one side of a piece: down the right for a direction of 1, up the left for -1. */
static void put_side(struct page *page, enum edge edge, int direction)
{
	int out = (edge > 0 ? PEG : -PEG) * direction;

	if (edge == SQUARE_PEG || edge == SQUARE_SOCKET)
		put_format(&page->body, "v%dh%dv%dh%dv%d", 15 * direction, out, 18 * direction,
		           -out, 15 * direction);
	else if (edge == ROUND_PEG || edge == ROUND_SOCKET)
		put_format(&page->body, "v%da%d %d 0 0 %d 0 %dv%d", 14 * direction, PEG, PEG,
		           edge > 0, 2 * PEG * direction, 14 * direction);
	else
		put_format(&page->body, "v%d", PIECE * direction);
}

static void put_piece(struct page *page, size_t x, char digit, const char *wood)
{
	put_format(&page->body, "<path d=\"M%zu 0h%d", x, PIECE);
	put_side(page, right_edge(digit), 1);
	put_format(&page->body, "h-%d", PIECE);
	put_side(page, left_edge(digit), -1);
	put_format(&page->body, "z\" %s%s/><text x=\"%zu\" y=\"30\">%c</text>\n", wood,
	           left_edge(digit) == NO_EDGE ? " stroke-dasharray=\"6 4\"" : "", x + PIECE / 2,
	           digit);
}

static void put_cross(struct page *page, size_t x)
{
	put_format(
		&page->body,
		"<path d=\"M%zu-14m-5-5l10 10m0-10l-10 10\" stroke=\"#c44e00\" stroke-width=\"3\" "
		"stroke-linecap=\"round\"/>\n",
		x);
}

static size_t put_ellipsis(struct page *page, size_t x)
{
	put_format(&page->body, "<text x=\"%zu\" y=\"28\">&#8230;</text>\n",
	           x + ELLIPSIS_WIDTH / 2);
	return x + ELLIPSIS_WIDTH;
}

/* Returns the width of the pieces. */
static size_t put_pieces(struct page *page, const struct chain *chain, struct span digits,
                         struct window shown)
{
	size_t x = shown.first ? put_ellipsis(page, 0) + PEG : 0, place = chain->result.place,
	       fault_x = 0;

	for (size_t i = shown.first; i < shown.end; i++, x += PIECE) {
		/* Unchecked pieces all stand apart, so that a worksheet gives nothing away. */
		if (i > shown.first && (chain->result.verdict == UNCHECKED ||
		                        !pieces_fit(digits.data[i - 1], digits.data[i])))
			x += GAP;
		if (i + 1 == place)
			fault_x = x;
		else
			put_piece(page, x, digits.data[i], i % 2 ? OTHER_WOOD : WOOD);
	}
	if (place) { /* last, so that no neighbour covers its outline */
		put_piece(page, fault_x, digits.data[place - 1], FAULTY_WOOD);
		put_cross(page, chain->result.verdict == BAD_JOINT ? fault_x - GAP / 2
		                                                   : fault_x + PIECE / 2);
	}
	return shown.end < digits.length ? put_ellipsis(page, x + PEG) : x + PEG;
}

static void put_chain(struct page *page, const struct chain *chain, struct span digits, size_t cell)
{
	enum chain_verdict verdict = chain->result.verdict;
	struct window shown = chain_window(chain, MAX_PIECES_DRAWN);
	size_t thousandths = 1000 * cell / PIECE, left = MARGIN + LABEL_WIDTH;
	size_t top = page->bottom + 14 + (chain->result.place ? cell / 3 : 0);
	char text[64];

	snprintf(text, sizeof text, "%" PRIu64 ".%s", chain->number,
	         verdict == UNCHECKED ? ""
	         : verdict == VALID   ? " VALID"
	                              : " NOT");
	if (text_width(text, LABEL_SIZE + 2) + 2 * (size_t)PEG > LABEL_WIDTH)
		left = MARGIN + text_width(text, LABEL_SIZE + 2) + 2 * (size_t)PEG;
	put_label(page, MARGIN, top + cell / 2 + 4,
	          chain->result.place ? " font-weight=\"bold\" fill=\"#c44e00\""
	                              : " font-weight=\"bold\"",
	          text);
	put_format(&page->body,
	           "<g transform=\"translate(%zu %zu) scale(%zu.%03zu)\" font-size=\"18\" "
	           "text-anchor=\"middle\" stroke-width=\"1.5\" stroke-linejoin=\"round\">\n",
	           left, top, thousandths / 1000, thousandths % 1000);
	widen_figure(page, left + put_pieces(page, chain, digits, shown) * cell / PIECE);
	put_text(&page->body, "</g>\n");
	page->bottom = top + (cell > LABEL_SIZE ? cell : LABEL_SIZE);
	if (chain->result.place)
		put_label(page, left, page->bottom += 18, "",
		          explain_result(digits, chain->result).text);
	if (shown.end - shown.first < digits.length) {
		snprintf(text, sizeof text, "places %zu to %zu of %zu", shown.first + 1, shown.end,
		         digits.length);
		put_label(page, left, page->bottom += 18, " fill=\"" MUTED_TEXT "\"", text);
	}
}

static void close_list(struct view *view)
{
	struct page *page = view->page;
	struct tally *tally = view->list;
	uint64_t chains = tally->chains;
	char text[96];

	if (chains > MAX_CHAINS_DRAWN) {
		snprintf(text, sizeof text, "and %" PRIu64 " more, not drawn",
		         chains - MAX_CHAINS_DRAWN);
		put_label(page, MARGIN, page->bottom += 30, "", text);
	}
	if (tally->unchecked)
		snprintf(text, sizeof text, "%" PRIu64 " chain%s, not checked", chains,
		         plural(chains));
	else
		snprintf(text, sizeof text, "%" PRIu64 " of %" PRIu64 " chain%s valid",
		         tally->valid, chains, plural(chains));
	put_caption(page, tally->caption_baseline, buffer_text(&tally->title), text);
	close_figure(page);
	buffer_free(&tally->title);
	free(tally);
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct blocks *list = blocks_of(record);

	if (!check_results(view, list))
		return false;
	struct tally *tally = view->end_list ? view->list : new_object(sizeof *tally);

	if (!view->end_list) {
		tally->caption_baseline = open_figure(view->page);
		add_title(&tally->title, record);
		view->list = tally;
		view->end_list = close_list;
	}
	for (size_t i = 0; i < list->count; i++) {
		const struct chain *chain = &list->chains[i];

		tally->valid += chain->result.verdict == VALID;
		tally->unchecked += chain->result.verdict == UNCHECKED;
		if (++tally->chains <= MAX_CHAINS_DRAWN)
			put_chain(view->page, chain, chain_digits(list, chain),
			          view->cell_size ? view->cell_size : PIECE);
	}
	return true;
}

const struct pictures blocks_pictures = {.show_svg = show_svg};
