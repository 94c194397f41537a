"""Compile the word list, and the tables that hang on it. `build` runs these steps in order.

    entries      which words, phrases and names exist, and how common each is     wolf, ice cream, Paris
    plurals      each plural's singular                                           wolves -> wolf
    spellings    each variant's usual American spelling                           grey -> gray
    people       first names, with their sounds, and surnames                     Geoff, Jeff
    measures     the short names of units and months                              hr -> hour
    related      pairs that are worth a question                                  couch, sofa

An entry is either real or obscure. A real one is never taken for a typo, so each source is trusted only
as far down as its words are ones that people know: one rare word too many, and "girafe" stops merging.
"""
