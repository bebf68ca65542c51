joints:
  and: [i, te, kao i, kao ni, kao niti, odnosno, a također i, tako i, et]
  or: [ili, ni, niti, i/ili, versus, seu, sive, vs]
  with: [s, sa, uz, cum, zajedno s|sa, praćen* (s|sa), udružen* s|sa, popraćen* (s|sa)]
  relation: [pored, pokraj, kraj, u blizini, ispred, ispod, iznad, neposredno uz, tik uz, u razini, u visini, u nivou,
    (se) širi|šire|proteže|protežu|pruža (se) u|do|prema, širenjem u|prema, potiskuje, komprimira,
    medijalno|lateralno|ventralno|dorzalno|kranijalno|kaudalno|anteriorno|posteriorno od, nadomak, u susjedstvu,
    u neposrednoj blizini, u projekciji, prislonjen* (je) uz|na, naslanja (se) na,
    proksimalno|distalno|inferiorno|superiorno od, odmah iza, neposredno iza]
  except: [osim, izuzev, izuzevši, s|sa|uz iznimk*|izuzet*, izuzme li se, ako se izuzme, ne računajući]
  stop: [a, ali, no, dok, međutim, iako, premda, mada, već, nego, pa, stoga, jer, zbog, uslijed, usled, radi, unatoč,
    usprkos, koji, koja, koje, kojeg, kojem, kojoj, kojih, gdje, gde, pri čemu, tako da, inače, postoji, postoje,
    s obzirom na, nasuprot, naprotiv, zato, kojemu, kojima, budući da, zbog čega, ipak, doduše, štoviše]

