import subprocess
import sys
from pathlib import Path

TESTS = str(Path(__file__).parent)


def python(code):
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, cwd=TESTS, check=True).stdout


def test_the_library_and_its_commands_load_no_qt():
    assert python("import sys, msqt, msqt.cli; print([name for name in sys.modules if 'PySide' in name])") == "[]\n"


WIDE = """
import resource, boards, msqt
position = boards.too_wide(msqt.generate(msqt.Spec(60, 40, 800), (20, 30), seed=3))
pages = int(open("/proc/self/statm").read().split()[0])
resource.setrlimit(resource.RLIMIT_AS, (pages * resource.getpagesize() + %d * 2**20, -1))
try:
    print(msqt.analyse(position).exact)
except MemoryError:
    print("MemoryError")
print(msqt.analyse(msqt.Game(msqt.generate(position.spec, (20, 30), seed=3)).position).exact)
"""


def test_a_failed_allocation_is_a_memory_error_and_does_no_harm():
    assert python(WIDE % 3).split() == ["MemoryError", "True"]


def test_a_position_too_wide_to_count_is_answered_within_256_mb():
    assert python(WIDE % 220).split() == ["False", "True"]
