"""Installs what the tests need, then runs them. Further arguments go to pytest."""

import os
import shutil
import subprocess
import sys

from environment import ROOT, prepare

# Pango sets the booklet, Chromium tries the web page, and the fonts have the scripts that ours lack.
DEBIAN_PACKAGES = (
    "libpango-1.0-0",
    "libpangoft2-1.0-0",
    "libharfbuzz-subset0",
    "chromium",
    "fonts-noto-core",
    "fonts-wqy-microhei",
)
ELSEWHERE = (
    "Some tests need Pango and Chromium, and are skipped without them.\n"
    "  macOS: brew install pango, and put chromium on PATH\n"
    "  Windows: in MSYS2, pacman -S mingw-w64-x86_64-pango, and put chromium on PATH"
)


def install_system_packages() -> None:
    """Only as root; anyone else is told how."""
    if not shutil.which("apt-get"):
        print(ELSEWHERE, file=sys.stderr)
        return
    missing = [package for package in DEBIAN_PACKAGES if not _is_installed(package)]
    if not missing:
        return
    install = ["apt-get", "install", "-y", "-qq", "--no-install-recommends", *missing]
    quiet = {**os.environ, "DEBIAN_FRONTEND": "noninteractive"}
    steps = (["apt-get", "update", "-qq"], install)
    if os.geteuid() != 0 or any(
        subprocess.run(step, env=quiet, stdout=subprocess.DEVNULL).returncode for step in steps
    ):
        print(
            f"Some tests are skipped until you run: sudo apt-get install {' '.join(missing)}", file=sys.stderr
        )


def _is_installed(package: str) -> bool:
    status = subprocess.run(
        ["dpkg-query", "-W", "-f=${db:Status-Status}", package], capture_output=True, text=True
    )
    return status.stdout == "installed"


if __name__ == "__main__":
    install_system_packages()
    sys.exit(
        subprocess.call([prepare("dev"), "-m", "pytest", "-q", "-rs", "-n", "auto", *sys.argv[1:]], cwd=ROOT)
    )
