"""A teacher's lesson, uploaded and then seen in each of the three ways."""

from base64 import b64encode

from tests.pages import buttons_of, open_page


def _slides(tab):
    (key,) = tab.views
    seen = [tab.markup]
    while "next" in buttons_of(tab.views[key]):
        seen.append(tab.send(tab.request(key, "next")).markup)
    return "".join(seen)


class RefusedError(Exception):
    pass


def everywhere(written):
    """HTML by place. The tab fails on a page that does."""
    tab = open_page("classe")
    tab.press("@upload", "upload", base64=b64encode(written.encode()).decode())
    if "adopted" not in tab.reply:
        assert "à corriger" in tab.words
        raise RefusedError(tab.shown("@upload"))
    paper = ""
    for name in ("sheet", "key"):
        tab.press("@upload", name)
        paper += "".join(file["text"] for file in tab.reply["downloads"].values())
    page = tab.follow("classe?plan=ma-lecon").markup
    slides = _slides(tab.follow("classe?plan=ma-lecon&projection=1"))
    return {"page": page, "slides": slides, "paper": paper}
