"""Tells PyInstaller what a frozen program needs. It finds this by an entry point."""

import os


def hook_folders() -> list[str]:
    return [os.path.dirname(__file__)]
