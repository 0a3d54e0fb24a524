"""Turns a study's files into tables: `survey` reads them, and `checks` judges them."""
