"""Unpacks the archive at an address into a folder."""

import shutil
import sys
from pathlib import Path

import httpx


def main() -> None:
    address, folder = sys.argv[1:]
    archive = Path(folder, address.rpartition("/")[2])
    try:
        reply = httpx.get(address, follow_redirects=True, timeout=60)
        archive.write_bytes(reply.raise_for_status().content)
        shutil.unpack_archive(archive, folder)
    except (httpx.HTTPError, OSError, EOFError) as error:
        sys.exit(str(error).splitlines()[0])
