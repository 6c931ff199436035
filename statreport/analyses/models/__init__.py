"""What linear and logistic models share. Their wording is the catalogue `models`.

`inputs.model_data` gives a design. A fit in its working basis, wrapped as `stats.wald.Estimates`, gives the results
of `summary` and `effects`. A `view.ModelView` of those gives the tables, figures and sentences of `blocks`.
"""
