//! Answers questions about arkworks, one to a line. test_live.py has the protocol.

use ark_ec::hashing::curve_maps::wb::{WBConfig, WBMap};
use ark_ec::hashing::{map_to_curve_hasher::MapToCurveBasedHasher, HashToCurve};
use ark_ec::pairing::{Pairing, PairingOutput};
use ark_ec::short_weierstrass::{Affine, Projective, SWCurveConfig};
use ark_ec::{AffineRepr, CurveGroup};
use ark_ff::{field_hashers::DefaultFieldHasher, Field, PrimeField};
use ark_serialize::{CanonicalDeserialize, CanonicalSerialize, Compress, Validate};

fn write(value: &impl CanonicalSerialize, mode: Compress) -> String {
    let mut bytes = Vec::new();
    value.serialize_with_mode(&mut bytes, mode).unwrap();
    hex::encode(bytes)
}

fn forms(point: &impl CanonicalSerialize) -> String {
    format!("{} {}", write(point, Compress::Yes), write(point, Compress::No))
}

/// The length decides whether it is compressed.
fn read<T: CanonicalSerialize + CanonicalDeserialize + Default>(data: &[u8]) -> Option<T> {
    let is_short = data.len() == T::default().compressed_size();
    let mode = if is_short { Compress::Yes } else { Compress::No };
    T::deserialize_with_mode(data, mode, Validate::Yes).ok()
}

fn hash<C: WBConfig>(data: &[Vec<u8>]) -> String {
    type Hasher<C> =
        MapToCurveBasedHasher<Projective<C>, DefaultFieldHasher<sha2::Sha256>, WBMap<C>>;
    let point = Hasher::<C>::new(&data[1]).unwrap().hash(&data[0]).unwrap();
    write(&point, Compress::Yes)
}

/// As a JSON list of decimal strings.
fn coefficients(element: &impl Field) -> String {
    let texts = element.to_base_prime_field_elements().map(|c| c.into_bigint().to_string());
    format!("{:?}", texts.collect::<Vec<_>>())
}

fn generator<C: SWCurveConfig>() -> String {
    let (x, y) = (coefficients(&C::GENERATOR.x), coefficients(&C::GENERATOR.y));
    format!(r#"{{"x": {x}, "y": {y}}}"#)
}

fn answer<E, C1, C2>(question: &str, data: &[Vec<u8>]) -> Option<String>
where
    E: Pairing<G1Affine = Affine<C1>, G2Affine = Affine<C2>>,
    C1: SWCurveConfig<ScalarField = E::ScalarField>,
    C2: SWCurveConfig<ScalarField = E::ScalarField>,
    E::G1Prepared: From<Affine<C1>>,
    E::G2Prepared: From<Affine<C2>>,
{
    let (g1, g2) = (Affine::<C1>::generator(), Affine::<C2>::generator());
    match question {
        "multiples" => {
            let k = E::ScalarField::from_be_bytes_mod_order(&data[0]);
            let (p, q) = ((g1 * k).into_affine(), (g2 * k).into_affine());
            // Some curves' pairings do not take the identity.
            let e = if p.is_zero() { PairingOutput::default() } else { E::pairing(p, q) };
            let (k, e) = (write(&k, Compress::Yes), write(&e, Compress::Yes));
            Some([k, forms(&p), forms(&q), e].join(" "))
        }
        "g1" => read::<Affine<C1>>(&data[0]).map(|p| forms(&p)),
        "g2" => read::<Affine<C2>>(&data[0]).map(|q| forms(&q)),
        "gt" => read::<PairingOutput<E>>(&data[0]).map(|e| write(&e, Compress::Yes)),
        "scalar" => read::<E::ScalarField>(&data[0]).map(|k| write(&k, Compress::Yes)),
        "keys" => {
            let words = C1::COFACTOR.iter().rev().map(|word| format!("{word:016x}"));
            let keys = [
                ("k", E::TargetField::extension_degree().to_string()),
                ("p", format!(r#""{}""#, E::BaseField::MODULUS)),
                ("r", format!(r#""{}""#, E::ScalarField::MODULUS)),
                ("h1", format!(r#""0x{}""#, words.collect::<String>())),
                ("a", coefficients(&C1::COEFF_A).replace(['[', ']'], "")),
                ("b", coefficients(&C1::COEFF_B).replace(['[', ']'], "")),
                ("twist_a", coefficients(&C2::COEFF_A)),
                ("twist_b", coefficients(&C2::COEFF_B)),
                (
                    "generators",
                    format!(r#"{{"g1": {}, "g2": {}}}"#, generator::<C1>(), generator::<C2>()),
                ),
                ("known_pairing", coefficients(&E::pairing(g1, g2).0)),
            ];
            Some(format!(
                "{{{}}}",
                keys.map(|(key, value)| format!(r#""{key}": {value}"#)).join(", ")
            ))
        }
        _ => None,
    }
}

fn main() {
    for line in std::io::stdin().lines().map(Result::unwrap) {
        let words: Vec<_> = line.split_whitespace().collect();
        let data: Vec<_> = words[2..].iter().map(|word| hex::decode(word).unwrap()).collect();
        let found = match (words[0], words[1]) {
            ("bls12-377", "hash") => {
                use ark_bls12_377::{g1, g2};
                Some([hash::<g1::Config>(&data), hash::<g2::Config>(&data)].join(" "))
            }
            ("bls12-381", "hash") => {
                use ark_bls12_381::{g1, g2};
                Some([hash::<g1::Config>(&data), hash::<g2::Config>(&data)].join(" "))
            }
            ("bn254", question) => answer::<ark_bn254::Bn254, _, _>(question, &data),
            ("bls12-377", question) => answer::<ark_bls12_377::Bls12_377, _, _>(question, &data),
            ("bls12-381", question) => answer::<ark_bls12_381::Bls12_381, _, _>(question, &data),
            ("bw6-761", question) => answer::<ark_bw6_761::BW6_761, _, _>(question, &data),
            ("bw6-767", question) => answer::<ark_bw6_767::BW6_767, _, _>(question, &data),
            ("cp6-782", question) => answer::<ark_cp6_782::CP6_782, _, _>(question, &data),
            ("mnt4-298", question) => answer::<ark_mnt4_298::MNT4_298, _, _>(question, &data),
            ("mnt4-753", question) => answer::<ark_mnt4_753::MNT4_753, _, _>(question, &data),
            ("mnt6-298", question) => answer::<ark_mnt6_298::MNT6_298, _, _>(question, &data),
            ("mnt6-753", question) => answer::<ark_mnt6_753::MNT6_753, _, _>(question, &data),
            _ => None,
        };
        println!("{}", found.as_deref().unwrap_or("refused"));
    }
}
