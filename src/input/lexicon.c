#include "input/lexicon.h"

#include "input/characters.h"
#include "lib/bits.h"
#include "lib/memory.h"
#include "lib/message.h"

char mapping_symbol(const struct mapping *mapping, const struct alphabet *alphabet)
{
	const char *to = mapping->to;

	if (strlen(to) == 1 && strchr(alphabet->symbols, *to))
		return *to;
	for (size_t i = 0; i < WORDS; i++)
		if (alphabet->words[i].word && strcmp(to, alphabet->words[i].word) == 0)
			return alphabet->words[i].symbol;
	return 0;
}

static void add_folded(struct buffer *to, struct span text)
{
	while (text.length) {
		char folded[UTF8_MAX];
		uint32_t code;

		text = span_after(text, decode_character(text, true, &code));
		buffer_add_text(to, (struct span){folded, fold_character(folded, code)});
	}
}

bool add_mapping(struct mappings *mappings, const char *argument)
{
	const char *equals = strrchr(argument, '=');

	if (!equals || equals == argument)
		return false;
	struct mapping mapping = {.to = equals + 1};

	mappings->items = grow_array(mappings->items, &mappings->capacity, mappings->count + 1,
	                             sizeof mapping);
	if (!mappings->items)
		die(OUT_OF_MEMORY);
	add_folded(&mapping.from, span_between(argument, equals));
	mappings->items[mappings->count++] = mapping;
	return true;
}

/* The last mapping of a cell is the one that counts. */
static char look_up_mapped(const struct lexicon *lexicon, struct span cell)
{
	for (size_t i = lexicon->mappings->count; i-- > 0;) {
		const struct mapping *mapping = &lexicon->mappings->items[i];

		if (!span_equals(cell, buffer_span(&mapping->from)))
			continue;
		if (!lexicon->alphabet->noun)
			return OPEN;
		return mapping_symbol(mapping, lexicon->alphabet);
	}
	return 0;
}

unsigned word_bit(const struct alphabet *alphabet, struct span text)
{
	for (unsigned i = 0; i < WORDS && alphabet->words[i].word; i++)
		if (span_is(text, alphabet->words[i].word))
			return 1U << i;
	return 0;
}

static void map_word(struct lexicon *lexicon, unsigned word, char meaning)
{
	char *symbol = &lexicon->symbol_of[(size_t)lexicon->alphabet->words[word].symbol];

	lexicon->meanings[word][0] = meaning;
	if (*symbol > WORDS)
		lexicon->meanings[word][1] = *symbol;
	*symbol = (char)(word + 1);
}

void settle_words(const struct lexicon *lexicon, const struct grid *grid, unsigned own_words)
{
	for (unsigned word = 0; word < WORDS; word++) {
		char meaning = lexicon->meanings[word][own_words >> word & 1];

		if (meaning)
			grid_replace(grid, (char)(word + 1), meaning);
	}
}

void start_lexicon(struct lexicon *lexicon, const struct alphabet *alphabet,
                   const struct mappings *mappings)
{
	*lexicon = (struct lexicon){alphabet, mappings, .rule = alphabet->rule,
	                            .unchanged = mappings->count == 0};
	for (const char *symbol = alphabet->symbols; *symbol; symbol++)
		lexicon->symbol_of[(size_t)*symbol] = *symbol;
	for (size_t i = 0; i < mappings->count; i++) {
		struct span from = buffer_span(&mappings->items[i].from);
		unsigned char byte = (unsigned char)from.data[0];
		char symbol = look_up_mapped(lexicon, from);

		if (word_bit(alphabet, from))
			map_word(lexicon, lowest_bit(word_bit(alphabet, from)), symbol);
		if (from.length == 1 && byte < ASCII && symbol) {
			lexicon->symbol_of[byte] = symbol;
			lexicon->mapped[byte] = true;
		}
	}
}

char look_up(const struct lexicon *lexicon, struct span cell)
{
	unsigned char byte = (unsigned char)cell.data[0];

	if (cell.length == 1 && byte < ASCII)
		return lexicon->symbol_of[byte];
	return look_up_mapped(lexicon, cell);
}

char look_up_terrain(const struct lexicon *lexicon, struct span value, bool open)
{
	char symbol = look_up_mapped(lexicon, value);

	if (symbol)
		return symbol;
	return lexicon->symbol_of[open ? OPEN : (size_t)lexicon->alphabet->wall];
}
