"""The Dockerfile's steps, taken outside Docker, give a whole `remi` that runs. Nothing is downloaded."""

import asyncio
import json
import os
import re
import shlex
import shutil
import subprocess
import sys
import sysconfig
import tomllib
import venv
from pathlib import Path

import pytest
from packaging.requirements import Requirement
from packaging.utils import canonicalize_name

from tests.cli.conftest import free_port
from tests.loopback import CONNECTED, TOKEN, LoopbackDiscord, running_remi

ROOT = Path(__file__).parents[1]
PACKAGES = ("bot", "cogs", "data", "render")
LITTER = shutil.ignore_patterns("__pycache__", ".*")


def steps(*kinds):
    lines = (ROOT / "Dockerfile").read_text().replace("\\\n", " ").splitlines()
    return [(kind, rest) for kind, _, rest in (line.partition(" ") for line in lines) if kind in kinds]


def only(kind):
    ((_kind, rest),) = steps(kind)
    return rest


@pytest.fixture(scope="module")
def image(tmp_path_factory):
    """A new environment, which borrows this one's libraries but not its link to the checkout."""
    home, source = tmp_path_factory.mktemp("environment"), tmp_path_factory.mktemp("source")
    venv.create(home, symlinks=sys.platform != "win32")
    paths = sysconfig.get_paths("venv", vars={"base": home, "platbase": home})
    (Path(paths["purelib"]) / "libraries.pth").write_text(sysconfig.get_path("purelib"))
    for kind, rest in steps("COPY", "RUN"):
        first, *words = shlex.split(rest)
        if kind == "COPY":
            for name in (first, *words[:-1]):
                assert f"!{name}" in (ROOT / ".dockerignore").read_text().split()
                _copy(ROOT / name, source / words[-1])
        elif first != "apt-get":  # the one step that needs root
            offline = ["--no-index", "--no-build-isolation", "--disable-pip-version-check", "--quiet"]
            command = [shutil.which(first, path=paths["scripts"]), *words, *offline]
            subprocess.run(command, cwd=source, env=os.environ | {"PYTHONPATH": ""}, check=True, timeout=120)
    shutil.rmtree(source)
    return paths


def _copy(path, target):
    shutil.copytree(path, target, ignore=LITTER) if path.is_dir() else shutil.copy(path, target)


def files(folder):
    found = (file.relative_to(folder) for package in PACKAGES for file in (folder / package).rglob("*.*"))
    return {file for file in found if not any(part.startswith((".", "__pycache__")) for part in file.parts)}


def test_every_module_migration_and_catalogue_is_installed(image):
    assert files(Path(image["purelib"])) == files(ROOT)


async def test_it_starts_becomes_healthy_and_backs_off_after_a_crash(image, tmp_path):
    def installed(written):
        name, *arguments = json.loads(written)
        return [shutil.which(name, path=image["scripts"]), *arguments]

    async def is_healthy():
        check = installed(only("HEALTHCHECK").partition("CMD")[2])
        async with running_remi(tmp_path, discord.url, command=check, **variables) as process:
            return await process.exit_status() == 0

    def container():
        return running_remi(tmp_path, discord.url, command=installed(only("ENTRYPOINT")), **variables)

    variables = dict(setting.split("=") for setting in only("ENV").split())
    assert "REMI_MONITOR_PORT" in variables
    variables |= {"REMI_MONITOR_PORT": str(free_port()), "DISCORD_TOKEN": TOKEN, "PYTHONPATH": ""}
    async with LoopbackDiscord() as discord:
        async with container() as remi:
            await remi.says(CONNECTED)
            async with asyncio.timeout(60):
                while not await is_healthy():  # noqa: ASYNC110
                    await asyncio.sleep(0.5)
        assert (tmp_path / "remi.db").exists()

        async with container() as remi:  # the first was killed
            await remi.says("before connecting")
            assert 30 < int(re.search(r"Waiting (\d+) s", remi.output)[1]) <= 120
            assert not await is_healthy()
        assert len(discord.gateway.identifies) == 1


def test_the_container_is_not_root_and_works_in_its_volume():
    assert not only("USER").startswith(("0", "root"))
    assert steps("WORKDIR")[-1][1] == only("VOLUME")
    assert f"data:{only('VOLUME')}" in (ROOT / "compose.yaml").read_text()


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
