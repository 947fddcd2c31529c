#include "text/characters.h"

enum { NO_BREAK_SPACE = 0xa0, ELLIPSIS = 0x2026 };

/* The full-width form of an ASCII character is this much above it. */
enum { FULL_WIDTH = 0xfee0 };

/* In the Korean code page, 949, a character is two bytes from this range. */
static bool is_korean_byte(uint32_t byte)
{
	return byte >= 0xa1 && byte <= 0xfe;
}

static uint32_t decode_korean(uint32_t first, uint32_t second)
{
	/* This row of the code page is ASCII in full width. */
	if (first == 0xa3)
		return second - 0x80;
	if (first == 0xa1 && second == 0xa1)
		return ' ';
	if (first == 0xa1 && second == 0xa6)
		return ELLIPSIS;
	return UNDECODED + first;
}

static uint32_t decode_western(uint32_t byte)
{
	switch (byte) {
	case 0xa0: return NO_BREAK_SPACE;
	case 0x85: return ELLIPSIS;
	default: return UNDECODED + byte;
	}
}

/* This knows enough of Windows code pages to read digits, symbols and spaces, and skip a title. */
static size_t decode_code_page(struct span bytes, bool is_final, uint32_t *code)
{
	uint32_t first = (unsigned char)bytes.data[0];
	uint32_t second = bytes.length > 1 ? (unsigned char)bytes.data[1] : 0;

	if (is_korean_byte(first) && bytes.length == 1 && !is_final)
		return 0;
	if (is_korean_byte(first) && is_korean_byte(second)) {
		*code = decode_korean(first, second);
		return 2;
	}
	*code = decode_western(first);
	return 1;
}

size_t decode_character(struct span bytes, bool is_final, uint32_t *code)
{
	if (bytes.length == 0)
		return 0;
	if (bytes.length < utf8_length(bytes.data[0]) && !is_final)
		return 0;

	size_t length = utf8_decode(bytes, code);

	return length ? length : decode_code_page(bytes, is_final, code);
}

/* The characters that stand for ASCII, in rising order. */
static const struct stand_in {
	uint32_t first, last;
	const char *ascii;
} stand_ins[] = {
	{0x000b, 0x000c, " "},   /* vertical tab, form feed */
	{0x00a0, 0x00a0, " "},   /* no-break space */
	{0x00ad, 0x00ad, ""},    /* soft hyphen */
	{0x2000, 0x200a, " "},   /* typesetters' spaces */
	{0x200b, 0x200f, ""},    /* zero-width spaces, direction marks */
	{0x201c, 0x201d, "\""},  /* curly quotes */
	{0x2025, 0x2025, ".."},  /* two-dot leader */
	{0x2026, 0x2026, "..."}, /* ellipsis */
	{0x202a, 0x202e, ""},    /* direction overrides */
	{0x202f, 0x202f, " "},   /* narrow no-break space */
	{0x205f, 0x205f, " "},   /* mathematical space */
	{0x2060, 0x2069, ""},    /* word joiner, direction isolates */
	{0x2212, 0x2212, "-"},   /* minus sign */
	{0x2217, 0x2217, "*"},   /* asterisk operator */
	{0x22ef, 0x22ef, "..."}, /* midline ellipsis */
	{0x3000, 0x3000, " "},   /* ideographic space */
	{0x3001, 0x3001, ","},   /* ideographic comma */
	{0x3002, 0x3002, "."},   /* ideographic full stop */
	{0x3164, 0x3164, " "},   /* Hangul filler */
	{0xfe00, 0xfe0f, ""},    /* variation selectors */
	{0xfeff, 0xfeff, ""},    /* byte order mark, in files joined by cat */
};

size_t fold_character(char to[static UTF8_MAX], uint32_t code)
{
	if (code >= '!' + FULL_WIDTH && code <= '~' + FULL_WIDTH)
		code -= FULL_WIDTH;
	if (code >= UNDECODED) {
		to[0] = (char)(code - UNDECODED);
		return 1;
	}
	for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++) {
		const struct stand_in *stand_in = &stand_ins[i];

		if (code < stand_in->first)
			break;
		if (code <= stand_in->last) {
			struct span ascii = span_of(stand_in->ascii);

			memcpy(to, ascii.data, ascii.length);
			return ascii.length;
		}
	}
	return utf8_encode(to, code);
}

bool is_line_end(uint32_t code)
{
	return code == '\n' || code == '\r' || code == 0x85 || code == 0x2028 || code == 0x2029;
}

bool is_binary(uint32_t code)
{
	enum { CONTROL_Z = 0x1a, ESCAPE = 0x1b };
	bool is_white_space = code >= '\t' && code <= '\r';

	return code < ' ' && !is_white_space && code != CONTROL_Z && code != ESCAPE;
}

/* These ranges are punctuation, symbols and other scripts' digits. They do not make a title. */
static const uint32_t not_letters[][2] = {
	{0x0080, 0x00bf},   {0x00d7, 0x00d7}, {0x00f7, 0x00f7}, {0x0660, 0x066d},
	{0x06f0, 0x06f9},   {0x0e50, 0x0e59}, {0x0ed0, 0x0ed9}, {0x1040, 0x1049},
	{0x2000, 0x2bff},   {0x3000, 0x303f}, {0x3200, 0x33ff}, {0xe000, 0xf8ff},
	{0xfe10, 0xfe6f},   {0xff5f, 0xff65}, {0xffe0, 0xffef}, {0x1d7ce, 0x1d7ff},
	{0x1f000, 0x1fbff},
};

bool is_letter(struct span character)
{
	uint32_t code;

	/* A byte that is not UTF-8 is most likely a letter in some code page. */
	if (!utf8_decode(character, &code))
		return true;
	if (code < 0x80)
		return (code >= 'a' && code <= 'z') || (code >= 'A' && code <= 'Z');
	/* Each Indic script keeps its digits at the same place in its block. */
	if (code >= 0x0900 && code < 0x0e00 && code % 0x80 >= 0x66 && code % 0x80 <= 0x6f)
		return false;
	for (size_t i = 0; i < sizeof not_letters / sizeof *not_letters; i++)
		if (code >= not_letters[i][0] && code <= not_letters[i][1])
			return false;
	return true;
}
