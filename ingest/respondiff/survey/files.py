"""Which files a study reads. Light to import."""

import glob
from pathlib import Path

from respondiff.config.sources import Source
from respondiff.config.study import StudyConfig


def sources(config: StudyConfig) -> list[Source]:
    network = [config.alters.list, config.alters.edges] if config.alters else []
    every = [config.survey, *config.survey.join, *network, *config.imports.values()]
    return [source for source in every if source]


def source_paths(source: Source, folder: Path) -> list[Path]:
    """The file itself, which may not exist yet, or else those that match it as a glob."""
    path = folder / source.file
    if source.url or path.exists():
        return [path]
    # Path.glob takes no absolute pattern.
    matches = glob.glob(source.file, root_dir=folder, recursive=True)  # noqa: PTH207
    return sorted(folder / match for match in matches) or [path]


def input_files(config: StudyConfig, folder: Path) -> list[Path]:
    paths = (path for source in sources(config) for path in source_paths(source, folder))
    return list(dict.fromkeys(paths))
