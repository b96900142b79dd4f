/* What `pairsmith prepare` runs on the host: it reads an encoded point of G2 in hexadecimal, and
 * prints a status and the limbs of the prepared object.
 * The compiler's flags define HEADER, PREFIX and, for a BLS key, AS_KEY. */
#include <stdio.h>
#include <string.h>

#include HEADER

#define JOINED(prefix, name) prefix##_##name
#define EXPANDED(prefix, name) JOINED(prefix, name)
#define NAMED(name) EXPANDED(PREFIX, name)

#ifdef AS_KEY
static NAMED(bls_minsig_prepared_key) prepared;
#else
static NAMED(g2_prepared) prepared;
#endif

int main(void)
{
    static uint8_t bytes[1 << 13];
    static NAMED(g2) point;
    size_t len = 0;
    NAMED(status) status;

    for (unsigned byte; len < sizeof bytes && scanf("%2x", &byte) == 1; len++) {
        bytes[len] = (uint8_t)byte;
    }
    status = NAMED(g2_decode)(&point, bytes, len);
    if (status == 0) {
#ifdef AS_KEY
        status = NAMED(bls_minsig_prepare_key)(&prepared, &point);
#else
        NAMED(g2_prepare)(&prepared, &point);
#endif
    }
    printf("%d\n", (int)status);
    for (size_t offset = 0; offset < sizeof prepared; offset += sizeof(NAMED(limb))) {
        NAMED(limb) limb;

        memcpy(&limb, (const uint8_t *)&prepared + offset, sizeof limb);
        printf("%llu\n", (unsigned long long)limb);
    }
    return 0;
}
