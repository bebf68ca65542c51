cues:
  negation:
    before: [no, senza, né, mai, nessun, nessuna, nessuno, niente, neppure, nemmeno, assenza di|del|della|dell,
      mancanza di, privo|priva|privi|prive di, esente|esenti|indenne|indenni|libero|libera|liberi|libere da, nega,
      negava, negano, negato, negativ* per, anziché, invece di, piuttosto che, esclude, escludono, escludeva,
      escludevano, escludendo, ha|hanno escluso, permesso|consentito|permette|consente di escludere, non è|sono,
      non vi|ci è|sono|era|erano, non c'è,
      non|senza (evidenti|sicuri|chiari|franchi) segni|evidenza|evidenze|immagini|reperti (di),
      non|senza (evidenti|sicuri|sicure) segni|immagini|reperti|alterazioni riferibil*|compatibil*|suggestiv*|sospett*,
      non si (è|sono) osserv*|apprezz*|rilev*|evidenzi*|segnal*|document*|riconosc*|riscontr*|visualizz*,
      non (è|sono|risulta|risultano) evident*|visibil*|apprezzabil*|riconoscibil*,
      non (è|sono|risulta|risultano) rilevabil*|present*|documentabil*, non (è|sono) compatibil*|suggestiv*,
      non (si) present*|mostr*|evidenzi*|rilev*|document*|rivel*|riferi*|lament*|dimostr*,
      non ha|hanno|aveva|era|erano|veniva|venivano|viene|vengono|risulta*|appar*,
      è|sono|era|erano|risulta*|stat* negativ* per, non si,
      non (è|sono) (stat*) osservat*|rilevat*|evidenziat*|riscontrat*|documentat*|visualizzat*, alcun, alcuna, alcuno,
      non _ segni|evidenza|evidenze|episodi|sintomi|sintomatologia|storia|presenza, assenti i|gli|le,
      negatività di|per|del|della, permettev*|consentiv* di escludere, si escludev*, esclusione di, scevr* da,
      assenza d, non (si) conferm*|manifest*|accus*|osserv*|riscontr*|sviluppa*|individu*|segnal*|apprezz*|identific*,
      non (è|sono) emers*|comparso|comparsa|comparsi|comparse, non emerg*, consentivano|permettevano di escludere,
      permise|consentì|permisero di escludere, escluse la presenza di, escluso|esclusa la presenza di, negavano, negata,
      negati, negate, negativ* la ricerca di, negativ* le sierologie, non (_) (mai) sofferto di, nulla di,
      mancata evidenza di, assente la|il, ": (tutti|tutte) negativ* per", tutti|tutte|entrambi|entrambe negativ* per,
      esito|esiti|risultato|risultati negativ* per, negativ* (anche) (risulta*) il|lo|la|i|gli|le|l _ (_) per|di,
      non (è|sono) (stat*) riferit*|segnalat*|isolat*|palpabil*, escludiamo, abbiamo|avevamo|aveva|avevano escluso,
      portato|portava|portano|porta|indotto a|ad escludere, potuto|fa|fanno|faceva|facevano|fatto escludere, mancano,
      mancavano, non c'era|c'erano, non ci sono stat*, non è|era|fu stato possibile]
    after: [non (è|sono|risulta|risultano) evident*|visibil*|apprezzabil*|riconoscibil*,
      non (è|sono|risulta|risultano) rilevabil*|present*|documentabil*,
      non (è|sono) (stat*) osservat*|rilevat*|evidenziat*|riscontrat*|documentat*|visualizzat*,
      è|sono|era|erano|risulta*|stat* negativ*, mai (stat*) present*|osservat*|riscontrat*, ": (tutti|tutte) negativ*",
      tutti|tutte|entrambi|entrambe negativ*, esito|esiti|risultato|risultati negativ*,
      non (è|sono) (stat*) riferit*|segnalat*|isolat*|palpabil*, viene|vengono|veniva|venivano|stat* scartat*]
    either: [(è) assente, assenti, escluso|esclusa|esclusi|escluse, negativi, negative]
    inside: [apiretic*, afebbril*, asintomatic*, indolent*, anitteric*, apiressia]
    just_after: [negativo|negativa]
    opening: [non]
    prefix: [senza modificazioni]
  resolved:
    before: [risoluzione|scomparsa|rimozione|riassorbimento (completa|completo) di|del|della|dell|dei|delle,
      completa regressione di|del|della|dell|dei|delle]
    either: [risolt*, scompars*, rimoss*, riassorbit*, regredit*,
      non (è|sono) più evident*|visibil*|apprezzabil*|riconoscibil*|present*|rilevabil*,
      non si osserv*|apprezz*|rilev*|evidenzi*|riconosc* più]
  hedge:
    before: [potrebbe, potrebbero, può|possono essere|rappresentare|corrispondere|trattarsi, forse, sospetto di,
      sospett* per, dubbio di|per, possibilità di, ipotesi di, ipotizz*, eventual*, diagnosi differenziale,
      non si (può|possono) esclud*, non (è) possibile escludere, non potendo* escludere, senza (poter) escludere,
      non consente|permette|consentono|permettono di escludere, non esclude|escludono,
      in diagnosi differenziale (tra|con), ipotesi (diagnostica) che|di, impossibilità di escludere,
      fa|fanno|faceva|facevano|fatto pensare a|ad, non (è) valutabil* per]
    after: [non si (può|possono) esclud*, non può|possono essere esclus*, da confermare]
    either: [(è) possibile, possibili, possibilmente, sospett*, dubbio|dubbia|dubbi|dubbie, incert*, improbabil*,
      poco|meno probabil*, non (è|sono) (del) (tutto) escludibil*|esclus*, di non univoca interpretazione]
    beside: ["?"]
  probable:
    before: [suggestiv*, suggerisce, suggeriscono, suggeriva, suggerivano, sembra, sembrano, sembrava, pare,
      depone|depongono|deponeva|deponevano per, orienta|orientava per|verso, apparente, presunt*, in prima ipotesi]
    either: [(è) probabile, probabili, probabilmente, verosimil*, presumibil*, con maggiore|alta|elevata probabilità]
  compatible:
    before: [(è) compatibil* con|per, riferibil* a|ad, come da|per, indicativ* di|per, coerent* con,
      da riferire|riferirsi a|ad, ascrivibil*|attribuibil*|riconducibil* a|ad, in accordo con]
  differential:
    either: [o, od, oppure, versus, vs, e/o]
  history:
    before: [storia (clinica) di, anamnesi (positiva) di|per, in anamnesi, precedenti di, anamnesi patologica remota]
  surgery:
    before: [operat* di|per, esiti (chirurgici) di intervento, stato post|dopo]
    beside: [operato|operata|operati|operate, riparat*, ricostruit*, suturat*, resecat*, asportat*]
  old:
    beside: [pregress*, vecchi*, di vecchia data, consolidat*, guarit*, cicatrizzat*, remot*,
      N|alcuni|molti|due|tre anni|mesi fa|prima, in esiti]
    just_before: [esito|esiti (di), in esiti di, precedente, postumi di]
    after: [appare|appaiono|risulta|risultano (ormai) (completamente|ben) consolidat*,
      è|sono ormai|completamente (completamente|ben) consolidat*]
  prior:
    either: [precedentemente descritt*|segnalat*|osservat*, al|nel precedente esame|controllo|studio,
      all|nell esame|indagine precedente, all'epoca, documentat* in|alla precedente]
  persists:
    either: [persiste, persistono, persistente, persistenza di|del|della, permane, permangono, invariat*, immodificat*,
      stabile, stabili, stazionari*, sovrapponibil*, ancora, tuttora, attualmente]
  query:
    before: [escludere, per escludere|valutare, valutare, ricerca di, screening per, rischio di,
      si consiglia|raccomanda, inviat* per|con (il) sospetto|sospetta (di)]
    after: [da escludere]
  family:
    before: [familiarità per, storia|anamnesi familiare (positiva) (di|per)]
  other_side:
    either: [controlateral*, altro ginocchio|lato, lato opposto]
  conditional:
    before: [in caso di, se, qualora, prevenzione di|del|della, profilassi di|del|della, per prevenire|evitare,
      se vi è|sono, se c'è, se ci sono]

joints:
  except: [a differenza di|del|della|dell, al contrario di|del|della|dell]

words:
  # Denials of something other than the finding beside them.
  ignore: [non (è) regredi*|miglior*|rispond*|recede*, senza|nessuna risposta,
    non (è|sono) (ancora) (stat*) rimoss*|scompars*|risolt*]

# Read by `assess()` only.
narrative:
  background: [noto|nota per, allergic* a|al|alla|ai, già diagnosticat*]
  patient: [uomo|donna|paziente|bambino|bambina (di) (N) (anni) con, affett* da]
  standing: [ipertensione (arteriosa), diabete, dislipidemia, ipercolesterolemia, bpco, asma, cardiopatia ischemica,
    fibrillazione atriale, ipotiroidismo, obesità, osteoporosi, epilessia, demenza, depressione, tabagismo,
    _ (_) cronic*]
  definite: [il, lo, la, l, gli, le, del, dello, della, dell, dei, degli, delle, suo, sua, questo, questa, tale]
  transparent: [segn*, evidenz*, presenza, esistenza, sintom*, diagnosi, criteri*, episodi*, comparsa, insorgenza,
    tracc*, recidiva, ipotesi, ricerca, tipic*, caratteristic*]
  without: [senza, in assenza]
  course: [inviat*, ricoverat*, operat*, trattat*, affett*, svilupp*, manifestava, lamentava, accusava, esordi*,
    portator*, portatrice, confermava, evidenziava, documentava, rivelava]
  articles: [un, uno, una, il, lo, la, l]
