import json

import jsonschema
import pytest

from tests.support.commands import REPOSITORY
from tests.support.translating import decuda, write_tree

SCHEMA = json.loads((REPOSITORY / "docs/report.schema.json").read_text())
SOURCES = {
    "in/with space.cu": '#include "a.cuh"\n/* é */ __global__ void k() { asm("ret;"); }\n',
    "in/a.cuh": "#if __CUDA_ARCH__ > 600\n#endif\n",
    "in/binary.cu": b"\0",
    "in/host.cpp": "int a = cudaFree(0);",
}


@pytest.fixture
def migrated(tmp_path, monkeypatch):
    monkeypatch.chdir(write_tree(tmp_path, SOURCES))
    decuda(
        "migrate", "-i", "in", "-o", "out", "-thip", "-tsycl", "--sarif", "found.sarif", "--no-host-sources"
    )
    return tmp_path


def test_the_json_report_follows_its_schema(migrated):
    (path,) = migrated.glob("out/migration-report.json.*")
    report = json.loads(path.read_text())
    jsonschema.validate(report, SCHEMA)
    statuses = {file["path"]: file["targets"]["sycl"]["status"] for file in report["files"]}
    assert statuses == {"a.cuh": "translated", "binary.cu": "failed", "with space.cu": "partial"}
    assert report["host_sources_left"] == ["host.cpp"]
    outcomes = [outcome for file in report["files"] for outcome in file["targets"].values()]
    assert [(migrated / "out" / name).exists() for outcome in outcomes for name in outcome["outputs"]] == [
        True
    ] * 4
    del report["files"][0]["targets"]["hip"]["diagnostics"][0]["id"]
    with pytest.raises(jsonschema.ValidationError):
        jsonschema.validate(report, SCHEMA)


def test_sarif_has_what_code_scanning_requires(migrated):
    document = json.loads((migrated / "found.sarif").read_text())
    (run,) = document["runs"]
    assert document["version"] == "2.1.0"
    rules = run["tool"]["driver"]["rules"]
    for rule in rules:
        assert rule["help"]["text"]
        assert all(0 < len(rule[each]["text"]) <= 1024 for each in ("shortDescription", "fullDescription"))
    found = set()
    for result in run["results"]:
        assert rules[result["ruleIndex"]]["id"] == result["ruleId"]
        artifact, region = result["locations"][0]["physicalLocation"].values()
        assert run["originalUriBaseIds"][artifact["uriBaseId"]] == {"uri": f"{migrated.as_uri()}/"}
        edges = (region[each] for each in ("startLine", "startColumn", "endLine", "endColumn"))
        found.add((result["level"], artifact["uri"], *edges))
    assert found == {
        ("warning", "in/a.cuh", 1, 5, 1, 24),
        ("error", "in/binary.cu", 1, 1, 1, 1),
        ("error", "in/with%20space.cu", 2, 31, 2, 45),
    }


def test_sarif_fingerprints_tell_lines_apart_and_outlast_edits_above_them(tmp_path):
    def fingerprints(source):
        write_tree(tmp_path, {"a.cu": source})
        decuda("migrate", "-thip", "-i", tmp_path, "-o", "out", "--dry-run", "--sarif", tmp_path / "found")
        results = json.loads((tmp_path / "found").read_text())["runs"][0]["results"]
        return [result["partialFingerprints"]["primaryLocationLineHash"] for result in results]

    source = '__device__ void f() { asm("ret;"); }\n' * 8
    before = fingerprints(source)
    assert len(set(before)) == 8
    assert fingerprints("// new\n" + source.replace("_ void", "_   void").replace("\n", "\r\n")) == before


def test_a_report_never_replaces_a_source(migrated):
    done = decuda("migrate", "-i", "in", "-o", "out", "-thip", "--html", "in/a.cuh")
    assert "in/a.cuh: error: this is one of the inputs" in done.stderr
    assert (migrated / "in/a.cuh").read_text() == SOURCES["in/a.cuh"]
