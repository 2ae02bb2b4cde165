"""One evening's full game for Ana, Ben, Cai and Dee, with the scores worked out on paper.

Round 1 ends with the scoring card on 2. Ana +5 -0 = 10, Ben +0 -5 = -5 (the fifth card),
Cai +6 -1 = 11 (a lost challenge), Dee +0 -1 = -1 (a caught bluff).
Round 2 ends on 1. Ana +0 -3 = -3, Ben +4 -0 = 4, Cai +0 -1 = -1 (overruled), Dee 0.
Round 3 is counted at the table, on 1. Ana 9 - 4 = 5, Ben 3 - 7 = -4, Cai 0, Dee 12 - 2 = 10.
"""

NAMES = ["Ana", "Ben", "Cai", "Dee"]
ROUNDS = ((10, -5, 11, -1), (-3, 4, -1, 0), (5, -4, 0, 10))
OUTLOOK = "Ana wins with 12."
LINES = """\
kiitos ana sheep
scoring
pickup ben 4
y
challenge cai ana sheeves
challenge ana dee sheevish
kiitos cai monkey
length
pickup dee 6
undo
end
pickup ana 3
challenge cai ben paris
overrule
kiitos ben step
direction
end
end
9 4
3 7
0 0
12 2
"""
