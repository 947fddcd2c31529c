/* The figure of a list: each chain as wooden pieces, pulled apart where they do not fit. */
#include <inttypes.h>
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

/* A piece's outline goes down its right side, and up its left side. */
enum direction { UP = -1, DOWN = 1 };

static void put_side(struct page *page, enum edge edge, enum direction direction)
{
	bool is_peg = edge == SQUARE_PEG || edge == ROUND_PEG;
	int bulge = (is_peg ? PEG : -PEG) * direction;

	if (edge == SQUARE_PEG || edge == SQUARE_SOCKET)
		put_format(&page->body, "v%dh%dv%dh%dv%d", 15 * direction, bulge, 18 * direction,
		           -bulge, 15 * direction);
	else if (edge == ROUND_PEG || edge == ROUND_SOCKET)
		put_format(&page->body, "v%da%d %d 0 0 %d 0 %dv%d", 14 * direction, PEG, PEG,
		           is_peg ? 1 : 0, 2 * PEG * direction, 14 * direction);
	else
		put_format(&page->body, "v%d", PIECE * direction);
}

static void put_piece(struct page *page, size_t x, char digit, const char *wood)
{
	put_format(&page->body, "<path d=\"M%zu 0h%d", x, PIECE);
	put_side(page, right_edge(digit), DOWN);
	put_format(&page->body, "h-%d", PIECE);
	put_side(page, left_edge(digit), UP);
	put_format(&page->body, "z\" %s", wood);
	if (left_edge(digit) == NO_EDGE)
		put_text(&page->body, " stroke-dasharray=\"6 4\"");
	put_format(&page->body, "/><text x=\"%zu\" y=\"30\">%c</text>\n", x + PIECE / 2, digit);
}

static void put_cross(struct page *page, size_t x)
{
	put_format(&page->body, "<path d=\"M%zu-14m-5-5l10 10m0-10l-10 10\" ", x);
	put_text(&page->body, "stroke=\"#c44e00\" stroke-width=\"3\" stroke-linecap=\"round\"/>\n");
}

static size_t put_ellipsis(struct page *page, size_t x)
{
	put_format(&page->body, "<text x=\"%zu\" y=\"28\">&#8230;</text>\n",
	           x + ELLIPSIS_WIDTH / 2);
	return x + ELLIPSIS_WIDTH;
}

/* Unchecked pieces all stand apart, so that a worksheet does not show its answers. */
static bool stands_apart(const struct chain *chain, struct span digits, size_t index)
{
	return chain->result.verdict == UNCHECKED ||
	       !pieces_fit(digits.data[index - 1], digits.data[index]);
}

/* Returns the width of the pieces. */
static size_t put_pieces(struct page *page, const struct chain *chain, struct span digits,
                         struct window shown)
{
	size_t place = chain->result.place;
	size_t x = 0;
	size_t fault_x = 0;

	if (shown.first > 0)
		x = put_ellipsis(page, 0) + PEG;
	for (size_t i = shown.first; i < shown.end; i++) {
		if (i > shown.first && stands_apart(chain, digits, i))
			x += GAP;
		if (i + 1 == place)
			fault_x = x;
		else
			put_piece(page, x, digits.data[i], i % 2 ? OTHER_WOOD : WOOD);
		x += PIECE;
	}
	/* The faulty piece is drawn last, so that no neighbour covers its outline. */
	if (place > 0) {
		bool is_joint = chain->result.verdict == BAD_JOINT;

		put_piece(page, fault_x, digits.data[place - 1], FAULTY_WOOD);
		put_cross(page, is_joint ? fault_x - GAP / 2 : fault_x + PIECE / 2);
	}
	return shown.end < digits.length ? put_ellipsis(page, x + PEG) : x + PEG;
}

