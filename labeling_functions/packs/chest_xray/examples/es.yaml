targets:
  nodule:
    examples:
      - {es: "Imagen nodular de 9 mm en la base derecha.", state: present}
      - {es: "No se ven nódulos.", state: absent}
  hernia:
    examples:
      - {es: "Voluminosa hernia hiatal.", state: present}
      - {es: "No hay hernia de hiato.", state: absent}
  pulmonary_congestion:
    examples:
      - {es: "Redistribución vascular hacia los vértices.", state: present}
      - {es: "Sin congestión vascular.", state: absent}
  hyperinflation:
    examples:
      - {es: "Signos de hiperinsuflación pulmonar.", state: present}
      - {es: "Sin hiperinsuflación.", state: absent}
  low_lung_volumes:
    examples:
      - {es: "Estudio poco inspirado.", state: present}
      - {es: "Sin hipoventilación.", state: absent}
  scoliosis:
    examples:
      - {es: "Escoliosis dorsal de convexidad derecha.", state: present}
      - {es: "Sin escoliosis.", state: absent}
