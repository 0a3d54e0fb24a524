"""What only one thread may do at a time."""

import threading

# Two threads that import scikit-learn can deadlock, and a fit swaps the process's warning filters.
SCIKIT_LEARN = threading.Lock()
