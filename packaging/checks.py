"""The tests, the linters, and the tests again under sanitizers."""

import os
import shlex
import subprocess

from environment import BUILD, PYTHON, ROOT, SCRIPTS, TO_TEST, pip_install, prepare, run, say

_CORES = min(os.cpu_count() or 1, 8)  # beyond that, the longest test sets the time
# Without cached bytecode, each worker and each program that a test starts compiles everything again.
BYTECODE = {"PYTHONDONTWRITEBYTECODE": ""}


def setup(_arguments: list[str]) -> None:
    """Install all that the checks need, so that several can then run side by side."""
    prepare("test", packages=TO_TEST)
    prepare("lint")
    prepare("package")


def test(arguments: list[str]) -> None:
    """Run the tests in parallel; further arguments go to pytest, and -n0 runs them in one process."""
    prepare("test", packages=TO_TEST)
    # The extra worker computes while the tests on a desktop wait.
    run(SCRIPTS / "pytest", f"--numprocesses={_CORES + 1}", *arguments, env=BYTECODE)


def quick(arguments: list[str]) -> None:
    """Run all but the slow tests, for use while working."""
    test(["-m", "not slow", *arguments])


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
    environment = BYTECODE | {
        "PYTHONPATH": os.pathsep.join([str(target), site_packages]),
        "LD_PRELOAD": " ".join(libraries),
        "ASAN_OPTIONS": "detect_leaks=0",
        "PYTHONMALLOC": "malloc",
    }
    # -S leaves out the editable install, which would otherwise be imported instead. The workers need it too.
    workers = f"--tx={_CORES}*popen//python={shlex.quote(str(PYTHON))} -S"
    folders = ("tests/core", "tests/rules", "tests/logic")
    run(PYTHON, "-S", "-m", "pytest", "--capture=sys", workers, *folders, *arguments, env=environment)


def _output(*command: str) -> str:
    return subprocess.check_output(command, text=True).strip()
