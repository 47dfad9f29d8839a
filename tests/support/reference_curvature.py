"""Equations 2 and 3 of the first paper, and the encoder's penalty, by automatic differentiation."""

import torch
from torch.func import jacfwd, vmap


def reference_curvatures(network, inputs, latents):
    def at(x, z):
        jacobian, hessian = jacfwd(network.decoder)(z), jacfwd(jacfwd(network.decoder))(z)
        metric = jacobian.T @ jacobian
        inverse = torch.linalg.inv(metric)
        christoffel = torch.einsum("ab,ib,imn->amn", inverse, jacobian, hessian)
        along = torch.einsum("ia,amn->imn", jacobian, christoffel)
        bend = jacfwd(jacfwd(lambda step: network.encoder(x + jacobian @ step)))(torch.zeros_like(z))
        parts = hessian - along, along, torch.einsum("ia,amn->imn", jacobian, bend)
        return tuple(torch.einsum("imn,mp,nq,ipq->", part, inverse, inverse, part) for part in parts)

    return vmap(at)(inputs, latents)
