"""Reads study.yml."""

from pathlib import Path

import yaml

from respondiff.config.study import StudyConfig


def read_config(path: Path) -> StudyConfig:
    return StudyConfig.model_validate(yaml.safe_load(path.read_bytes()))
