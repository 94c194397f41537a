"""Suggest whether a phrase is in common use."""
