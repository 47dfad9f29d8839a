"""CIF text to blocks. gemmi parses; where it stops at a slip that cannot change the structure, mend the line."""

import re
from collections.abc import Iterator
from typing import Any

from gemmi import cif

from qmatlas_core.errors import StructureError

MAX_REPAIRS = 200  # each costs another parse of the block
MAX_REPARSED = 64 * 2**20  # characters, over all of a block's repairs

_NEEDED = re.compile(
    r"_(cell_(length|angle|formula)|symmetry_(equiv|space|int)|space_group_(symop|name|it)|chemical_formula_sum"
    r"|atom_site_(label|type|fract|cartn|occ))",
    re.I,
)
_TEXT_OR_HEADER = re.compile(r"^;.*?^;|^[ \t]*(data_)", re.I | re.M | re.S)
_DOTTED_TAG = re.compile(r"^([ \t]*(?:loop_[ \t]+)?_\w+)\.(?=\w)", re.I | re.M)
_TRIPLE_QUOTED = re.compile(r"(?<=\s)(\"\"\"|''')(.{0,10000}?)\1", re.S)
_STATEMENT = re.compile(r"\s*(_|loop_|data_)", re.I)
_POSITION = re.compile(r"string:(\d+)\S*:? (.*)", re.S)
# What word processors and web pages make of plain characters.
_TYPOGRAPHY = str.maketrans("\u00a0\u2009\u202f\u2212\u2013\u2018\u2019\u201c\u201d\x0c\x1a\ufeff", "   --''\"\"   ")

Parsed = tuple[str, cif.Block | StructureError, list[str]]  # a block's name, its content or fault, and notes


def parse_blocks(text: str) -> list[Parsed]:
    """Return the data blocks in order. A broken one does not cost the others."""
    if text.isascii() and "_cell_length_a" in text:
        try:
            return [(block.name.strip(), block, []) for block in cif.read_string(text)]
        except (ValueError, RuntimeError):
            pass
    text = _DOTTED_TAG.sub(r"\1_", text.translate(_TYPOGRAPHY))
    if text.startswith("#\\#CIF_2"):
        text = _TRIPLE_QUOTED.sub(
            lambda found: cif.quote(" ".join(found[2].split())) + "\n" * found[2].count("\n"), text
        )
    parsed: list[Parsed] = []
    for name, offset, lines in _split_blocks(text):
        try:
            parsed.append((name, *_parse_mending(lines, offset)))
        except StructureError as error:
            if any(_NEEDED.search(line) for line in lines):
                parsed.append((name, error, []))
    return parsed


def _split_blocks(text: str) -> Iterator[tuple[str, int, list[str]]]:
    """Yield each block's name, the line number of its header, and its lines, the first standing for the header."""
    starts = [found.start() for found in _TEXT_OR_HEADER.finditer(text) if found[1]]
    line = 0
    for start, end in zip([None, *starts], [*starts, len(text)], strict=True):
        lines = text[start:end].split("\n")
        name = "" if start is None else lines.pop(0).strip()[5:].strip()
        yield name, line, ["data_block", *lines]
        line += len(lines)


def _parse_mending(lines: list[str], offset: int) -> tuple[cif.Block, list[str]]:
    mended: list[int] = []
    while True:
        text = "\n".join(lines)
        try:
            block = cif.read_string(text, 0)[0]
            break
        except (ValueError, RuntimeError) as error:
            found = _POSITION.match(str(error))
            at, cause = (min(int(found[1]), len(lines)) - 1, found[2]) if found else (0, str(error))
            if len(mended) >= min(MAX_REPAIRS, 2 + MAX_REPARSED // len(text)) or not _mend(lines, at, cause):
                raise StructureError(_describe(lines, at, offset, cause)) from None
            mended.append(at + offset)
    _check_repeats(block)
    more = f", and {len(mended) - 1} more," if len(mended) > 1 else ""
    return block, [f"Line {mended[0]}{more} broke the CIF syntax without touching the structure."] if mended else []


def _statement(lines: list[str], at: int) -> tuple[int, int, int]:
    """Find the tag-and-value or the loop that holds a line: where it starts, where its tags end, and where it ends."""
    start = next((i for i in range(at, 0, -1) if _STATEMENT.match(lines[i])), 0)
    above = start
    while above > 0 and lines[above].lstrip()[:1] in ("_", "#", "") and len(lines[above].split("#")[0].split()) < 2:
        above -= 1
    body = start + 1
    if lines[above].lstrip().lower().startswith("loop_"):
        start = above
        while body < len(lines) and lines[body].lstrip()[:1] in ("_", "#", ""):
            body += 1
    end = next((i for i in range(max(body, at + 1), len(lines)) if _STATEMENT.match(lines[i])), len(lines))
    return start, body, end


def _mend(lines: list[str], at: int, cause: str) -> bool:
    """Drop a broken statement that the structure does not need, or quote a needed value that has spaces."""
    start, body, end = _statement(lines, at)
    before = lines[start:end]
    if "text field" in cause:
        # gemmi reports the end of the file. If what the field swallowed holds no structure, it can go.
        opening = max((i for i, line in enumerate(lines) if line.startswith(";")), default=0)
        if opening and not _NEEDED.search("\n".join(lines[opening:])):
            lines[opening:] = ["?"]
            return True
        return False
    if not _NEEDED.search(" ".join(lines[start:body])):
        _blank(lines, max(start, 1), end)
    elif before[0].lstrip().startswith("_"):
        tag, *value = before[0].split("#")[0].split(maxsplit=1)
        if at == start and value:
            lines[start] = f"{tag} {cif.quote(value[0].strip().strip(chr(34) + chr(39)))}"
        elif value:
            _blank(lines, at, end)  # stray text after a complete value
    return lines[start:end] != before


def _blank(lines: list[str], start: int, end: int) -> None:
    lines[start:end] = [""] * (end - start)


def _describe(lines: list[str], at: int, offset: int, cause: str) -> str:
    start, body, end = _statement(lines, at)
    if "number of values" in cause:
        tags = re.findall(r"(?<!\S)_\S+", " ".join(lines[start:body]))
        for row in range(body, end):
            count = len(re.findall(r"'[^']*'|\"[^\"]*\"|\S+", lines[row].split("#")[0]))
            if tags and count not in (0, len(tags)):
                cut = "; is the file cut short?" if not "".join(lines[row + 1 :]).strip() else ""
                return f"line {row + offset} has {count} values, but the loop of {tags[0]} has {len(tags)} columns{cut}"
    return f"line {at + offset} is not valid CIF ({cause}): {lines[at].strip()[:60]!r}"


def _check_repeats(block: Any) -> None:
    """gemmi would answer with the first of two values, which may be the wrong one."""
    seen: dict[str, list[str]] = {}
    for item in block:
        tags = item.loop.tags if item.loop else item.pair[:1] if item.pair else []
        for tag in filter(_NEEDED.match, tags):
            values = item.loop.values if item.loop else [cif.as_string(item.pair[1])]
            if seen.setdefault(tag.lower(), values) != values:
                raise StructureError(f"{tag} occurs twice in one data block, with different values")
