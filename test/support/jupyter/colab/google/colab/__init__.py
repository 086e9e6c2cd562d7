"""Stands in for the two parts of Colab's package that the tutor uses."""
