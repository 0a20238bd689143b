#include "letter.h"

#include "crypto.h"

#include <stdio.h>
#include <string.h>

/* A letter's first byte has its kind and its reader, so that none can be turned round. */
enum { FOR_GUEST = 0x80 };

static unsigned char *put_number(unsigned char *at, uint64_t value, int size)
{
    while (size-- > 0)
        *at++ = (unsigned char)(value >> 8 * size);
    return at;
}

static uint64_t take_number(const unsigned char **at, int size)
{
    uint64_t value = 0;
    while (size-- > 0)
        value = value << 8 | *(*at)++;
    return value;
}

void seal_letter(const letter *l, party reader, const unsigned char secret[SECRET_BYTES],
                 sealed_letter *sealed)
{
    unsigned char signature[SIGNATURE_BYTES] = {0};
    unsigned char *at = put_number(sealed->bytes, l->kind | (reader == GUEST ? FOR_GUEST : 0), 1);
    at = put_number(at, l->from, 8);
    at = put_number(at, l->to, 8);
    at = put_number(at, l->call, 4);
    at = put_number(at, l->number, 4);
    if (l->size > 0)
        memcpy(at, l->data, l->size);
    bool is_signed = crypto_sign(secret, sealed->bytes, LETTER_HEAD + l->size, signature);
    memcpy(at + l->size, signature, LETTER_TAIL);
    sealed->count = is_signed ? LETTER_HEAD + l->size + LETTER_TAIL : 0;
}

bool open_letter(const void *bytes, size_t count, party reader,
                 const unsigned char secret[SECRET_BYTES], letter *l)
{
    const unsigned char *at = bytes;
    unsigned char signature[SIGNATURE_BYTES];
    if (count < LETTER_HEAD + LETTER_TAIL || count > LONGEST_LETTER ||
        !crypto_sign(secret, bytes, count - LETTER_TAIL, signature))
        return false;
    /* It takes as long wherever they differ. */
    unsigned difference = 0;
    for (int i = 0; i < LETTER_TAIL; i++)
        difference |= signature[i] ^ at[count - LETTER_TAIL + i];
    uint64_t kind = take_number(&at, 1) ^ (reader == GUEST ? FOR_GUEST : 0);
    if (difference != 0 || kind > LETTER_GONE)
        return false;
    l->kind = (letter_kind)kind;
    l->from = take_number(&at, 8);
    l->to = take_number(&at, 8);
    l->call = (uint32_t)take_number(&at, 4);
    l->number = (uint32_t)take_number(&at, 4);
    l->data = at;
    l->size = count - LETTER_HEAD - LETTER_TAIL;
    return true;
}

topic topic_of(party reader, const unsigned char secret[SECRET_BYTES])
{
    /* It is shorter than any letter, so its signature is none of theirs. */
    static const char label[] = "tri-relay 1";
    unsigned char signature[SIGNATURE_BYTES];
    topic name = {""};
    if (crypto_sign(secret, label, strlen(label), signature))
        snprintf(name.text, sizeof name.text, "tri/%s/%s", write_secret(signature).text,
                 reader == HOST ? "host" : "guest");
    return name;
}
