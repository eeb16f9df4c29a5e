"""The floor: one button, with Streamlit's default settings but two (`serving.py`)."""

import streamlit as st

st.markdown(f"clicked: {st.button('roll', key='floor')}")
