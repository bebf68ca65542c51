joints:
  and: [e, ed, nonché, così come, come pure, e anche, oltre a|ad|che, (e) così pure|anche, come anche,
    al pari di|del|della|dei|delle, sia il|la|lo|l|i|le|al|alla|del|della|sul|sulla|nel|nella]
  or: [o, od, oppure, né, e/o, versus, vs]
  with: [con, associat* a|ad|al|alla, accompagnat* da, (a) cui si associa|associano, contenente, unitamente a|ad]
  relation: [adiacente|adiacenti a|ad|al|alla|all, in prossimità di|del|della|dell, vicino a|al|alla|all,
    a ridosso di|del|della|dell, a contatto con, attorno|intorno a|al|alla|all, in adiacenza a|al|alla|all,
    anteriormente|posteriormente|medialmente|lateralmente|profondamente a|al|alla|all,
    (che) si estende a|al|alla|all|verso|fino, che comprime|disloca,
    dietro|davanti|accanto|sotto|sopra (a) al|alla|all|allo|ai|il|la,
    contigu*|limitrof*|addossat*|sottostant*|antistant*|retrostant* a|al|alla|all, in contiguità con,
    nei pressi di|del|della|dell, in vicinanza di|del|della|dell, all altezza di|del|della|dell]
  except: [eccetto, tranne (che) (per), salvo, ad|con eccezione di|del|della|dell, fatta eccezione per, a parte,
    eccezion fatta per, al di fuori di|del|della]
  stop: [ma, però, tuttavia, mentre, sebbene, benché, seppur*, nonostante, bensì, poiché, perché, in quanto, per cui,
    pertanto, quindi, a causa di|del|della|dell, dovut* a|ad|al|alla, secondari* a|ad|al|alla,
    che determina|determinano|causa|provoca, determinante, tale|tali da giustificare|spiegare, vi è|sono, c'è, ci sono,
    concomita, concomitano, coesiste, coesistono, giunge|giungeva|giunto|giunta, ricoverat* per, quando, dove,
    il|la quale, che presenta|presentava|mostra|mostrava, ", per", comunque, il|la cui, ", per il resto",
    e si|veniva|venivano, visto|vista il|la|l, dato|data il|la|l, laddove, anche se, cosicché, sicché,
    viceversa, per contro, al contrario, in compenso]

