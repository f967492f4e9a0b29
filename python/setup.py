"""Builds libwaggle from the checkout, and puts it in the wheel."""

import os
import re
import shutil
from pathlib import Path
from subprocess import check_call
from tempfile import TemporaryDirectory

from setuptools import Extension, setup
from setuptools.command.build_ext import build_ext

ROOT = Path(__file__).resolve().parents[1]


class BuildLibrary(build_ext):
    def get_ext_filename(self, name):
        return os.path.join(*name.split(".")) + ".so.1"

    def build_extension(self, extension):
        target = Path(self.get_ext_fullpath(extension.name))
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory() as folder:
            check_call(["cmake", "-S", ROOT, "-B", folder,
                        "-DWAGGLE_PROGRAM=OFF"])
            check_call(["cmake", "--build", folder, "--target",
                        "waggle_shared", "--parallel", str(os.cpu_count())])
            shutil.copy(Path(folder, target.name), target)


setup(version=re.search(r"project\(waggle VERSION (\S+)",
                        (ROOT / "CMakeLists.txt").read_text())[1],
      ext_modules=[Extension("waggle.libwaggle", [])],
      cmdclass={"build_ext": BuildLibrary})
