import sys

from label_factory.cli import main

sys.exit(main())