words:
  # Without its accent, "è" is "e": a word that is both a joint and a verb is told apart by its neighbours.
  verb: [è, sono, era, erano, ha, hanno, aveva, appare, appaiono, appariva, risulta, risultano, risultava, risultavano,
    presenta, presentano, presentava, mostra, mostrano, mostrava, mostrato, evidenzia, evidenziava, evidenziato,
    rivela, rivelava, documenta, documentava, misura, misurano, persiste, persistono, permane, permangono, riferisce,
    riferiva, veniva, viene, (è) presente, presenti, è stato|stata, apprezzabile, apprezzabili, riconoscibile,
    riconoscibili, visibile, visibili, si osserv*|apprezz*|rilev*|evidenzi*|segnal*|document*|riconosc*|riscontr*|not*,
    compariva, comparivano, compare, lamenta, lamentava, sviluppava, eseguiva, iniziava, dimostrava, rilevava,
    presentavano, mostravano, evidenziavano, venivano, vengono]
  normal: [normale, normali, normalmente, regolare, regolari, regolarmente, integro|integra|integri|integre, integrità,
    intatt*, indenne, indenni, conservat*, preservat*, mantenut*, fisiologic*, continuo|continui, nella norma, di norma,
    nei limiti (della|di) (norma), normoconformat*, normoinserit*, normorappresentat*, normoteso|normotesi,
    senza|non (significative|evidenti|apprezzabili) alterazioni|anomalie, assenza di alterazioni|anomalie,
    esente|esenti da alterazioni, nulla da segnalare, ndr, in ordine, abituale|abituali, consuet*, nessuna alterazione,
    non (si) presenta*|mostra*|apprezza*|osserva*|rileva* alterazioni, privo|priva|privi|prive di alterazioni,
    senza modificazioni patologiche, nulla|niente (di) patologico|anomalo|rilevante|particolare,
    nulla|niente da rilevare|segnalare|eccepire|dire|osservare, nulla di rilievo, illeso|illesa|illesi|illese,
    sano|sana|sani|sane, inalterat*, impeccabil*, in perfett*|ottim* stato|condizioni,
    senza (reperti|rilievi|elementi|aspetti) patologic*, senza (reperti|rilievi|elementi) di rilievo|nota,
    scevr* da alterazioni, entro i limiti (della|di) (norma), nei limiti fisiologici, usuale|usuali, senza peculiarità]
  abnormal: [anormal*, anomal*, patologic*, alterat*, alterazione, alterazioni]
  unassessable: [non (è|sono|risulta) (ben|adeguatamente|correttamente) valutabil*|giudicabil*|esplorabil*,
    mal|scarsamente|difficilmente valutabil*|giudicabil*, di difficile valutazione, non è possibile valutare,
    non|né|neppure|nemmeno (è|sono|risulta*|appare|appaiono) (ben|bene|adeguatamente|correttamente|sufficientemente|compiutamente|attendibilmente) valutabil*|giudicabil*|esplorabil*|interpretabil*|analizzabil*|studiabil*|indagabil*,
    non|né|neppure (mi|ci) (è|risulta) (stato) possibile (una|un|la) (corretta|adeguata|adeguato) valuta*|giudicar*|giudizio|esprimer*|pronunciar*|analizzar*|studiar*|esplorar*,
    non|né (si|mi|ci) può|possono|posso|possiamo|riesce-a|riesco-a (essere) (ben|adeguatamente|correttamente) valuta*|giudica*|esprimer*|pronunciar*|analizza*|studia*,
    non consent*|permett* (di|una|un|la|l) (corretta|adeguata|adeguato|sicura) valuta*|giudicar*|giudizio|esprimer*|pronunciar*|analizzar*|analisi|studiar*|studio,
    non ha|hanno consentito|permesso (di|una|la) valuta*|giudicar*|esprimer*,
    impedisc*|preclud*|ostacol*|inficia*|limita|limitano|compromett* (di|la|una|il|lo|l) (corretta|adeguata) valuta*|giudicar*|giudizio|esprimer*|studio|analisi|visualizza*|vedere,
    impossibil*|difficile|difficili (da|di) valutar*|giudicar*|esprimer*|pronunciar*, non mi pronuncio|esprimo,
    non (si) può|posso|possiamo|è-possibile|consente-di|permette-di|consentono-di|permettono-di|so dire|stabilire|determinare|precisare|decidere|sapere|valutare|giudicare|affermare (con) (certezza|sicurezza) se (vi|ci) (sia|siano|è|sono),
    impossibile|difficile|impedisce-di|impediscono-di dire|stabilire|determinare|precisare|decidere|sapere|valutare|giudicare se (vi|ci) (sia|siano|è|sono),
    (al-di) fuori dal|del campo (di) (vista|studio|esame|indagine), fuori campo,
    non (è|sono|risulta*) compres*|inclus* nel|nello|nell|nelle|nei campo|studio|esame|scansioni|volume|piani|indagine,
    mascherat*|oscurat*|copert*|nascost*|cancellat* da|dagli|dall artefatt*,
    artefatt* (metallic*|ferromagnetic*) maschera|mascherano|oscura|oscurano|copre|coprono|nasconde|nascondono,
    valutazione (molto) limitata|impossibile|preclusa, sfugge|sfuggono alla valutazione, non valutat*,
    poco|malamente valutabil*|giudicabil*,
    non si vede|vedono|visualizza|visualizzano|valuta|valutano bene|adeguatamente,
    insufficient*|inadeguat*|subottimal* per (la) valuta*|giudicar*, non basta|bastano per|a valutare|giudicare,
    nulla|niente (si) può|posso dire|dirsi|affermare, non (si) può|posso dire nulla|niente,
    non (è|sono) stat* studiat*|valutat*|esplorat*,
    non (è|sono|risulta|risultano) ben riconoscibil*|identificabil*|visualizzabil*|delimitabil*]
  left: [sinistro|sinistra|sinistri|sinistre, sx, sn]
  right: [destro|destra|destri|destre, dx, ds]
  bilateral: [bilaterale, bilaterali, bilateralmente, entrambi, entrambe, ambedue, ambo i lati]
  trace: [minim*, esigu*, sottile falda, velo, traccia, tracce, scarso|scarsa, puntiform*, minuscol*, minuto|minuta]
  small: [lieve, lievi, lievemente, piccol*, modest*, modic*, legger*, iniziale, iniziali, tenue, tenui, sfumat*,
    basso grado, incipient*, poca cosa, un po di, poco|poca, di scarsa entità, contenuta entità]
  moderate: [moderat*, discret*, media entità, medio grado, medie dimensioni]
  large: [abbondant*, cospicu*, marcat*, sever*, grave, gravi, voluminos*, grande, grandi, gross*, ampio|ampia,
    esteso|estesa|estesi|estese, massiv*, avanzat*, important*, notevol*, alto grado, grado elevato, imponente, copios*,
    enorme|enormi, grossolan*, considerevol*, ingente, vistos*, gigante*]
  remaining: [restante, restanti, rimanente, rimanenti, altro|altra|altri|altre, per il resto, ulteriore|ulteriori,
    nuovo|nuova|nuovi|nuove, ", per il resto"]
  grade_word: [grado, gradi, stadio]
  range: [a, o]
  mm: [millimetr*]
  cm: [centimetr*]
  times: [per]
  under: [inferiore|inferiori a|ai|al, meno|minore di]
  over: [superiore|superiori a|ai|al, più|maggiore di, oltre]
  earlier: [precedentemente, in precedenza, prima, contro, era|erano di, misurava, rispetto ai (precedenti),
    al precedente, era, erano, passat*|ridott*|scesa|sceso da]
  distance: [al di sopra|sotto, a monte|valle, di distanza]
  # Phrases that look like a cue and are none.
  ignore: [non solo, senza dubbio, gram negativ*, non hodgkin, senza (e) (con) mdc|contrasto,
    senza (e) (con) mezzo di contrasto, con e senza, senza|nessun beneficio|miglioramento|successo,
    parzialmente|quasi (completamente) risolt*|riassorbit*|consolidat*, parziale|incompleta risoluzione|regressione,
    non (ancora) consolidat*|risolt*, variante (della) normale|norma, limiti superiori della|di norma, se possibile,
    o no|meno, senza|non (significative|sostanziali) variazioni|modifiche,
    senza|non significative|sostanziali modificazioni,
    non (si) (è|sono) (ancora) (completamente|del-tutto) riassorbit*|risolt*|regredit*|guarit*|sparit*|consolidat*,
    (si) (è|sono) parzialmente|quasi|in-parte (completamente|del-tutto) risolt*|riassorbit*|regredit*,
    rm|rmn|risonanza|esame|tc|tac|radiografia|controllo|studio|indagine (precedente) eseguit*|effettuat* nel YYYY|anno|date|year,
    (è|sono) pressoché|praticamente|quasi (completamente|del-tutto) risolt*|riassorbit*|scompars*|regredit*,
    rispetto all|alla|al esame|controllo|studio|indagine|rm|rmn|risonanza|tc precedente,
    rispetto al|alla precedente esame|controllo|studio|indagine|rm|rmn|risonanza|tc,
    non si osserva*|apprezza*|rileva*|evidenzia* (significative|sostanziali) variazioni,
    con o senza mdc|contrasto|mezzo, non trascurabile,
    è possibile apprezzare|osservare|riconoscere|rilevare|documentare]
  setting: [dopo, durante, in seguito a|ad|al|alla, nel contesto di, in (un|una) paziente con]
  now: [ora, attualmente, oggi]
  likewise: [anche, pure, altrettanto, idem, ugualmente, parimenti, analogamente, neanche, allo stesso modo,
    (e) così pure|anche, così come, come pure|anche,
    altrettanto|lo-stesso|stesso-discorso (posso|possiamo|si-può|può) dire|dirsi|dicasi|vale (per|di|dei|del|della|delle),
    lo stesso, stesso discorso (per), al pari di|del|della|dei|delle]
  only: [solo, soltanto, solamente, unicamente, esclusivamente]
  versus: [versus, vs]
  confirms: [si conferma|confermano, è|viene|risulta confermat*, trova conferma]

numbers:
  1: [uno, primo]
  2: [due, secondo]
  3: [tre, terzo]
  4: [quattro, quarto]
  5: [cinque]
