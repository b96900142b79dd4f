/* The vendor's side: sign IMAGE KEY < SEED > release.c, where SEED is 32 secret random bytes.
 * The public key goes to the file KEY, in hexadecimal. */
#include <stdio.h>
#include <stdlib.h>

#include "bls12_381.h"

#define LARGEST_IMAGE (1024 * 1024)

static void require(bool condition, const char *problem)
{
    if (!condition) {
        fprintf(stderr, "sign: %s\n", problem);
        exit(1);
    }
}

static void print_array(const char *name, const uint8_t *bytes, size_t len)
{
    printf("const uint8_t %s[] = {", name);
    for (size_t i = 0; i < len; i++) {
        printf("%s0x%02x,", i % 16 == 0 ? "\n    " : " ", bytes[i]);
    }
    printf("\n};\n");
}

int main(int argc, char **argv)
{
    static uint8_t image[LARGEST_IMAGE];
    uint8_t seed[32], key_bytes[BLS12_381_G2_COMPRESSED_BYTES];
    uint8_t signature_bytes[BLS12_381_G1_COMPRESSED_BYTES];
    bls12_381_scalar secret;
    bls12_381_g2 key;
    bls12_381_g1 signature;
    FILE *file;
    size_t len;

    require(argc == 3, "usage: sign IMAGE KEY < SEED > release.c");
    file = fopen(argv[1], "rb");
    require(file != NULL, "cannot open the image");
    len = fread(image, 1, sizeof image, file);
    require(len > 0 && feof(file), "the image is empty, unreadable or too large");
    fclose(file);
    require(fread(seed, 1, sizeof seed, stdin) == sizeof seed, "the seed is too short");

    require(bls12_381_bls_keygen(&secret, seed, sizeof seed, NULL, 0) == BLS12_381_OK
                && bls12_381_bls_minsig_public_key(&key, &secret) == BLS12_381_OK
                && bls12_381_bls_minsig_sign(&signature, BLS12_381_BLS_BASIC, &secret, image, len)
                       == BLS12_381_OK,
            "signing failed");
    bls12_381_wipe(seed, sizeof seed);
    bls12_381_wipe(&secret, sizeof secret);

    bls12_381_g2_compress(key_bytes, &key);
    file = fopen(argv[2], "w");
    require(file != NULL, "cannot create the key's file");
    for (size_t i = 0; i < sizeof key_bytes; i++) {
        fprintf(file, "%02x", key_bytes[i]);
    }
    require(fclose(file) == 0, "cannot write the key");

    bls12_381_g1_compress(signature_bytes, &signature);
    printf("#include \"release.h\"\n");
    print_array("image_signature", signature_bytes, sizeof signature_bytes);
    print_array("image", image, len);
    printf("const size_t image_len = sizeof image;\n");
    return 0;
}
