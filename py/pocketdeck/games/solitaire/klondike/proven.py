"""Deals from 1 up that the solver has won: e, m or h by level, and "." for any other.

They let a first visit, a race and the daily deal start at once, alike on every device.
`python -m benchmarks.solitaire GAME --list` prints them, and a test wins each one again.
"""

# By the draw, and the limit on passes.
PROVEN = {
    (1, 3): "emh",
    (3, 1): "emh",
    (1, 0): (
        "ehme.hem.emeemeeeee.eeeeeeeeeeeeeehee.meeeeee..mheeeememe.eeeemeeeeeeheemeemeeeeeeemmemehe"
        "emeemmee.heemmee.eeemheeeeme.m.memmmeeem.ehmeeemememheeheeeheeeee.hememeeemm.eeemeemeee.ee"
        ".ee.eh.eeemeeeee.hmmemmh.eeeeee.eeeem.emeemee.e.eeeee.e.meeeeeeeeeee.e.eeehmeeeeeh.eemmeem"
        "eeeeeeeme.mme.eemeehemehmhmhhemm.emeemeemeeeme.m.ee.mee..eeee.he.ee.e.eeee.eeemeemmeeeeeee"
        "eee..eehee.e..e.e.eeee.eeme.e.eeeem.ee.meee.h.mmeeememeeeeeme.e.emeemeeeeee..eeeeeem.eeh.e"
        "eeemee.emm.eemehe.eeeeheeeeeeem.meeeeeeeeeeeemeeeeeem.eeehhem.eeeh.eeeeeeeeeeeee.eeeeeeh.e"
        "eee..em..eehee..eehm.em.emehem.eee.eemeeee..emmee.eheeemeeme..ee.mehmheeemeeeeeeeeeehe.e.."
        "e.eeeeeeee.e.ee.e.ee.eeeeeeeee.eemeeeemeheeememeeehm.meeeh.eeee.hemeehmeeeee.eeemeee.emee."
        "eeemmeeee..eheeeee.eeeeeeeemeeemeheeeee..e.h.eemmeehmmm.meeeeeeee.eeeemeeeeeehemeeee.ee.ee"
        "em..eeeehmmmhemm.e.eeeem.eeeehe.h.eeheeeeeeeeem.meeee....eeemeee..eem.hmee.eem.e.ee.ememe."
        "h.eeeeeeeeemeeeeee..eeeeeeeemheeemeeee..e.heem.memeeeme.e.eeheeehe.e.e.e.e.eeeeheeheem.hme"
    ),
    (1, 1): (
        "...........m.........hh....he.......m....mh......m...m....m........hh...h....m.e.....hh..."
        "he....................h.........h...h....h.....e...................h.................h...."
        ".h.......h........e................m...hh.m.e.............m...................h.......ee.."
        "h.m.....m......h..................h.h...................h.h....m....h.e.........hh.e......"
        "m.....e.........e...e..e.e.......e.....m.h...........h...m....................h.......e..."
        "m........m.....h....he.m.hm.....m.h...e................e....h.........h......hhe..h...m..."
        ".e.............h..........h.e......h.....h.....m..........mh...............e.mhh...h.h...."
        "..........e.............mm.hh................e........h..h...........h..hm...e.....e.h...."
        "......m.e...........e...........h.m..........m..h.........m.......h....h.................."
        ".h.......h.h.......h.......m..mm..................................h.........h.h.......h.h."
        "....m........e.he........eh......e.h...........m...m....m....h..h......e.........h........"
    ),
    (3, 0): (
        "mhem...h.heemmmemeehheemeehem.hm.mme.emeeemme..mheeeeheme.meeemeemheehm..mmh.meeeeemhmhh.e"
        "emeem..e.hmemh.m.e..heeeem.m....mmeeeehm.em.eemh.eh.mmhhmme.mmmmm.hemmhem.e..ee.eeeeeee.em"
        ".mm.em.heeme.mee.he.mm.h.hemmeh...ehm.emeemme.e.eeee..h.mem.hhmheeeh.h.hme.mee.mm..mmmemh."
        "eee.meehme.m..mehe.heme.h.m.hme..emeemmm.hhehe.h.hm.mme...mmm.he.ee.m.eeemhm.mmmeh.mmeemem"
        "e.e..me.ee.e..m.e.mhee.hemm.e..eee..me.hhee...mheemeeemmeeeme.m.meem.eeeehe..mhee.mheme..e"
        "e.hmmm.hhe.ee.hhe.eeeemeeeh.eem.memeeeeemmhe.emhemee..memh.em.mmemmeehheeemhemee.mee.eeh.e"
        "mme....h.ee.mm..eem..em.eem.eh.eem.em..eee..hmhme.h.hehheeme..ee..em..eemehee.mmeeeeee.e.."
        "e.hehm.eee.e.mh.e....emmmemmee.emmmmhe.eememem.m.ehe.em.m...e.h.hmmheeh.mmee.eeeeeee.mm.m."
        "e.m.mmmee.....m.e..emhemeee.meehe.hhe....e...eemehemehehh.eeeme.m.eehehe.ehmeeemmeem.mm.em"
        "mm..memm.meehmhehm.memmh.m.meheem.ehhmeehmmmmem.meeeee..m.m.mmme..m.m..meh.eme.e.em...eee."
        "..eeemeemeem.e.eemm.eemeeeemmhmm.heeee.he..ehe.meme.mem.m.mm.eeehe.e.m.mee.mheehee.em...me"
    ),
    (3, 3): (
        "m.m....h..mehmm.e...meeemeehm.....e..e....ehm...hehhmmh.e.e.he.emeeee.m.h...hm.eeh.mhhmhee"
        "me.mh....mhm.m.e.h....m..m.m....m.ehm..e.e.eh..e....hh....h...mmm..m.e.m..m..me.meehemm.eh"
        ".em..h.mmehh.mmm.ee.mm.h.hheee....ee..ehe.m.e.e.heee.....h...hmmheee....ee.hem..h..h.ee..h"
        "meeh.e..m..h..e..e..h.h...e..hh..mhhm..e.h.eee.h..m.mhe.h.ee...m.m..e.mhh..h.mm.h..meee.em"
        "e..h.memmm.m..m.m..hhe.mmmm.....em..ee.e.em.....hm..hm.memh.....mm.m.e.mm.m..he....m..e..e"
        "h.hmee.hhh.ee.....mee..mmmh.e....m.h.eem.e.h.e.hh.m.m.mee.h.h.em..mmm.h.h.m..mhh.mhemeh..m"
        "me.......eh.m...e....e..ehe.emhhhh.eeh..mm...hheh..ehem...ee...e.hmh..hm....m.meh.hehm.m.."
        "h.meh....heh.hm.e....mmheemem..m.eh..ehmhhh.mmmh.em...e.....mhe.mhm.eeh..heh.ehm.mme.mh.m."
        "h....h..e.....mhh..m.emeemm..e.he.m.m....eh...hmehhh.mh.e.mmh.m.e.emme.e.m.mhemh.hh..em.e."
        ".m..me.e.e.emmhm.m..e.hm.m.emee....m.....hh..hm.memeee....h.h.em..m..h.em...ee.e.em.h.eme."
        "..hh.mhmeemehe.mmm..eemm.hheem...eme.m.....eeh..mh.e....e....meehh.e...eeh.hee..hm.h.....h"
    ),
}
