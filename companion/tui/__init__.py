"""Textual screens and widgets. They draw and pass keys on, and decide nothing."""
