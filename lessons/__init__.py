"""YAML to checked, frozen blocks, and blocks to French HTML. No Streamlit here."""
