#include "input/lexicon.h"

#include <math.h>

#include "lib/memory.h"
#include "lib/message.h"
#include "text/characters.h"
#include "text/spellings.h"
#include "text/tokens.h"

static const struct meaning unknown = {.symbol = 0};

static struct meaning symbol_meaning(char symbol)
{
	return (struct meaning){.symbol = symbol};
}

static bool is_in_range(double number)
{
	return number >= 0 && number <= (double)MAX_NUMBER;
}

/* Returns the digit that is this number, or 0 if there is none. */
static char digit_of(double number)
{
	if (number >= 0 && number <= 9 && is_whole(number))
		return (char)('0' + (int)number);
	return 0;
}

/* parse_real leaves it to its caller to round such a number. */
static bool rounds_to_zero(double number)
{
	return number > 0 && number < 1 / (double)DECIMAL_SCALE;
}

static bool means_wall(double number)
{
	return isnan(number) || (isinf(number) && number > 0);
}

unsigned word_bit(const struct alphabet *alphabet, struct span text)
{
	for (unsigned i = 0; i < MAX_WORDS && alphabet->words[i].text; i++)
		if (span_is(text, alphabet->words[i].text))
			return 1U << i;
	return 0;
}

struct meaning mapping_meaning(const struct mapping *mapping, const struct alphabet *alphabet)
{
	struct span to = span_of(mapping->to);
	unsigned word = word_bit(alphabet, to);
	double number;

	if (to.length == 1 && strchr(alphabet->symbols, *to.data))
		return symbol_meaning(*to.data);
	if (word)
		return symbol_meaning(alphabet->words[lowest_bit(word)].symbol);
	if (!alphabet->wide || could_mark_thousands(to, ",") || !parse_real(to, &number))
		return unknown;
	if (means_wall(number))
		return symbol_meaning(alphabet->wall);
	if (rounds_to_zero(number))
		return symbol_meaning('0');
	if (digit_of(number))
		return symbol_meaning(digit_of(number));
	if (!is_in_range(number))
		return unknown;
	return (struct meaning){.symbol = alphabet->wide, .number = number};
}

static void add_folded(struct buffer *to, struct span text)
{
	while (text.length) {
		char folded[UTF8_MAX];
		uint32_t code;

		text = span_after(text, decode_character(text, true, &code));

		size_t length = fold_character(folded, code);

		buffer_add_text(to, span_between(folded, folded + length));
	}
}

bool add_mapping(struct mappings *mappings, const char *argument)
{
	const char *equals = strrchr(argument, '=');

	if (!equals || equals == argument)
		return false;
	if (!RESERVE(mappings->items, mappings->capacity, mappings->count + 1))
		die(OUT_OF_MEMORY);

	struct mapping mapping = {.to = equals + 1};

	add_folded(&mapping.from, span_between(argument, equals));
	mapping.is_number = parse_real(buffer_span(&mapping.from), &mapping.value);
	mappings->items[mappings->count++] = mapping;
	return true;
}

static void map_word(struct lexicon *lexicon, unsigned word, struct meaning meaning)
{
	char symbol = lexicon->alphabet->words[word].symbol;
	struct meaning *of_symbol = &lexicon->of_byte[(size_t)symbol];

	lexicon->maps_words = true;
	lexicon->of_word[word].if_absent = meaning;
	if (of_symbol->symbol != placeholder(word))
		lexicon->of_word[word].if_present = *of_symbol;
	*of_symbol = symbol_meaning(placeholder(word));
}

/* Returns the one ASCII byte that the mapping matches, or 0 if there is none. */
static char mapped_byte(const struct lexicon *lexicon, const struct mapping *mapping)
{
	struct span from = buffer_span(&mapping->from);

	if (from.length == 1 && (unsigned char)*from.data < ASCII)
		return *from.data;
	if (lexicon->alphabet->wide && mapping->is_number)
		return digit_of(mapping->value);
	return 0;
}

static void use_mapping(struct lexicon *lexicon, struct mapping *mapping)
{
	const struct alphabet *alphabet = lexicon->alphabet;
	unsigned word = word_bit(alphabet, buffer_span(&mapping->from));
	char byte = mapped_byte(lexicon, mapping);

	/* While the kind is unknown, it only matters that a mapped cell is a cell. */
	if (alphabet->noun)
		mapping->meaning = mapping_meaning(mapping, alphabet);
	else
		mapping->meaning = symbol_meaning(OPEN);
	if (word)
		map_word(lexicon, lowest_bit(word), mapping->meaning);
	if (byte && mapping->meaning.symbol) {
		lexicon->of_byte[(size_t)byte] = mapping->meaning;
		lexicon->is_mapped[(size_t)byte] = true;
	}
	if (mapping->is_number)
		lexicon->maps_numbers = true;
}

void start_lexicon(struct lexicon *lexicon, const struct alphabet *alphabet,
                   const struct mappings *mappings)
{
	*lexicon = (struct lexicon){
		.alphabet = alphabet,
		.mappings = mappings,
		.rule = alphabet->rule,
		.unchanged = mappings->count == 0,
	};
	for (const char *symbol = alphabet->symbols; *symbol; symbol++)
		lexicon->of_byte[(size_t)*symbol].symbol = *symbol;
	for (size_t i = 0; i < mappings->count; i++)
		use_mapping(lexicon, &mappings->items[i]);
}

