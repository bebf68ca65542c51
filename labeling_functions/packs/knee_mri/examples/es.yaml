targets:
  acl:
    examples:
      - {es: "Rotura completa del ligamento cruzado anterior en su tercio proximal.", state: present}
      - {es: "No se identifican las fibras del LCA.", state: present}
      - {es: "Plastia del LCA interrumpida en su tercio medio.", state: present}
      - {es: "Ligamentos cruzados de trayecto y señal normales.", state: absent}
      - {es: "Degeneración mucoide del LCA, sin desgarro.", state: absent}
      - {es: "Esguince leve del ligamento cruzado anterior.", state: mild}
      - {es: "No puede descartarse una ruptura parcial del LCA.", state: uncertain}
  mcl:
    examples:
      - {es: "Esguince grado II del ligamento colateral medial.", state: present}
      - {es: "Desgarro completo del ligamento lateral interno.", state: present}
      - {es: "Ligamentos colaterales indemnes.", state: absent}
      - {es: "No hay rotura del LCM.", state: absent}
      - {es: "Edema periligamentario del LLI.", state: mild}
      - {es: "Engrosamiento cicatricial del ligamento colateral interno.", state: historical}
  medial_meniscus:
    examples:
      - {es: "Rotura oblicua del cuerno posterior del menisco interno.", state: present}
      - {es: "Menisco medial con señal lineal que alcanza la superficie articular inferior.", state: present}
      - {es: "Meniscos interno y externo sin alteraciones.", state: absent}
      - {es: "Meniscopatía degenerativa grado II del menisco medial.", state: absent}
      - {es: "Dudosa fisura del menisco interno.", state: uncertain}
      - {es: "Meniscectomía parcial interna.", state: historical}
  lateral_meniscus:
    examples:
      - {es: "Desgarro radial del cuerpo del menisco lateral.", state: present}
      - {es: "Asa de cubo del menisco externo.", state: present}
      - {es: "Menisco externo discoide, sin rotura.", state: absent}
      - {es: "Ambos meniscos conservados.", state: absent}
      - {es: "Posible ruptura de la raíz posterior del menisco lateral.", state: uncertain}
  medial_oa:
    examples:
      - {es: "Gonartrosis femorotibial interna avanzada.", state: present}
      - {es: "Hueso subcondral expuesto en el cóndilo femoral medial.", state: present}
      - {es: "Cartílago del compartimento medial de espesor conservado.", state: absent}
      - {es: "Sin lesiones condrales.", state: absent}
      - {es: "Condropatía grado II del platillo tibial interno.", state: mild}
  lateral_oa:
    examples:
      - {es: "Úlcera condral de espesor completo en la meseta tibial externa.", state: present}
      - {es: "Artrosis tricompartimental severa.", state: present}
      - {es: "Cartílagos femorotibiales preservados.", state: absent}
      - {es: "No se observa condropatía en el compartimento lateral.", state: absent}
      - {es: "Leve adelgazamiento del cartílago del cóndilo externo.", state: mild}
  pf_oa:
    examples:
      - {es: "Condromalacia rotuliana grado IV.", state: present}
      - {es: "Artrosis patelofemoral moderada.", state: present}
      - {es: "Cartílago rotuliano y troclear normal.", state: absent}
      - {es: "Sin signos de condropatía femoropatelar.", state: absent}
      - {es: "Fisuras superficiales del cartílago de la faceta lateral de la rótula.", state: mild}
  effusion:
    examples:
      - {es: "Abundante derrame articular.", state: present}
      - {es: "Lipohemartrosis.", state: present}
      - {es: "No se aprecia derrame.", state: absent}
      - {es: "Líquido articular en cantidad fisiológica.", state: absent}
      - {es: "Escaso líquido en el receso suprapatelar.", state: mild}
  synovitis:
    examples:
      - {es: "Sinovitis difusa.", state: present}
      - {es: "Engrosamiento y realce de la membrana sinovial.", state: present}
      - {es: "No hay signos de sinovitis.", state: absent}
      - {es: "Sinovial de aspecto normal.", state: absent}
      - {es: "Probable sinovitis villonodular.", state: uncertain}
  bakers_cyst:
    examples:
      - {es: "Quiste de Baker de 48 x 21 mm.", state: present}
      - {es: "Marcada distensión de la bursa gastrocnemio-semimembranosa.", state: present}
      - {es: "No se identifica quiste poplíteo.", state: absent}
      - {es: "Hueco poplíteo sin alteraciones.", state: absent}
      - {es: "Quiste de Baker de 1,4 cm.", state: mild}
  contusion:
    examples:
      - {es: "Contusión ósea en el cóndilo femoral externo.", state: present}
      - {es: "Edema óseo postraumático de la meseta tibial.", state: present}
      - {es: "Sin edema óseo.", state: absent}
      - {es: "Médula ósea de señal normal.", state: absent}
      - {es: "Edema de la médula ósea en el cóndilo interno.", state: uncertain}
  fracture:
    examples:
      - {es: "Fractura con hundimiento del platillo tibial lateral.", state: present}
      - {es: "Arrancamiento de la espina tibial.", state: present}
      - {es: "No se ven trazos de fractura.", state: absent}
      - {es: "Estructuras óseas normales.", state: absent}
      - {es: "Sospecha de fractura subcondral por insuficiencia.", state: uncertain}
      - {es: "Fractura consolidada de la rótula.", state: historical}
