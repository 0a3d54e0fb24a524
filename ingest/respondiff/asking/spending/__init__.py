"""Decides whether a call may be bought."""
