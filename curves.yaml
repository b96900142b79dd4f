# The built-in families and curves. docs/reference/curve-file.md describes the keys.
#
# An entry fixes a curve's identity: changing one breaks stored keys and signatures.
# A family's final_exp is the formula of its source, with misprints corrected. It fixes the power
# of the pairing; with cheapest_final_exp, a cheaper derived plan for that power may replace it.
# security_bits is given only where the figure allows for the tower number field sieve.

format: 1

families:
  bn:
    aliases: [barreto-naehrig]
    source: Subgroup security in pairing-based cryptography, Section 3.3
    k: 12
    D: 3
    p: 36*x^4 + 36*x^3 + 24*x^2 + 6*x + 1
    r: 36*x^4 + 36*x^3 + 18*x^2 + 6*x + 1
    t: 6*x^2 + 1
    short_vectors: {miller: [6*x + 2, 1, -1, 1]}
    pairing_power: 1

  bls12:
    source: Subgroup security in pairing-based cryptography, Section 3.4
    k: 12
    D: 3
    p: (x - 1)^2*(x^4 - x^2 + 1)/3 + x
    r: x^4 - x^2 + 1
    t: x + 1
    short_vectors: {miller: [x, -1]}
    final_exp: (x - 1)^2*(p + x)*(p^2 + x^2 - 1) + 3
    cheapest_final_exp: true

  bls15:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 15
    D: 3
    p: (x - 1)^2*(x^10 + x^5 + 1)/3 + x
    r: x^8 - x^7 + x^5 - x^4 + x^3 - x + 1
    t: x + 1
    short_vectors: {miller: [x, -1]}
    final_exp:
      - l7 = 1
      - l6 = x*l7 - 1
      - l5 = x*l6
      - l4 = x*l5 + 1
      - l3 = x*l4 - 1
      - l2 = x*l3 + 1
      - l1 = x*l2
      - l0 = x*l1 - 1
      - (x - 1)^2*(x^2 + x + 1)*(l0 + l1*p + l2*p^2 + l3*p^3 + l4*p^4 + l5*p^5 + l6*p^6 + l7*p^7) +
        3
    cheapest_final_exp: true

  bls21:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 21
    D: 3
    p: (x - 1)^2*(x^14 + x^7 + 1)/3 + x
    r: x^12 - x^11 + x^9 - x^8 + x^6 - x^4 + x^3 - x + 1
    t: x + 1
    short_vectors: {miller: [x, -1]}
    final_exp:
      - l11 = 1
      - l10 = x*l11 - 1
      - l9 = x*l10
      - l8 = x*l9 + 1
      - l7 = x*l8 - 1
      - l6 = x*l7
      - l5 = x*l6 + 1
      - l4 = x*l5
      - l3 = x*l4 - 1
      - l2 = x*l3 + 1
      - l1 = x*l2
      - l0 = x*l1 - 1
      - (x - 1)*(x^3 - 1)*(l0 + l1*p + l2*p^2 + l3*p^3 + l4*p^4 + l5*p^5 + l6*p^6 + l7*p^7 +
        l8*p^8 + l9*p^9 + l10*p^10 + l11*p^11) + 3
    cheapest_final_exp: true

  bls24:
    source: Subgroup security in pairing-based cryptography, Section 3.6
    k: 24
    D: 3
    p: (x - 1)^2*(x^8 - x^4 + 1)/3 + x
    r: x^8 - x^4 + 1
    t: x + 1
    short_vectors: {miller: [x, -1]}
    final_exp: (x - 1)^2*(x + p)*(x^2 + p^2)*(x^4 + p^4 - 1) + 3
    cheapest_final_exp: true

  bls27:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 27
    D: 3
    p: (x - 1)^2*(x^18 + x^9 + 1)/3 + x
    r: (x^18 + x^9 + 1)/3
    t: x + 1
    short_vectors: {miller: [x, -1]}
    final_exp: (x - 1)^2*(p^2 + p*x + x^2)*(p^6 + p^3*x^3 + x^6)*(p^9 + x^9 + 1) + 3
    cheapest_final_exp: true

  bls42:
    source: Secure and efficient pairing at 256-bit security level, Table 1
    k: 42
    D: 3
    p: (x - 1)^2*(x^14 - x^7 + 1)/3 + x
    r: x^12 + x^11 - x^9 - x^8 + x^6 - x^4 - x^3 + x + 1
    t: x + 1
    short_vectors: {miller: [x, -1]}
    pairing_power: 3

  bls48:
    source: Secure and efficient pairing at 256-bit security level, Table 1
    k: 48
    D: 3
    p: (x - 1)^2*(x^16 - x^8 + 1)/3 + x
    r: x^16 - x^8 + 1
    t: x + 1
    short_vectors: {miller: [x, -1]}
    pairing_power: 3

  kss16:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 16
    D: 1
    p: (x^10 + 2*x^9 + 5*x^8 + 48*x^6 + 152*x^5 + 240*x^4 + 625*x^2 + 2398*x + 3125)/980
    r: (x^8 + 48*x^4 + 625)/61250
    t: (2*x^5 + 41*x + 35)/35
    short_vectors: {miller: [2, 0, 0, x, 1]}
    final_exp:
      - c = x^2 + 2*x + 5
      - e1 = x^4*p^7 + x^3*(1 - 2*p^4) + x^2*p*(3 + 4*p^4) + x*p^2*(-11 + 2*p^4) + p^3*(7 + 24*p^4)
      - e2 = 125*p^2*(p^4 - 2) + 25*x*p*(3*p^4 + 4) + 5*x^2*(-11*p^4 + 2)
      - (x^3*c + 56)*e1 + c*e2 - 1540*p^7
    cheapest_final_exp: true

  kss18:
    source: Subgroup security in pairing-based cryptography, Section 3.5
    k: 18
    D: 3
    p: (x^8 + 5*x^7 + 7*x^6 + 37*x^5 + 188*x^4 + 259*x^3 + 343*x^2 + 1763*x + 2401)/21
    r: (x^6 + 37*x^3 + 343)/343
    t: (x^4 + 16*x + 7)/7
    short_vectors: {miller: [1, 0, x, 2]}
    final_exp:
      - c = x^2 + 5*x + 7
      - l5 = x^2*c + 3
      - l4 = -3*x*l5 - 49*c
      - l3 = 2*x^2*l5 + 35*x*c
      - l1 = 2*l4 + x*l5
      - l0 = 2*l3 + x*l4
      - l2 = -x*l0 + 2*l5
      - l0 + l1*p + l2*p^2 + l3*p^3 + l4*p^4 + l5*p^5
    cheapest_final_exp: true

  kss32:
    source: Secure and efficient pairing at 256-bit security level, Table 1
    k: 32
    D: 1
    p:
      (x^18 - 6*x^17 + 13*x^16 + 57120*x^10 - 344632*x^9 + 742560*x^8 + 815730721*x^2 -
      4948305594*x + 10604499373)/2970292
    r: (x^16 + 57120*x^8 + 815730721)/(2*13^8*239^2)
    t: (-2*x^9 - 56403*x + 3107)/3107
    short_vectors: {miller: [x, -3, 0, 0, 0, 0, 0, 0, 0, 2]}

  kss36:
    source: Secure and efficient pairing at 256-bit security level, Table 1
    k: 36
    D: 3
    p:
      (x^14 - 4*x^13 + 7*x^12 + 683*x^8 - 2510*x^7 + 4781*x^6 + 117649*x^2 - 386569*x +
      823543)/28749
    r: (x^12 + 683*x^6 + 117649)/(7^6*37^2)
    t: (2*x^7 + 757*x + 259)/259
    short_vectors: {miller: [x, -3, 0, 0, 0, 0, 0, 2]}

  fm15:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 15
    D: 3
    p:
      (3*x^16 - 3*x^15 - 2*x^14 + 4*x^13 - 4*x^12 + 3*x^11 + 4*x^10 - 9*x^9 + 7*x^8 - 4*x^6 +
      7*x^5 - 2*x^4 + 3*x^2 - 3*x + 3)/3
    r: x^8 - x^7 + x^5 - x^4 + x^3 - x + 1
    t: x^8 - x^7 + x^5 + x^3 - x + 2
    short_vectors: {miller: [x, 0, 0, 0, -1]}
    final_exp:
      - l6 = -3 - 3*x^2 + 2*x^4 + x^5 + 2*x^6 - 3*x^8
      - l0 = -(x^6 - x^4 + x^3)*l6 + 3*x^2 + 3*x
      - l1 = x^7*l6 - (3*x^3 + 3*x^2 + 3*x)
      - l2 = x^3*l6
      - l3 = -(x^7 + x^2 - 1)*l6 + 3*x^3 + 3*x^2 + 3*x
      - l4 = (x^7 - x^5 - 1)*l6 - (3*x^3 + 3*x^2 - 3)
      - l5 = x^4*l6 - 3
      - l7 = -(x^4 - x^3 + x)*l6 + 3
      - l0 + l1*p + l2*p^2 + l3*p^3 + l4*p^4 + l5*p^5 + l6*p^6 + l7*p^7
    cheapest_final_exp: true

  fm16:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 16
    D: 1
    p: (x^16 + x^10 + 5*x^8 + x^2 + 4*x + 4)/4
    r: x^8 + 1
    t: x^8 + x + 2
    short_vectors: {miller: [x, -1]}
    final_exp: (x^2/4*(x^6 + 1) + 1)*(p + x)*(p^2 + x^2)*(p^4 + x^4) + 1
    cheapest_final_exp: true

  afg16:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Family 1
    k: 16
    D: 1
    p: (x^16 + 2*x^13 + x^10 + 5*x^8 + 6*x^5 + x^2 + 4)/4
    r: x^8 + 1
    t: x^8 + x^5 + 2
    short_vectors: {miller: [x, 0, 0, 0, 0, 1]}
    final_exp:
      (p^2 - x^2)*((x^2/4*(x^3 + 1)^2 + 1)*(p^5 + x*(x^3*p*(1 + x*p^3) - 1)) + x*p*(1 + x*p^3)) + 1
    cheapest_final_exp: true

  fm18:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 18
    D: 3
    p: (3*x^12 - 3*x^9 + x^8 - 2*x^7 + 7*x^6 - x^5 - x^4 - 4*x^3 + x^2 - 2*x + 4)/3
    r: x^6 - x^3 + 1
    t: x^6 - x^4 - x^3 + 2
    short_vectors: {miller: [1, 0, x]}
    final_exp:
      (p - x)*((x^6 + (x - 1)^2/3 + 1)*(p^4 + p^3*x - p - x^3*(p^3*x - p - x)) + x*(p^3*x - p -
      x)) + 1
    cheapest_final_exp: true

  sg18:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 18
    D: 3
    p: 243*x^10 - 162*x^8 + 81*x^7 + 27*x^6 - 54*x^5 + 9*x^4 + 9*x^3 - 3*x^2 + 1
    r: 27*x^6 + 9*x^3 + 1
    t: 3*x^2 + 1
    short_vectors: {miller: [x, 0, 1, x]}
    final_exp:
      (3*x^2 - 1)^2*((p^2 + 3*p*x^2 + 9*x^4 + 3*x)*(1 - 3*x*p + p^3) - 3*p^2) + (1 - 3*x*p + p^3)
    cheapest_final_exp: true

  sg20:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 20
    D: 1
    p:
      128*x^14 + 128*x^13 - 32*x^12 - 96*x^11 - 48*x^10 + 32*x^9 + 56*x^8 + 32*x^7 - 4*x^6 -
      12*x^5 - 6*x^4 + 4*x^2 + 2*x + 1
    r: 16*x^8 + 16*x^7 + 8*x^6 - 4*x^4 + 2*x^2 + 2*x + 1
    t: 16*x^7 + 8*x^6 - 4*x^4 - 4*x^3 + 2*x^2 + 2*x + 2
    short_vectors: {miller: [2*x, 0, 1, 0, 0, 0, 0, -1]}
    final_exp:
      - h = 2*x^2*(4*x^4 - 3*x^2 + 1)
      - l6 = x*h + 1
      - y0 = 2*x*l6 - 1
      - l7 = x*y0
      - y1 = 2*x*l7
      - l0 = -x*y1
      - y2 = -2*x*l0
      - l1 = -x*y2
      - l4 = l1 - l6 - y0
      - l3 = -l1 + l6 + y2
      - l2 = -l3 + y1 + l7 - h
      - l5 = -l3 + l0 - h
      - l0 + l1*p + l2*p^2 + l3*p^3 + l4*p^4 + l5*p^5 + l6*p^6 + l7*p^7
    cheapest_final_exp: true

  sg54:
    source: Named in A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic)
    k: 54
    D: 3
    p: 3^10*x^20 + 3^10*x^19 + 3^9*x^18 + 3^6*x^11 + 4*3^5*x^10 + 3^5*x^9 + 3*x^2 + 3*x + 1
    r: 3^9*x^18 + 3^5*x^9 + 1
    t: 3^5*x^10 + 1
    short_vectors: {miller: [x, 0, 0, 0, 0, 0, 0, 0, 0, x, 1]}

  fm20:
    aliases: [fst20]
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    note: Construction 6.4 of Freeman, Scott and Teske.
    k: 20
    D: 1
    p: (x^12 - 2*x^11 + x^10 + x^2 + 2*x + 1)/4
    r: x^8 - x^6 + x^4 - x^2 + 1
    t: x + 1
    short_vectors: {miller: [x, -1]}
    final_exp: (x - 1)^2/4*(x^2 + 1)*(p + x)*((p^2 + x^2 - 1)*(p^4 + x^4 + 1) - x^2*p^2) + 1
    cheapest_final_exp: true

  fst28:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    note: Construction 6.4 of Freeman, Scott and Teske.
    k: 28
    D: 1
    p: (x^16 - 2*x^15 + x^14 + x^2 + 2*x + 1)/4
    r: x^12 - x^10 + x^8 - x^6 + x^4 - x^2 + 1
    t: x + 1
    short_vectors: {miller: [x, -1]}
    final_exp:
      - e = (x^2*(x^2 + p^2) + p^4)*(x^2*(x^2*(x^2 - 1) + 1) + p^6 - 1) + (1 - p^6)*((x^2 - 1) +
        p^2)
      - (x - 1)^2/4*(x^2 + 1)*(p + x)*e + 1
    cheapest_final_exp: true

  gg20a:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 20
    D: 1
    p: (x^12 - 2*x^11 + 5*x^10 + 76*x^7 + 176*x^6 + 380*x^5 + 3125*x^2 + 12938*x + 15625)/33620
    r: (x^8 + 4*x^7 + 11*x^6 + 24*x^5 + 41*x^4 + 120*x^3 + 275*x^2 + 500*x + 625)/(5^4*41)
    t: (2*x^6 + 117*x + 205)/205
    short_vectors: {miller: [x, -1, 0, 0, 0, 0, 2]}
    final_exp:
      - c = x^2 - 2*x + 5
      - (x^4*c + 328)*(-41*p^2 + x*p*(7 - 24*p^5) + x^2*(11 - 2*p^5) + x^3*p^4*(4 - 3*p^5) +
        x^4*p^3*(2 + p^5) + x^5*p^7) + c*(625*p*(2 - p^5) + 125*x*(4 + 3*p^5) + 25*x^2*p^4*(11 +
        2*p^5) + 5*x^3*p^3*(7 + 24*p^5) + 38*x^4*p^7) + 6724*p^7
    cheapest_final_exp: true

  gg20b:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 20
    D: 1
    p: (x^12 - 2*x^11 + 5*x^10 - 76*x^7 - 176*x^6 - 380*x^5 + 3125*x^2 + 12938*x + 15625)/33620
    r: (x^8 - 4*x^7 + 11*x^6 - 24*x^5 + 41*x^4 - 120*x^3 + 275*x^2 - 500*x + 625)/(5^4*41)
    t: (-2*x^6 + 117*x + 205)/205
    short_vectors: {miller: [x, -1, 0, 0, 0, 0, -2]}
    final_exp:
      - c = x^2 - 2*x + 5
      - (x^4*c - 328)*(-41*p^2 + x*p*(7 + 24*p^5) + x^2*(11 + 2*p^5) - x^3*p^4*(4 + 3*p^5) +
        x^4*p^3*(-2 + p^5) + x^5*p^7) + c*(-625*p*(2 + p^5) + 125*x*(-4 + 3*p^5) + 25*x^2*p^4*(11 -
        2*p^5) + 5*x^3*p^3*(7 - 24*p^5) - 38*x^4*p^7) + 6724*p^7
    cheapest_final_exp: true

  gg28:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 22
    k: 28
    D: 1
    p:
      (x^16 - 2*x^15 + 5*x^14 + 556*x^9 - 1344*x^8 + 2780*x^7 + 78125*x^2 - 217382*x + 390625)/16820
    r:
      (x^12 + 4*x^11 + 11*x^10 + 24*x^9 + 41*x^8 + 44*x^7 - 29*x^6 + 220*x^5 + 1025*x^4 + 3000*x^3 +
      6875*x^2 + 12500*x + 15625)/29
    t: (-2*x^8 - 527*x + 145)/145
    short_vectors: {miller: [x, -1, 0, 0, 0, 0, 0, 0, -2]}
    final_exp:
      - c = x^2 - 2*x + 5
      - e1 = -29*p^4 + x*p^3*(-117 - 44*p^7) + x^2*p^2*(-41 + 38*p^7) + x^3*p*(24*p^7 + 7) +
        x^4*(11 + 2*p^7) + x^5*p^6*(-4 - 3*p^7) + x^6*p^5*(-2 + p^7) + x^7*p^11
      - e2 = 5^6*p^3*(-2 - p^7) + 5^5*x*p^2*(-4 + 3*p^7) + 5^4*x^2*p*(11*p^7 + 2) + 5^3*x^3*(24 +
        7*p^7) + 5^2*x^4*p^6*(-41 - 38*p^7) + 5*x^5*p^5*(-117 + 44*p^7) + 278*x^6*p^11
      - (x^6*c - 232)*e1 + c*e2 + 3364*p^11
    cheapest_final_exp: true

  fst22a:
    source: Named in A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic)
    note: Construction 6.3 of Freeman, Scott and Teske.
    k: 22
    D: 1
    p: (x^26 - 2*x^24 + x^22 + x^4 + 2*x^2 + 1)/4
    r: x^20 - x^18 + x^16 - x^14 + x^12 - x^10 + x^8 - x^6 + x^4 - x^2 + 1
    t: x^2 + 1
    short_vectors: {miller: [x^2, -1]}
    final_exp:
      - l9 = 1
      - l8 = x^2*l9 - 1
      - l7 = x^2*l8 + 1
      - l6 = x^2*l7 - 1
      - l5 = x^2*l6 + 1
      - l4 = x^2*l5 - 1
      - l3 = x^2*l4 + 1
      - l2 = x^2*l3 - 1
      - l1 = x^2*l2 + 1
      - l0 = x^2*l1 - 1
      - (x^2 - 1)*(x^4 - 1)*(l0 + l1*p + l2*p^2 + l3*p^3 + l4*p^4 + l5*p^5 + l6*p^6 + l7*p^7 +
        l8*p^8 + l9*p^9) + 4
    cheapest_final_exp: true

  fst22b:
    source: Named in A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic)
    note: Construction 6.6 of Freeman, Scott and Teske.
    k: 22
    D: 3
    p: (x^3 - 1)^2*(x^22 - x^11 + 1)/3 + x^3
    r: x^20 + x^19 - x^17 - x^16 + x^14 + x^13 - x^11 - x^10 - x^9 + x^7 + x^6 - x^4 - x^3 + x + 1
    t: x^3 + 1
    short_vectors: {miller: [x^2, 0, 0, 0, -x, 0, 0, 0, 1]}
    final_exp:
      (x^3 - 1)^2*((x^10*(x + p^4) + x*p^7 - 1)*(x^3 + p)*(x^6 + p^2) - x^10*p^7) + 3*(x + p^4)
    cheapest_final_exp: true

  gg22:
    source: Named in A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic)
    k: 22
    D: 7
    p: (x^24 - x^23 + 2*x^22 + 67*x^13 + 94*x^12 + 134*x^11 + 2048*x^2 + 5197*x + 4096)/7406
    r:
      (x^20 - x^19 - x^18 + 3*x^17 - x^16 - 5*x^15 + 7*x^14 + 3*x^13 - 17*x^12 + 11*x^11 + 23*x^10 +
      22*x^9 - 68*x^8 + 24*x^7 + 112*x^6 - 160*x^5 - 64*x^4 + 384*x^3 - 256*x^2 - 512*x + 1024)/529
    t: (x^12 + 45*x + 46)/46
    short_vectors: {miller: [x^2, -x, 2]}

  bw13:
    source: Curves with fast computations in the first pairing group, Section 5.1
    note: Construction 6.6 of Freeman, Scott and Teske. It has no twist.
    k: 13
    D: 3
    p: (x + 1)^2*(x^26 - x^13 + 1)/3 - x^27
    r:
      x^24 + x^23 - x^21 - x^20 + x^18 + x^17 - x^15 - x^14 + x^12 - x^10 - x^9 + x^7 + x^6 - x^4 -
      x^3 + x + 1
    t: -x^14 + x + 1
    short_vectors: {miller: [x^2, -x, 1]}

  bw19:
    source: Curves with fast computations in the first pairing group, Section 5.1
    note: Construction 6.6 of Freeman, Scott and Teske. It has no twist.
    k: 19
    D: 3
    p: (x + 1)^2*(x^38 - x^19 + 1)/3 - x^39
    r:
      x^36 + x^35 - x^33 - x^32 + x^30 + x^29 - x^27 - x^26 + x^24 + x^23 - x^21 - x^20 + x^18 -
      x^16 - x^15 + x^13 + x^12 - x^10 - x^9 + x^7 + x^6 - x^4 - x^3 + x + 1
    t: -x^20 + x + 1
    short_vectors: {miller: [x^2, -x, 1]}

  bw6:
    source: El Housni-Guillevic 2020
    note: Over BLS12, with lifting parameters ht = 13 and hy = 9.
    k: 6
    D: 3
    p:
      (103*x^12 - 379*x^11 + 250*x^10 + 691*x^9 - 911*x^8 - 79*x^7 + 623*x^6 - 640*x^5 + 274*x^4 +
      763*x^3 + 73*x^2 + 254*x + 229)/9
    r: (x - 1)^2*(x^4 - x^2 + 1)/3 + x
    t: (13*x^6 - 23*x^5 - 9*x^4 + 35*x^3 + 10*x + 22)/3
    short_vectors: {miller: [x + 1, x^3 - x^2 - x]}

  mnt6:
    source: A comparison of MNT curves and supersingular curves, Section 3
    note: Sparse, of prime order. D depends on the seed.
    k: 6
    p: 4*x^2 + 1
    r: 4*x^2 - 2*x + 1
    t: 2*x + 1
    short_vectors: {miller: [2*x, -1]}

  mnt6h2:
    source: Fitted to curves B and C of A comparison of MNT curves and supersingular curves
    note: Sparse, with cofactor 2. D depends on the seed.
    k: 6
    p: 24*x^2 - 6*x + 1
    r: 12*x^2 - 6*x + 1
    t: 6*x
    short_vectors: {miller: [6*x - 1, -1]}

