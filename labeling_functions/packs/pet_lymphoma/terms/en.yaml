scale_words:
  en:
    measure: [suv*, sul, sulpeak, sulmax, standardized|standardised uptake value]

terms:
  en:
    deauville: [deauvil*, deuvil*, dauvil*, deavil*, douvil*, duvil*, deaville, deauxville, deauvelle, deauvlle, ds, dss,
      5 ps, d 5 ps, 5|five point|pt scale|score|criteria|system, deauvil*|lugano 5|five point|pt (scale|score),
      lugano score|category, london criteria|score]
    unscored: [deauvil* (score|scoring|criteria|scale) (:) (is|are|was) not applicable|assigned|applied|given|assessable,
      deauvil* (score|scoring|criteria) (:) n/a, deauvil* (score|scoring|criteria) does|do not apply,
      deauvil* (score) cannot be (reliably) assigned|given|determined|applied,
      no deauvil* score (is|was|can) (be) assigned|given]
    uptake: [uptake, activity, avid, avidity, hypermetaboli*, metabolism, metabolically active, suv*, intensity,
      accumulation, fdg positive]
    no_uptake: [
      no (residual|remaining) (abnormal|pathologic*|suspicious|significant) (fdg|metabolic|tracer) uptake|activity|avidity,
      no (evidence) (of) (residual|recurrent) (fdg|metabolically) avid|active|hypermetabolic disease|lymphoma,
      no (evidence) (of) (residual|recurrent) (fdg) avid|hypermetabolic lymphadenopathy|adenopathy|lesions|nodes|foci,
      no (residual|abnormal) (fdg) uptake|activity above (the) (surrounding) background,
      uptake|activity (is) indistinguishable from (the) (surrounding) background, no longer (fdg) avid|hypermetabolic,
      without (any) (residual|abnormal) (fdg) uptake,
      complete resolution of (the) (abnormal|previous|prior) (fdg|metabolic) uptake|activity|hypermetabolism]
    unrelated: [physiologic*, inflammat*, infect*, reactive, brown fat|adipose, rebound, hyperplasia, g-csf, stimulat*,
      degenerative, postoperative, postsurgical, post surgical|operative, injection site, muscular, urinary, excret*,
      fracture*, benign, unrelated, brain, myocardi*, thyroiditis, pneumonitis, metformin]
    mediastinum: [mediastinum, (mediastinal) blood pool, (mediastinal) bloodpool, mbp, mbps, mediastinal, aortic blood pool]
    liver: [liver, hepatic, physiologic* liver|hepatic]
    organ: [spleen, splenic, marrow]
    site: [node, nodes, nodal, lymphadenopathy, adenopathy, mass, masses, conglomerate, nodule*, focus, neck, cervical,
      axill*, supraclavicular, hilar, hilum, lung*, pulmonary, abdom*, pelvi*, retroperiton*, mesenter*, aortic, iliac,
      inguinal, tonsil*, bone*, osseous, skelet*, vertebra*, chest, thora*, gastric, stomach, bowel, skin, thym*, left,
      right, splenic|marrow|liver|hepatic|mediastinal lesion*|focus|foci|deposit*|mass|node*|lymph*|adenopathy|disease,
      liver dome|capsule|edge|hilum, mediastinal soft tissue, focal splenic|marrow]
