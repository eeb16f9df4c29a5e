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

from lessons.text.strings import ui

TIMEOUT = 60
_EMPTY_STORE = '{"version":1,"erased":0,"entries":{}}'


class AppError(Exception):
    pass


class Session:
    def __init__(self, socket: ClientConnection, page: str) -> None:
        self.socket, self.page_hash = socket, ""
        self.page, _, self.query = page.partition("?")
        self.widget = self.fragment = ""  # the floor's button, or the carrier
        self.reply: dict[str, Any] = {}
        self.positions: dict[str, str] = {}
        self.cached: set[str] = set()
        self.drawn, self.requests = 0.0, 0

    @staticmethod
    async def open(port: int, page: str, store: str = _EMPTY_STORE) -> "Session":
        """Until the learner can act: for the product, once it has the stored progress."""
        address = f"ws://127.0.0.1:{port}/_stcore/stream"
        protocols = [Subprotocol("streamlit")]
        socket = await connect(address, subprotocols=protocols, max_size=None, proxy=None)
        session = Session(socket, page)
        await session.run()
        session.drawn = time.perf_counter()
        if session.reply:
            await session.send({}, store=store)
            if not session.reply["ready"]:
                raise AppError("the store was not taken")
        return session

    def _note(self, message: ForwardMsg) -> None:
        element = message.delta.new_element
        kind = element.WhichOneof("type")
        if kind in ("exception", "text"):
            raise AppError(str(element))
        if kind == "bidi_component" and not element.bidi_component.bytes:  # not the carrier
            return
        if kind in ("button", "bidi_component"):
            self.widget, self.fragment = getattr(element, kind).id, message.delta.fragment_id
        if kind == "bidi_component":
            self.reply = json.loads(element.bidi_component.bytes)
            self.positions |= {
                k: form["position"] for k, form in self.reply.get("forms", {}).items()
            }

    async def run(self, *pressed: WidgetState) -> float:
        """Seconds from the click to the end of the run that it causes."""
        request = BackMsg()
        state = request.rerun_script
        state.page_name, state.page_script_hash = self.page, self.page_hash
        state.fragment_id, state.query_string = self.fragment, self.query
        state.cached_message_hashes.extend(self.cached)
        state.widget_states.widgets.extend(pressed)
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

    async def click(self) -> float:
        return await self.run(WidgetState(id=self.widget, trigger_value=True))

    async def send(self, request: dict[str, object], **more: str) -> float:
        self.requests += 1
        known = {"visit": self.reply["visit"], "seen": self.reply["number"], **more}
        message = {**known, "requests": [{**request, "number": self.requests}]}
        name = f"$$STREAMLIT_INTERNAL_KEY_{self.widget}__events"
        payload = json.dumps([{"event": "message", "value": message}])
        return await self.run(WidgetState(id=name, json_trigger_value=payload))

    async def press(self, form: str, name: str, **fields: str) -> float:
        position = self.positions[form]
        took = await self.send({"form": form, "position": position, "name": name, "fields": fields})
        redrawn = self.reply.get("forms", {}).get(form, {}).get("slots")  # a look stores nothing
        if ui("browser.crash") in (redrawn or {}).get("report", ""):
            raise AppError(f"{name} failed")
        if not redrawn and not self.reply["unsaved"]:
            raise AppError(f"{name} did nothing")
        return took
