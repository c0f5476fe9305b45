"""Runs the script that the first argument names: `python FOLDER kernel ...`."""

import sys
from importlib import import_module

import_module(sys.argv.pop(1)).main()
