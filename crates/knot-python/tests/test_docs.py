"""The examples in the docstrings, the manual and the notebook."""

import ast
import doctest
import importlib
import inspect
import pkgutil
from fractions import Fraction
from pathlib import Path

import knotgames as kg
import nbformat
import pytest
from jupyter_client.manager import AsyncKernelManager
from nbclient import NotebookClient

MODULES = [kg, *(importlib.import_module(found.name) for found in pkgutil.walk_packages(kg.__path__, "knotgames."))]


def test_the_docstrings():
    names = {"kg": kg, "Fraction": Fraction}
    results = [doctest.testmod(module, globs=names) for module in MODULES]
    assert sum(result.failed for result in results) == 0
    assert sum(result.attempted for result in results) > 50


@pytest.mark.parametrize("page", ["docs/python.md", "crates/knot-python/README.md"])
def test_the_manual(page, root):
    failed, attempted = doctest.testfile(str(root / page), module_relative=False, encoding="utf-8")
    assert attempted and not failed


def test_every_function_has_an_example():
    for module in (kg, kg.monoid, kg.impartial, kg.partizan):
        for name in getattr(module, "__all__", dir(module)):
            if inspect.isfunction(function := getattr(module, name)) and name[0] != "_":
                assert ">>>" in function.__doc__, name


def test_type_checkers_see_the_names_that_the_package_has():
    imports = [node for node in ast.walk(ast.parse(Path(kg.__file__).read_text())) if isinstance(node, ast.ImportFrom)]
    declared = set()
    for node in (node for node in imports if node.level):
        for alias in node.names:
            declared.update(
                importlib.import_module(f"knotgames.{node.module}").__all__ if alias.name == "*" else [alias.name]
            )
    assert declared == set(kg.__all__)
    assert all(getattr(kg, name) for name in declared)
    assert Path(kg.__file__).with_name("py.typed").exists()


def test_the_notebook_runs_and_shows_a_table_pictures_and_progress(root):
    notebook = nbformat.read(root / "docs/pretzels.ipynb", as_version=4)
    progress = "kg._progress.PATIENCE = 0\n_ = kg.census(6, summary=True)"
    notebook.cells.append(nbformat.v4.new_code_cell(progress))
    # Sockets in the scratch directory, so that no port can be taken.
    manager = AsyncKernelManager(transport="ipc", ip="kernel")
    client = NotebookClient(notebook, km=manager, timeout=600, startup_timeout=600)
    client.execute(cleanup_kc=True)
    outputs = [output for cell in notebook.cells for output in cell.get("outputs", [])]
    assert {"text/html", "image/svg+xml", "image/png"} <= {
        kind for output in outputs for kind in output.get("data", {})
    }
    assert [output["data"] for output in notebook.cells[-1].outputs] == [{"text/plain": ""}]
