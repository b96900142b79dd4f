/* The device's side: verify a BLS signature on an image that is read from flash page by page. */
#include "mps2.h"
#include "release.h"

#define PAGE_BYTES 256

/* To show a refusal, this flash can be made to return one wrong bit. */
static bool flash_is_damaged;

static size_t read_page(uint8_t *page, size_t offset)
{
    size_t len = image_len - offset < PAGE_BYTES ? image_len - offset : PAGE_BYTES;

    for (size_t i = 0; i < len; i++) {
        page[i] = image[offset + i];
    }
    if (flash_is_damaged && offset == 0) {
        page[0] ^= 1;
    }
    return len;
}

static bool image_is_genuine(void)
{
    bls12_381_bls_minsig_verifier verifier;
    bls12_381_g1 signature;
    uint8_t page[PAGE_BYTES];

    if (bls12_381_g1_decode(&signature, image_signature, sizeof image_signature) != BLS12_381_OK) {
        return false;
    }
    bls12_381_bls_minsig_verify_init_prepared(&verifier, BLS12_381_BLS_BASIC, &vendor_key);
    for (size_t offset = 0; offset < image_len; offset += PAGE_BYTES) {
        bls12_381_bls_minsig_verify_update(&verifier, page, read_page(page, offset));
    }
    return bls12_381_bls_minsig_verify_final_prepared(&verifier, &vendor_key, &signature) == BLS12_381_OK;
}

int main(int argc, char **argv)
{
    bool accepts_genuine, accepts_damaged;

    (void)argc;
    (void)argv;
    accepts_genuine = image_is_genuine();
    print(accepts_genuine ? "signed image: accepted\n" : "signed image: REFUSED\n");

    flash_is_damaged = true;
    accepts_damaged = image_is_genuine();
    print(accepts_damaged ? "one bit flipped: ACCEPTED\n" : "one bit flipped: refused\n");
    return accepts_genuine && !accepts_damaged ? 0 : 1;
}
