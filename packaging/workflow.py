"""What can be checked of the release workflow without running it."""

import conda
from environment import SCRIPTS, prepare, run
from project import PROBES


def check_workflow(_arguments: list[str]) -> None:
    """Lint the release workflow, and list the wheels that it would build (with micromamba)."""
    tools = conda.install("actionlint", "actionlint", "shellcheck") / "bin"
    run(tools / "actionlint", "-shellcheck", tools / "shellcheck")
    run(tools / "shellcheck", *PROBES.glob("*.sh"))
    prepare("workflow")
    for platform in ("linux", "windows", "macos"):
        run(SCRIPTS / "cibuildwheel", "--platform", platform, "--print-build-identifiers")
