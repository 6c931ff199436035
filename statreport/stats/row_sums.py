"""Rows of a model's matrix, held for the sums that are taken over them again and again.

A category with many levels leaves a row nearly all zeros. Its sums then cost as much as if it had a few columns.
"""

from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from statreport.stats.arrays import Counts, Floats

if TYPE_CHECKING:
    from scipy.sparse import csr_array

_SPARSE_COST = 20  # of a product that is looked up, in products of a dense matrix
_WIDE = 16


def cross_products(columns: Floats, weights: Floats) -> Floats:
    """The weighted ones. A product with its own transpose takes BLAS half the work, which tells in a wide matrix."""
    if len(columns) < _WIDE:
        return (columns * weights) @ columns.T
    scaled = columns * np.sqrt(weights)
    return scaled @ scaled.T


@dataclass(frozen=True)
class DenseRows:
    columns: Floats  # the transposed matrix

    def take(self, rows: Counts) -> "DenseRows":
        return DenseRows(self.columns.take(rows, axis=1))

    def combined(self, coefficients: Floats) -> Floats:
        """Each row's linear predictor."""
        return coefficients @ self.columns

    def gram(self, weights: Floats) -> Floats:
        return cross_products(self.columns, weights)

    def squared_lengths(self, root: Floats) -> Floats:
        """Of each row times `root`."""
        white = root.T @ self.columns
        return np.asarray(np.einsum("ji,ji->i", white, white))


@dataclass(frozen=True)
class SparseRows:
    columns: "csr_array"
    pairs: "csr_array"  # the upper triangle of each row's outer product, flattened, with half of its diagonal

    def take(self, rows: Counts) -> "SparseRows":
        return SparseRows(self.columns[:, rows], self.pairs[rows])

    def combined(self, coefficients: Floats) -> Floats:
        return np.asarray(self._rows @ coefficients)

    def gram(self, weights: Floats) -> Floats:
        upper = (self._pairs_by_cell @ weights).reshape(self.columns.shape[0], -1)
        return np.asarray(upper + upper.T)

    def squared_lengths(self, root: Floats) -> Floats:
        return np.asarray(2 * (self.pairs @ (root @ root.T).ravel()))

    @cached_property
    def _rows(self) -> "csr_array":
        return self.columns.T.tocsr()

    @cached_property
    def _pairs_by_cell(self) -> "csr_array":
        return self.pairs.T.tocsr()


RowBlock = DenseRows | SparseRows


def sparse_products(columns: Floats) -> float:
    """How many products a row would hold as one of `SparseRows`, or infinity where they would save no time."""
    counts = np.count_nonzero(columns, axis=0)
    products = float(np.mean(counts * (counts + 1) / 2))
    return products if _SPARSE_COST * (products + _SPARSE_COST) < len(columns) ** 2 else np.inf


def sparse_rows(parts: Iterable[Floats]) -> SparseRows:
    """From consecutive parts of the transposed matrix."""
    from scipy import sparse

    rows = sparse.vstack([sparse.csr_array(columns.T) for columns in parts], format="csr")
    (height, width), counts, entries = rows.shape, np.diff(rows.indptr), np.arange(rows.nnz)
    partners = np.repeat(rows.indptr[1:], counts) - entries  # itself, and those after it in its row
    first = np.repeat(entries, partners)
    second = first + np.arange(len(first)) - np.repeat(partners.cumsum() - partners, partners)
    products = rows.data[first] * rows.data[second] * np.where(first == second, 0.5, 1)
    cells, starts = rows.indices[first] * width + rows.indices[second], np.append(0, counts * (counts + 1) // 2)
    return SparseRows(rows.T.tocsr(), sparse.csr_array((products, cells, starts.cumsum()), (height, width**2)))