curves:
  bn254:
    aliases: [alt_bn128, bn128, bn254-snarks, bn256]
    source: Ethereum EIP-196 and EIP-197 (alt_bn128)
    security_bits: 100
    family: bn
    seed: 0x44e992b44a6909f1
    b: 3
    tower: [u^2 + 1, v^3 - (u + 9), w^2 - v]
    twist: D
    generators:  # EIP-197
      g1:
        x: 1
        y: 2
      g2:
        x:
          - 0x1800deef121f1e76426a00665e5c4479674322d4f75edadd46debd5cd992f6ed
          - 0x198e9393920d483a7260bfb731fb5d25f1aa493335a9e71297e485b7aef312c2
        y:
          - 0x12c85ea5db8c6deb4aab71808dcb408fe3d1e7690c43d37b4ce6cc0166fa7daa
          - 0x90689d0585ff075ec9e99ad690c3395bc4b313370b38ef355acdadcd122975b
    # Hashing as in gnark-crypto.
    short_vectors: {g2_cofactor: [x, 3*x, x, 1]}
    hash:
      g1: {id: BN254G1, map: svdw, z: 1, field_bytes: 48}
      g2: {id: BN254G2, map: svdw, z: 1, field_bytes: 48}

  bn254-nogami:
    aliases: [bn254n, fp254bnb]
    source: Nogami et al. 2008; Subgroup security in pairing-based cryptography, Table 1
    security_bits: 100
    family: bn
    seed: -(2^62 + 2^55 + 1)
    b: 2
    tower: [u^2 + 1, v^3 - (u + 1), w^2 - v]
    twist: D
    generators:  # RELIC
      g1:
        x: -1
        y: 1
      g2:
        x:
          - 0x61a10bb519eb62feb8d8c7e8c61edb6a4648bbb4898bf0d91ee4224c803fb2b
          - 0x516aaf9ba737833310aa78c5982aa5b1f4d746bae3784b70d8c34c1e7d54cf3
        y:
          - 0x21897a06baf93439a90e096698c822329bd0ae6bdbe09bd19f0e07891cd2b9a
          - 0xebb2b0e7c8b15268f6d4456f5f38d37b09006ffd739c9578a2d1aec6b3ace9b

  bn254-ss:
    source: Subgroup security in pairing-based cryptography, Example 1
    note: Subgroup-secure. Its source's 128 bits predate the tower number field sieve.
    security_bits: 100
    family: bn
    seed: 2^62 + 2^59 + 2^55 + 2^15 + 2^10 - 1
    b: 5
    tower: [u^2 + 1, v^3 - (u + 1), w^2 - v]
    twist: M

  fp256bn:
    aliases: [bn-p256, bn256]
    source: ISO/IEC 15946-5; TPM 2.0 and FIDO ECDAA BN_P256
    family: bn
    seed: -0x6882f5c030b0a801
    b: 3
    tower: [u^2 + 1, v^3 - (u + 1), w^2 - v]
    twist: M
    generators:  # MIRACL Core (FP256BN)
      g1:
        x: 1
        y: 2
      g2:
        x:
          - 0xfe0c3350b4c96c2028560f577c28913ace1c539a12bf843cd22616b689c09efb
          - 0x4ea66057738ac054db5ae1c637d813b924dd78e287d03589d269ed34a37e6a2b
        y:
          - 0x702046e7c542a3b376770d75124e3e51efcb24758d615848e909b481bedc27ff
          - 0x554e3bcd388c29042eea649297eb29f8b4cbe80821a98b3e01281114aad049b

  sm9-bn256:
    aliases: [sm9, bn256]
    source: GM/T 0044 (SM9)
    family: bn
    seed: 0x600000000058f98a
    b: 5
    tower: [u^2 + 2, v^2 - u, w^3 - v]
    twist: M
    generators:  # GM/T 0044
      g1:
        x: 0x93de051d62bf718ff5ed0704487d01d6e1e4086909dc3280e8c4e4817c66dddd
        y: 0x21fe8dda4f21e607631065125c395bbc1c1c00cbfa6024350c464cd70a3ea616
      g2:
        x:
          - 0x3722755292130b08d2aab97fd34ec120ee265948d19c17abf9b7213baf82d65b
          - 0x85aef3d078640c98597b6027b441a01ff1dd2c190f5e93c454806c11d8806141
        y:
          - 0xa7cf28d519be3da65f3170153d278ff247efba98a71a08116215bba5c999a7c7
          - 0x17509b092e845c1266ba0d262cbee6ed0736a96fa347c8bd856dc76b84ebeb96

  bn446:
    aliases: [bn-p446]
    source: RELIC BN-P446; Curves with fast computations in the first pairing group, Table 5
    family: bn
    seed: 2^110 + 2^36 + 1
    b: 257
    tower: [u^2 + 1, v^3 - (u + 16), w^2 - v]
    twist: D
    generators:  # RELIC
      g1:
        x: -1
        y: 16
      g2:
        x:
          - 0x1dfcebae017ec74d18bfcf2cabb36b7b53b64ad3de65b2e1f7991a38adb90be52ff2ac01b15eddaaeb92de6338a40f24a5052a3bba1f755d
          - 0x4cc6e0e84fc2fe13ffcb9b6f716ae188d1532b57754ca4fbd9058e3b7c6419933e76d470ba8365e21dab35662cd74c0a381020df944cdd2
        y:
          - 0x13043ee14f4be8fbf314d15d49acd7928dd6d12cf903d5485f8eda2b343a2f8e43a61d9ff1fc74788dba03b064498b143171a0885ad9ec37
          - 0x91f93beb46071dedf410dc5a7662dd8b4bbc8be5d3a8662009a4c2c0577f82a2337d208379f21c65f90fe1d90482cc48dec83bfb8ad8e45

  bn462:
    aliases: [fp462bn]
    source: IETF draft-irtf-cfrg-pairing-friendly-curves
    family: bn
    seed: 2^114 + 2^101 - 2^14 - 1
    b: 5
    tower: [u^2 + 1, v^3 - (u + 2), w^2 - v]
    twist: D
    generators:  # IETF draft
      g1:
        x: 0x21a6d67ef250191fadba34a0a30160b9ac9264b6f95f63b3edbec3cf4b2e689db1bbb4e69a416a0b1e79239c0372e5cd70113c98d91f36b6980d
        y: 0x118ea0460f7f7abb82b33676a7432a490eeda842cccfa7d788c659650426e6af77df11b8ae40eb80f475432c66600622ecaa8a5734d36fb03de
      g2:
        x:
          - 0x257ccc85b58dda0dfb38e3a8cbdc5482e0337e7c1cd96ed61c913820408208f9ad2699bad92e0032ae1f0aa6a8b48807695468e3d934ae1e4df
          - 0x1d2e4343e8599102af8edca849566ba3c98e2a354730cbed9176884058b18134dd86bae555b783718f50af8b59bf7e850e9b73108ba6aa8cd283
        y:
          - 0xa0650439da22c1979517427a20809eca035634706e23c3fa7a6bb42fe810f1399a1f41c9ddae32e03695a140e7b11d7c3376e5b68df0db7154e
          - 0x73ef0cbd438cbe0172c8ae37306324d44d5e6b0c69ac57b393f1ab370fd725cc647692444a04ef87387aa68d53743493b9eba14cc552ca2a93a

  bn1022:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 3
    security_bits: 191
    family: bn
    seed: -2^254 + 2^33 + 2^6
    b: 10
    tower: [u^2 - 5, v^3 - (2*u + 1), w^2 - v]
    twist: D

  bls12-377:
    aliases: [bls377]
    source: Zexe; gnark-crypto
    family: bls12
    seed: 2^63 + 2^58 + 2^56 + 2^51 + 2^47 + 2^46 + 1
    b: 1
    tower: [u^2 + 5, v^3 - u, w^2 - v]
    twist: D
    generators:  # gnark-crypto
      g1:
        x: 0x8848defe740a67c8fc6225bf87ff5485951e2caa9d41bb188282c8bd37cb5cd5481512ffcd394eeab9b16eb21be9ef
        y: 0x1914a69c5102eff1f674f5d30afeec4bd7fb348ca3e52d96d182ad44fb82305c2fe3d3634a9591afd82de55559c8ea6
      g2:
        x:
          - 0x18480be71c785fec89630a2a3841d01c565f071203e50317ea501f557db6b9b71889f52bb53540274e3e48f7c005196
          - 0xea6040e700403170dc5a51b1b140d5532777ee6651cecbe7223ece0799c9de5cf89984bff76fe6b26bfefa6ea16afe
        y:
          - 0x690d665d446f7bd960736bcbb2efb4de03ed7274b49a58e458c282f832d204f2cf88886d8c7c2ef094094409fd4ddf
          - 0xf8169fd28355189e549da3151a70aa61ef11ac3d591bf12463b01acee304c24279b83f5e52270bd9a1cdd185eb8f93

  bls12-381:
    aliases: [bls381]
    source: IETF draft-irtf-cfrg-pairing-friendly-curves
    family: bls12
    seed: -(2^63 + 2^62 + 2^60 + 2^57 + 2^48 + 2^16)
    b: 4
    tower: [u^2 + 1, v^3 - (u + 1), w^2 - v]
    twist: M
    generators:  # IETF draft
      g1:
        x: 0x17f1d3a73197d7942695638c4fa9ac0fc3688c4f9774b905a14e3a3f171bac586c55e83ff97a1aeffb3af00adb22c6bb
        y: 0x8b3f481e3aaa0f1a09e30ed741d8ae4fcf5e095d5d00af600db18cb2c04b3edd03cc744a2888ae40caa232946c5e7e1
      g2:
        x:
          - 0x24aa2b2f08f0a91260805272dc51051c6e47ad4fa403b02b4510b647ae3d1770bac0326a805bbefd48056c8c121bdb8
          - 0x13e02b6052719f607dacd3a088274f65596bd0d09920b61ab5da61bbdc7f5049334cf11213945d57e5ac7d055d042b7e
        y:
          - 0xce5d527727d6e118cc9cdc6da2e351aadfd9baa8cbdd3a76d429a695160d12c923ac9cc3baca289e193548608b82801
          - 0x606c4a02ea734cc32acd2b02bc28b99cb3e287e85a763af267492ab572e99ab3f370d275cec1da1aaa9075ff05f79be
    # Hashing as in RFC 9380.
    short_vectors:
      g1_cofactor: [1 - x]
      g2_cofactor: [x^2 - x - 1, x - 1, 2]
    hash:
      g1:
        id: BLS12381G1
        map: sswu
        z: 11
        field_bytes: 64
        isogeny:
          a: 0x144698a3b8e9433d693a02c96d4982b0ea985383ee66a8d8e8981aefd881ac98936f8da0e0f97f5cf428082d584c1d
          b: 0x12e2908d11688030018b12e8753eee3b2016c1f0f24f4070a0b9c14fcef35ef55a23215a316ceaa5d1cc48e98e172be0
          x_num:
            - 0x11a05f2b1e833340b809101dd99815856b303e88a2d7005ff2627b56cdb4e2c85610c2d5f2e62d6eaeac1662734649b7
            - 0x17294ed3e943ab2f0588bab22147a81c7c17e75b2f6a8417f565e33c70d1e86b4838f2a6f318c356e834eef1b3cb83bb
            - 0xd54005db97678ec1d1048c5d10a9a1bce032473295983e56878e501ec68e25c958c3e3d2a09729fe0179f9dac9edcb0
            - 0x1778e7166fcc6db74e0609d307e55412d7f5e4656a8dbf25f1b33289f1b330835336e25ce3107193c5b388641d9b6861
            - 0xe99726a3199f4436642b4b3e4118e5499db995a1257fb3f086eeb65982fac18985a286f301e77c451154ce9ac8895d9
            - 0x1630c3250d7313ff01d1201bf7a74ab5db3cb17dd952799b9ed3ab9097e68f90a0870d2dcae73d19cd13c1c66f652983
            - 0xd6ed6553fe44d296a3726c38ae652bfb11586264f0f8ce19008e218f9c86b2a8da25128c1052ecaddd7f225a139ed84
            - 0x17b81e7701abdbe2e8743884d1117e53356de5ab275b4db1a682c62ef0f2753339b7c8f8c8f475af9ccb5618e3f0c88e
            - 0x80d3cf1f9a78fc47b90b33563be990dc43b756ce79f5574a2c596c928c5d1de4fa295f296b74e956d71986a8497e317
            - 0x169b1f8e1bcfa7c42e0c37515d138f22dd2ecb803a0c5c99676314baf4bb1b7fa3190b2edc0327797f241067be390c9e
            - 0x10321da079ce07e272d8ec09d2565b0dfa7dccdde6787f96d50af36003b14866f69b771f8c285decca67df3f1605fb7b
            - 0x6e08c248e260e70bd1e962381edee3d31d79d7e22c837bc23c0bf1bc24c6b68c24b1b80b64d391fa9c8ba2e8ba2d229
          x_den:
            - 0x8ca8d548cff19ae18b2e62f4bd3fa6f01d5ef4ba35b48ba9c9588617fc8ac62b558d681be343df8993cf9fa40d21b1c
            - 0x12561a5deb559c4348b4711298e536367041e8ca0cf0800c0126c2588c48bf5713daa8846cb026e9e5c8276ec82b3bff
            - 0xb2962fe57a3225e8137e629bff2991f6f89416f5a718cd1fca64e00b11aceacd6a3d0967c94fedcfcc239ba5cb83e19
            - 0x3425581a58ae2fec83aafef7c40eb545b08243f16b1655154cca8abc28d6fd04976d5243eecf5c4130de8938dc62cd8
            - 0x13a8e162022914a80a6f1d5f43e7a07dffdfc759a12062bb8d6b44e833b306da9bd29ba81f35781d539d395b3532a21e
            - 0xe7355f8e4e667b955390f7f0506c6e9395735e9ce9cad4d0a43bcef24b8982f7400d24bc4228f11c02df9a29f6304a5
            - 0x772caacf16936190f3e0c63e0596721570f5799af53a1894e2e073062aede9cea73b3538f0de06cec2574496ee84a3a
            - 0x14a7ac2a9d64a8b230b3f5b074cf01996e7f63c21bca68a81996e1cdf9822c580fa5b9489d11e2d311f7d99bbdcc5a5e
            - 0xa10ecf6ada54f825e920b3dafc7a3cce07f8d1d7161366b74100da67f39883503826692abba43704776ec3a79a1d641
            - 0x95fc13ab9e92ad4476d6e3eb3a56680f682b4ee96f7d03776df533978f31c1593174e4b4b7865002d6384d168ecdd0a
            - 1
          y_num:
            - 0x90d97c81ba24ee0259d1f094980dcfa11ad138e48a869522b52af6c956543d3cd0c7aee9b3ba3c2be9845719707bb33
            - 0x134996a104ee5811d51036d776fb46831223e96c254f383d0f906343eb67ad34d6c56711962fa8bfe097e75a2e41c696
            - 0xcc786baa966e66f4a384c86a3b49942552e2d658a31ce2c344be4b91400da7d26d521628b00523b8dfe240c72de1f6
            - 0x1f86376e8981c217898751ad8746757d42aa7b90eeb791c09e4a3ec03251cf9de405aba9ec61deca6355c77b0e5f4cb
            - 0x8cc03fdefe0ff135caf4fe2a21529c4195536fbe3ce50b879833fd221351adc2ee7f8dc099040a841b6daecf2e8fedb
            - 0x16603fca40634b6a2211e11db8f0a6a074a7d0d4afadb7bd76505c3d3ad5544e203f6326c95a807299b23ab13633a5f0
            - 0x4ab0b9bcfac1bbcb2c977d027796b3ce75bb8ca2be184cb5231413c4d634f3747a87ac2460f415ec961f8855fe9d6f2
            - 0x987c8d5333ab86fde9926bd2ca6c674170a05bfe3bdd81ffd038da6c26c842642f64550fedfe935a15e4ca31870fb29
            - 0x9fc4018bd96684be88c9e221e4da1bb8f3abd16679dc26c1e8b6e6a1f20cabe69d65201c78607a360370e577bdba587
            - 0xe1bba7a1186bdb5223abde7ada14a23c42a0ca7915af6fe06985e7ed1e4d43b9b3f7055dd4eba6f2bafaaebca731c30
            - 0x19713e47937cd1be0dfd0b8f1d43fb93cd2fcbcb6caf493fd1183e416389e61031bf3a5cce3fbafce813711ad011c132
            - 0x18b46a908f36f6deb918c143fed2edcc523559b8aaf0c2462e6bfe7f911f643249d9cdf41b44d606ce07c8a4d0074d8e
            - 0xb182cac101b9399d155096004f53f447aa7b12a3426b08ec02710e807b4633f06c851c1919211f20d4c04f00b971ef8
            - 0x245a394ad1eca9b72fc00ae7be315dc757b3b080d4c158013e6632d3c40659cc6cf90ad1c232a6442d9d3f5db980133
            - 0x5c129645e44cf1102a159f748c4a3fc5e673d81d7e86568d9ab0f5d396a7ce46ba1049b6579afb7866b1e715475224b
            - 0x15e6be4e990f03ce4ea50b3b42df2eb5cb181d8f84965a3957add4fa95af01b2b665027efec01c7704b456be69c8b604
          y_den:
            - 0x16112c4c3a9c98b252181140fad0eae9601a6de578980be6eec3232b5be72e7a07f3688ef60c206d01479253b03663c1
            - 0x1962d75c2381201e1a0cbd6c43c348b885c84ff731c4d59ca4a10356f453e01f78a4260763529e3532f6102c2e49a03d
            - 0x58df3306640da276faaae7d6e8eb15778c4855551ae7f310c35a5dd279cd2eca6757cd636f96f891e2538b53dbf67f2
            - 0x16b7d288798e5395f20d23bf89edb4d1d115c5dbddbcd30e123da489e726af41727364f2c28297ada8d26d98445f5416
            - 0xbe0e079545f43e4b00cc912f8228ddcc6d19c9f0f69bbb0542eda0fc9dec916a20b15dc0fd2ededda39142311a5001d
            - 0x8d9e5297186db2d9fb266eaac783182b70152c65550d881c5ecd87b6f0f5a6449f38db9dfa9cce202c6477faaf9b7ac
            - 0x166007c08a99db2fc3ba8734ace9824b5eecfdfa8d0cf8ef5dd365bc400a0051d5fa9c01a58b1fb93d1a1399126a775c
            - 0x16a3ef08be3ea7ea03bcddfabba6ff6ee5a4375efa1f4fd7feb34fd206357132b920f5b00801dee460ee415a15812ed9
            - 0x1866c8ed336c61231a1be54fd1d74cc4f9fb0ce4c6af5920abc5750c4bf39b4852cfe2f7bb9248836b233d9d55535d4a
            - 0x167a55cda70a6e1cea820597d94a84903216f763e13d87bb5308592e7ea7d4fbc7385ea3d529b35e346ef48bb8913f55
            - 0x4d2f259eea405bd48f010a01ad2911d9c6dd039bb61a6290e591b36e636a5c871a5c29f4f83060400f8b49cba8f6aa8
            - 0xaccbb67481d033ff5852c1e48c50c477f94ff8aefce42d28c0f9a88cea7913516f968986f7ebbea9684b529e2561092
            - 0xad6b9514c767fe3c3613144b45f1496543346d98adf02267d5ceef9a00d9b8693000763e3b90ac11e99b138573345cc
            - 0x2660400eb2e4f3b628bdd0d53cd76f2bf565b94e72927c1cb748df27942480e420517bd8714cc80d1fadc1326ed06f7
            - 0xe0fa1d816ddc03e6b24255e0d7819c171c40f65e273b853324efcd6356caa205ca2f570f13497804415473a1d634b8f
            - 1
      g2:
        id: BLS12381G2
        map: sswu
        z: [-2, -1]
        field_bytes: 64
        isogeny:
          a: [0, 240]
          b: [1012, 1012]
          x_num:
            - [0x5c759507e8e333ebb5b7a9a47d7ed8532c52d39fd3a042a88b58423c50ae15d5c2638e343d9c71c6238aaaaaaaa97d6,
               0x5c759507e8e333ebb5b7a9a47d7ed8532c52d39fd3a042a88b58423c50ae15d5c2638e343d9c71c6238aaaaaaaa97d6]
            - [0, 0x11560bf17baa99bc32126fced787c88f984f87adf7ae0c7f9a208c6b4f20a4181472aaa9cb8d555526a9ffffffffc71a]
            - [0x11560bf17baa99bc32126fced787c88f984f87adf7ae0c7f9a208c6b4f20a4181472aaa9cb8d555526a9ffffffffc71e,
               0x8ab05f8bdd54cde190937e76bc3e447cc27c3d6fbd7063fcd104635a790520c0a395554e5c6aaaa9354ffffffffe38d]
            - [0x171d6541fa38ccfaed6dea691f5fb614cb14b4e7f4e810aa22d6108f142b85757098e38d0f671c7188e2aaaaaaaa5ed1, 0]
          x_den:
            - [0, -72]
            - [12, -12]
            - [1, 0]
          y_num:
            - [0x1530477c7ab4113b59a4c18b076d11930f7da5d4a07f649bf54439d87d27e500fc8c25ebf8c92f6812cfc71c71c6d706,
               0x1530477c7ab4113b59a4c18b076d11930f7da5d4a07f649bf54439d87d27e500fc8c25ebf8c92f6812cfc71c71c6d706]
            - [0, 0x5c759507e8e333ebb5b7a9a47d7ed8532c52d39fd3a042a88b58423c50ae15d5c2638e343d9c71c6238aaaaaaaa97be]
            - [0x11560bf17baa99bc32126fced787c88f984f87adf7ae0c7f9a208c6b4f20a4181472aaa9cb8d555526a9ffffffffc71c,
               0x8ab05f8bdd54cde190937e76bc3e447cc27c3d6fbd7063fcd104635a790520c0a395554e5c6aaaa9354ffffffffe38f]
            - [0x124c9ad43b6cf79bfbf7043de3811ad0761b0f37a1e26286b0e977c69aa274524e79097a56dc4bd9e1b371c71c718b10, 0]
          y_den:
            - [-432, -432]
            - [0, -216]
            - [18, -18]
            - [1, 0]

  bls12-446:
    aliases: [b12-p446]
    source: RELIC B12-P446; Curves with fast computations in the first pairing group, Table 5
    family: bls12
    seed: -(2^74 + 2^73 + 2^63 + 2^57 + 2^50 + 2^17 + 1)
    b: 1
    tower: [u^2 + 1, v^3 - (u + 1), w^2 - v]
    twist: M
    generators:  # RELIC
      g1:
        x: 0x297792b2d03de39d64faca6d49fcf7a8850144ca24fc5d815c082a3aa87d1a16929e56228c136123ba51421ae89cacd5b4789a38ce39035a
        y: 0xdc40ddcbab2823a7870b5c688aa04fee40369d913e4f2f0947a152fe1c27a79b7f787e9c35b869c3846fac4f12a70d0fe22d2e244268cc
      g2:
        x:
          - 0x2b416cb07ea30312c0465130f59e1598732ee5dec92f52f521f9d90ceeda7e5f97208a5eaee7da3f56cfcf3df403c5e2d96e929c8c064ca6
          - 0x1378ebe7d0be6234b9702e4361dd1432b2965b29f82169693815db423ee5030f1c78a0137885e737d2c242c8c9ca2704347eb3f1f6d84c57
        y:
          - 0x26392ffc4fb772de4c4d2a8a61ae00e74fef64d573ea3d06df741e666688e83495610e4ce1b9c7eab270a57c8f82d9b459f2392065eeeaf3
          - 0x10acdebe52c1499796809283c38e100c4ba9fa0699696bf9f8647cb18ee632a4dddaa771a78c031f868fafa07e8642cca633fe6f99b744c4

  bls12-635-ss:
    source: Subgroup security in pairing-based cryptography, Example 2
    note: Subgroup-secure. Its source's 192 bits predate the tower number field sieve.
    family: bls12
    seed: -2^106 - 2^92 - 2^60 - 2^34 + 2^12 - 2^9
    b: -2
    tower: [u^2 + 1, v^3 - (u + 1), w^2 - v]
    twist: D

  bls12-1150:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Tables 3 and 5
    security_bits: 193
    family: bls12
    seed: -(2^192 - 2^188 + 2^115 + 2^110 + 2^44 + 1)
    b: 1
    tower: [u^2 - 2, v^3 - (3*u + 1), w^2 - v]
    twist: M

  bls15-894:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 190
    family: bls15
    seed: 2^74 + 2^73 + 2^62 + 2^59 + 2^6
    b: -2
    tower: [u^5 + 2, v^3 - u]
    twist: M

  bls21-511:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 199
    family: bls21
    seed: -2^32 + 2^25 + 2^6 + 2
    b: 16
    tower: [u^7 + 2, v^3 - u]
    twist: M

  bls24-315:
    source: gnark-crypto
    family: bls24
    seed: -2^32 + 2^30 + 2^21 + 2^20 + 1
    b: 1
    tower: [u^2 - 13, v^2 - u, w^3 - v, z^2 - w]
    twist: D
    generators:  # gnark-crypto
      g1:
        x: 0x41a0a424393988da1b2b117076ef6e4f54b344cc46dde3c983603a832cb638dbf4b721710866097
        y: 0x2e6f83c55deff20227ecdf0db2bb2ebb5d72c8a29010871d3cce9059e83dfb96f2922d5da4e4e5f
      g2:
        x:
          - 0x2f339ada8942f92aefa14196bfee2552a7c5675f5e5e9da798458f72ff50f96f5c357cf13710f63
          - 0x20b1a8dca4b18842b40079be727cbfd1a16ed134a080b759ae503618e92871697838dc4c689911c
          - 0x16eab1e76670eb9affa1bc77400be688d5cd69566f9325b329b40db85b47f236d5c34e8ffed7536
          - 0x6e8c608261f21c41f2479ca4824deba561b9689a9c03a5b8b36a6cbbed0a7d9468e07e557d8569
        y:
          - 0x3cdd8218baa5276421c9923cde33a45399a1d878d5202fae600a8502a29681f74ccdcc053b278b7
          - 0x3a079c670190bb49b1bd21e10aac3191535e32ce99da592ddfa8bd09d57a7374ed63ad7f25e398d
          - 0x1b38dd0c5ec49a0883a950c631c688eb3b01f45b7c0d2990cd99052005ebf2fa9e7043bbd605ef5
          - 0x495d6de2e4fed6be3e1d24dd724163e01d88643f7e83d31528ab0a80ced619175a1a104574ac83

  bls24-317:
    source: gnark-crypto
    family: bls24
    seed: 2^31 + 2^30 + 2^28 + 2^27 + 2^24 + 2^16 + 2^15
    b: 4
    tower: [u^2 + 1, v^2 - (u + 1), w^3 - v, z^2 - w]
    twist: M
    generators:  # gnark-crypto
      g1:
        x: 0x325c2b065c4fac86d1140c27f7335cacb7d5c0542cae9e790b8a1290570a39ca25ffaef7f1da1f7
        y: 0x32239cb1d737f2283ba0707d11b291df9ac9255df42134f7d5c9a6b3b4038e13b4544bdc6f7e333
      g2:
        x:
          - 0x36a6220950c7870b9d42ff09cefe0520deab97207021685b35ba445849cd469d1be033f82e5f017
          - 0xc91f3b3134fb62c277eddaf617551090b4ce7550b63a7dbdec4aa7aa4398ac69460650efc67408b
          - 0x1015c5600f61264941003d36e6c44373cfe660b3e58d022cd09022e888c30019f769bf66aa4d5b1d
          - 0x5bad535da2a42c5d074af7c66e0a7f455343c891add40be6fbbe7e3aa9ab0d43f72997d40039ea6
        y:
          - 0xaf7e47b2c41683b76e545a9124e54500468cb736cf2511bfa4b2a701638da87cf4db32a05c28b24
          - 0x19ca14178b54b1f00dfa9f1c2ee3edab9aae97ec0d054b4442ac47f56c08f58e6461943b996d329
          - 0x3cc71f2768ccabdb4e59ed5843672aad9ed9cc9013fe03dc4385324fb2b89d19f8441ec780193f
          - 0x101a83d160e4cab745f944fe44506b4ca63098605b00d937eebf4785587075d552e11033ff12e8f8

  bls24-505:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 193
    family: bls24
    seed: -2^51 + 2^49 + 2^44 + 2^35 + 1
    b: 1
    tower: [u^2 + 5, v^2 - u, w^3 - v, z^2 - w]
    twist: D

  bls24-509:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Tables 3 and 5
    security_bits: 193
    family: bls24
    seed: -2^51 - 2^28 + 2^11 - 1
    b: 1
    tower: [u^2 + 1, v^2 - (u + 1), w^3 - v, z^2 - w]
    twist: D

  bls24-509-snark:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 193
    family: bls24
    seed: 2^51 + 2^44 + 2^41 - 2^37 + 1
    b: 1
    tower: [u^2 + 5, v^2 - u, w^3 - v, z^2 - w]
    twist: D

  bls24-559:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 1
    security_bits: 204
    family: bls24
    seed: -2^56 - 2^43 + 2^9 - 2^6
    b: -2
    tower: [u^2 + 1, v^2 - (u + 1), w^3 - v, z^2 - w]
    twist: D

  bls24-629-ss:
    source: Subgroup security in pairing-based cryptography, Example 4
    note: Subgroup-secure. Its source's 256 bits predate the tower number field sieve.
    family: bls24
    seed: -(2^63 - 2^47 - 2^31 - 2^26 - 2^24 + 2^8 - 2^5 + 1)
    b: 1
    tower: [u^2 + 1, v^2 - (u + 1), w^3 - v, z^2 - w]
    twist: M

  bls24-1032:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 23
    security_bits: 256
    family: bls24
    seed: -2^103 - 2^101 + 2^68 + 2^50
    b: -2
    tower: [u^2 + 1, v^2 - (u + 1), w^3 - v, z^2 - w]
    twist: D

  bls24-1089:
    source:
      Secure and efficient pairing at 256-bit security level, Tables 5 and 6; A short-list of
      pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 23
    security_bits: 256
    family: bls24
    seed: 2^109 - 2^75 + 2^65 - 1
    b: 1
    tower: [u^2 + 1, v^2 + u + 1, w^3 + v, z^2 + w]
    twist: D
    twist_element: u*z

  bls27-426:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 212
    family: bls27
    seed: -2^21 - 2^19 - 2^15 + 2^10 + 2^4 + 2^2 + 1
    b: 1
    tower: [u^3 + 7, v^3 - u, w^3 - v]
    twist: D

  bls27-427:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 212
    family: bls27
    seed: 2^21 + 2^19 + 2^17 - 2^11 + 2^5 - 2^3
    b: -2
    tower: [u^3 + 2, v^3 - u, w^3 - v]
    twist: M

  bls42-687:
    source:
      Secure and efficient pairing at 256-bit security level, Tables 5 and 6; A short-list of
      pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 23
    security_bits: 256
    family: bls42
    seed: 2^43 - 2^8 + 2^2 - 1
    b: 1
    tower: [u^7 + 2, v^3 + u - 1, w^2 - v]
    twist: D

  bls48-575:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 23
    security_bits: 256
    family: bls48
    seed: 2^32 - 2^18 - 2^10 - 2^4
    b: 4
    tower: [u^2 + 1, v^2 - (u + 1), w^2 - v, z^3 - w, s^2 - z]
    twist: M

  bls48-581:
    source:
      Secure and efficient pairing at 256-bit security level, Tables 5 and 6; A short-list of
      pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 23; IETF
      draft-irtf-cfrg-pairing-friendly-curves
    security_bits: 256
    family: bls48
    seed: -2^32 - 2^30 - 2^10 + 2^7 - 1
    b: 1
    tower: [u^2 + 1, v^2 + u + 1, w^2 + v, z^3 + w, s^2 + z]
    twist: D
    twist_element: u*s
    generators:  # IETF draft
      g1:
        x: 0x2af59b7ac340f2baf2b73df1e93f860de3f257e0e86868cf61abdbaedffb9f7544550546a9df6f9645847665d859236ebdbc57db368b11786cb74da5d3a1e6d8c3bce8732315af640
        y: 0xcefda44f6531f91f86b3a2d1fb398a488a553c9efeb8a52e991279dd41b720ef7bb7beffb98aee53e80f678584c3ef22f487f77c2876d1b2e35f37aef7b926b576dbb5de3e2587a70
      g2:
        x:
          - 0x5d615d9a7871e4a38237fa45a2775debabbefc70344dbccb7de64db3a2ef156c46ff79baad1a8c42281a63ca0612f400503004d80491f510317b79766322154dec34fd0b4ace8bfab
          - 0x7c4973ece2258512069b0e86abc07e8b22bb6d980e1623e9526f6da12307f4e1c3943a00abfedf16214a76affa62504f0c3c7630d979630ffd75556a01afa143f1669b36676b47c57
          - 0x1fccc70198f1334e1b2ea1853ad83bc73a8a6ca9ae237ca7a6d6957ccbab5ab6860161c1dbd19242ffae766f0d2a6d55f028cbdfbb879d5fea8ef4cded6b3f0b46488156ca55a3e6a
          - 0xbe2218c25ceb6185c78d8012954d4bfe8f5985ac62f3e5821b7b92a393f8be0cc218a95f63e1c776e6ec143b1b279b9468c31c5257c200ca52310b8cb4e80bc3f09a7033cbb7feafe
          - 0x38b91c600b35913a3c598e4caa9dd63007c675d0b1642b5675ff0e7c5805386699981f9e48199d5ac10b2ef492ae589274fad55fc1889aa80c65b5f746c9d4cbb739c3a1c53f8cce5
          - 0xc96c7797eb0738603f1311e4ecda088f7b8f35dcef0977a3d1a58677bb037418181df63835d28997eb57b40b9c0b15dd7595a9f177612f097fc7960910fce3370f2004d914a3c093a
          - 0xb9b7951c6061ee3f0197a498908aee660dea41b39d13852b6db908ba2c0b7a449cef11f293b13ced0fd0caa5efcf3432aad1cbe4324c22d63334b5b0e205c3354e41607e60750e057
          - 0x827d5c22fb2bdec5282624c4f4aaa2b1e5d7a9defaf47b5211cf741719728a7f9f8cfca93f29cff364a7190b7e2b0d4585479bd6aebf9fc44e56af2fc9e97c3f84e19da00fbc6ae34
        y:
          - 0xeb53356c375b5dfa497216452f3024b918b4238059a577e6f3b39ebfc435faab0906235afa27748d90f7336d8ae5163c1599abf77eea6d659045012ab12c0ff323edd3fe4d2d7971
          - 0x284dc75979e0ff144da6531815fcadc2b75a422ba325e6fba01d72964732fcbf3afb096b243b1f192c5c3d1892ab24e1dd212fa097d760e2e588b423525ffc7b111471db936cd5665
          - 0xb36a201dd008523e421efb70367669ef2c2fc5030216d5b119d3a480d370514475f7d5c99d0e90411515536ca3295e5e2f0c1d35d51a652269cbc7c46fc3b8fde68332a526a2a8474
          - 0xaec25a4621edc0688223fbbd478762b1c2cded3360dcee23dd8b0e710e122d2742c89b224333fa40dced2817742770ba10d67bda503ee5e578fb3d8b8a1e5337316213da92841589d
          - 0xd209d5a223a9c46916503fa5a88325a2554dc541b43dd93b5a959805f1129857ed85c77fa238cdce8a1e2ca4e512b64f59f430135945d137b08857fdddfcf7a43f47831f982e50137
          - 0x7d0d03745736b7a513d339d5ad537b90421ad66eb16722b589d82e2055ab7504fa83420e8c270841f6824f47c180d139e3aafc198caa72b679da59ed8226cf3a594eedc58cf90bee4
          - 0x896767811be65ea25c2d05dfdd17af8a006f364fc0841b064155f14e4c819a6df98f425ae3a2864f22c1fab8c74b2618b5bb40fa639f53dccc9e884017d9aa62b3d41faeafeb23986
          - 0x35e2524ff89029d393a5c07e84f981b5e068f1406be8e50c87549b6ef8eca9a9533a3f8e69c31e97e1ad0333ec719205417300d8c4ab33f748e5ac66e84069c55d667ffcb732718b6

  kss16-339:
    source:
      Barbulescu-Duquesne 2019; Curves with fast computations in the first pairing group, Table 5
    family: kss16
    seed: 2^35 - 2^32 - 2^18 + 2^8 + 1
    a: 1
    tower: [u^2 + 2, v^2 - u, w^2 - v, z^2 - w]
    twist: M

  kss16-766:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Tables 3 and 5
    security_bits: 194
    family: kss16
    seed: 2^78 - 2^76 - 2^28 + 2^14 + 2^7 + 1
    a: 1
    tower: [u^2 + 2, v^2 - u, w^2 - v, z^2 - w]
    twist: M

  kss18-508-ss:
    source: Subgroup security in pairing-based cryptography, Example 3
    note: Subgroup-secure. Its source's 192 bits predate the tower number field sieve.
    family: kss18
    seed: 0x1000088200607df80
    b: 2
    tower: [u^3 - 2, v^3 - u, w^2 - v]
    twist: D

  kss18-638:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Tables 3 and 5
    security_bits: 193
    family: kss18
    seed: 2^80 + 2^77 + 2^76 - 2^61 - 2^53 - 2^14
    b: 6
    tower: [u^3 + 3, v^3 - (u + 3), w^2 - v]
    twist: D

  kss18-676:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 1
    security_bits: 204
    family: kss18
    seed: -2^85 - 2^31 - 2^26 + 2^6
    b: 2
    tower: [u^3 + 2, v^3 - u, w^2 - v]
    twist: D

  kss18-1484:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 23
    security_bits: 256
    family: kss18
    seed: 2^186 - 2^75 - 2^22 + 2^4
    b: 2
    tower: [u^3 + 2, v^3 - u, w^2 - v]
    twist: D

  kss32-861:
    source:
      Secure and efficient pairing at 256-bit security level, Tables 5 and 6; A short-list of
      pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 23
    security_bits: 256
    family: kss32
    seed: 2^49 - 2^30 + 2^18 + 2^14 - 2^12 - 2^2 - 1
    a: 2
    tower: [u^2 + 2, v^2 - u, w^2 - v, z^2 - w, s^2 - z]
    twist: D

  kss36-798:
    source:
      Secure and efficient pairing at 256-bit security level, Tables 5 and 6; A short-list of
      pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 23
    security_bits: 256
    family: kss36
    seed: -2^58 + 2^45 + 2^40 + 2^34 + 2^5
    b: 2
    tower: [u^2 + 1, v^3 + u + 1, w^3 + v, z^2 + w]
    twist: D
    twist_element: u*z

  fm15-762:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 191
    family: fm15
    seed: 2^47 + 2^46 + 2^34 + 2^14 + 2^13 + 2^11
    b: 1
    tower: [u^5 + 2, v^3 - (u - 1)]
    twist: D

  fm16-765:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 196
    family: fm16
    seed: 2^48 - 2^44 - 2^38 + 2^31
    a: 1
    tower: [u^2 + 5, v^2 - u, w^2 - v, z^2 - w]
    twist: M

  fm16-767:
    source:
      A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Section 3.1, which sets
      this seed aside
    family: fm16
    seed: 2^48 + 2^28 + 2^26
    a: 1
    tower: [u^2 + 17, v^2 - u, w^2 - v, z^2 - w]
    twist: M

  afg16-766:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 196
    family: afg16
    seed: 2^48 - 2^28 - 2^25 + 2^2
    a: 1
    tower: [u^2 + 2, v^2 - u, w^2 - v, z^2 - w]
    twist: M

  fm18-768:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 197
    family: fm18
    seed: -2^64 + 2^33 + 2^30 + 2^20 + 1
    b: 5
    tower: [u^3 + 2, v^3 - (2*u + 1), w^2 - v]
    twist: D

  fm18-769:
    source:
      A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Section 3.1, which sets
      this seed aside
    family: fm18
    seed: -(2^64 + 2^35 - 2^11 + 1)
    b: 31
    tower: [u^3 + 3, v^3 - (u - 3), w^2 - v]
    twist: M

  sg18-638:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 187
    family: sg18
    seed: -(2^63 + 2^54 + 2^16)
    b: 15
    tower: [u^3 + 3, v^3 - (u + 2), w^2 - v]
    twist: D

  sg18-669:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 191
    family: sg18
    seed: 2^66 + 2^60 + 2^43 + 2^3
    b: 17
    tower: [u^3 + 5, v^3 - (u - 2), w^2 - v]
    twist: D

  sg18-704:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 194
    family: sg18
    seed: 2^70 - 2^68 - 2^54 + 2^28
    b: 23
    tower: [u^3 + 7, v^3 - (u + 5), w^2 - v]
    twist: M

  sg20-670:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 203
    family: sg20
    seed: -2^47 - 2^45 + 2^15 + 2^13
    a: 1
    tower: [u^5 + 2, v^2 - (2*u + 1), w^2 - v]
    twist: M

  sg54-569:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 23
    security_bits: 256
    family: sg54
    seed: 2^27 + 2^26 + 2^22 + 2^14 + 2^6 + 2
    b: -4
    tower: [u^3 - 2, v^3 - u, w^3 - v, z^2 - w]
    twist: M

  fm20-574:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 182
    family: fm20
    seed: -2^48 + 2^22 - 2^15 - 1
    a: 29
    tower: [u^5 + 2, v^2 - (u + 3), w^2 - v]
    twist: D

  fm20-636:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 189
    family: fm20
    seed: -2^53 - 2^49 + 2^10 + 1
    a: 1
    tower: [u^5 + 2, v^2 - (u - 2), w^2 - v]
    twist: M

  fm20-670:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 193
    family: fm20
    seed: -2^56 + 2^44 + 1
    a: 1
    tower: [u^5 + 2, v^2 - (u + 4), w^2 - v]
    twist: M

  fst28-510:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 208
    family: fst28
    seed: 2^32 - 2^25 + 2^22 + 2^15 + 1
    a: 1
    tower: [u^7 + 2, v^2 - (u - 2), w^2 - v]
    twist: D

  gg20b-575:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 196
    family: gg20b
    seed: 2^49 + 2^46 - 2^41 + 2^35 + 2^30 - 1
    a: 2
    tower: [u^5 + 3, v^2 - u, w^2 - v]
    twist: M

  gg28-500:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 5
    security_bits: 223
    family: gg28
    seed: -2^32 - 2^28 + 2^19 + 2^9 - 2^3 - 1
    a: 9
    tower: [u^7 + 3, v^2 - u, w^2 - v]
    twist: D

  fst22-544:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 19
    security_bits: 194
    family: fst22a
    seed: 2^21 - 2^13 + 2^6 + 2^3 + 1
    a: 1
    tower: [u^11 + 2, v^2 - (u + 2)]
    twist: D

  fst22-534:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 19
    security_bits: 221
    family: fst22b
    seed: 2^19 + 2^15 + 2^13 + 2^11 + 2^3
    b: -2
    tower: [u^11 - 2, v^2 - u]
    twist: D

  gg22-457:
    source: A short-list of pairing-friendly curves (Aranha, Fotiadis, Guillevic), Table 19
    security_bits: 220
    family: gg22
    seed: -2^20 + 2^18 + 2^13 - 2^10 - 2^8 - 2^2 + 1
    a: -5/7
    b: -2/7
    tower: [u^11 - 2*u - 2, v^2 - u]
    twist: D

  bw13-310:
    aliases: [bw13-p310]
    source: Curves with fast computations in the first pairing group, Section 5.1
    security_bits: 128
    family: bw13
    seed: -2^11 - 2^7 - 2^5 - 2^4
    b: -17
    tower: [u^13 + 2]
    twist: none

  bw19-286:
    aliases: [bw19-p286]
    source: Curves with fast computations in the first pairing group, Section 5.1
    security_bits: 128
    family: bw19
    seed: -2^7 - 2^4 - 1
    b: 31
    tower: [u^19 - 2*u + 4]
    twist: none

  bw6-761:
    source: El Housni-Guillevic 2020; gnark-crypto
    family: bw6
    seed: 2^63 + 2^58 + 2^56 + 2^51 + 2^47 + 2^46 + 1
    b: -1
    tower: [u^3 + 4, v^2 - u]
    twist: M
    generators:  # gnark-crypto
      g1:
        x: 0x1075b020ea190c8b277ce98a477beaee6a0cfb7551b27f0ee05c54b85f56fc779017ffac15520ac11dbfcd294c2e746a17a54ce47729b905bd71fa0c9ea097103758f9a280ca27f6750dd0356133e82055928aca6af603f4088f3af66e5b43d
        y: 0x58b84e0a6fc574e6fd637b45cc2a420f952589884c9ec61a7348d2a2e573a3265909f1af7e0dbac5b8fa1771b5b806cc685d31717a4c55be3fb90b6fc2cdd49f9df141b3053253b2b08119cad0fb93ad1cb2be0b20d2a1bafc8f2db4e95363
      g2:
        x: 0x110133241d9b816c852a82e69d660f9d61053aac5a7115f4c06201013890f6d26b41c5dab3da268734ec3f1f09feb58c5bbcae9ac70e7c7963317a300e1b6bace6948cb3cd208d700e96efbc2ad54b06410cf4fe1bf995ba830c194cd025f1c
        y: 0x17c3357761369f8179eb10e4b6d2dc26b7cf9acec2181c81a78e2753ffe3160a1d86c80b95a59c94c97eb733293fef64f293dbd2c712b88906c170ffa823003ea96fcd504affc758aa2d3a3c5a02a591ec0594f9eac689eb70a16728c73b61

  mnt6-160:
    source: A comparison of MNT curves and supersingular curves, Appendix, Curve A
    note: Its source rates it as 160-bit ECC and 960-bit RSA, before the tower number field sieve.
    family: mnt6
    seed: -0x5ecf0cb24c7a405a7495
    D: 1175123707
    a: -3
    b: 0x299ce219b7b01348fc2b5007b6ab1ee1005676f7
    tower: [u^3 + u + 3, v^2 - u]
    twist: D

  mnt6-256:
    source: A comparison of MNT curves and supersingular curves, Appendix, Curve D
    note: Its source rates it as 256-bit ECC and 1536-bit RSA, before the tower number field sieve.
    family: mnt6
    seed: -0x7d8eafa1079e4d49a5a1593976abc6df
    D: 56415963
    a: -3
    b: 0x6e974d68ef44f266ae3dd5d1f97c497c1d5452d1b074a6c06a25d4e5819ccd1c
    tower: [u^3 + 6, v^2 - u]
    twist: D

  mnt6-307:
    source: A comparison of MNT curves and supersingular curves, Appendix, Curve E
    note: Its source rates it as 307-bit ECC and 1842-bit RSA, before the tower number field sieve.
    family: mnt6
    seed: 0x138dd8e76b168fa64c1d73fb49f23e2fa7d9f2b
    D: 12121323
    a: -3
    b: 0x5607cd7395b5f49c34a289e4072c37a56601b69c8f64f6ba3f827c87dee8279bc2e640f16c279
    tower: [u^3 + 5, v^2 - u]
    twist: D

  mnt6-192:
    source: A comparison of MNT curves and supersingular curves, Appendix, Curve B
    note: Its source rates it as 191-bit ECC and 1146-bit RSA, before the tower number field sieve.
    family: mnt6h2
    seed: -0x2d2cd2a30fbbca2473c96456
    D: 3371809
    a: -3
    b: 0x7eeafaf4178e7349192e71fa4eb40c681a11a9b5b4f2c0c9
    tower: [u^3 + 2, v^2 - u]
    twist: D

  mnt6-222:
    source: A comparison of MNT curves and supersingular curves, Appendix, Curve C
    note: Its source rates it as 221-bit ECC and 1326-bit RSA, before the tower number field sieve.
    family: mnt6h2
    seed: 0x12b9b1bee4201b473ce9abbd06f9
    D: 6188410
    a: -3
    b: 0xf99d400c2c7ded3542eaa3662e551b389489a8d38c69ee1a818753f
    tower: [u^3 + 4, v^2 - u]
    twist: D

  bw6-633:
    source: gnark-crypto 0.19.2
    k: 6
    p: 0x126633cc0f35f63fc1a174f01d72ab5a8fcd8c75d79d2c74e59769ad9bbda2f8152a6c0fadea490b8da9f5e83f57c497e0e8850edbda407d7b5ce7ab839c2253d369bd31147f73cd74916ea4570000d
    r: 0x4c23a02b586d650d3f7498be97c5eafdec1d01aa27a1ae0421ee5da52bde5026fe802ff40300001
    t: -277935998929579625671825989449399439321787623254013586709576730929548811253404109750660426104839
    a: 0
    b: 4
    tower: [u^3 - 2, v^2 - u]
    twist: M
    generators:
      g1:
        x: 0xca5adae39135d62ef818bf5e9d9ba26d78402f5862e3b454a8631c1b3ee1e2acf02833c70f864dc562ac104e271a0e3651cf3680473e49a0bfe8fd4a974dbd401c1baf955862ccbc702e9be23e8007
        y: 0x4ad25aef78defa0901b20f415b59b018d6f97584bff7f11eab0c05f1a29fbe6dfd38931b87cfc4ea9ef9bb67d620c4c5e1c834db3bf144fbeb364bc91ef89e8dcfbdae111856eaf201017f21a12e3a
      g2:
        x: 0xc432be3b1c5d5f604eb5cc501edabe8855c22a1ee1160b38249ecf4b2335a9993dcbb2621c6368f8bca245aea4b4dbf0d8dc1c83e9e230be990b1fbd18097b3e8f7c6a999b54130091b3148ce465a1
        y: 0x89cbb03413d10d2f35a1da4aab7cffb594c6beb8ed86066c2285f7058401c27e30564a726dfa7791f4654229dfebd334c8a19b8515974157425734068325a578c9dc8b71d40b62b125ddd3b100a12
    short_vectors:
      miller: [-345131030376204096837580131803633448876874137601, -3218079742]
    pairing_power: 39705142709513438335025689890408969744933502416569618304688081408800303961322708898196742995968

  mnt4-298:
    source: arkworks 0.5.0 ark-mnt4-298
    k: 4
    p: 0x3bcf7bcd473a266249da7b0548ecaeec9635d1330ea41a9e35e51200e12c90cd65a71660001
    r: 0x3bcf7bcd473a266249da7b0548ecaeec9635cf44194fb494c07925d6ad3bb4334a400000001
    t: 689871209842287392837045615510547309923794945
    a: 2
    b: 423894536526684178289416011533888240029318103673896002803341544124054745019340795360841685
    tower: [u^2 - 17, v^2 - u]
    generators:
      g1:
        x: 0x7a2caf82a1ba85213fe6ca3875aee86aba8f73d69060c4079492b948dea216b5b9c8d2af46
        y: 0x2db619461cc82672f7f159fec2e89d0148dcc9862d36778c1afd96a71e29cba48e710a48ab2
      g2:
        x:
          - 0x371780491c5660571ff542f2ef89001f205151e12a72cb14f01a931e72dba7903df6c09a9a4
          - 0x4ba59a3f72da165def838081af697c851f002f576303302bb6c02c712c968be32c0ae0a989
        y:
          - 0x4b471f33ffaad868a1c47d6605d31e5c4b3b2e0b60ec98f0f610a5aafd0d9522bca4e79f22
          - 0x355d05a1c69a5031f3f81a5c100cb7d982f78ec9cfc3b5168ed8d75c7c484fb61a3cbf0e0f1
    twist: M

  mnt6-298:
    source: arkworks 0.5.0 ark-mnt6-298
    k: 6
    p: 0x3bcf7bcd473a266249da7b0548ecaeec9635cf44194fb494c07925d6ad3bb4334a400000001
    r: 0x3bcf7bcd473a266249da7b0548ecaeec9635d1330ea41a9e35e51200e12c90cd65a71660001
    t: -689871209842287392837045615510547309923794943
    a: 11
    b: 106700080510851735677967319632585352256454251201367587890185989362936000262606668469523074
    tower: [u^3 - 5, v^2 - u]
    generators:
      g1:
        x: 0x2a4feee24fd2c69d1d90471b2ba61ed56f9bad79b57e0b4c671392584bdadebc01abbc0447d
        y: 0x32986c245f6db2f82f4e037bf7afd69cbfcbff07fc25d71e9c75e1b97208a333d73d91d3028
      g2:
        x:
          - 0x34f7320a12b56ce532bccb3b44902cbaa723cd60035ada7404b743ad2e644ad76257e4c6813
          - 0xcf41620baa52eec50e61a70ab5b45f681952e0109340fec84f1b2890aba9b15cac5a0c80fa
          - 0x11f99170e10e326433cccb8032fb48007ca3c4e105cf31b056ac767e2cb01258391bd4917ce
        y:
          - 0x3a65968f03cc64d62ad05c79c415e07ebd38b363ec48309487c0b83e1717a582c1b60fecc91
          - 0xca5e8427e5db1506c1a24cefc2451ab3accaea5db82dcb0c7117cc74402faa5b2c37685c6e
          - 0xf75d2dd88302c9a4ef941307629a1b3e197277d83abb715f647c2e55a27baf782f5c60e7f7
    twist: M
    short_vectors:
      miller: [-689871209842287392837045615510547309923794944, -1]

  mnt4-753:
    source: arkworks 0.5.0 ark-mnt4-753
    k: 4
    p: 0x1c4c62d92c41110229022eee2cdadb7f997505b8fafed5eb7e8f96c97d87307fdb925e8a0ed8d99d124d9a15af79db117e776f218059db80f0da5cb537e38685acce9767254a4638810719ac425f0e39d54522cdd119f5e9063de245e8001
    r: 0x1c4c62d92c41110229022eee2cdadb7f997505b8fafed5eb7e8f96c97d87307fdb925e8a0ed8d99d124d9a15af79db26c5c28c859a99b3eebca9429212636b9dff97634993aa4d6c381bc3f0057974ea099170fa13a4fd90776e240000001
    t: -204691208819330962009469868104636132783269696790011977400223898462431810102935615891307667367766898917669754470399
    a: 2
    b: 28798803903456388891410036793299405764940372360099938340752576406393880372126970068421383312482853541572780087363938442377933706865252053507077543420534380486492786626556269083255657125025963825610840222568694137138741554679540
    tower: [u^2 - 13, v^2 - u]
    generators:
      g1:
        x: 0x542f1dad450bb76a02d86daaffbaeb69995eb9efa5546444d40c82d6a271f1a438626d1ef781d1de4ffb1f806b314c5ad3463d98a4ea009d57aad9716f708885feff338dd73a5a7eeecfbce7cf95d3c2ab23be1c24740af0fdeb3b7f1981
        y: 0x4ab6473526e257b175ae94deb9e10aba4ba72f7fddcdea19cb10b2bf61f37ae2c456ee5599dd7c3dfa4100284833115aec5dea57ef53ee29157bdf1b741aebd423036db8fb990a342449caeb92fa6b031ea99cff05e05ec3be2e4a050358
      g2:
        x:
          - 0x13e9dfbe8bd56ff16bfa1e610610d281270eaee6cbd5670c0ba020c7b973cd92d0c7cfc008ecbb54033590f5ea75f5e2604eac5e917e7ff66f105f7303f5a8f151f81dea47d9b8e8672092909b693706ce02af9c0ae6017a4c6080f41bbaf
          - 0xd4f3bdaf6bcdb61277e895ca25762d895a3101d6b431ffd2633426496bfad7f6fb2ed8c086832f8d2fce57ed6f2076954e19972f6da592d8441bd2aeb5690030fa3ba00357e516c309bd0a413bdde3c3c929796599dc94a79b2733a60f18
        y:
          - 0x1af9c8749ff4a8b69d1f37083ed87e41db9b1acb15484d87da9935ab4fde4600c4d95471fe3987563fdb55a761daadc4ef13141d4b1b1586c2812fb73184e141fd4be6c83eb70309f33995675e51f8f9f251ec4dc1ad9b6be184838ab5fee
          - 0xbe4974c02aa414a41d2f0a00042834894abeeb564599eb69d1fb4be976dd0d2f0e2ede32ee9a10376400ea7a55347e6cd9ce0f70177e5f03576c08b59338d3a5de6f6db8baa484a6d2f023f5f629b4386026a0f641fd29b068fb1b02fc3d
    twist: M
    short_vectors:
      miller: [-204691208819330962009469868104636132783269696790011977400223898462431810102935615891307667367766898917669754470400, -1]

  mnt6-753:
    source: arkworks 0.5.0 ark-mnt6-753
    k: 6
    p: 0x1c4c62d92c41110229022eee2cdadb7f997505b8fafed5eb7e8f96c97d87307fdb925e8a0ed8d99d124d9a15af79db26c5c28c859a99b3eebca9429212636b9dff97634993aa4d6c381bc3f0057974ea099170fa13a4fd90776e240000001
    r: 0x1c4c62d92c41110229022eee2cdadb7f997505b8fafed5eb7e8f96c97d87307fdb925e8a0ed8d99d124d9a15af79db117e776f218059db80f0da5cb537e38685acce9767254a4638810719ac425f0e39d54522cdd119f5e9063de245e8001
    t: 204691208819330962009469868104636132783269696790011977400223898462431810102935615891307667367766898917669754470401
    a: 11
    b: 11625908999541321152027340224010374716841167701783584648338908235410859267060079819722747939267925389062611062156601938166010098747920378738927832658133625454260115409075816187555055859490253375704728027944315501122723426879114
    tower: [u^3 - 11, v^2 - u]
    generators:
      g1:
        x: 0x255f8e876e831147412cfb1002284f30338088131c2437e884c4997fd1dcb409367d0c0d5fc5e818771b931f1d5bdd069ce5e3c57b6df120cee3cd9d867e66d11acbf7da60895b8b3d9d442c4c4123329a6fefa9a1f3f7a1fbd93a7bffb8
        y: 0x128c02fff6e2eb3fca70dc1063bac34551801202a3585bdd6d7722c6c07d7873bb02d4c7a18ed9c4bd3c7ed0ffb31c57e610dc7a593cce5a792e94d0020c335b74d9992f5cbf4b2cc4c42eff9a5a6c4521df9855687139f0c51754c0ccc49
      g2:
        x:
          - 0x1267c08301ffc470b2c74e76ba49c796df729ff6b68f7cf7399947c68c8f8c065a7742922138b07b78bdd4039fc1bc9ec81adc2b8fa170129b4202c158d66a61fe12925cf0d266dfc3430ecaef072dcf07a24199b60542b75e5f0b36f7ebc
          - 0x1827732f805b7b8c7ba378b5f92be18fb0be4048b9c6325a99179cd231c9f32abe7874179a58a8c8505b8aff83c92eb50fc641e0a30499ba49f5f2facddc02082aa2f7c48af13fcb0f274bfc361d48335c71b59ae90240a6f6393835c7890
          - 0x18f5b1114d5b9cee18f45c43d8c85b0dbff4241c21ae3729f8a86d0af895a0ceebbfc180429245bed2b101fbf50445e8692443a03736d33a1b6f10235122dfe7bc306aa008ac103c6694ae9bfb5046dfb752448ff233a73f020c39d368566
        y:
          - 0x1b7555e50829d36d864747081c5e62641dd349537d9d35715a434ce1557831773522b988bf6e73b358b239528c39ffc0b7b7dcc17e661f5c2180ab0c4789a4220334ef5a9aa0f9603fcd8edbab9e0c12f1bc58e0ee1646735675b756c457
          - 0x53f47f30457258ab9d593625c834d75c14d47a3d2ee8c7345438db8876e2eb929f3a14ee3efcc99b5515eb65d2157adb955d8fc4c25ff270d8c28ed7311f4f6e43f0f81fc9e1712d14ab0519a91b0f51bcaecc0726a5860d26cad3df2679
          - 0xe318a4c659b1fb58291798059833010dd5e611100ef0cda2999171ddb7371e8d3e06dfb7fbde0f7e481a01e399d5e567fe6b2b9e1f7b1453731e19e2b0d2d3fd75b8c94b3fc5395944539534016c6057d8e48c98a0b268d353a163b8ae79
    twist: M

  bn256-go:
    source: Cloudflare's bn256 package for Go
    family: bn
    seed: 1868033^3
    b: 3
    tower: [i^2 + 1, tau^3 - (i + 3), omega^2 - tau]
    twist: D
    generators:
      g1:
        x: 0x1
        y: 0x8fb501e34aa387f9aa6fecb86184dc21ee5b88d120b5b59e185cac6c5e089665
      g2:
        x:
          - 0x8f25386f72c9462b81597d65ae2092c4b97792155dcdaad32b8a6dd41792534c
          - 0x2ecca446ff6f3d4d03c76e9b5c752f28bc37b364cb05ac4a37eb32e1c3245970
        y:
          - 0x274e5747e8cafacc3716cc8699db79b22f0e4ff3c23e898f694420a3be3087a5
          - 0x2db10ef5233b0fe3962b9ee6a4bbc2b5bde01a54f3513d42df972e128f31bf12

  pluto:
    source: The Pluto/Eris half-pairing cycle of elliptic curves (Hopwood)
    family: bn
    seed: -0x4000000000001000008780000000
    b: 57
    tower: [z^2 + 5, v^3 - 57*(3 - z)/14, w^2 - v]
    twist: D

  bn638-tpm:
    source: TPM 2.0 BN_P638
    family: bn
    seed: 2^158 - 2^128 - 2^68 + 1
    b: 257
    generators:
      g1:
        x: -1
        y: 16

  bls12-383:
    source: MIRACL Core BLS12383
    family: bls12
    seed: 0x10008000001001200
    b: 15
    tower: [u^2 + 1, v^2 - (u + 1), w^3 - v]
    twist: M
    generators:
      g1:
        x: 0x41fcba55b979ece4e3835f4052ddb050f31d9f76b081f42c2f87bad84af1e3445c55dbf083f4770478c4773908734573
        y: 0x68f167274cfb300024ae9cdc31c46d99d0dadc66bb6449107530a94adeb4d2dde57d49ec87f98fd212d165e8003f224
      g2:
        x:
          - 0x634d22407ec03e8c07990967cb1e746432501c852d5725bd47f1c90f562572ee81fdab6795d1d3e143cb3b62d7f2d86
          - 0x300d7800600164baf37a7717288361dd24f498ed9d05cc89dfd98ba88e92d5d75b54ab28d57fe60defd9e41ec452de15
        y:
          - 0x33792cf93d225347c949d8573fe6347b6e990ed673c99b3e689783aca913a2e75b49ede4f20d61965c68f0bb9408cb41
          - 0x20e5247dd2cd8c6b24ee7ba7d15a7ae001ce0d446b3efa8f7af0b2f449f7bc98b0143cb0de6224863ad846437f479093

  bls12-461:
    source: MIRACL Core BLS12461
    family: bls12
    seed: -0x1ffffffbfffe00000000
    b: 9
    tower: [u^2 + 1, v^2 - (u + 1), w^3 - v]
    twist: M
    generators:
      g1:
        x: 0xad0e74e99b463b73a0c8132712cf668be922b197436166f7c292a096650d3564dc9218229c3981b531ac7f2d9c00ee74b74114d026a8adee93d
        y: 0x77bcdb14b305f68c95f1c3f2f277acc8bf9f8cbe96eecb8bfa40b84910ae5c3245f4959d0a819e66b8d215d17884c8c4ff470f763157ad1d465
      g2:
        x:
          - 0x10cc54138a06a50a9af679453c270c892f97c2907ed78d46d581a66803f086db74ff92f564e01f919d6878a9c2e492e75dcc465b503186d0a37c
          - 0x95c1fb4fe5acea37ca279d2246a672e4d4371ed4c5af5ba09d33f65b17d529abebee2401ac612951a2896096cd66c425cade9f85ca8c2c1c0ad
        y:
          - 0x226ac848e7eba7e676070f4f4e73ed227cc2f7a9cdfd8a7dbbc5ed1ba0f3a9b00f39fc68b4960cfcc92c8953d194a4a12a337ccd0c1b02fb006
          - 0xe38101b4fabb402ea2ab1d0045157f04c42e3856a20be74beaba67a12973c3be4492f5668ea9a8f136e3fb4d6a31dc04c20a8a506adfdf1457c

  kss16-330:
    source: RELIC K16_P330
    family: kss16
    seed: 2^34-2^30+2^26+2^23+2^14-2^5+1
    a: 1
    generators:
      g1:
        x: 0x33596d1d0b1feb292325d72bb9872b1a8df543fffff83b0802dc45ca4b714c533d085235cd2f470111
        y: 0x1fcdbf207b0f767a67cfcfb017c7eeb580cf5c9d39b6d872ae2f091e12028107c097dcb606b30388e5d

  gmt8-544:
    aliases: [cp8-p544]
    source: RELIC GMT8_P544
    k: 8
    p: 0xbb9dfd549299f1c803ddd5d7c05e7cc0373d9b1ac15b47aa5aa84626f33e58fe66943943049031ae4ca1d2719b3a84fa363bcd2539a5cd02c6f4b6b645a58c1085e14411
    r: 0xff0060739e18d7594a978b0ab6ae4ce3dbfd52a9d00197603fffdf0000000101
    t: 115340442073425648814791353507399378745849733795265613558474830514443255808254
    a: 2
    b: 0
    generators:
      g1:
        x: 0x251670db162d336f28505ae026e94316a074eff8a26ad412d22c58a9cd154e4643cfc40de884d3d54b95455267566445cb284df1e413e11cb190bb760cd5665b12456771
        y: 0xa18ec01733ae4d3aa2b087933d739a4987d839a136695cee9d7c5b0e24ec62754b70dcd5efe918c626728c2c31bd9616bc2f724015bcc2cf4dd139897799da9d198b26cf

  # Supersingular, over F(3^n): broken, and for study. The paper prints no trinomials.
  ss3-97:
    source: A comparison of MNT curves and supersingular curves (Page, Smart, Vercauteren), Table 1
    trinomial: t^97 + t^12 + 2
    b: 1

  ss3-163:
    source: A comparison of MNT curves and supersingular curves (Page, Smart, Vercauteren), Table 1
    trinomial: t^163 + t^80 + 2
    b: -1

  ss3-193:
    source: A comparison of MNT curves and supersingular curves (Page, Smart, Vercauteren), Table 1
    trinomial: t^193 + t^12 + 2
    b: -1

  ss3-239:
    source: A comparison of MNT curves and supersingular curves (Page, Smart, Vercauteren), Table 1
    trinomial: t^239 + t^24 + 2
    b: -1

  ss3-353:
    source: A comparison of MNT curves and supersingular curves (Page, Smart, Vercauteren), Table 1
    trinomial: t^353 + t^142 + 2
    b: -1

  # What --like SYSTEM takes for a curve is the entry CURVE-SYSTEM.
  bn254-ethereum:
    extends: bn254
    source: Ethereum EIP-196 and EIP-197
    encoding: ethereum

  bls12-381-ethereum:
    extends: bls12-381
    source: Ethereum EIP-2537
    encoding: ethereum

  bn254-arkworks:
    extends: bn254
    source: arkworks 0.5
    encoding: arkworks
    pairing_power: 2*x*(6*x^2 + 3*x + 1)

  bls12-381-arkworks:
    extends: bls12-381
    source: arkworks 0.5
    encoding: arkworks
    point_encoding: zcash

  bw6-761-arkworks:
    extends: bw6-761
    source: arkworks 0.5
    encoding: arkworks
    pairing_power: 3*(x^3 - x^2 + 1)

  mnt4-298-arkworks:
    extends: mnt4-298
    source: arkworks 0.5
    encoding: arkworks

  mnt6-298-arkworks:
    extends: mnt6-298
    source: arkworks 0.5
    encoding: arkworks

  mnt4-753-arkworks:
    extends: mnt4-753
    source: arkworks 0.5
    encoding: arkworks

  mnt6-753-arkworks:
    extends: mnt6-753
    source: arkworks 0.5
    encoding: arkworks

  bls12-377-arkworks:
    extends: bls12-377
    source: arkworks 0.5
    encoding: arkworks
    short_vectors:
      g1_cofactor: [x - 1]
      g2_cofactor: [x^2 - x - 1, x - 1, 2]
    hash:
      g1:
        id: BLS12377G1
        map: sswu
        z: -11
        field_bytes: 64
        isogeny:
          a: 0x1ae3a4617c510ea34b3c4687866d1616212919cefb9b37e860f40fde03873fc0a0bf847bffffff8b9857ffffffffff2
          b: 22
          x_num:
            - 0x142abb491d3ccb00d65810beba93dbb0a661fd85974d6aa82c4bb2e1a3c84ffdd6ef419b80000000000000000000000
            - 0x4d9d782ee8a7b7630cd57be9a2ca555e2f689a3cb86f60022910be6480000004284600000000001
            - 0x142abb491d3ccb014ac44505178f6ec539a237640b7ceab573689a3cb86f600114885f32400000063c6900000000001
          x_den:
            - 0x13675e0bba29edd8c3355efa68b295578bda268f2e1bd8008a442f99200000010a11800000000004
            - 1
          y_num:
            - 0x142abb491d3ccb014ac44505178f6ec539a237640b7ceab573689a3cb86f600114885f32400000063c68fffffffffff
            - 0x35c748c2f8a21d6af848e30c1b78229a46644922460e73f6faf06c327b438084815848140000010a11800000000002
            - 0xd71d230be288756a6446249c205dced645709767bd81c863eb7f8d8e4f15003f5f407b84000000a64af00000000002
            - 0x17872fd54cc6ecd6d73a5085f0d2013b6de7eb4a0d6711d3b14f5e9c2c81f001429f19baa0000007467a80000000001
          y_den:
            - -8
            - 0x746c34465cfb9314934039de742f800d471ce75b14a710033d991d96c00000063c6900000000000c
            - 0x3a361a232e7dc98a49a01cef3a17c006a38e73ad8a5388019ecc8ecb600000031e3480000000000c
            - 1
      g2:
        id: BLS12377G2
        map: sswu
        z: [12, 1]
        field_bytes: 64
        isogeny:
          a: [0x152964189f4c623685ae0423eb10294ce6458c064f093208504005b37d04d5d336dc9d66a97093f84d62e778f8c82be, 0x735c455387ab435839e5a5dbc1a30510070300f4becac797642fe56985064e95f7d6521a1a6e71004047f835c1f957]
          b: [0x19e38372e0d4bf401d2fa5f2261e1e3fc95d51a3857fc23b1385d51ea9c973a89c22148a93dff96447700bf1c3aebac, 0x1579ddb5c1c595b7c08c3a3cef5626143c25757c6b67d0a2677b22fc0c890d8b2b1a17895d047a98c49047069f725]
          x_num:
            - [0x113b0abb7ba48832ffb7aaaa7ce085078312d4bf0bf8882e8f4a0a6e24d91b535b6c81277ad9369cacc733de5cf86d9, 0x11e62d211119d8108bbf13b3b4b79a1aabbe2d6004858109139667b300e5097370015d42782ca1bf7652dba1d4cac3c]
            - [0x51a19546efd3c582ec16ee049bafb8ccbdd87d98f753e654e0b93ae62a627a6f610b30f76016baa8d18dc4677dc401, 0xddc3aac50aa5af86f8c1d31db787f4b6ac0262a8ea40c07d61389c2a70b06c51fb59520394e05c55c72e363b9607a1]
            - [0x93198927f09c55a596756ab909a06ab3c0127be6538fb275f2b7b5bfaa1ab85b12a45ef345d628d5c6e69effd7e76a, 0x2c02fb38b1440c7b2d4fae061763cd734c40b1eddf1ca9552554d2859906f8d6290038a485a655f8178f99b1fe43e1]
            - [0x19091208a40d61bd9a55359da28b532617da69a58addac35288930ccd5083166d791cc7dd3c6533e01f786000c532f7, 0xcf913d369130273a81f982f469bc8fd98a8983af247d28845d76729468a777836e1d3cdf1e1adea6b08566db5b514f]
            - [0x181a36b975099a83b4773c6e62d93365d5fd3787c2b62d0a315245f6226ab13cd462f731b73a436a598b34dc0ec58d0, 0xdeebd58f0234fa272439c69d9f0ed559b955d416256645c2ab1857d988b49109ff460206e2b978d877fc9274fe4840]
            - [0x10cd4f85b581fa9bbd614f001a2e64839a4635373187b57373f17f77e11ea30ce505e6ebab860ee2aa46c9e6b327add, 0xc1f11111a68f3346dfeb807985c61491498efd3439c5c7a0b77e9d819a48be950e43c9f30cd21e5e439815a2ab6a9a]
            - [0x1813ccf2b39896b88561d57592c5e7d7594146f9eb341852cdbc192e88792058059bd79b248c5b8c415d6149d51130a, 0xeb958c5ed40e2b75a170536e42368207df82fcc26518f6f83f40cea65efdd81dcc248290c660107e0a2d650a38d526]
            - [0xa143ff2d94ba2d2322d63cb3769874b17c00fe76fff4b53fb5fa4744da3114899adaca240bde7d88357aa80b144bb1, 0xa25054cd91b2b06cdad439cdf86265929d35738f09e759a56164861f45586602c630ef182e9262f0413374b154dd20]
            - [0x1f0a897c94b01589c9eb5cdd999c580c284f39c6fa6f2ad0c569c3b219cc245484ed7310b858f980b2917508d94f59, 0x5c56eb37beca858c993f39fbf09b73efbd98934b5b1d8de0c21fc75d20075e6d7720601832565b1823339bffc17a6d]
            - [0x13a21ac110c90240e49de23070e86bcb64b8c500d8f9d792095a0a7f9133f4d8d94c518f9eb1359c8c82926e41d004c, 0x18471a982b5d8d7756ff4971fbba3945be37cea5cda74e17674b76cbf527f8ae51a27236a95d815a4f36a2461df5b67]
            - [0x380e386dce2ad72755e1d21461a3d33ce275b036c2a11a755df7e948161f3318531311b8dfaad26a2b6af699e42f07, 0xc86f279fd500d0594160f87a462ff89f4b0db7b7fe6bc809871f11183f13235d343e0a8bae13c9f5791a2821ce8bf]
            - [0xd73c34c8f904e327cd1fc22e8a90e04bed13e46eb98e3d47d18cde142b9e0f3a03eaac69214acac03042aa9b9b6495, 0x76ea3cf6b7185d7d6e3e73ac03a21b645e5aaee7a99dccecc485620fdf64e7486c7b1e4f8b6e069240b7a1e76b0609]
            - [0xca983f9f6ea728c5b4bb9a6dc72d24ecab7833e1a8242bf1a84140deb996176a8f7c7d6fe34fdb4660afd6dfa5fd74, 0x7e4badbdba86487f1b87daccf8d14f62bcb01bca058d8e318ad40ae8343a47d40f6b18af1e0bf9860eeb32db4f02aa]
            - [0x1552beaa2371b711181b528b4ea3e801e3a71c2bc0bde70a2babef6d5702ff12af4f5f2823599093d5485b94c873d36, 0x11783b91dc5ce3d03283278116bb901408dc61ef8bad40991144de2f3509787d83b566820fd315b558ccd76c9debd5d]
            - [0x175374ccff26ce81965dce12856efd5cb587251e70a588e2e4633110d65bf17f2991df664e727ebc65b42d74a938e4b, 0xe75b2e26120b6428e51285251602a89ca9f865d444853ac3527b940d7b218df89806e725ec52e75b92dfcf63616483]
            - [0xecfa3729a48226a477e72d4067aa372a29fa8943324495f2f39f754bd1d114fc2d9c62453fde06e3272bf09faea06f, 0xe95c673c49bda6dacee18f07327cee3902582326fbe658d3e8cb15b40327b8b7c1b04e0160071f1e8c617361754705]
            - [0x155dd556a15b55b766cc98f3455788f3ca450ac5c613b2e1464b53f0e5412a626e423cf9dd5127edaa6deeaa5638f93, 0x15ac434170f220d28273b44c48eca01f2cfaae20e2342429ca6f3668e0825821a3d7f1227db23b1a7a36e7f8abf89e]
            - [0xe785dde291472723e95d737c7bc0bb72a8125cfbd91b122beedd3f45dedefc1480e9350bbfb6a5ca2fb9ec905573fa, 0xe01e2c8ab4ddf439c8d4028ccc68b13de8099e3aa7d5120867366605682a4db4ec308cf07e043cf7256e35c23ecbc7]
            - [0x4e2c05f403fa31d03e91053fb52a3fc12ae58977575f53cd8a52b53d1067cc61de65daada7c7c1bf5bdb07f3719b14, 0x18de34a92f81eba3a57d55a9d4bd5cf7da7b1794a0f9ece37abd537ddcdb29edbb01aa88baef416408d34a227874c33]
            - [0xe4a28f5d9cdcb181099868140cf3064cd573f892aceb79e3df63546686df19a3164efedc851333bbe232be84e3e627, 0xd31f8027ef5f6b916364d998dbc4640196191cf0ca44e2c2c4825bf4babd706351d21f1f6177ee4c3f5d16928d059b]
            - [0x602985c2bf7472638e59af721dc3e635d08ede15ad23084d54441a493d515ab9d727832a06110b8a5e4cdf978980d1, 0x159cb19fac8df89c704efce7423d8965e1477606471d21f77988cd744d0ea0938a85eb4a21d41a34c97d64a409f7314]
            - [0x12f6020b2f6dc691f96e6a7c5e42a221a861c1b27223e30adbb75022ff42f318e8d96e0a964dfcb9dd0d20fd3a7c247, 0x1766ffa6c449787005d03e90251c271190a3c8e6db8383ce2925b91c87ae29c989d503705ed7566fe5c7bfefb6902c6]
            - [0x471dda72677bf4df7027fff15bb88083362b56b41dbbeb3e3f9afed6c7fd9b8e03a7b66f7dde784cdb94ef12714ed1, 0xb95429ba2726547f58f812d8516a9c7545fb43d2080d1b154e4e8aaa689a378141fd28ad946cf12fef100e180c9762]
            - [0x1ac99df3bf98db5235d2892b0f00a86db204cc8f367535d37ff878fd945bcd6f4991d08e3d7598788e2f860c950d110, 0]
          x_den:
            - [0x146e50faa64a7651c3b0b61836501a66805927dcb051b32662d0d261c3b5458776918917726e7ab20050fb3f1e9d32c, 0xb1ea777f7008d8bcafa4799bac2e33475d6b287b6c831af5c06bb778507412d8aa8d347a14ea074b7983518d668616]
            - [0x79f0dba8c34b89c8d1fd2363421e1f97f7f12579ab42f520b86c9e7b44e822fadf62f6e98bfebed3065ef7e6d873e2, 0x40dd9ff7e21f5f6802ef1e47c240880f84fbe0232f659145f22f9c842736890572e9a0018ff427005b45140ad2597d]
            - [0xde82c1e45e55039d5d8ae4684e278f230e94285b4bc97eae01f84acf258e9be8888a96dd0fdccde825922ec5517ec5, 0x101b161db02dadd38c1b219d253f01728d2b3ba65e3dc05ebf102ff9fab2f2ef1cc95047570148228b4915820b0301d]
            - [0x19c6b7b7a90b244a9cc8e9cf77c1fc40ffeae17efe57efaad45c6b85105effe955b8aec25cd5a33b5fe1b403099cc87, 0x1658235a28d3dcd62a783eb6e135a65f19ee1ded96bf717f26fb9e81763b6d1d0d32ef686998776504a5c6426ba2ddc]
            - [0x1374e714d24649d3de48ea7e809ed20ba8de79a7a95b59e26babe22856e57c5f9e6667da8107e27b1215afe2846471, 0x9fa434f0a714ff9b2bb5ea51856efce45659377666fe4377774d04ca63a1ae957c5cc11376defad113c94ae6ce4652]
            - [0x11796b770f7504fb0a25336ae91aca083bb600d5523a27885e44f3bedff57966411346d44cce4bbaf50770a210445b7, 0xa5dc732bb3f95325df484711467e89dc69a7986d2439a692fb9667c22512d87f968d452c1a7a4af94629d6fbfab126]
            - [0x36fc8fd543e00229e3e56ca9655db01cb161ad493c35d5225acea1924f2673890b0981feb9170a2b73e1ed5852276a, 0x11e47853a548367d9473b4251c2641a1a05ded1721fb74dfd4455bb41894cd35ffa77ac1a1dda4171e8e3c598cc0cf]
            - [0xec3aecb4916b2621d73c22adf37fd2bd067cfcd09f38cfa7060c1dc08573f6e6da62ae459d00c719b153b23eb30380, 0x33b7e5c5174d637291e17246bd01864eaf2b12d27ab74b84e029ed82c9cf3551faa44b79bdbb079a9f57f598e8c35]
            - [0x14d8b5c3fe739ff9bca51db2433814bd39a0ba8f082801125801599b81682fe51896aeed82936cfc3d7850d2f9622a3, 0x7adf53096d8b637caa65a6703d654842a9b7d4d82a1ebd6ae4eb4cf7df07912638d359dbfe6f8443fcae492cb150c5]
            - [0x16e8eda7dfd1927fe1dc22dacaa78237dfa0714315f535e804649326acfe5c67a86dcbee4d78a5d662ff122b8580245, 0x40de374242af4c470b0952cc13dae780d77d43729e9598ba3173ac586624ebe305c8c9e6e5e7245f98a970af1ee60d]
            - [0x16c94723b3eacaa13fef87169f4eca0959eecf2184d6a7468da9d8f32acb6a36c5254bf31d733f5b1c053dd88e54282, 0x19c508401f6e0cdcf9e2b694c12550eba4247c85c52b8aba5991f9aeecbefee61355271663b842b0b23c0de66bcb8f1]
            - [0xf3ffd87f27eee739719fa368e3d9bebdb8f06a192b5ae980b629ad78421034b2f919d658fbcd1490fc7692e1e916ce, 0x1468f37ed6477c421170d67235b0370aa3388db7e4c0cb3dbcf1fef55b2c7cd6989451199b411d7aaf8a5b24436f6e3]
            - [0x1035e4ec93dc6bc358f961e7dc4c82087605cbe2bfdbe713fa5e7b21d75c1ad45088bdbc6daaa2e12d1f0bcfb4b84f7, 0x11e842bd544d0bbee76808f0a1ba264be31aedda57ceb64330b587d5a89d03598cdb8d2b528fe56a02dbfd48e8aaa83]
            - [0xe57bf7b799080766c07fa8b997f65da74043a005d785b60215c0875d8d80a2a55de8c81dc081ee75cafdcb6d9f5bab, 0x4f2c024aca0ee3f8be88ed1450ac2448d3bd8b540d7cb9b5d93d68eedc20119213d260c02c7dbaa180aa008407b0dc]
            - [0xe0b435cad88cfd17508b5b3da274b76521f715b9129c3141f70a3c7dd22e14c3fe58a5db7c168f47c673d91a05c02f, 0x16ba8b632d08a5abe396f990cfc790f6d29725220c89e7dacb3be59699757c6245bc0793bfeb5b2f917508cdd949a79]
            - [0x17c5e37674a25c3385908a02be0a23c1623eb710deb01632301277cb968ae2bccd3e5b38e144e424a9da459c4b8600a, 0x503556d7e47b59d5888f787cb7cec46d917d02f8118e01a63ffc3b01398260d7c722dc26c7cd03d7c05e1a996e5471]
            - [0x890e4e58ded34996cf252dc184d7aec1c1866ad2da0b50ffc208a1ef31dd9e277b3f5e2fd1f3cf9422b81c526bbd0d, 0x108938787e3377815ba98065f7c57b955fb7bc2247a21fd516fcad09652e92819c4bd34cf9be483e261639e540ce577]
            - [0x665b1acc1e271d15bf9416f014ae1ddc76838a60230be0cd17cc7505d6b5f7cb01037545fd2c3b9997b0745ad8ad9c, 0x1ae0fc9e185ac85323228f01780e30ba86767c59cc90d2d05ddbba8d6cf35bbd737b7fcd09b3850af513ebb6fc3ced9]
            - [0x16db2dd779c2cc1699abf727df65339443007994b70c43a8d9767e265dfe45809093cc631ba5b79f1280236ac93fddf, 0x43671e62ee377b90bbd80c91a3dc1eb53ed37ea8ae6ccc0154e2f1cf498198acc92b2ce3c07e292b2b5f038c6c04c9]
            - [0x93b2b87c160c52f6b056e4c085930add9aeb706709ee013eb54ca60bc820b0da42fbca8e9c9a579585bdb8af77acbe, 0xcb5381cf50932ff1dd7fed460732ae9311b24ab543d98304b80963cf706598ef147c2b047d6c2e49357f5704e568ba]
            - [0x731b19b58014b17a0be1915dfee088ceb8ca7964deed74d985adfbe0e9aa99cac1453ae4210abf949afc9c7425f2b6, 0x3f906b21602c1254dc293fbddc3974f24bef13d0291760083c7a125c8ad5c49ed9ba755743e9344387d1e712d7ede2]
            - [0xbee29453de653858b3b37cd3b85e7941177c94de27ab781cb8ea619a1b9668a0b0ddd01318b6699bc582051c23dd8a, 0x1793e129728346d60828550ad395de628b4f4ab2952bd0e95003c382bebd49daa486d981fb51dee163ded1fb204d09f]
            - 1
          y_num:
            - [0x19474819a519191689e0816c7f84b2a58a6a5aaf5adfd7fb0204d8623f67c19e9a64d522ce4c963e32de8edfd367284, 0x100e238102de877617418a44564d9379372b6f69c721b205c60af2e298bfa546a7c7a39883e433f947601b24266a306]
            - [0xb58b352e8f9bc6162e40b4ab27f066cb71ed844e9b5e376cdef8e8be14e38d2f13392f19da19ca1faa758bbb083dc6, 0x3293cacae9e6251abad8ac4d8263754f1301062d54ff721d183d201f9133db07341cd48c721d8b9ec40e41d4bd0db0]
            - [0xdfec4d8ecb1cb0adbe13f68ccb2e070bcbf5ee3ee8328cb6613a63a543c252ef4ecb525fbf65ca12f33b425da04d5, 0x177fa15abb4e47ced85ae0765a6aef971131743de887073556fe92f142b83a8355edc8544530ed7296a3e21c4f9828a]
            - [0x17bbcf8bf3802b3f868ec94dcbb32a8b0cfd5f62daa2079cf8370b487cf440c664863e710ffeafc40cf374a58263139, 0x16f6e49903922180e44d4bc45aeb65f093fe4fad10cf29583c3664cfbd76b9ca5b9a7ef2337a62cb2e45623cee7ced3]
            - [0xc1fa03051d6150ed02ce658113c5b9de9232db80782740741c13e95afb61ddc78d32e0af5fa67e2df4203ea7c7f720, 0x1a20dfca20c821fa263e1b04009e6e0f5a373e665afe7f603f0bb9703ce6864cc9ce09aa1e2d694a16082973591eed7]
            - [0xed3c8528803a2e8ea1d51fbc40888c93aacdbabaf485d5a8a037472849450ed254f2bf0876516c81b466d03adc0b37, 0xe0b3c359ae53e4901f777b107add779bd384d8da8a46c02f044cbeb099743b6888cc191d97bd035de9136783ac7866]
            - [0x108e5399fb0e462641e346430020b47260782a557c8476b06aff3fa95b6251bfbd40dec8c213b3355c50a24b96d95d5, 0x1aa7ad61ba7c96aaf8b72db59b48309bd72b50ec5781988ba9a55a43b4e4a595e36aceec3a51a1804a788848e9f96cb]
            - [0xb16e02b02354b93cbf74b3551a94aabd0acfea5d6f20c56eb2f46433003d2dc4225912600eda79dc7e3adf0702e763, 0xec85210b0e638ec662fc76335f470cbe21a165a66aad036058932f6d52e77f1b6e3269cce0432e1404b0810c053c2c]
            - [0xc0b22a4dda3741b4fcd5b6c2abb9d2e8481ebd442e00d81865d70c8717d4c6c78a41e6f85c97b10fd010d8a966cbaa, 0x1396ca7d90b82b12adcfcc5d81a850203097d56d9ef35381dc666cbaf594b4e033e6a525460e4ff6ba10bbf1afd94ce]
            - [0x14c78f774a2896fa64a052004df6fb736bf806e662e9d7097f589b0df03fee5aee9609407005296ea99b879fa0ab8ac, 0xcd6467d031974a892ff5ecff9f2f8d46a53e674500111351806a15432a6cf8744725b9c101161d59c792807b253a3e]
            - [0x1526589e372650ab85ccf35382db0e7cf5d02f0de09e848caa73396338a01b9f6064695efe06eabef61098ea1c0c638, 0x68acae9cd1355b5c9781656519838b804fbeeb960df4bff77dd2477ef674d7240676b62cb03a51326f8f47f14377e]
            - [0x167a5b9940feddfc5ea3bae9c03a52e10fdb3b7055e547d27fa804baab5c74796d2f1cf56675c664229ecd622f32ed3, 0x44f0cdf3744beae8718ae72373f6a01838b210bf23bbc13d3522d5595f45980057324c394fdd5f4a588716b2c0cf2e]
            - [0x1511bd492587501195e9a7df7360c8e8fe72d53b57cec62eed296b202b156724087121691d7e7ac6d80656b40604602, 0x51219c71bb96909a005e363c5ec60f36c77e407fcc05e801c3962f83566d18ae9ff4a658d0dd08e1d90de6c758bbe3]
            - [0x48208860fc71ea0cb4a266e00c3ba02f8c272902831fc7d0a26d4734eb1fde8d496dec19ef8b076fde5c77b534f4ff, 0x6707d246dda7a0a59b2b054307653dca9144172aa6281893bc9f681368f71325baca1eba0229dc19f9a7853088ca8c]
            - [0x32a1895b110a91f8fb9e1bd01a312d28281131018a0ad9470c3c3ea1952f63ce90112b8d5ea7bc933d4f1cb426abe, 0x6fced059c7cb1819994a13bcb3d805cb1170eb16e35561c90c1454c4af849c5eff11b66554ee507fec5c0ebc4eebf0]
            - [0x182a668115cbca00c180b580798d261e58b4d2c140ccb68342ee5a859b51af3076e871060c103c2a0b4ca8a80a43a08, 0x458656746821dc18aacaf7533ef33077889590c4eb36a545e120d40c812dad8bf3c8b3425a427a0f58e49460a4f7f0]
            - [0x1371823e71e71d670cd8509978788f70e4aa0ad9e88dd3983c8b52a688c11865b8d1a183a82c866cebeaa40f4f87295, 0x3fafdb6deb055c9eaa8a59bb2fafee94632d4c538c8837cca7743fec86a8f9ce24bdbf3e34595d1bb9e43571cf2370]
            - [0xda0900c121f7a9a289faa9bd55ceaffe9d93a38a2b0890875289abe4a4491757eb96eebf7c2babb6169994d7eb414, 0xfaa7103de621a04fad6afeb3e1334e1fe69a19029bf77e32833684a5e6c9f1a9fd6cbd6efdb6496b95fa4b20521f9]
            - [0xdf001ab5b668caa34f373dea333476adfb1243e35453af80a6e66dabd825256f185763cb22112686723a50c47acaba, 0xffdc67df2a8983f611da939f6b81abc4db37ecbbdb4409abf9e1eb6f763aaa51fce86f4ea92e4500079313a249d7a3]
            - [0x2967da20443829494af8becbaac23650aab235202a7a20e64e52e0bfa17d045a066167931e3dbd41d55eb956d2ed10, 0xc7f02fdee5f78a0a03e3abe964cb50d03313df2c8fe42b99d16f3af8a2a0bcc1a88449924ebe0acd21bd3ce63128fe]
            - [0x13cac271335756e85815b2d299b18f25f34c16d33b8ff67e923b74f5c468196cc31ab24a3a7ee56ab9e4e10676fc0eb, 0x18a1b7092e497c2b1ce9e73f447618dcb50b43e20f6115931833d0d1e79da6f3d728e4a1b651c0ff536cf2549919282]
            - [0xd4ec1a90744458ece499140238ae77c1de76f242a8a05f1482eb221783eead306e1ee6c15da37f4363df82b6cbfd56, 0x7eee2877ada79fb65b13e1af4d49a98ac24dbe7965a7dd9d4150274a31032ceb4a3a0aff0369ce7b15235d91cbbc25]
            - [0x2b277ffeee377436109a9f871027362a333ae2d49c65c7452be93c50a2220673b21006879b1fa9b10c5c5f0d933f38, 0x9b2ffda579da5430137b22b26fdaa13f52ff11c13f4f88fac0bfa0c30b5c1bb190d8728a60153ec7986dcd7dc5640b]
            - [0x949aedd81f20923b0b0e5f5cbfc2c0cf7ba155ed488e756404f6adf9ad0c85e8bbe102a83693e805aff42b7f21617d, 0x176910539df9c32d55b92b8f843c668db490d8905e108f18d1b136d45989a2d2ef4cfae817975c2729cc92032d905eb]
            - [0xdd974b42d37d78da2e8761e99596fd113add085fc115b9ca57a94c218b278addb80c8430bab38b8d53738fbb33b75c, 0x163fb82f31df72b309c3422ad404ce953f5fb5292fe68cb61b73100bc262a987e46299e183fc582cca8bc848dd7c621]
            - [0x15d0fae7eabe20ca577fc60964b17e021e699c1f8ad28ecae4f3766dfcc924a5a89dfc48fa0945e9e650c45980affc3, 0x16d1223b7d1b6311f2462306650b490d11b3772de34b66fd06810fd3dc56e90d15382767477c4952d25d0da2656d6e1]
            - [0xb34a5e0ece8efa676afb297e8a81b8c5af019a878bee197bc4ecfabfbdaa46da1ed1a51cf3b0f1ed90691dcfd2d594, 0x164c4047b6cc6e62f7c7a00c215157206c7b50adfc52435469ca2846701fd8857ca14c5ce17fde980afdf2b8ea58d2d]
            - [0x167fdf7ff361330674041cc850f227daa736a1b450928a621273de03cb104998d76a529c84a9cd93a91ccde3cb4623d, 0x18a6f2eb4840007bb2157cd6809ac05f522ae2e4047f77f4de06732445c7f03290de120acdbfe3d4590edf09ac3d0c]
            - [0xf8649870cd6866641205263c10df90d9ba3c8b56d8ceb178c4897ead46bc3be88ef7e0e31952dd1396ac6f7905b8c7, 0x9a05a5b1cba4d191bc5098efa547c070297e57748416d8386d72875a5cc5127d3a9109b88bb74bd7552b4eb3106175]
            - [0x1378329c9fadb2e63f34a6f55ab5335ff1b5d913c2d7edbbba48295caa230f00150d65d25dd44880cb562ca912495c9, 0xe5f0b2d55f8713e807c8fb1f96f13e0b5caa3de8607f04bd93a7260e3d8810a48860a9626c7b4a424bdaad21741308]
            - [0x11386a65a011fb28d612fbc7d0f76b2dec1330512b504f541d09517a0cc00f0f49b6fc1fa52a8725965385dbae1f4b8, 0x170632bca9a590287a0ffac955344cc8f15e59118f03adbf86e07bb82f5bb76cfb7fbf1e42a1eb384ff9c11f21b910c]
            - [0xded86746533417ce10e14535b4811d2246eae38429763e4427ffa9dd12120df30c8c36497d089a06066626724c6cac, 0x40ad9ca1fa683544a978c718fae74751b37a5dac2b57dcac813479f9ebb387e9ac1eafb90b12483b5282391738f286]
            - [0xdfda607fa565d6becc5842deda97367bbf14db84a0cae4783dfb89d2ea2ccedefca2ec5883577294bba68a29815d6, 0x137601d38808323444ab0018632b9e567be332256b624b8ce929756c42eab72fca278590b52071b38b711be22f5b0d5]
            - [0x13dec721e4606cc9691488c3d003366a1462ba6a713277de0503f1131d1d61fab5c79cba5bb7332c6abc80435464be0, 0]
          y_den:
            - [0x126e7ae82b984bc44d0e37b08e50643a99f06396f1ae9e20117c4bd86b9b1939fd92c3d95ebd307fce9080a95674e4f, 0x18561a650deca0ad7df837e9ffaa27f0b8e85ff347362f1259d3b1e529e892327aa7c6ccf4a3ad6e365226b8d875fe1]
            - [0x1a9963059b91cc5aab175a23fb536129d851da9e2f8c5bb7165e05937bdca1db1508e98843f1f62c047ce3d6ec8fc60, 0x1fb73b0a8e121906f51d20eec7cb8491cb61bbb3b3ecaded3df7283d9128fc3635307f3c3ca133af720d9775729e91]
            - [0x8b9ff20c9eba7b3dc948e79ce661704cf236ce6bd8361d146491031d3fc9e58b338a67ddc8548f4a36460fb5dceb40, 0x3c27d81172a310833e5ab3bf81225b01c4068b13026ca1deeebad80a558665100bad779466ea0bc4ccf4c4ba3d9c7d]
            - [0x1642ab99157e12e44ad3e54b1fa7a4ec2d80b545653fa336b5aa5deb0452f3d47824cdc51de8d83775d658426e24e3e, 0x7d42c28d3d9fae9c3286c2dcb8826e91d7b36fc45468e8f64b8a029c91863cebd4add2412ee5f3bd090bcccda03ab6]
            - [0xb233cdfc79172767df7df3731177932ce335fcff5e0b1579c01cf6d34d3747bebe1bfe3b111ef9176fbbba581e459e, 0xbe45fabc97a7c23a215db4b2aae647fa5749ad332d9a66eccdcd7195a412def4d28ecb256f45d5879cb6b4e6e1d396]
            - [0x4684f66af9512c51edcd89002de77e666b71ff7151c341319a44095d8113addf41f718b54842a7c29432ea9e2b8b88, 0x88b603e95e15fff2d8bd1f77ceaf19ee06b7a9301faf29d983a8962bf7969a6b3ddbdfea1ee16f30cfb81cf7e21715]
            - [0x354c69013ae211b621a899ca7a65f4bcbea4d39ea633002758cb777ba71f570995d52adceb2fc931d92a12398eb12c, 0x175ca20c6e2e1b0b8305dc90cced8b1e4c3f4493d341e46e39b6e33741b604f1ae9f8b2be59f4a9a52e948c802a108c]
            - [0x58a2ae5eeb2f349aa139ef3ddffd1df269c2cf99e23d6f64ed7ee9bd2cbfde0027449827b1e2b116da86ec051e0f07, 0x47776d799a1f49c7bfa7feebaf8012282bb0dbc4b1ce41448474e41e53f64a098c71c79ecf21bece5867750a030982]
            - [0x1a0a1098c733a0ba9c9ed018ecb794dfb3b84b048ad03850b46e6cfd1e1018fd25ecd9924e4cc4f61e490d92fe1ed89, 0xdb1cc6b3b535c13494ba5c4ce330f401298118fb2c774b057daf91e1919b84ea0982828f8a07fa58cb3ea8f0201cfa]
            - [0x1a19656718399a35e838587e3ca3aad4337c715ec6baf72f3c7e3fca08fce3651140c73a45031117e9e0ab0f7496b3c, 0x11d225e689b1c5533a4da5615ccfd27032d2a33de261bc8c83e1d938637efe7b0612df05f42d2d858376b499c652d75]
            - [0x1a97aec63b6f352e2a2494186b69f0276247a857d82f7879e7d6c01e4a38f6e9d97e347e87ce507a5b94f2b3773eac6, 0x8256cc2663dc6938ae7605931d1a8f441ef85d2cef47445416cb593d2860d2eefcfd9a3c35d76d25d17109a764ebce]
            - [0x9deeddd201ebe394bc84236d884b755378a169e31bb81e389ed375576782cb5fd30a4cbbcecabdacb808eab7c6d4fe, 0x174a2760a9f8253d0539dec3d626f269841b51a989ce5205fcc09366eebf6535bab520fc56d623cd04fcde78d685a0b]
            - [0x1e3c14cdeaa4ed3e266a36616cd141dcb32072e63e4b9c1b19eefc2d6b490397977352e865b5016f148f74d1234df6, 0x5d1a7ce417ff6c955a2d06c4c840b541f386fe4a4370228afae2be534e2a5417fade1ead66031d64458270725699d6]
            - [0xb44bcb83f10d65248dcf486aa2bdfbedc610b3f42aaea5a4581cacaad83d83a5bc9af704bbfd377d916268ed5be0ca, 0x154a6f2aebf4c09b1e69a0a4d435958eab0b85a6f405246a1c6af4a4432e13ba0ae3e631b4cbb9958962a2bc05dadce]
            - [0x43ec129619c24c903d1e8ced9e08af5e09deaaad2f85f5ff1a65a070055bda662d6b0ec13b2a12dce07dca1ca0d34e, 0xc696b6c3b4b65ba99f95b0419f35d9f5a13e81f259173b4babc0bf290a0e2d9979511b5a6e1122aa7a572eb04c937b]
            - [0x5f8d9df1cd3ea471f926003dae6e4cbe4eac8676d97693f76b082468922496ab47cf0a6fdbab2717328446ddecdc17, 0x588223c67657eb350a8aba1f5ac04ccee4c02ab4a5c7d038c8a3eb8c8ebc0233950f6c7f12cdbb6fa6a423e97cd661]
            - [0xe23936ef578d86d6e629e2146599905c9a3cfc4d158bb35f4513ade1031830de7ca355bfb3ec74c487f7e91dbaeb22, 0x1168faccfe32c916ceece34bd697bfa7aad4048bf1ef00409f0c7ad20564f46eac4e7710083011e85e8543b1b8b3c3e]
            - [0xce947ebe5063aafb2a3e9796bf3677237ecd980026889351d1120fa73b24a1a04e971deab8ad4c7f189e9559b0d1b1, 0x156b554c56db14b68a4ed5367a442fac6d95d2714fc59e9eaa235dba01a804277302625ce66f99e4eead7b7c7137a90]
            - [0xeb0854aaaa2035ec173a3419093ef828c51df43b492dfad54fa62fcdcf40621c21d040f678a3eab5831e12e4a0d02f, 0x380b52ae6bdef0a4cfeab3cbef0efd4017286319f2e1dd8022fd896cb0cb8be986c4abb1ec2bd6aa90c45b1a61b6aa]
            - [0x19cee627a52ee5d83bfba584b81e8da3e9fee36a4785cc5e277a0635ad178c03863d708258214e80851cec3bab077b0, 0x19a62cec87d6fa62a59d35af20772f84611a11d62e573e008cf6cc4e6e473a93a89b0b2b4579827b835109ffae07696]
            - [0x193224b2c9149c504131017f21f51adb859b41abcf51ad61eca54273f7962d47bbe4c33a96e0938b31d4d475e20c472, 0x17c9844cbfaebc9866e792216a887a4efe3c85a55891e1f8e0f0c5bcd1276e607087e9a67b9ca05b30577a70e0b9cd3]
            - [0x1a381bff3a99144474ed68d432a55cc7a87a77ec8ef9ec7dc8207bebe95d55bda2ec40d34992be5e68691717ad25e87, 0x1998a69751dae99d28fafd96b81cc341482051957408078e8ea74617fba8242075a8f8b079f1e18a274a9defcf12cf9]
            - [0x1436817e660a5107b3d259cb3f2af5d373b951ad6a54ad6831ff9d7053cd857ae5abcdf0e44bb1a45dc4dc43be82a24, 0x7d2fe1f55c31673b19f9fc000ffa74819d7001a3f1bfcd87bad06d6642b6ebd2d69836d88e9e43fa6af8225a380ed6]
            - [0x321b8a5f187405be1d90830e71a287eadc2722bc45bb9f5e84a921331835127361f4544d86b4ace8ceed8886063f02, 0x58cd6cd7c128e53ec5f4b55e8cb0356e36b4f4673890bd57600018e658100e9ebe25311b6c0a9b21b95a6414a88ad1]
            - [0xa88afc381c5826291bd27ee2a6d88bbf10068154b09f1df0b3cbe9478e2f2f835133d5486b0797d9ade242e0d442c7, 0xf76768c2ed3f4e85913f870de4ef972299114025ab5bd97a70dff551d3fdb6e780876e8d5979631e170590f104b3c6]
            - [0x6bca067bf3c3fda8fe8060531d6f5550fef83c2769c7686682abf9585ca3fc04d64a75061c9965a8782864126167f9, 0xa0e802a11d90c37cd105a8c597cb844efb81706dedf9a6a19254dc7db8b0bec5127ab383370ddf3ea8426be5d2d9d]
            - [0x46d4e78de408979012bcc8d12b78d6d85d8beca1b7700c410fa6a3b78de2b181a3b2d464d3d1745f5a4f722bcf667c, 0xdcb51648143fc79a24093a797cda524c95512a51d521ec38321e624b1cbcdb9dd278c71eb0fa345eb67639e9563dd8]
            - [0x1620bcb2404787ee39cae59ba2c85a2062aed25694677b198fed619d6558b859da3aaad5d38e773ca645cd710379803, 0x10620b57ed7f896194775ed566c2e01276e4f7bcdf233a23ad1d3e9b77c3fa0cdf84c564c1021f5e584458ab26bd8b8]
            - [0x6dabe74a1d15321e50aabfd662991b784c84a9b72e3340eee8efe520e68624376814038f2d1d683df0cc4f81c37a3, 0x130be04e20fed0aabac1be1a13614e262414e7492e8701816e89b9982a435e2cf80b11474358c9bf758393f8fe05022]
            - [0x83889427d535bd6411a28c2a0ac1d40396ee0e686f0052f0bf59abb62bd3004f1ff3a76bf93b70926638b5c05f0a3c, 0x131b916656d906aeda904a98d7664ed693a9a793a051a824c4ed8c815835eed2bcf1d686414c859af676f850e3dfd71]
            - [0x160c9ea53e9e85745773c4faccea8a4bc12d558b01068c2f3d88ca4d43b6f5e338a0ab7230fb044757ec2666f769dbb, 0xb40e44b0581a642829ebdc74a3579c83018737cb432db5f3d692411082f2139753f6122e53566737d4ef53ac06ad1]
            - [0x186657fc77b2f47a24d4ce9ff9978c8b856ebb1d23e75468ac95d73168cdd6f7ae9ed767ad52bc9a3ea835a37c34aa3, 0xa216aa737f6a614825bc46fbbcd767235927731a2c14c71ac6e2a38da8479785028a30559d92f544c2cf5d24b542fd]
            - [0x11e53de7dcd97d4850d8d3b3d948db5e1a33adf4d3b81342b155f926729619cf1094cb81ca5119e69a84307aa35cc4f, 0x15ebff8d6d9c62eada64518cd85683baffe02073d8191ce5006a93c64dd1aec73e6f5c2178face4ded883af8b0738ee]
            - 1

  bn254-gnark:
    extends: bn254
    source: gnark-crypto 0.22
    encoding: gnark
    pairing_power: 2*x*(6*x^2 + 3*x + 1)

  bls12-381-gnark:
    extends: bls12-381
    source: gnark-crypto 0.22
    encoding: gnark

  bls12-377-gnark:
    extends: bls12-377
    source: gnark-crypto 0.22
    encoding: gnark
    short_vectors:
      g1_cofactor: [1 - x]
      g2_cofactor: [x^2 - x - 1, x - 1, 2]
    hash:
      g1:
        id: BLS12377G1
        map: sswu
        z: 5
        field_bytes: 64
        isogeny:
          a: 0x1ae3a4617c510ea34b3c4687866d1616212919cefb9b37e860f40fde03873fc0a0bf847bffffff8b9857ffffffffff2
          b: 22
          x_num:
            - 0x142abb491d3ccb00d65810beba93dbb0a661fd85974d6aa82c4bb2e1a3c84ffdd6ef419b80000000000000000000000
            - 0x4d9d782ee8a7b7630cd57be9a2ca555e2f689a3cb86f60022910be6480000004284600000000001
            - 0x142abb491d3ccb014ac44505178f6ec539a237640b7ceab573689a3cb86f600114885f32400000063c6900000000001
          x_den:
            - 0x13675e0bba29edd8c3355efa68b295578bda268f2e1bd8008a442f99200000010a11800000000004
            - 1
          y_num:
            - 0x142abb491d3ccb014ac44505178f6ec539a237640b7ceab573689a3cb86f600114885f32400000063c68fffffffffff
            - 0x35c748c2f8a21d6af848e30c1b78229a46644922460e73f6faf06c327b438084815848140000010a11800000000002
            - 0xd71d230be288756a6446249c205dced645709767bd81c863eb7f8d8e4f15003f5f407b84000000a64af00000000002
            - 0x17872fd54cc6ecd6d73a5085f0d2013b6de7eb4a0d6711d3b14f5e9c2c81f001429f19baa0000007467a80000000001
          y_den:
            - -8
            - 0x746c34465cfb9314934039de742f800d471ce75b14a710033d991d96c00000063c6900000000000c
            - 0x3a361a232e7dc98a49a01cef3a17c006a38e73ad8a5388019ecc8ecb600000031e3480000000000c
            - 1
      g2:
        id: BLS12377G2
        map: sswu
        z: [12, 1]
        field_bytes: 64
        isogeny:
          a: [0x152964189f4c623685ae0423eb10294ce6458c064f093208504005b37d04d5d336dc9d66a97093f84d62e778f8c82be, 0x735c455387ab435839e5a5dbc1a30510070300f4becac797642fe56985064e95f7d6521a1a6e71004047f835c1f957]
          b: [0x19e38372e0d4bf401d2fa5f2261e1e3fc95d51a3857fc23b1385d51ea9c973a89c22148a93dff96447700bf1c3aebac, 0x1579ddb5c1c595b7c08c3a3cef5626143c25757c6b67d0a2677b22fc0c890d8b2b1a17895d047a98c49047069f725]
          x_num:
            - [0x113b0abb7ba48832ffb7aaaa7ce085078312d4bf0bf8882e8f4a0a6e24d91b535b6c81277ad9369cacc733de5cf86d9, 0x11e62d211119d8108bbf13b3b4b79a1aabbe2d6004858109139667b300e5097370015d42782ca1bf7652dba1d4cac3c]
            - [0x51a19546efd3c582ec16ee049bafb8ccbdd87d98f753e654e0b93ae62a627a6f610b30f76016baa8d18dc4677dc401, 0xddc3aac50aa5af86f8c1d31db787f4b6ac0262a8ea40c07d61389c2a70b06c51fb59520394e05c55c72e363b9607a1]
            - [0x93198927f09c55a596756ab909a06ab3c0127be6538fb275f2b7b5bfaa1ab85b12a45ef345d628d5c6e69effd7e76a, 0x2c02fb38b1440c7b2d4fae061763cd734c40b1eddf1ca9552554d2859906f8d6290038a485a655f8178f99b1fe43e1]
            - [0x19091208a40d61bd9a55359da28b532617da69a58addac35288930ccd5083166d791cc7dd3c6533e01f786000c532f7, 0xcf913d369130273a81f982f469bc8fd98a8983af247d28845d76729468a777836e1d3cdf1e1adea6b08566db5b514f]
            - [0x181a36b975099a83b4773c6e62d93365d5fd3787c2b62d0a315245f6226ab13cd462f731b73a436a598b34dc0ec58d0, 0xdeebd58f0234fa272439c69d9f0ed559b955d416256645c2ab1857d988b49109ff460206e2b978d877fc9274fe4840]
            - [0x10cd4f85b581fa9bbd614f001a2e64839a4635373187b57373f17f77e11ea30ce505e6ebab860ee2aa46c9e6b327add, 0xc1f11111a68f3346dfeb807985c61491498efd3439c5c7a0b77e9d819a48be950e43c9f30cd21e5e439815a2ab6a9a]
            - [0x1813ccf2b39896b88561d57592c5e7d7594146f9eb341852cdbc192e88792058059bd79b248c5b8c415d6149d51130a, 0xeb958c5ed40e2b75a170536e42368207df82fcc26518f6f83f40cea65efdd81dcc248290c660107e0a2d650a38d526]
            - [0xa143ff2d94ba2d2322d63cb3769874b17c00fe76fff4b53fb5fa4744da3114899adaca240bde7d88357aa80b144bb1, 0xa25054cd91b2b06cdad439cdf86265929d35738f09e759a56164861f45586602c630ef182e9262f0413374b154dd20]
            - [0x1f0a897c94b01589c9eb5cdd999c580c284f39c6fa6f2ad0c569c3b219cc245484ed7310b858f980b2917508d94f59, 0x5c56eb37beca858c993f39fbf09b73efbd98934b5b1d8de0c21fc75d20075e6d7720601832565b1823339bffc17a6d]
            - [0x13a21ac110c90240e49de23070e86bcb64b8c500d8f9d792095a0a7f9133f4d8d94c518f9eb1359c8c82926e41d004c, 0x18471a982b5d8d7756ff4971fbba3945be37cea5cda74e17674b76cbf527f8ae51a27236a95d815a4f36a2461df5b67]
            - [0x380e386dce2ad72755e1d21461a3d33ce275b036c2a11a755df7e948161f3318531311b8dfaad26a2b6af699e42f07, 0xc86f279fd500d0594160f87a462ff89f4b0db7b7fe6bc809871f11183f13235d343e0a8bae13c9f5791a2821ce8bf]
            - [0xd73c34c8f904e327cd1fc22e8a90e04bed13e46eb98e3d47d18cde142b9e0f3a03eaac69214acac03042aa9b9b6495, 0x76ea3cf6b7185d7d6e3e73ac03a21b645e5aaee7a99dccecc485620fdf64e7486c7b1e4f8b6e069240b7a1e76b0609]
            - [0xca983f9f6ea728c5b4bb9a6dc72d24ecab7833e1a8242bf1a84140deb996176a8f7c7d6fe34fdb4660afd6dfa5fd74, 0x7e4badbdba86487f1b87daccf8d14f62bcb01bca058d8e318ad40ae8343a47d40f6b18af1e0bf9860eeb32db4f02aa]
            - [0x1552beaa2371b711181b528b4ea3e801e3a71c2bc0bde70a2babef6d5702ff12af4f5f2823599093d5485b94c873d36, 0x11783b91dc5ce3d03283278116bb901408dc61ef8bad40991144de2f3509787d83b566820fd315b558ccd76c9debd5d]
            - [0x175374ccff26ce81965dce12856efd5cb587251e70a588e2e4633110d65bf17f2991df664e727ebc65b42d74a938e4b, 0xe75b2e26120b6428e51285251602a89ca9f865d444853ac3527b940d7b218df89806e725ec52e75b92dfcf63616483]
            - [0xecfa3729a48226a477e72d4067aa372a29fa8943324495f2f39f754bd1d114fc2d9c62453fde06e3272bf09faea06f, 0xe95c673c49bda6dacee18f07327cee3902582326fbe658d3e8cb15b40327b8b7c1b04e0160071f1e8c617361754705]
            - [0x155dd556a15b55b766cc98f3455788f3ca450ac5c613b2e1464b53f0e5412a626e423cf9dd5127edaa6deeaa5638f93, 0x15ac434170f220d28273b44c48eca01f2cfaae20e2342429ca6f3668e0825821a3d7f1227db23b1a7a36e7f8abf89e]
            - [0xe785dde291472723e95d737c7bc0bb72a8125cfbd91b122beedd3f45dedefc1480e9350bbfb6a5ca2fb9ec905573fa, 0xe01e2c8ab4ddf439c8d4028ccc68b13de8099e3aa7d5120867366605682a4db4ec308cf07e043cf7256e35c23ecbc7]
            - [0x4e2c05f403fa31d03e91053fb52a3fc12ae58977575f53cd8a52b53d1067cc61de65daada7c7c1bf5bdb07f3719b14, 0x18de34a92f81eba3a57d55a9d4bd5cf7da7b1794a0f9ece37abd537ddcdb29edbb01aa88baef416408d34a227874c33]
            - [0xe4a28f5d9cdcb181099868140cf3064cd573f892aceb79e3df63546686df19a3164efedc851333bbe232be84e3e627, 0xd31f8027ef5f6b916364d998dbc4640196191cf0ca44e2c2c4825bf4babd706351d21f1f6177ee4c3f5d16928d059b]
            - [0x602985c2bf7472638e59af721dc3e635d08ede15ad23084d54441a493d515ab9d727832a06110b8a5e4cdf978980d1, 0x159cb19fac8df89c704efce7423d8965e1477606471d21f77988cd744d0ea0938a85eb4a21d41a34c97d64a409f7314]
            - [0x12f6020b2f6dc691f96e6a7c5e42a221a861c1b27223e30adbb75022ff42f318e8d96e0a964dfcb9dd0d20fd3a7c247, 0x1766ffa6c449787005d03e90251c271190a3c8e6db8383ce2925b91c87ae29c989d503705ed7566fe5c7bfefb6902c6]
            - [0x471dda72677bf4df7027fff15bb88083362b56b41dbbeb3e3f9afed6c7fd9b8e03a7b66f7dde784cdb94ef12714ed1, 0xb95429ba2726547f58f812d8516a9c7545fb43d2080d1b154e4e8aaa689a378141fd28ad946cf12fef100e180c9762]
            - [0x1ac99df3bf98db5235d2892b0f00a86db204cc8f367535d37ff878fd945bcd6f4991d08e3d7598788e2f860c950d110, 0]
          x_den:
            - [0x146e50faa64a7651c3b0b61836501a66805927dcb051b32662d0d261c3b5458776918917726e7ab20050fb3f1e9d32c, 0xb1ea777f7008d8bcafa4799bac2e33475d6b287b6c831af5c06bb778507412d8aa8d347a14ea074b7983518d668616]
            - [0x79f0dba8c34b89c8d1fd2363421e1f97f7f12579ab42f520b86c9e7b44e822fadf62f6e98bfebed3065ef7e6d873e2, 0x40dd9ff7e21f5f6802ef1e47c240880f84fbe0232f659145f22f9c842736890572e9a0018ff427005b45140ad2597d]
            - [0xde82c1e45e55039d5d8ae4684e278f230e94285b4bc97eae01f84acf258e9be8888a96dd0fdccde825922ec5517ec5, 0x101b161db02dadd38c1b219d253f01728d2b3ba65e3dc05ebf102ff9fab2f2ef1cc95047570148228b4915820b0301d]
            - [0x19c6b7b7a90b244a9cc8e9cf77c1fc40ffeae17efe57efaad45c6b85105effe955b8aec25cd5a33b5fe1b403099cc87, 0x1658235a28d3dcd62a783eb6e135a65f19ee1ded96bf717f26fb9e81763b6d1d0d32ef686998776504a5c6426ba2ddc]
            - [0x1374e714d24649d3de48ea7e809ed20ba8de79a7a95b59e26babe22856e57c5f9e6667da8107e27b1215afe2846471, 0x9fa434f0a714ff9b2bb5ea51856efce45659377666fe4377774d04ca63a1ae957c5cc11376defad113c94ae6ce4652]
            - [0x11796b770f7504fb0a25336ae91aca083bb600d5523a27885e44f3bedff57966411346d44cce4bbaf50770a210445b7, 0xa5dc732bb3f95325df484711467e89dc69a7986d2439a692fb9667c22512d87f968d452c1a7a4af94629d6fbfab126]
            - [0x36fc8fd543e00229e3e56ca9655db01cb161ad493c35d5225acea1924f2673890b0981feb9170a2b73e1ed5852276a, 0x11e47853a548367d9473b4251c2641a1a05ded1721fb74dfd4455bb41894cd35ffa77ac1a1dda4171e8e3c598cc0cf]
            - [0xec3aecb4916b2621d73c22adf37fd2bd067cfcd09f38cfa7060c1dc08573f6e6da62ae459d00c719b153b23eb30380, 0x33b7e5c5174d637291e17246bd01864eaf2b12d27ab74b84e029ed82c9cf3551faa44b79bdbb079a9f57f598e8c35]
            - [0x14d8b5c3fe739ff9bca51db2433814bd39a0ba8f082801125801599b81682fe51896aeed82936cfc3d7850d2f9622a3, 0x7adf53096d8b637caa65a6703d654842a9b7d4d82a1ebd6ae4eb4cf7df07912638d359dbfe6f8443fcae492cb150c5]
            - [0x16e8eda7dfd1927fe1dc22dacaa78237dfa0714315f535e804649326acfe5c67a86dcbee4d78a5d662ff122b8580245, 0x40de374242af4c470b0952cc13dae780d77d43729e9598ba3173ac586624ebe305c8c9e6e5e7245f98a970af1ee60d]
            - [0x16c94723b3eacaa13fef87169f4eca0959eecf2184d6a7468da9d8f32acb6a36c5254bf31d733f5b1c053dd88e54282, 0x19c508401f6e0cdcf9e2b694c12550eba4247c85c52b8aba5991f9aeecbefee61355271663b842b0b23c0de66bcb8f1]
            - [0xf3ffd87f27eee739719fa368e3d9bebdb8f06a192b5ae980b629ad78421034b2f919d658fbcd1490fc7692e1e916ce, 0x1468f37ed6477c421170d67235b0370aa3388db7e4c0cb3dbcf1fef55b2c7cd6989451199b411d7aaf8a5b24436f6e3]
            - [0x1035e4ec93dc6bc358f961e7dc4c82087605cbe2bfdbe713fa5e7b21d75c1ad45088bdbc6daaa2e12d1f0bcfb4b84f7, 0x11e842bd544d0bbee76808f0a1ba264be31aedda57ceb64330b587d5a89d03598cdb8d2b528fe56a02dbfd48e8aaa83]
            - [0xe57bf7b799080766c07fa8b997f65da74043a005d785b60215c0875d8d80a2a55de8c81dc081ee75cafdcb6d9f5bab, 0x4f2c024aca0ee3f8be88ed1450ac2448d3bd8b540d7cb9b5d93d68eedc20119213d260c02c7dbaa180aa008407b0dc]
            - [0xe0b435cad88cfd17508b5b3da274b76521f715b9129c3141f70a3c7dd22e14c3fe58a5db7c168f47c673d91a05c02f, 0x16ba8b632d08a5abe396f990cfc790f6d29725220c89e7dacb3be59699757c6245bc0793bfeb5b2f917508cdd949a79]
            - [0x17c5e37674a25c3385908a02be0a23c1623eb710deb01632301277cb968ae2bccd3e5b38e144e424a9da459c4b8600a, 0x503556d7e47b59d5888f787cb7cec46d917d02f8118e01a63ffc3b01398260d7c722dc26c7cd03d7c05e1a996e5471]
            - [0x890e4e58ded34996cf252dc184d7aec1c1866ad2da0b50ffc208a1ef31dd9e277b3f5e2fd1f3cf9422b81c526bbd0d, 0x108938787e3377815ba98065f7c57b955fb7bc2247a21fd516fcad09652e92819c4bd34cf9be483e261639e540ce577]
            - [0x665b1acc1e271d15bf9416f014ae1ddc76838a60230be0cd17cc7505d6b5f7cb01037545fd2c3b9997b0745ad8ad9c, 0x1ae0fc9e185ac85323228f01780e30ba86767c59cc90d2d05ddbba8d6cf35bbd737b7fcd09b3850af513ebb6fc3ced9]
            - [0x16db2dd779c2cc1699abf727df65339443007994b70c43a8d9767e265dfe45809093cc631ba5b79f1280236ac93fddf, 0x43671e62ee377b90bbd80c91a3dc1eb53ed37ea8ae6ccc0154e2f1cf498198acc92b2ce3c07e292b2b5f038c6c04c9]
            - [0x93b2b87c160c52f6b056e4c085930add9aeb706709ee013eb54ca60bc820b0da42fbca8e9c9a579585bdb8af77acbe, 0xcb5381cf50932ff1dd7fed460732ae9311b24ab543d98304b80963cf706598ef147c2b047d6c2e49357f5704e568ba]
            - [0x731b19b58014b17a0be1915dfee088ceb8ca7964deed74d985adfbe0e9aa99cac1453ae4210abf949afc9c7425f2b6, 0x3f906b21602c1254dc293fbddc3974f24bef13d0291760083c7a125c8ad5c49ed9ba755743e9344387d1e712d7ede2]
            - [0xbee29453de653858b3b37cd3b85e7941177c94de27ab781cb8ea619a1b9668a0b0ddd01318b6699bc582051c23dd8a, 0x1793e129728346d60828550ad395de628b4f4ab2952bd0e95003c382bebd49daa486d981fb51dee163ded1fb204d09f]
            - 1
          y_num:
            - [0x19474819a519191689e0816c7f84b2a58a6a5aaf5adfd7fb0204d8623f67c19e9a64d522ce4c963e32de8edfd367284, 0x100e238102de877617418a44564d9379372b6f69c721b205c60af2e298bfa546a7c7a39883e433f947601b24266a306]
            - [0xb58b352e8f9bc6162e40b4ab27f066cb71ed844e9b5e376cdef8e8be14e38d2f13392f19da19ca1faa758bbb083dc6, 0x3293cacae9e6251abad8ac4d8263754f1301062d54ff721d183d201f9133db07341cd48c721d8b9ec40e41d4bd0db0]
            - [0xdfec4d8ecb1cb0adbe13f68ccb2e070bcbf5ee3ee8328cb6613a63a543c252ef4ecb525fbf65ca12f33b425da04d5, 0x177fa15abb4e47ced85ae0765a6aef971131743de887073556fe92f142b83a8355edc8544530ed7296a3e21c4f9828a]
            - [0x17bbcf8bf3802b3f868ec94dcbb32a8b0cfd5f62daa2079cf8370b487cf440c664863e710ffeafc40cf374a58263139, 0x16f6e49903922180e44d4bc45aeb65f093fe4fad10cf29583c3664cfbd76b9ca5b9a7ef2337a62cb2e45623cee7ced3]
            - [0xc1fa03051d6150ed02ce658113c5b9de9232db80782740741c13e95afb61ddc78d32e0af5fa67e2df4203ea7c7f720, 0x1a20dfca20c821fa263e1b04009e6e0f5a373e665afe7f603f0bb9703ce6864cc9ce09aa1e2d694a16082973591eed7]
            - [0xed3c8528803a2e8ea1d51fbc40888c93aacdbabaf485d5a8a037472849450ed254f2bf0876516c81b466d03adc0b37, 0xe0b3c359ae53e4901f777b107add779bd384d8da8a46c02f044cbeb099743b6888cc191d97bd035de9136783ac7866]
            - [0x108e5399fb0e462641e346430020b47260782a557c8476b06aff3fa95b6251bfbd40dec8c213b3355c50a24b96d95d5, 0x1aa7ad61ba7c96aaf8b72db59b48309bd72b50ec5781988ba9a55a43b4e4a595e36aceec3a51a1804a788848e9f96cb]
            - [0xb16e02b02354b93cbf74b3551a94aabd0acfea5d6f20c56eb2f46433003d2dc4225912600eda79dc7e3adf0702e763, 0xec85210b0e638ec662fc76335f470cbe21a165a66aad036058932f6d52e77f1b6e3269cce0432e1404b0810c053c2c]
            - [0xc0b22a4dda3741b4fcd5b6c2abb9d2e8481ebd442e00d81865d70c8717d4c6c78a41e6f85c97b10fd010d8a966cbaa, 0x1396ca7d90b82b12adcfcc5d81a850203097d56d9ef35381dc666cbaf594b4e033e6a525460e4ff6ba10bbf1afd94ce]
            - [0x14c78f774a2896fa64a052004df6fb736bf806e662e9d7097f589b0df03fee5aee9609407005296ea99b879fa0ab8ac, 0xcd6467d031974a892ff5ecff9f2f8d46a53e674500111351806a15432a6cf8744725b9c101161d59c792807b253a3e]
            - [0x1526589e372650ab85ccf35382db0e7cf5d02f0de09e848caa73396338a01b9f6064695efe06eabef61098ea1c0c638, 0x68acae9cd1355b5c9781656519838b804fbeeb960df4bff77dd2477ef674d7240676b62cb03a51326f8f47f14377e]
            - [0x167a5b9940feddfc5ea3bae9c03a52e10fdb3b7055e547d27fa804baab5c74796d2f1cf56675c664229ecd622f32ed3, 0x44f0cdf3744beae8718ae72373f6a01838b210bf23bbc13d3522d5595f45980057324c394fdd5f4a588716b2c0cf2e]
            - [0x1511bd492587501195e9a7df7360c8e8fe72d53b57cec62eed296b202b156724087121691d7e7ac6d80656b40604602, 0x51219c71bb96909a005e363c5ec60f36c77e407fcc05e801c3962f83566d18ae9ff4a658d0dd08e1d90de6c758bbe3]
            - [0x48208860fc71ea0cb4a266e00c3ba02f8c272902831fc7d0a26d4734eb1fde8d496dec19ef8b076fde5c77b534f4ff, 0x6707d246dda7a0a59b2b054307653dca9144172aa6281893bc9f681368f71325baca1eba0229dc19f9a7853088ca8c]
            - [0x32a1895b110a91f8fb9e1bd01a312d28281131018a0ad9470c3c3ea1952f63ce90112b8d5ea7bc933d4f1cb426abe, 0x6fced059c7cb1819994a13bcb3d805cb1170eb16e35561c90c1454c4af849c5eff11b66554ee507fec5c0ebc4eebf0]
            - [0x182a668115cbca00c180b580798d261e58b4d2c140ccb68342ee5a859b51af3076e871060c103c2a0b4ca8a80a43a08, 0x458656746821dc18aacaf7533ef33077889590c4eb36a545e120d40c812dad8bf3c8b3425a427a0f58e49460a4f7f0]
            - [0x1371823e71e71d670cd8509978788f70e4aa0ad9e88dd3983c8b52a688c11865b8d1a183a82c866cebeaa40f4f87295, 0x3fafdb6deb055c9eaa8a59bb2fafee94632d4c538c8837cca7743fec86a8f9ce24bdbf3e34595d1bb9e43571cf2370]
            - [0xda0900c121f7a9a289faa9bd55ceaffe9d93a38a2b0890875289abe4a4491757eb96eebf7c2babb6169994d7eb414, 0xfaa7103de621a04fad6afeb3e1334e1fe69a19029bf77e32833684a5e6c9f1a9fd6cbd6efdb6496b95fa4b20521f9]
            - [0xdf001ab5b668caa34f373dea333476adfb1243e35453af80a6e66dabd825256f185763cb22112686723a50c47acaba, 0xffdc67df2a8983f611da939f6b81abc4db37ecbbdb4409abf9e1eb6f763aaa51fce86f4ea92e4500079313a249d7a3]
            - [0x2967da20443829494af8becbaac23650aab235202a7a20e64e52e0bfa17d045a066167931e3dbd41d55eb956d2ed10, 0xc7f02fdee5f78a0a03e3abe964cb50d03313df2c8fe42b99d16f3af8a2a0bcc1a88449924ebe0acd21bd3ce63128fe]
            - [0x13cac271335756e85815b2d299b18f25f34c16d33b8ff67e923b74f5c468196cc31ab24a3a7ee56ab9e4e10676fc0eb, 0x18a1b7092e497c2b1ce9e73f447618dcb50b43e20f6115931833d0d1e79da6f3d728e4a1b651c0ff536cf2549919282]
            - [0xd4ec1a90744458ece499140238ae77c1de76f242a8a05f1482eb221783eead306e1ee6c15da37f4363df82b6cbfd56, 0x7eee2877ada79fb65b13e1af4d49a98ac24dbe7965a7dd9d4150274a31032ceb4a3a0aff0369ce7b15235d91cbbc25]
            - [0x2b277ffeee377436109a9f871027362a333ae2d49c65c7452be93c50a2220673b21006879b1fa9b10c5c5f0d933f38, 0x9b2ffda579da5430137b22b26fdaa13f52ff11c13f4f88fac0bfa0c30b5c1bb190d8728a60153ec7986dcd7dc5640b]
            - [0x949aedd81f20923b0b0e5f5cbfc2c0cf7ba155ed488e756404f6adf9ad0c85e8bbe102a83693e805aff42b7f21617d, 0x176910539df9c32d55b92b8f843c668db490d8905e108f18d1b136d45989a2d2ef4cfae817975c2729cc92032d905eb]
            - [0xdd974b42d37d78da2e8761e99596fd113add085fc115b9ca57a94c218b278addb80c8430bab38b8d53738fbb33b75c, 0x163fb82f31df72b309c3422ad404ce953f5fb5292fe68cb61b73100bc262a987e46299e183fc582cca8bc848dd7c621]
            - [0x15d0fae7eabe20ca577fc60964b17e021e699c1f8ad28ecae4f3766dfcc924a5a89dfc48fa0945e9e650c45980affc3, 0x16d1223b7d1b6311f2462306650b490d11b3772de34b66fd06810fd3dc56e90d15382767477c4952d25d0da2656d6e1]
            - [0xb34a5e0ece8efa676afb297e8a81b8c5af019a878bee197bc4ecfabfbdaa46da1ed1a51cf3b0f1ed90691dcfd2d594, 0x164c4047b6cc6e62f7c7a00c215157206c7b50adfc52435469ca2846701fd8857ca14c5ce17fde980afdf2b8ea58d2d]
            - [0x167fdf7ff361330674041cc850f227daa736a1b450928a621273de03cb104998d76a529c84a9cd93a91ccde3cb4623d, 0x18a6f2eb4840007bb2157cd6809ac05f522ae2e4047f77f4de06732445c7f03290de120acdbfe3d4590edf09ac3d0c]
            - [0xf8649870cd6866641205263c10df90d9ba3c8b56d8ceb178c4897ead46bc3be88ef7e0e31952dd1396ac6f7905b8c7, 0x9a05a5b1cba4d191bc5098efa547c070297e57748416d8386d72875a5cc5127d3a9109b88bb74bd7552b4eb3106175]
            - [0x1378329c9fadb2e63f34a6f55ab5335ff1b5d913c2d7edbbba48295caa230f00150d65d25dd44880cb562ca912495c9, 0xe5f0b2d55f8713e807c8fb1f96f13e0b5caa3de8607f04bd93a7260e3d8810a48860a9626c7b4a424bdaad21741308]
            - [0x11386a65a011fb28d612fbc7d0f76b2dec1330512b504f541d09517a0cc00f0f49b6fc1fa52a8725965385dbae1f4b8, 0x170632bca9a590287a0ffac955344cc8f15e59118f03adbf86e07bb82f5bb76cfb7fbf1e42a1eb384ff9c11f21b910c]
            - [0xded86746533417ce10e14535b4811d2246eae38429763e4427ffa9dd12120df30c8c36497d089a06066626724c6cac, 0x40ad9ca1fa683544a978c718fae74751b37a5dac2b57dcac813479f9ebb387e9ac1eafb90b12483b5282391738f286]
            - [0xdfda607fa565d6becc5842deda97367bbf14db84a0cae4783dfb89d2ea2ccedefca2ec5883577294bba68a29815d6, 0x137601d38808323444ab0018632b9e567be332256b624b8ce929756c42eab72fca278590b52071b38b711be22f5b0d5]
            - [0x13dec721e4606cc9691488c3d003366a1462ba6a713277de0503f1131d1d61fab5c79cba5bb7332c6abc80435464be0, 0]
          y_den:
            - [0x126e7ae82b984bc44d0e37b08e50643a99f06396f1ae9e20117c4bd86b9b1939fd92c3d95ebd307fce9080a95674e4f, 0x18561a650deca0ad7df837e9ffaa27f0b8e85ff347362f1259d3b1e529e892327aa7c6ccf4a3ad6e365226b8d875fe1]
            - [0x1a9963059b91cc5aab175a23fb536129d851da9e2f8c5bb7165e05937bdca1db1508e98843f1f62c047ce3d6ec8fc60, 0x1fb73b0a8e121906f51d20eec7cb8491cb61bbb3b3ecaded3df7283d9128fc3635307f3c3ca133af720d9775729e91]
            - [0x8b9ff20c9eba7b3dc948e79ce661704cf236ce6bd8361d146491031d3fc9e58b338a67ddc8548f4a36460fb5dceb40, 0x3c27d81172a310833e5ab3bf81225b01c4068b13026ca1deeebad80a558665100bad779466ea0bc4ccf4c4ba3d9c7d]
            - [0x1642ab99157e12e44ad3e54b1fa7a4ec2d80b545653fa336b5aa5deb0452f3d47824cdc51de8d83775d658426e24e3e, 0x7d42c28d3d9fae9c3286c2dcb8826e91d7b36fc45468e8f64b8a029c91863cebd4add2412ee5f3bd090bcccda03ab6]
            - [0xb233cdfc79172767df7df3731177932ce335fcff5e0b1579c01cf6d34d3747bebe1bfe3b111ef9176fbbba581e459e, 0xbe45fabc97a7c23a215db4b2aae647fa5749ad332d9a66eccdcd7195a412def4d28ecb256f45d5879cb6b4e6e1d396]
            - [0x4684f66af9512c51edcd89002de77e666b71ff7151c341319a44095d8113addf41f718b54842a7c29432ea9e2b8b88, 0x88b603e95e15fff2d8bd1f77ceaf19ee06b7a9301faf29d983a8962bf7969a6b3ddbdfea1ee16f30cfb81cf7e21715]
            - [0x354c69013ae211b621a899ca7a65f4bcbea4d39ea633002758cb777ba71f570995d52adceb2fc931d92a12398eb12c, 0x175ca20c6e2e1b0b8305dc90cced8b1e4c3f4493d341e46e39b6e33741b604f1ae9f8b2be59f4a9a52e948c802a108c]
            - [0x58a2ae5eeb2f349aa139ef3ddffd1df269c2cf99e23d6f64ed7ee9bd2cbfde0027449827b1e2b116da86ec051e0f07, 0x47776d799a1f49c7bfa7feebaf8012282bb0dbc4b1ce41448474e41e53f64a098c71c79ecf21bece5867750a030982]
            - [0x1a0a1098c733a0ba9c9ed018ecb794dfb3b84b048ad03850b46e6cfd1e1018fd25ecd9924e4cc4f61e490d92fe1ed89, 0xdb1cc6b3b535c13494ba5c4ce330f401298118fb2c774b057daf91e1919b84ea0982828f8a07fa58cb3ea8f0201cfa]
            - [0x1a19656718399a35e838587e3ca3aad4337c715ec6baf72f3c7e3fca08fce3651140c73a45031117e9e0ab0f7496b3c, 0x11d225e689b1c5533a4da5615ccfd27032d2a33de261bc8c83e1d938637efe7b0612df05f42d2d858376b499c652d75]
            - [0x1a97aec63b6f352e2a2494186b69f0276247a857d82f7879e7d6c01e4a38f6e9d97e347e87ce507a5b94f2b3773eac6, 0x8256cc2663dc6938ae7605931d1a8f441ef85d2cef47445416cb593d2860d2eefcfd9a3c35d76d25d17109a764ebce]
            - [0x9deeddd201ebe394bc84236d884b755378a169e31bb81e389ed375576782cb5fd30a4cbbcecabdacb808eab7c6d4fe, 0x174a2760a9f8253d0539dec3d626f269841b51a989ce5205fcc09366eebf6535bab520fc56d623cd04fcde78d685a0b]
            - [0x1e3c14cdeaa4ed3e266a36616cd141dcb32072e63e4b9c1b19eefc2d6b490397977352e865b5016f148f74d1234df6, 0x5d1a7ce417ff6c955a2d06c4c840b541f386fe4a4370228afae2be534e2a5417fade1ead66031d64458270725699d6]
            - [0xb44bcb83f10d65248dcf486aa2bdfbedc610b3f42aaea5a4581cacaad83d83a5bc9af704bbfd377d916268ed5be0ca, 0x154a6f2aebf4c09b1e69a0a4d435958eab0b85a6f405246a1c6af4a4432e13ba0ae3e631b4cbb9958962a2bc05dadce]
            - [0x43ec129619c24c903d1e8ced9e08af5e09deaaad2f85f5ff1a65a070055bda662d6b0ec13b2a12dce07dca1ca0d34e, 0xc696b6c3b4b65ba99f95b0419f35d9f5a13e81f259173b4babc0bf290a0e2d9979511b5a6e1122aa7a572eb04c937b]
            - [0x5f8d9df1cd3ea471f926003dae6e4cbe4eac8676d97693f76b082468922496ab47cf0a6fdbab2717328446ddecdc17, 0x588223c67657eb350a8aba1f5ac04ccee4c02ab4a5c7d038c8a3eb8c8ebc0233950f6c7f12cdbb6fa6a423e97cd661]
            - [0xe23936ef578d86d6e629e2146599905c9a3cfc4d158bb35f4513ade1031830de7ca355bfb3ec74c487f7e91dbaeb22, 0x1168faccfe32c916ceece34bd697bfa7aad4048bf1ef00409f0c7ad20564f46eac4e7710083011e85e8543b1b8b3c3e]
            - [0xce947ebe5063aafb2a3e9796bf3677237ecd980026889351d1120fa73b24a1a04e971deab8ad4c7f189e9559b0d1b1, 0x156b554c56db14b68a4ed5367a442fac6d95d2714fc59e9eaa235dba01a804277302625ce66f99e4eead7b7c7137a90]
            - [0xeb0854aaaa2035ec173a3419093ef828c51df43b492dfad54fa62fcdcf40621c21d040f678a3eab5831e12e4a0d02f, 0x380b52ae6bdef0a4cfeab3cbef0efd4017286319f2e1dd8022fd896cb0cb8be986c4abb1ec2bd6aa90c45b1a61b6aa]
            - [0x19cee627a52ee5d83bfba584b81e8da3e9fee36a4785cc5e277a0635ad178c03863d708258214e80851cec3bab077b0, 0x19a62cec87d6fa62a59d35af20772f84611a11d62e573e008cf6cc4e6e473a93a89b0b2b4579827b835109ffae07696]
            - [0x193224b2c9149c504131017f21f51adb859b41abcf51ad61eca54273f7962d47bbe4c33a96e0938b31d4d475e20c472, 0x17c9844cbfaebc9866e792216a887a4efe3c85a55891e1f8e0f0c5bcd1276e607087e9a67b9ca05b30577a70e0b9cd3]
            - [0x1a381bff3a99144474ed68d432a55cc7a87a77ec8ef9ec7dc8207bebe95d55bda2ec40d34992be5e68691717ad25e87, 0x1998a69751dae99d28fafd96b81cc341482051957408078e8ea74617fba8242075a8f8b079f1e18a274a9defcf12cf9]
            - [0x1436817e660a5107b3d259cb3f2af5d373b951ad6a54ad6831ff9d7053cd857ae5abcdf0e44bb1a45dc4dc43be82a24, 0x7d2fe1f55c31673b19f9fc000ffa74819d7001a3f1bfcd87bad06d6642b6ebd2d69836d88e9e43fa6af8225a380ed6]
            - [0x321b8a5f187405be1d90830e71a287eadc2722bc45bb9f5e84a921331835127361f4544d86b4ace8ceed8886063f02, 0x58cd6cd7c128e53ec5f4b55e8cb0356e36b4f4673890bd57600018e658100e9ebe25311b6c0a9b21b95a6414a88ad1]
            - [0xa88afc381c5826291bd27ee2a6d88bbf10068154b09f1df0b3cbe9478e2f2f835133d5486b0797d9ade242e0d442c7, 0xf76768c2ed3f4e85913f870de4ef972299114025ab5bd97a70dff551d3fdb6e780876e8d5979631e170590f104b3c6]
            - [0x6bca067bf3c3fda8fe8060531d6f5550fef83c2769c7686682abf9585ca3fc04d64a75061c9965a8782864126167f9, 0xa0e802a11d90c37cd105a8c597cb844efb81706dedf9a6a19254dc7db8b0bec5127ab383370ddf3ea8426be5d2d9d]
            - [0x46d4e78de408979012bcc8d12b78d6d85d8beca1b7700c410fa6a3b78de2b181a3b2d464d3d1745f5a4f722bcf667c, 0xdcb51648143fc79a24093a797cda524c95512a51d521ec38321e624b1cbcdb9dd278c71eb0fa345eb67639e9563dd8]
            - [0x1620bcb2404787ee39cae59ba2c85a2062aed25694677b198fed619d6558b859da3aaad5d38e773ca645cd710379803, 0x10620b57ed7f896194775ed566c2e01276e4f7bcdf233a23ad1d3e9b77c3fa0cdf84c564c1021f5e584458ab26bd8b8]
            - [0x6dabe74a1d15321e50aabfd662991b784c84a9b72e3340eee8efe520e68624376814038f2d1d683df0cc4f81c37a3, 0x130be04e20fed0aabac1be1a13614e262414e7492e8701816e89b9982a435e2cf80b11474358c9bf758393f8fe05022]
            - [0x83889427d535bd6411a28c2a0ac1d40396ee0e686f0052f0bf59abb62bd3004f1ff3a76bf93b70926638b5c05f0a3c, 0x131b916656d906aeda904a98d7664ed693a9a793a051a824c4ed8c815835eed2bcf1d686414c859af676f850e3dfd71]
            - [0x160c9ea53e9e85745773c4faccea8a4bc12d558b01068c2f3d88ca4d43b6f5e338a0ab7230fb044757ec2666f769dbb, 0xb40e44b0581a642829ebdc74a3579c83018737cb432db5f3d692411082f2139753f6122e53566737d4ef53ac06ad1]
            - [0x186657fc77b2f47a24d4ce9ff9978c8b856ebb1d23e75468ac95d73168cdd6f7ae9ed767ad52bc9a3ea835a37c34aa3, 0xa216aa737f6a614825bc46fbbcd767235927731a2c14c71ac6e2a38da8479785028a30559d92f544c2cf5d24b542fd]
            - [0x11e53de7dcd97d4850d8d3b3d948db5e1a33adf4d3b81342b155f926729619cf1094cb81ca5119e69a84307aa35cc4f, 0x15ebff8d6d9c62eada64518cd85683baffe02073d8191ce5006a93c64dd1aec73e6f5c2178face4ded883af8b0738ee]
            - 1

  bls24-315-gnark:
    extends: bls24-315
    source: gnark-crypto 0.22
    note: Hashing to G2 is not gnark-crypto's, which does not follow RFC 9380.
    encoding: gnark
    short_vectors: {g1_cofactor: [1 - x]}
    hash:
      g1:
        id: BLS24315G1
        map: sswu
        z: 13
        field_bytes: 56
        isogeny:
          a: 0x4c23a0197b9ca68541a4cef14af4cfe81cc324cac5626d9ff4ee66df9ea2678877910f40300001f
          b: 22
          x_num:
            - 0x2611d014c792a8ffd30982483b3ee757787d35c9e880e096a850c8e24edf5c71f880eff103c0002
            - 0x2611d01644a40e35d2dad31956fafeee9f1a0831db5b7b49ac10c81d6ff9afd483bf88000000000
            - 0x391ab82082520bc9ef97728ef1d4703e7115c13f9db942831972c63be0e6bc1d3ee023f70240001
          x_den:
            - 0x261b56ebccc821ae82c6025bea42e1d731e2a911e6c66652b682a1f0411fdc017f9ffffe
            - 1
          y_num:
            - 0x391ab82082520bc9ef97728ef1d4703e7115c13f9db942831972c63be0e6bc1d3ee023f7023ffff
            - 0x391ab822bdec239aef516bc89b6e93a12b00fcdb8a012a8f9f12c514928e39310fbe080d7c9fffd
            - 0x391ab82166f61550bc483ca602787e65eea70c4ac90938ee82192c2c27f687bec59f4c000000000
            - 0x429f2c25ed5fb86b978605a6c4cd2d9e2e996174e2ad78439db091f0866286221eb029f582a0001
          y_den:
            - -8
            - 0xe4a40986ccb0ca1710a40e277d914b0b2b4ff66b68a665f0470fcba186bf2808fdbfffe8
            - 0x725204c36658650b88520713bec8a58595a7fb35b45332f82387e5d0c35f94047edffffa
            - 1

  bls24-317-gnark:
    extends: bls24-317
    source: gnark-crypto 0.22
    note: Hashing to G2 is not gnark-crypto's, which does not follow RFC 9380.
    encoding: gnark
    short_vectors: {g1_cofactor: [1 - x]}
    hash:
      g1:
        id: BLS24317G1
        map: sswu
        z: 8
        field_bytes: 56
        isogeny:
          a: 0x8e4edadd82ff003e6762cff9b559b8cd0f3f6c9311276a6d560dcce30e697a982e1866e3e7c28d5
          b: 0x2064f87ea0196ecbb9b075804c613d4776224e78064823a8568e30f5ad5af3bb70ee17723af3a0d
          x_num:
            - 0x236b5fd9cca05871bd84a4837633e369779c83cdd8e57f5e6c225b947983cf102a89412ca193804
            - 0xbd5fdd72856b15e73452512781cb8a44afc43fd20722b37bf41b260fcb6b2a53697eaaf34dd4055
            - 0xe48ccd9c11799e37b9f9713ad4c23c792bfe9cce20bb64b953983bb7789d7a5d28b1cfdd29c6212
            - 0x3c02ee7a69adc553341746545c583c06a0d844f638330a35305f5e8e312457c0ab57bc2702dc270
            - 0xc836be99bb812fca77c672366482945f54dd793103efb9504eb992da7132416060b75c14fb7999e
            - 0xfb165e39e1f3c02308a056717044d039ad1a5aa191127f2160837936541ff83badd4b3430f63d71
          x_den:
            - 0xac526aaa4ccfab9e20d1af55e1b46e59df4ccdf5efa58766d0c18ac6326551818ee9e90fa19a875
            - 0xd8ed9eb76dc3ca65e3c54629ff1dbc57619627e2efb082c3f4601ec65d293de69e57eb95404a6b1
            - 0x6fc49fca38657cde5fab7a027bf50b888cb23b6952698615ff744257a41fa35df7f708c34184a19
            - 0x23e8941f0cfac565a7a6787558193984724c940bb5db04b86f4a98572244fc21a180f77d539d5bd
            - 1
          y_num:
            - 0xff4f99c01dfcb3892a91fa883b348828de9460cb96389fb35ffb06434cdeef1ce46b03c5dd5d0f7
            - 0x81224ed3f6692419ae30d702d3eda4710053bdbae2d49fe1f4ae22ca850ba727e1ccf7e5701c164
            - 0x45054affadf894503d5833cfd9dbad5eb905a527a12b5e7dcabd0052793f9b49e64e957dd42da4
            - 0x18eeec003ff866c9fb04c7371fc3383d385a2be91d8a0433f6974c71a0ce405f122c83719f1393e
            - 0x31dd068a643f47a6596e317e958886ea2ac504968e1c5cf09c8d5776c6643ef4de74fbdd8c4a619
            - 0x2c8e3ae176f645fc860fce8de1b13b50c4000167d09963c6e1a9c672f88f4f8d0503c022726fc95
            - 0x9f05a21397a2e89eb8a9d058e93ca60265193966535883b745a89991576994ae547e2d441247c3f
          y_den:
            - 0xd3e018c50c3942dd4d09a4ab202a25696610ba38204d026ecdaf526c2f6f7087e577ad578cd63a4
            - 0x8287e2ff37ee6fdebecdbb7847a885def88d0241d5cff2567cb4bc388b67da5687eb6031701f843
            - 0x59d82ad3a832a32188e27cac33b5e6c5598cb76c8ac13ef00b5d65852db61f05669c372e5dcc771
            - 0x56b84eb18c4f8eadcddfdda011cc2f7b5c06990035936f127ba77996f19017f4ff02c13009b3e70
            - 0x7d08817b694fb1681686e845fda634911d8d84dc73472bbe89ad038a351d9729f4e2626dc0ec353
            - 0xb8a32f420e7c71800ff7e1b5c3f4580f6045ed45b702294b5e89b3a4548d7626dccae5eeeac55f1
            - 1

  bw6-761-gnark:
    extends: bw6-761
    source: gnark-crypto 0.22
    encoding: gnark
    pairing_power: x + 1
    short_vectors:
      g1_cofactor: [103*x^3 - 83*x^2 - 40*x + 136, 7*x^2 + 89*x + 130]
      g2_cofactor: [103*x^3 - 83*x^2 - 143*x + 27, -7*x^2 + 117*x + 109]
    hash:
      g1:
        id: BW6761G1
        map: sswu
        z: 2
        field_bytes: 112
        isogeny:
          a: -15
          b: -22
          x_num:
            - 0x48ba093ee0f382b461f250013ebfcfae49861aa07451a214a09d7be021ef905c1ee98e39613a4640f3aebfc96d08c121a2723b44be7f641c7734f71cfaffcba62845b09599ea3e05833e2bbabc290df9a44f9a1c000020bd27400000000022
            - 0x9174127dc1e70568c3e4a0027d7f9f5c930c3540e8a34429413af7c043df20b83dd31c72c2748c81e75d7f92da11824344e476897cfec838ee69ee39f5ff974c508b612b33d47c0b067c577578521bf3489f34380000417a4e800000000046
            - 0x48ba093ee0f382b461f250013ebfcfae49861aa07451a214a09d7be021ef905c1ee98e39613a4640f3aebfc96d08c121a2723b44be7f641c7734f71cfaffcba62845b09599ea3e05833e2bbabc290df9a44f9a1c000020bd27400000000023
          x_den:
            - 2
            - 1
          y_num:
            - 0xda2e1bbca2da881d25d6f003bc3f6f0adc924fe15cf4e63de1d873a065ceb1145cbcaaac23aed2c2db0c3f5c471a4364e756b1ce3b7e2c55659ee556f0ff62f278d111c0cdbeba1089ba8330347b29ececeece540000623775c0000000006a
            - 0x6d170dde516d440e92eb7801de1fb7856e4927f0ae7a731ef0ec39d032e7588a2e5e555611d769616d861fae238d21b273ab58e71dbf162ab2cf72ab787fb1793c6888e066df5d0844dd41981a3d94f67677672a0000311bbae00000000036
            - 0xda2e1bbca2da881d25d6f003bc3f6f0adc924fe15cf4e63de1d873a065ceb1145cbcaaac23aed2c2db0c3f5c471a4364e756b1ce3b7e2c55659ee556f0ff62f278d111c0cdbeba1089ba8330347b29ececeece540000623775c00000000069
            - 0xb5d1171d3260c6c2f4ddc8031cdf8733b7cf429122cc15339189b5b054d6e8e64d47e38f7311afa26134df779095e2d4161d942bdc3e7a472a0469c8737f7d1f64ae397600c99b0dc81b6d52d666a2f01ac70146000051d8e2200000000057
          y_den:
            - 8
            - 12
            - 6
            - 1
      g2:
        id: BW6761G2
        map: sswu
        z: 11
        field_bytes: 112
        isogeny:
          a: 0x10f6a7725da2bcbd3df98cd57fb04b0378eb7ff3d8fa48869b2b9ddf31d3fc46fa7c4805b5d4a79e54f495b52586a15154dca22425367989fae305ea22f0b5a4f979aa9f1d46f7cad2f21696aab503eb53485d6ccbfdedca97936b7702a7d20
          b: 0xe1c43bfe2767901cf467cf40adfb7afe484d0d477552a8570a117661033c8dce4d56ccf35850bb0a5c646e4433a9b0e43b8701384b604cf95ffbd668698f8bd2f2739baa20c154eb7c88974a36fb5487c4cd8a1eb00205769d93924cfb0ba0
          x_num:
            - 0x25398befd780935a98ddee5ea60e4ee96dcc3cc7e2f9f2ce97adb5eee13f1f1d35eba83968f25cdff13be2d0446e1ee6e19d332712d7b1f63509e090425865b0383f77a43ec7c63055a6631892a33b84b81457257314d13bbfbcc995aa9def
            - 0xbf9fff0b23525e2cea97716a08dd64003da7fce131cc13876e7ae922718e7c7b8a219fde11b35b7442d2f97a46f689a9c48636800a987bbfb5878e89b551db4b37469c6d446d4d6b59255708ea4a3f127b3199065213283b886788a53960bb
            - 0x4eff3f1c655d2a87d2d8283ee2451dd85a772545d9213f5dbe1f3410d2e21ac1808ca7876eae1110b33a6fd2073d467ece168630a242486579def540c85a2d66fec67d057d6091b08e20aaf4c3900a8c9f901844d51d38ec5ef4abb1b0f811
            - 0x1e9c0bcdf00775a750d64d31305f42117cd59252c0a3ed281e6b08cc26c3503e7d05a200d062300d173f5bc69a0c0fed0be50d429b72ddefc9aebb14a47596d061f1bd6ecc6a303dfd9b3a47a35b12829b3c40eb8012f2b68c765be361f50e
            - 0x116276c9e850399fd7f4da35f933e4b185e5932d984665cfb821f13cbc8726a455e5efa50ccc596ccddfe93c3d9bb016f1b95e42631f82ba4207ccbc0c1aa33ba899a6c1bb9a54571ac158f417dcf0ad4eff05a3ba55e9b9dcb0e5b01bbf218
            - 0x5619dcaec9c5296187bd9bae9507ba8e6c764f581fcd92d618cd9a9246e7fc50fc7f9fc8b5ac87c1897dd329ce72a85b9194b010ac6877b5ff0e5fc60379ece4bffe6e7b08d3aaba9a2301aaa0a77ccc80e216f0a8bb8b4a261eb76080b1a0
            - 0xc6b516997dc93cdfa17c6218ac94a6a91248abd4c6f43fa5b4fc697fc3a51effd39e55b261bc89b4aa71955df8380a40b7dfc1ffa29a01e26df9ffad6e3f3d756cf5b0793b92846b66d18057e2cf6366e3030836caad9abe69b47472abe20
            - 0x4159773ff45be12f91af867bbc0af2809e340c244c1e4be605650a2d3c609120ceedba9b1808a1307ec320948f88df769d1b678fc9de1c010756fe9464e4b5e0d11010524bc0cc292cae038ff9590096b71194706660fa88f6a001f17e4148
            - 0xaa0ec8348732fa3c9a97761f624ea4478cf6d4419f0b2f9dd9a54f91c5a95df61a058d1be7bd5c791e5b7f3a662bff96ad246272e77d2955ac52b817e161e397d8ade57c4f1be9df28eab1ae49a7d53ab57fc1dd84dc967f8bfb768731e132
            - 0x5626a46d9768ffdae515e2f43220eb9bc29cad1e6793bc78b1f1be6d8f55cd60cdc4d6653c7fd12024398d4ab901d283ca67c9798e8a1b6983a8a07db5897134b381dc523cdf9799229e5aedfd6b680cd75083a78b24cc73f6b3e515a00fc5
            - 0x68dd735eddf59490dad172f6aa60ae8110aaadb1fd2e1b708a8d429feca6b81381225666854277c93a5275ba75045d83e407ddc6a763ae980dfefa0b2523cd61362d7a658c622b5766e55a1b1d054b7199a9e0ccfac1d6bcfee34dff34b476
            - 0xf4d4ce5273a64c3463d1f51ed0895d3e20ea073bd4ca22febba741c47b6f6883866e984d62de4976b2890d5541e63af463d3b0b96b17b8b5821149389544a0c7bad5736bbe9b58395827786cd4f06f2c7c882980b290e4e5d7799004039838
            - 0x7563caac9e1636456f2e72d9034a59342e3a863bcce6b762e1b683fd1f9d7851b192b15bc2e19ffeff8560621285497077cacf7a160b59a22f3c3db6aadec7f650a575732b62884994e454ec534c0e955a38c42bb24a748129f53becb91d3c
            - 0x8250dc5250d43ba6fd216c9b07c2a8553cf26f9486c053518e2ef1d3acb59f2413bbfa33967b4225c1e3beb6ddcd94465c6f5dc1486d70853b86f092fa65e0d1786a8c3fb2f2dd10b309a98fc123d556e30c14737e05ed4cc7cec012423f4a
            - 0x110eb883b84c0238f7acbb20d75f08db04da7ecdf1c7dd8ed99d8f75c923154e280a750318163921759043a5c88c1cc2ba425380bb8486f9c3a9f9d716cdb0f4c2f1dcf96686fe582d4a88fdf21727d4342d7183b1d58de15587a280e1b16ba
            - 0x12187cc667349a16a75bdaea33e2993f7cd21d582124bdb248d746264fdd53091cb92188d8da7ba18e5ae858f047724f0d088320747de67e34ceff1e0199fb760f49dd57670711a1be6d4b6898f568fa44b560463b95adc10267acc34419791
            - 0xc40934532a6e2559a91a4b56f795bb6d7ab621deac562916e0fac5082c42d6ad331b9b83d4b9741925518bb8d963fa934dd3ec288a062437669f25104de2110e4ce5fc21a60590e0cbda800df12e1900d474846c0276c9f11084032b75a610
            - 0x950b7a24e3005b05c4d6cff3719f15f292b33ab2b6b52f5e0f4562d44233fb554d53bfc048ebc9bb5fcd3c92a88824de5ffbb5c1eb887c0dbb4fc5c20663dca7f66b5cec7bd641f751e21af2136f5e8eeb5dedf9d0d5e866566fc73de38afe
            - 0xd9e2458632e3e1f2a102f36965e3130f9d5e5eb0dce8240464bf79d11cf57f41c8fe66c04d820811d9d2af9f9e09d0265070fccc415e0aabdc0fd0ad081e12a5290090f531562d4c717b411165d8e1eb1a4cbaf5f239fcb6581c1a75712a1c
            - 0x122bf1411d59559e306075c9a9e73edba1dcba34443b235a1f3942a0f8edbc955d9ea0d9af240d05809eb3c0ca980527fd545e5988e6dece2da9e35061a2f637bd9f1f35aed13871ae23e6283c7e18e7459971cdbfde54507f7f22f281b63e8
            - 0x87f8706b78c7434a1e7d3eb3bd363eebf95d01ad6872e8660a6946347699f965417b8fff42df607d4fb609f414ab8eec9c02a4eb0e9b887a1765aabacdb3c1dba24cd1834095e31d358be65cde6d7a498163678ba1bc763da43c538dacda43
            - 0x99598dd5d2443bac8cd6e5c3ecc45cc4aeacf527c1b3567d300698a2ad073f5568544c5b71529380fd88d628416643b95c1afc65436bd2d12bcb4072876e5117b0e5c841b35a019fdffa973882e72a6118c03201210f4161d8179a77fa96c1
            - 0x395ccb482186b0d3462ee62749d639e3c946f14379eb2adfae39a686af0d4f512da5e99d9af6022457a75ece4bbad3c805d8d4a74640e02abc3ad625ef7c5b763d0b6c1251f66c991e087a392b0beb82edf72225a85c8d6466b035edbf2627
            - 0x3770ad705bdb83b47be929dc5dbd908ea8d79598a767879033c5fc2a0c7b91722c960bc130c0efe87d53576e8c5584a26c62a0e740d13db50d1adb0312b21f33b91fa89dedb493a757ca9aeed1bc2a4dca12793197678cc8fc57fb2e6a56ac
            - 0xb257db251cd766a618b10b3eb05d4af66e0aea31f5b3ad460f9d2ee1692d5e8bee298b3ff61841b1706de0438fc9e2081e54ef4b70ab63a355cbf3e06dea5b41435f7b3882192ba5af9b9414da295a0f419f4b95b543208c06f7ecb2cee716
            - 0x7c600c60c02239ce8ebf41f0319bd21e2552cd6d452ac9e8aa6608a38158307eab1e9425d494bbea54615c07dfa0470939e3434510c0d1241407c57b28097da2b181d27d3886d4856fd784a1d2dc53001117ecc1f7fd1e581f192e17b098e4
            - 0x6045e5de1830a58673c025130d7e80ca97bdf40887772da41dfa549d9869292e1739c1a407e6beb8fe2b99199b4e942be609f5dff7996e0af243b4b11f95f1786c4a1ca576a1265de1e7c3b2546ffa8a5bedea1ca96dc7a81f84a5e4c77a04
            - 0x1116eaf37b6d0408ff038d49e29bbcbeb447cdbf49cc259e3f4d48a852ae1ab74c117ff277ca19f08fdc9e4216d315b3a9119460a4f60001dd6be6807db300b5ea9afdd5dc63959275c79bb59c4f32368ea77ec4a4d15a476cd0590165bfa10
            - 0x10c94d5d3bb80cf510755331b3761f7ec4df14992881bfca3bc7c43801a077bcb294c8186153487ac19f724a22735b8979e9b86fe34fb6c262367c41a8c76af62fc7da83db17f6ed4eca215750b6d12d2b278585c654ec29d0937b7788940cf
            - 0x1adc9be54368e5538aea2182f9892b6fc66405c9a6ee59731427aad5ca1d09ede3e3dd2bcbe7e04c582d8b2fac638d2a329bef768de78a149589710130f3bd407b9ed5535d7b45778b5c1a5ce3957fb462cfea58a7c29dc22c876bc3992eba
            - 0xf92aafea05c0b551ae26fc31b31a624c28d43b2633de8dffa690d627760fd04ecc01e0a43cd2e7969263d703cde2cf4dce88410004356d82e535ece5f3ad1a38cd9d787aed584380a438416810b4e3d756be29b52f16db58cb885b83891e8a
            - 0xf6e4a497e67292d3b2ed5800dc4c716545175e45f04fbe0e16c6a905e5d2bf099b5c6d989299fa31f11352a7b0423cce76646b492696aeb3a7e139b8e5caa737c3cd3513cff20173437870a9943d5bf1d6c6dc4732032256fdfae43caae4af
            - 0xef6b9dc12aff103afb6d8f85d712538920f39072ae840d58faa0774a7df1f5a17e3f741298e9e83ac88fee4b5105f489e0b72b470b5219bf21f8af05c1f8f848904da49371d8c95b5cc896bf727d0fe6b0ddf965c1e3dd973bf8bcb5b2d932
            - 0x37bd2a9eca40df6fb0a16dea501ffc6dbe8b455c21dc65f29692d9d31a98ca815a302e0d0b8bbcefe63b793e4c81bd825704414613e8457453e1be9bac8a7f7b282310f4f7e8a281c422256ceed512339ecb348bc9bab690ee7db0b90202c9
            - 0xa29355f9bb4369fe4ed85ef14ed5a3c7307701d32c7f31d71947530f8064d5ec499eb17ae6d82853c8ed14eca3b3bcc1cf7cf698b7364a7aa6e63a8ddf20d34757eb4f206648f43a009d6c9caa25290617164247c47dc48ff1743446f7b562
            - 0xc505e34288c6805efcec5bd0586564640e784560bca7cafccb08a8b0a53d7c8d646fb60288a071f5cf1e2454d1ee1866365f32535d94e4a8cd0a05c209dedcc42eabbc105c080a94185fc6bbb331d3b77382a663a40b36098c030d178e3021
            - 0x110e5f69e48a34b6f6fbbf1c7525e873245669b5fced30ad78975d61b872b5d5e91dab7f4cd23259d7e04c517730240eaec702f238c42fae550b64d4deb617b0b6fd1beb61403c45268912bf795ba2d35d9e292ea1add7e535361761270669a
            - 0x11d2b5f8809e696da7ce154a2b558753626d70bd7b5067f4698f205252bde384b7ba440c014b56084035045d969b63e08179de17ac29216aa5592e88f8e24f8c1c021e7750d2a67b1628c2e8dab61965aa233740750f8d5a4cd83d55d4fd9a3
          x_den:
            - 0x83be65e9149262d3203a99fc9235079469fd8d9c911ccd0f38c12cfa4c622ce757f49b41f1ea4687b29ee8e01212e58d238c956a5b1649f1c477e1ff8a6a6bc1f109dfcad55d5a778c8fb21cb49743c66d8cb6619163d013bb217cfcd15e05
            - 0xaa517d92a19b280dbc13f7f29fa923a05e4e8bb01bc2e44c40a96c6af237ba313bae0ea41f64bf4fe6b7d864dfb1c747ef73e9a6dfc1b5b4d299b0826c99357c1676f61345c05f9d8a532ca415fabb4199a33cd0a482c684e3c8c259d78aa1
            - 0xe1629421ebe8e0a16cb1565702c894b7f3a2509d42812b8937a081006435279fc5e3243489c3ae9448f42e0cc419c63b57cb203c524bec8fd171c1866ac52b773ce80494d0e2637d4bec5faa81b7c2c2f21e91d8fbee3c7f16cb858eb70520
            - 0x57980339d02e07fff4324765c596e2799aae01736d752ced8e6086fda14d435dcb1297ff21ee6d272be5d2bd6fc2bfc3190ac40dfa02e83990d5fe9a026656f64c6d99261dfd05fba525230d034791591e40c7aa7e73b38cbf54f627495f04
            - 0x807a9d43baffb4c128a86c128170656322ef19ef433ef5111ebf61c6ffa11be2f2efe09bd80e833650c2c6387de30f62198c8e02b2e812bead3143f06ade297f06f14b1646dc66cf282ca33cf458990ac6f3c071503a7932c19b9c48043f7d
            - 0x4da51c8bf1b1c0bdbf2c7825ef3b1fdea3b7fe74d8f897a874b2c4ca00b378d789d36d51d1dd7da1d548867183f030b9670a67b481c8fc587e8d9b67f363a4a0185cef41f30caa824b6e9411dd28dad32434ed655c99623e00314350319ed7
            - 0xd678e47f25725d1140f98408eebb2bf4db0ea59317a2e77c4ffa7f5e9c346d01387f79c929418fda184a7276209c9b05ae0b9a176d9757100b3713e1098c0ab035ad8969adea919a6200a879e27f01d2e5f2637dafe1ab78e03ac41fe61f71
            - 0x5d25a1d2d6b36bce592661279a360506c0422e78491c50618be960b85a7754b3a2fc8773c11d48c73cce13c69c5779d336405c1e236474d499fc63f0200673c4de4ee42dd2f2f295dc48d093e671b13eb94bb2a9534bf739c4a19098760a7b
            - 0x4fc12158207d5bd8cce8d1ea3f5c39517edc59e368546db2527caa4d5435654fa55fe40851cbd6c51c0ea8a22fdc4a5c0c180b1849b078b708a83b0f58edce813c6fd60f8d55063343a94722d0185cd273db90cc68a8daa7b2e2031557671b
            - 0x31c9b9108620d96f550a9746df4c3d85583fdb9d2d0f68a5bece080110ee8014cebe83083d1faf3b9389969a2481ebb2a98a90b207abd3743414a7365368e689738bdf5ba4b922d15f5dd1e2c40fe9565ad6338b0799d81ed1399106858606
            - 0x1117948c172e353417c135bb8d8da0d60ad5c7a0134739917b9f4eac2962e531e85faaf3642bee15183c801da80af4ca79e14256eb769421adc15349fd7a64d945f2916a9e673fcb5bf70f115045a314aefc405e3d277514bba37e932c814df
            - 0x3c242e9ec4fbecd4bb2508c41d59c4b626cf707a0bcee49bbec0b8a4a2777c5763c1ac8a0fecb629123f4c9648b5ef86fc81d40ec29525105ab3852df29d4123e143f005ca3445d6a5bff17dfff186eb5f4e257790dde0f1a0b35b7c519b02
            - 0x12004baa7bf2797052c48564d94448af483b791a8a58bb0fdfac7206aa30d90a19c75fa26826f6c0e50883fb357d08a13eb13f7b5c64a4a25dcf61cd4c2c04de84df8239a04ec26af80bd483d5843ba5e761284263c974e3877bc21f1dbc197
            - 0x40fb8a400112da16c9c847085bd345e2ce2b11e484e5b3361e5e12b0e9b99eef6e1a527cdd123882805d27b8c39737634b9ba27e953a7f26e7bbbaf3a92eaf7cc3496b7505c67958ef08de00740cf7168bb49e7be687c65630847ec9cf64c9
            - 0xdb841e9665a8721fbe1361196f1abffbaaf8e61aa13128b8595719b3f8fb1cbdd3b350ca0de1c3188ef820ad8490998744bc8a5e177284ff0d43c84428deee9d41f7f1a042eefb03d02cdcef7653fc6be44f80826df6dc54146f14e3aec5cb
            - 0x86d23a6f45e1098d00b8ffec6b12be016250481227e1f2d81b90c3e1cda0ebd2f4efdf381c8bb523f227f275bb681f78a6c95523259720ac3723be36b282cf191288be453008a231c23b67db1eb959d0e149a8135000c5b44ffd1ca5c2439f
            - 0x109f5d1ef11a74270bc231cf7083d7278ba957f6d56fbfb3e8fde415ec551664198b8505ffffe1e15dd118b0a4331a8c17a3b98b50643e84dda3165037e42bb9c6019281a3f4be180a738fcb5168c9d76140a06e27d5089ba7f377b9132a05d
            - 0x1f274511e3255d4b4a9ad16cce613ed711a05c14758fc9493891cd2d7648807dd6e4556cad36a50945e3e31e4056d27cd49d3dd9ad86701305943bda400c3751bb082764aeda446723655be92a8100fe76f0c7933540daa8afabdc002806b4
            - 0x59843e330375000405b054eb5a19aa651450f2c5e26bfaa5032ad4778fbfad597a13691eb8576642f74dc05243b74750701ca40bd7308dae55746104e41cba2226d91cd70b541be8944e403b8930c835f8fc924f556f0274dc8c241c1b1fec
            - 0x171ec81a25db9e6028013ed9a5456bb33310e6d3198f21a8e7cf9ce447f30b8830709b9888078e38d676bef24209e26fc81cfd8b80a13d17461841767498fb47afd44ec6239c843f1312f26b0c8025f05f13e8f68db73bba437745b394b0aa
            - 0xd1b60042578201579ee9af7daf134f171ac865a3c7165f7a5732ad4a9f2bd301d10e4fee128e96037d468e035e418c46d3c9a11d00622b09d61761fb05f99f2aa2a9ce622cda95c2b321122e7e5c5a1f664e1c44fe46fc9db8a745eb0837af
            - 0x6bded64c75b35c01a8313a4bc6695d762020056e0fe4d87677e9088d5cf5585c8482facc8637ee4e619906637a26245ee4694f78d1afd6cb0071844e710d7498e924478db66d35e1f8eb480537873ace7d72c4cce9c5e409e93fd19cb4390f
            - 0x409e187b5c36bc9b744db93e60f4f26fe820f8f9ac1731a4ec4220adb0ad1d92b89b69bdabc9bd1db1b99d029c083a5345d9b8681866f3100a77a5e69a9616a7142416b98a84f701740c4f95de3cdda3a198e9861b6cec6e26255bbe772da2
            - 0x10366573a3c6655de24305051f27ed68efeec35822c0137e5e2b286cfb2c535c78ff42dc67539545ef780f8cbd8044e9f96e58387cc4f1ebcc1fe836cf359d02e71eb64eb313279edae20943c0642d57338e60b031adfd4bbb424dda4d2872d
            - 0x4146d8d1bb6cb1c43ded16f5c07010cb808fa767a0b59047519679124a5a1ab4a1f2cee179146460ff296440254807b842c968e364611b56d0ce862f3e4f79a9d3dc0d7f5c0a3aec81ace2208b3d6710fded09f7864d29bbef79886571cb09
            - 0x8f94d7b08b0685963d24fc8b9281d6c290a4124e987136973122a30db0749c48ffc8fdca733627914344dc1077e20be895e36ba93ced63e9792812913c9762277d8556ebc293c4cfe6f89c5f7358e9284b59c1fbdd37b0e066cd8bf282b1a9
            - 0xae19c1dd2ea2e1f7a7e0a05a24945897e533f3bd719347b3050acf6d68480a01d574f10498145d27d505bdeb3bcb9bcf931275c48c6e1a4f18a46b7c03d9c0bd458032e2198b4823371c9ced7c68826b05a1b94f09bcb2e16217baf4c9a2b7
            - 0x3937cfd56241d0c6ece2dbbba9fbf5b7e5e4432feb90c2641baa78ee87828a5c3659d9f06dc762dd5d91cb5fece510f4d29802513a25db34f734d4338a4e473fb50e4cd4617ed3a93f2f00f00d543522dc42a4255be811e68869ffcf502f13
            - 0xf056010b5a01c99c3eb8515f0c20cf81567cdfd453df66412443c4853dc34a994126d11fa6c1a59c5b3de3d5572c95cf0daebd76733cd1a61436adf73571077dfcd4ee452ef07acba0fd15371473f7c7127b4dc1f97da8227b87dad9530dfa
            - 0x1193e22533f0c5ea8a191ae0ae6055d62c68c59d05e3dd03eb343777b3615485da3ea5174759b34b9f486f97b6657580d810f573e57ed46c8649c002a6441c3666526fe8f7140b870760ca5be04a3339bdfc10d996752c61819e18d862f868c
            - 0x788926be987f1259c031ac18dd6771beef4ff0580dcb455bc125fe1385113df0cbff993559f55752ea1502a3e8e84087b4f9531a48e939cdf4f41f31a10198e9a82cb07f0d78e82deb8aa18cb2e3cee5319d4df2fe4f4bf69201e84fd2f575
            - 0x66be610c58e904d4b5827f9b746ea5fcdf60f2e66e1ab240fb5c65eafc982d5e3eec9134d29b991497cc387471e05462a1925828c6e296c6f1a965c209f33e48cba22997fb02d315c63aaaca45b6ef7c0beaa2a96da60e839cf4957d6bbcc9
            - 0x3487a8ea28fc7b67a089b3e70e5eb268ab99485f31d1c7d7f281853c4e0d1e7d9e0c9521839d7286e6e1729df7da275bc576bbcf8b1e00d1e2f996150fbc725b904bc0077173d29ffcfcf6e03469176987f60ba39a8f6ee0c29d448a7a750f
            - 0xc68234b4d6bd5a4a37d13151f8e0f13a90cb6ce91d72e9ae916b2a29837bd01e5d4ce2adb1d90e883a1f6b5ac9b25ff7a37cefb7d9e29fd88ec1e9f3578cda671ce824b3253bc69319490268f60bcb93de665904d44acf45dd4c19861070f7
            - 0xe84f9cfffdd42f1f808768789dbcfcc30a49ab979995fda69cdf696e4f6b8d453573937c1801d258fcfbb3836f79e39ffff9f88084f61369cba6ed1f84bdeda53f1d7615f2971ad92d6ca0aa810ee44e94c6c5df4aed9b849eac77e0ee83c0
            - 0x496a56f15bd023ff76aad9ec934a63320f3eb03b60d13cc7bfa0b88d00a6168dccec5cee5fd2b01e059a414a876a757f502701eb366739350845b04410654aa1027e22511ca88e182106cca0b8f36489af9fd429a7e7b8b57030689b11f45e
            - 1
          y_num:
            - 0x5d38ef6582e5d7a838009ac71ecc25a6c64fdd19f4bc0d74af29b637cf51a14f40aa1bfc18a0f412ee1275c5211795d5dabcb7f7512dd4444f8725595ab965db9a2a330376fd7467616cf35fb20d8f65c93d02c1ee651929bfef3a02010998
            - 0x4dc036c1f4c016a18f48ccaeee3d1fce48ead68ff10b5d267a4e8090ef866a3fbfc9c826b1794ee575247585a3ee598e23e636b0e4f8a54b1bd182ccae0edd530e76c56b88bf2af50ac380ae79d88debeef0b16ca39f174df39b08284a51bc
            - 0x3032bb517e9743a55bb8f645f20cc63ceb8e92584534d6b157d461483dc394441df9ffd30fa13a5bad96c22b1ba1c0bb6f88899d3133f4b56cb1fc503627425bfe13de5eed7f9819a9afc6944c7537df20aafc097ad6650d17ae743d1cee77
            - 0x971c6e281c15dd21949eebccdb904c1ce2ddb0e4b541c93acbea7528285822fc660b6fdda6b92cd4872bc83ee741775f2d9c3a5765d7e70ae7ba2de60c3c73a1a54ccafae655deebaab1c03efa9bea4f5f51a718088eefe57f0292b5b14798
            - 0x7ab3de0b6540aac0819b8e9e40d8ab1599106f942af09c137f4242c9c26ea921dd782682c76b266b6e44cbe3843b0ad523e02a80d2af69efa3eec5c39e58566df3cd8157a20ca4c7383eee7b2c32f2459464abd5b9ffd5351c3d881a41dcf6
            - 0xfaecdb4a216f5c7f32b59689f8faa85d747f95adb8920419474afb8d55def7b52682c26fba23bdea292ebe6076a67e9ff4740cd2c0d222dc90412eef46c7902dfde4eac64e1d7399d4e2fa756be80bccca12b9b64f0bd9ebb616458aa651af
            - 0x8397c87fe6e56393d59e832cc69bf1daa706aff0f68f038d9cc3049d41dce6557e412256d8cc41d57deeff92852eb959fd7d2e8bbc39a3bee17b956ba9645f05e5cfa1fc66ce57d80cdcc9ae937c26555f0c238f158150aa6aab8494457159
            - 0xfd13e17f5b33195a3e4c6d3ef8d0fa3de081bf635cc38b22101eebbc673ad40e5212a5cae0285df75c6769b83d84610f3ea9b5a93dd2081ceb23cf5834c7efb2e39153e8d40277887343b630410b7581b9629a92f85236e04d1aa471383f36
            - 0xd2a831f4ed31fc9f53cf9e502189be67bf2ef9a4f1a05187e18f2f0158c40e421e8e747c5fb1c706c7830f2fd8186e99bfc4ee25a2f5a2e9adb4509e98c131abdf595fea29a48cadf69d57c9b08d71fe6661c6b597dfb30d4c4d83cd504522
            - 0x10f83707440c9575bbfb5e4779d00f3adab570857d6b2811efc6a36563c05877d23b8aee98b99e041a5d5677a5da2d59e16d1b9918956f720339f140f4b09ee23748dcb557135e538413f14e78199b2a7f5cc106c644fcb2ea142dce8f1fd4b
            - 0xea00809253d1081f62d4bca37aa536bd29dfa9d57ff211e93bf7d291dba621af65fbc05fea7fbd771e330b360ac2ef1c86f267f7d790a4c49b3a35855de520fae53b016499e2e4d34572ddf22182f45e0427f4e2af38dabca89918101013a6
            - 0x7a484843420c7079e43d6ec50dc2f94949b813b16c3e517c61034acab7ff1d212d5a6599460cb97a848e98ff86b779b57b9230fafdcb310bce8bdff32facfb7e8ff5d5a6a141e9aff51d0638810bfad02b374b56b167e1ce274d752d80cec0
            - 0x549b03fc6497586f83bd2db5fe2657effee7d0e500b4e694f966895bffda5393c27db4075cde98805be3c10994e10de502ea076e860ddca3dcb79e63ce6bee9a1b6703bcb605c43087318f0d9036c301e7841d0c7b032de1661ccd715d16c4
            - 0x76b1f83abc358751cf969aad2c4e59899996d0dafddf76f497fb693264670c7a65a536aae27c30bb34d8511d64c396cea615ef78c116d62dd81eee16e9882159fe92c56df94c27eb7aaac74e5a8ba04244451552360419feee867f6cac723
            - 0xd92f770caca73c3505c3a4e58a7eae19c1851ef9db25f07a785cbb78e4f4aecedfa7a5a5046f4622f3179b37ba00c45cc4bdc6b1fe86ebe49c8e9fa4290d257bc319185c825b66e8b180472ab7f80ad3c71a1dce9938ede56e2d7ece900d05
            - 0xfd5ac3a657102e0a54acb58d0a04e488934116e5d876c58b86a4e35d3af411aa83627651dc8198133a4eebf14e19286ef5b491286e562465445f465b742f94cc23dd887057cbb808afd477ab63bc467215b1971ba490fa2827e0d81a108f04
            - 0x10d6bec8b4dc04bbec4fb4149db3eb29604aae9f7a45f258015e66821b85b690cebb16777021aa0cfa0fa34d3e1f85161d11bc16183faa6051d6f726d0d26d1e7772543c32487fe27d852626b42cbd04256b5f9f5929cce9e84ce3a35eca852
            - 0x10d36f163c2f08d03557ace6308c74b4985dda1228f121e4c469dc37fe80c9b15fb569f5620065425a517010c93c0957a3bfe5b960d77e28d9bbe429518b494ffd268084140d17ab534b79f2bc5cfa780e5cb6fd5857f00251437d184fc3f36
            - 0x94302fe280a10e8c5c6601016f8744495ca119f4195d4eaa219e74506a25e93030a47862ca125d213b260738ab01882fb14e1971bd92b5c59e8f29172ed2f4ae8c9cc142a1044b8d3219e9bb292ca5e7bb3f5c0294f64a67e33642c8cedebd
            - 0xf062482aea1a30b121edd74c39fc070f3981682f0566f5c9143c65ef8f33182291639e5ab1db19070742f6e39d7bf38f66171536a9f164d1e7a5b478bcc9638a908135644b4fdb979659c28be6bf01b89adf6dbe5108084824251a5eec8f4e
            - 0x867a161c059d9df42b5fd6674cd91ecf88204c3bd498d793b67baf81420007af8dcf3327ac0402d6a72ba8af92b62c55509e3fb37bf8ce4bf048104f61229f8b52ee9a4bb45d6dd2362173e276d6857d5adb961662cf301618899b2c8acee4
            - 0xbac156f5735f9db804c79b3be77614d0365928205198a8405fe744332cbe784d46a3754dff8864841a2095232a01803ff43459f8904e6158f003b6917075bc588ac2424bbb9546ed2a7df59247dec3675e3150a892d82d592a2dac11077577
            - 0x9db7d39ec19ee775c663f000d726ff2373d9355bc9bad384d0f297b0a5b5e3173f6ba8dda95db0e29f6440102e90ee524a30eec0be66e95780a25e43123ee678c407256a77ac16334bf85e2ec00871599facc241bb42e6e8aef8454bc2193c
            - 0x5d679b51a45e040c495721d309dc5d813db4670a1f71d020beeb499fd28e420b9c46edbd145d83fc514c5af80a70690b8ad616242723b732929ed3780050ed2802adc6bddaaf8180303c7ed3723c217acd225430db169b18377f482c9c67ed
            - 0x1083a6218e20e989bd3d5a8dc6b72927ee61b6f1ae6520d5058f8414abdae3dc928be29740397c34e7c47099981a6418227b692bd23e6d8e0f17c9ecdcac75fc71b9746675772b093583c55451077c29cfbcfc20f10cc3c33b6d3fa576fb798
            - 0x2a2684b5ed4c54325a36d5472a22ddb44e499780360ac833a0d88b5bc6ae75c58a7f62540701579c56d530f8d7681c8c784854e40a58816f5fbb6432eaa776534dd47b3611bec33b6e87464163f7e9e44d485b2e47d9a07e64ec57dd29cc4d
            - 0x47402b33b50d3ddcf4a15f745e0102d11be7528f1f5996e4042f107bd090237bf5d75cd37f0912d86e971ef9452cc46312b7428a952dcbbe959fa1d767ecca1a0b36e1e30a30e0f71dfc457c548a04390371a2221556232dae36edb8da064f
            - 0x11da53c9271b02c7158fb2ee86ebdae385da9ea1fbc07ffd9dbd8c3e8aa15ecda86d607469df1146982d7261aa35c97b7d74d09bb9ffb479f935e71c69f3c60005dbca5491a4954b01fb413b5e506092664ad2cfb727419b104acd72e036f7
            - 0x536cf5aa2222d8de443b557d093c9f29f4a16dfd168e6afc1382d9841697ffd7ddeba4d099d2bced00a1aa2285b1788db932d59fb3fa891ce97d2f74e9475927fd9616c5594b9152e99dd586d5ca8ae8be11cb213289ae895cbdd4b2fd465f
            - 0x1da860f7c3597b35726e87cb3bf0b209effb0ef9ff5b2f116098e644235ff06707de8383e4cedca3defa727819c6a7fa4574dcca3844096d8e55ec3405ea3036e724ad26480fc08be1d562c7db9a0e0795b37e337e09e16c7e5033546ee8f5
            - 0xd07de606072f1a8a527374c766ddbbf30dbcf9fcc9ef0dbee36409d153931702895dff106c34aec8d2f6b85c4e2b310c4a6df78a37e45b4cce27062ae58f9a7ab8b3e8d7b3b60585903ff5bb83b5861ad82d740046741b91f7b951a5dc3cbf
            - 0x2606343340db37698dead78d4cddcaf70a6850b005f27101986c5c402a6d7b86ebaab95f8345807c243ae39a51ad91df6b27ebd90b4aff85afec988b3889012caa8fffad0c621eee9993dcc69f370fc96b5e854cb8eee096061ae383c00b4c
            - 0x5eef4743e715650a29dfe5d51bd349b00d506292b178708638d69fb99ad660056b8b80f206e1d507b863f2b1b7a26f3a2c115ad138ad6aef6591d911993705da206b6107e5469f8cc1d7623bcc867c10fc3bf41c10b4104dadc1914da7a424
            - 0x76727dcb29badfdf33c34dbb80cddf85084d5def7241d7ac8b6b29fa04e1097c534b5272704c75de0b439d26ae3089a3db2899041e275f3bcdcf5364b8505ecd98cae322ff7b37fafba7a8c9f7b81bbead4e4831bfa37dce31ccd4c0ec0393
            - 0x1121863773817cea34fb74e529bb85fb5eedd5cd253a9b209f248b1095a79371ba0d58cc7ab19fe62fc91bff7d55b99a1c92b6f299a157d6abd061c56b99a40f4ae8f571ca8bae37cc46f7d72e31283358d089786ed293882489deb19f2fa5c
            - 0x380aa09030f5968743a51f91b9f4f2e76ffdfdf93c0c1e481db8f7ab2f12b6f1af4c65388b2283f4dafed85cbc94f02482426fb73d27c1f9bbb98fd1ee37baf2ff25c8d28160f91cb356679908cc289c5ddd7c3b0c10d70ce520877d6a5ed8
            - 0x3d32fd2068147a3f7da278555ed406ade542cf524e674563b2cf9b4e8bded523fe0c6cfa7ba4366049ef1853ec49dbec71308f9d9c07fb2c92669f403228ec339e9c0d854340e32a0d312366872b84850b002246a56dc42da0d78a794f82e0
            - 0x8d03083b6680f456a6ca2f12731aec4d9bc3047f1338dca3dface56f3e5dcaa248034a8008c1cb6e2103cb759d3ee7f9bf050ccf5fa589cf3da4fc83ad8abad35cadd716d51de0f823f8874aa7b1759c1265d7767ce44a23e0fa26cfede36b
            - 0xc153033cca117585a8e7e559a8b5afee72d31ac7c96ea9660856b636d26664619b0d16312f43c760798af878a41561ac18b87cb636c456d653b58d0343cc76cac997ca14928b935bf6c9b9912d6cd88ce3ad7b2525c09727dc2e15752ff950
            - 0x9e424fec6f5e28209f0dccf860a5bf271461173cb2f2c63922b520ea861c8b17876b00af0a926be498559104ab3701da59cde8972717093092fdcf0f4f1cf5ef798db7f5bb86db0db37c4ded8e979869c1a62aa3e84f2091906b0838a3822e
            - 0x1f7b0fd3b4c9a79f8302d026517b9018ec27da4cae421b702cf5e7c4923c438d89a24c946e473af82528298e92df34b54ec696ef86299d10c3fd8252b951b2b4dfd3b829a59c81c6ace17f6001df90e6be71bd5d68d42de866f3ab1a202423
            - 0x9402f37c7ba1e44be19ae14fe91a6545acef0b2a0a5e36b28179853b1f2c7f98e988945246a9d0bd433602ad0a75d66c4ccaad92800b997574767815e9ace78b11abe421571bf819ccdc2068accedae0e729315b2a1520c7bf579272dffd49
            - 0x331d1df12f90a78ef9e864e208ca152c9de1601075da588eeac25127988d0f04e16af1f2c817b2c33bfacf0c4696b86f5015b0f66c40cdb768aa2eec7bb555a17a245f7136ff01da8de4970bcba352e698e1f350dd17890e07447f13f2928b
            - 0xf6fe753cc6edfb75968c8f6b8cd121a06115ed350ee30dee74f5bf91816efa1a47d450f52febdbd8ebcb5483c9b169ceae1125e2f69f254cc91e9077d7e6e409b9e80ea5e76ec5e6d9a84a25bfda45ab2555314aa4a458243fe5c225c1d149
            - 0xc1034618a75481d52de528c17b76c6f30c350df5827accfe92a886055129790032d1cc01eac8727255e1ba03557cacd704ba2912a0737ed16a69f98bd196588d474d6cad779bb90d87f6743a87573f081a734090b05d1a591bcb6d4526c7c2
            - 0x19ecb6f5a4ad4557134ccbd3ebbbf4d3d0062a9a5d288da6f0e21bf98f2c04ec673033817c2ba1e808a23e96b99e945ce33a695884cacbdf15991bf2b9c4b3b9a5133888ae5f3947be1f9d499316f170f8218494d43536d883db4c24584adb
            - 0x32f37e3a71b888b9fe0a88c42666b32112b5444f24cbc4d7a805dc02b4538e0bf86cc74ac277acf8acb9dbf815605dc54a746ff5595cf472eabd6299597dd15d479dfb59307169b2b2f1e50c9c6d83d28eaedd5569d7f6f1f40657df2614c3
            - 0x107ee94600281e0d5b68e55349f03c7b886c4b2fc8a827b7a353fda767beabf06fccae229fc2bc576b49ab29263c7d21499172898b4757f3b44aa54fbe99015cc1b263d929c94b3a7019490d6e28b2c7475a7977d4822a065bdefc470912dc3
            - 0x3b4583aa3c1f1cdcbd1b268fecbd5c85c46d7ecac4cfa94d2ed766887ea79549a9580d8a0ce47039ff60bc4d3aa202435af74c97403c172ece712bf15c246650d6612baac5f7019cb0bdc7175840fe1d7c8c2e9d5c8663cd12a62501e9164d
            - 0xf6eab8fc5a94f484333df010d6f2c6b620520cdac1a40546769fa2b02f9d6e466724df638732a4eff5446436296dface1495dcaa6ad4e24b3a14a0c6c98364d2022406167ce327f82da7c59056962b5238085af38db3f39758e9d1bee007f6
            - 0x9157bcfa227476f05aae9ed56e79824236cb30f1f47dc82a9648703881f75342ea4dd3f208102bb034ad52f7c0a64d33806df1634fc233317e55e17c70abec3d1fc16cd473e7a1693dc312a5dc498709166bf78607b2726557f1dbfa3af42
            - 0x13e95f1b69c1bb059b35da52693903820813354d0c2a3ee18c0077aa967afc4b7115d0fb99e814c7b256acc47cc4f9995bb0df178a604f5ca838ace81cb080dbd40e67dd731e8c54ace47e999d79841e38881f52e8ba7eb82420e457069bc7
            - 0x5d6d5a496bda19771b6fcdf7cefd6dfbcaa8945fe445b5223cc538ac2ba0df97e495af83fd6f9c272e3e4914ebf9277380079d9290a356d9111bc382492cbc13ae4ddd0e0d7ba5a1f3c117569a2a8e96d169af588d1d4085d0d801a598d121
            - 0x12ed009e830c3052d44ec9cd6787457249084772a2cc3118ce49b1bf668dd1a977f524abcda366867cdbbbdbea655cb336d2a088df78456d3d21df942137d25b1343edd948cd5e3b49c76ad5937e25f032d00fb29262f071c5e4d0e512650a
            - 0xe3da5cd6c4e06d21025932bc0ef3fb4863115ec20420cb77b2f8017df249e00422a4d2dc652400c82dd4dea5de342e9d61fd2f1f842b9e5ac519eb62860061562526e56e1087eef9ce359a629824f703f5c1ea62cad6ae10980a7b6363064b
          y_den:
            - 0xb35848a97889d06c9d137621e2f283fedffc9d4fc1a32da73338a90d0a46fb076bee393363f551ec5bc14317a92290831636fb97eb217a7dfa6e64ee0250a2f0ae408c60ad721aca20082b11124ed0af26b9b472706b58c8e258dec46457d6
            - 0x11bd48159d3f3f0a15e56f4758e253a1d2b3b14bc308c858f3837abb8e3868658920679627e8a93ad269631ef17b1b1693afc409afe41a71e49f64a1e2535fea30f085d24b7b6cf9aebcb322358f81a34b6599c88bc90b978d0218b755cf2c1
            - 0x1c14b675d0ee3fe6c012a5be16d84618112e7838d3621e79f62729f8c76dee05199cd66a64c52aa80351363fc91830a3e7eff500235ff5c69ff02823bc95ac6a89a3fd461e7921c71a8ccb57635f073f3a1b29a71071003fc0be48a5aa8990
            - 0xa40a04a2472305ed9478e4c4eb679c1cf87bad62fff861126ad8969c548ffa26543e86f1c1d27957a59aa160465d5ef918cd65e450a2973cd329b5480adf5911a750b83ec47ca6f60866eba9f5cb0f2c11b38e7caa549f970d2a3190a03dca
            - 0x1e0f2070926cb9da608e7a9daad66a92ea5236683edecabeb6fa27abf86c91f8007095f818b4581f306698731cda8328dbf7ec5526cd091746e7a9545a34f943ed863ba6982ce022f6f63d9102c7508f332dc3b5de64c22435f0937548c9a2
            - 0xc3a32f1093a2d37f26a614efc790a279c8284c321c191637dd146829dc90518ff37b4801cf7688fdbedf8984cd0292c99034198757d5b07e946c0f4aaf869d7613162bdb8c2b9f64e958a97391e099d0f12f032c6458e1213a0a44282225fa
            - 0xe02ea67182f3fe3d578b08f0d7928b7c6fdca2115b687ebf858dfa3ed273ed68a9853fa0675254cdbf5e038e2dff11fe6be1ac0acfb7e2d69713c9e5053107232558137964f4d8c75f9d499b5d1172c7c7c7ca17ba1552c181482c6fde568c
            - 0xb7bdc820045b8cb4750d2cf14442e75e71ff88850bb68c703a9d570b4ead2265e1433921511be60f0f494ef406d6ffab61439f2492902d06a47ab797611ed56a2db85dbc6ca66ea91fbded330d1607a8f0665333167eac5036e8809c424602
            - 0x4b874c4266a94c9645d7235482a22dc864d3a95f9123f6dd42ac37687a32fb96d6d078704623519d355e7d2942b96183761b60a96d86b24158041b2d27e0b6d83f524e2dfd36aa32c722dc52e6c8f90b372e4c69b8d57c400535580e741931
            - 0xed7683d3ed7bd7b795127161c1c3d283e2e5264b38ec25fff29cd620f0f35b50bae6134ca7c707fda9f21f1e5ed72dba00b4db93a2289a0ca3325006b7901fd25eb3112b01280113100c8c706e5cf754cfebdadea45bfb1bcad9b55b6a8bec
            - 0x798e60091f0baff46af8096d5d385c3ac834078bc68a5a0264b38d84d3e575383492076590dd1c78ce517c938bb2977a4a53c19a224ef3c06480ba9458bc3810382e54b052a61ea2a9eab88b7f2e4379616e835e8aaf9ceb8f7725c00e473b
            - 0xe25d6afa99d9845550da2d8be7e54972c881f60e60fc44e1aa4639a469895429c40ded2c5a915747487760917ba655e5bd70e760a60bce724ebe669a6f9a26e612a7e471c491eb901f086651f804b2e8ae65cbc30fbfecc3ab056254152e1e
            - 0xd3bd269478c18fe4ae906db51c2c61c8e8eba8c0ffeafee1a4590f0f771c420738c368e903c5bb0ab4ae5d764f1db9d32dd0941af5abdcb799a0a7868ab22b8066bb43409f5618113ee9dbd7095a1132467d7cf792c2edcee3f32fc76e377
            - 0x10d8abdaa3480b89ebfe1c4f750c43d1ebec7cfd63adfdcff0904e9b54b762843fc0dd9edb82ce3a6dab718b3805f8bf23d59fe0be8558d3168557f22e481614c83c08a53ef37d647faecda297e45535112f46edc37101ca78aa36db8baa52e
            - 0x73757c884a1e868d44f45a39a70be12ca5fbca1045af3c5dfce747238edd7926dc150df6bae0de22fe58a951f68e395e3c6b58285afb6e13d04f58f3be13f468f1d95d89be6973f4af4a03c854d956e4bb87cdb1e85aea019e5f0e2bca4543
            - 0x43b12c0a691c949e92b6c9de3f2fd57d511a8f558567437c329ea1602a4f9575c328c6ce9abe3a41d6977eef727257a82e1bbdc6cd86ef0176fbe891af806075e500c1f05f54880ec857442d6fdfe701cfac8e0bfed571913c10eb250e0022
            - 0x5dd753e576c5e17fdb31053f4583d11a7efc9842522012c64dcdf4fb1813de9e2342aca1ea200c8e8ea86c846041648ea1ab64d8286960d339fc3605f38472ebd8a8a371d7a6a99360c4a35173bbc8fea0433e13b00707ca26f29726c1201
            - 0xf9cb66cab40e4b021cb9ab0d6ecb29134a25c87261d856001610a3d7fcfc485c34c1acb355a69c9fb3e171b3e36814b50b1d58b14f86d2fd7eeed7fd1ab7785800dece186c33a4fab38104a0c5a8abd353622161daf40d37a6d072443c4d84
            - 0x11aa8006f5e3cf018df2a06234daddc183d82f632c47e1adfba4c1747e717c7bc6708aef8baaf81d65520bf3eb7543d6ba7267adac6c2b1fdaaada6f47d96485e0ae6a1a959da775932766eb8c044905d42d295e4609c41019d3215a0ecf1ce
            - 0x11cebd8fefc74f456542424a4260474172f2ea3de5ae199758cff05a90330816514c564a4ea7b56ff8173a10c9be915b4c4cbc6dacbfde9ae946a963ecfde2fff66ff267019fb3f6bb80f77aaea5a09d18b8fa6f0b9c4f730c41077a869ea60
            - 0x43816faa84ded72d8298e803ffd4500b0d6fc6e4fd2febb9f773a0b2b9a7d2d6e2737798e7a85433717d7c3df4cca47295c9763cd9a14a2a5efd2a535d7af007f795da423ddc4709a0fb39ef1159d316b9a072d30a28f62b79383ae61672c
            - 0xbd64fcab7189eba72da0f52543636cdf11c17cf200f39297021b4ddd528da640175c9e79cab502feda518f5643053e92672e569935848dde1411b4f9abf62875b4b0dae6f8a249a05f984d8e2cbe7bc8216896251fc9c801d232ee0a6ace1e
            - 0x11908b0ee96ce37dfa9655c3cf2417961b6890de361366d3c889cd33cf5d9726801f9db61f7a445bf3d30e5d2632d899a45da474ca5bc5257cdbeaefee742e5549975d293d3a211b0bff06206bd8da0d66a31684300aa30275ec98af2204fe
            - 0x7e3dd2299ac6f6c9b0ca812e5250a5a0a9ac696649ea44304efc9eb17873ba05758cc68535699b63a921dca0c065bc0c74f47dcf13eddfa9a49ade0dfcff10a185ad8a1ea9c0546fd04335ed21eb0c32813b8d98d38ac8444619053ab9e9db
            - 0xcecbd40f99ea98da90fa06c98dd11219e5e9dda72c183523827b1fc889ab4a306695fe674307047144468aef1f17993762be4b859483db87b27f442bddb107489d094a51ddf3b5dde5499d79a806e31528ecbebc9894584135547e9875dee7
            - 0x8fcd9b98a111fb0b88bc45e05c13e919903c015e73e51c79b1d76f351e36c5640624fcde3e60ad3a5949f9a35dae56bcc3a1886854433eeb48c3498b4b32a913b34b78220b02b0a1cbce157f236d37fb69ef96e98f07644e37c9abd1ceea1c
            - 0xbc6e2187eb737df544826df89d5279d06046a2b47664dbb87fce1ab6a3f7edba758835bf0810b4ec4237719e7f801e24e64247f3fec548baf27dbfd691eec0e490ac592e1e066480706aae437bd7bb3ee5c982a9c0ca1575b556005bbea58f
            - 0x12170c6c8cd5d3a968d03315342c1251b7e384f85fdfa0d3926b793bd740afa3dc0dc8a51eb829450218c01c0ac8b4eb6163ec1132283f4d366dfbc0582225a6b14163a15df63a27a2ffa2a5da74ee5845d71a8346187ca736714ccbd2b00ce
            - 0x1d8792a1d4b4411685a26918d785823cc142a0912ee9a8c1981586b35fb2581492b26b7150fdf1899f678b13789c48c28bae260fb93742507d0323f3f2c908a4b089a4e018ed7b351cf17d05cdca5d13c92201596045f7f89bb44c7e42e17f
            - 0x1b457948b6d5eab15ce534d9c997bc32978fce85a19025d325c1705231586ff07f2e334ea9bf39f572423f10f0938ddfb7b44ca8dc8d21317f5ab1c66248922f53126875ee0e35c060f413f4376c474938abc5b57a9ce17c15cdac17c7fce1
            - 0x509b78d33906267310fb5764df3a83af5e10b24b3d04ff9a64f1e87872403650d8f05e039b0bbfa50ac9a9a496f509541a5d1ae590acd31e0efea18f9f9b0eae82f2214364c91528dd297288a4a3e04cc82aea73b257947cba2d3c027f3b4e
            - 0x34c92249a79e2afe89113c83ff829e7376ebd2bd99f61023336e601144565a3060888f77f83071095752205b778702253fa2a187d9cc0f240fa1401be60298736dabcea50ba63065cc6aae3a089c3bb77dbceefc83fc029a2adf90289d5269
            - 0x6158d56b2f6902c287d980c970d8aca6f6d10072eb749afaabdd9a9d098bc6e7bcf07bd1bc8958cb79cbf53dcce6eb72bc34a5c2613384bcde79a64b340640e821855e49f71c073c715dd55768fbbb5a27397cf584fa639d927837ba9a52cf
            - 0x6e3c4990d0e48167ffd607fe2c5f4d5e22afdbd2c39113dfb8ff2583d930a9bfa6c2074eefb455bb8ee0618600768b2f85e634791a2f6465642268d8f46d3f10a38d980a60d05c71030b500691002cd7cd01a5497eda666bd77bf2498dfdcf
            - 0x2b15f6bcfe35e5d93d3c369fa9e283b137865559be088eb6dcc6e73eb50854b68943546f83849a34668275fa3292da90ea6941391738c9abdda4bdee838b80e7959ad5d72b9fafc33bd1526c7c993dadfed5a79b9bb119c277cef9c7a71dc
            - 0xdaf7f2929e35d0ba56ce2742d5d9cce74d572dac5882c678bd6b5f39d7c6d74ee3ec0e4c2e052c635a12ca1389bf62b147c6c85df6adba1b2c70ed3c60424c84dc6b5265e11ec4788ae277f04576101c11009182de27a8eb5953c1aab8e1e2
            - 0x4a1b0c9af273773fdf3bd29eae337f09acb8e1b10457187a5f7d43450a6de3b93d3cf86a298a6e99030c0cd203113c46a67fc1689dca1cfbbc663899b2ebf8781db80872c647934862ca898a564fa156b58c554786a7712fdea39d78a366fd
            - 0xe22946eb7bdbef6cf67b1b30ff0c6ff4a2d3108d338c55bc561b3ab50db2cb0826365f812464f2cdfd2940476d7fb7db692ce19e2f53bd3486412d1258f91ef75cc0a09b3d72955a6e867452e4e7aa2f1c496fec0b41ff2d5df172664683f0
            - 0xcaf9adb7a9fe17c553022cb9fa3ed693a6fe017b6c667b9b3fee7f904fe34ea15e1b671bda21c0e3b8bb07f3301bec8986d8ed48b1461666a88d1b1ec3d12a51b07930b81e544907804d14c5ed8834fc6edc7d660254d8491968ce6034642d
            - 0xdae7c72155f240753502352e5ef320d206adde735e9fdda0c6cea0bd48acc5eeca42e615e6a79bfe4f57a3c75816ec327b0fe017bdafda135db84ee4a5cadd38b6c3f32216f411f2a69a45daf35d5242c9ea218557aedfc0c241bef5c25d47
            - 0xa44e2a4243eb71846e0c033d0b508654b71ddcbf86b859adcfe48fc5330c4226986f8fe2b405a587c37fb51173e2f438759dd8250235b555a7f99915aba1961c0c1e4abaefcc9ba4d88d08254bef4b4ad5efdebb0f15586981614e65f5a262
            - 0x11d90321c1a5e68ce6aeb22eb2c666145d256b2541178474d03d8e918d8ad4fb6e584f004810f1d3e5ebf0ae73645bc8851cd382bb88abf2e65019ca263ce9f961956f03db70d927acff8a5ce8918f6ed96762782c5c78ae56ef3741eeec30e
            - 0x73067c544d14eb0fbe73111b96dc68c493c312a408bd3138e176ade7405d93b6553004d77e05da6cf32defa9e65e1267ffe94f6d971f8de118e3bc21fa8b59896ba9a3a1494f176e24195c65730b3fb2c3d0d048de7e13cbe64f64cff8a466
            - 0xea2438249db0c31564caec1d831128fe9688db01a3e9b017c68f007bf1dc6782d46226efc730bceb0a4b5d6413f7048bc5b704affb912aed0fdb9d26a3d0add40ebe02bf786a38e8e29e88c6143b9eb289b27fba11a6979905a0bae8c272ce
            - 0xb8998d5ec7393dedffe4f708881d1cc145104c8485261ab6df727bc0fa4a7b55dea1a7893791a93790e6af9d1bc0bf3ebe5feb40b340e9e89cee859bc443162e3dbdcda09f1680d74700f56f037e4388aa741daee7bbca5ac789d34210b9ac
            - 0x9db9607a944de0743644a01a2bbc68dd869d4df41655c78b91678efa6b297efa53ea116f68a0d01b696ba23cccc34a180d0e888c9d0cd6170b21c7cc47e7040193e605122d2487d0960d31f40fa0f9fb1979f3c9f070ae21d4987aa10635e6
            - 0x1064c0575f32e8a01dbb0902016549291db671757d01133b941f80b48ffc6cf6e97ca4112be781a452e4bdaf8188c3db4245c089a8cd9a20a9380970a2f583371a03a3306955b512b8c15992c2689ddd948200fefbd9a23b581426419bdd44a
            - 0xb38eb53f5c01ec437a38102c26e021ceab2096dbff88cf994a5e676c67b5e9e2aa0b7b8e5fbf481b9ebb1f2e1143c5d2331b4a7307543827f08ac9b085c9f763eace96795934aaececdb8d5667438f023bd0dcc10a1f53751b46aca1e1a0b3
            - 0xd3a1a4efb742aa1a15b063d6601a48f9119b6ad86d32432ed0d80e91fdd274b5a2fb4178cdb5cfadfa462775bed589a228c2974d988b40a7856b1e6f5b7a69201c7226f38239c0e4f57729b74a2a35d56876815defeff9019a4aeaec8ace2a
            - 0x890f6b8f09c172a9759a98d2992c4ec9a89e19af59dd9aabcd54dbae2c8bec58b63b35d8b2e0434532e8aea16ac6155c20c944777a8ca9003afa8dd3d6d6ba35ba41c8ea40710297a073dbf4f4b7e2828b20eeb168b3ed9513f7359f8fc075
            - 0xec2327808b9cd4a32bc9540933cb13b19057ddfb9d0815a9c3570d94158d5ffff7b1a837c905ea8515e45f571e080770a6d574c1735ec3000d79a494dbab3b2e7c463c8f518ab36199573c42837d74f7b42b001d232aa9847548b8d8c2e9c0
            - 0x3347dd7683ba2e167d3b718be720970c262bf6aac6783b7c0c56059a2e218e3983530c568d9666b9e7b1bfd947e1e321e1ef041fad5fdd9e7392055a45b9a13accfb5e13fa30a15f00355721459f71856aa768476a8ea9e0b18cade6ab4f49
            - 0x64a3e6bd3ee53dcd1ae4764d398d44760b5c5192d0745d71a452accbbfd3f0f9f106f9866b973d599c20c64ec4b9311f4ec1b991ab43b5b23e865875b56926456fe6399c3f69b7cf8d3bbf6254aef3c137e16a22792898bdf6265a4275368
            - 0x6e1f826a09b835ff320046e2dcef94cb16de08591139db2b9f7114d380f921d4b3628b658fbc082d086761efcb1fb03ef83a82e0d19ad5cf8c6888661897eff183bd3379aafcd524318a32f1156d16ce876fbe3e7bdb951028489ce89aee8d
            - 1

  bw6-633-gnark:
    extends: bw6-633
    source: gnark-crypto 0.22
    encoding: gnark
    short_vectors:
      miller: [-345131030376204096837580131803633448876874137601, -3218079742]
      g1_cofactor: [-0x311e6bd0ba47b9383ccfe7bd62fbe080000000012, -0x1936b97c27cbe35967d3059f642700021]
      g2_cofactor: [0x1936b97c27cbe35967d305a09bd8fffe4, 0x311e6bd0a110ffbc15040463fb28dae0000000008]
    hash:
      g1:
        id: BW6633G1
        map: sswu
        z: 11
        field_bytes: 96
        isogeny:
          a: 0xb5b90ddda6922f2689cf6d2cd62fc7c093d1edbb9b9cb78ba3a6fbeb5740830110ea006288b01bc5c3ff21599bc76c3cc068855d91995e0a03f25ad67e9b0cb86f833df84de9affcac130e2de80208
          b: 0xbb475f2945d16aae79792dd2f17748101c2558a952d4221e5a52bee6083040e779fc8d5e9c51ac35df601e0273b10c72f2b0d48da6bbc3859a3b185a7ee3060030e001265b3803227cb9d879f408d9
          x_num:
            - 0x172ae0280920320d5154453cfc38fb78e8f3cc1f3e35c38bfe870403008707ab1c9d324595b739426a3f8e03cc03f4d2e6a3b21c833c83d2c147adc9dd927523d2b556276090b4e6217d4125c656bc
            - 0x3ac72438aeb5851d31e592b661151b037c9a2aab88cd7a2da79158e39dddee35c360788859c6aa878660fba8caaa9f8ff6480a0abcb9f9122c929e9b673eb8cb8ea164ca1e9eddd03b4155f0ca87aa
            - 0x6f2cca97746292add854c01e5d06bfd8282d74cbcd0e7169e2e310ca27302cee61398208840e20a9d6ffe43db9c520799710059df25e8ce05c304f59d65d4e596cd1c587a7f6f1096e53656f93f1cc
            - 0xab5eb0567468008b2665f73dd0c7711c3166659434e0df8f5902de8acae5cccd4707d236e5af68f88a02aacae38e2a2bd3b5bf4442e127a36d13a47260eee3fc97ba5d9d5e15d105e256c0d86e9b96
            - 0xd6c992e6deb66a0d2cc1008c227fcbfdedcd136cca4dd9708cf0217e554124030fb2032803e9620d8af19f3aed51abf6d98ab2be038495edf761550d84fd1fc92f803661d045879877b8eeb2d62c3f
            - 0x5964f96bcd18903bd4385390d129f87d141bfa129dd9b10c1657e88b13aa4830591458fe69f1c5422f8a9c04dd9ae4dfc55d44546d129f4b4bc708af118b9ce685bd0b9480e21af262b9fdde470769
            - 0xdea100c7e48b278c46938a6636d0988eabab86cc555a2988cae5b7c5ec0c8e9090740796a622b4ba807360da51be9823c7844464113d8cf0d134409f68758d4500cdf13cf6bc705cbb3b26a6b91ffd
            - 0xcc44dbc9cd7135b427007ff6d3fe49ce12b5c3cdec0a6af272524c19b15decb7c66941fc70b0e1cea225709a41d8da2dac0afeaf69770aaa930ca8be861e392fb2f3f5b8662e2a3757495ea31eb1ab
          x_den:
            - 0xdcedc9bc56dade3f84967eaab07772e6382d825c853b5f21b2aa334ece09ca419a918ad532943018c0af9c373d006d5a5db3dae9cacbac8e1f7ca091dbb63f6e6f6beaee1370beaea58439a6b07a79
            - 0x195b81736d1c96d7a634ccd1a30ce5322c4d511b000e0c45cbe40e4fc193787b0b60086e3e4d2eeaf56537fcc1d7dde1305f6f1f43da15fa5a860515b5ebd80a71de65dfa88d88b4dde8a70ebbe4d0
            - 0x7306846c2c81b999dc05637178c43d7bcaa8f060fa6118084a2a801ba72736fbd0a2af9da70982f1e36c1c2485775de607d049a5faf6494d4d3eedd3ff5a760faf17ed0596c1e1a8aee8112ae305ff
            - 0xf148e1a26098d0488ff6183b6455f5e6605c502a1eb3c11e32096d10f777563a99faa0dba8835bfea9529f125f36903c681c7d9dd0bc814a1786cf0813388a804eca85fbaa5bdd78f7d746269d6bba
            - 0xde8e351bd12bb3d5af8b63954d0f78bfb4bc60813ad171eb74cf3eba9f691dfb1dfe147ffef06b9aca6a77d845184de3d4ea5948fe12fccec2371477802f2f6e865c39af78f97e392a54f81cb069fb
            - 0x10795e5f91d91e69bcdf124c64c0f1e2507ffc99bacb24dbe7d3cb6a07de6bfab41b8f939edbacfafd0ce0b72a847fa1169d64cae412d7eac428a1e2a570a85c42e5ab2bd355b6a2460289e03f1d8c
            - 1
          y_num:
            - 0xc0e9192eb96da62a98ed351e9c479d437e885f7b173bc0e8b5e117be8f9bc0b8784293b4edd36184584c570f1bbacfa6390dfdab92c1102aff64793eba4e0ca54166b6ea37f041d97e17d6b8793f59
            - 0x2ad94cfbe3e7c1f6c73f4b7986081a8747e453a324f5fef697f4bcd681b93764606aea1c234fcc16f02941c568e7e0fc9c970db8891079fecbb13a701870973155097603fa2a95f3a9814d630920ce
            - 0x4fe83943570d36473c925cb80651566f48ed1a12583a0ba466a4002cd5d81324bedc2af4685ce69e8ac8c982eff0e88e8983860fc7c365efd617110a18f8d2cd2c5f5a764656d1f0acd219dfa36482
            - 0xb2169bd7a853b597c830c30e580e9a4d2e3c25dd81b72667ca4370b2a978cdeb7bc9812693ef630bc510a4151170ad8c0618c4a038608977391fd3d83479456ea6802236a0b3de82ce1017e1a8ca6d
            - 0x7f25b01ef9844f28aa0a93cffc07a16e1cc68544c7f6772babb491e4a268f152a38b8b45123c9b054de66169553ba6059e8af4dc33ee26093d08489f85450d8c5be80f1ba5aeb2c0d0afd9f92a9122
            - 0x566545c6ba909462ad89503f026cd53fa3d34c013226c353b14aa982fb2fb682901be8b4a6341ee81a65270009af992892249cef724bf97898b1c3fc17377d4432a23894970c6dcb3583b60c84fa24
            - 0x63e2ccd9a60b841370ac46210ce9788ae1562f251ffddbf6c1999647217f1fb641c6b28725006db4784cda2bb6149c5f7e8a0e1262cf65258d29f63eedcf4651d9cc6f36cf1754ac816f22fc61b9c7
            - 0x3f2fa1f528148f6695c61636ddc28b114cbe73a59ff01987fa09ce591615c9c3588f43eee553df2b678321a7348d1d9609316cb0a7a99d816beb08586b2c6f140dbef23f030253c0e4c06208d60788
            - 0xf607a90cc520cf3642e858f10134f611165201f1a19d8aa556830a8d119c70f050ade9579d2af2437e4daed7e8413b7eaa57066a4f1637a9eb355979a9069b53019d4f6a3b12bd11e65f30fb97928
            - 0xcdfc4b597b44fc122ba1d93dbe1c643d84e251481f80d31b34e546493c89bd3a651ed920fb518fce37f21fcd0850fe6e97f9e08e774242b04f71dff19a9b401ee3c8d55d71cb9849041ef6054c20e
          y_den:
            - 0xecfc2a8f34b76242cf9989e6693e365112eac88902ea95115bccd5bb49a664d72b2eec54104241f9c5f1a68018d8eb3db2d854d09b081df9a369bd4312614d50899c909fbb2d2b52a7635c4d17f8b7
            - 0x742dda08c1fcb9436c2bc5f52af4d8189585537efd4b1a7f91fa77b5f737b8c6fabc388a01078294e7dd2198b8a32fa89354400dcec753d887b198f206ae05288915451a752ef75b75d8c360ea36bb
            - 0xc1d1190593e7a0686859a609ff1b46e11c0327a20872f72279a21b183a44281d0cee21d747715e9dc19f973b098c1dd3599593b70f85733addf045ea08642a6f840f99002986bec1f94bee017cd4f1
            - 0x97e05de3ca9556f56ecf4d1ea23a7e2d2712c0ae94ae9e446d965d7004b483b7422f99fed04fdddbc0c2d7fcc1145f04ad2f384637ed52da52a2fda64c67d29b756381ab78f85d74ec8086cfcb9179
            - 0x75ad4fd71ac6a390fe643f2d7e58ab8e47679afea937b2fa282221167c5e439b8d0b71d9d9c415aced0755ce72f558c6b966b4103521c4d576e232006e02ce0aea7d969d59bb6aa7fd0464bb753ee9
            - 0xaf031142ce65bb40b7b4a865ddf8b662e90c8f6496d6e4efd790353e79905de96971b0e90ecbe0ca95cb602145603cf7e33d79207c766500002418e725368fd15fef6ad5fd2d70dde8e192180d408b
            - 0x906c22013e788817b69f3c5705a7dbb9efeedabf5d8f091b518cde2891e351aa73cff16f909a2aeb160dc3e26f0ea78b07d327cc073494f8fa334f7b15c42f6454ec151ac079a3a0802d1f9eabbbc1
            - 0x9435c646c7573441604b5c0e0a53569e9440440e3e8df291c6ad158f942080d9a60829e933883e3bdbc574fc459c167608aa11e7b0ad4ec1c35e29c0cc81bf2b7481e35d0821b52e5ee02dde63ecf2
            - 0x18b60d8f5ac5ad9e9b4e9b7297216ad378bffae69830b749dbbdb11f0bcda1f80e29575d6e4983787b935112bfc6bf71a1ec1730561c43e0263cf2d3f828fc8a645880c1bd0091f36903ced05eac52
            - 1
      g2:
        id: BW6633G2
        map: sswu
        z: 2
        field_bytes: 96
        isogeny:
          a: 0x37406b7fa0e08ee1ffbb1ff2ff0ac49e29ba75a3caa8356b90991ae70b94d33807a85e57856205541ab2cb490d6980835d627d3d10b29e4d73a43caf3b5042cf1f7ab420fd005e2d747ffe14
          b: 176
          x_num:
            - 0x75c14b832491ee6015aa114d85d2ae69f27a247446da31831298835185ff04f44ee6dccb2179be43cf8cd0695188add97e49c08a2a617963eb40e8291283e4750d0e7862161f19fc5d41132e666653
            - 0x3ae0a5bf44ef27340179bf3c1b1d57bfae1f8ba310fd8743c24a07d811f3b8d9abeaa1653f0e462703b0da08e15133e1856a302131162f7bee2f30da626a15980dd9c8e5109d60f3a3f1f25d03333f
            - 0xdcca6d90b6878afd13917b416160083ebda295861b5e157ac318f4234ce3a3a0fdfd10bc26fb6c8aa3f786e2f81d371e8ae63cb24e3b05e1c85adc0a2b519bede8f4de4cf5f96da176d12fb414000a
          x_den:
            - 0xeb8296fd13bc9cd005e6fcf06c755efeb87e2e8c43f61d0f09281f6047cee366afaa8594fc39189c0ec368238544cf8615a8c084c458bdefb8bcc36989a8566037672394427583ce8fc7c9740cccfc
            - 1
          y_num:
            - -14
            - 0x93319e5991a24209f0f9cb40f4315c749d13cfe9859aaf2dd7b49ffacac9badf36b8f97c7a467d6bc10f04bea464bb9d5a14180b32825c49c49373ada8597cb731458fa4b4a51a4c047faf74280044
            - 0xeb8296ff61166ccc0f42465b14415e74039bb5235665ae8cd02a5930f8daad072b3352954de7b196f2d8f64f4cb7f2914f6370a8a8734b25c02e06a3b0803302b01496e03ce7afd91a7660ae3ccce5
            - 0x6e6536c85b43c57e89c8bda0b0b0041f5ed14ac30daf0abd618c7a11a671d1d07efe885e137db64551fbc3717c0e9b8f45731e59271d82f0e42d6e0515a8cdf6f47a6f267afcb6d0bb6897da0a0005
          y_den:
            - -64
            - 0xb0a1f1145e7cd5e35c021434850010ffc24b2c49e7205af348b606dbc306fd4454217a29fee410d1018e8f069ddb24da811e2ddd8964a0a74496d8786c10bd5bad5b3f5795d10a1d2b8f34ffa99b2b
            - 0x75c14b7554770e77dd8658cd970ab1aa2fc8fce9d83cc890688b286d5fb84b3169b20ec937622862770b7b62a4d5db9623e99fb2d1c22a1fbe9954cc2974b8a638fdc49a377211bd1d2987d14666da
            - 1

# The libraries under out/, which `pairsmith generate --all` writes.
builds:
  bls12-381: {curve: bls12-381}
  bls12-381-x86-64: {curve: bls12-381, target: x86-64}
  bls12-381-cortex-m4: {curve: bls12-381, target: cortex-m4, optimize: size}
  bn254: {curve: bn254}
  bls24-509: {curve: bls24-509}
