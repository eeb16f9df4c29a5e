"""The three engines, through WebDriver. docs/performance.md says how to install them."""

import glob
import os
import shutil

import pytest
from selenium import webdriver

from tests.browsing import PHONE

OLDEST_FIREFOX = "128"
os.environ |= {"SE_OFFLINE": "true", "SE_AVOID_STATS": "true"}  # Selenium fetches nothing


def program(name, *elsewhere):
    found = shutil.which(name) or next((f for one in elsewhere for f in glob.glob(one)), None)
    return found or pytest.fail(f"{name} is not installed: see docs/performance.md")


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = os.path.realpath(program("firefox"))
    driver = webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver")))
    if not (version := driver.capabilities["browserVersion"]).startswith(f"{OLDEST_FIREFOX}."):
        driver.quit()
        pytest.fail(f"The first firefox on the PATH is {version}, not {OLDEST_FIREFOX}")
    driver.set_window_size(500, 800)  # it goes no narrower
    return driver


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.add_argument("--automation")
    options.binary_location = program("MiniBrowser", "/usr/lib/*/webkit2gtk-*/MiniBrowser")
    driver = webdriver.WebKitGTK(options, webdriver.WebKitGTKService(program("WebKitWebDriver")))
    driver.set_window_size(500, 800)
    return driver


def chromium():
    options = webdriver.ChromeOptions()
    for flag in ("headless", "disable-gpu", "disable-quic", "disable-background-networking"):
        options.add_argument(f"--{flag}")
    options.add_argument("--disable-component-update")
    if hasattr(os, "geteuid") and os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    options.binary_location = program("chromium")
    metrics = {"width": PHONE[0], "height": PHONE[1], "touch": True}
    options.add_experimental_option("mobileEmulation", {"deviceMetrics": metrics})
    return webdriver.Chrome(options, webdriver.ChromeService(program("chromedriver")))


ENGINES = {"firefox": firefox, "webkit": webkit, "chromium": chromium}
