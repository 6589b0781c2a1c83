"""The battle file: plain data in and out."""
