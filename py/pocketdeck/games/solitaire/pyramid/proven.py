"""Deals from 1 up that the solver has won: e, m or h by level, and "." for any other.

They let a first visit, a race and the daily deal start at once, alike on every device.
`python -m benchmarks.solitaire GAME --list` prints them, and a test wins each one again.
"""

PROVEN = (
    "..eme.e.eemhhhmm.m.he..hmmehe.ehm..hhmhmheh....hmemm.hmhemmm.hmeeh.mee..mm..he.mhem.mmeh.e"
    ".emhh.m.eehemeemm.ehem.mh..emehm.h..he..em.hhh.mh.e.h.hhhhhehmh.hmm...hmehmm..mm..ehhm.m.h"
    "ehh.m.mhhmhehehh..h..hm.eehhhhe.h.eem..mh.eh.mh.eeee.ee.eehhhme....he.m.ee.hmeeh.hhmhhhmhh"
    "mh..h..eee.e.emhhm..meem.hheeehhme..e..hh.hmhmehh.e.hh.e.e....h.e.h.m.hh..hehhm....meh.e.."
    "eeh..m.mhh.hhhhhmmeh.mee.h.mhee.ehmhhehm.hmhm.mheme.emmehmee...mhem.mhmm.eee..m.h.e.h.meh."
    "h..hh...mh..h.mhehh.h.h.me..h..hmmemhh.h.eemhe..hh.e.heeh.e....m.mhhh.hhm..hhmh.emehem..hm"
    "eehmhhm.hehehm.hhhememh.mhh...mheh.m..m...e..h...e..hhe...mmm...hh.mh.emh..m..mhheehmh...e"
    "..hem.h..h.h.hhhh.hmm.e....mm.ehmmhh.meeeemm..hmmhmem.hh.h.e...mm.emh.emhemehm.ehh.emeh.h."
    "mmmh.mh...he.emmhm..h.e...heh..hemhhe.h.m.e..h.h....eh..hmehehheeeh..e.ehe......eem.eemhee"
    "eee.heh.hmhmm.mhemh.ee.ee..mme...hehhhe.h..mh..mhee..hm.meeh...mm...h.h.hh.e..hmmhhmmhhh.h"
    ".eeh.mehh..eh..h.m.hhmmhh.e.e.emeh.h.e.m.m..mehme.ehmem.eeh.m.em.h.hhhhhhhhhmhmhehmmhm..e."
)
