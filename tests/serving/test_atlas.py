import csv
import json
import re
import shutil

import matplotlib.image
import nbformat
import pandas as pd
import pytest
from nbclient import NotebookClient
from playwright.sync_api import expect

import qmatlas
from support import EXAMPLES, MGB2, STORED, run
from support.browser import CHROMIUM, browser_page
from support.crystals import binary
from support.servers import serving

needs_browser = pytest.mark.skipif(not CHROMIUM, reason="needs Chromium on PATH")
expect.set_options(timeout=20_000)
HOSTILE = "<img src=x onerror=alert(1)>.cif"


def saved(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).click()
    return download.value.path()


def upload(page, name, text):
    page.locator("#files").set_input_files({"name": name, "mimeType": "text/plain", "buffer": text.encode()})


@needs_browser
def test_exploring_the_references(project):
    for number, kind in enumerate(["A15", "CsCl", "rock salt", "fluorite"] * 3):
        (project / "examples" / f"made{number}.cif").write_text(binary(kind, ["Nb", "V", "Ta"][number % 3], "Si"))
    qmatlas.build_map("examples", "mine", "composition", "pca")
    qmatlas.Client(model="2").screen("examples", "screened.parquet", workers=1)
    with serving(project, "--model", "2", "--map", "mine") as server, browser_page() as (page, errors, asked):
        page.goto(server.url)
        status = page.locator("#status")
        expect(status).to_have_text(re.compile(r"^(\d+) of \1 materials"))
        page.get_by_label("With the elements").fill("Nb -Sn")
        page.get_by_label("Prototype", exact=True).fill("ab3")
        expect(status).to_have_text(re.compile("^11 of"))
        page.get_by_label("Colour by").select_option("family")
        page.get_by_label("2-D").check()
        expect(page).to_have_url(re.compile("colour=family&flat=1"))
        page.reload()
        expect(status).to_have_text(re.compile("^11 of"))
        expect(page.locator("#marks")).to_have_attribute("aria-label", re.compile("Family.*other"))

        page.get_by_role("button", name="Lasso").click()
        box = page.locator("#scene").bounding_box()
        page.mouse.move(box["x"] + 2, 2)
        page.mouse.down()
        for x, y in ((1, 0), (1, 1), (0, 1), (0, 0)):
            page.mouse.move(box["x"] + 2 + x * (box["width"] - 4), 2 + y * (box["height"] - 4), steps=3)
        page.mouse.up()
        expect(page.locator("#selection")).to_contain_text(re.compile("11 selected.*AB3 100%"))
        assert {row["formula"][:2] for row in csv.DictReader(saved(page, "Save as CSV").read_text().splitlines())} == {
            "Nb"
        }

        page.goto(f"{server.url}/#search=B2Mg")
        page.get_by_role("button", name="MgB2 · MgB2").press("Enter")
        expect(page.locator("#details")).to_contain_text("Reported Tc (K)39")
        page.get_by_role("button", name="Select all shown").press("Enter")
        expect(page.locator("#selection")).to_contain_text("2 selected")
        page.locator("[name=map]").select_option("mine")
        expect(page.locator("#selection")).to_contain_text(re.compile("1 selected.*191 100%"))

        page.goto(f"{server.url}/#arrows=1")
        page.locator("#overlay").set_input_files("screened.parquet")
        expect(status).to_have_text("20 screened structures, in green")
        before = page.url
        page.locator("#scene").press("ArrowLeft")
        assert page.url != before and matplotlib.image.imread(saved(page, "Save PNG"), "png").std() > 0.02

        upload(page, "MgB2.cif", MGB2.read_text())
        page.locator("#cards li button").last.click()
        expect(page.locator("#details")).to_contain_text("Predicted tc")
    assert not errors and all(url.startswith((server.url, "blob:", "data:")) for url in asked)


@needs_browser
def test_cards_on_the_starter_behind_a_token(tmp_path, client):
    with serving(tmp_path, QMATLAS_TOKEN="s3cret") as server, browser_page() as (page, errors, _):
        page.goto(server.url)
        page.get_by_label("This server needs its token").fill("s3cret")
        page.keyboard.press("Enter")
        expect(page.locator("#status")).to_have_text("Where known crystals lie")
        expect(page.locator("#unnamed")).to_contain_text("dvc repro")
        upload(page, HOSTILE, (EXAMPLES / "La2CuO4.cif").read_text())
        card = page.locator("#cards article").last
        expect(card).to_contain_text(HOSTILE)
        upload(page, HOSTILE, "junk\n")
        expect(page.locator("#cards article").first).to_contain_text("the file is not a CIF")
        card.get_by_text("Why?").click()
        expect(card).to_contain_text("Along z1 here")
        card.get_by_text("Dope it").click()
        card.get_by_label("with", exact=True).fill("Sr")
        card.get_by_label("to x =").fill("0.3")
        card.get_by_role("button", name="Scan").click()
        card.get_by_role("slider").fill("25")
        expect(card).to_contain_text(f"Sr0.15La1.85CuO4, tc {client.embed(EXAMPLES / 'LSCO.cif').tc:.3g} K")
        paste = "text => { const clipboardData = new DataTransfer(); clipboardData.setData('text', text);"
        page.evaluate(
            paste + "document.dispatchEvent(new ClipboardEvent('paste', {clipboardData})) }", MGB2.read_text()
        )
        expect(page.locator("#cards article").first).to_contain_text(
            f"at {client.embed(MGB2).tc_if_superconducting:.1f} K"
        )
        assert page.locator("img").count() == 0
    assert [error for error in errors if "401" not in error] == []


@needs_browser
def test_an_export_opens_with_no_server(tmp_path):
    shutil.copy(MGB2, name := "<!--<script>.cif")
    run("qmatlas", "atlas", name, "--export", "atlas.html", "--model", STORED / "bundle-1", "--map", STORED / "map-1")
    with browser_page() as (page, errors, asked):
        page.goto((tmp_path / "atlas.html").as_uri())
        page.get_by_label("Formula or id").fill("mp-12")
        expect(page.locator("#found li").first).to_contain_text("mp-12")
        page.get_by_text("Why?").click()
        expect(page.locator("#cards")).to_contain_text(re.compile(f"{re.escape(name)}.*Along z1"))
    assert not errors and [url for url in asked if url.startswith("http")] == []


def test_an_export_of_own_data_needs_the_flag(project):
    assert "own data" in run("qmatlas", "atlas", "--export", "atlas.html", "--model", "2", status=2).stderr


def test_chemiscope(tmp_path, client):
    run("qmatlas", "atlas", MGB2, EXAMPLES / "LSCO.cif", "--chemiscope", "out.json")
    written = json.loads((tmp_path / "out.json").read_text())
    assert written["structures"][0]["names"] == ["Mg", "B", "B"] and written["structures"][1]["size"] == 14
    assert (
        pd.DataFrame({name: column["values"] for name, column in written["properties"].items()})["tc"][0]
        == client.embed(MGB2).tc
    )


def test_the_example_notebook_shows_a_card_and_figures():
    notebook = nbformat.read(EXAMPLES / "tour.ipynb", 4)
    NotebookClient(notebook, resources={"metadata": {"path": EXAMPLES}}).execute()
    shown = [output.get("data", {}) for cell in notebook.cells for output in cell.get("outputs", [])]
    assert "<b>MgB2</b>" in shown[0]["text/html"] and sum("image/png" in data for data in shown) == 2


def test_a_card_keeps_names_as_text(client):
    shutil.copy(MGB2, HOSTILE)
    assert "<img" not in client.embed(HOSTILE)._repr_html_()
