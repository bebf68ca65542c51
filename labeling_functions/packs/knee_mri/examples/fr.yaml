targets:
  acl:
    examples:
      - {fr: "Rupture complète du ligament croisé antérieur en plein corps.", state: present}
      - {fr: "Le LCA n'est plus visible.", state: present}
      - {fr: "Greffon du LCA rompu.", state: present}
      - {fr: "Pivot central intact.", state: absent}
      - {fr: "Dégénérescence mucoïde du LCA, sans rupture.", state: absent}
      - {fr: "Entorse bénigne du ligament croisé antérieur.", state: mild}
      - {fr: "Doute sur une rupture partielle du LCA.", state: uncertain}
  mcl:
    examples:
      - {fr: "Entorse de grade 2 du ligament collatéral médial.", state: present}
      - {fr: "Désinsertion fémorale du ligament latéral interne.", state: present}
      - {fr: "Intégrité des ligaments collatéraux.", state: absent}
      - {fr: "Pas de déchirure du LLI.", state: absent}
      - {fr: "Œdème périligamentaire du ligament collatéral tibial.", state: mild}
      - {fr: "Épaississement cicatriciel du LCM.", state: historical}
  medial_meniscus:
    examples:
      - {fr: "Fissure horizontale de la corne postérieure du ménisque médial.", state: present}
      - {fr: "Anse de seau du ménisque interne.", state: present}
      - {fr: "Ménisques interne et externe sans anomalie.", state: absent}
      - {fr: "Méniscose médiale sans fissure.", state: absent}
      - {fr: "Possible fissure du ménisque interne.", state: uncertain}
      - {fr: "Méniscectomie partielle médiale.", state: historical}
  lateral_meniscus:
    examples:
      - {fr: "Déchirure radiaire du segment moyen du ménisque latéral.", state: present}
      - {fr: "Hypersignal du ménisque externe atteignant la surface articulaire.", state: present}
      - {fr: "Ménisque latéral discoïde, non fissuré.", state: absent}
      - {fr: "Pas de lésion méniscale.", state: absent}
      - {fr: "Une fissure du ménisque externe ne peut être exclue.", state: uncertain}
  medial_oa:
    examples:
      - {fr: "Gonarthrose fémoro-tibiale interne évoluée.", state: present}
      - {fr: "Mise à nu de l'os sous-chondral du condyle médial.", state: present}
      - {fr: "Cartilage du compartiment médial respecté.", state: absent}
      - {fr: "Absence de chondropathie.", state: absent}
      - {fr: "Chondropathie de grade 2 du plateau tibial interne.", state: mild}
  lateral_oa:
    examples:
      - {fr: "Ulcération cartilagineuse profonde du plateau tibial latéral.", state: present}
      - {fr: "Arthrose tricompartimentale sévère.", state: present}
      - {fr: "Cartilages fémoro-tibiaux d'épaisseur normale.", state: absent}
      - {fr: "Pas de chondropathie du compartiment externe.", state: absent}
      - {fr: "Discret amincissement du cartilage du condyle latéral.", state: mild}
  pf_oa:
    examples:
      - {fr: "Chondropathie rotulienne de grade IV.", state: present}
      - {fr: "Arthrose fémoro-patellaire marquée.", state: present}
      - {fr: "Cartilages patellaire et trochléen intacts.", state: absent}
      - {fr: "Pas de chondropathie fémoro-patellaire.", state: absent}
      - {fr: "Fissures superficielles du cartilage de la facette latérale de la patella.", state: mild}
  effusion:
    examples:
      - {fr: "Épanchement articulaire de grande abondance.", state: present}
      - {fr: "Lipohémarthrose.", state: present}
      - {fr: "Pas d'épanchement.", state: absent}
      - {fr: "Liquide articulaire en quantité physiologique.", state: absent}
      - {fr: "Fine lame d'épanchement dans le cul-de-sac sous-quadricipital.", state: mild}
  synovitis:
    examples:
      - {fr: "Synovite diffuse.", state: present}
      - {fr: "Épaississement des franges synoviales.", state: present}
      - {fr: "Aucun signe de synovite.", state: absent}
      - {fr: "Synoviale d'aspect normal.", state: absent}
      - {fr: "Probable synovite villonodulaire.", state: uncertain}
  bakers_cyst:
    examples:
      - {fr: "Kyste poplité de 48 x 21 mm.", state: present}
      - {fr: "Volumineux kyste de Baker rompu.", state: present}
      - {fr: "Absence de kyste poplité.", state: absent}
      - {fr: "Creux poplité sans particularité.", state: absent}
      - {fr: "Kyste de Baker de 1,4 cm.", state: mild}
  contusion:
    examples:
      - {fr: "Contusion osseuse du condyle fémoral latéral.", state: present}
      - {fr: "Œdème osseux post-traumatique du plateau tibial.", state: present}
      - {fr: "Pas d'œdème osseux.", state: absent}
      - {fr: "Signal normal de la moelle osseuse.", state: absent}
      - {fr: "Œdème médullaire du condyle interne.", state: uncertain}
  fracture:
    examples:
      - {fr: "Fracture-enfoncement du plateau tibial externe.", state: present}
      - {fr: "Arrachement du massif des épines.", state: present}
      - {fr: "Aucun trait de fracture.", state: absent}
      - {fr: "Structures osseuses normales.", state: absent}
      - {fr: "Suspicion de fracture sous-chondrale de contrainte.", state: uncertain}
      - {fr: "Fracture consolidée de la rotule.", state: historical}
