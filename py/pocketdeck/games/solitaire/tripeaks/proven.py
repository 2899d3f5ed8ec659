"""Deals from 1 up that the solver has won: e, m or h by level, and "." for any other.

They let a first visit, a race and the daily deal start at once, alike on every device.
`python -m benchmarks.solitaire GAME --list` prints them, and a test wins each one again.
"""

PROVEN = (
    "mmhhmmhmeehmem.hemehmmmmhhehmmmmhmmmemhhmemmhhmmmmhemmhmemeemmmmheehmhmhhhmeemmmhhmmhhhmmm"
    "h.mmhmmhehmmmhmmmehehemmh.ehmmmmheehhemhmm.mhmhmhhe.hmhmmmhehhmmmmmhmmemmememmmhhhhmmeeemm"
    "mhehmmhhhmmhehmhhmeh.hmmhhmmm.mmmhhemmhhhem.hhhmhemhmheemmmhhmhmhmhemmhmhmhmhmmehemhememem"
    "mmmhemmmhmmmmmmhmeeehmmmmemmmhhmemhmm.mmhehmmheehmmhhmmeeememmhhehmmmhhemehemmhmehemhmhehh"
    "m.mmehhmmmmmmhhhmhhhhehhmmeh.heemhmemhhmhmhmmmmmhmmmmhmhhmmhh.hemmmeehmmehhhehmmhem.hmhhme"
    "hemmehmmeehm.mmmemmeeehemhemmeehhhemmhhemmemmhhehmhhmemmhhhhhhmeemhheemhemhhmmmhmhmemmmhmm"
    "hmmmhehhheheeemheeeeemehmhh.mhheeehhehheheemeeeememehmmmhhheehhmmemmheemhehmhhehehhmhhmmhm"
    "memmhmmhmemehmhmhmhemmmhhmemhmhmhmehhhemhhmemehmhm.memmmmmemmhmmehmmmmmmeemmme.h.hmmhmehem"
    "eeehehemhmmmmmmhhhmmhhhhmemmhmmhhmemee.mmm.eeemhmmemheemmmmmehhemmmmmmmhehhmheem.mhmhemmmh"
    "hemmmmeehhmmmmemmhmhmhhmmeemmmhemhmemm.hmmhhhmmheehmmhhmmhmmemmhhhhhmemm.ehhmmeemehhmhhmme"
    "mhmhhhemmhmh.emmhhhhhhhehmhememmemmhhehehhh.hmmmmeemhmmmmmhmmeeehhehmememeemhhmeemhemhmmee"
)
