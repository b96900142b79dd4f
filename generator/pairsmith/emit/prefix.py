"""The user's prefix, put into a library whose own names give way to it.

Templates are given a stand-in. That tells the names and includes which come from the prefix from
those which only happen to be spelled the same, whatever the templates hold.
"""

import posixpath
import re
from collections.abc import Iterable, Mapping

from pairsmith.emit.render import Naming, render
from pairsmith.errors import InputError
from pairsmith.ir.names import unused_name
from pairsmith.targets.kernel_file import KERNEL_FILE_ENDINGS

# A letter with two cases, which no C name holds.
_MARK = "\N{LATIN SMALL LETTER THORN}"
_STRING_OR_NAME = re.compile(r'"(?:[^"\\\n]|\\.)*"|\w+')
_TOKEN = re.compile(rf"/\*(?s:.*?)\*/|{_STRING_OR_NAME.pattern}")
_OWN_INCLUDE = re.compile(r'(?<=#include ")[^"]+')
_SYSTEM_INCLUDE = re.compile(r"#\s*include <(\w+)\.h>")

# What <stdint.h> reads in glibc, newlib, picolibc, macOS and Windows.
_READ_BY_STDINT = "features newlib picolibc availability corecrt crtdefs sal vadefs vcruntime"
# What a caller may include, itself or through other headers: ISO C, POSIX and common extensions.
_SYSTEM_HEADERS = """
    aio alloca assert complex cpuid ctype dirent dlfcn elf endian errno fcntl fenv float fnmatch
    getopt glob grp iconv immintrin inttypes iso646 langinfo libgen libintl limits link locale
    malloc math memory netdb poll pthread pwd regex sched search semaphore setjmp signal spawn
    stdalign stdarg stdatomic stdbit stdckdint stdio stdlib stdnoreturn string strings syscall
    syslog termios tgmath threads time uchar unistd utime wchar wctype windows
"""


def stand_in(prefix: str) -> str:
    """As long as the prefix, so that lines are broken in the same places."""
    return _MARK + prefix[1:]


def filled_in(files: Mapping[str, str], prefix: str) -> dict[str, str]:
    """The files with the prefix in place of its stand-in."""
    return {
        path: _filled_in(_with_clear_includes(path, text, files, prefix), prefix)
        for path, text in files.items()
    }


def _filled_in(text: str, prefix: str) -> str:
    return text.replace(_MARK, prefix[0]).replace(_MARK.upper(), prefix[0].upper())


def with_forwarding(setting: Naming, files: Mapping[str, str]) -> dict[str, str]:
    """If -Iinclude puts PREFIX.h in the place of a system header, it goes on to include that one.

    Case is ignored, as some file systems ignore it.
    """
    name, public = setting.prefix.lower(), f"include/{setting.prefix}.h"
    if name in (*_SYSTEM_INCLUDE.findall(files[public]), *_READ_BY_STDINT.split()):
        raise refusal(setting.prefix, f"{public} would hide a system header that it needs")
    included = (found for text in files.values() for found in _SYSTEM_INCLUDE.findall(text))
    if name not in (*_SYSTEM_HEADERS.split(), *included):
        return dict(files)
    forwarding = render(setting, "api/forwarding.h.j2", {"name": f"{name}.h"})
    return dict(files) | {public: forwarding + files[public]}


def without_clashes(files: Mapping[str, str], prefix: str) -> dict[str, str]:
    """The files, in which a private name that equals a prefixed one has another."""
    # Kernels are printed as they were proved, so nothing in them may be renamed.
    kernels = {path for path in files if path.endswith(KERNEL_FILE_ENDINGS)}
    proved = _words(files[path] for path in kernels)
    editable = [path for path in files if path.endswith((".c", ".h")) and path not in kernels]
    words = _words(files[path] for path in editable)
    prefixed = {_filled_in(word, prefix) for word in words if _MARK in word.lower()}
    clashes = sorted(words & prefixed)
    if kept := proved.intersection(clashes):
        raise refusal(prefix, f"the library has a name {min(kept)} of its own")
    taken = words | prefixed
    renamed = {name: unused_name(f"{name}_private", taken) for name in clashes}
    return dict(files) | {
        path: _STRING_OR_NAME.sub(lambda word: renamed.get(word[0], word[0]), files[path])
        for path in (editable if renamed else ())
    }


def _words(texts: Iterable[str]) -> set[str]:
    """Those of the code. Every name that a prefix starts has an underscore."""
    words = {word for text in texts for word in _TOKEN.findall(text)}
    return {word for word in words if "_" in word and word[0] not in '"/'}


def _with_clear_includes(path: str, text: str, paths: Iterable[str], prefix: str) -> str:
    """Where a private header is named as the public one is, each is included by its path."""
    public = f"include/{prefix}.h"
    twins = [p for p in paths if p != public and p.lower().endswith(f"/{prefix.lower()}.h")]
    meanings = {posixpath.basename(twin): twin for twin in twins} | {
        f"{stand_in(prefix)}.h": public
    }

    def by_path(name: re.Match[str]) -> str:
        if name[0] not in meanings:
            return name[0]
        return posixpath.relpath(f"/{meanings[name[0]]}", posixpath.dirname(f"/{path}"))

    return _OWN_INCLUDE.sub(by_path, text) if twins else text


def refusal(prefix: str, cause: str) -> InputError:
    return InputError(
        f"{prefix} cannot be the prefix of the C names: {cause}.\n"
        f"  Choose another with --prefix, or with a build's `prefix`: curve_{prefix}, say."
    )
