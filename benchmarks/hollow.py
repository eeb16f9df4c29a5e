"""The widgets of `/attaquer` with nothing behind them: what Streamlit alone charges for a click."""

import streamlit as st

RESULT = f"<div>{'<span>é</span>' * 250}</div>"  # as long as an attack's


@st.fragment
def _moves(card: int, count: int) -> None:
    for move in range(count):
        st.button("roll", key=f"roll-{card}-{move}", on_click=lambda: None)
    st.markdown(RESULT, unsafe_allow_html=True)


for card in range(5):
    with st.container(key=f"card-{card}"):
        st.radio("pick", ["a", "b", "c"], key=f"pick-{card}")
        st.text_input("guess", key=f"guess-{card}")
        st.text_input("dice", key=f"dice-{card}")
        _moves(card, 1 if card else 3)
