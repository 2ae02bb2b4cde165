"""The folder that holds a user's house words and saved games."""

import os

import click


def home_path(*names: str) -> str:
    """A path under `KIITOS_HOME`, or else under the platform's folder for this application."""
    home = os.environ.get("KIITOS_HOME") or click.get_app_dir("kiitos")
    return os.path.join(os.path.expanduser(home), *names)