void set_wall_byte(struct lexicon *lexicon, char byte)
{
	size_t index = (unsigned char)byte;

	if (index < ASCII && !lexicon->is_mapped[index])
		lexicon->of_byte[index] = wall_meaning(lexicon);
}

static bool is_written_as_integer(struct span number)
{
	return leading(number, "+-" DIGITS) == number.length;
}

/* Most rasters hold 32-bit floats, and a header may give the same float with other digits. */
static bool is_no_data(const struct lexicon *lexicon, double number, bool is_integer)
{
	/* The limits of a float are usual choices, and a file may write them with fewer digits. */
	const double near_max_float = 3.3999e38;
	double no_data = lexicon->no_data;

	if (!lexicon->has_no_data)
		return false;
	if (no_data <= -near_max_float || number <= -near_max_float)
		return no_data <= -near_max_float && number <= -near_max_float;
	if (no_data >= near_max_float || number >= near_max_float)
		return no_data >= near_max_float && number >= near_max_float;
	if (is_integer && lexicon->is_no_data_integer)
		return number == no_data;
	return (float)number == (float)no_data;
}

bool set_no_data(struct lexicon *lexicon, struct span value)
{
	if (!parse_real(value, &lexicon->no_data))
		return false;
	lexicon->has_no_data = true;
	lexicon->is_no_data_integer = is_written_as_integer(value);
	if (lexicon->no_data >= 0 && lexicon->no_data < MAX_NUMBER + 1)
		lexicon->maps_numbers = true;
	for (int digit = 0; digit <= 9; digit++)
		if (is_no_data(lexicon, digit, true))
			set_wall_byte(lexicon, (char)('0' + digit));
	return true;
}

/* In these searches, the last mapping of a cell is the one that counts. */
static const struct mapping *find_by_value(const struct lexicon *lexicon, double number)
{
	for (size_t i = lexicon->mappings->count; i-- > 0;) {
		const struct mapping *mapping = &lexicon->mappings->items[i];

		if (mapping->is_number && mapping->value == number)
			return mapping;
	}
	return NULL;
}

/* Programs write NaN in any letter case, and some give it a sign. */
static bool is_same_nan(struct span one, struct span other)
{
	take_text(&one, "-");
	take_text(&other, "-");
	return equals_in_any_case(one, other);
}

static const struct mapping *find_by_text(const struct lexicon *lexicon, struct span cell)
{
	for (size_t i = lexicon->mappings->count; i-- > 0;) {
		const struct mapping *mapping = &lexicon->mappings->items[i];
		struct span from = buffer_span(&mapping->from);
		bool is_nan =
			lexicon->alphabet->wide && mapping->is_number && isnan(mapping->value);

		if (is_nan ? is_same_nan(cell, from) : span_equals(cell, from))
			return mapping;
	}
	return NULL;
}

bool is_mapped_text(const struct lexicon *lexicon, struct span cell)
{
	const struct mapping *mapping = find_by_text(lexicon, cell);

	return mapping && mapping->meaning.symbol;
}

struct meaning look_up_number(const struct lexicon *lexicon, double number, bool is_integer)
{
	const struct mapping *mapping = find_by_value(lexicon, number);
	bool has_no_data = is_no_data(lexicon, number, is_integer);

	if (!mapping && has_no_data)
		mapping = find_by_value(lexicon, lexicon->no_data);
	if (mapping)
		return mapping->meaning;
	if (means_wall(number) || has_no_data)
		return wall_meaning(lexicon);
	if (rounds_to_zero(number))
		return symbol_meaning('0');
	return is_in_range(number) ? look_up_plain_number(lexicon, number) : unknown;
}

/* NaN is equal to nothing, so it is found by its text, like a word. */
static const struct mapping *find_mapping(const struct lexicon *lexicon, struct span cell)
{
	double number;

	if (lexicon->alphabet->wide && parse_real(cell, &number) && !isnan(number))
		return find_by_value(lexicon, number);
	return find_by_text(lexicon, cell);
}

struct meaning look_up(const struct lexicon *lexicon, struct span cell)
{
	double number;

	if (cell.length == 1 && (unsigned char)*cell.data < ASCII)
		return lexicon->of_byte[(size_t)*cell.data];

	bool is_number = lexicon->alphabet->wide && parse_real(cell, &number);

	if (is_number && !isnan(number))
		return look_up_number(lexicon, number,
		                      lexicon->has_no_data && is_written_as_integer(cell));

	const struct mapping *mapping = find_by_text(lexicon, cell);

	if (mapping)
		return mapping->meaning;
	return is_number ? wall_meaning(lexicon) : unknown;
}

struct meaning look_up_terrain(const struct lexicon *lexicon, struct span value, bool is_open)
{
	const struct mapping *mapping = find_mapping(lexicon, value);

	if (mapping)
		return mapping->meaning;
	return is_open ? lexicon->of_byte[OPEN] : wall_meaning(lexicon);
}
