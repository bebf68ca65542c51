name: Italian
adjectives: after

markers: [il, di, della, dello, delle, degli, dei, nel, nella, nei, nelle, alla, allo, alle, ed, senza, non, sono, che,
  gli, per, anche, più, destro, destra, sinistro, sinistra, ginocchio, versamento, segnale, spessore, livello, carico,
  lesioni, alterazioni, segni, assenza, legamento, legamenti, crociato, articolare, mediale, laterale, corno, limiti,
  regolare, regolari, lieve, esame, dell, sede]
dangling: [il, lo, la, gli, le, un, una, uno, di, del, della, dello, delle, degli, dei, ed, con, senza, nel, nella,
  nei, nelle, al, alla, allo, alle, da, dal, dalla, per, su, sul, sulla, tra, fra, che, non, si, sono, né, ma, grado,
  dopo, durante, questo, questa, quello, quella, suo, sua, dell, nell, all, sull, dall, agli, negli, dai, sui, come]
abbreviations: [dott, dr, prof, sig, ca, es, leg, cfr, pz, sec, gin, distraz, cartil, sup, artic, sosp, verosim, prob,
  gr, coll, cond, croc, condrop, les, vers]

headings:
  history: [anamnesi, notizie cliniche, notizie anamnestiche, dati clinici, informazioni cliniche, quesito,
    quesito clinico, quesito diagnostico, indicazione, indicazioni, indicazione clinica, indicazione all'esame, motivo,
    motivo dell'esame, motivo della richiesta, storia clinica, clinica, sospetto clinico, sospetto diagnostico,
    anamnesi patologica remota, anamnesi familiare, q.d, qd, q.c, domanda, domanda clinica, richiesta,
    motivo dell'invio, motivo dell'indagine, motivazione, diagnosi di invio, diagnosi d'invio, diagnosi clinica,
    dati anamnestici, raccordo anamnestico, cenni clinici, note cliniche, indicazioni cliniche, sintomatologia,
    problema clinico]
  comparison: [confronto, comparazione, esame precedente, esami precedenti, precedenti]
  technique: [tecnica, tecnica di esame, tecnica d'esame, tecnica di studio, metodica, protocollo, sequenze, esame,
    esame eseguito, legenda]
  advice: [raccomandazioni, raccomandazione, consigli, suggerimenti, cosa fare, consiglio, procedere]
  findings: [referto, reperti, reperto, risultati, descrizione, rilievi, esito, dettaglio, descrizione dei reperti,
    risultato, cosa si vede, osservazioni, reperti rm]
  impression: [conclusioni, conclusione, conclusioni diagnostiche, in conclusione, impressione, impressione diagnostica,
    giudizio, giudizio diagnostico, diagnosi, sintesi, in sintesi, commento, valutazione, concl, riassunto, riepilogo,
    in breve, giudizio conclusivo, considerazioni conclusive, sintesi diagnostica, orientamento diagnostico,
    diagnosi radiologica, parere, impressioni]
  addendum: [addendum*, integrazione, rettifica, nota aggiuntiva]
