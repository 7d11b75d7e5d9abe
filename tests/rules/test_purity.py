import subprocess
import sys

PROBE = """
import importlib, pkgutil, sys
before = set(sys.modules)
import mnemosaic.rules
for module in pkgutil.walk_packages(mnemosaic.rules.__path__, "mnemosaic.rules."):
    importlib.import_module(module.name)
print(*{name.split(".")[0] for name in set(sys.modules) - before} - sys.stdlib_module_names)
"""


def test_the_rules_load_nothing_but_the_standard_library():
    assert subprocess.check_output([sys.executable, "-c", PROBE], text=True).split() == [
        "mnemosaic"
    ]
