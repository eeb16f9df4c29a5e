"""Serving a school: replicas behind nginx."""
