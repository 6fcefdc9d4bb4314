"""Times the web page: from a change in a form to its preview, and twenty packs asked for at once."""

import json
import re
import shutil
import statistics
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlencode
from urllib.request import ProxyHandler, build_opener

import pypdfium2
from playwright.sync_api import Page, sync_playwright

CLASS, SCHOOL, PACKS, CHANGES = 28, 20_000, 20, 6
QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]
FORMS = {
    "/games/bingo-20": {},
    "/pack": {"names": "\n".join(f"Pupil{number}" for number in range(CLASS))},
    "/trip": {"kid": "Mia", "age": "6"},
    "/booklet": {},
}
# From the click until the new pictures can be painted, by the browser's own clock.
CHANGE_THE_INK = """async () => {
  const start = performance.now(), spread = document.querySelector(".spread");
  const changed = new Promise((done) => new MutationObserver(done).observe(spread, { childList: true }));
  document.querySelector("[name=ink]:not(:checked)").click();
  await changed;
  await Promise.all([...spread.querySelectorAll("img")].map((picture) => picture.decode()));
  return (performance.now() - start) / 1000;
}"""


def preview_seconds(page: Page, url: str, fields: dict[str, str]) -> list[float]:
    page.goto(url)
    for name, text in fields.items():
        page.locator(f"[name={name}]").first.fill(text)
    page.wait_for_selector(".desk[aria-busy=false] figure")
    return [page.evaluate(CHANGE_THE_INK) for _ in range(CHANGES)]


def tell(what: str, seconds: list[float]) -> None:
    print(f"  {what:<16} median {statistics.median(seconds):.2f} s, slowest {max(seconds):.2f} s")


def time_previews(url: str) -> None:
    print("From a change to its preview (target: 0.5 s)")
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=QUIET)
        page = browser.new_page(locale="en-GB")
        for path, fields in FORMS.items():
            seconds = preview_seconds(page, url + path, fields)
            tell(path, seconds)
        school = browser.new_page(locale="en-GB")
        school.goto(f"{url}/pack?game=bingo-20")
        school.fill("[name=pupils]", str(SCHOOL))
        school.click("[value=download]")
        school.wait_for_selector("progress[value]", timeout=0)
        tell("during a pack", preview_seconds(page, f"{url}/games/bingo-20", {}))


def time_packs(url: str) -> None:
    classes = [{f"Room{room}Pupil{number}x" for number in range(CLASS)} for room in range(PACKS)]

    def pack(names: set[str]) -> bytes:
        fields = urlencode({"mended": json.dumps([{"name": name} for name in sorted(names)])})
        with build_opener(ProxyHandler({})).open(f"{url}/pack/pdf", fields.encode()) as response:
            return response.read()

    start = time.perf_counter()
    with ThreadPoolExecutor(PACKS) as pool:
        files = list(pool.map(pack, classes))
    seconds = time.perf_counter() - start
    right = sum(names_in(file) == names for file, names in zip(files, classes, strict=True))
    print(f"{PACKS} packs for {CLASS} pupils at once: {seconds:.1f} s, {right} with exactly their own names")


def names_in(pdf: bytes) -> set[str]:
    with pypdfium2.PdfDocument(pdf) as document:
        text = " ".join(page.get_textpage().get_text_range() for page in document)
    return set(re.findall(r"Room\d+Pupil\d+x", text))


def main() -> None:
    command = [sys.executable, "-m", "printables", "serve", "--no-browser", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as server:
        try:
            url = re.search(rb"http://[\d.:]+", server.stdout.readline())[0].decode("ascii")
            time_previews(url)
            time_packs(url)
        finally:
            server.terminate()


if __name__ == "__main__":
    main()
