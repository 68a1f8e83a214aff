"""Every benchmark, as ratios measured side by side: python tests/benchmarks [NAME...]"""

import importlib
import os
import platform
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

NAMES = (
    *("start_up", "against_release", "deciding", "scale", "things", "commands"),
    *("ask_page", "bot_load", "hard_lines", "bot_memory"),
)

with TemporaryDirectory() as home:
    os.environ.update(XDG_CACHE_HOME=home, XDG_DATA_HOME=home, ADJUDICATOR_TABLE=f"{home}/table.yaml")
    Path(home, "table.yaml").touch()
    # An installed package has its bytecode compiled, and a checkout may not.
    os.environ.update(PYTHONPYCACHEPREFIX=f"{home}/bytecode", PYTHONDONTWRITEBYTECODE="")
    print(f"Python {platform.python_version()}, {platform.machine()}, {os.cpu_count()} cores")
    for name in sys.argv[1:] or NAMES:
        print(f"\n{name}")
        importlib.import_module(name).main()
