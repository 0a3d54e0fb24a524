"""Names a folder by what it holds."""

from respondiff_stats.digests import checksum as folder_digest

__all__ = ["folder_digest"]
