"""The bundled words and meanings, and the modules that are imported by name on first use."""

from PyInstaller.utils.hooks import collect_data_files, collect_submodules

datas = collect_data_files("kiitos_lexicon", includes=["english.*", "obscenities.txt"])
hiddenimports = collect_submodules("kiitos", lambda name: "pyinstaller" not in name)
