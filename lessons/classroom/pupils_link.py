"""The address that pupils type or scan."""

import re
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from lessons.course import course
from lessons.text.markup import svg, tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError

_HOST_FRAME = "/~/+"  # where Community Cloud serves the app inside its own page
_QUIET_ZONE = 4


def _only_this_machine(host: str) -> bool:
    try:
        address = ip_address(host)
    except ValueError:
        return host.rstrip(".").split(".")[-1] == "localhost" or bool(re.fullmatch(r"[\d.]+", host))
    return address.is_loopback or address.is_unspecified


def pupils_address(typed: str) -> str:
    """The 20-minute path on the site at this address, whichever of its pages was given."""
    text = typed.strip()
    try:
        if "://" not in text:  # a bare number or port is a school's own machine, with no TLS
            text = ("http://" if re.match(r"[\d.]+\b|[^/]*:\d", text) else "https://") + text
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.port != 0 and not parts.username
    except ValueError:
        sound = False
    sound = sound and text.isprintable() and len(text.encode()) <= 200
    if not sound or not parts.hostname or re.search(r'[\s<>"\\]', text):
        raise TypingError(ui("classroom.address.unreadable"))
    if _only_this_machine(parts.hostname):
        raise TypingError(ui("classroom.address.local"))
    folder, _, last = parts.path.partition(_HOST_FRAME)[0].rstrip("/").rpartition("/")
    base = folder if last in course.PAGES else f"{folder}/{last}"
    return f"{parts.scheme}://{parts.netloc}{base}/express"


def qr_code(address: str) -> Markup:
    rows = segno.make_qr(address, error="m").matrix
    dark = "".join(f"M{x + _QUIET_ZONE} {y + _QUIET_ZONE}h1v1h-1z"
                   for y, row in enumerate(rows) for x, on in enumerate(row) if on)  # fmt: skip
    side = len(rows) + 2 * _QUIET_ZONE
    shapes = tag("rect", width=side, height=side, fill="#fff"), tag("path", d=dark, fill="#000")
    label = ui("classroom.address.qr", address=address)
    return svg("qr", (side, side), label, shapes, shape_rendering="crispEdges")
