"""Work that Streamlit does at every click, and that our one component has no use for.

This leans on the insides of the release that `requirements.txt` pins. The app works the same
without it, only slower (docs/performance.md).
"""

from collections.abc import Callable
from typing import Any
from weakref import WeakKeyDictionary

from streamlit.components.v2.bidi_component import main as components
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.runtime import app_session, runtime
from streamlit.runtime.app_session import AppSession
from streamlit.runtime.scriptrunner_utils.run_descriptor import RunDescriptor
from streamlit.runtime.state.session_state import SessionState

_whole_opening = AppSession._create_new_session_message
_brief_openings = WeakKeyDictionary[AppSession, ForwardMsg]()


def _opening(
    session: AppSession, page_script_hash: str, run_descriptor: RunDescriptor, pages: Any = None
) -> ForwardMsg:
    """Each run first lists all pages and six themes. A browser skips both in a fragment's run."""
    if run_descriptor.fragment_ids and (brief := _brief_openings.get(session)):
        message = ForwardMsg(new_session=brief.new_session)
        message.new_session.page_script_hash = page_script_hash
        app_session._set_run_identity(message, run_descriptor)
        return message
    message = _whole_opening(session, page_script_hash, run_descriptor, pages)
    _brief_openings[session] = brief = ForwardMsg(new_session=message.new_session)
    brief.new_session.ClearField("app_pages")
    brief.new_session.ClearField("custom_theme")
    return message


def _presenter(events_id: str, *_: object) -> Callable[[object, SessionState], object]:
    """What `st.session_state` holds for a component: here, its events alone.

    Streamlit's own defines a class at each reading, so that state can be written back.
    """

    def present(_: object, state: SessionState) -> object:
        return {one["event"]: one["value"] for one in state[events_id] or ()}

    return present


def tune() -> None:
    for owner, name, ours in (
        (AppSession, "_create_new_session_message", _opening),
        (components, "make_bidi_component_presenter", _presenter),
        # A reply that just misses a flush waits this long. Streamlit's 5 ms let a placeholder be
        # replaced before it shows, and we have none.
        (runtime, "MESSAGE_FLUSH_INTERVAL_SECS", 0.001),
    ):
        setattr(owner, name, ours)
