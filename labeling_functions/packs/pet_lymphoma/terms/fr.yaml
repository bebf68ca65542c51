scale_words:
  fr:
    measure: [suv*]

terms:
  fr:
    deauville: [deauvil*, deuvil*, dauvil*, ds, 5 ps, échelle à|en|de 5|cinq points, deauvil* à|en 5|cinq points]
    unscored: [deauvil* (:) non applicable|évaluable]
    uptake: [fixation*, hyperfix*, fixant*, captation*, activité, métabolisme, hypermétabol*, suv*, avidité, intensité]
    no_uptake: [pas|absence de|d (foyer) fixation|hyperfixation|hypermétabolisme pathologique*|résiduel*|suspect*]
    unrelated: [physiologique*, inflammat*, infect*, réactionnel*, graisse brune, rebond, dégénérati*, postopératoire*]
    mediastinum: [médiastin*, pool (vasculaire|sanguin) (médiastinal), vasculaire médiastinal*]
    liver: [foie, hépatique*]
    organ: [rate, splénique*, moelle, ostéomédullaire*]
    site: [adénop*, adénomégalie*, ganglion*, masse*, foyer*, cervical*, axillaire*, iliaque*, inguinal*,
      lésion* hépatique*|splénique*]
