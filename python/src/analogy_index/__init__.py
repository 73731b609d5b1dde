"""Sentence analogies, minimal pairs and benchmarks of encoders, for notebooks and scripts.

Start with `index`, `serve` or `connect`, which give an `Index`; or with `evaluate`, which needs none.

The Java program does all the work. Questions go to its HTTP server, and whatever writes files runs its command line.
"""

from ._encoders import Encoder
from ._errors import AnalogyError
from ._evaluation import Difference, Evaluation, PartScore, Question, Score, evaluate
from ._index import Index, connect, index, serve
from ._paradigms import Cell, InflectedForm
from ._results import Analogy, Answer, Check, EditCount, Neighbour, NewSentence, Pair, Solution, Verdict
from ._table import Table

__all__ = [
    "Analogy",
    "AnalogyError",
    "Answer",
    "Cell",
    "Check",
    "Difference",
    "EditCount",
    "Encoder",
    "Evaluation",
    "Index",
    "InflectedForm",
    "Neighbour",
    "NewSentence",
    "Pair",
    "PartScore",
    "Question",
    "Score",
    "Solution",
    "Table",
    "Verdict",
    "connect",
    "evaluate",
    "index",
    "serve",
]
