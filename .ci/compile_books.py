"""A build hook: the wheel brings the shipped books compiled, so that the first question does not wait for them."""

import sys
import tempfile
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileBooks(BuildHookInterface):
    def initialize(self, version, build_data):
        self.folder = tempfile.TemporaryDirectory()
        if version == "editable":
            return  # a checkout compiles a book when it is first asked, and again after each edit
        sys.path.insert(0, self.root)
        from adjudicator.load.open import compile_shipped

        compile_shipped(Path(self.folder.name))
        build_data["force_include"][self.folder.name] = "adjudicator/compiled"

    def finalize(self, version, build_data, artifact_path):
        self.folder.cleanup()
