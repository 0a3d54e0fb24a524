"""Reads a researcher's files into cells, and cells into codes and labels."""
