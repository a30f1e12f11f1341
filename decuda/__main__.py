import sys

from decuda.cli import main

sys.exit(main())
