"""The protocols that the papers time, each as a count of the library's operations."""

from collections.abc import Mapping

# How many signatures an EPID verifier has revoked, and how many values an accumulator holds.
LIST_LENGTH = 100

_TWO_PAIRS = {"miller_loop": 2, "final_exp": 1}

PROTOCOLS: Mapping[str, Mapping[str, int]] = {
    "bls_minpk_sign": {"g2_hash": 1, "g2_mul": 1},
    "bls_minpk_verify": {"g2_hash": 1, **_TWO_PAIRS},
    "bls_minsig_sign": {"g1_hash": 1, "g1_mul": 1},
    "bls_minsig_verify": {"g1_hash": 1, **_TWO_PAIRS},
    # Boneh and Franklin's FullIdent, with identities in G2.
    "ibe_encrypt": {"g2_hash": 1, "g1_mul_generator": 1, "g1_mul": 1, "pairing": 1},
    "ibe_decrypt": {"pairing": 1, "g1_mul_generator": 1},
    # Tables 1 and 2 of "Curves with fast computations in the first pairing group".
    "daa_sign": {"g1_mul": 6},
    "daa_verify": {"g1_mul": 4, "pairing": 3},
    # The paper's text gives this one as roughly 6n.
    "epid_sign": {"g1_mul": 6 * LIST_LENGTH},
    "epid_verify": {"g1_mul": 4 + 6 * LIST_LENGTH, "g2_mul": 2, "gt_exp": 4, "pairing": 1},
    "accumulator_prove": {"g1_add": LIST_LENGTH},
    "accumulator_verify": {"pairing": 2},
    "set_commitment_prove": {"g1_mul": LIST_LENGTH - 1},
    "set_commitment_verify": {"g2_mul": 1, "pairing": 2},
}


def cost_of(mix: Mapping[str, int], figures: Mapping[str, float]) -> float:
    return sum(times * figures[name] for name, times in mix.items())


def protocol_costs(figures: Mapping[str, float]) -> dict[str, float]:
    """From the counts or the times of the operations."""
    return {name: cost_of(mix, figures) for name, mix in PROTOCOLS.items()}
