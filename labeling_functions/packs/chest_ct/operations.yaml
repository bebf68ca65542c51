targets:
  cabg:
    name: CABG
    definition: Past coronary artery bypass grafting.
    hypothesis: The patient has had coronary bypass surgery.
    cues: {surgery: present, old: present}
    finding: cabg
    examples:
      - {en: "Status post CABG.", state: present}
      - {en: "No bypass grafts are seen.", state: absent}
  heart_valve_replacement:
    name: Heart valve replacement
    definition: A replaced or prosthetic heart valve, transcatheter ones included.
    hypothesis: A heart valve has been replaced.
    cues: {surgery: present, old: present}
    finding: prosthesis
    at: valve
    examples:
      - {en: "A mechanical mitral valve is in place.", state: present}
      - {en: "No prosthetic valve.", state: absent}
  pacemaker_or_defib:
    name: Pacemaker or defibrillator
    definition: A pacemaker, a defibrillator or their leads.
    hypothesis: A pacemaker or defibrillator is in place.
    cues: {surgery: present}
    finding: pacemaker
    examples:
      - {en: "A left-sided pacemaker is in place.", state: present}
      - {en: "The defibrillator has been removed.", state: absent}
  sternotomy:
    name: Sternotomy
    definition: A past sternotomy, or its wires.
    hypothesis: The patient has had a sternotomy.
    cues: {surgery: present, old: present}
    finding: sternotomy
    examples:
      - {en: "Prior median sternotomy.", state: present}
      - {en: "No sternal wires.", state: absent}
  breast_implant:
    name: Breast implant
    definition: A breast implant or prosthesis.
    hypothesis: There is a breast implant.
    cues: {surgery: present}
    finding: prosthesis
    at: breast
    examples:
      - {en: "Bilateral breast implants are in place.", state: present}
      - {en: "The breast implants have been removed.", state: absent}
  breast_surgery:
    name: Breast surgery
    definition: A mastectomy, lumpectomy or other named breast operation.
    hypothesis: The patient has had breast surgery.
    cues: {surgery: present, old: present}
    finding: breast_surgery
    examples:
      - {en: "Status post right mastectomy.", state: present}
      - {en: "No sign of a lumpectomy.", state: absent}
  postsurgical:
    name: Postsurgical change
    definition: Changes called postsurgical, or an operation that the patient is said to be after.
    hypothesis: There are postsurgical changes.
    cues: {surgery: present, old: present}
    evidence:
      status_post:
        finding: [operation, lung_resection, cabg, sternotomy, breast_surgery, transplant, prosthesis]
        cued: surgery
      changes_of:
        finding: [operation, lung_resection, cabg, sternotomy, breast_surgery, transplant, prosthesis]
        with: [aftermath, postsurgical]
    finding: postsurgical
    examples:
      - {en: "Postoperative change in the left upper lobe.", state: present}
      - {en: "No postsurgical change.", state: absent}
  transplant:
    name: Transplant
    definition: A transplanted organ.
    hypothesis: The patient has a transplanted organ.
    cues: {surgery: present, old: present}
    finding: transplant
    examples:
      - {en: "Status post bilateral lung transplantation.", state: present}
      - {en: "No transplant kidney is seen.", state: absent}
  catheter_or_port:
    name: Catheter or port
    definition: A vascular catheter, line or port.
    hypothesis: A vascular catheter or port is in place.
    any_of: catheter
    examples:
      - {en: "A right chest port ends in the SVC.", state: present}
      - {en: "The PICC has been removed.", state: absent}
  chest_tube:
    name: Chest tube
    definition: A chest tube, pleural drain or pleural catheter.
    hypothesis: A chest tube is in place.
    cues: {surgery: present}
    finding: [chest_tube, pleural_catheter]
    examples:
      - {en: "A pleural drain ends at the right apex.", state: present}
      - {en: "The thoracostomy tube has been removed.", state: absent}
  tracheal_tube:
    name: Tracheal tube
    definition: An endotracheal or tracheostomy tube.
    hypothesis: A tube lies in the trachea.
    cues: {surgery: present}
    finding: tracheal_tube
    examples:
      - {en: "The tracheostomy tube is well placed.", state: present}
      - {en: "The endotracheal tube has been removed.", state: absent}
  gi_tube:
    name: GI tube
    definition: An enteric, gastric or feeding tube.
    hypothesis: A feeding or gastric tube is in place.
    cues: {surgery: present}
    finding: gi_tube
    examples:
      - {en: "A feeding tube ends in the duodenum.", state: present}
      - {en: "The nasogastric tube has been removed.", state: absent}
  clip:
    name: Clip
    definition: A surgical or marker clip.
    hypothesis: There are surgical clips.
    cues: {surgery: present, old: present}
    finding: clip
    examples:
      - {en: "Surgical clips lie in the left axilla.", state: present}
      - {en: "No clips are seen.", state: absent}
  staple:
    name: Staple
    definition: Staples or a staple line.
    hypothesis: There are surgical staples.
    cues: {surgery: present, old: present}
    finding: staple
    examples:
      - {en: "A staple line crosses the right apex.", state: present}
      - {en: "The skin staples have been removed.", state: absent}
  suture:
    name: Suture
    definition: Sutures or a suture line.
    hypothesis: There are surgical sutures.
    cues: {surgery: present, old: present}
    finding: suture
    examples:
      - {en: "Chain sutures lie in the lingula.", state: present}
      - {en: "No suture material is seen.", state: absent}
  stent:
    name: Stent
    definition: A stent or stent graft.
    hypothesis: A stent is in place.
    cues: {surgery: present, old: present}
    finding: stent
    examples:
      - {en: "A stent lies in the right coronary artery.", state: present}
      - {en: "The esophageal stent has been removed.", state: absent}
  hardware:
    name: Hardware
    definition: Orthopedic plates, screws, rods or joint prostheses. Sternal wires alone do not count.
    hypothesis: There is orthopedic hardware.
    cues: {surgery: present, old: present}
    evidence:
      joint_prosthesis: {finding: prosthesis, at: joint}
    finding: hardware
    examples:
      - {en: "Rods and screws span the thoracic spine.", state: present}
      - {en: "The fixation hardware has been removed.", state: absent}
