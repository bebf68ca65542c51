targets:
  acl:
    examples:
      - {en: "Complete midsubstance rupture of the anterior cruciate ligament.", state: present}
      - {en: "The ACL fibres cannot be traced in the notch.", state: present}
      - {en: "The hamstring graft has torn near its femoral end.", state: present}
      - {en: "Both cruciate ligaments are intact.", state: absent}
      - {en: "Mucoid change in the ACL, without a tear.", state: absent}
      - {en: "Low-grade partial tear of the ACL.", state: mild}
      - {en: "A partial ACL tear cannot be excluded.", state: uncertain}
  mcl:
    examples:
      - {en: "Grade 2 sprain of the medial collateral ligament.", state: present}
      - {en: "The superficial MCL is avulsed from its tibial insertion.", state: present}
      - {en: "The collateral ligaments are unremarkable.", state: absent}
      - {en: "No tear of the tibial collateral ligament.", state: absent}
      - {en: "Periligamentous oedema along the MCL.", state: mild}
      - {en: "Chronic scarring of the proximal MCL.", state: historical}
  medial_meniscus:
    examples:
      - {en: "Oblique tear in the posterior horn of the medial meniscus.", state: present}
      - {en: "Linear signal in the medial meniscus reaches the inferior surface.", state: present}
      - {en: "Both menisci are normal in shape and signal.", state: absent}
      - {en: "Grade 2 intrasubstance signal in the medial meniscus.", state: absent}
      - {en: "Possible small radial tear of the medial meniscus.", state: uncertain}
      - {en: "Previous partial medial meniscectomy.", state: historical}
  lateral_meniscus:
    examples:
      - {en: "Bucket-handle tear of the lateral meniscus.", state: present}
      - {en: "Tears of the medial and lateral menisci.", state: present}
      - {en: "Discoid lateral meniscus, not torn.", state: absent}
      - {en: "The medial meniscus is torn and the lateral is intact.", state: absent}
      - {en: "Findings are suspicious for a lateral meniscal root tear.", state: uncertain}
  medial_oa:
    examples:
      - {en: "Severe medial compartment osteoarthritis.", state: present}
      - {en: "Bare bone over the weight-bearing medial femoral condyle.", state: present}
      - {en: "Articular cartilage is preserved throughout.", state: absent}
      - {en: "No chondral defect in the medial compartment.", state: absent}
      - {en: "Superficial cartilage wear on the medial tibial plateau.", state: mild}
  lateral_oa:
    examples:
      - {en: "Full-thickness cartilage loss on the lateral tibial plateau.", state: present}
      - {en: "Advanced tricompartmental arthrosis.", state: present}
      - {en: "Lateral compartment: cartilage intact.", state: absent}
      - {en: "No osteoarthritis.", state: absent}
      - {en: "Grade 2 chondropathy of the lateral femoral condyle.", state: mild}
  pf_oa:
    examples:
      - {en: "Grade 4 chondromalacia of the lateral patellar facet.", state: present}
      - {en: "Deep fissures in the trochlear cartilage.", state: present}
      - {en: "The patellofemoral cartilage is normal.", state: absent}
      - {en: "No retropatellar chondropathy.", state: absent}
      - {en: "Early patellofemoral degenerative change.", state: mild}
  effusion:
    examples:
      - {en: "Large joint effusion.", state: present}
      - {en: "Lipohaemarthrosis.", state: present}
      - {en: "Fluid distends the suprapatellar recess.", state: present}
      - {en: "There is no effusion.", state: absent}
      - {en: "A physiological amount of joint fluid.", state: absent}
      - {en: "Trace effusion.", state: mild}
  synovitis:
    examples:
      - {en: "Effusion with mild synovitis.", state: present}
      - {en: "The synovium is thickened and frond-like.", state: present}
      - {en: "No synovial thickening.", state: absent}
      - {en: "Effusion without synovitis.", state: absent}
      - {en: "Possible low-grade synovitis.", state: uncertain}
  bakers_cyst:
    examples:
      - {en: "Popliteal cyst, 4 cm.", state: present}
      - {en: "A ruptured Baker's cyst leaks into the calf.", state: present}
      - {en: "No Baker cyst.", state: absent}
      - {en: "The popliteal fossa is unremarkable.", state: absent}
      - {en: "Baker's cyst measuring 18 x 9 mm.", state: mild}
  contusion:
    examples:
      - {en: "Bone bruise of the lateral femoral condyle.", state: present}
      - {en: "Marrow oedema in a pivot-shift pattern.", state: present}
      - {en: "Normal marrow signal.", state: absent}
      - {en: "No bone marrow edema.", state: absent}
      - {en: "Patchy marrow oedema in the proximal tibia.", state: uncertain}
  fracture:
    examples:
      - {en: "Undisplaced fracture of the lateral tibial plateau.", state: present}
      - {en: "Avulsion of the tibial spine.", state: present}
      - {en: "No fracture line is seen.", state: absent}
      - {en: "Bone contusion without fracture.", state: absent}
      - {en: "Healed fracture of the patella.", state: historical}
      - {en: "A subchondral insufficiency fracture is suspected.", state: uncertain}
