#include "judge/hash.h"

/* This is FNV-1a. One more step mixes the bits, or similar texts would have similar hashes. */
uint64_t hash_of(struct span text)
{
	uint64_t hash = UINT64_C(0xcbf29ce484222325);

	for (size_t i = 0; i < text.length; i++)
		hash = (hash ^ (unsigned char)text.data[i]) * UINT64_C(0x100000001b3);
	return (hash ^ hash >> 29) * (hash | 1);
}
