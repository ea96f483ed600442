"""Installs the build that ctest names in the environment."""

import os
import subprocess
import tempfile
import unittest
from pathlib import Path


def install():
    """Returns a new prefix, which is removed after the calling module's tests."""
    folder = tempfile.TemporaryDirectory(prefix="guesswork prefix ")
    unittest.addModuleCleanup(folder.cleanup)
    # Naming the one component keeps the install_manifest.txt of a real installation as it is.
    subprocess.run([os.environ["GUESSWORK_CMAKE"], "--install", os.environ["GUESSWORK_BUILD_DIR"],
                    "--config", os.environ["GUESSWORK_CONFIG"], "--component", "Unspecified",
                    "--prefix", folder.name],
                   env=os.environ | {"DESTDIR": ""}, stdout=subprocess.DEVNULL, check=True)
    return Path(folder.name)
