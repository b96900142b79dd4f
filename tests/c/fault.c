/* Injects a fault: one bit of a point's y flips after the point was checked, and before it is
 * multiplied. Prints the point, what the multiplication made of it, and whether the public
 * function gives a valid object. */
#include <stdio.h>

#include "g1.h"

static void print_point(const g1_point *point)
{
    const toy_g1 object = {*point, ~(mask)0};
    uint8_t xy[TOY_G1_COORDS_BYTES];

    toy_g1_to_coords(xy, &object);
    for (size_t i = 0; i < sizeof xy; i++) {
        printf(i == sizeof xy / 2 ? " %02x" : "%02x", xy[i]);
    }
    printf(" ");
}

int main(void)
{
    static toy_g1_table table;
    toy_g1 point, out[4];
    toy_scalar secret;

    toy_scalar_from_u64(&secret, 0x1234567890abcdef);
    for (unsigned bit = 0; bit <= 16; bit++) {
        toy_g1_generator(&point);
        point.point.y.limbs[0] ^= (limb)1 << bit >> 1; /* the first turn has no fault */
        g1_point_mul(&out[0].point, &point.point, &secret.value);
        print_point(&point.point);
        print_point(&out[0].point);

        toy_g1_table_init(&table, &point);
        toy_g1_mul(&out[0], &point, &secret);
        toy_g1_mul_each(&out[1], &point, &secret, 1);
        toy_g1_msm(&out[2], &point, &secret, 1);
        toy_g1_mul_table(&out[3], &table, &secret);
        for (size_t i = 0; i < 4; i++) {
            printf("%d", toy_g1_is_valid(&out[i]));
        }
        printf("\n");
    }
    return 0;
}
