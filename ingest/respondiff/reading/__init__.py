"""What a reply means. `ask`, `check` and the warehouse all read replies with this package.

The rule:

1. Take off the wrapping: thinking, fences, markup and JSON (wrapping.py, fields.py).
2. Find each mention of an option, by its code or its label (options.py).
3. Keep those that state the reply's own answer (statements.py), going by the words before them
   (phrases.py) and after them (qualifiers.py).
4. If the reply declines and does not go on to answer, it is refused (refusals.py).
5. If the statements agree on one point of the scale, that is the answer. Anything else is invalid,
   as a wrong answer is worse than none (answers.py).

To teach it a new wording, add the reply to tests/python/reading/cases.yml, then add a phrase to a
list, or a `Form` to a list of forms (patterns.py).
"""
