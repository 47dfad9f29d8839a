"""The default Tc model: trees on the composition, calibrated on chemical systems that they have not seen."""
