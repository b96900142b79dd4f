"""The manual's page on the C API, against a generated header."""

import re

from support import library
from support.manual import page
from support.programs import WARNINGS, execute

PAGE = page("reference/c-api")
STRICT = ["-std=c99", *WARNINGS.split()]


def test_the_api_page_names_every_function_and_no_other():
    toy = '{"family": "bn", "seed": "5", "hash": {"expander": "%s"}}'
    others = (toy % expander for expander in ("xmd-sha512", "xof-shake256"))
    folders = (
        library("bls12-381"),
        *(library(o, features=["hash"], prefix="bls12_381") for o in others),
    )
    header = "".join((folder / "include" / "bls12_381.h").read_text() for folder in folders)
    code = re.sub(r"/\*.*?\*/", "", header, flags=re.DOTALL)
    named = {
        name.replace("G_", f"{group}_").replace("V_", f"{variant}_")
        for name in re.findall(r"\bpfx_(\w+)", PAGE.text)
        for group, variant in (("g1", "minpk"), ("g2", "minsig"))
    }
    assert set(re.findall(r"\bbls12_381_(\w+)\(", code)) <= named
    assert named <= set(re.findall(r"\bbls12_381_(\w+)", code))


def test_the_api_page_opens_with_code_that_compiles(tmp_path):
    (tmp_path / "first.c").write_text(PAGE.blocks[0].text)
    execute("cc", *STRICT, f"-I{library('bls12-381') / 'include'}", "-c", "first.c", cwd=tmp_path)
