"""The floor: one button, served with the product's own settings."""

import streamlit as st

st.markdown(f"clicked: {st.button('roll', key='floor')}")
