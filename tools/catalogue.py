#!/usr/bin/python3
"""Keeps the catalogues of src/catalogue in step with the source, and builds them. See docs/translating.md."""

import argparse
import json
import re
import subprocess
import sys
from collections.abc import Collection, Iterator
from pathlib import Path

import polib  # type: ignore[import]

KEYWORDS = ["msgid:1,1t", "msgid:1c,2,2t", "tr:2", "tr_plural:2,3", "sentence:1", "t:1", "tc:1c,2", "tn:1,2"]
PAGE_SOURCES = ["src/web/**/*.js", "src/web/build.py"]
# The page fetches these folders, and their phrases, only when it needs them.
PART_INDEXES = "src/web/*/index.js"
OWN_NAME = "the name of this language, in itself\x04English"
PLACEHOLDER = re.compile(r"\{\w+\}|[{}]")


def extract(root: Path, *patterns: str, but: Collection[Path] = ()) -> str:
    sources = [path for pattern in patterns for path in root.glob(pattern) if path.parent not in but]
    sources = [path for path in sources if "vendor" not in path.relative_to(root).parts]
    options = ["--from-code=UTF-8", "--no-location", "--add-comments=Translators:", "--force-po", "--keyword"]
    options += [f"--keyword={keyword}" for keyword in KEYWORDS]
    found = polib.pofile(subprocess.check_output(["xgettext", *options, "-o-", *sorted(sources)]).decode())
    found.metadata = {"Content-Type": "text/plain; charset=UTF-8"}
    for entry in found:
        entry.flags = []  # xgettext takes any % for printf's
    return str(found)


def template(root: Path) -> str:
    return extract(root, "include/**/*.hpp", "src/**/*.[ch]pp", *PAGE_SOURCES, "tools/*.cpp")


def key(entry: polib.POEntry) -> str:
    return f"{entry.msgctxt}\x04{entry.msgid}" if entry.msgctxt else str(entry.msgid)


def forms(entry: polib.POEntry) -> list[str]:
    return list(entry.msgstr_plural.values()) or [entry.msgstr]


def translations(catalogue: polib.POFile) -> dict[str, list[str]]:
    return {key(entry): forms(entry) for entry in catalogue.translated_entries()}


def plural_rule(catalogue: polib.POFile) -> str:
    """An expression in `n`, which is as good in C++ and JavaScript as in C."""
    return str(catalogue.metadata["Plural-Forms"].split("plural=")[1].rstrip("; "))


def update(root: Path, files: list[Path]) -> None:
    phrases = template(root)
    for file in files:
        subprocess.run(["msguniq", "--use-first", "-o", file, file], check=True)
        merge = ["msgmerge", "--quiet", "--no-fuzzy-matching", str(file), "-"]
        tidy = ["msgattrib", "--no-obsolete", "--sort-output", "--no-wrap"]
        merged = subprocess.check_output(merge, input=phrases.encode())
        file.write_bytes(subprocess.check_output(tidy, input=merged))


def faults(file: Path, wanted: dict[str, polib.POEntry]) -> Iterator[str]:
    checked = subprocess.run(["msgfmt", "--check", "-o", "/dev/null", file], capture_output=True, text=True)
    if checked.returncode != 0:
        yield checked.stderr
        return
    entries = {key(entry): entry for entry in polib.pofile(str(file))}
    yield from (f"missing: {name!r}" for name in wanted if name not in entries)
    for name, entry in entries.items():
        if entry.obsolete or name not in wanted or entry.msgid_plural != wanted[name].msgid_plural:
            yield f"obsolete: {name!r}"
        elif not entry.translated():
            yield f"{'fuzzy' if entry.fuzzy else 'missing'}: {name!r}"
        else:
            english = set(PLACEHOLDER.findall(entry.msgid_plural or entry.msgid))
            found = [set(PLACEHOLDER.findall(form)) for form in forms(entry)]
            # A plural form may spell its number out, as in "a ship", but not every form may.
            if set().union(*found) != english or any(english - each - {"{count}"} for each in found):
                yield f"mismatched placeholder: {name!r}"
            if entry.msgid.endswith(".") and any(form[-1].isalnum() for form in forms(entry)):
                yield f"unfinished sentence: {name!r}"


def check(root: Path, files: list[Path]) -> None:
    wanted = {key(entry): entry for entry in polib.pofile(template(root))}
    if found := [f"{file.name}: {fault}" for file in files for fault in faults(file, wanted)]:
        sys.exit("\n".join([*found, "Run `tools/catalogue.py update`, and translate what is then empty."]))


def quoted(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


def write_cpp(catalogues: dict[str, polib.POFile], output: Path) -> None:
    tables, rows = "", ""
    for code, catalogue in catalogues.items():
        entries = sorted(catalogue.translated_entries(), key=lambda entry: (entry.msgid, entry.msgctxt or ""))
        tables += f"constexpr Translation {code}_translations[] = {{\n"
        for entry in entries:
            for index, text in enumerate(forms(entry)):
                english, context = quoted(entry.msgid), quoted(entry.msgctxt or "")
                tables += f"  {{{english}, {context}, {index}, {quoted(text)}}},\n"
        tables += "};\n"
        rule = f"[]([[maybe_unused]] std::int64_t n) -> int {{ return {plural_rule(catalogue)}; }}"
        rows += f"  {{{quoted(code)}, {code}_translations, {rule}}},\n"
    output.write_text(
        f'{tables}constexpr Catalogue catalogues[] = {{\n  {{"en", {{}}, nullptr}},\n{rows}}};\n', "utf-8"
    )


def for_the_page(root: Path, catalogues: dict[str, polib.POFile]) -> dict[str, object]:
    def keys(*patterns: str, but: Collection[Path] = ()) -> set[str]:
        return {key(entry) for entry in polib.pofile(extract(root, *patterns, but=but))}

    parts = [index.parent for index in root.glob(PART_INDEXES)]
    wanted = keys(*PAGE_SOURCES, but=parts)
    later = {part.name: keys(f"src/web/{part.name}/*.js") - wanted for part in parts}
    described: dict[str, object] = {}
    for code, catalogue in catalogues.items():
        every = translations(catalogue)
        described[code] = {
            "name": every.get(OWN_NAME, [code])[0],
            "plural": plural_rule(catalogue),
            "phrases": {name: every[name] for name in every if name in wanted},
            "parts": {part: {name: every[name] for name in every if name in later[part]} for part in later},
        }
    return described


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("command", choices=["update", "check", "cpp", "json"])
    parser.add_argument("files", type=Path, nargs="*", help="catalogues (default: all)")
    parser.add_argument("--root", type=Path, default=Path(__file__).resolve().parents[1], help="the source")
    parser.add_argument("--output", type=Path, help="the file for cpp")
    arguments = parser.parse_args()
    root = arguments.root
    files = arguments.files or sorted(root.glob("src/catalogue/*.po"))

    if arguments.command == "update":
        update(root, files)
    elif arguments.command == "check":
        check(root, files)
    elif arguments.command == "cpp":
        write_cpp({file.stem: polib.pofile(str(file)) for file in files}, arguments.output)
    else:
        print(json.dumps(for_the_page(root, {file.stem: polib.pofile(str(file)) for file in files})))


if __name__ == "__main__":
    main()
