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

# The libraries under out/, which `pairsmith generate --all` writes.
builds:
  bls12-381: {curve: bls12-381}
  bls12-381-x86-64: {curve: bls12-381, target: x86-64}
  bls12-381-cortex-m4: {curve: bls12-381, target: cortex-m4, optimize: size}
  bn254: {curve: bn254}
  bls24-509: {curve: bls24-509}
