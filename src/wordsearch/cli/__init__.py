"""Argument parsing and printing. No puzzle logic lives here."""
