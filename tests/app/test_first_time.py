"""The introduction to a variant."""

import pytest

import boards
import model
import msqt
from msqt.model.settings import NextGame
from msqt.words.diagram import Look
from seat import Seat


@pytest.mark.parametrize("variant", boards.EVERY_KIND[1:])
def test_a_variant_is_introduced_until_it_has_been_played(variant):
    seat, choice = Seat(), NextGame(spec := msqt.Spec(16, 16, 40, variant))
    for _ in range(2):
        seat.new_game(choice)
        assert seat.scene.message.title.startswith("New to you: ")
        assert "A number counts" in seat.heard[-1]
        numbers = [cell for cell, look in seat.looks.items() if look is Look.EXAMPLE]
        counted = {cell for cell, look in seat.looks.items() if look is Look.IN_EXAMPLE}
        assert counted == {cell for number in numbers for cell in model.around(spec, number)} != set()
    seat.open((8, 8))
    assert seat.looks == {}
    seat.win()
    seat.new_game(choice)
    assert (bool(seat.looks), "New to you" in seat.scene.message.title) == (variant.startswith("own-"), False)


def test_of_a_known_variant_that_wraps_only_the_edges_are_told():
    seat = Seat(variants_played=["hex"])
    for variant, is_told in ("hex-wrap", False), ("knight-wrap", True):
        seat.new_game(NextGame(msqt.Spec(16, 16, 40, variant)))
        text = seat.scene.message.text
        assert ("A number counts" in text, "a copy of the far edge" in text) == (is_told, True)
