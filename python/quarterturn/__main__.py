"""The command `qturn`."""

import signal
import sys
from glob import glob

from . import _native


def main() -> None:
    # Python's own handler would wait for the engine to finish.
    signal.signal(signal.SIGINT, signal.SIG_DFL)
    words = sys.argv[1:]
    if sys.platform == "win32":
        # Its shells leave `*.toml` for the program to expand. A bracket is only a bracket there.
        words = [match for word in words for match in sorted(glob(word.replace("[", "[[]"))) or [word]]
    sys.exit(_native.main(["qturn", *words]))


if __name__ == "__main__":
    main()
