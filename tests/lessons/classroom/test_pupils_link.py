from xml.etree import ElementTree

from lessons.classroom.pupils_link import qr_code


def test_the_qr_code_is_one_labelled_image_that_scales_on_a_white_margin():
    address = "https://a.fr/x&y/express"
    image = ElementTree.fromstring(qr_code(address))
    assert (image.get("class"), image.get("role")) == ("qr", "img")
    assert address in image.get("aria-label")
    (drawing,) = image
    # 24 bytes at level M take version 2: 25 modules, and a quiet zone of 4 on each side.
    assert (drawing.get("viewBox"), drawing.get("width")) == ("0 0 33 33", None)
    assert drawing[0].get("fill") == "#fff"
