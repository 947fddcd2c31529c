#include "input/mappings.h"

#include "lib/memory.h"
#include "lib/message.h"
#include "text/characters.h"
#include "text/spellings.h"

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
		return symbol_meaning(0);
	if (means_wall(number))
		return symbol_meaning(alphabet->wall);
	if (rounds_to_zero(number))
		return symbol_meaning('0');
	if (digit_of(number))
		return symbol_meaning(digit_of(number));
	if (!is_cost(number))
		return symbol_meaning(0);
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

/* Programs write NaN in any letter case, and some give it a sign. */
static bool is_same_nan(struct span one, struct span other)
{
	take_text(&one, "-");
	take_text(&other, "-");
	return equals_in_any_case(one, other);
}

const struct mapping *find_by_text(const struct mappings *mappings, const struct alphabet *alphabet,
                                   struct span cell)
{
	for (size_t i = mappings->count; i-- > 0;) {
		const struct mapping *mapping = &mappings->items[i];
		struct span from = buffer_span(&mapping->from);
		bool is_nan = alphabet->wide && mapping->is_number && isnan(mapping->value);

		if (is_nan ? is_same_nan(cell, from) : span_equals(cell, from))
			return mapping;
	}
	return NULL;
}
