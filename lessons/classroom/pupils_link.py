"""The address that pupils type or scan."""

import re
from functools import lru_cache
from ipaddress import ip_address
from urllib.parse import urlsplit

import segno
from markupsafe import Markup

from lessons.course import course
from lessons.play.places import PATH_PAGE
from lessons.text.markup import tag
from lessons.text.strings import ui
from lessons.text.typed import TypingError

_HOST_FRAME = "/~/+"  # where Community Cloud serves the app inside its own page
_PIXELS_PER_MODULE = 20
_LABEL = r"(?!-)[\w-]{1,63}(?<!-)"
_DOMAIN = re.compile(rf"(?:{_LABEL}\.)+[^\W\d_][\w-]+\.?")
_MACHINE = re.compile(rf"(?!(?:h*t+p+s*|www|\d+)$){_LABEL}")  # on a school's own network


def _check_host(host: str, *, may_be_one_word: bool) -> None:
    try:
        address = ip_address(host)
    except ValueError:
        local = host.rstrip(".").split(".")[-1] == "localhost"
        if not (local or _DOMAIN.fullmatch(host) or (may_be_one_word and _MACHINE.fullmatch(host))):
            raise TypingError(ui("classroom.address.unreadable")) from None
    else:
        local = address.is_loopback or address.is_unspecified
    if local:
        raise TypingError(ui("classroom.address.local"))


def pupils_address(typed: str, href: str = PATH_PAGE) -> str:
    """`href` on the site at this address, whichever of its pages was given."""
    text = typed.strip()
    try:
        if "://" not in text:  # a bare number or port is a school's own machine, with no TLS
            text = ("http://" if re.match(r"[\d.]+\b|[^/]*:\d", text) else "https://") + text
        parts = urlsplit(text)
        sound = parts.scheme in ("http", "https") and parts.port != 0 and not parts.username
    except ValueError:
        sound = False
    sound = sound and not re.match(r"//\w|.*:/", parts.path)  # a scheme mistyped, or typed twice
    sound = sound and text.isprintable() and len(text.encode()) <= 200
    if not sound or not parts.hostname or re.search(r'[\s<>"\\]', text):
        raise TypingError(ui("classroom.address.unreadable"))
    _check_host(parts.hostname, may_be_one_word=":" in typed)
    folder, _, last = parts.path.partition(_HOST_FRAME)[0].rstrip("/").rpartition("/")
    base = folder if last in course.PAGES else f"{folder}/{last}"
    return f"{parts.scheme}://{parts.netloc}{base}/{href}"


@lru_cache(maxsize=32)
def _symbol(address: str) -> segno.QRCode:
    return segno.make_qr(address, error="m")


def qr_picture(address: str) -> str:
    """A PNG file, as the address of a link: any word processor or school platform takes one."""
    return _symbol(address).png_data_uri(scale=_PIXELS_PER_MODULE)


def qr_code(address: str) -> Markup:
    drawing = _symbol(address).svg_inline(omitsize=True, light="#fff")
    label = ui("classroom.address.qr", address=address)
    # Smoothed edges would leave seams between the rows. The drawing inherits the style.
    crisp = "shape-rendering: crispEdges"
    return tag("div.qr", Markup(drawing), role="img", aria_label=label, style=crisp)
