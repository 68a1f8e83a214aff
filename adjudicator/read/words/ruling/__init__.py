"""A house rule in one sentence, as the steps of a clause. It is read whole, or not at all."""
