cues:
  negation:
    before: [ne, nije, nisu, nisam, bez, kao ni|niti, sine, odsutnost, odsustvo, izostanak, negativ* na, a ne,
      bez (sigurn*|jasn*|uvjerljiv*|vidljiv*) (mr) znak*|znaci*|dokaza|elemenata|kriterija (za|na),
      bez (sigurn*|jasn*) sumnje za|na,
      nema (sigurn*|jasn*|uvjerljiv*|vidljiv*) (mr) znak*|dokaza|elemenata|kriterija|sumnje|argumenata (za|na),
      ništa ne upućuje|ukazuje|govori, ne radi se o, ne odgovara*, ne upućuj*|ukazuj* na, ne govori u prilog,
      ne ispunjava*|zadovoljava*, a ni|niti, niti se|je|su|ima, negira, negiraju, negirao, negirala, poriče,
      ne žali se na, ne navodi, nikad, nikada, pa (tako) ni|niti, ništa (ne) sugerira,
      nema (ni) govora|traga|naznak* (o), bez naznak*|traga, ni traga, nemam dojam, ne bih rekao|rekla (da),
      isključujem, isključili smo, ne uspijevam naći|pronaći|prikazati, govori|govore protiv]
    after: [isključen|isključena|isključeno|isključeni, negativan, negativno, negativna, nema ga|je|ih,
      nije|nisu (se) potvrdi*, otpada, opovrgnut*, ": neg", ne postoji, isključujem,
      nije|nisu izražen|izražena|izraženi, nije|nisu zadovoljen*|ispunjeni]
    either: [nema, nemaju, odsutan, odsutna, odsutno, odsutni, izostaje, izostaju, ne postoji|postoje,
      ne (jasno) vidi|vide|vidim|vidimo|nalazi|nalaze|nalazim|nalazimo|uočav*|prikazuj*|prati|prate|pratim (se),
      ne detektir*|detektuj*|registrir*|registruj*|izdvaj*|diferencir*|vizualiz*|vizueliz*|verificir*|evidentir* (se),
      ne zamjećuj*|primjećuj*|zapaž*|opaž*|razabir*|raspoznaj*|identificir*|dokazuj*|utvrđuj*|bilježi|pronalaz* (se),
      nije|nisu (se) (jasno|sigurno) vidljiv*|prisut*|prikaza*|uočen*|uočljiv*|nađen*|pronađen*|dokazan*|utvrđen*|viđen*,
      nije|nisu (jasno|sigurno) detektiran*|registriran*|zamijećen*|verificiran*|evident*|potvrđen*|formiran*|razvijen*,
      ne može|mogu (se) (jasno|sigurno) dokazati|vidjeti|uočiti|potvrditi|pratiti|prikazati|diferencirati|izdvojiti,
      isključuje se, se isključuje, može (se) isključiti, ne dolazi|dolaze u obzir,
      ne nazire|naziru|ističe|ističu|bilježe (se), ne čuje|čuju|palpira|palpiraju|pipa|pipaju (se),
      nije|nisu (se) javi*|pojavi*|razvi*|zabilježen*|palpabil*,
      nisam|nismo (ga|je|ih) naš*|pronaš*|vidio|vidjel*|uoči*|primijeti*|utvrdi*|dokaza*|zamijeti*,
      ne uočavam*|primjećujem*|zamjećujem*|razabirem*, nema (ni) traga|govora, nije|nisu nastao|nastal*, nije došlo do,
      mogu|može|možemo (se) sa sigurnošću isključiti, mogu|može|možemo (se) sigurno|pouzdano isključiti,
      nema uporišta|osnove|temelja|potvrde (za),
      ne razaznaj*|demarkir*|demonstrir*|prepoznaj*|otkriva*|ocrtava*|potvrđuj*|formira*|izdiferencir*|manifestir* (se),
      nije|nisu izdiferenciran*|diferenciran*|demarkiran*|vizualiziran*|identificiran*|otkriven*|zapažen*|opažen*|primijećen*]
    just_before: [oponaša, oponašaju, imitira, simulira]
  resolved:
    before: [potpun*|kompletn* regresij*, (potpun*|kompletn*) resorpcij*, potpun*|kompletn* rezolucij*]
    either: [više (se) ne vidi|vide|prikazuj*|nalazi|nalaze|prati|prate|uočav* (se), ne vidi|prikazuje|nalazi (se) više,
      više nije|nisu vidljiv*|prisut*, nije|nisu više vidljiv*|prisut*, više nema, nema više, regredirao, regredirala,
      regredirali, resorbira*, nestao, nestala, nestali, povukao|povukla, uklonjen*, odstranjen*, u potpunoj regresiji,
      izvađen*, (u) cijelosti|potpunosti|potpuno|posve (se) (je) regredira*|povuk*|resorbira*|iščez*, regrediralo,
      regredirale, nestalo, nestale, povuklo, povukli, iščez*, razriješ*, više ne postoji|postoje|nalazim|vidim,
      više ga|je|ih nema, nema ga|je|ih više, ekscidiran*, ekstirpiran*]
  hedge:
    before: [može, mogu, mogao, mogla, moglo, mogle, mogli, možda, eventualn*, ev, evt, event, potencijaln*, sumnj* na,
      suspekt* (je) na, mogućnost*, dif* dg|dijagno*, diferencijaln* dijagno*, diferencijalnodijagno*, dd, ddg,
      nije (posve|sasvim) jasno, nejasno (je) (da) li, može|mogu (se) odgovarati|predstavljati|upućivati|ukazivati,
      mogao|mogla|moglo|mogle|mogli (bi) odgovarati|predstavljati|upućivati|ukazivati|govoriti, moguć* (je|su) i,
      suspekt* (je|su) i, ne može|mogu (se) (pouzdano) procijeniti|analizirati na,
      ne može|mogu (se) (pouzdano) procijeniti postojanje, pod sumnjom na, ddx, d d, diff* dg|dijagno*,
      ne zna* (se) je|radi li, nisam siguran|sigurna (je|radi) (li), nejasno (je) je|radi li, pobuđuj*|budi sumnju (na),
      ostaje otvoreno (pitanje), bilo o, može|mogl* (bi) biti riječ o, može|moglo (bi) (se) raditi o,
      ne može|mogu|možemo (se) (_) (_) reći|utvrditi|procijeniti|odrediti postoji|postoje|ima|je|radi li,
      nejasno (je) postoji|ima li, nije jasno postoji|ima li, nisam siguran|sigurna postoji|ima li, je li, jesu li,
      graničn* nalaz* za, graničn* za]
    either: [moguć*, suspekt*, susp, sumnjiv*, sumnj*, upitn*, upitan, dvojben*, nesigur*, in obs, u opservaciji,
      ne može|mogu|možemo (se) sa|u sigurnošću|potpunosti|cijelosti isključiti, ne može|mogu (se) _ (_) isključiti,
      nije (je|ga) moguće (sigurno|pouzdano|posve|potpuno) isključiti, nije moguće _ _ isključiti,
      ne da (se) (_) isključiti, ne isključuj* (se), nije|nisu (posve|potpuno|sigurno) isključen*,
      teško (je) (_) isključiti, ne može|mogu (se) (_) (_) (ni|niti) potvrditi ni|niti isključiti,
      dolazi|dolaze u obzir, u obzir dolazi|dolaze, malo|manje vjerojat*|vjerovat*|verovat*,
      ne može|mogu|možemo se (sigurno|pouzdano|posve|potpuno|sasvim|definitivno) isključiti, nije sigur*,
      ne može|mogu|možemo (sigurno|pouzdano|posve|potpuno|sasvim|definitivno) isključiti, neuvjerljiv*,
      nedovoljno sigur*, dvosmislen*, ni|niti isključiti, ne može|mogu|možemo (se) (_) (_) razlikovati|razlučiti,
      nije (ga|ih) moguće (_) (_) razlikovati|razlučiti, teško (ga|ih) (se) (je) razlikovati|razlučiti|razlikuje,
      ne da (se) (_) razlikovati|razlučiti, ostaje (samo|tek) (na|u|pod) (razini|domeni) sumnj*, samo|tek pod sumnjom,
      nedokazan*, nepotvrđen*, nije|nisu (posve|sasvim) uvjerljiv*|jednoznač*|pouzdan*, manje uvjerljiv*, nejednoznač*,
      nedvojbeno ne mogu potvrditi, pod upitnikom, pod znakom pitanja, dvojim, nisam siguran|sigurna|uvjeren*, ekvivok*,
      diskutabil*, ne može|mogu (se) (_) (_) otkloniti|odbaciti, ne bih (_) isključi*,
      ne može|mogu (se) sa sigurnošću potvrditi, nije|nisu nemoguć*, naslućuj*, nasluti*, (više) (je) pretpostavka nego,
      samo|tek pretpostavka|slutnja|mogućnost, nije (dokraja|konačno) razjašnjen*,
      nije|nisu sa|u sigurnošću|potpunosti|cijelosti isključen*, ne može|mogu (se) pouzdano potvrditi|dokazati,
      nije moguće pouzdano|sigurno potvrditi, nije moguće sa sigurnošću potvrditi]
    beside: ["?"]
    after: [(je) pod sumnjom, ostaje (otvoreno) otvoren*|nejasn*|nejasan|nerazjašnjen*]
  probable:
    before: [sugerira*, sugeriš*, sugestiv*, doima se, doimaju se, se doima, čini se, imponira*, u prvom redu, najprije,
      pretpostav*, v s, vs, vjerojat*|vjerovat*|verovat* (je|su) i, kao kod, nalik (na), podsjeća* na, stječe se dojam,
      stiče se utisak, izgleda kao|da, djeluje kao, rekao|rekla bih]
    either: [vjerojat*, vjerovat*, verovat*, najvjerojat*, najvjerovat*, najverovat*, vjer, po svoj prilici,
      po svemu sudeći, verosimil*]
  compatible:
    before: [odgovara, odgovaraju, u smislu, u skladu s|sa, kompatibil* s|sa, konzistent* s|sa, upućuj* na, ukazuj* na,
      (govori|govore) u prilog, po tipu]
  differential:
    either: [ili, versus, i/ili, vs]
  history:
    before: [u anamnezi, anamnestičk*, anamneza, podatak o, prema navodu, imao|imala je, je imao|imala, svojedobno,
      svojevremeno, liječen* (je) zbog, operiran* (je) zbog, preboli*, prebolje*, u povijesti bolesti, prema uputnici,
      na uputnici (se) navodi|stoji|piše, u uputnici (se) navodi|stoji|piše, iz dokumentacije,
      kontrol* (pregled|mr|snimanje) nakon|poslije, YYYY (godine) (je) zadobi*|pretrpi*|pretrpje*,
      bolesni*|pacijent* s|sa (ranije) poznat*]
  surgery:
    before: [stanje|st|status nakon|post|poslije|posle|po|iza, st p]
    beside: [operiran*, operisan*, rekonstruiran*, rekonstruisan*, reseciran*, sašiven*, zašiven*, šivan*, suturiran*,
      refiksiran*]
  old:
    beside: [star, stari, stara, stare, staro, staru, starog, starom, staroj, starih, starij*, saniran*, zarasl*,
      zarastao, zarašten*, zacijelj*, zacijeljel*, zacijelio, zacijelil*, srasl*, srašten*, konsolidiran*,
      konsolidovan*, preboljel*, preboljen*, davn*, prije N|nekoliko|više godin*|mjesec*, vetus, nekadašnj*,
      pretrpljen*, zaliječen*, izliječen*, iz YYYY, iz year|godine,
      prije dvije|tri|četiri|pet|šest|sedam|osam|devet|deset|petnaest|dvadeset|mnogo|puno godin*, prije godinu (dana),
      lani, lanjsk*, prošlogodišnj*, prošle godine, u djetinjstvu|mladosti, iz djetinjstva|mladosti, srastao, odavno,
      zaraslog, prerastao]
    just_before: [raniji, ranija, ranije, ranijeg, ranijoj, ranijih, ranijom, prijašnj*, prethodne, prethodna,
      prethodnog, sekvel*, posljedic* ranije|stare|prethodne, nakon ranije|stare|prethodne]
    after: [je|su u cijelosti|potpunosti zarastao|zarasl*|saniran*|zacijeli*|konsolidiran*,
      je|su potpuno|posve zarastao|zarasl*|saniran*|zacijeli*|konsolidiran*,
      je|su u cijelosti|potpunosti sanira*|srastao|srasl*, (je) (u) (cijelosti|potpunosti|potpuno) premošten* kalusom]
  prior:
    before: [ranije|prethodno|prije opisan*|opisivan*|viđen*|vidljiv*|prikazan*|verificiran*|prisut*,
      tada|onda|ranije|prethodno|nekoć|prvotno|inicijalno (_) opisan*|viđen*|nađen*|dokazan*|zabilježen*|utvrđen*,
      tadašnj*, tada|ranije|prethodno (je) dijagnosticiran*|dijagnostikovan*]
    either: [na|u prethodn*|ranijem|prošlom|prijašnjem pregledu|nalazu|snimanju|snimkama|pretrazi|mr, u YYYY,
      u|na nalazu|pregledu|mr|snimkama iz|od YYYY|year|date|datum]
  persists:
    either: [i dalje, još uvijek, ponovno, ponovo, opet, nepromijenjen*, nepromenjen*, stacionar*, perzistir*, sada,
      zaostaje, u progresiji, smanjen*]
    before: [bez (bitne|značajne|značajnije) promjene|dinamike veličine]
  query:
    before: [radi isključenja|procjene|evaluacije|potvrde, za isključenje|procjenu|evaluaciju, isključiti, preporuč*,
      preporuk*, savjetuj*, predlaž*, rizik* od|za, upućen* (je) zbog|radi|pod, molim*,
      klinička|kliničke|kliničku|klinički sumnj*, pod sumnjom, traži se (očitovanje|mišljenje|procjena|isključenje) (o),
      moli se, pitali ste (za), pitate (za), zanima vas, zanimalo vas je, pitanje (je) (o) postoji|ima|radi li,
      posumnjali|sumnjali ste na, sumnjate na, ste posumnjali|sumnjali na, upućuje se (zbog|radi|pod), uputili ste,
      ste uputili, s pitanjem, s upitom, zbog|radi sumnje na,
      liječnik|ortoped|kliničar|ordinarijus|fizijatar (_) sumnja na, da se isključi, kako bi se isključi*]
  generic:
    prefix: [dr|prof (_), ambulanta|centar|poliklinika|odjel|zavod|klinika|protokol za (liječenje|stres),
      osjetljivost za]
    suffix: [je|su česta|čest|česte|česti u|kod]
  conditional:
    before: [ako, ukoliko, u slučaju, za prevenciju, radi prevencije]
  family:
    before: [(u) obiteljsk*|porodičn* anamnez*]
  other_side:
    either: [kontralateral*, suprotn* koljen*|stran*, drugo|drugog|drugom koljen*]

joints:
  except: [za razliku od]

# For `assess()`.
narrative:
  background: [poznat*, od ranije, boluje od]
  standing: [(arterijska) hipertenzija, šećerna bolest, dijabetes, hiperlipidemija, kopb, astma, hipotireoza, pretilost,
    osteoporoza, epilepsija, demencija, depresija, kroničn* _]
  without: [bez]
