import os
import shutil
import subprocess
import sys
import zipfile

from tests.pages import ROOT

SERVE_EVERY_PAGE = """
import sys
from art_de_la_guerre import launcher
from streamlit.testing.v1 import AppTest
from streamlit.util import calc_hash

assert "unpacked" in launcher.__file__
assert (launcher.HERE / ".streamlit/config.toml").exists()
assert launcher.main(["--version"]) == 0
from lessons.course import course

assert "unpacked" in course.__file__
app = AppTest.from_file(str(launcher.HERE / "app.py"), default_timeout=60).run()
for page in course.PAGES:
    app._page_hash = calc_hash(page or "accueil")
    assert not app.run().exception and not app.text, page
    assert b"<h1" in app.get("bidi_component")[-1].proto.bytes, page
assert "pandas" not in sys.modules
"""


def test_the_wheel_serves_every_page_without_the_checkout_and_without_pandas(tmp_path):
    source, unpacked = tmp_path / "source", tmp_path / "unpacked"
    ignored = shutil.ignore_patterns(
        ".git", ".venv", ".*_cache", "build", "*.egg-info", "node_modules"
    )
    shutil.copytree(ROOT, source, ignore=ignored)
    build = [sys.executable, "-m", "build", "--wheel", "--no-isolation", "-o", tmp_path, source]
    subprocess.run(build, check=True, capture_output=True)
    with zipfile.ZipFile(next(tmp_path.glob("*.whl"))) as wheel:
        tops = {name.split("/")[0] for name in wheel.namelist() if ".dist-info" not in name}
        wheel.extractall(unpacked)
    assert tops == {"art_de_la_guerre"}
    environment = os.environ | {"PYTHONPATH": str(unpacked)}
    command = [sys.executable, "-c", SERVE_EVERY_PAGE]
    served = subprocess.run(command, cwd=tmp_path, env=environment, capture_output=True, text=True)
    assert served.returncode == 0, served.stderr
