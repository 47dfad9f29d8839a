"""Features and model inputs in a scientist's words."""

from collections import Counter

_FACTORS = {
    "M": "atomic mass",
    "RA": "atomic radius",
    "RC": "covalent radius",
    "chi": "electronegativity",
    "A": "electron affinity",
    "EI": "ionisation energy",
    "Nv": "valence electron count",
    "G": "group number",
    "P": "period number",
    "L": "bond length",
    "L1": "bond length",
    "L2": "bond length",
    "beta": "bond angle",
}
_STATISTICS = {
    "mean": "mean",
    "moment2": "variance of",
    "moment3": "skew of",
    "moment4": "4th moment of",
    "moment5": "5th moment of",
    "min": "lowest",
    "max": "highest",
}
_INPUTS = {
    "Cu_holes": "holes per Cu atom",
    "Cu_": "what surrounds the Cu-O planes",
    "Fe_impurities": "substitution on the Fe site",
    "d_": "d electrons",
    "unpaired_d": "d electrons",
    "transition": "transition metals and their electrons",
    "metal_": "transition metals and their electrons",
    "magnetic": "magnetic elements",
    "de_gennes": "magnetic elements",
    "unpaired_f": "magnetic elements",
    "f_": "f electrons",
    "lanthanide": "f electrons",
    "s_": "s and p electrons",
    "p_": "s and p electrons",
    "unfilled_p": "s and p electrons",
    "valence": "valence electron count",
    "outer": "valence electron count",
    "electrons_per": "valence electron count",
    "anion": "anion content",
    "cation_electronegativity": "electronegativity",
    "electronegativity": "electronegativity",
    "electron_affinity": "ionisation energy and electron affinity",
    "ionization": "ionisation energy and electron affinity",
    "mass": "atomic masses",
    "melting": "the elements' melting points",
    "group": "groups in the periodic table",
    "mendeleev": "groups in the periodic table",
    "period": "periods in the periodic table",
}


def feature_words(name: str) -> str:
    """Turn 'M*M*chi:max' into 'highest atomic mass² × electronegativity'."""
    distribution, _, statistic = name.partition(":")
    if not statistic:
        return f"share of {name}"
    powers = Counter(_FACTORS[factor] for factor in distribution.split("*"))
    return f"{_STATISTICS[statistic]} " + " × ".join(word + ("", "²", "³")[n - 1] for word, n in powers.items())


def is_simple(name: str) -> bool:
    """Tell whether a feature is a plain statistic of one quantity."""
    return "*" not in name and not name.endswith(("moment3", "moment4", "moment5"))


def input_group(name: str) -> str:
    """Name the group that one of the Tc model's inputs, other than an element's share, is explained in."""
    if "charge" in name:
        return "charge balance"
    if "radius" in name:
        return "atomic sizes"
    return next((words for start, words in _INPUTS.items() if name.startswith(start)), "how evenly the elements mix")
