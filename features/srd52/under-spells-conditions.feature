Feature: Conditions that spells impose
  Source: Spells > Spell Descriptions

  @entry:web,entangle,black-tentacles,ensnaring-strike,conjure-elemental
  Rule: Breaking free takes Athletics against the spell

    @clause:web.escape @replaces @for:escape @group:spell-escapes
    Scenario: Breaking out of a spell's grip takes Athletics
      Given the attacker is under Web, Entangle, Black Tentacles or Ensnaring Strike
      And the spell's area has a hold on the creature
      Then "escape.how" is set aside
      And the verdict says: breaking free takes an action and a Strength (Athletics) check against the caster's spell save DC

    @clause:under.ensnared
    Scenario Outline: Ensnaring Strike or Conjure Elemental restrains the <who>
      Given the <who> is under Ensnaring Strike or Conjure Elemental
      And the spell's area has a hold on the creature
      Then the <who> is restrained

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Tearing loose
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                               | question        | outcome                        |
        | the attacker is under Web                                                               | I try to escape | "web.escape" applies           |
        | the attacker is under Entangle                                                          | I try to escape | "web.escape" applies           |
        | the attacker is under Black Tentacles                                                   | I try to escape | "web.escape" applies           |
        | the attacker is under Ensnaring Strike                                                  | I try to escape | "web.escape" applies           |
        | the attacker is not under Web                                                           | I try to escape | "web.escape" does not apply    |
        | the attacker is under Web and the spell's area has no hold on the creature              | I try to escape | "web.escape" does not apply    |
        | the attacker is under Ensnaring Strike                                                  | I attack        | the attacker is restrained     |
        | the attacker is under Conjure Elemental                                                 | I attack        | the attacker is restrained     |
        | the attacker is not under Ensnaring Strike                                              | I attack        | the attacker is not restrained |
        | the attacker is under Ensnaring Strike and the spell's area has no hold on the creature | I attack        | the attacker is not restrained |
        | the target is under Ensnaring Strike                                                    | I attack        | the target is restrained       |
        | the target is under Conjure Elemental                                                   | I attack        | the target is restrained       |
        | the target is not under Ensnaring Strike                                                | I attack        | the target is not restrained   |
        | the target is under Ensnaring Strike and the spell's area has no hold on the creature   | I attack        | the target is not restrained   |

    Scenario: Acrobatics is no way out of a web
      Given the attacker is under Web
      When I try to escape
      Then the verdict includes "Strength (Athletics) check against the caster's spell save DC"
      And "escape.how" is set aside

  @entry:charm-monster,suggestion,mass-suggestion,compulsion,irresistible-dance
  Rule: More spells that charm

    @clause:under.swayed
    Scenario Outline: This spell leaves the <who> Charmed by its caster
      Given the <who> is under Charm Monster, Suggestion, Mass Suggestion, Compulsion or Irresistible Dance
      Then the <who> is charmed

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:under.swayer @for:attack
    Scenario: A creature that this spell has Charmed cannot attack the caster
      Given the attacker is under Charm Monster, Suggestion, Mass Suggestion, Compulsion or Irresistible Dance
      And the target is not the charmer
      And "unswayed" does not apply
      Then the verdict says: being Charmed, it cannot attack the caster of that spell

    Scenario Outline: Charmed by these spells too
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                | question                | outcome                       |
        | the attacker is under Charm Monster                                      | I attack                | the attacker is charmed       |
        | the attacker is under Suggestion                                         | I attack                | the attacker is charmed       |
        | the attacker is under Mass Suggestion                                    | I attack                | the attacker is charmed       |
        | the attacker is under Compulsion                                         | I attack                | the attacker is charmed       |
        | the attacker is under Irresistible Dance                                 | I attack                | the attacker is charmed       |
        | the attacker is not under Charm Monster                                  | I attack                | the attacker is not charmed   |
        | the target is under Charm Monster                                        | I make an ability check | the target is charmed         |
        | the target is under Suggestion                                           | I make an ability check | the target is charmed         |
        | the target is under Mass Suggestion                                      | I make an ability check | the target is charmed         |
        | the target is under Compulsion                                           | I make an ability check | the target is charmed         |
        | the target is under Irresistible Dance                                   | I make an ability check | the target is charmed         |
        | the target is not under Charm Monster                                    | I make an ability check | the target is not charmed     |
        | the attacker is under Charm Monster                                      | I attack                | "under.swayer" applies        |
        | the attacker is under Suggestion                                         | I attack                | "under.swayer" applies        |
        | the attacker is under Mass Suggestion                                    | I attack                | "under.swayer" applies        |
        | the attacker is under Compulsion                                         | I attack                | "under.swayer" applies        |
        | the attacker is under Irresistible Dance                                 | I attack                | "under.swayer" applies        |
        | the attacker is not under Charm Monster                                  | I attack                | "under.swayer" does not apply |
        | the attacker is under Charm Monster and the target is the charmer        | I attack                | "under.swayer" does not apply |
        | the attacker is under Charm Monster and the attacker is under Mind Blank | I attack                | "under.swayer" does not apply |

  @entry:conjure-fey
  Rule: The spirit of Conjure Fey frightens those that it hits

    @clause:under.haunted @replaces
    Scenario: A hit from Conjure Fey's spirit leaves it Frightened
      Given the attacker is under Conjure Fey
      Then the attacker is frightened

    Scenario Outline: Struck by a fey spirit
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                | outcome                   |
        | the attacker is under Conjure Fey and a melee attack     | the roll has Disadvantage |
        | the attacker is not under Conjure Fey and a melee attack | the roll is normal        |

  @entry:sleep-spell
  Rule: Sleep incapacitates first, and then knocks out

    @clause:under.asleep @replaces
    Scenario Outline: After a second failed save, Sleep leaves the <who> Unconscious
      Given the <who> is under Sleep
      And the sleeper has failed its second save
      Then the <who> is unconscious

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:under.drowsy
    Scenario Outline: Sleep leaves the <who> Incapacitated
      Given the <who> is under Sleep
      Then the <who> is incapacitated

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: A sleeper, before and after the second save
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                       | outcome                           |
        | the attacker is under Sleep                                                     | the attacker is unconscious       |
        | the attacker is not under Sleep                                                 | the attacker is not unconscious   |
        | the attacker is under Sleep and the sleeper has yet to make its second save     | the attacker is not unconscious   |
        | the target is under Sleep                                                       | the target is unconscious         |
        | the target is not under Sleep                                                   | the target is not unconscious     |
        | the target is under Sleep and the sleeper has yet to make its second save       | the target is not unconscious     |
        | the attacker is under Sleep and the sleeper has yet to make its second save     | the attacker is incapacitated     |
        | the attacker is not under Sleep and the sleeper has yet to make its second save | the attacker is not incapacitated |
        | the target is under Sleep and the sleeper has yet to make its second save       | the target is incapacitated       |
        | the target is not under Sleep and the sleeper has yet to make its second save   | the target is not incapacitated   |

  @entry:eyebite
  Rule: Eyebite can poison

    @clause:eyebite.sick @replaces
    Scenario: Eyebite can leave it Poisoned
      Given the attacker is under Eyebite
      And the gaze brings sickness
      Then the attacker is poisoned

    Scenario Outline: Sickened by the gaze
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                      | outcome                      |
        | the attacker is under Eyebite and the gaze brings sickness     | the attacker is poisoned     |
        | the attacker is not under Eyebite and the gaze brings sickness | the attacker is not poisoned |
        | the attacker is under Eyebite and the gaze brings panic        | the attacker is not poisoned |

  @entry:contagion,ray-of-sickness,stinking-cloud
  Rule: Spells that poison

    @clause:under.poisoned @replaces
    Scenario: Contagion or Ray of Sickness leaves it Poisoned
      Given the attacker is under Contagion or Ray of Sickness
      Then the attacker is poisoned

    @clause:stinking-cloud.poisoned @for:skill,escape,hide,spot
    Scenario: Stinking Cloud leaves it Poisoned for the turn
      Given the attacker is under Stinking Cloud
      And the spell's area has a hold on the creature
      Then the attacker is poisoned

    Scenario Outline: Poisoned by a spell
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                             | question                | outcome                   |
        | the attacker is under Contagion and a melee attack                                    | I attack                | the roll has Disadvantage |
        | the attacker is under Ray of Sickness and a melee attack                              | I attack                | the roll has Disadvantage |
        | the attacker is not under Contagion and a melee attack                                | I attack                | the roll is normal        |
        | the attacker is under Stinking Cloud                                                  | I make an ability check | the roll has Disadvantage |
        | the attacker is not under Stinking Cloud                                              | I make an ability check | the roll is normal        |
        | the attacker is under Stinking Cloud and the spell's area has no hold on the creature | I make an ability check | the roll is normal        |

  @entry:banishment,contact-other-plane,sequester
  Rule: More spells that put a creature out of the fight

    @clause:under.absent
    Scenario Outline: Banishment or Contact Other Plane leaves the <who> Incapacitated
      Given the <who> is under Banishment or Contact Other Plane
      Then the <who> is incapacitated

      Examples:
        | who      |
        | attacker |
        | target   |

    @clause:under.sequestered
    Scenario Outline: Sequester leaves the <who> Unconscious and Invisible
      Given the <who> is under Sequester
      Then the <who> is unconscious
      And the <who> is invisible

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Out of the fight
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                 | outcome                                                   |
        | the attacker is under Banishment          | the attacker is incapacitated                             |
        | the attacker is under Contact Other Plane | the attacker is incapacitated                             |
        | the attacker is not under Banishment      | the attacker is not incapacitated                         |
        | the target is under Banishment            | the target is incapacitated                               |
        | the target is under Contact Other Plane   | the target is incapacitated                               |
        | the target is not under Banishment        | the target is not incapacitated                           |
        | the attacker is under Sequester           | the attacker is unconscious and the attacker is invisible |
        | the attacker is not under Sequester       | the attacker is not unconscious                           |
        | the target is under Sequester             | the target is unconscious and the target is invisible     |
        | the target is not under Sequester         | the target is not unconscious                             |

  @entry:calm-emotions
  Rule: Calm Emotions can give immunity

    @clause:calm-emotions.save @for:save
    Scenario: Calm Emotions can keep it from being Charmed or Frightened
      Given the target is under Calm Emotions
      And the caster's choice covers this
      Then the verdict says: Calm Emotions makes it immune to being Charmed or Frightened

    Scenario Outline: A calm mind
      Given <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                                     | outcome                             |
        | the target is under Calm Emotions and the caster's choice covers this         | "calm-emotions.save" applies        |
        | the target is not under Calm Emotions and the caster's choice covers this     | "calm-emotions.save" does not apply |
        | the target is under Calm Emotions and the caster's choice does not cover this | "calm-emotions.save" does not apply |

  @entry:freedom-of-movement
  Rule: Freedom of Movement defeats vines and spirits too

    @clause:freedom.unsnared
    Scenario Outline: Freedom of Movement keeps these spells from restraining the <who>
      Given the <who> is under Freedom of Movement
      Then "under.ensnared.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Free of the vines
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                                                | outcome                        |
        | the attacker is under Freedom of Movement and the attacker is under Ensnaring Strike     | the attacker is not restrained |
        | the attacker is not under Freedom of Movement and the attacker is under Ensnaring Strike | the attacker is restrained     |
        | the target is under Freedom of Movement and the target is under Ensnaring Strike         | the target is not restrained   |
        | the target is not under Freedom of Movement and the target is under Ensnaring Strike     | the target is restrained       |

  @entry:ring-of-free-action
  Rule: The Ring of Free Action slips these spells too
    Source: Magic Items

    @clause:item.free-action-unsnared
    Scenario Outline: The Ring of Free Action keeps these spells from restraining the <who>
      Given the <who> has Ring of Free Action
      Then "under.ensnared.<who>" is set aside

      Examples:
        | who      |
        | attacker |
        | target   |

    Scenario Outline: Vines that would hold the wearer
      Given a melee attack
      And <situation>
      When I attack
      Then <result>

      Examples:
        | situation                                                                       | result                            |
        | the attacker has Ring of Free Action and the attacker is under Ensnaring Strike | the roll is normal                |
        | the attacker is under Ensnaring Strike                                          | "under.ensnared.attacker" applies |
        | the target has Ring of Free Action and the target is under Ensnaring Strike     | the roll is normal                |
        | the target is under Ensnaring Strike                                            | "under.ensnared.target" applies   |
