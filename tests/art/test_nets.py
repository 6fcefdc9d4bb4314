"""Each net is folded up in space, from its printed outlines alone, and must close into its die."""

import math
from collections import Counter
from itertools import combinations

import numpy as np
import pytest
from PIL import Image, ImageDraw

from printables.art.geometry import Box
from printables.art.nets import die_net
from printables.art.shapes import Group, Path, Text
from printables.art.unfolding import edges, net_in

BOX = Box(10, 20, 190, 230)
CORNERS = {4: 4, 6: 8, 8: 6, 10: 12, 12: 20, 20: 12}
pytestmark = pytest.mark.parametrize("sides", CORNERS)


def named(*points):
    return frozenset((round(point.real, 4), round(point.imag, 4)) for point in points)


def bend(face, start):
    """How far a fold turns, by the spherical law of cosines at the corner where it starts."""
    points = face.outline
    angles = [
        abs(np.angle((points[n - 1] - point) / (points[(n + 1) % len(points)] - point)))
        for n, point in enumerate(points)
    ]
    here, there = angles[start], angles[(start + 1) % len(points)]
    # Three faces meet there: for kites, with their two side angles and the one across from the tip.
    tip = angles.index(min(angles))
    side, foot = angles[tip - 1], angles[tip - 2]
    if min(angles) in (here, there):
        return math.pi - math.acos((math.cos(foot) - math.cos(side) ** 2) / math.sin(side) ** 2)
    return math.pi - math.acos(math.cos(side) * (1 - math.cos(foot)) / (math.sin(side) * math.sin(foot)))


def fold_up(net):
    """For each face, its corners in space."""
    of_triangles = {4: math.acos(-1 / 3), 8: math.acos(1 / 3), 20: math.acos(math.sqrt(5) / 3)}
    folds = {named(*fold) for fold in net.folds}
    moves = {0: np.eye(4)}
    waiting = [0]
    while waiting:
        index = waiting.pop()
        for corner, (start, end) in enumerate(edges(net.faces[index].outline)):
            for other, face in enumerate(net.faces):
                shared = named(start, end) & named(*face.outline)
                if other not in moves and shared in folds:
                    angle = of_triangles.get(len(net.faces)) or bend(net.faces[index], corner)
                    moves[other] = moves[index] @ hinge(start, end, angle)
                    waiting.append(other)
    return [
        [(moves[index] @ (point.real, point.imag, 0, 1))[:3] for point in face.outline]
        for index, face in enumerate(net.faces)
    ]


def hinge(start, end, angle):
    along = (end - start) / abs(end - start)
    frame = np.eye(4)
    frame[:2] = [[along.real, -along.imag, 0, start.real], [along.imag, along.real, 0, start.imag]]
    turn = np.eye(4)
    turn[1:3, 1:3] = [[math.cos(angle), -math.sin(angle)], [math.sin(angle), math.cos(angle)]]
    return frame @ turn @ np.linalg.inv(frame)


def corner_names(faces):
    """The faces again, with one number for all the points that have come together."""
    points = [point for face in faces for point in face]
    return [[next(n for n, q in enumerate(points) if math.dist(p, q) < 0.01) for p in face] for face in faces]


def test_a_net_closes_with_every_face_once_and_one_tab_on_each_seam(sides):
    net = net_in(sides, BOX)
    faces = corner_names(fold_up(net))
    assert len({frozenset(face) for face in faces}) == sides
    assert len({corner for face in faces for corner in face}) == CORNERS[sides]
    seams = {}
    for corners, face in zip(faces, net.faces, strict=True):
        for ends, edge in zip(edges(tuple(corners)), edges(face.outline), strict=True):
            seams.setdefault(frozenset(ends), []).append(named(*edge))
    tabs = Counter(named(tab[0], tab[-1]) for tab in net.tabs)
    for one, other in seams.values():
        assert tabs[one] + tabs[other] == (one != other)
    assert len(net.tabs) == CORNERS[sides] - 1


def test_opposite_faces_add_up_as_on_a_bought_die(sides):
    net = net_in(sides, BOX)
    assert sorted(face.number for face in net.faces) == list(range(1, sides + 1))
    centres = np.array([np.mean(face, axis=0) for face in fold_up(net)])
    centres -= centres.mean(axis=0)
    sums = [
        net.faces[one].number + net.faces[other].number
        for one, other in combinations(range(sides), 2)
        if np.allclose(centres[one], -centres[other], atol=0.01)
    ]
    assert sums == ([] if sides == 4 else [sides + 1] * (sides // 2))


def test_faces_and_tabs_overlap_nothing_and_stay_in_the_box(sides):
    net = net_in(sides, BOX)
    layers = np.zeros((1000, 840), int)
    for outline in (*(face.outline for face in net.faces), *net.tabs):
        assert all(BOX.x - 1e-6 < z.real < BOX.right + 1e-6 for z in outline)
        assert all(BOX.y - 1e-6 < z.imag < BOX.bottom + 1e-6 for z in outline)
        image = Image.new("L", layers.shape[::-1])
        ImageDraw.Draw(image).polygon([(z.real * 4, z.imag * 4) for z in outline], fill=1, outline=0, width=2)
        layers += np.array(image)
    assert layers.max() == 1


def test_folds_are_dashed_and_cuts_are_solid(sides):
    drawn = die_net(sides, BOX).shapes
    lines = [shape for shape in drawn if isinstance(shape, Path) and shape.stroke]
    seams = CORNERS[sides] - 1
    assert Counter(bool(line.dash) for line in lines) == {True: sides - 1 + seams, False: 2 * seams}


def test_the_numerals_are_printed_and_six_and_nine_are_underlined(sides):
    groups = [shape.shapes for shape in die_net(sides, BOX).shapes if isinstance(shape, Group)]
    numerals = [(int(group[0].text), len(group) > 1) for group in groups if isinstance(group[0], Text)]
    expected = {4: [1, 2, 3, 4] * 3, 6: []}.get(sides, range(1, sides + 1))
    assert sorted(numerals) == sorted((number, number in (6, 9)) for number in expected)
    if sides == 6:
        pips = [len(group) for group in groups if all(getattr(pip, "fill", None) == "ink" for pip in group)]
        assert sorted(pips) == [1, 2, 3, 4, 5, 6]
