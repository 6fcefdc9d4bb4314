"""Maths dice games for children, printed and checked."""
