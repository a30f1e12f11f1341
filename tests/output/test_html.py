"""The HTML report, in a real browser."""

import os

import pytest
from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.support.translating import decuda, write_tree

HOSTILE = '</script><img src=x onerror="document.title=1"> {{ 7 * 7 }} <!--'
SOURCES = {
    "<b>blocked.cu": f'// {HOSTILE}\n__global__ void k() {{ asm("ret;"); }}\nint a = cudaFree(0);\n',
    **{f"fine/{n}.cu": "int a = cudaFree(0);\n" for n in range(3)},
}


@pytest.fixture(scope="module")
def browser(chromium, chromedriver):
    options = webdriver.ChromeOptions()
    options.binary_location = str(chromium.path)
    disabled = ["gpu", "quic", "background-networking", "component-update", "sync"]
    for flag in [
        "headless",
        "no-first-run",
        *(f"disable-{each}" for each in disabled),
        *["no-sandbox"] * (os.geteuid() == 0),
    ]:
        options.add_argument(f"--{flag}")
    with webdriver.Chrome(options, webdriver.ChromeService(str(chromedriver.path))) as driver:
        yield driver


@pytest.fixture
def page(browser, tmp_path):
    write_tree(tmp_path / "in", SOURCES)
    flags = "-thip", "-tsycl", "--dry-run", "--html", tmp_path / "r.html"
    decuda("migrate", "-i", tmp_path / "in", "-o", tmp_path, *flags)
    browser.get((tmp_path / "r.html").as_uri())
    return browser


def shown(page, selector):
    return [
        element.text for element in page.find_elements(By.CSS_SELECTOR, selector) if element.is_displayed()
    ]


def press(page, *keys):
    ActionChains(page).send_keys(*keys).perform()


def wait_for(page, selector):
    WebDriverWait(page, 30).until(lambda _: shown(page, selector))


def test_from_the_matrix_to_a_diagnostic_and_back_by_keyboard(page):
    assert len(shown(page, "tbody th")) == 4
    press(page, "/", "blocked")
    assert shown(page, "tbody th, tbody td") == ["<b>blocked.cu", "1 error", "1 error"]
    press(page, Keys.TAB, Keys.TAB, Keys.ENTER)
    wait_for(page, "#name")
    assert shown(page, ".old mark")[-1:] + shown(page, ".new mark")[-1:] == ["cudaFree", "hipFree"]
    press(page, "n")
    focused = page.switch_to.active_element
    assert focused.text == "error: the PTX instruction 'ret' is not translated [decuda-inline-ptx]"
    assert "asm(" in focused.find_element(By.XPATH, "../preceding-sibling::*[1]").text
    assert shown(page, "pre") == []
    press(page, Keys.ENTER)
    assert "Way round:" in shown(page, "pre")[0]
    press(page, Keys.ESCAPE)
    wait_for(page, "tbody th")
    assert page.switch_to.active_element.text == "1 error"


def test_source_text_stays_text_and_nothing_is_fetched(page):
    page.find_element(By.LINK_TEXT, "Inline PTX").click()
    wait_for(page, "#name")
    assert f"// {HOSTILE}" in shown(page, ".line")
    assert page.find_elements(By.CSS_SELECTOR, "img, tbody b, #name b") == []
    assert page.execute_script("return performance.getEntriesByType('resource')") == []


def test_only_the_open_file_is_laid_out(page):
    assert page.find_elements(By.CSS_SELECTOR, ".line") == []
    page.find_element(By.LINK_TEXT, "translated").click()
    wait_for(page, "#name")
    assert len(page.find_elements(By.CSS_SELECTOR, ".line.old")) == 1


def test_dark_mode_follows_the_system(page):
    def brightness(scheme):
        features = [{"name": "prefers-color-scheme", "value": scheme}]
        page.execute_cdp_cmd("Emulation.setEmulatedMedia", {"features": features})
        colour = page.find_element(By.TAG_NAME, "body").value_of_css_property("background-color")
        return int(colour.partition("(")[2].partition(",")[0])

    assert brightness("dark") < 50 < 200 < brightness("light")
