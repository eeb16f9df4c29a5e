"""What keeps a click cheap leans on Streamlit's insides: an upgrade must not undo it unseen."""

import asyncio
import inspect
import tomllib

import pytest
from streamlit import config
from streamlit.components.v2.bidi_component.main import BidiComponentMixin
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import Runtime

from benchmarks.session import Session
from lessons.course import course
from tests.pages import ROOT
from tests.server import Server


def test_the_settings_that_keep_a_class_fast_exist_and_are_set():
    settings = tomllib.loads((ROOT / ".streamlit/config.toml").read_text())
    assert settings["runner"] == {
        "postScriptGC": False,
        "magicEnabled": False,
        "parallelMaxWorkers": 1,
    }
    assert settings["browser"]["gatherUsageStats"] is False
    assert settings["global"]["minCachedMessageSize"] > 1e8
    assert {"runner.postScriptGC", "runner.parallelMaxWorkers", "global.minCachedMessageSize"} <= {
        *config._config_options_template
    }


@pytest.mark.parametrize(
    ("reader", "name"),
    [
        (BidiComponentMixin._bidi_component, "= make_bidi_component_presenter("),
        (Runtime._loop_coroutine, "sleep(MESSAGE_FLUSH_INTERVAL_SECS)"),
    ],
)
def test_streamlit_still_uses_the_names_that_we_replace(reader, name):
    assert name in inspect.getsource(reader)


async def openings_of_a_click_a_full_run_and_a_click(port):
    session = await Session.open(port, "attaquer?etape=attaque-de-brann")
    receive, messages = session.socket.recv, []

    async def keep(**options):
        messages.append(ForwardMsg.FromString(data := await receive(**options)))
        return data

    session.socket.recv = keep
    await session.press("attaque-de-brann", "attack")
    session.fragment = ""
    await session.run()
    await session.press("attaque-de-brann", "attack")
    await session.socket.close()
    return [one for one in messages if one.HasField("new_session")]


def test_a_click_opens_like_a_full_run_without_the_pages_and_themes():
    with Server() as server:
        openings = asyncio.run(openings_of_a_click_a_full_run_and_a_click(server.port))
    assert [len(one.metadata.run.fragment_ids) for one in openings] == [1, 0, 1]
    assert len({one.metadata.run.script_run_id for one in openings}) == 3
    first, full, second = (one.new_session for one in openings)
    assert len(full.app_pages) == len(course.PAGES)
    full.ClearField("app_pages")
    full.ClearField("custom_theme")
    assert first == full == second
