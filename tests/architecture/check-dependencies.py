#!/usr/bin/env python3
"""check-dependencies.py SOURCE_DIRECTORY BUILD_DIRECTORY

Checks, in TAP, that source directories depend one way, by #include and by linker symbol."""
import json
import re
import subprocess
import sys
from pathlib import Path

# Each layer, with its directories in order. A directory uses only itself and those before it.
DIRECTORIES = {
    "sim": "include core setup path state combat ship troop ai mission battle",
    "editor/model": "document schema pack stats ship map scene playback analysis project balance",
    "editor/io": "storage formats image pack tables replay balance editing",
    "editor/render": "common map ship stats scene battle balance",
    "editor/ui": "widgets common ship stats scene pack tileset map analysis battle balance app",
    "editor/cli": "",
    "editor/image-decoder": "",
}

# The other layers that each may use.
LOWER_LAYERS = {
    "sim": [],
    "editor/model": ["sim"],
    "editor/io": ["sim", "editor/model"],
    "editor/render": ["sim", "editor/model"],
    "editor/ui": ["sim", "editor/model", "editor/io", "editor/render"],
    "editor/cli": ["sim", "editor/model", "editor/io", "editor/render"],
    "editor/image-decoder": ["editor/model", "editor/io"],
}

FILES_AND_OUTPUT = (
    r"f?open(at)?(64)?|opendir|f?l?stat(64)?|realpath|(__)?v?f?printf(_chk)?|f?puts|fwrite|std(out|err)"
    r"|g_print(err)?|g_dir_open|g_mapped_file_new|g_get_current_dir|g_key_file_(load_from|save_to)_file"
    r"|g_file_(test|get_contents|set_contents\w*|new_for_path)"
)

# The library symbols that each layer must not use.
FORBIDDEN_SYMBOLS = {
    "sim": FILES_AND_OUTPUT + r"|g_\w+",
    "editor/model": FILES_AND_OUTPUT + r"|(json|csv|cairo|gtk|gdk)_\w+|xml\w+",
    "editor/io": r"(gtk|adw)_\w+",
    "editor/render": r"(gtk|adw)_\w+",
    "editor/cli": r"(gtk|adw)_\w+",
}

# State is a typed member, never a string or quark key on an object.
KEYED_DATA = r"g_object_(set|get|steal|dup|replace)_q?data(_full)?"
# GTK has no getter for a widget's action groups, so this file records them on the widget.
KEYED_DATA_EXCEPTION = "editor/ui/widgets/actions.c"


def locate(path):
    """The layer of a source path, and its directory's index there; None for an unlisted one."""
    for layer, names in DIRECTORIES.items():
        if path.startswith(layer + "/"):
            name = path[len(layer) + 1 :].split("/")[0]
            if not names:
                return layer, 0
            return (layer, names.split().index(name)) if name in names.split() else None
    return None


def is_allowed(user, provider):
    (user_layer, user_index), (layer, index) = locate(user), locate(provider)
    return index <= user_index if layer == user_layer else layer in LOWER_LAYERS[user_layer]


def list_includes(top, sources):
    """Yields (user, provider, name) for each #include of a project header."""
    for source in sources:
        for name in re.findall(r'^#include "(.+)"', (top / source).read_text(), re.MULTILINE):
            roots = ["sim/include", source.split("/")[0], str(Path(source).parent), "sim"]
            found = [path for root in roots if (path := f"{root}/{name}") in sources]
            if found:
                yield source, found[0], name


def read_symbols(top, build, sources):
    """Returns the source that defines each symbol, and (source, symbol) for each use."""
    objects = {}
    for entry in json.loads((build / "compile_commands.json").read_text()):
        path = (build / entry["file"]).resolve()
        if path.is_relative_to(top) and (source := str(path.relative_to(top))) in sources:
            objects.setdefault(source, entry["output"])
    origins = {output: source for source, output in objects.items()}
    command = ["nm", "--extern-only", "--print-file-name", "--portability", *origins]
    listing = subprocess.run(command, cwd=build, check=True, capture_output=True, text=True).stdout
    definitions, uses = {}, []
    for output, symbol, kind in re.findall(r"^(.+): (\S+) (\w)", listing, re.MULTILINE):
        if kind == "U":
            uses.append((origins[output], symbol))
        else:
            definitions[symbol] = origins[output]
    return definitions, uses


def find_violations(edges):
    return [
        f"{user} uses {name} from {provider}"
        for user, provider, name in edges
        if locate(user) and locate(provider) and not is_allowed(user, provider)
    ]


def main():
    top, build = (Path(argument).resolve() for argument in sys.argv[1:])
    sources = {
        str(path.relative_to(top)) for name in ("sim", "editor") for path in (top / name).rglob("*.[ch]")
    }
    definitions, uses = read_symbols(top, build, sources)
    includes = list(list_includes(top, sources))
    calls = [(user, definitions[symbol], symbol) for user, symbol in uses if symbol in definitions]
    assert includes and calls, "found no dependencies to check"
    failures = {
        "every source is in a listed directory": [path for path in sources if not locate(path)],
        "includes follow the order": find_violations(includes),
        "calls follow the order": find_violations(calls),
        "no layer uses a forbidden library symbol": [
            f"{user} uses {symbol}"
            for user, symbol in uses
            if locate(user) and re.fullmatch(FORBIDDEN_SYMBOLS.get(locate(user)[0], ""), symbol)
        ],
        "no source attaches keyed data to an object": [
            f"{user} uses {symbol}"
            for user, symbol in uses
            if user != KEYED_DATA_EXCEPTION and re.fullmatch(KEYED_DATA, symbol)
        ],
    }
    for number, (name, lines) in enumerate(failures.items(), 1):
        print(f"{'not ok' if lines else 'ok'} {number} {name}")
        for line in sorted(lines):
            print(f"# {line}")
    print(f"1..{len(failures)}")
    return any(failures.values())


if __name__ == "__main__":
    sys.exit(main())
