"""Deals from 1 up that the solver has won: e, m or h by level, and "." for any other.

They let a first visit, a race and the daily deal start at once, alike on every device.
`python -m benchmarks.solitaire GAME --list` prints them, and a test wins each one again.
"""

# By the suits.
PROVEN = {
    1: (
        "hmhmeehmmmhmmmeeheeemmeeeemememehmemmhmeemheeheeehemmmeheemeeeheeeheheeeeemeeeehhemehmheeh"
        "heemmehheeeeheheeeehemeemmhhheememmeeehmhhmmhheehemeheeheeeehmemeeehhhhehemhemmhehhehemehm"
        "ehmemhhmeemheeeheeemhehmmmhemeeemhheehehehehemhmehhmhhmeeehmeehmemehmhhheemheeehhememeeehh"
        "emmhmeehhhehememeheehhhmehemehheeemeeeeeemhhhhhemmhemeeemeemhmmeheeeeememheheeemeeeehehhme"
        "eemeeeeehemhehhmeemmmheeeeehheeeehemememeemmeeeeemeehmemmhmmmemehemehehemeeehmememeeemehee"
        "hmmememeeeemhmeeeehmeeemhheeehmemehmhmeeheeemeehhemmhmememheehhemehemhmeeeeeeeeehhmemhehmm"
        "heehhmhmmhhmeeemheheehmmmeememeeehehhememhmhemeehmehheemmemmhmeemeeeheeheeeeeeemheeemeeeme"
        "hhheeeeehhmmhemeheeeeemmeeeehemhheemmheeheeeehmhhhhhhehmhmeemmememeehmeeeeheehmeehemeememe"
    ),
    2: (
        "hmmmemhemmhhmemeheehhmmmhhemmmeehmemhhhhehhmmhemmmhhhmmehmmmehhemehehheemhmeeeehhhmh.hmemh"
        "hmeheemmeeeemehhmmemhmmhmmmmehemmhmeeemhmhemhmmmhmemhemhheemhhemhmmhhhhhhehhemhmemmmhemehm"
        "mmhmmhhehehheeememmmhmhhemhemmmemhhhmeehmhhhmmmmehhhmeheemmhmmemmeehmhhmemeheeh.hmmehmmmmm"
        "emehmhhmeemhhhhhmehmhememhmhmhmmhmhmmmeemhhmmmmeemmemmeemmeemmhehmmhmmhhhemhmhmhmmeemehmeh"
        "hmhmmmeehmmhmmhheehehhhhhmemmmmeemehheeheeemehmemmmehmehmhhmhmemmhmeemhmheemmmeemhhmmmehme"
        "ehmmhmhemhmmmmemmehhmhem.hemmhmeemmhmeehhhemmemmhmmmmmhhmhhmmhmehmmmmhmemmmmmhme.mmmmhmhee"
        "ehhhemmmmmehmeehhehhmeeehmmhmmhmehmm.ehehmhhehmehmehhhemmemmmheemmehhemhmmmhememhehmmmmhhm"
        "hmhemhmmhmmmhmmmmemememhmememmmmmemmehhmhmeemehmhmmehmhhhhhmhhm.emmehhmmehheemmemhmhemhmme"
    ),
    4: (
        "h.hmmemm.mhmhehe.mmhhmhmhhmehmemhmehmmmmmh.mehehhmmmehmmhmmeehmeehme.hemmhemeeemhheh.mhee."
        "hmmhhhmmmmememhheemehehmm.m.emmme.meemmhmmhmmmmmhmhh.mm.hhmmemeehmmhh..hmmm.ee.mehhmmmmeeh"
        "hheeh.hhhe.mhemhemem.mmhmh.ehmmmmmmhhmm.mhmmeehhm.hemmmeeehhmmmhmmm.mhhmememeeh.mmeemmhmhh"
        "eee.hhmhemhmehhmmehmhmmme.emmhhm.hhhemhemmhmmememhmmmemme.mmmehememmeeh.ehhhmhmhemhhhmmmee"
        "mmmeeeem.hmhemhemhmmmmh.mhem.mhmeeemhmmmememhmemmmhemmhme.hmhmmmmmeehehehmeeemeemmmmhhemme"
    ),
}
