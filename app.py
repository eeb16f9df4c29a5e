"""The entry point: navigation only."""

import streamlit as st

from widgets.shell import follow_link
from widgets.site import pages

site = pages()
current = st.navigation(list(site.values()), position="hidden")
follow_link(site)
current.run()
