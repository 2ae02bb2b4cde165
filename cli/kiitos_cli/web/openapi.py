"""Prints the OpenAPI schema, from which `make types` writes the page's types."""

import json
import tempfile

from kiitos.service import Service
from kiitos_cli.web.app import create_api

if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, Service(folder) as service:
        print(json.dumps(create_api(service).openapi()))
