"""The tests, the linters, and the tests again under sanitizers."""

import os
import subprocess

from environment import BUILD, PYTHON, ROOT, SCRIPTS, TO_TEST, pip_install, prepare, run, say


def test(arguments: list[str]) -> None:
    """Run the tests; further arguments go to pytest."""
    prepare("test", packages=TO_TEST)
    run(SCRIPTS / "pytest", *arguments)


def lint(_arguments: list[str]) -> None:
    """Run the linters and the type checks."""
    prepare("lint")
    run(SCRIPTS / "ruff", "check")
    run(SCRIPTS / "ruff", "format", "--check")
    run(SCRIPTS / "cython-lint", *sorted((ROOT / "src" / "_core").iterdir()))
    run(SCRIPTS / "mypy")
    run(
        SCRIPTS / "stubtest",
        "msqt._core",
        "--allowlist",
        "packaging/stubtest-allowlist.txt",
        "--mypy-config-file",
        "pyproject.toml",
    )
    run(SCRIPTS / "lint-imports", "--no-cache")


def sanitize(arguments: list[str]) -> None:
    """Run the core's tests on a build with bounds checks, ASan and UBSan (Linux, gcc)."""
    prepare("test")
    say("Building the checked core")
    target = BUILD / "checked"
    settings = [
        f"--config-settings={setting}"
        for setting in (f"build-dir={BUILD / 'checked-cmake'}", "cmake.define.MSQT_CHECKED=ON")
    ]
    pip_install("--no-deps", "--no-build-isolation", "--upgrade", "--target", target, *settings, ROOT)
    libraries = [_output("gcc", f"-print-file-name={name}") for name in ("libasan.so", "libstdc++.so.6")]
    site_packages = _output(str(PYTHON), "-c", "import site; print(site.getsitepackages()[0])")
    environment = {
        "PYTHONPATH": os.pathsep.join([str(target), site_packages]),
        "LD_PRELOAD": " ".join(libraries),
        "ASAN_OPTIONS": "detect_leaks=0",
        "PYTHONMALLOC": "malloc",
    }
    # -S leaves out the editable install, which would otherwise be imported instead.
    folders = ("tests/core", "tests/rules", "tests/logic")
    run(PYTHON, "-S", "-m", "pytest", "--capture=sys", *folders, *arguments, env=environment)


def _output(*command: str) -> str:
    return subprocess.check_output(command, text=True).strip()
