"""Writes the C++ source that holds the browser client's files, each also gzipped."""

import argparse
import gzip
import hashlib
import posixpath
import re
from pathlib import Path

MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
STATIC_IMPORT = re.compile(rb'^(?:import\b[^;(]*?)"(\.[^"]+)";', re.MULTILINE)
PRELOADS = b"<!-- The build lists the modules here. -->"


def modules_from(entry: str, files: dict[str, bytes]) -> list[str]:
    """The modules that a first load needs: named in the page, they are all asked for at once."""
    found = [entry]
    for module in found:
        for target in STATIC_IMPORT.findall(files[module]):
            path = posixpath.normpath(posixpath.join(posixpath.dirname(module), target.decode()))
            if path not in files:
                raise SystemExit(f"{module} imports {path}, which src/web/meson.build does not list")
            if path not in found:
                found.append(path)
    return found


def literal(content: bytes) -> str:
    plain = {byte for byte in range(32, 127) if chr(byte) not in '"\\?'}
    text = "".join(chr(byte) if byte in plain else f"\\{byte:03o}" for byte in content)
    return f'{{"{text}", {len(content)}}}'


def entry(path: str, content: bytes) -> str:
    digest = hashlib.sha256(content).hexdigest()[:20]
    media_type = MEDIA_TYPES[posixpath.splitext(path)[1]]
    gzipped = gzip.compress(content, mtime=0)
    return f'  {{"{path}", "{media_type}", "{digest}",\n   {literal(content)},\n   {literal(gzipped)}}},\n'


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--qr-library", type=Path, help="qrcode-generator's qrcode.js")
    parser.add_argument("--catalogues", type=Path, nargs="+", required=True, help="from tools/catalogue.py")
    parser.add_argument("files", type=Path, nargs="+")
    arguments = parser.parse_args()

    root = Path(__file__).resolve().parent
    files = {"/" + file.resolve().relative_to(root).as_posix(): file.read_bytes() for file in arguments.files}
    files |= {f"/catalogue/{file.name}": file.read_bytes() for file in arguments.catalogues}
    if arguments.qr_library:
        files["/vendor/qrcode.js"] = arguments.qr_library.read_bytes() + b"\nexport default qrcode;\n"
    links = (f'<link rel="modulepreload" href="{module}" />' for module in modules_from("/main.js", files))
    files["/index.html"] = files["/index.html"].replace(PRELOADS, "\n    ".join(links).encode())

    arguments.output.write_text(
        '#include "naval/web/files.hpp"\n\n'
        "namespace naval::web {\n\n"
        f"constexpr File embedded[] = {{\n{''.join(entry(*file) for file in files.items())}}};\n\n"
        "std::span<const File> files() { return embedded; }\n\n"
        "}  // namespace naval::web\n"
    )


if __name__ == "__main__":
    main()
