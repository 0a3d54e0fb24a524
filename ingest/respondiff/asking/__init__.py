"""Gets replies from models. `ask` goes round these three until nothing is due:

planning  what dbt says is due, and what it would cost
spending  whether to buy it: prices, consent, caps, and the watch on useless replies
sending   the calls themselves: direct, in batches, or to a local model
"""
