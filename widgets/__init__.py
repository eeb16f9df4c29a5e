"""The app: pages, a visit, and the carrier that brings them to the browser."""

import gc

# Before our own imports. Streamlit's objects live as long as the process, yet the collector
# would walk them all, several times at start-up and then in the middle of some learner's click.
gc.freeze()
gc.set_threshold(10_000)
