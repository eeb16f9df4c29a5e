"""One tab, speaking Streamlit's websocket protocol as a browser does."""

import asyncio
import json
import time
from typing import Any

from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from streamlit.proto.WidgetStates_pb2 import WidgetState
from websockets.asyncio.client import ClientConnection, connect
from websockets.typing import Subprotocol

TIMEOUT = 60
_EMPTY_STORE = '{"version":1,"erased":0,"entries":{}}'


class AppError(Exception):
    pass


class Session:
    def __init__(self, socket: ClientConnection, page: str) -> None:
        self.socket, self.page, self.page_hash = socket, page, ""
        self.widgets: dict[str, tuple[str, str, Any]] = {}  # by key: id, fragment, element
        self.values: dict[str, WidgetState] = {}  # a browser sends them all with every click
        self.cached: set[str] = set()
        self.drawn, self.presses = 0.0, 0

    @staticmethod
    async def open(port: int, page: str, store: str = _EMPTY_STORE) -> "Session":
        address = f"ws://127.0.0.1:{port}/_stcore/stream"
        protocols = [Subprotocol("streamlit")]
        socket = await connect(address, subprotocols=protocols, max_size=None, proxy=None)
        session = Session(socket, page)
        await session.run()
        session.drawn = time.perf_counter()
        if "shell" in session.widgets:
            await session.trigger("shell", "message", {"store": store})
        return session

    def _note(self, message: ForwardMsg) -> None:
        kind = message.delta.new_element.WhichOneof("type")
        if kind == "exception":
            raise AppError(message.delta.new_element.exception.message)
        element = getattr(message.delta.new_element, kind) if kind else None
        if widget_id := getattr(element, "id", None):
            key = widget_id.split("-", 2)[2]
            self.widgets[key] = widget_id, message.delta.fragment_id, element
            if kind == "text_input":
                self.values.setdefault(key, WidgetState(id=widget_id, string_value=""))

    async def run(self, fragment: str = "", *pressed: WidgetState) -> float:
        """Seconds from the click to the end of the run that it causes."""
        request = BackMsg()
        state = request.rerun_script
        state.page_name, state.page_script_hash = self.page, self.page_hash
        state.fragment_id = fragment
        state.cached_message_hashes.extend(self.cached)
        state.widget_states.widgets.extend([*self.values.values(), *pressed])
        started, drew = time.perf_counter(), False
        async with asyncio.timeout(TIMEOUT):
            await self.socket.send(request.SerializeToString())
            while True:
                message = ForwardMsg.FromString(await self.socket.recv(decode=False))
                kind = message.WhichOneof("type")
                if message.metadata.cacheable:
                    self.cached.add(message.hash)
                if kind == "navigation":
                    self.page_hash = message.navigation.page_script_hash
                elif kind == "delta":
                    drew = True
                    self._note(message)
                elif kind == "script_finished":
                    if not drew:
                        raise AppError("the click drew nothing")
                    return time.perf_counter() - started

    async def click(self, key: str) -> float:
        widget_id, fragment, _ = self.widgets[key]
        return await self.run(fragment, WidgetState(id=widget_id, trigger_value=True))

    async def trigger(self, key: str, event: str, value: object) -> float:
        widget_id, fragment, _ = self.widgets[key]
        payload = json.dumps([{"event": event, "value": value}])
        name = f"$$STREAMLIT_INTERNAL_KEY_{widget_id}__events"
        return await self.run(fragment, WidgetState(id=name, json_trigger_value=payload))

    def _seat(self, seat: str) -> Any:
        return json.loads(json.loads(self.widgets["desk"][2].json)["seats"])[seat]

    async def press(self, seat: str, do: str, typed: str) -> float:
        """A button of a question, a puzzle or a fight."""
        before, self.presses = self._seat(seat), self.presses + 1
        press = [self.presses, seat, before["version"], do, typed]
        took = await self.trigger("desk", "presses", [press])
        if self._seat(seat) == before:
            raise AppError(f"{do} did nothing")
        return took