words:
  verb: [je, su, jest, ima, imaju, vidi, vide, vidim, nalazi, nalaze, nalazim, nalazimo, prikazuje, prikazuju, pokazuje,
    pokazuju, uočava, uočavaju, uočavam, zamjećuj*, primjećuj*, prati, prate, vidljiv*, prisut*, prikazan*, evident*,
    izdvaja, izdvajaju, diferencira, diferenciraju, detektir*, registrir*, vizualizir*, mjeri, iznosi, sadrži,
    može|mogu (se) vidjeti|uočiti, djeluje, djeluju, izgleda, izgledaju, ostaje, ostaju, leži, leže, utvrđujem, opisuje,
    razabire, razabiru, bijaše]
  normal: [uredan, uredn*, u redu, normal*, intakt*, očuvan*, sačuvan*, održan*, primjeren*, primeren*, fiziološk*,
    neoštećen*, pošteđen*, zdrav, zdrava, zdravi, cjelovit*, kontinuiran*, u kontinuitetu, regular*, b o, bo,
    čitav|čitavi|čitava je|su, je|su čitav|čitavi|čitava|cijel|cijeli, netaknut*, besprijekor*, neupadljiv*,
    u granicama normal*|fiziološk*|uredn*, unutar granica normal*,
    pravilne|odgovarajuće|uobičajene morfologije|debljine,
    bez (bitn*|značajn*|posebn*|drugih) osobitosti|osobenosti|posebnosti|patologije|abnormalnosti|odstupanja,
    bez (vidljiv*|bitn*|značajn*) (patološk*|patomorfološk*|morfološk*) promjena|promena, ok, uobičajen*,
    pravilnog oblika|tijeka|toka, dobro prikazan*|formiran*|oblikovan*, neizmijenjen*, nedirnut*,
    ne pokazuj*|nalaz*|vid*|uočav* (se) (bitn*|značajn*) (patološk*|patomorfološk*) promjen*|odstupanja|osobitosti,
    nema (bitn*|značajn*) patološk*|patomorfološk* promjen*|nalaza, nema patologije|osobitosti|odstupanja,
    bez patološkog nalaza|supstrata, bez znakova patologije, nije|nisu zahvaćen*|promijenjen*|izmijenjen*, nezahvaćen*,
    bez primjedbi, suficijent*, kompetent*, je|su cijela|cijele|čitave, izgleda* (sasvim|posve) dobro,
    nije|nisu narušen*, se prati|prate u cijelosti, prati|prate se u cijelosti, čitav je, cijel je,
    nema (se) što prigovoriti|zamjeriti|dodati, nemam (što) prigovor*|primjedb*|zamjer*,
    nema primjedb*|zamjerk*|prigovora, bez zamjerk*|prigovora|primjedbe, kako (i) treba (biti),
    kakav|kakva|kakvi|kakve (i) treba|trebaju biti, u dobrom|odličnom|izvrsnom|besprijekornom stanju, neozlijeđen*,
    nepovrijeđen*, neprekinut*, neprekidn*, neprekidan, nenarušen*, u jednom komadu,
    ništa (patološko|neobično|sumnjivo) osobito|posebno|patološko|neobično, bez osob, b p,
    ne odstupa* od normal*|uredn*|uobičajen*, bez odstupanja od normal*, (je|su) (sasvim|posve) dobro je|su,
    odgovara* dobi, prošao|prošla|prošli|prošle (je|su) bez posljedica, nije|nisu stradao|stradal*,
    pravilno oblikovan*|položen*, ispravan, ispravn*, lege artis, sine pathologia, ništa ne fali,
    izgleda*|djeluj* (sasvim|posve|potpuno) zdravo|dobro, kao (i) obično]
  abnormal: [abnormal*, patološk*, patologij*, narušen*]
  unassessable: [
    ne (može|mogu) (se) (adekvatno|pouzdano|sigurno) procijen*|procjenj*|proceni*|analizir*|ocijeni*|evaluir*,
    ne može|mogu (se) sa sigurnošću procijen*|analizir*|ocijeni*|evaluir*,
    nije moguć* (adekvatn*|pouzdan*|sigurn*) procijen*|procjen*|analiz*|ocijeni*|evalu*|interpret*,
    nije|nisu (dostup*|podob*|pogod*) (za) (adekvatn*|pouzdan*) analiz*|procjen*,
    nedostup*|nepodob*|nepogod* (za) analiz*|procjen*, neprocjenjiv*, nedijagnostičk*,
    otežan*|ograničen*|onemogućen* (je) analiz*|procjen*, prekriven*|zasjenjen* artefak*,
    ne (se) može|mogu|možemo (se) (_) (_) procijeniti|proceniti|ocijeniti|analizirati|evaluirati|interpretirati|prosuditi|komentirati|očitati,
    ne može|mogu|možemo (se) (_) (_) izjasniti|očitovati|suditi|odlučiti|prosuđivati|zaključivati,
    ne može|mogu|možemo (se) (ništa) (pouzdano|sigurno) reći|kazati|zaključiti|odrediti,
    ne može|mogu|možemo (se) sa sigurnošću reći|kazati|zaključiti|odrediti|tvrditi|utvrditi,
    ne da|daju (se) (_) procijeniti|ocijeniti|analizirati|prosuditi|interpretirati,
    nije (ga|je|ih|se) moguće (_) (_) procijeniti|ocijeniti|analizirati|prosuditi|interpretirati|komentirati|izjasniti|evaluirati|reći|suditi,
    nemoguće (ga|ih) (je) (_) procijeniti|ocijeniti|analizirati|prosuditi|reći,
    teško (ga|ih) (se) (je) procijeniti|ocijeniti|analizirati|prosuditi|reći|procjenjuj*|analizira*|procjenjiv*,
    nije|nisu (pouzdano|adekvatno|dovoljno) procjenjiv*|procenjiv*|ocjenjiv*|interpretabil*|evaluabil*|analizabil*|čitljiv*,
    neocjenjiv*, neinterpretabil*, nečitljiv*, ograničeno|otežano|slabo procjenjiv*,
    procjen*|analiz*|ocjen* (je) otežan*|ograničen*|onemogućen*|nemoguć*|nepouzdan*,
    onemoguć*|sprječav*|spriječ*|otežav*|ograničav* (pouzdan*|adekvatn*) procjen*|analiz*|ocjen*|interpretacij*|uvid*,
    ne dopušta*|dozvoljava*|omoguć* (pouzdan*|adekvatn*|sigurn*) procjen*|analiz*|ocjen*|interpretacij*,
    nije|nisu (u) (cijelosti) obuhvaćen*, izvan (je|su) (snimljenog|vidnog) polja (snimanja|pregleda|prikaza),
    nije|nisu adekvatno|dovoljno|primjereno|zadovoljavajuće|dostatno prikazan*, nedovoljno|neadekvatno prikazan*,
    prekriven*|zasjenjen*|zaklonjen*|skriven*|zastrt*|maskiran*|izobličen* (je|su) (metaln*) artefak*,
    artefak* (_) (_) prekriva*|zaklanja*|skriva*|zastir*|maskira*, izmiče|izmiču procjeni|analizi,
    ostaje|ostaju neprocijenjen*, nije|nisu procijenjen*|analiziran*,
    procjen*|analiz*|ocjen*|interpretacij* nije moguća|pouzdana, nije moguća|pouzdana zbog artefak*,
    nije moguća procjena|analiza]
  left: [lijev*, lijevostran*, levo, levi, leva, leve, levog, levom, levoj, sin, sinistr*]
  right: [desn*, dex, dextr*]
  bilateral: [obostran*, bilateral*, oba, obje, obe, obaju, obiju, obama, objema, obadva]
  trace: [minimal*, neznat*, u tragu|tragovima, trag, tračak, oskud*, sitan, sitn*, sićuš*, zanemariv*, jedva,
    minimalno|neznatno izražen*, minim, vrlo mal*|blag*|diskret*, jedva primjet*|zamjet*|vidljiv*, minimus, minima]
  small: [mali, mala, malo, male, malu, malog, malom, maloj, malih, malen*, manji, manja, manje, manju, manjeg, manjem,
    manjoj, manjom, manjim, manjih, blag*, blaž*, diskret*, lagan*, lakš*, lako, laki, laka, početn*, incipijent*,
    incip*, inicijaln*, rani, rana, rane, ranog, ranih, skromn*, suptiln*, nisk*|niž* stupnja|stepena|gradusa,
    niskogradusn*, niskostup*, low grade, blag*|blaž*|diskretno|slab*|lagano|manje|lakše izražen*|naglašen*, levis,
    nešto malo, skroman, laka|lagana stupnja, diskr, omanj*, parva, parvus, u začetku|začecima,
    nije (jako|osobito) velik*|obil*]
  moderate: [umjeren*, umeren*, osrednj*, srednje velik*|tešk*|težak|obil*|veličine|izražen*,
    srednj* stupnja|stepena|količin*, umjereno|umereno izražen*|velik*|obil*, umj, moderat*]
  large: [velik*, veći, veća, veće, veću, većeg, većom, poveć, poveći, poveća, obilan, obiln*, opsež*, izražen*,
    izrazit*, masiv*, težak, tešk*, teži, teža, teže, težeg, uznapredoval*, značaj*, znatan, znatn*, jak, jaka, jaki,
    jako, jače, jači, golem*, ogrom*, voluminoz*, visok*|višeg stupnja|stepena|gradusa, visokogradusn*, visokostup*,
    high grade, ekstenziv*, gravis, znatno, pozamaš*, oveć*, krupn*, grub*, odmakl*, poodmakl*, mnogo, obilj*]
  remaining: [ostal*, preostal*, ostatak, ostatku, drugdje, drugih, nov, novi, nova, nove, novih, novog, novonastal*,
    dodatn*, ponovn*]
  grade_word: [gr, st, stup, grad, grade, stadij*, stadijum*, (og|eg|tog|gog|ćeg|a|b) stupnj*|stupanj|stepen*|gradus*]
  range: [do, ili]
  mm: [milimet*]
  cm: [centimet*]
  times: [puta]
  under: [manj* od]
  over: [već*|više od, preko]
  earlier: [ranije, prethodno, prije, tada, prijašnjih, ranijih, prethodnih, tadašnjih, prošli put]
  now: [sada, danas, trenutn*, aktualn*]
  distance: [od, iznad, ispod, proksimalno, distalno]
  setting: [nakon, poslije, posle, prilikom, za vrijeme]
  # Phrases that look like a cue or a grade and are none.
  ignore: [bez (bitn*|značajn*|veće) dinamike|progresije|regresije, ne samo, bez sumnje, nema sumnje da, bez obzira,
    djelomičn*|nepotpun*|parcijaln* regresij*|regredira*|resorbiran*|saniran*|zarasl*|zacijelj*, u regresiji,
    većim|manjim|velikim dijelom|delom, najveć*, u većem|manjem dijelu, anatomsk*|normaln* varijant*|varijacij*,
    godina star*, bez (primjene) kontrast*, bez (značajn*|većeg|veće|bitn*) pomaka|dislokacij*|dislociran*,
    ne (može) (se) dislocir*, mr|mri|ct|rtg|uzv a, (više|već*) od uobičajen*|normal*|fiziološk*,
    iznad uobičajen*|normal*|fiziološk*, nije bilo|bio|bila (vidljiv*|prisut*) na|u prethodn*|ranijem|prošlom,
    ranije nije bilo|bio|bila (vidljiv*|prisut*), nije (se) (bitno|značajno) promijeni*,
    bez (jasn*|vidljiv*|poznat*) uzroka|razloga|povoda, ako je moguće, po mogućnosti,
    nije (još) (u) (potpuno|posve|cijelosti|potpunosti) zarastao|zarasl*|srastao|srasl*|regredira*|zacijeli*,
    nema dvojbe|sumnje (da), bez dvojbe,
    nije došlo do (značajn*|bitn*|potpun*) regresije|resorpcije|progresije|promjene|smanjenja,
    nego na|u prethodn*|ranijem|prošlom (pregledu|nalazu|snimanju|mr), star|stara N godin*]
  likewise: [također, takođe, isto, isto tako, jednako tako, isto vrijedi|važi (i) za, jednako vrijedi (i) za,
    baš kao i, slično (je) i, isti nalaz]
  only: [samo, jedino, isključivo]
  versus: [vs, versus]
  confirms: [potvrđen, potvrđena, potvrđeno, potvrđuje se, se potvrđuje]

numbers:
  1: [jedan, prvi, prvog, prvoga]
  2: [dva, drugi, drugog, drugoga]
  3: [tri, treći, trećeg, trećega]
  4: [četiri, četvrti, četvrtog, četvrtoga]
  5: [pet]
