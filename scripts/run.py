"""Runs `printables` from the checkout, installing what it needs first: python scripts/run.py make all"""

import signal
import subprocess
import sys

from environment import prepare

if __name__ == "__main__":
    command = subprocess.Popen([prepare(), "-m", "printables", *sys.argv[1:]])
    # Ctrl-C reaches the command too, and is its to answer.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    sys.exit(command.wait())
