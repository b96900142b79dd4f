/* Verifies, on a board, under constants that `pairsmith prepare` wrote on the host. */
#include "mps2.h"
#include "toy.h"

extern const toy_bls_minsig_prepared_key vendor_key;
extern const toy_g2_prepared vendor_point;

int main(int argc, char **argv)
{
    static const uint8_t message[] = "image";
    const toy_g2_prepared *lines = &vendor_point;
    toy_scalar secret;
    toy_g1 signature;
    toy_g2 key;
    toy_miller value;
    toy_gt from_lines, expected;

    (void)argc, (void)argv;
    toy_scalar_from_u64(&secret, SECRET);
    if (toy_bls_minsig_sign(&signature, TOY_BLS_AUG, &secret, message, 5) != TOY_OK) {
        return 1;
    }
    for (size_t len = 5; len >= 4; len--) {
        const toy_status status =
            toy_bls_minsig_verify_prepared(TOY_BLS_AUG, &vendor_key, message, len, &signature);

        print(status == TOY_OK ? "accepted " : status == TOY_ERR_SIGNATURE ? "refused " : "error ");
    }
    toy_g2_mul_generator(&key, &secret);
    toy_pairing(&expected, &signature, &key);
    toy_miller_loop_prepared(&value, &signature, &lines, 1);
    toy_final_exp(&from_lines, &value);
    print(toy_gt_equal(&from_lines, &expected) ? "equal" : "unequal");
    return 0;
}
