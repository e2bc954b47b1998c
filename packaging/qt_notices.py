"""qt_notices.py SOURCE...: prints the notices of other people's code in these sources of Qt.

It takes all that the modules which Stonestep links can hold, on any system. A missing licence is an error.
"""

import json
import re
import sys
from pathlib import Path

MODULES = {"qtcore", "qtgui", "qtwidgets", "qtsvg"}


def as_list(value):
    return value if isinstance(value, list) else [value] if value else []


def licence_files(entry, folder, source):
    """Its own, or else Qt's copies of the standard licences that it names."""
    own = as_list(entry.get("LicenseFile")) + as_list(entry.get("LicenseFiles"))
    standard = re.split(r" (?:AND|OR|WITH) ", entry["LicenseId"])
    return [folder / name for name in own] or [source / "LICENSES" / f"{name}.txt" for name in standard]


def notices(source):
    for path in sorted(source.rglob("qt_attribution.json")):
        if path.relative_to(source).parts[0] == "cmake":
            continue
        for entry in as_list(json.loads(path.read_bytes(), strict=False)):  # Some have line breaks in strings.
            if entry["QDocModule"] not in MODULES or "libs" not in entry.get("QtParts", ["libs"]):
                continue
            files = [path.parent / name for name in as_list(entry.get("CopyrightFile"))]
            files += licence_files(entry, path.parent, source)
            yield "\n\n".join([f"==== In Qt: {entry['Name']} ({entry['License']}) ====",
                               *as_list(entry.get("Copyright")),
                               *(file.read_text("utf-8", "replace") for file in files)])


for argument in sys.argv[1:]:
    for notice in notices(Path(argument)):
        sys.stdout.buffer.write(f"\n\n{notice}".encode())
