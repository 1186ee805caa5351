"""A wheel of this tree is whole, and runs away from the checkout. Nothing is downloaded."""

import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.loopback import TOKEN, LoopbackDiscord, running_remi

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs", "data", "render")


def pip(*arguments):
    command = [sys.executable, "-m", "pip", "--quiet", "--disable-pip-version-check", *arguments]
    subprocess.run([*command, "--no-index", "--no-deps"], check=True, timeout=120)


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A copy, so that no earlier build's leftovers can hide a gap."""
    folder = tmp_path_factory.mktemp("source")
    for package in PACKAGES:
        shutil.copytree(ROOT / package, folder / package, ignore=shutil.ignore_patterns("__pycache__", ".*"))
    for name in ("pyproject.toml", "README.md"):
        shutil.copy(ROOT / name, folder)
    return folder


@pytest.fixture(scope="module")
def wheel(source, tmp_path_factory):
    folder = tmp_path_factory.mktemp("wheel")
    pip("wheel", "--no-build-isolation", "--wheel-dir", folder, source)
    (file,) = folder.glob("*.whl")
    return file


@pytest.fixture
def installed_command(wheel, tmp_path):
    """`remi` in a new environment, which borrows this one's libraries but not its link to the checkout."""
    home = tmp_path / "environment"
    venv.create(home, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    pip("--python", shutil.which("python", path=paths["scripts"]), "install", wheel)
    (Path(paths["purelib"]) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    return Path(paths["scripts"]) / "remi"


def test_the_wheel_holds_every_module_migration_and_catalogue(source, wheel):
    files = [file for package in PACKAGES for file in (source / package).rglob("*") if file.is_file()]
    with zipfile.ZipFile(wheel) as archive:
        packed = {name for name in archive.namelist() if ".dist-info/" not in name}
    assert packed == {file.relative_to(source).as_posix() for file in files}


async def test_the_installed_command_runs_the_bot(installed_command, tmp_path):
    async with (
        LoopbackDiscord() as discord,
        running_remi(tmp_path, discord.url, command=[installed_command], DISCORD_TOKEN=TOKEN, PYTHONPATH="") as remi,
    ):
        await remi.says("has connected to Gateway")
    assert (tmp_path / "remi.db").exists()


def read_pins(name):
    return [Requirement(line) for line in (ROOT / name).read_text().splitlines()]


@pytest.mark.parametrize(
    ("name", "extras"),
    [("requirements.txt", []), ("requirements-demo.txt", ["demo"]), ("requirements-dev.txt", ["demo", "dev"])],
)
def test_the_pins_are_exact_and_cover_the_dependencies(name, extras):
    project = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]
    wanted = project["dependencies"] + [line for extra in extras for line in project["optional-dependencies"][extra]]
    pins = read_pins(name)
    assert all(str(pin.specifier).startswith("==") for pin in pins)
    for need in map(Requirement, wanted):
        versions = [str(pin.specifier).removeprefix("==") for pin in pins if pin.name == canonicalize_name(need.name)]
        assert versions and all(version in need.specifier for version in versions), f"run `make pins` for {need}"


def test_the_tests_run_on_the_versions_that_the_bot_runs_on():
    tested = {(pin.name, pin.specifier) for pin in read_pins("requirements-dev.txt")}
    assert {(pin.name, pin.specifier) for pin in read_pins("requirements.txt")} <= tested
