"""The entry point. Whatever fails, even an import, the learner reads it in French."""

import logging

import streamlit as st

from lessons.text.strings import ui

try:
    from widgets.carrier import serve

    serve()
except Exception:
    logging.getLogger(__name__).exception("The course could not be served")
    st.text(ui("browser.crash"))
