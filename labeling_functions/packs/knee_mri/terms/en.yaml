terms:
  en:
    medial: [medial, medially, med, inner, anteromedial*, posteromedial*, inferomedial*, superomedial*, medial sided,
      medial|lateral greater|more|worse than medial|lateral, medial|lateral > medial|lateral]
    lateral: [lateral, laterally, lat, outer, anterolateral*, posterolateral*, inferolateral*, superolateral*,
      medial|lateral greater|more|worse than medial|lateral, medial|lateral > medial|lateral]
    anterior: [anterior, ant]
    posterior: [posterior]
    trace: [slit like, slitlike, spoonful, whisper, wisp, smidge*, hint, drop, droplet*, thin rim|layer|slip, tr, dash,
      touch of, thimbleful, skim, trivial, barely any|perceptible, thin film, film of]
    small: [sm, sml, incipient, modest, partial grade, low volume, small volume, not large|big, sl, smallish, a bit of,
      lowgrade, not much, small sized, pea|grape|bean sized, size of a pea|grape|bean]
    moderate: [mod, moderately severe|sized|large, intermediate grade, fair sized|amount, good sized, mild|small to moderate, substantial, considerable,
      moderate sized|volume, medium sized, decent (sized), appreciable amount, reasonable amount]
    large: [lg, lge, full thickness, near|nearly|almost (complete|full) thickness, complete, completely, total,
      subtotal, deep, end stage, high volume, big, giant, voluminous, copious, abundant, florid, pronounced, bulky,
      more|greater than half|50, over half|50, "> 50", transmural, a lot of, lots of, plenty of, great deal of,
      enormous, sev, very large]
    normal: [fine, ok, okay, nad, satisfactory, smooth, uninterrupted, unbroken, untorn, uninjured, undamaged, sound,
      unaffected, escape* injury|damage, competent, no more than (the) usual|normal, no more than physiologic*,
      of (normal) full thickness and|throughout, holding up, in one piece, well defined fibres|fibers, unscathed,
      sharply triangular|defined, uniformly|homogeneously dark|low|black|hypointense,
      (of) (uniform|homogeneous) low signal throughout, retain* (its|their) (normal) thickness|height|shape|continuity,
      nil|nothing (of) note|abnormal|untoward, can be followed|traced, uniform (in) thickness,
      held|holds|hold up (well), in (good|excellent|perfect|fine) nick|health|condition|shape|order, immaculate,
      flawless, all right, alright, unharmed, unblemished, unimpaired, nl, physiol,
      look|looks|appear|appears good|great, been spared, is|are whole, run|runs (in) (its|their) normal|usual course,
      kept|keeps|keep (its|their) (full|normal) thickness|height|shape, not (been) injured|damaged|affected|involved,
      no|nothing of concern, is|are quiet|clean, black|dark triangle*, no concern|concerns about|regarding|with,
      cannot|can't fault, cannot be faulted, faultless, nothing to report|see|remark (on), unrem,
      no (cause|reason) for worry|alarm, popliteal fossa|space is empty, thin synovium, synovium is thin, unbreached,
      has|have (all|both) held, unbruised, usual amount|volume,
      normally|well|fully|evenly covered with|by (articular|hyaline) cartilage,
      no|without (acute|recent|traumatic) osseous|bony|bone abnormality|abnormalities,
      thin|slender and (of) (uniformly) low (in) signal, thin|slender and dark|hypointense|black, slender,
      is|are|and well defined|delineated,
      run|runs|running|course|courses parallel to (the) (intercondylar) roof|blumensaat*,
      well seen|visuali*|demonstrated throughout|along, marrow (signal) (intensity) is|appears homogeneous|uniform,
      homogeneous|uniform (fatty) (bone) marrow (signal), appropriate for (the) (patient*) (s) age, age appropriate,
      is|are|and even and|throughout, congruent|regular and even|regular, is|are of full thickness,
      good (articular) cartilage cover*|thickness, withstood|survived the injury|trauma, escaped unharmed|intact,
      come|came through unscathed|intact, of full thickness on both sides, without a break]
    grade_word: [outerbridge (grade), icrs (grade), noyes (grade), stoller (grade), kellgren (and) (lawrence) (grade),
      kl (grade), g]

    knee: [gonarthros*, knee, knees]
    all_compartments: [tricompartment*, tri compartment*, all (the) (three|3) compartments, three|3 compartment*,
      pancompartment*, pan compartment*, multicompartment*, any|every|each (of) (the) (three) compartment*, tricomp,
      throughout the knee, whole|entire knee]
    other_joint: [shoulder, hip, ankle, elbow, wrist, foot, hand, spine, lumbar, cervical, brain, rotator cuff,
      glenohumeral, supraspinatus, labrum, labral, achilles, talus, talar, pelvis, thumb, finger, hips, shoulders,
      ankles, pleural, pericardial, femoral neck, neck of femur, vertebral, rib, ribs, clavicle, clavicular, calcane*,
      metatarsal*, hands, feet, fingers, scaphoid, radius, humerus, humeral]
    ligament: [ligaments, ligamentous (structures|complex*), ligament]
    cruciate: [cruciate* (ligament*), central pivot,
      neither cruciate (ligament) can|could be (adequately|reliably|properly) assessed|evaluated|judged]
    collateral: [collateral* (ligament*) (complex*)]
    graft: [graft, autograft, allograft, neoligament, hamstring*|btb|bptb|tendon (tendon) graft|autograft|allograft,
      patellar|quadriceps tendon graft|autograft|allograft]
    acl: [acl, a.c.l, anteromedial|posterolateral|am|pl bundle*, anteromedial and posterolateral bundles]
    pcl: [pcl, p.c.l]
    mcl: [mcl, m.c.l, smcl, dmcl, tcl, tibial collateral (ligament), medial ligament* (complex),
      superficial|deep mcl, superficial|deep medial collateral (ligament), medial supporting structures]
    lcl: [lcl, l.c.l, fcl, fibular collateral (ligament), lateral ligament* (complex), lateral supporting structures]
    meniscus: [meniscus, menisci, meniscal, meniscii, menisc, meniscs, meniscuses, semilunar cartilage*, fibrocartilage*,
      shock absorber*]
    medial_meniscus: [mm, phmm, ahmm, medial|med men,
      neither meniscus can|could be (adequately|reliably|properly) assessed|evaluated|judged,
      neither meniscus is assessable|evaluable]
    lateral_meniscus: [phlm, ahlm, lm, lateral|lat men,
      neither meniscus can|could be (adequately|reliably|properly) assessed|evaluated|judged,
      neither meniscus is assessable|evaluable]
    soft_tissue: [subcut,
      (patellar|patella|quadriceps|quads|popliteus|popliteal) tendon*, patellar ligament, ligamentum _,
      (medial|lateral) (patellar) retinacul*, medial and lateral (patellar) retinacul*, mpfl, quadriceps, quads,
      (medial|lateral) patellofemoral|meniscofemoral|meniscotibial|coronary ligament*, anterolateral ligament,
      posterior oblique ligament, arcuate|popliteofibular|transverse|intermeniscal ligament*, oblique popliteal ligament,
      muscle*, muscular*, musculotendinous, myotendinous, gastroc*, medial|lateral (head) (of) (the) gastroc*, popliteus, soleus,
      plantaris, semimembranosus, semitendinosus, gracilis, sartorius, biceps (femoris), hamstring*, vastus _, vmo,
      (superolateral) hoffa*, (infrapatellar|suprapatellar|prefemoral|quadriceps) fat (pad*),
      (medial|lateral) (patellar|suprapatellar|infrapatellar|mediopatellar) (synovial) plica*, bursa, bursae, bursal,
      mcl|tcl bursa, subcutaneous, skin, soft tissue*, prepatellar, pre patellar, infrapatellar, pretibial, iliotibial,
      itb, it band, pes (anserin*), anserine, posterolateral|posteromedial corner, plc, extensor mechanism|apparatus,
      (proximal|superior) tibiofibular (joint), popliteal artery|vein|vessels,
      neurovascular, nerve*, calf, thigh, fascia*, tendon sheath, tunnel*]
    cartilage: [cartilage*, cartilaginous, chondral, articular|chondral|joint surfaces, hyaline,
      both articular|chondral|joint surfaces, cart, chond, gristle,
      normally|well|fully|evenly covered with|by (articular|hyaline) cartilage,
      good (articular) cartilage cover*|thickness]
    cartilage_scale: [outerbridge (grade), icrs (grade), noyes (grade)]
    compartment: [compartment*, joint space*, unicompartment*, joint line, that|same compartment, comp, compt]
    tibiofemoral: [tibiofemoral (joint*|compartment*), femorotibial (joint*|compartment*), bicompartment*,
      tibio femoral (joint*|compartment*), femoro tibial (joint*|compartment*), tf (joint*|compartment*)]
    condyle: [(femoral|tibial) condyl*, (tibial) plateau*, hemiplateau*, that|same condyle|plateau, (fem|tib) condyl*,
      tib plateau]
    medial_condyle: [mfc, mtp, medial tibia|femur, posteromedial tibia]
    lateral_condyle: [lfc, ltp, lateral tibia|femur, posterolateral tibia, sulcus terminalis, terminal sulcus,
      condylopatellar sulcus]
    pf_compartment: [patellofemoral (joint|compartment|articulation), patello femoral (joint|compartment),
      femoropatellar, retropatellar, pf (joint|compartment), pfj, anterior compartment, behind the kneecap|patella,
      kneecap joint, back|undersurface|underside of the kneecap, under|beneath the kneecap, patfem, pat fem]
    patella: [patella, patellar, patellae, (femoral) trochle*, facet*, kneecap, knee cap, median ridge,
      trochlear|femoral groove]
    bone: [bone, bony, osseous, tibia, femur, fibula*, subchondral (bone|plate), subcortical, subarticular, cortex,
      cortical, (medial|lateral) tibial spine*|eminence|tuberosity|tubercle|rim|metaphysis, intercondylar eminence,
      (medial|lateral) (femoral) epicondyl*, metaphys*, epiphys*, trabecula*, fibular head|neck|styloid, shinbone,
      shin|thigh bone, thighbone, both (the) femur and (the) tibia, both (the) tibia and (the) femur]
    marrow: [(bone) marrow, bones, osseous|bony structures, bone signal, skeleton,
      no|without (acute|recent|traumatic) osseous|bony|bone abnormality|abnormalities,
      marrow (signal) (intensity) is|appears homogeneous|uniform, homogeneous|uniform (fatty) (bone) marrow (signal)]
    joint: [joint, intra articular, intraarticular, suprapatellar (pouch|recess|bursa), supra patellar (pouch|recess|bursa),
      (medial|lateral|parapatellar) gutter*|recess*, articular cavity, (joint) capsule, jt]
    synovium: [synovium, synovial, synovial|joint lining, lining of the joint, lining of the knee, knee lining,
      synovial membrane, synovium is thin, thin synovium, synov]
    popliteal_fossa: [popliteal (fossa|space|region), behind the knee, back of the knee, popliteal fossa|space is empty,
      pop fossa]
    popliteal_bursa: [(medial) gastroc* (and|/) semimembranosus bursa*|recess, popliteal bursa*,
      semimembranosus (and|/) (medial) gastroc* bursa*|recess, semimembranosogastrocnemial bursa,
      between (the) semimembranosus (tendon) and (the) (medial) gastroc*, between (the) medial head of (the) gastroc*,
      between (the) (medial) gastroc* (head|tendon) and (the) semimembranosus]

    tear: [tear, tears, torn, tearing, rupture*, disrupt*, discontinu*, retear*, retorn, re tear|torn, rerupture*,
      transect*, macerat*, cleavage, cleft, radial|root defect|gap, split, snapped, severed, interrupt*,
      loss of (fibre|fiber) continuity, (graft) failure, failed, deficien*, incompeten*, stump, empty notch,
      give*|gave way in|at, no (femoral|tibial) attachment, loss of (its) continuity|attachment,
      (only) (a) scarred remnant, lost (its) continuity, frank defect, ripped, rip, shredded, sheared (through|off),
      pulled away|apart, come|came (right|clean|completely) off|away|apart, in two pieces|parts,
      has|have (completely) parted, given way, splits, splitting, no fibres|fibers (left|remain*) (bridging|crossing),
      fibre|fiber disruption|discontinuity, tore, in tatters|shreds|pieces, tattered, fibre|fiber|ligament gap,
      gap in|between (the) (_) fibres|fibers, truncat*, amputat*]
    meniscal_tear: [bucket handle, parrot beak, ramp lesion*, ghost (meniscus) sign, double pcl (sign),
      displaced|flipped (meniscal) flap*, displaced|flipped meniscal fragment*, flipped fragment*,
      meniscocapsular separation, absent bow tie, bht, bucket handled, flap tear*,
      flipped|folded into the (intercondylar) notch, (meniscal) flap|fragment (has|is) (been) flipped|folded]
    avulsion: [avuls*, pulled off, peel* off, detach*]
    sprain: [sprain*, strain*, stretch*, overstretch*, tweaked, wrenched]
    unseen: [not (be) (clearly|confidently) seen|identified|visualized|visualised|visible|traced|traceable|followed|discernible|identifiable,
      no longer (be) seen|visible|identified|identifiable|traced|traceable|followed|discernible|recogni*, absent,
      non visuali*, nonvisuali*, cannot be (clearly) identified|seen|traced|followed|visuali*, cannot be made out,
      missing, gone, vanished, unrecogni*, nowhere to be seen,
      no (normal|intact|continuous|identifiable|recogni*) fibres|fibers, nothing (is|remains) seen|left of]
    signal: [signal, hyperintens*, high intensity]
    degeneration: [degenerat*, degenerative, mucoid, myxoid, mucinous, fraying, frayed, meniscosis, degenerat* change*, meniscopathy, celery stalk,
      wear and tear]
    surface_contact: [surfacing, surfaces (inferiorly|superiorly), articular (surface) extension|contact,
      surface extension|contact|communication|breach|involvement,
      reach*|contact*|breach*|touch*|communicat*|extend*|extension|open*|abut*|violat*|break*|exit* (through|with|to|on|onto|into|at) (the|an|a|either|any|its|both) (inferior|superior|tibial|femoral|upper|lower|under|meniscal) (articular|articulating) surface*|undersurface]
    lesion: [lesion*, injury, injuries, injured, damage*]
    scarring: [scar*, thickened, thickening, fibrosis, fibrotic, pellegrini stieda]
    thickening: [thickened, thickening, thick, proliferat*, hypertroph*, hyperplas*, enhanc*, inflam*, irritat*, frond*,
      villous, villonodular, nodul*, hyperaemi*, hyperemi*, swollen, angry, boggy, heaped up, thickened up]
    meniscectomy: [meniscectom*, postmeniscectomy, menisectom*, meniscal resection|debridement,
      truncat*|amputat* (_) (_) after|following|from|post (a|the) (prior|previous) (partial) meniscectom*|resection|surgery|debridement,
      "truncat* (,) (in) consistent|keeping|compatible with (a) (prior|previous) (partial) meniscectom*|resection",
      postoperative|postsurgical|surgical truncation, surgically truncated,
      "truncat* (,) as expected after|following (a|the) (prior|previous) (partial) meniscectom*|resection|surgery"]
    operation: [reconstruction, repair, plasty, ligamentoplasty, chondroplasty, mosaicplasty, debridement, resection,
      postoperative, post operative|surgical|op, postsurgical, surgery, arthroplasty, trimmed, trimming, synovectomy]
    osteoarthritis: [osteoarthr*, osteo arthr*, arthrosis, arthritic, oa, gonarthros*, degenerative arthritis|arthropathy,
      degenerative (joint) disease, djd, degenerat* change*]
    chondropathy: [chondropath*, chondromalac*, chondrosis, chondrolysis]
    wear: [loss, lost, thinning, thinned, thin, wear, worn, wearing, defect*, fissur*, erosion*, eroded, ulcer*,
      delaminat*, narrow*, attrition, crack*, crater*, abrasion*, reduced (in) thickness|height, chondral flap*,
      thinner, worn thin|down, pothole*, divot*, pitted, pitting, rubbed away, chondral fracture*, cartilage fracture*,
      threadbare, moth eaten]
    softening: [softening, softened, fibrillat*, irregular*, rough*, blister*, scuff*, fraying, frayed, heterogene*, inhomogene*]
    bare_bone: [bone on|to|against bone, bare (subchondral) bone, exposed (subchondral) bone, denud*, eburnat*,
      (subchondral) bone (is) exposed|exposure, exposure of (the) (underlying) (subchondral) bone,
      exposing (the) (underlying) (subchondral) bone, down to (the) (subchondral) bone, worn away|through,
      extending|extends|reaching|reaches (down) (to) (the) subchondral bone|plate,
      worn (right|completely|entirely|all) away|through, (worn) (right) down to (the) (bare) bone,
      worn (right) to (the) bone, no cartilage (is) left|remain*, stripped (bare), bone rub*|grind* on|against bone,
      bone is|lies bare, ftcl, ftcd]
    osteophyte: [osteophyt*, spur, spurs, spurring, lipping]
    osteochondral_lesion: [osteochondral lesion*|defect*|injury, osteochondritis (dissecans), ocd, ocl]
    effusion: [effusion*, eff, hemarthros*, haemarthros*, lipohemarthros*, lipohaemarthros*, hydrarthros*, hydrops,
      lipo hemarthros*|haemarthros*, joint|synovial|articular fluid, water on the knee, effn, efn,
      jt eff|effn|effusion|fluid, excess|excessive|extra (joint) fluid, fluid on the knee, water in the knee|joint]
    fluid: [fluid, blood]
    distension: [distend*, distension, distention]
    dry_joint: [dry, joint fluid (is) not increased|excessive, no increase in (the) joint fluid]
    synovitis: [synovitis, synovitic, pannus, pvns, lipoma arborescens, rice bodies]
    popliteal_cyst: [baker|bakercyst|bakerscyst (s) (cyst*), popliteal (fossa) (synovial) cyst*, bakers (cyst*),
      popliteal synovial collection, pop cyst*]
    cyst: [cyst*, collection*]
    contusion: [contusion*, contused, contusive, contusional, bruis*, trabecular microfracture*|injury|injuries,
      microtrabecular (fracture*|injury|injuries), trabecular micro fracture*, bone bruis*|contusion*]
    marrow_edema: [(bone) marrow edema*|oedema*, bone|osseous|bony edema|oedema, bme, bmo, bml, bmls,
      (bone) marrow lesion*]
    edema: [edema*, oedema*]
    ligament_edema: [periligamentous (soft) (tissue) edema|oedema|fluid|signal, peri ligamentous edema|oedema|fluid]
    fracture: [fracture*, fx, bony|osseous|cortical avulsion*, segond, broken, cortical break|breach|disruption, sifk,
      break in the cortex,
      crack|break in|through|across the (_) (_) bone|patella|kneecap|tibia|fibula*|plateau|femur|cortex,
      hairline crack|break, cracked bone|kneecap|patella, bone|bony break, frx,
      bone (has|is|was) (been) knocked|broken|chipped|sheared|pulled|torn off|away]
    impaction: [cortical|articular|osteochondral|subchondral (surface) impaction|depression, (cortical) step off, depression,
      depressed, caved in, dented, dent, stove in]
    microfracture: [microfractur*, micro fractur*]
    bone_fragment: [osteochondral|bone|bony|osseous|cortical fragment*|flake*|chip*|fleck*, flake|fleck|chip of bone]
    other_finding: [tendinopath*, tendinos*, tendinitis, tendonitis, tenosynovitis, enthesopath*, enthesophyt*,
      bursitis, hoffitis, impinge*, extru*, discoid, loose|osteochondral (intra) (articular) body|bodies, debris,
      sclerosis, (para|peri) meniscal cyst*, parameniscal|perimeniscal cyst*, patella alta|baja, alta, baja, dysplas*,
      sublux*, maltracking, malalign*, tilt*, translation, enchondroma*, osteochondroma*, exostos*, mass, masses,
      tumor*, tumour*, neoplas*, varic*, aneurysm*, thrombos*, hematoma*, haematoma*, swelling, atrophy, osteonecrosis,
      necrosis, infarct*, osteomyelitis, cyclops (lesion), arthrofibrosis, bipartite, reconversion, bone island*,
      fabella, ossicle*, chondrocalcinosis, osgood schlatter*,
      (aggressive|destructive|suspicious) (bone|bony|osseous|marrow) lesion*, pain, arthritis, arthropathy, enthesitis,
      ganglion* (cyst*), ganglia, squeezed|pushed|forced out (of) (the) (joint) (line|space), stress reaction|response,
      marginal|bone|bony|osseous|cortical|periarticular erosion*]

    traumatic: [trauma*, injury, injuries, collision, tackle, accident, posttraumatic, impaction, impacted, impact, pivot (shift), kissing, contrecoup, contre coup,
      dislocation*, direct blow, blow, fall, twisting, hyperextension, dashboard, clip injury, valgus injury|stress|force,
      mechanism, twist, twisted, knock, kick, crash, skiing injury, struck]
    degenerative: [reactive, degenerat* change*, stress|overuse injury, overuse, degenerative, overload*, subchondral cyst*, subchondral cystic, geode*, mechanical,
      stress (related|reaction|response), arthritic, nontraumatic, atraumatic]
    superficial: [superficial, superficially, shallow, partial thickness, less than half|50, "< 50", surface,
      (well) under half|50, less than (one) third, up to 50|half]
    intrasubstance: [intrasubstance, intra substance|meniscal, intrameniscal, interstitial]
    unexplained: [nonspecific, non specific, unexplained, unclear|uncertain|unknown|indeterminate cause|origin|aetiology|etiology|significance,
      cause (of) (which) is unclear|uncertain|unknown, cause (of) (which) is not clear|known|apparent,
      no (clear|obvious|apparent|evident) cause|explanation,
      without (a|an) (clear|obvious|apparent|evident) cause|explanation, cause unclear|unknown|uncertain,
      indeterminate in nature|aetiology|etiology|origin, undetermined cause|origin|aetiology|etiology]
    chronic: [chronic, chronically, longstanding, long standing]
    ignore: [most|more|less|least pronounced|marked|prominent|severe|advanced|extensive,
      previously|formerly large|moderate|small, both sides|surfaces|horns|bundles|layers,
      posterior|anterior horn*|root*|third, anterior and posterior horns|roots, meniscocapsular,
      deep|superficial fibres|fibers|layer*|component*|portion*, superficial and deep, deep and superficial,
      inner|outer third|margin|edge|rim|zone|half|aspect, free edge|margin,
      fluid signal|sensitive|intensity|filled|bright, fat suppress*|sat*, on the other hand,
      more|greater than (the) physiologic*, above|beyond|exceeding|exceeds (the) physiologic*, broken up|down,
      split second, knee giv* way, complete|completely (the) study|examination|scan,
      failed fat (suppression|saturation), failed conservative|physio*, blood vessel*|test*|supply,
      thin slice*|section*, signal to noise, signal loss|dropout|void, weight loss,
      loss of extension|flexion|motion|movement, joint line tenderness|pain, fat suppression|saturation (has) failed,
      both (the) femoral and (the) tibial, both (the) tibial and (the) femoral, knee has|had|keeps giv* way,
      extend* beyond|outside|past the field, stretched|draped over, stump (has|was|is) (been) debrided|resected,
      explanation|cause|culprit|problem is wear, truncation artefact*|artifact*,
      dr|prof|doctor|mrs|ms|miss (_) (_) baker,
      "signed|reported|dictated|read|verified|referred|approved by (:) (_) (_) baker",
      "signed|radiologist|patient|name|referrer|physician|occupation : (_) (_) baker",
      year|years|yo (old) (male|female) baker, "is|as|retired (a) (retired) baker and|who|with|by|,",
      works|working|worked as a baker, patient|he|she is a baker,
      "baker (,) md|do|mbbs|frcr|phd|street|hospital|clinic|medical", striped, in tears,
      fracture of the (_) (_) screw|screws|nail|wire|wires, screw|nail|wire|hardware fracture*|breakage,
      broken|fractured (_) screw|screws|nail|wire|wires]
    insufficiency: [insufficiency, insufficient]
    fibula: [fibular head|neck|styloid, fibula*]
    refers_back: [that|same condyle|plateau|compartment, on (the) that|same side, that side]
    unassessable: [not (been) (fully|completely) covered|imaged|scanned, not (fully|completely) included (in|on),
      outside|beyond (of) the (imaged|scanned|scan|imaging) field|volume|fov|coverage, out of the field, obscured,
      blurred by motion|movement, degraded by motion|movement, defies|defy assessment,
      (assessment|evaluation) is|was (severely|markedly) limited|hampered|compromised|degraded|precluded by,
      is|was not possible|feasible, is|was impossible,
      neither meniscus can|could be (adequately|reliably|properly) assessed|evaluated|judged,
      neither meniscus is assessable|evaluable,
      neither cruciate (ligament) can|could be (adequately|reliably|properly) assessed|evaluated|judged,
      only partly|partially covered|imaged|included, incompletely|suboptimally assessed|evaluated]
