#include "input/lexicon.h"

#include <float.h>

#include "text/spellings.h"
#include "text/tokens.h"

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

/* The limits of a float are usual values for no data, and a file may give them fewer digits. */
static float as_float(double number)
{
	const double near_max = 3.3999e38;

	if (number >= near_max)
		return FLT_MAX;
	return number <= -near_max ? -FLT_MAX : (float)number;
}

/* Most rasters hold 32-bit floats, and a header may give the same float with other digits. */
static inline bool is_no_data(const struct lexicon *lexicon, double number, bool is_integer)
{
	if (!lexicon->has_no_data || as_float(number) != lexicon->no_data_float)
		return false;
	return !is_integer || !lexicon->is_no_data_integer || number == lexicon->no_data;
}

bool set_no_data(struct lexicon *lexicon, struct span value)
{
	if (!parse_real(value, &lexicon->no_data))
		return false;
	lexicon->has_no_data = true;
	lexicon->no_data_float = as_float(lexicon->no_data);
	lexicon->is_no_data_integer = is_written_as_integer(value);
	if (lexicon->no_data >= 0 && lexicon->no_data < MAX_NUMBER + 1)
		lexicon->maps_numbers = true;
	for (int digit = 0; digit <= 9; digit++)
		if (is_no_data(lexicon, digit, true))
			set_wall_byte(lexicon, (char)('0' + digit));
	return true;
}

bool is_mapped_text(const struct lexicon *lexicon, struct span cell)
{
	const struct mapping *mapping = find_by_text(lexicon->mappings, lexicon->alphabet, cell);

	return mapping && mapping->meaning.symbol;
}

struct meaning look_up_number(const struct lexicon *lexicon, double number, bool is_integer)
{
	const struct mapping *mapping = find_by_value(lexicon->mappings, number);
	bool has_no_data = is_no_data(lexicon, number, is_integer);

	if (!mapping && has_no_data)
		mapping = find_by_value(lexicon->mappings, lexicon->no_data);
	if (mapping)
		return mapping->meaning;
	if (means_wall(number) || has_no_data)
		return wall_meaning(lexicon);
	if (rounds_to_zero(number))
		return symbol_meaning('0');
	return is_cost(number) ? look_up_plain_number(lexicon, number) : symbol_meaning(0);
}

static const struct mapping *find_mapping(const struct lexicon *lexicon, struct span cell)
{
	double number;

	if (lexicon->alphabet->wide && parse_real(cell, &number) && !isnan(number))
		return find_by_value(lexicon->mappings, number);
	return find_by_text(lexicon->mappings, lexicon->alphabet, cell);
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

	const struct mapping *mapping = find_by_text(lexicon->mappings, lexicon->alphabet, cell);

	if (mapping)
		return mapping->meaning;
	return is_number ? wall_meaning(lexicon) : symbol_meaning(0);
}

struct meaning look_up_terrain(const struct lexicon *lexicon, struct span value, bool is_open)
{
	const struct mapping *mapping = find_mapping(lexicon, value);

	if (mapping)
		return mapping->meaning;
	return is_open ? lexicon->of_byte[OPEN] : wall_meaning(lexicon);
}
