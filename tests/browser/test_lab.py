"""The lab on a phone: what a setting or a roll changes is in sight."""

from playwright.sync_api import expect

from tests.browsing import TOUCH, button, card, says, settle


def test_the_odds_follow_the_distance_without_scrolling(open_tab):
    lab = card(open_tab("labo?arme=arc-court&graine=42", **TOUCH), "labo")
    lab.get_by_label("Distance (m)").fill("30")
    lab.get_by_label("Distance (m)").blur()
    says(lab.locator(".glance"), "30,25 %")
    settle(lab.page)
    assert lab.page.evaluate("scrollY") == 0
    for shown in (lab.locator(".glance"), button(lab, "Lancer")):
        expect(shown).to_be_in_viewport(ratio=1)
    button(lab, "Lancer").tap()
    for drawn in (".die.dropped", ".ring"):
        expect(lab.locator(drawn)).to_be_in_viewport(ratio=0.999)  # an SVG's box is rounded
