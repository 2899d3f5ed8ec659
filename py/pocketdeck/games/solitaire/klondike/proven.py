"""Deals from 1 up that the solver has won: e, m or h by level, and "." for any other.

They let a first visit, a race and the daily deal start at once, alike on every device.
`python -m benchmarks.solitaire GAME --list` prints them, and a test wins each one again.
The daily deals depend on which are listed, so a released list keeps its dots, even for deals that
the solver has since learnt to win.
"""


def _spread(deals: str) -> str:
    """For a list that is nearly all dots. "2e 0h" stands for "..eh"."""
    return "".join(["." * int(deal[:-1]) + deal[-1] for deal in deals.split()])


# By the draw, and the limit on passes.
PROVEN = {
    (1, 0): (
        "emme.ehm.emmeeeeeee.eeeeeeeeeeeeemhee.heeeeee..eheeeememe.eeeemeeeeeeeeeheemeeemeeeeeeeeee"
        "eheeeeee.eemehme.eeemheeeeme.h.eeeeeheee.hhmeeemememheeeeeememeee.hmmeeeeeee.eememeeeeh.ee"
        ".me.em.meeeeeeee.eeeemee.eeeeee.eeeem.emeeeee.e.eeeee.e.hmeeeeeheeee.e.eeehmmeeeeh.hemeeem"
        "eeeeemeem.eme.hemeememeemhemmeee.meeemeeeeeeme.e.ee.mee..eeee.he.ee.e.eeee.eeeheeeeeeeheee"
        "eee..mmeee.e..m.e.eeee.eeee.e.eeeem.he.meee.m.eheemeemeeeeeee.e.emeemeeemee..eeeeeeh.eeh.h"
        "eeemee.emh.eemeee.eeeemmmmeeeee.eheeeeeeemeeemmeeemem.eeeemem.meeh.eeemeeeeeeeee.eeeeeem.e"
        "ehe..ee..mehee..emhe.em.eeehee.eee.eemeeee..emeee.eeeeemeeee..ee.mehmheeeeeeeeeemeeemm.m.."
        "e.eeeeeeee.e.ee.e.ee.meeeeeeee.memeeeemeeeehmeeeeehm.meemh.eeee.eeeeeeheeeme.emeeeee.emee."
        "emhememem..eemeeee.eeeeeemeeeeeeeheeeee..e.h.eemeememee.heeeeeeee.meeemmeeeeeheheeee.ee.ee"
        "em..eeeehmeeheem.e.eeeee.meeeme.e.eeeeeeeeheeee.eeeee....hhemeem..eem.hmee.eee.e.ee.ememe."
        "h.eeeeeeeeemeeeeee..emeeeeeeeheeemheee..e.heee.eemeeeee.m.eemeeeee.e.e.e.e.eeeeheeheeh.mme"
    ),
    (1, 1): (
        "...........m.........hh....hm.......m....eh......m...m....m........hh...h....m.e.....he..."
        "hh....................h.........e...h....m.....e...................h.................h...."
        ".m.......m........m................h...hh.m.e.............m...................h.......eh.."
        "m.m.....m......h..................h.h...................h.h....m....h.m.........hh.m......"
        "m.....e.........e...e..m.h.......e.....m.m...........h...h....................m.......e..."
        "m........m.....h....hm.m.hh.....e.h...e................m....m.........h......hhe..m...e..."
        ".h.............h..........m.m......m.....h.....e..........mm...............e.mmh...h.m...."
        "..........h.............hh.em................e........h..h...........m..mh...e.....e.h...."
        "......e.e...........e...........h.m..........m..h.........m.......h....h.................."
        ".m.......h.m.......h.......m..hh..................................h.........h.h.......h.h."
        "....h........m.he........eh......m.h...........m...m....e....h..m......m.........h........"
    ),
    (1, 3): (
        "mhme.mmh.memmmmhmeehhmemmemmhmmemhhmmmhhhmmmhh.mhmmmemhee.mmemmmmeeeeehmhmhmem.emeeeemehee"
        "mhmmemhh.ehh.hhe.mhemhmmmmhm.h.hmmmmeehmhehmemmmemmmhmemmemmehmee..emehmeemehmmhmmmmmee.mm"
        "hem.ee.hhmmeheme.emhmhmhhmmmemh.eemmmhmheemem.e.emmmm...hemeememmmmm.h.mmemememmme.h.mmmmh"
        "memmmmmmhmmee.heemehmhmmmmmhemhh.mmemeememmemm.e.em.meemheemehme.mhhe.emmhhmmehemeememeemm"
        "memh.memmm.e.hm.ehmemm.mhmm.h.emhem.hm.hhme.hhemhem.mehmemeeehmhmmhmheeeeem..memmmme.emh.m"
        "ehehee.emh.eeee.m.mmememmhhhmhe.mhmmemmmeeememhmemmmm.ememmem.mmmhhmmhmmemmhmmmm.mmemmee.m"
        "mhmh.ehh.mmhemhheeem.eehmem.mmhmee.emhemee...eeee.eeemmeeeemh.em.mhmh.meeheemmemmmemmm.mh."
        "e.meemhmemhe.ehhm.ee.eemememmmhmemeemhmhemmhmehmmmmh.mmehh.hmhh.mhmhemmemeee.emmmmem.mehm."
        "eme.hemmm..e.mmmeh.mmmememehhemhh.m.mmm.heem.memehmmhehhmmmemhmem.mmemmmhehmmmmmmeem.mehmm"
        "mm..eemehmeemmmehm.emhee.memmmmhm.emmmmemmhhmem.eememm..h.hemmem..hhhhheeh.emeee.eeemmemm."
        "..hmeeemmmemmmmeeeh.mmhmemeemhemhemeem.he.meme.mmhemmem.mmemhemeeh.m.h.mhe.mmeeemehmmh.hhm"
    ),
    (3, 0): (
        "mhem...m.meehmemeeemheemeehmm.hm.mme.emmeeeme..mhhehmheme.mehemeehheehm..eme.meeeehmemhh.e"
        "emmee..e.hmemh.m.e..heeeem.m....mmemeehm.hh.eemh.mh.mehmmmm.eemmm.hmmmhem.e..ee.emeeeeh.ee"
        ".em.ee.heeme.mme.he.me.h.hehmee...ehm.hmeemme.e.eeee..h.mee.hemheemh.h.hme.eem.ee..emmmmh."
        "eee.meehee.e..hmhe.hmmm.h.e.mee..emeemmm.hhehe.e.ee.mme...ehm.he.ee.e.eeemmm.mmmeh.mmeemee"
        "m.e..ee.ee.h..m.e.mhme.hhem.e..ehe..me.hhee...eheemmeeheememe.h.heem.eeeehm..hmee.mheme..m"
        "m.hmme.ehm.ee.hee.meememmeh.eem.mhmeememmhhm.emmeemm..memh.em.mmehmeehmeeemhmmee.mee.emh.e"
        "emm....h.em.em..eeh..ee.eem.mh.mem.ee..eem..hmeme.h.hmhmeeee..ee..em..eemehem.mmmeeehe.e.."
        "e.hemm.eee.e.mh.e....emmeemeee.emmeehe.eehmmhe.m.ehe.em.m...e.m.hhhheeh.meee.eeeemem.em.m."
        "e.m.meeee.....m.m..heeeheee.meehm.hhe....e...emmehehemehh.eeeme.m.eehmhe.ehmeeemmeee.mm.mh"
        "me..memm.meehmmehm.mmmeh.m.mehmee.ehhmeemmeemee.meeeee..h.m.hhme..m.m..meh.ehe.e.me...eee."
        "..eeemeemeem.e.eemh.eemeememmhmm.heeee.he..eee.meme.hhm.m.me.meemm.e.m.mee.mhmehme.em...ee"
    ),
    (3, 1): _spread(
        "79h 13m 51h 43h 25h 4e 26h 132m 40h 37e 10e 11h 2m 82e 50h 217m 60m 12m 78h 81h 36e 45m "
        "3e 3h 22h 4m 14e 16e 20h 6m 57e 18m 49m 54h 1h 54h 32e 25e 0e 7e 37e 15m 13m 29h 11e 47m "
        "75e 152m 5e 44m 51m 22m 7h 1m 21h 51m 15e 22m 18e 8h 13h 57m 30m 90h 5e 131e 10e 8h 10m "
        "9h 15h 7e 192h 42e 4e 11m 34e 45h 18e 70m 85e 85m 23m 21h 37h 23m 50e 23h 43m 26m 1e 15e "
        "18m 47m 0e 14e 28m 111e 28m 11e 15e 20h 50h 51e 7m 20m 0m 23m 30m 31m 17e 75h 10h 12e "
        "28h 26m 46h 26m 16h 28m 5e 138e 12m 67m 29e 52h 9h 37m 20h 16e 124e 150h 4e"
    ),
    (3, 3): (
        "h.e....h..mehmm.m...eeeheeeem.....e..e....ehm...hehhmmh.e.e.hm.emeeee.m.h...hh.eem.mhmmhee"
        "hh.eh....mhm.m.e.m....h..m.m....h.ehh..e.e.mm..m....hh....m...hmm..m.e.m..m..me.mehmemm.eh"
        ".em..h.hmehh.mhm.mm.mm.h.mmeme....ee..hhe.m.e.e.mmem.....m...emehmeh....mm.hem..m..h.ee..h"
        "eeeh.e..m..m..e..e..h.h...e..hh..mhhm..m.h.mee.m..m.hmm.h.ee...e.m..e.hhe..e.em.h..mmee.em"
        "m..h.eeemm.m..m.m..hem.mhmm.....mm..he.m.ee.....hm..hm.memh.....mh.h.e.hm.m..hh....h..e..h"
        "h.hmee.ehe.ee.....mme..mmmh.e....m.m.eee.e.h.e.hh.e.h.hee.h.h.mm..mmm.h.m.e..ehh.hmhmem..m"
        "me.......mh.m...e....m..emm.ememmh.eeh..hm...mmeh..ehem...ee...m.mmh..hm....m.eeh.hehe.m.."
        "h.heh....hhe.hh.e....mmheeeee..m.em..ehehhm.mmem.em...e.....ehe.mhe.meh..mee.ehm.eee.mm.m."
        "m....h..e.....mhh..h.emehme..m.hh.h.m....em...memhhh.mm.e.ehm.e.e.eeme.m.m.ehemh.hh..mm.h."
        ".e..he.e.e.emmhe.m..e.mm.h.eeee....m.....hh..hm.memmem....h.h.mm..m..h.em...eh.h.em.h.eee."
        "..mh.mmmeememm.mem..eemm.ememm...mme.m.....mem..eh.e....e....mmmeh.e...eee.hee..he.e.....h"
    ),
}
