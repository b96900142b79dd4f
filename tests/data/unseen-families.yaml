# Families that the catalogue lacks, with nothing but their polynomials. Those called fstN-C are
# Construction 6.C, at k = N, of Freeman, Scott and Teske, "A taxonomy of pairing-friendly elliptic
# curves".
families:
  bls6: {k: 6, D: 3, p: (x-1)^2*(x^2-x+1)/3 + x, r: x^2-x+1, t: x+1}
  bls9: {k: 9, D: 3, p: (x-1)^2*(x^6+x^3+1)/3 + x, r: x^6+x^3+1, t: x+1}
  fst5-2: {k: 5, D: 1, p: (x^14+2*x^12+x^10+x^4-2*x^2+1)/4, r: x^8-x^6+x^4-x^2+1, t: 1-x^2}
  fst9-2: {k: 9, D: 1, p: (x^22+2*x^20+x^18+x^4-2*x^2+1)/4, r: x^12-x^6+1, t: 1-x^2}
  fst14-3:
    {k: 14, D: 1, p: (x^18-2*x^16+x^14+x^4+2*x^2+1)/4, r: x^12-x^10+x^8-x^6+x^4-x^2+1, t: x^2+1}
  fst12-4: {k: 12, D: 1, p: (x^8-2*x^7+x^6+x^2+2*x+1)/4, r: x^4-x^2+1, t: x+1}
  fst10-5:
    k: 10
    D: 1
    p: (x^12-x^10+x^8-5*x^6+5*x^4-4*x^2+4)/4
    r: x^8-x^6+x^4-x^2+1
    t: -x^6+x^4-x^2+2
  fst7-6:
    k: 7
    D: 3
    p: (x+1)^2*(x^14-x^7+1)/3 - x^15
    r: x^12+x^11-x^9-x^8+x^6-x^4-x^3+x+1
    t: -x^8+x+1
  fst8-6: {k: 8, D: 3, p: (x-1)^2*(x^8-x^4+1)/3 + x^9, r: x^8-x^4+1, t: x^5-x+1}
  fst10-6:
    {k: 10, D: 3, p: (x^3-1)^2*(x^10-x^5+1)/3 + x^3, r: x^8+x^7-x^5-x^4-x^3+x+1, t: x^3+1}
  fst14-6:
    k: 14
    D: 3
    p: (x-1)^2*(x^14-x^7+1)/3 + x^15
    r: x^12+x^11-x^9-x^8+x^6-x^4-x^3+x+1
    t: x^8-x+1
  fst12-7:
    {k: 12, D: 2, p: (2*(x^2+1)^2 + (1-x^2)^2*(x^5+x^3-x)^2)/8, r: x^8-x^4+1, t: x^2+1}
  fst8-10:
    k: 8
    D: 1
    p: (81*x^6+54*x^5+45*x^4+12*x^3+13*x^2+6*x+1)/4
    r: 9*x^4+12*x^3+8*x^2+4*x+1
    t: -9*x^3-3*x^2-2*x
  kss8:
    k: 8
    D: 1
    p: (x^6+2*x^5-3*x^4+8*x^3-15*x^2-82*x+125)/180
    r: x^4-8*x^2+25
    t: (2*x^3-11*x+15)/15
  freeman10:
    {k: 10, p: 25*x^4+25*x^3+25*x^2+10*x+3, r: 25*x^4+25*x^3+15*x^2+5*x+1, t: 10*x^2+5*x+3}
  mnt3: {k: 3, p: 12*x^2-1, r: 12*x^2-6*x+1, t: 6*x-1}
  mnt4: {k: 4, p: x^2+x+1, r: x^2+2*x+2, t: -x}
curves:
  bls6: {family: bls6, seed: 4194595}
  bls9: {family: bls9, seed: 163}
  fst5-2: {family: fst5-2, seed: -129}
  fst9-2: {family: fst9-2, seed: -37}
  fst14-3: {family: fst14-3, seed: -149}
  fst12-4: {family: fst12-4, seed: -2119}
  fst10-5: {family: fst10-5, seed: -646}
  fst7-6: {family: fst7-6, seed: 35}
  fst8-6: {family: fst8-6, seed: -59}
  fst10-6: {family: fst10-6, seed: -158}
  fst14-6: {family: fst14-6, seed: -35}
  fst12-7: {family: fst12-7, seed: -187}
  fst8-10: {family: fst8-10, seed: -2145}
  kss8: {family: kss8, seed: 2405}
  freeman10: {family: freeman10, seed: 172}
  mnt3: {family: mnt3, seed: 105}
  mnt4: {family: mnt4, seed: -111}
  # Explicit: supersingular, with j = 1728 and with j = 0.
  supersingular-1728: {k: 2, p: 9007465588852051, r: 2147483659, t: 0}
  supersingular-0: {k: 2, p: 13511172613474169, r: 2147483659, t: 0}
  # Choices that the rules would not make.
  sextic-step: {family: bn, seed: -41, tower: [i^2 + 1, w^6 - (i + 1)]}
  quadratic-first: {family: bn, seed: -41, tower: [u^2 + 1, v^2 - (u + 1), w^3 - v]}
  two-constants: {family: bn, seed: -41, tower: [u^2 + 1, v^3 - (u + 1), w^2 - (u + 1)]}
  trinomial-base: {family: bn, seed: -41, tower: [u^2 + u + 2, v^3 - (u + 1), w^2 - v]}
  plain-ate: {family: bn, seed: -41, short_vectors: {miller: [6x^2, -1]}, pairing_power: -5}
  own-formula: {family: bn, seed: -41, final_exp: (p^3 + p^2*(6x^2+1) + p*(1-12x-18x^2-36x^3) - 2-18x-30x^2-36x^3)*7}
  no-family: {k: 12, p: 99286339, r: 99276253, t: 10087}
