"""Where a user's house words and saved games are."""

import os

import click

from kiitos.storage.folder import Folder


def home() -> Folder:
    """`KIITOS_HOME`, or else the platform's folder for this application."""
    return Folder(os.path.expanduser(os.environ.get("KIITOS_HOME") or click.get_app_dir("kiitos")))
