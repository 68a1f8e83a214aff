format: 1
extends: srd51
title: SRD 5.2.1
credit: >-
  This work includes material from the System Reference Document 5.2.1 (“SRD 5.2.1”) by Wizards of the Coast LLC,
  available at https://www.dndbeyond.com/srd. The SRD 5.2.1 is licensed under the Creative Commons Attribution 4.0
  International License, available at https://creativecommons.org/licenses/by/4.0/legalcode.
  Changes were made: the combat rules are selected and restated in our own words.
link: https://www.dndbeyond.com/srd

questions:
  damage:
    results: [damage, temp-left, hp-left, bloodied, failures-now, unconscious, stable, dead]
  grapple:
    results: difficulty
  shove:
    results: difficulty
  escape:
    results: [dice, modifier, success]
  hide:
    results: [difficulty, dice, modifier, success]
  spot:
    results: [dice, modifier, auto-fail, success]

lists:
  conditions:
    items:
      unconscious: {also: [knocked out, asleep, sleeping], borrowed: []}
      squeezing:
      sapped: {}
      vexed: {}
      tremorsense: {says: "the {who} has {item}"}

quantities:
  bloodied:
    name: whether it is Bloodied
    says: it is Bloodied
    verdict: {}

no_rule:
  masteries:
  tremorsense:
  squeezing:
    note: A narrow opening is only Difficult Terrain, and changes no roll.
    values: {conditions: squeezing}
