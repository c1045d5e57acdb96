"""Takedowns: erases pages' text from every table and release."""
