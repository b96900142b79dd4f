# What each paper measured and concluded.
#
#   pairs       The columns: each curve, over the one that it is set against.
#   rows        Operations of `pairsmith bench`, or protocols of `pairsmith compare`. Each has the
#               paper's figures, in the order of `curves` and in any one unit, or none.
#   shown       The build whose ratios the table has. The default is `fastest`.
#   claims      Each holds if the ratios of its `rows` lie `below` or `above` a bound, on its own
#               `pairs` or else on those of the table.

subgroup-security:
  title: The cost of subgroup security
  paper: Subgroup Security in Pairing-Based Cryptography, Table 2
  note: >-
    The paper prints no seeds for three of the curves that it compares with. They are in
    `harness/papers/baselines.yaml`. It changed only the seed in one implementation, where here
    each curve has its own prime and tower.
  curves:
    [bn254-ss, bn254-nogami, bls12-635-ss, bls12-635, kss18-508-ss, kss18-508, bls24-629-ss, bls24-629]
  pairs:
    - [bn254-ss, bn254-nogami]
    - [bls12-635-ss, bls12-635]
    - [kss18-508-ss, kss18-508]
    - [bls24-629-ss, bls24-629]
  rows:
    pairing: [8.20, 7.68, 51.98, 51.00, 94.06, 85.10, 139.37, 123.79]
    g1_mul:
    g2_mul:
  plotted: [pairing]
  claims:
    - {says: Subgroup security slows the pairing only a little, rows: [pairing], below: 1.15}
    - {says: It does not slow the arithmetic of the groups, rows: [g1_mul, g2_mul], below: 1.1}

fast-g1:
  title: Fast G1 against BLS12, by protocol
  paper: Curves with Fast Computations in the First Pairing Group, Tables 1, 2 and 4
  note: >-
    The paper times only `g1_mul`, from which its figures for three of the protocols follow. Its
    figure for the pairing is an estimate.
  curves: [bw19-286, bw13-310, kss16-339, bn446, gmt8-544, bls12-446]
  rows:
    g1_mul: &g1 [293, 304, 482, 855, 1058, 611]
    pairing: [6, null, null, null, null, 1]
    daa_sign: *g1
    daa_verify:
    epid_sign: *g1
    epid_verify:
    accumulator_prove:
    accumulator_verify:
    set_commitment_prove: *g1
    set_commitment_verify:
  plotted: [g1_mul, pairing, daa_verify, epid_verify]
  claims:
    - says: BW19 at least halves the time of a multiple in G1
      rows: [g1_mul]
      pairs: &bw19 [[bw19-286, bls12-446]]
      below: 0.5
    - {says: Its pairing is at most about six times slower, rows: [pairing], pairs: *bw19, below: 7.5}
    - says: It has the fastest G1 of the six
      rows: [g1_mul]
      pairs: [[bw19-286, bw13-310], [bw19-286, kss16-339], [bw19-286, bls12-446], [bw19-286, bn446], [bw19-286, gmt8-544]]
      below: 1
    - says: Signers and provers gain from it, and so does a verifier of EPID
      rows: [daa_sign, epid_sign, epid_verify, accumulator_prove, set_commitment_prove]
      pairs: *bw19
      below: 1

short-list:
  title: The 192-bit short list
  paper: >-
    A Short-List of Pairing-Friendly Curves Resistant to the Special TNFS Algorithm at the 192-Bit
    Security Level, Table 17
  note: >-
    The paper's figure for the final exponentiation of `sg18-638` is taken as its pairing less its
    Miller loop.
  curves: [bls12-1150, fm16-765, kss16-766, afg16-766, fm18-768, sg18-638, kss18-638, bls24-509]
  rows:
    g1_mul_vartime: [6803, 2158, 3282, 2157, 1928, 1368, 1718, 1066]
    g2_mul_vartime: [11470, 9956, 16996, 11227, 7897, 6101, 7000, 4190]
    gt_exp_vartime: [21148, 7804, 11910, 7969, 11181, 8991, 10566, 6479]
    g1_mul: [9168, 2805, 4288, 2802, 2764, 2130, 2587, 1275]
    g2_mul: [17795, 12524, 18840, 11921, 9083, 6957, 8102, 6144]
    gt_exp: [25973, 8971, 13156, 8438, 11918, 9862, 11628, 7897]
    g1_hash: [6280, 2845, 1759, 2495, 3970, 1490, 1115, 489]
    g2_hash: [18662, 27573, 22907, 22052, 27350, 15130, 8894, 5788]
    g1_in_subgroup: [4547, 1652, 3060, 1639, 1494, 1018, 1808, 797]
    g2_in_subgroup: [4935, 3029, 6547, 2536, 2057, 1634, 1927, 1061]
    gt_in_subgroup: [5351, 2579, 5895, 2125, 4225, 9878, 2359, 1294]
    miller_loop: [28484, 8188, 11871, 6950, 9749, 7135, 9327, 5429]
    final_exp: [29317, 31694, 28533, 25666, 27176, 13628, 15607, 9670]
    pairing: [57802, 39882, 40404, 32617, 36925, 20763, 24971, 15100]
  plotted: [pairing, g1_mul, g2_mul, gt_exp]
  claims:
    - {says: BLS24 has the fastest pairing, rows: [pairing], above: 1}
    - {says: It is the fastest in every operation, above: 1}
    - says: AFG16 is competitive among the curves with k = 16
      rows: [pairing]
      pairs: [[afg16-766, fm16-765], [afg16-766, kss16-766]]
      below: 1.1

