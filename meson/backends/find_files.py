"""usage: find_files.py FOLDER PATTERN...    Meson has no wildcards of its own."""

import sys
from pathlib import Path

folder, *patterns = sys.argv[1:]
for pattern in patterns:
    for path in sorted(Path(folder).glob(pattern)):
        print(path)
