/* Numbers in the spellings of NumPy, R and spreadsheets. */
#ifndef TEXT_SPELLINGS_H
#define TEXT_SPELLINGS_H

#include "lib/span.h"

#define DIGITS "0123456789"

/*
 * Reads text such as 3, -0.25, 2,5 or 2.5e+00, and rounds it to eight decimals. A number that would
 * round to 0 is not rounded, so that it keeps its sign and is not equal to 0. The words inf, nan,
 * NA and null are read too, in any letter case, and so are Windows' nan(ind) and 1.#QNAN. Only
 * these give a number that is not finite.
 */
bool parse_real(struct span text, double *number);

/*
 * The part of parse_real that reads the usual numbers. The text must start with a digit or a point.
 * It removes the number, unless that is tiny, huge or badly spelled. Then it returns false.
 */
bool take_rounded(struct span *rest, bool allows_comma, double *number);

/* Below this, eight decimals keep few of a number's digits. */
#define TINY_NUMBER 0.001

/* Whether the text is a tiny number that eight decimals change, beyond the noise of a float. */
bool loses_digits(struct span text);

/* Whether the text has the mark, "," or ".", and each could mark thousands, as in 1,500. */
bool could_mark_thousands(struct span text, const char *mark);

bool equals_in_any_case(struct span one, struct span other);

#endif
