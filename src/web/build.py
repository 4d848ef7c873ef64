#!/usr/bin/python3
"""Bundles the browser client, and writes the C++ source that holds its files, each also gzipped."""

import argparse
import base64
import gzip
import hashlib
import html
import json
import subprocess
import tempfile
from collections.abc import Iterator
from pathlib import Path
from string import Template
from typing import Any

SOURCE = Path(__file__).resolve().parent
MEDIA_TYPES = {
    ".css": "text/css; charset=utf-8",
    ".html": "text/html; charset=utf-8",
    ".js": "text/javascript; charset=utf-8",
    ".json": "application/json",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".webmanifest": "application/manifest+json",
}
PICTURES = ["badge.png", "icon-192.png", "icon-maskable.png", "icon.svg"]
# An installed app and its worker go on asking for these by their plain names.
PLAIN = [*PICTURES, "manifest.webmanifest", "service_worker.js", "api/v1/openapi.json"]


def msgid(english: str) -> str:
    """xgettext finds phrases by this call."""
    return english


# What index.html says without the page's script.
PHRASES = {
    "description": msgid("Battleship in your browser. Open the link, and play."),
    "loading": msgid("Loading…"),
    "failed": msgid("Naval could not be loaded. The connection may have failed, or the server may be busy."),
    "again": msgid("Try again"),
    "no_script": msgid("Naval needs JavaScript here. You can also play with nc or telnet."),
}


class Site:
    def __init__(self, esbuild: str) -> None:
        self.esbuild = esbuild
        licences = [str(path.relative_to(SOURCE)) for path in SOURCE.glob("vendor/*/LICENSE.txt")]
        self.plain = {name: (SOURCE / name).read_bytes() for name in [*PLAIN, *licences]}
        self.lasting: dict[str, bytes] = {}
        # The lasting name of each file, by its plain one.
        self.addresses: dict[str, str] = {}

    def add(self, name: str, content: bytes) -> None:
        self.addresses[name] = name.replace(".", f".{digest(content)[:10]}.")
        self.lasting[self.addresses[name]] = content

    def minified(self, *arguments: str, source: bytes = b"") -> bytes:
        options = ["--minify", "--charset=utf8", "--target=es2022", "--log-level=warning"]
        return subprocess.check_output([self.esbuild, *options, *arguments], input=source, cwd=SOURCE)

    def bundled(self, languages: dict[str, str], *arguments: str) -> bytes:
        """It knows the addresses of the files added before it: see built.d.ts."""
        with tempfile.TemporaryDirectory() as folder:
            built = Path(folder, "built.json")
            built.write_text(json.dumps({"languages": languages, "addresses": self.addresses}))
            return self.minified(*arguments, "--bundle", f"--alias:built={built}")

    def add_scripts(self, languages: dict[str, str], parts: list[str]) -> None:
        """Each part's script imports main.js, so the chunk that they all share is the whole of that."""
        stamp = "STAMP"  # main and the parts name each other, so the hashes come last
        self.addresses |= {f"{part}.js": f"{part}.{stamp}.js" for part in parts}
        with tempfile.TemporaryDirectory() as folder:
            options = ["--format=esm", "--splitting", f"--chunk-names=main.{stamp}", f"--outdir={folder}"]
            entries = [f"{part}.{stamp}={part}/index.js" for part in parts]
            self.bundled(languages, "page=main.js", *entries, *options)
            main, *later = (Path(folder, f"{name}.{stamp}.js").read_bytes() for name in ["main", *parts])
        of_all = digest(b"".join([main, *later]))[:10]
        self.add("main.js", main.replace(f".{stamp}.js".encode(), f".{of_all}.js".encode()))
        for part, script in zip(parts, later):
            script = script.replace(f"main.{stamp}.js".encode(), self.addresses["main.js"].encode())
            self.lasting[f"{part}.{of_all}.js"] = script

    def filled(self, template: str, **values: str) -> bytes:
        """Names the files by their addresses, and fills in each `$value`."""
        text = (SOURCE / template).read_text("utf-8")
        for name, address in self.addresses.items():
            text = text.replace(f'"{name}"', f'"{address}"')
        return Template(text).substitute(values).encode()


def digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def assemble(site: Site, catalogues: dict[str, Any], qr_library: Path | None) -> bytes:
    """Returns the script that is part of each page."""
    languages = {"en": "English"} | {code: catalogue["name"] for code, catalogue in catalogues.items()}
    for code, catalogue in catalogues.items():
        module = f"export const plural = (n) => Number({catalogue['plural']});"
        module += f"export const phrases = {json.dumps(catalogue['phrases'])};"
        site.add(f"catalogue/{code}.js", site.minified(source=module.encode()))
    boot = site.bundled(languages, "boot.js", "--format=iife").strip()
    # A folder with an index.js is a part that the page fetches only when it needs it.
    parts = sorted(index.parent.name for index in SOURCE.glob("*/index.js"))
    for part in parts:
        for code, catalogue in catalogues.items():
            module = f"export const phrases = {json.dumps(catalogue['parts'][part])};"
            site.add(f"{part}/{code}.js", site.minified(source=module.encode()))
        site.add(f"{part}.css", site.minified(f"{part}/style.css", "--bundle"))
    if qr_library:
        site.add("qrcode.js", site.minified(source=qr_library.read_bytes() + b"\nexport default qrcode;"))
    for name in PICTURES:
        site.add(name, site.plain[name])
    site.add_scripts(languages, parts)
    site.add("main.css", site.minified("main.css", "--bundle"))
    site.plain["embed.css"] = site.minified("embed.css", "--bundle")
    site.add("manifest.webmanifest", site.filled("manifest.webmanifest"))
    for code in languages:
        known = catalogues[code]["phrases"] if code in catalogues else {}
        words = {key: html.escape(known.get(english, [english])[0]) for key, english in PHRASES.items()}
        page = site.filled("index.html", language=code, **words)
        site.plain[f"index.{code}.html"] = page.replace(b"<script></script>", b"<script>%s</script>" % boot)
    return boot


def literal(content: bytes) -> str:
    plain = {byte for byte in range(32, 127) if chr(byte) not in '"\\?'}
    text = "".join(chr(byte) if byte in plain else f"\\{byte:03o}" for byte in content)
    return f'{{"{text}", {len(content)}}}'


def entries(files: dict[str, bytes], lasting: str) -> Iterator[str]:
    for name, content in sorted(files.items()):
        yield f'  {{"/{name}", "{MEDIA_TYPES[Path(name).suffix]}", "{digest(content)}", {lasting},\n'
        yield f"   {literal(content)},\n   {literal(gzip.compress(content, mtime=0))}}},\n"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--esbuild", required=True)
    parser.add_argument("--catalogue-tool", type=Path, required=True)
    parser.add_argument("--qr-library", type=Path, help="qrcode-generator's qrcode.js")
    parser.add_argument("--output", type=Path, required=True)
    parser.add_argument("--depfile", type=Path, required=True)
    parser.add_argument("catalogues", nargs="+")
    arguments = parser.parse_args()

    site = Site(arguments.esbuild)
    catalogues = subprocess.check_output([arguments.catalogue_tool, "json", *arguments.catalogues])
    boot = assemble(site, json.loads(catalogues), arguments.qr_library)
    boot_hash = base64.b64encode(hashlib.sha256(boot).digest()).decode()
    arguments.output.write_text(
        '#include "naval/web/files.hpp"\n\n'
        "namespace naval::web {\n\n"
        "constexpr File embedded[] = {\n"
        f"{''.join([*entries(site.plain, 'false'), *entries(site.lasting, 'true')])}}};\n\n"
        "std::span<const File> files() { return embedded; }\n\n"
        f'std::string_view inline_script_hash() {{ return "sha256-{boot_hash}"; }}\n\n'
        "}  // namespace naval::web\n"
    )
    sources = [str(path).replace(" ", "\\ ") for path in SOURCE.rglob("*") if path.is_file()]
    arguments.depfile.write_text(f"{arguments.output}: {' '.join(sources)}\n", "utf-8")


if __name__ == "__main__":
    main()
