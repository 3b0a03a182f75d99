"""Racks, boards, games and the opponent."""
