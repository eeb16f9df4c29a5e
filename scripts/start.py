"""Set up `.venv`, then serve the course, run every check, or walk it in three browsers.

python3 scripts/start.py [Streamlit flags]
python3 scripts/start.py test [pytest arguments]
python3 scripts/start.py browsers [pytest arguments]
"""

import hashlib
import os
import shutil
import subprocess
import sys
import venv
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
VENV = ROOT / ".venv"
TOOLS = VENV / ("Scripts" if os.name == "nt" else "bin")


def run(tool: str, *arguments: str) -> None:
    """A tool of `.venv`, or one given by its whole path."""
    if code := subprocess.call([str(TOOLS / tool), *arguments], cwd=ROOT):
        sys.exit(code)


def install(name: str, *requirements: str) -> None:
    """Once per change of the dependencies, so that a later start needs no network."""
    declared = b"".join((ROOT / f).read_bytes() for f in ("requirements.txt", "pyproject.toml"))
    stamp, digest = VENV / f"{name}.installed", hashlib.sha256(declared).hexdigest()
    if stamp.exists() and stamp.read_text() == digest:
        return
    if not any(TOOLS.glob("pip*")):
        venv.create(VENV, with_pip=True)
    run("python", "-m", "pip", "install", "--disable-pip-version-check", "-q", *requirements)
    stamp.write_text(digest)


def check_browser_code() -> None:
    """Types, lint, and that the committed bundle is what its sources make."""
    if not (npm := shutil.which("npm")):
        sys.exit("Les tests demandent Node.js 18 ou plus récent, avec npm. Le cours s'en passe.")
    stamp, declared = ROOT / "node_modules" / ".installed", (ROOT / "package.json").read_bytes()
    if not stamp.exists() or stamp.read_bytes() != declared:
        run(npm, "install", "--silent", "--no-audit", "--no-fund", "--ignore-scripts")
        stamp.write_bytes(declared)
    run(npm, "run", "--silent", "check")
    fresh = ROOT / "node_modules" / ".bundle.js"
    run(npm, "run", "--silent", "bundle", "--", f"--outfile={fresh}")
    if fresh.read_bytes() != (ROOT / "widgets" / "bundle.js").read_bytes():
        sys.exit("widgets/bundle.js is stale: run `npm run bundle`, and commit it.")


def check_types() -> None:
    run("mypy")
    run("mypy", "--platform=win32", "--cache-dir=.mypy_cache/win32", "deploy", "scripts")


def walk_in_browsers(arguments: list[str]) -> None:
    """WebKit has no headless mode, so it gets a virtual screen where there is no real one."""
    install("browsers", "-e", ".[dev,browsers]")
    screen = None if os.environ.get("DISPLAY") else shutil.which("xvfb-run")
    command = [screen, "-a", str(TOOLS / "pytest")] if screen else ["pytest"]
    run(*command, "-q", "tests/engines/walk.py", *arguments)


def main(arguments: list[str]) -> None:
    if sys.version_info < (3, 11):  # noqa: UP036 (this runs before pip can say so)
        sys.exit("Il faut Python 3.11 ou plus récent.")
    if arguments[:1] == ["browsers"]:
        return walk_in_browsers(arguments[1:])
    if arguments[:1] != ["test"]:
        install("app", "-e", ".")
        sys.exit(subprocess.call([str(TOOLS / "python"), str(ROOT / "launcher.py"), *arguments]))
    with ThreadPoolExecutor() as meanwhile:
        browser_code = meanwhile.submit(check_browser_code)
        install("dev", "-e", ".[dev]")
        run("ruff", "check", ".")
        run("ruff", "format", "--check", ".")
        types = meanwhile.submit(check_types)
        run("lint-imports")
        browser_code.result()
        run("pytest", "-n", "3", "--dist", "worksteal", "-q", *arguments[1:])
        types.result()


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
