/* A signed firmware image. On a device, the key is in read-only memory, apart from the image. */
#ifndef RELEASE_H
#define RELEASE_H

#include "bls12_381.h"

extern const bls12_381_bls_minsig_prepared_key vendor_key;
extern const uint8_t image_signature[BLS12_381_G1_COMPRESSED_BYTES];
extern const uint8_t image[];
extern const size_t image_len;

#endif
