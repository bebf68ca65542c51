# Stock sentences deny nothing that the others assert, since real reports seldom contradict themselves.
# Model-written fragments from which benchmarks.corpus composes reports. {name} draws from the list of that name, and
# {n} is a number. A report is a list of lines; "stock" sentences repeat as templates do, and the others seldom.
chest_xray:
  - "COMPARISON: {comparison}"
  - "INDICATION: {indication}"
  - "FINDINGS: {stock_heart} {stock_lungs} {xray} {stock_pleura} {xray} {stock_bones} {xray}"
  - "IMPRESSION: {xray_impression}"
chest_ct:
  - "{stock_airway} {stock_heart} {ct} {stock_nodes} {ct} {stock_pleura} {ct} {ct} {stock_lungs} {ct} {stock_abdomen}
    {ct} {stock_abdomen} {ct} {stock_bones}"
  - "IMPRESSION: {ct_short} {ct_short} {stock_advice}"
pet:
  - "HISTORY: {lymphoma}, after {n} weeks of treatment."
  - "FINDINGS: {uptake} {uptake} {stock_pleura} {stock_abdomen} {uptake} {stock_bones}"
  - "IMPRESSION: {response}, Deauville {score}."

comparison: [None., None available., "Radiograph of day {n}, month {n}.", "Study from {n} weeks ago."]
indication: [Cough., Chest pain., Before surgery., "{n}-year-old with {symptom} for {n} days.", "{symptom} and {symptom}."]
symptom: [dyspnea, fever, wheezing, weight loss, night sweats, syncope, hemoptysis, palpitations, fatigue, a fall]
stock_heart: [The heart is of normal size., Cardiac and mediastinal outlines are unremarkable., Heart size is normal.,
  The mediastinum is not widened., The hila are unremarkable and the heart is normal in size.]
stock_lungs: [No foreign body is seen., Both lungs are otherwise clear., There is no free air under the diaphragm.,
  No honeycombing was detected in either lung., Lung volumes are preserved.]
stock_pleura: [No pneumothorax or pneumomediastinum., The pleural spaces are clear., There is no pneumothorax.,
  Pleural plaques were not observed on either side.]
stock_bones: [The bones are intact., No acute fracture is identified., There is mild wear of the thoracic spine.,
  No lytic or destructive lesion was found in the bones included.]
stock_airway: [The trachea and main bronchi are patent., The central airways show no obstructing lesion.,
  Assessment of the mediastinum is limited because no contrast was given.]
stock_nodes: [No enlarged mediastinal or hilar lymph node is seen., There is no axillary adenopathy.,
  "Small nodes of up to {mm} mm in short axis lie in the {station} region."]
stock_abdomen: [The included upper abdomen is unremarkable., Both adrenal glands appear normal.,
  The liver shows no focal lesion as far as it is covered., The esophagus is of normal calibre.]
stock_advice: [Clinical correlation is advised., Follow-up is recommended., No other abnormality.]

xray:
  - "{lead} {degree} {texture} {lung_finding} in the {side} {zone}{spot}{change}{meaning}{aside}."
  - "{degree} {texture} {lung_finding} {verb} in the {side} {zone}{spot}{change}{aside}."
  - "A {mm} mm {texture} {round_finding} {verb} in the {side} {zone}{spot}{change}{aside}."
  - "{lead} {degree} {other_finding}{change}, with {degree} {texture} {lung_finding} in the {side} {zone}{spot}."
xray_impression: [No acute disease in the chest., "{degree} {texture} {side} {zone} {lung_finding}{change}{meaning}."]
ct:
  - "{lead} {degree} {texture} {lung_finding} in the {segment} segment of the {side} {lobe}{change}{meaning}."
  - "A {texture} {round_finding} of {mm} x {mm} mm {verb} in the {segment} part of the {side} {lobe}{change}{aside}."
  - "{degree} {other_finding} {verb}{change}, and {degree} {texture} {lung_finding} in the {side} {lobe}{aside}."
  - "The {vessel} measures {mm} mm{change}, and its wall shows {degree} {plaque}{aside}."
  - "In the {organ}, a {mm} x {mm} mm {organ_finding} {verb}{change}{aside}."
ct_short: ["{degree} {texture} {lung_finding} in the {side} {lobe}{meaning}.", "{degree} {other_finding}{change}."]
uptake: ["A {mm} x {mm} mm {station} node {verb} with SUVmax {n}.{score}, {level}{change}."]

lead: [There is, We see, Again there is, Imaging shows, Also noted is, The study shows]
verb: [is seen, is noted, is present, was observed, is identified, is demonstrated, was found]
degree: [mild, minimal, moderate, marked, subtle, extensive, slight, some, faint, considerable]
texture: [patchy, linear, streaky, hazy, dense, irregular, peripheral, focal, coarse, ill-defined, subpleural, bandlike]
lung_finding: [opacity, atelectasis, consolidation, scarring, airspace disease, infiltrate, fibrosis, emphysema,
  bronchiectasis, ground-glass change, septal thickening, shadowing, reticulation, volume loss]
round_finding: [nodule, calcified granuloma, mass, density, noncalcified nodule, cavity, cyst]
other_finding: [cardiomegaly, left pleural effusion, right pleural effusion, scoliosis, hiatal hernia, hyperinflation,
  aortic atherosclerosis, vascular congestion, apical pleural thickening, elevation of the diaphragm, rib deformity]
side: [left, right]
zone: [base, apex, upper lobe, lower lobe, mid zone, perihilar region, costophrenic angle, lung]
spot: ["", "", " laterally", " medially", " on the lateral view", " on the frontal view", " posteriorly", " anteriorly"]
lobe: [upper lobe, lower lobe, lung]
segment: [apical, anterior, posterior, superior, lateral basal, medial basal, posterobasal]
station: [subcarinal, paratracheal, prevascular, cervical, axillary, mesenteric, inguinal, hilar]
vessel: [ascending aorta, aortic arch, descending aorta, pulmonary trunk, left coronary artery]
plaque: [calcified plaque, atheroma, calcification, irregularity]
organ: [liver, spleen, left kidney, right kidney, thyroid, left adrenal gland, gallbladder, right breast]
organ_finding: [cyst, hypodense lesion, calcification, nodule, stone]
change: ["", "", ", unchanged", ", new since the study of day {n}", ", less marked than {n} weeks ago",
  ", similar to the examination {n} months ago", ", slightly increased", ", best shown on image {n}"]
meaning: ["", "", ", which may represent {cause}", ", probably {cause}", ", in keeping with {cause}",
  ", although {cause} cannot be excluded", ", favouring {cause} over {cause}", " with no sign of {cause}"]
cause: [pneumonia, atelectasis, scarring, aspiration, edema, infection, an old insult, hemorrhage]
aside: ["", "", ", of doubtful significance", " (series {score}, image {n})", ", without adjacent bone destruction",
  ", but the rest of the area is clear", ", as far as motion allows"]
lymphoma: [Hodgkin lymphoma, Diffuse large B-cell lymphoma, Follicular lymphoma]
level: [below the mediastinal blood pool, above the mediastinum but below the liver, moderately above the liver]
response: [Complete metabolic response, Partial metabolic response, Residual uptake]
score: ["1", "2", "3", "4", "5"]
