"""A proof as frames. The first picture has the reason for the answer. The rest go through it all in order."""

from collections.abc import Iterator

from msqt.language import _, ngettext
from msqt.logic.proofs.facts import Settled, union
from msqt.logic.proofs.proving import Proof
from msqt.rules.spec import Cell
from msqt.words.diagram import Diagram, Look, Mark
from msqt.words.frames import Frame
from msqt.words.phrases import Tone, labels, sentences, with_full_stop
from msqt.words.proofs import diagrams
from msqt.words.proofs.moments import Kind, Moment, moments_of
from msqt.words.proofs.pointing import ByEar, ByEye
from msqt.words.proofs.sentences import briefly, in_one_breath, runs, slowly, verdict
from msqt.words.proofs.titles import title_of

_MOST_BESIDE = 3  # numbers that prove mines, in one picture with the number that those fill
_MOST_LINKS_SHOWN = 4  # with all their lines and words at once

Part = list[Moment]  # a whole supposition, or else what one picture shows


def frames_of(proof: Proof, lead: str, heading: str | None = None, tone: Tone = "text") -> list[Frame]:
    """The `lead` speaks the answer. A `heading` stands before the name of the pattern."""
    *earlier, last = parts_of(moments_of(proof))
    first, *rest = _frames(proof, last, final=True)
    headed = first._replace(title=labels(heading, first.title), tone=tone)
    rest = [frame._replace(title=headed.title, tone=tone) if frame.title == first.title else frame for frame in rest]
    before = [frame for part in earlier for frame in _frames(proof, part, final=False)]
    if last[0].opens:  # the supposition is spoken where its links begin
        rest.insert(0, headed._replace(minor=True))
    opening = headed._replace(spoken=sentences(lead, with_full_stop(first.title)))
    return [opening, *(frame._replace(lesson=first.lesson) for frame in (*before, *rest))]


def parts_of(moments: list[Moment]) -> list[Part]:
    parts: list[Part] = []
    for moment in moments:
        if moment.supposed.cells or (moment is moments[-1] and parts and _fills(parts[-1][-1], moment)):
            parts[-1].append(moment)
        else:
            parts.append([moment])
    return parts


def _fills(before: Moment, moment: Moment) -> bool:
    """Whether a number gets its last mine from the moment before, and there is room to show both."""
    roomy = not before.supposing and len(before.numbers) <= _MOST_BESIDE
    apart = not {clue.cell for clue in before.numbers} & {clue.cell for clue in moment.numbers}
    return moment.kind is Kind.FULL and roomy and apart and bool(before.told.mined & moment.step.uses)


def _frames(proof: Proof, part: Part, *, final: bool) -> Iterator[Frame]:
    """Unless it is `final`, the part proves something that the answer rests on."""
    if not part[0].opens:
        yield from _direct(proof, part, final=final)
        return
    starts = [index for index, moment in enumerate(part) if moment.opens]
    for start, end in zip(starts, [*starts[1:], len(part)], strict=True):
        yield from _chain(proof, part[start:end], final=final, alone=len(starts) == 1)


def _direct(proof: Proof, part: Part, *, final: bool) -> Iterator[Frame]:
    title, width = title_of(proof, part), proof.position.spec.width
    diagram = diagrams.direct(proof, part, title.pattern)
    eye, ear, first = ByEye(width, diagram.marks), ByEar(width), part[0]
    markup = sentences(*(briefly(moment, eye, follows=moment is not first) for moment in part))
    frame = Frame(
        title.text if final else labels(_why(first.told), None if first.kind is Kind.PLAIN else title.text),
        "text",
        sentences(markup, _doubted(proof, diagram)),
        "",
        diagram,
        _focus(diagram),
        sentences(_besides(part), _given(part)),
        lesson=title.lesson,
    )
    statements = [pair for moment in part for pair in zip(slowly(moment, eye), slowly(moment, ear), strict=True)]
    yield frame if final else frame._replace(spoken=statements.pop(0)[1])
    yield from (frame._replace(markup=shown, spoken=spoken, footnote="", minor=True) for shown, spoken in statements)


def _chain(proof: Proof, chain: Part, *, final: bool, alone: bool) -> Iterator[Frame]:
    """The whole chain, and then each link. Of short cases, the whole is enough for the eye."""
    opening, *links = chain
    short = len(links) <= _MOST_LINKS_SHOWN and not any(link.givers or link.counter for link in links[:-1])
    whole = diagrams.chain(proof, chain, whole=short)
    width, title = proof.position.spec.width, title_of(proof, chain).text
    eye, ear = ByEye(width, whole.marks), ByEar(width)
    if not final and opening.kind is Kind.SUPPOSE:
        title = labels(_why(opening.claim), title)
    if short:
        told = sentences(*(in_one_breath(run, eye) for run in runs(links)))
    else:
        forced = ngettext(
            "The first link would force the dashed cells.",
            "Links 1 to {count} would force the dashed cells.",
            len(links) - 1,
        )
        told = sentences(forced, in_one_breath(links[-1:], eye))
    stalls = None if chain[-1].breaks else sentences(_("Two cases follow, and both fail."), verdict(opening, eye))
    markup = sentences(briefly(opening, eye), told, stalls, _doubted(proof, whole))
    footnote = sentences(_("Dashed marks are only supposed."), _given(chain))
    yield Frame(title, "text", markup, sentences(*slowly(opening, ear)), whole, _focus(whole), footnote)
    for number, link in enumerate(links, 1):
        diagram = diagrams.chain(proof, chain[: number + 1], whole=False)
        eye = ByEye(width, diagram.marks)
        (_shown, spoken), *rest = zip(slowly(link, eye), slowly(link, ear), strict=True)
        title = (
            _("Link {number} breaks", number=number)
            if link.breaks
            else _("Link {number}, only supposed", number=number)
        )
        frame = Frame(title, "text", briefly(link, eye), spoken, diagram, _focus(diagram), minor=short and not alone)
        yield from (frame, *(frame._replace(markup=shown, spoken=spoken, minor=True) for shown, spoken in rest))


def _why(cells: Settled) -> str:
    if cells.mined:
        return ngettext("Why the mine is certain", "Why the mines are certain", cells.mined.bit_count())
    return ngettext("Why the other cell is safe", "Why the other cells are safe", cells.safe.bit_count())


def _besides(part: Part) -> str | None:
    unsaid = any(moment.step.settles.mined and not moment.told.mined for moment in part)
    return _("It follows that each {mark} is a mine.", mark=Mark(Look.ANSWER_MINED).chip) if unsaid else None


def _given(part: Part) -> str:
    """Own up to what the picture takes from later ones."""
    if part[0].counter:  # which has said so
        return ""
    proven, matters = part[0].proven, union(clue.reach for moment in part for clue in moment.numbers)
    chips = [
        Mark(look).chip for look, cells in ((Look.MINED, proven.mined), (Look.SAFE, proven.safe)) if cells & matters
    ]
    return _("Later steps show why {mark} is certain.", mark=" ".join(chips)) if chips else ""


def _doubted(proof: Proof, diagram: Diagram) -> str | None:
    hidden = (Look.COUNTED, Look.IF_SAFE, Look.IF_MINED)
    flags = sum(bool(proof.position.flags[cell]) for cell, mark in diagram.marks.items() if mark.look in hidden)
    return ngettext("An unproven flag is left out.", "Unproven flags are left out.", flags) if flags else None


def _focus(diagram: Diagram) -> tuple[Cell, ...]:
    return tuple(cell for cell in diagram.tour if cell in diagram.marks)