mnt:
  title: MNT against characteristic 3
  paper: A Comparison of MNT Curves and Supersingular Curves, Tables 2 and 3
  note: >-
    The pairs are those that the paper took for equally secure, which they no longer are:
    characteristic 3 is broken. That side has no assembly, so this table is of the builds in C. Both
    sides are constant-time, which denies a product in characteristic 3 its usual tables.
    `minpk` is the paper's BLS, and `minsig` its BLS with the groups exchanged.
  shown: c
  curves: [ss3-97, mnt6-160, ss3-163, mnt6-192, ss3-193, mnt6-222, ss3-239, mnt6-307, ss3-353]
  pairs:
    - [ss3-97, mnt6-160]
    - &b [ss3-163, mnt6-160]
    - &c [ss3-193, mnt6-192]
    - &d [ss3-239, mnt6-222]
    - &e [ss3-353, mnt6-307]
  rows:
    g1_mul: [4, 2, 15, 5, 22, 7, 38, 16, 94]
    g2_mul: [4, 65, 15, 94, 22, 142, 38, 353, 94]
    pairing: [17, 33, 57, 56, 86, 80, 124, 194, 355]
    g1_mul_generator: [5, 3, 13, 5, 22, 8, 30, 19, 78]
    g2_mul_generator: [5, 65, 13, 95, 22, 141, 30, 193, 78]
    bls_minpk_sign: [12, 74, 14, 110, 53, 167, 48, 435, 93]
    bls_minpk_verify: [43, 95, 106, 129, 200, 189, 258, 461, 730]
    bls_minsig_sign: [12, 6, 14, 10, 53, 15, 48, 20, 93]
    bls_minsig_verify: [43, 90, 106, 123, 200, 184, 258, 457, 730]
    ibe_encrypt: [26, 50, 101, 92, 140, 117, 190, 306, 583]
    ibe_decrypt: [20, 37, 76, 59, 113, 82, 156, 203, 463]
  plotted: [pairing, bls_minpk_sign, bls_minpk_verify, ibe_encrypt]
  claims:
    - {says: The pairing is slower in characteristic 3, rows: [pairing], pairs: &equal [*b, *c, *d, *e], above: 1}
    - {says: BLS signs faster there, rows: [bls_minpk_sign], pairs: *equal, below: 1}
    - {says: It verifies more slowly, rows: [bls_minpk_verify, bls_minsig_verify], pairs: *equal, above: 1}
    - {says: Boneh and Franklin's scheme is faster on MNT curves, rows: [ibe_encrypt, ibe_decrypt], pairs: *equal, above: 1}

256-bit-level:
  title: The five curves at 256 bits
  paper: Secure and Efficient Pairing at 256-Bit Security Level, Table 8
  note: The paper's multiples and powers take variable time, so those are what is timed here.
  curves: [bls24-1089, kss32-861, kss36-798, bls42-687, bls48-581]
  rows:
    miller_loop: [53.80, 32.04, 37.61, 36.36, 20.48]
    final_exp: [89.84, 197.26, 147.49, 100.95, 96.36]
    pairing: [143.64, 229.30, 185.10, 137.31, 116.84]
    g1_mul_vartime: [12.00, 8.31, 6.13, 3.94, 3.56]
    g2_mul_vartime: [38.87, 53.32, 35.01, 49.43, 25.18]
    gt_exp_vartime: [71.00, 62.88, 77.30, 56.00, 63.46]
  plotted: [pairing, g1_mul_vartime, g2_mul_vartime, gt_exp_vartime]
  claims:
    - {says: BLS48 has the fastest pairing, rows: [pairing], above: 1}
    - {says: It has the fastest G1 and G2, rows: [g1_mul_vartime, g2_mul_vartime], above: 1}
    - says: BLS42 has the fastest GT
      rows: [gt_exp_vartime]
      pairs: [[bls42-687, bls24-1089], [bls42-687, kss32-861], [bls42-687, kss36-798], [bls42-687, bls48-581]]
      below: 1
