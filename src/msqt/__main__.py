import sys

from msqt.cli import main

sys.exit(main())
