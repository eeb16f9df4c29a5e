"""All that touches Streamlit: pages, exercises and browser components."""
