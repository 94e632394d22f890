"""The pixies, wherever they appear."""
