targets:
  acl:
    examples:
      - {hr: "Potpuna ruptura prednjeg križnog ligamenta.", state: present}
      - {hr: "Vlakna prednje ukrižene sveze se ne prate.", state: present}
      - {hr: "Graft ACL-a je prekinut u srednjoj trećini.", state: present}
      - {hr: "Križni ligamenti su održanog kontinuiteta.", state: absent}
      - {hr: "Ne nalazi se znakova rupture LCA.", state: absent}
      - {hr: "Istegnuće prednjeg križnog ligamenta.", state: mild}
      - {hr: "Parcijalna ruptura ACL-a ne može se isključiti.", state: uncertain}
  mcl:
    examples:
      - {hr: "Ruptura medijalnog kolateralnog ligamenta uz femoralno hvatište.", state: present}
      - {hr: "Lezija MCL-a II. stupnja.", state: present}
      - {hr: "Kolateralni ligamenti su intaktni.", state: absent}
      - {hr: "Medijalna kolateralna sveza je bez znakova ozljede.", state: absent}
      - {hr: "Distenzija medijalnog kolateralnog ligamenta prvog stupnja.", state: mild}
      - {hr: "Stara ozljeda medijalnog kolateralnog ligamenta.", state: historical}
  medial_meniscus:
    examples:
      - {hr: "Horizontalna ruptura stražnjeg roga medijalnog meniska.", state: present}
      - {hr: "U medijalnom menisku linearni signal koji dopire do donje zglobne plohe.", state: present}
      - {hr: "Oba meniska su primjerenog oblika i signala.", state: absent}
      - {hr: "Mukoidna degeneracija medijalnog meniska, bez rupture.", state: absent}
      - {hr: "Suspektna ruptura unutarnjeg meniskusa.", state: uncertain}
      - {hr: "Stanje nakon parcijalne medijalne meniscektomije.", state: historical}
  lateral_meniscus:
    examples:
      - {hr: "Radijalni rascjep trupa lateralnog meniska.", state: present}
      - {hr: "Laesio menisci lateralis gr. III.", state: present}
      - {hr: "Lateralni menisk je bez osobitosti.", state: absent}
      - {hr: "Ruptura vanjskog meniska se ne vidi.", state: absent}
      - {hr: "Moguća ruptura prednjeg roga lateralnog meniska.", state: uncertain}
  medial_oa:
    examples:
      - {hr: "Uznapredovala artroza medijalnog odjeljka.", state: present}
      - {hr: "Hrskavica medijalnog kondila femura stanjena je do kosti.", state: present}
      - {hr: "Zglobne hrskavice su primjerene debljine.", state: absent}
      - {hr: "Nema oštećenja hrskavice medijalnog kompartmenta.", state: absent}
      - {hr: "Početna medijalna gonartroza.", state: mild}
  lateral_oa:
    examples:
      - {hr: "Hondromalacija IV. stupnja lateralnog platoa tibije.", state: present}
      - {hr: "Trikompartmentalna gonartroza.", state: present}
      - {hr: "Hrskavica lateralnog odjeljka je očuvana.", state: absent}
      - {hr: "Bez znakova gonartroze.", state: absent}
      - {hr: "Blago stanjena hrskavica lateralnog kondila femura.", state: mild}
  pf_oa:
    examples:
      - {hr: "Hondromalacija patele trećeg stupnja.", state: present}
      - {hr: "Izražena patelofemoralna artroza.", state: present}
      - {hr: "Retropatelarna hrskavica je uredna.", state: absent}
      - {hr: "Hrskavica ivera i trohleje bez defekata.", state: absent}
      - {hr: "Hondropatija medijalne fasete patele gr. II.", state: mild}
  effusion:
    examples:
      - {hr: "Obilan zglobni izljev.", state: present}
      - {hr: "Suprapatelarni recesus je distendiran tekućinom.", state: present}
      - {hr: "Izljeva u zglobu nema.", state: absent}
      - {hr: "Fiziološka količina zglobne tekućine.", state: absent}
      - {hr: "Manja količina tekućine u zglobu.", state: mild}
  synovitis:
    examples:
      - {hr: "Znakovi sinovitisa.", state: present}
      - {hr: "Sinovija je difuzno zadebljana.", state: present}
      - {hr: "Nema zadebljanja sinovije.", state: absent}
      - {hr: "Izljev bez sinovitisa.", state: absent}
      - {hr: "Sinovitis nije moguće isključiti.", state: uncertain}
  bakers_cyst:
    examples:
      - {hr: "Bakerova cista promjera 45 mm.", state: present}
      - {hr: "U poplitealnoj jami velika cista.", state: present}
      - {hr: "Bakerova cista se ne prikazuje.", state: absent}
      - {hr: "Poplitealna jama je uredna.", state: absent}
      - {hr: "Poplitealna cista veličine 1,5 cm.", state: mild}
  contusion:
    examples:
      - {hr: "Koštana kontuzija lateralnog kondila femura.", state: present}
      - {hr: "Posttraumatski edem koštane srži platoa tibije.", state: present}
      - {hr: "Nema edema koštane srži.", state: absent}
      - {hr: "Koštane strukture su urednog signala.", state: absent}
      - {hr: "Edem koštane srži medijalnog kondila femura.", state: uncertain}
  fracture:
    examples:
      - {hr: "Impresijska fraktura lateralnog platoa tibije.", state: present}
      - {hr: "Poprečni prijelom ivera bez pomaka.", state: present}
      - {hr: "Ne vidi se frakturne pukotine.", state: absent}
      - {hr: "Bez znakova prijeloma.", state: absent}
      - {hr: "Sumnja na subhondralnu frakturu.", state: uncertain}
      - {hr: "Sanirani prijelom glavice fibule.", state: historical}
