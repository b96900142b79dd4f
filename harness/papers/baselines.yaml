# The curves that "Subgroup security in pairing-based cryptography" times its own against. It prints
# no seeds for them. These have the family, the size of p and the weight that its Table 2 gives.
curves:
  bls12-635:
    family: bls12
    seed: 2^106 - 2^72 + 2^69 - 1
  kss18-508:
    family: kss18
    seed: -2^64 - 2^51 + 2^46 + 2^12
  bls24-629:
    family: bls24
    seed: 2^63 - 2^47 + 2^38
