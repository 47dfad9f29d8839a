"""Kinds of input that the corpus lacks. No structure is repeated."""

import re
from functools import partial

import numpy as np
from pymatgen.io.cif import CifWriter

import qmatlas
from benchmarks import peer
from benchmarks.harness import BUNDLE, corpus, show, side_by_side
from support.crystals import METALS, binaries, cif, random_structure


def labelled(text):
    """pymatgen needs a label for each site."""
    return re.sub(r"(?m)^([A-Z][a-z]?) ", r"\1 \1 ", text).replace("loop_", "loop_\n_atom_site_label")


def supercell(generator, repeats):
    """A perovskite with each atom shaken."""
    basis = {(0, 0, 0): "Sr", (1, 1, 1): "Ti", (1, 1, 0): "O", (1, 0, 1): "O", (0, 1, 1): "O"}
    atoms = [
        (element, *((np.add(cell, np.divide(place, 2)) + generator.normal(0, 0.01, 3)) / repeats).round(6))
        for cell in np.ndindex(repeats)
        for place, element in basis.items()
    ]
    return labelled(cif("P1", np.multiply(repeats, 3.9), atoms))


def mixed(generator, text, elements):
    """Give each site but the last kind's a mixture of its own."""
    structure = peer.read(text)
    for species in structure.composition.elements[:-1] or structure.composition.elements:
        shares = generator.dirichlet([20] * elements).round(3) * 0.99
        mixture = dict(zip(map(str, generator.choice(METALS, elements, replace=False)), shares, strict=True))
        structure.replace_species({species: mixture})
    return str(CifWriter(structure))


def kinds():
    generator, texts = np.random.default_rng(1), list(corpus(300, skip=20_000))
    edges = generator.uniform(2.9, 3.3, 300).round(4)
    return {
        "2 atoms": [labelled(cif("P1", [edge] * 3, [("Ti", 0, 0, 0), ("Ni", 0.5, 0.5, 0.5)])) for edge in edges],
        "10,000 atoms": [supercell(generator, (10, 10, 20))],
        "ordered, in P1": texts,
        "ordered, with their operators": [str(CifWriter(peer.read(text), symprec=0.1)) for text in texts[:150]],
        "a space group's name alone": list(map(labelled, binaries(150))),
        "heavily doped": [mixed(generator, text, 2) for text in texts[:150]],
        "eight elements on each mixed site": [mixed(generator, text, 8) for text in texts[:60]],
        "triclinic, with vacancies": [str(CifWriter(random_structure(seed))) for seed in range(150)],
    }


def run():
    client = qmatlas.Client(model=BUNDLE, device="cpu")
    client.embed_many(binaries(5, seed=1))
    for name, texts in kinds().items():
        assert all(isinstance(result, qmatlas.Result) for result in client.embed_many(texts))
        ours, theirs = side_by_side(
            partial(client.embed_many, texts, workers=1),
            lambda texts=texts: list(map(peer.read, texts)),
            rounds=3 if len(texts) > 1 else 1,
        )
        show(name, f"{1e3 * ours / len(texts):.2f} ms a structure, {theirs / ours:.1f}x pymatgen's reading alone")
