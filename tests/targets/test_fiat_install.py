"""`pairsmith fiat install` against a server on loopback, and what `generate` then does."""

import hashlib
import json
import socket
from http.server import BaseHTTPRequestHandler, HTTPServer
from pathlib import Path
from threading import Thread

import pytest

from pairsmith.targets.fiat import binary, install
from support.commands import manifest, run
from support.fiat import stand_in

PROGRAM = stand_in()
DIGEST = hashlib.sha256(PROGRAM).hexdigest()
ASSET = "Fiat-Cryptography_v0.1.6_Linux_x86_64"
STORED, NEW = "0x44e992b44a6909f1", "2^62 - 2^56 - 2^48 + 2^28"


def release(digest):
    assets = [{"name": "other", "digest": "sha256:" + "0" * 64}, {"name": ASSET, "digest": digest}]
    return json.dumps({"assets": assets}).encode()


class Site(BaseHTTPRequestHandler):
    def do_GET(self):
        pages = {
            "/file": PROGRAM,
            "/cut": PROGRAM,
            "/other": PROGRAM + b"#",
            "/release": release(f"sha256:{DIGEST}"),
            "/old-release": release(None),
            "/portal": b"<html>",
        }
        if self.path == f"/download/{ASSET}":
            self.send_response(302)
            self.send_header("Location", "/file")
            return self.end_headers()
        if self.path not in pages:
            return self.send_error(404)
        self.send_response(200)
        self.send_header("Content-Length", str(len(pages[self.path])))
        self.end_headers()
        self.wfile.write(pages[self.path][: 20 if self.path == "/cut" else None])

    def log_message(self, *_):
        pass


@pytest.fixture
def site(monkeypatch, tmp_path):
    """The address of a server that stands for GitHub, on a system with no fiat-crypto."""
    with HTTPServer(("127.0.0.1", 0), Site) as server:
        Thread(target=server.serve_forever, args=(0.01,)).start()
        address = f"http://127.0.0.1:{server.server_port}"
        monkeypatch.setattr(install, "DOWNLOADS", f"{address}/download")
        monkeypatch.setattr(install, "RELEASE", f"{address}/release")
        monkeypatch.setattr(install.platform, "system", lambda: "Linux")
        monkeypatch.setattr(install.platform, "machine", lambda: "x86_64")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        monkeypatch.setenv("PATH", str(tmp_path))
        monkeypatch.delenv(binary.VARIABLE, raising=False)
        monkeypatch.chdir(tmp_path)
        yield address
        server.shutdown()


def cached():
    return [path.read_bytes() for path in binary.cache_folder().glob("*")]


@pytest.mark.parametrize(
    "arguments",
    [
        [],
        ["--from", "{site}/download/"],
        ["--from", "{site}/file", "--sha256", DIGEST.upper()],
        ["--from", "copy"],
        ["--from", "copy", "--sha256", f"sha256:{DIGEST}"],
    ],
    ids=str,
)
def test_a_checked_file_is_installed(site, arguments):
    Path("copy").write_bytes(PROGRAM)
    result = run("fiat", "install", *(word.format(site=site) for word in arguments))
    assert cached() == [PROGRAM]
    assert binary.find() in result.stdout


@pytest.mark.parametrize(
    ("source", "digest", "status", "reason"),
    [
        ("{site}/gone", DIGEST, 3, "404"),
        ("{site}/cut", DIGEST, 3, "cut after 20 of"),
        ("{site}/other", DIGEST, 1, "wrong SHA-256"),
        ("{site}/other", None, 1, "wrong SHA-256"),
        ("{site}/file", "0" * 64, 1, f"found    {DIGEST}"),
        ("{site}/file", DIGEST[1:], 2, "64 hexadecimal"),
        ("{site}/file", "", 2, "64 hexadecimal"),
        ("no-such-file", DIGEST, 2, "neither a file nor"),
    ],
)
def test_a_failure_keeps_what_was_installed(site, source, digest, status, reason):
    run("fiat", "install")
    given = [] if digest is None else ["--sha256", digest]
    result = run("fiat", "install", "--from", source.format(site=site), *given, status=status)
    assert reason in result.stderr
    assert cached() == [PROGRAM]


@pytest.mark.parametrize("page", ["old-release", "portal", "gone"])
def test_with_no_digest_nothing_is_installed(site, page, monkeypatch):
    monkeypatch.setattr(install, "RELEASE", f"{site}/{page}")
    assert "--sha256" in run("fiat", "install", status=3).stderr
    assert binary.find() is None


def test_a_system_with_no_release_takes_a_file(site, monkeypatch):
    monkeypatch.setattr(install.platform, "machine", lambda: "aarch64")
    assert "no binary for Linux on aarch64" in run("fiat", "install", status=3).stderr
    run("fiat", "install", "--from", f"{site}/file", "--sha256", DIGEST)


def generate(seed, *more, status=0):
    curve = "--family", "bn", "--seed", seed, "--name", "mine"
    return run("generate", *curve, "--features", "g1", *more, status=status)


def test_a_new_seed_keeps_fiat_crypto_or_is_refused(site, monkeypatch):
    generate(STORED)
    before = manifest("out/mine")
    for more in [], ["--force"]:
        refusal = generate(NEW, *more, status=2).stderr
        assert "`pairsmith fiat install`" in refusal and "--field builtin" in refusal
    assert manifest("out/mine") == before
    assert "using builtin kernels" in generate(NEW, "--out", "first").stderr

    run("fiat", "install")
    monkeypatch.delattr(socket, "create_connection")
    generate(NEW)
    after = manifest("out/mine")
    assert (after["field"], after["scalar_field"]) == ("fiat", "fiat") and after["p"] != before["p"]
    run("verify", "out/mine")


@pytest.mark.usefixtures("site")
def test_fiat_crypto_is_given_up_only_on_request():
    generate(STORED, "--target", "x86-64", "--field", "fiat")
    assert "--field builtin" in generate(STORED, "--target", "x86-64", status=2).stderr
    generate(NEW, "--field", "builtin")
    assert manifest("out/mine")["field"] == "builtin"


@pytest.mark.usefixtures("site")
def test_a_binary_that_changed_is_not_run():
    run("fiat", "install")
    Path(binary.find()).write_text("#!/bin/sh\n: > ran\n")
    assert "has changed since it was installed" in generate(NEW, status=2).stderr
    assert not Path("ran").exists()
    run("fiat", "install")
    generate(NEW)
