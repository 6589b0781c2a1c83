"""One open battle: runs procedures, saves and undoes. All that a front end calls."""