/* Writes the chain's number and verdict, and returns where its pieces may start. */
static size_t put_verdict(struct page *page, const struct chain *chain, size_t baseline)
{
	struct phrase label = {0};
	const char *style = " font-weight=\"bold\"";

	phrase_add(&label, "%" PRIu64 ".", chain->number);
	if (chain->result.verdict == VALID) {
		phrase_add(&label, " VALID");
	} else if (chain->result.verdict != UNCHECKED) {
		phrase_add(&label, " NOT");
		style = " font-weight=\"bold\" fill=\"#c44e00\"";
	}
	put_label(page, MARGIN, baseline, style, label.text);

	size_t width = text_width(label.text, LABEL_SIZE + 2) + 2 * (size_t)PEG;

	return MARGIN + larger_of(width, LABEL_WIDTH);
}

static void put_note(struct page *page, size_t left, const char *style, const char *text)
{
	page->bottom += 18;
	put_label(page, left, page->bottom, style, text);
}

static void put_chain(struct page *page, const struct chain *chain, struct span digits, size_t cell)
{
	struct window shown = chain_window(chain, MAX_PIECES_DRAWN);
	bool has_fault = chain->result.place > 0;
	size_t top = page->bottom + 14 + (has_fault ? cell / 3 : 0); /* The cross needs room. */
	size_t left = put_verdict(page, chain, top + cell / 2 + 4);
	size_t thousandths = 1000 * cell / PIECE;

	put_format(&page->body,
	           "<g transform=\"translate(%zu %zu) scale(%zu.%03zu)\" font-size=\"18\" "
	           "text-anchor=\"middle\" stroke-width=\"1.5\" stroke-linejoin=\"round\">\n",
	           left, top, thousandths / 1000, thousandths % 1000);

	size_t width = put_pieces(page, chain, digits, shown);

	put_text(&page->body, "</g>\n");
	widen_figure(page, left + width * cell / PIECE);
	page->bottom = top + larger_of(cell, LABEL_SIZE);
	if (has_fault)
		put_note(page, left, "", explain_result(digits, chain->result).text);
	if (shown.end - shown.first < digits.length) {
		struct phrase places = {0};

		phrase_add(&places, "places %zu to %zu", shown.first + 1, shown.end);
		phrase_add(&places, " of %zu", digits.length);
		put_note(page, left, " fill=\"" MUTED_TEXT "\"", places.text);
	}
}

static struct phrase explain_tally(const struct tally *tally)
{
	struct phrase phrase = {0};
	uint64_t chains = tally->chains;

	if (tally->unchecked > 0)
		phrase_add(&phrase, "%" PRIu64 " chain%s, not checked", chains, plural(chains));
	else
		phrase_add(&phrase, "%" PRIu64 " of %" PRIu64 " chain%s valid", tally->valid,
		           chains, plural(chains));
	return phrase;
}

static void close_list(struct view *view)
{
	struct page *page = view->page;
	struct tally *tally = view->list;
	struct phrase summary = explain_tally(tally);

	if (tally->chains > MAX_CHAINS_DRAWN) {
		struct phrase rest = {0};

		phrase_add(&rest, "and %" PRIu64 " more, not drawn",
		           tally->chains - MAX_CHAINS_DRAWN);
		page->bottom += 30;
		put_label(page, MARGIN, page->bottom, "", rest.text);
	}
	put_caption(page, tally->caption_baseline, buffer_text(&tally->title), summary.text);
	close_figure(page);
	buffer_free(&tally->title);
	free(tally);
}

static void open_list(struct view *view, const struct record *record)
{
	struct tally *tally = new_object(sizeof *tally);

	tally->caption_baseline = open_figure(view->page);
	add_title(&tally->title, record);
	view->list = tally;
	view->end_list = close_list;
}

static bool show_svg(struct view *view, const struct record *record)
{
	const struct blocks *list = blocks_of(record);
	size_t cell = view->cell_size ? view->cell_size : PIECE;

	if (!check_results(view, list))
		return false;
	if (!view->end_list)
		open_list(view, record);

	struct tally *tally = view->list;

	for (size_t i = 0; i < list->count && tally->chains + i < MAX_CHAINS_DRAWN; i++)
		put_chain(view->page, &list->chains[i], chain_digits(list, &list->chains[i]), cell);
	tally->chains += list->count;
	tally->valid += count_verdict(list, VALID);
	tally->unchecked += count_verdict(list, UNCHECKED);
	return true;
}

const struct pictures blocks_pictures = {.show_svg = show_svg};
