#include "input/lexicon.h"

#include "input/characters.h"
#include "lib/memory.h"
#include "lib/message.h"
#include "lib/number.h"

static struct meaning number_meaning(const struct alphabet *alphabet, struct span text)
{
	uint64_t number;

	if (!alphabet->large || !parse_number(text, &number) || number > MAX_NUMBER)
		return (struct meaning){0};
	return number < 10 ? (struct meaning){(char)('0' + number), 0}
	                   : (struct meaning){alphabet->large, (uint32_t)number};
}

struct meaning mapping_meaning(const struct mapping *mapping, const struct alphabet *alphabet)
{
	struct span to = span_of(mapping->to);

	if (to.length == 1 && strchr(alphabet->symbols, *to.data))
		return (struct meaning){*to.data, 0};
	if (word_bit(alphabet, to))
		return (struct meaning){alphabet->words[lowest_bit(word_bit(alphabet, to))].symbol,
		                        0};
	return number_meaning(alphabet, to);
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

	if (!RESERVE(mappings->items, mappings->capacity, mappings->count + 1))
		die(OUT_OF_MEMORY);
	add_folded(&mapping.from, span_between(argument, equals));
	mappings->items[mappings->count++] = mapping;
	return true;
}

/* The last mapping of a cell is the one that counts. */
struct meaning look_up_mapped(const struct lexicon *lexicon, struct span cell)
{
	for (size_t i = lexicon->mappings->count; i-- > 0;)
		if (span_equals(cell, buffer_span(&lexicon->mappings->items[i].from)))
			return lexicon->mappings->items[i].meaning;
	return (struct meaning){0};
}

unsigned word_bit(const struct alphabet *alphabet, struct span text)
{
	for (unsigned i = 0; i < WORDS && alphabet->words[i].word; i++)
		if (span_is(text, alphabet->words[i].word))
			return 1U << i;
	return 0;
}

static void map_word(struct lexicon *lexicon, unsigned word, struct meaning meaning)
{
	struct meaning *own = &lexicon->of_byte[(size_t)lexicon->alphabet->words[word].symbol];

	lexicon->of_word[word][0] = meaning;
	if (own->symbol > WORDS)
		lexicon->of_word[word][1] = *own;
	*own = (struct meaning){(char)(word + 1), 0};
}

void start_lexicon(struct lexicon *lexicon, const struct alphabet *alphabet,
                   const struct mappings *mappings)
{
	*lexicon = (struct lexicon){alphabet, mappings, alphabet->rule,
	                            .unchanged = mappings->count == 0};
	for (const char *symbol = alphabet->symbols; *symbol; symbol++)
		lexicon->of_byte[(size_t)*symbol].symbol = *symbol;
	for (size_t i = 0; i < mappings->count; i++) {
		struct mapping *mapping = &mappings->items[i];
		struct span from = buffer_span(&mapping->from);
		unsigned char byte = (unsigned char)from.data[0];

		mapping->meaning = alphabet->noun ? mapping_meaning(mapping, alphabet)
		                                  : (struct meaning){OPEN, 0};
		if (word_bit(alphabet, from))
			map_word(lexicon, lowest_bit(word_bit(alphabet, from)), mapping->meaning);
		if (from.length == 1 && byte < ASCII && mapping->meaning.symbol) {
			lexicon->of_byte[byte] = mapping->meaning;
			lexicon->mapped[byte] = true;
		}
	}
}

struct meaning look_up(const struct lexicon *lexicon, struct span cell)
{
	if (cell.length == 1 && (unsigned char)*cell.data < ASCII)
		return lexicon->of_byte[(size_t)*cell.data];
	struct meaning meaning = look_up_mapped(lexicon, cell);

	if (meaning.symbol)
		return meaning;
	meaning = number_meaning(lexicon->alphabet, cell);
	return meaning.number ? meaning : lexicon->of_byte[(size_t)meaning.symbol];
}

struct meaning look_up_terrain(const struct lexicon *lexicon, struct span value, bool open)
{
	struct meaning meaning = look_up_mapped(lexicon, value);

	return meaning.symbol ? meaning
	                      : lexicon->of_byte[open ? OPEN : (size_t)lexicon->alphabet->wall];
}
