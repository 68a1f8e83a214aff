# How people put the settled questions. docs/wordings.md gives the format.
format: 1

wordings:
  - question: Does Precise Shot ignore cover?
    about: precise shot & cover
    asks: ignore, get rid of, remove, cancel, negate
    allows: too, also, as well
