"""usage: write_search_path.py FILE    Rewrites the file if the environment's search path has changed."""

import os
import sys
from pathlib import Path

path = Path(sys.argv[1])
values = ascii([os.environ.get(name) for name in ("CPATH", "CPLUS_INCLUDE_PATH")])
if not path.exists() or path.read_text() != values:
    path.write_text(values)
