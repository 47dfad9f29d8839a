"""The graph network behind the `gnn` descriptor, in the manner of DeeperGATGNN (Omee et al. 2022)."""
