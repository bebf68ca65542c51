cues:
  negation:
    before: ["no", senza, né, mai, nessun, nessuna, nessuno, niente, neppure, nemmeno, assenza di|del|della|dell,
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
      mancavano, non c'era|c'erano, non ci sono stat*, non è|era|fu stato possibile,
      non (ne) vedo|vediamo|trovo|troviamo|rilevo|osservo|riscontro|apprezzo|noto|ravviso|scorgo|riconosco,
      non ho|abbiamo visto|trovato|rilevato|riscontrato|osservato, neanche,
      nulla|niente (che) fa|faccia pensare|sospettare (a|ad),
      nulla|niente (che) suggerisc*|indica|indichi|depone|deponga (per), non (vi|c) è traccia|ombra di,
      non si vede|vedono|ravvisa*, nessun|nessuna segno|traccia|evidenza, non ci sono, non (vi|c) è traccia,
      non trova|trovano conferma|riscontro, non si conferma, non (è|viene) (stat*) confermat*,
      neanche|nemmeno|neppure l ombra, non se ne vede|vedono|apprezza*|osserva*|rileva*|riscontra*|evidenzia*,
      manca il|la|l|un|una|ogni|qualsiasi, escludo,
      non|senza (significative|evidenti|apprezzabili) alterazioni (di|del) (segnale) (da) riferibil*|riferire|compatibil*|suggestiv*|sospett*,
      non|senza (significative|evidenti|apprezzabili) alterazioni di natura|tipo|significato,
      non (si) presenta*|mostra*|apprezza*|osserva*|rileva* alterazioni (di|del) (segnale) (da) riferibil*|riferire|compatibil*|suggestiv*|sospett*,
      non (si) presenta*|mostra*|apprezza*|osserva*|rileva* alterazioni di natura|tipo|significato,
      assenza di alterazioni (di|del) (segnale) (da) riferibil*|riferire|compatibil*|suggestiv*|sospett*,
      assenza di alterazioni di natura|tipo|significato]
    after: [non (è|sono|risulta|risultano) evident*|visibil*|apprezzabil*|riconoscibil*,
      non (è|sono|risulta|risultano) rilevabil*|present*|documentabil*,
      non (è|sono) (stat*) osservat*|rilevat*|evidenziat*|riscontrat*|documentat*|visualizzat*,
      è|sono|era|erano|risulta*|stat* negativ*, mai (stat*) present*|osservat*|riscontrat*, ": tutti|tutte negativ*",
      tutti|tutte|entrambi|entrambe negativ*, esito|esiti|risultato|risultati negativ*,
      non (è|sono) (stat*) riferit*|segnalat*|isolat*|palpabil*, viene|vengono|veniva|venivano|stat* scartat*,
      non ve|ce n|ne è|sono|era|erano (traccia), non ne vedo|vediamo|trovo|rilevo|osservo|riscontro,
      non se ne vede|vedono|apprezza*|osserva*|rileva*|riscontra*|evidenzia*, nessun|nessuna segno|traccia|evidenza,
      neanche|nemmeno|neppure l ombra, non (vi|c) è traccia, non trova|trovano conferma|riscontro,
      non (è|viene) (stat*) confermat*, non si conferma,
      (e) non l|li|le|ne ho|abbiamo trovat*|vist*|riscontrat*|rilevat*]
    either: [(è) assente, assenti, escluso|esclusa|esclusi|escluse, negativi, negative, si può|possono escludere,
      posso|possiamo escludere, può|possono escludersi, non parlerei (di)]
    inside: [apiretic*, afebbril*, asintomatic*, indolent*, anitteric*, apiressia]
    just_after: [negativo|negativa]
    opening: [non]
    prefix: [senza modificazioni]
    just_before: [simula, simulano, simulante, mima]
  resolved:
    before: [risoluzione|scomparsa|rimozione|riassorbimento (completa|completo) di|del|della|dell|dei|delle,
      completa regressione di|del|della|dell|dei|delle, non resta|rimane|residua (più) traccia di|del|della|dell,
      (è|sono) (completamente|del-tutto) scomparso|scomparsi il|l|lo|i|gli]
    either: [risolt*, scompars*, rimoss*, riassorbit*, regredit*,
      non (è|sono) più evident*|visibil*|apprezzabil*|riconoscibil*|present*|rilevabil*,
      non si osserv*|apprezz*|rilev*|evidenzi*|riconosc* più,
      (si) è|sono (completamente|del-tutto|ormai) risolt*|riassorbit*|regredit*|sparit*, sparit*, non c'è più,
      non ci sono più, non si vede|vedono|documenta*|riscontra* più,
      non (è|sono) più documentabil*|dimostrabil*|osservabil*]
    after: [non resta|rimane|residua (più) nulla|niente|traccia, si è spent*]
  hedge:
    before: [dd, potrebbe, potrebbero, può|possono essere|rappresentare|corrispondere|trattarsi, forse, sospetto di,
      sospett* per, dubbio di|per, possibilità di, ipotesi di, ipotizz*, eventual*, diagnosi differenziale,
      non si (può|possono) esclud*, non (è) possibile escludere, non potendo* escludere, senza (poter) escludere,
      non consente|permette|consentono|permettono di escludere, non esclude|escludono,
      in diagnosi differenziale (tra|con), ipotesi (diagnostica) che|di, impossibilità di escludere,
      fa|fanno|faceva|facevano|fatto pensare a|ad, può darsi, non escludo|escludiamo, non posso|possiamo escludere,
      non mi sento di escludere,
      non (si) può|posso|è-possibile|consente-di|permette-di|riesce-a distinguere|differenziare|discriminare (tra|fra|se),
      difficile|impossibile (da) distinguere|differenziare (tra|fra|se), in dd (tra|con), dd tra|con, non so se,
      non sono sicur* (che|se|di), non è chiaro|certo se|che, sosp, si sospetta, potendo trattarsi|essere|corrispondere,
      equivoc*|borderline|indeterminat* per, non mi è possibile escludere, fa|fanno sospettare,
      non (mi) (è) possibile escluderne, senza poterne escludere, non se ne può|possono escludere,
      non posso|possiamo escluderne, non consente|permette di escluderne, non è|sono cert*|sicur* il|la|l|un|una|le|i,
      con o senza]
    after: [non si (può|possono) esclud*, non può|possono essere esclus*, da confermare,
      resta|rimane|restano|rimangono|è|sono (solo|soltanto|solamente) (un|una) (semplice|mero|mera) sospetto|ipotesi|possibilità|possibile|dubbio|dubbia|dubbi|dubbie|incert*,
      non (si) può|posso (essere) confermar*|confermat*, da verificare|accertare, in attesa di conferma,
      non lo|la posso|si-può escludere, o|oppure|vs|versus (un) (semplice|mero) artefatto|volume-parziale,
      non è|sono cert*|sicur*|conclusiv*|dirimente|confermabil*,
      non (è|sono) dimostrat*|confermat*|dimostrabil*|documentabil* con certezza|sicurezza,
      senza (poterlo|poterla) (affermare|confermare) (con) certezza]
    either: [(è) possibile, possibili, possibilmente, sospett*, dubbio|dubbia|dubbi|dubbie, incert*, improbabil*,
      poco|meno probabil*, non (è|sono) (del) (tutto) escludibil*|esclus*, di non univoca interpretazione,
      non (è|sono) da escludere|escludersi, né si può|possono escludere, né può|possono escludersi,
      non può|possono escludersi]
    beside: ["?"]
  probable:
    before: [suggestiv*, suggerisce, suggeriscono, suggeriva, suggerivano, sembra, sembrano, sembrava, pare,
      depone|depongono|deponeva|deponevano per, orienta|orientava per|verso, apparente, presunt*, in prima ipotesi,
      parrebbe, parrebbero, sembrerebbe, sembrerebbero, paiono, propendo|propendiamo|propenderei per, si propende per]
    either: [(è) probabile, probabili, probabilmente, verosimil*, presumibil*, con maggiore|alta|elevata probabilità,
      prob, verosim]
  compatible:
    before: [(è) compatibil* con|per, riferibil* a|ad, come da|per, indicativ* di|per, coerent* con,
      da riferire|riferirsi a|ad, ascrivibil*|attribuibil*|riconducibil* a|ad, in accordo con]
  differential:
    either: [o, od, oppure, versus, vs, e/o]
  history:
    before: [storia (clinica) di, anamnesi (positiva) di|per, in anamnesi, precedenti di, anamnesi patologica remota,
      riportò, ha|aveva riportato in passato,
      "infortunio|incidente (in-itinere|stradale|sportivo) del data|date|N (N) (N) (,) con"]
  surgery:
    before: [operat* di|per, esiti (chirurgici) di intervento, stato post|dopo]
    beside: [operato|operata|operati|operate, riparat*, ricostruit*, suturat*, resecat*, asportat*]
  old:
    beside: [pregress*, vecchi*, di vecchia data, consolidat*, guarit*, cicatrizzat*, remot*,
      N|alcuni|molti|due|tre anni|mesi fa|prima, in esiti, nel YYYY, nel anno|year|data|date,
      risalente|risalenti al YYYY, in (età) infanzia|adolescenza|gioventù|giovanile|infantile, anni fa|addietro|orsono,
      quattro|cinque|sei|sette|otto|nove|dieci|venti|diversi anni fa|prima, di antica data,
      quattro|cinque|sei|sette|otto|nove|dieci|undici mesi fa|prima, un anno fa|prima, trattat* nel YYYY]
    just_before: [esito|esiti (di), in esiti di, precedente, postumi di, callo (osseo) da|di]
    after: [appare|appaiono|risulta|risultano (ormai) (completamente|ben) consolidat*,
      è|sono ormai|completamente (completamente|ben) consolidat*,
      è|sono|appare|appaiono|risulta|risultano (ormai|ora|oggi) (completamente|ben|del-tutto|perfettamente) guarit*|cicatrizzat*|saldat*,
      ormai|oggi|ora|già (completamente|ben|del-tutto|perfettamente) consolidat*|guarit*|cicatrizzat*|saldat*,
      si è|sono (ormai) consolidat*|saldat*|cicatrizzat*, è|sono consolidat*,
      (mostra|presenta|con) (segni-di) completa|avvenuta consolidazione]
  prior:
    before: [esame|controllo|studio|indagine|rm|rmn|risonanza|tc precedente mostrava|evidenziava|documentava|descriveva,
      precedente esame|controllo|studio|indagine|rm|rmn|risonanza|tc mostrava|evidenziava|documentava|descriveva,
      "alla|nella|all|nell|al|nel esame|controllo|studio|indagine|rm|rmn|risonanza|tc precedente , di _ giorni|settimane|mesi|anni fa ,"]
    either: [precedentemente descritt*|segnalat*|osservat*, al|nel precedente esame|controllo|studio,
      all|nell esame|indagine precedente, all'epoca, documentat* in|alla precedente,
      documentat*|descritt*|segnalat* in|nella|alla (precedente) rm|risonanza del,
      alla|nella rm|rmn|risonanza|tc precedente, alla|nella precedente rm|rmn|risonanza|tc|indagine]
  persists:
    either: [persiste, persistono, persistente, persistenza di|del|della, permane, permangono, invariat*, immodificat*,
      stabile, stabili, stazionari*, sovrapponibil*, ancora, tuttora, attualmente, non modificat*]
  query:
    before: [escludere, per escludere|valutare, valutare, ricerca di, screening per, rischio di,
      si consiglia|raccomanda, inviat* per|con (il) sospetto|sospetta (di),
      (mi|ci) invia|inviato|inviata|manda|giunge nel|per|con (il) sospetto (clinico) di,
      lei sospetta*|ipotizza*|temeva|pensava (a|ad), (mi|ci) chiede|chiedeva|domanda|domandava se,
      il suo sospetto (clinico) di, esame richiesto|eseguito per|nel (il) sospetto|sospetta (di),
      nel sospetto (clinico) di, al fine di escludere|valutare, giunge|viene|inviat* per sospett* (di),
      paziente con sospetto clinico di, richiest* per sospett* (di),
      gonalgia|dolore|trauma|distorsione (destra|sinistra|dx|sn|sx) in sospett* (di)]
    after: [da escludere]
  family:
    before: [familiarità per, storia|anamnesi familiare (positiva) (di|per),
      padre|madre|fratello|sorella (è|era) decedut*|mort*|affett* (da|di|per)]
  other_side:
    either: [controlateral*, altro ginocchio|lato, lato opposto]
  generic:
    prefix: [dott|dr|prof (ssa) (_), ambulatorio, unità, protocollo (per), centro per la cura dell|della|delle,
      sensibilità per (la|le|il|l)]
    suffix: [è|sono (molto) frequente|frequenti nei|negli|nelle, si intende]
  conditional:
    before: [in caso di, se, qualora, prevenzione di|del|della, profilassi di|del|della, per prevenire|evitare,
      se vi è|sono, se c'è, se ci sono, prevenzione delle|dei]

joints:
  except: [a differenza di|del|della|dell, al contrario di|del|della|dell]

words:
  # Denials of something other than the finding beside them.
  ignore: [non (è) regredi*|miglior*|rispond*|recede*, senza|nessuna risposta,
    non (è|sono) (ancora) (stat*) rimoss*|scompars*|risolt*]

# For `assess()`.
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
