joints:
  and: [e, ed, nonché, così come, come pure, e anche, oltre a|ad|che]
  or: [o, od, oppure, né, e/o, versus, vs]
  with: [con, associat* a|ad|al|alla, accompagnat* da, (a) cui si associa|associano, contenente, unitamente a|ad]
  relation: [adiacente|adiacenti a|ad|al|alla|all, in prossimità di|del|della|dell, vicino a|al|alla|all,
    a ridosso di|del|della|dell, a contatto con, attorno|intorno a|al|alla|all, in adiacenza a|al|alla|all,
    anteriormente|posteriormente|medialmente|lateralmente|profondamente a|al|alla|all,
    (che) si estende a|al|alla|all|verso|fino, che comprime|disloca]
  except: [eccetto, tranne (che) (per), salvo, ad|con eccezione di|del|della|dell, fatta eccezione per, a parte,
    eccezion fatta per, al di fuori di|del|della]
  stop: [ma, però, tuttavia, mentre, sebbene, benché, seppur*, nonostante, bensì, poiché, perché, in quanto,
    per cui, pertanto, quindi, a causa di|del|della|dell, dovut* a|ad|al|alla, secondari* a|ad|al|alla,
    che determina|determinano|causa|provoca, determinante, tale|tali da giustificare|spiegare, vi è|sono, c'è, ci sono,
    concomita, concomitano, coesiste, coesistono, giunge|giungeva|giunto|giunta, ricoverat* per, quando, dove,
    il|la quale, che presenta|presentava|mostra|mostrava, ", per", comunque, il|la cui, ", per il resto",
    e si|veniva|venivano, visto|vista il|la|l, dato|data il|la|l, ", invece"]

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
    intatt*, indenne, indenni, conservat*, preservat*, mantenut*, fisiologic*, continuo|continui, nella norma,
    di norma, nei limiti (della|di) (norma), normoconformat*, normoinserit*, normorappresentat*, normoteso|normotesi,
    senza|non (significative|evidenti|apprezzabili) alterazioni|anomalie, assenza di alterazioni|anomalie,
    esente|esenti da alterazioni, nulla da segnalare, ndr, in ordine, abituale|abituali, consuet*, nessuna alterazione,
    non (si) presenta*|mostra*|apprezza*|osserva*|rileva* alterazioni, privo|priva|privi|prive di alterazioni,
    senza modificazioni patologiche]
  abnormal: [anormal*, anomal*, patologic*, alterat*, alterazione, alterazioni]
  unassessable: [non (è|sono|risulta) (ben|adeguatamente|correttamente) valutabil*|giudicabil*|esplorabil*,
    mal|scarsamente|difficilmente valutabil*|giudicabil*, di difficile valutazione, non è possibile valutare]
  left: [sinistro|sinistra|sinistri|sinistre, sx, sn]
  right: [destro|destra|destri|destre, dx, ds]
  bilateral: [bilaterale, bilaterali, bilateralmente, entrambi, entrambe, ambedue, ambo i lati]
  trace: [minim*, esigu*, sottile falda, velo, traccia, tracce, scarso|scarsa, puntiform*, minuscol*, minuto|minuta]
  small: [lieve, lievi, lievemente, piccol*, modest*, modic*, legger*, iniziale, iniziali, tenue, tenui, sfumat*,
    basso grado, incipient*]
  moderate: [moderat*, discret*, media entità, medio grado, medie dimensioni]
  large: [abbondant*, cospicu*, marcat*, sever*, grave, gravi, voluminos*, grande, grandi, gross*, ampio|ampia,
    esteso|estesa|estesi|estese, massiv*, avanzat*, important*, notevol*, alto grado, grado elevato, imponente,
    copios*]
  remaining: [restante, restanti, rimanente, rimanenti, altro|altra|altri|altre, per il resto, ulteriore|ulteriori,
    nuovo|nuova|nuovi|nuove, ", per il resto"]
  grade_word: [grado, gradi, stadio]
  range: [a, o]
  mm: [millimetr*]
  cm: [centimetr*]
  times: [per]
  under: [inferiore|inferiori a|ai|al, meno|minore di]
  over: [superiore|superiori a|ai|al, più|maggiore di, oltre]
  earlier: [precedentemente, in precedenza, prima, contro]
  distance: [al di sopra|sotto, a monte|valle, di distanza]
  # Phrases that look like a cue and are none.
  ignore: [non solo, senza dubbio, gram negativ*, non hodgkin, senza (e) (con) mdc|contrasto,
    senza (e) (con) mezzo di contrasto, con e senza, senza|nessun beneficio|miglioramento|successo,
    parzialmente|quasi (completamente) risolt*|riassorbit*|consolidat*, parziale|incompleta risoluzione|regressione,
    non (ancora) consolidat*|risolt*, variante (della) normale|norma, limiti superiori della|di norma, se possibile,
    o no|meno, senza|non (significative|sostanziali) variazioni|modifiche,
    senza|non significative|sostanziali modificazioni]
  setting: [dopo, durante, in seguito a|ad|al|alla, nel contesto di, in (un|una) paziente con]
  now: [ora, attualmente, oggi]

numbers:
  1: [uno, primo]
  2: [due, secondo]
  3: [tre, terzo]
  4: [quattro, quarto]
  5: [cinque]
