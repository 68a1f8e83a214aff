Feature: What spells do to one ability or skill
  Source: Spells > Spell Descriptions

  @entry:enlarge-reduce
  Rule: Enlarge counts in the save against a grapple or a shove

    @clause:enlarge.opposed @replaces @for:grapple,shove
    Scenario: Enlarge gives the target Advantage on a Strength save
      Given the target is under Enlarge/Reduce
      And the spell has enlarged the target
      Then the verdict says: Enlarge gives the target Advantage if it picks the Strength save

    Scenario Outline: Resisting a grapple under Enlarge
      Given <situation>
      When I grapple
      Then <outcome>

      Examples:
        | situation                                                                    | outcome                          |
        | the target is under Enlarge/Reduce and the spell has enlarged the target     | "enlarge.opposed" applies        |
        | the target is not under Enlarge/Reduce and the spell has enlarged the target | "enlarge.opposed" does not apply |
        | the target is under Enlarge/Reduce and the spell has shrunk the target       | "enlarge.opposed" does not apply |

  @entry:enlarge-reduce
  Rule: Reduce counts in the save against a grapple or a shove

    @clause:reduce.opposed @replaces @for:grapple,shove
    Scenario: Reduce gives the target Disadvantage on a Strength save
      Given the target is under Enlarge/Reduce
      And the spell has shrunk the target
      Then the verdict says: Reduce gives the target Disadvantage if it picks the Strength save

    Scenario Outline: Resisting a grapple under Reduce
      Given <situation>
      When I grapple
      Then <outcome>

      Examples:
        | situation                                                                  | outcome                         |
        | the target is under Enlarge/Reduce and the spell has shrunk the target     | "reduce.opposed" applies        |
        | the target is not under Enlarge/Reduce and the spell has shrunk the target | "reduce.opposed" does not apply |
        | the target is under Enlarge/Reduce and the spell has enlarged the target   | "reduce.opposed" does not apply |

  @entry:hex,contagion
  Rule: Hex and Contagion hamper one ability

    @clause:hex.check @for:skill,initiative,escape,hide,spot
    Scenario: Hex gives Disadvantage on checks with the chosen ability
      Given the attacker is under Hex
      And the caster's choice covers this
      Then Disadvantage

    @clause:contagion.save @for:save,concentration
    Scenario: Contagion gives Disadvantage on saves with the chosen ability
      Given the target is under Contagion
      And the caster's choice covers this
      Then Disadvantage

    Scenario Outline: Rolls with the chosen ability
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                 | question                | outcome                                     |
        | the attacker is under Hex and the caster's choice covers this             | I make an ability check | the roll has Disadvantage                   |
        | the attacker is not under Hex and the caster's choice covers this         | I make an ability check | the roll is normal                          |
        | the attacker is under Hex and the caster's choice does not cover this     | I make an ability check | the roll is normal                          |
        | the target is under Contagion and the caster's choice covers this         | I make a saving throw   | the roll has Disadvantage                   |
        | the target is not under Contagion and the caster's choice covers this     | I make a saving throw   | the roll is normal                          |
        | the target is under Contagion and the caster's choice does not cover this | I make a saving throw   | the roll is normal                          |
        | the target is under Hex                                                   | I make a saving throw   | the roll is normal                          |
        | the attacker is under Hex                                                 | I make an ability check | the answer depends on what the caster chose |

  @entry:ray-of-enfeeblement
  Rule: Ray of Enfeeblement hampers every roll with Strength
    These are the effects of a failed save.

    @clause:enfeeblement.attack @for:attack
    Scenario: Ray of Enfeeblement gives Disadvantage on attacks with Strength
      Given the attacker is under Ray of Enfeeblement
      And the enfeebled attack relies on Strength
      Then Disadvantage

    @clause:enfeeblement.check @for:skill
    Scenario: Ray of Enfeeblement gives Disadvantage on Strength checks
      Given the attacker is under Ray of Enfeeblement
      And a Strength check
      Then Disadvantage

    @clause:enfeeblement.save @for:save
    Scenario: Ray of Enfeeblement gives Disadvantage on Strength saves
      Given the target is under Ray of Enfeeblement
      And a Strength save
      Then Disadvantage

    @clause:enfeeblement.escape @for:escape
    Scenario: Ray of Enfeeblement hampers Athletics
      Given the attacker is under Ray of Enfeeblement
      Then the verdict says: Ray of Enfeeblement gives it Disadvantage if it uses Strength (Athletics)

    @clause:enfeeblement.resists @for:grapple,shove
    Scenario: Ray of Enfeeblement hampers the Strength save against a grapple or a shove
      Given the target is under Ray of Enfeeblement
      Then the verdict says: Ray of Enfeeblement gives the target Disadvantage if it picks the Strength save

    Scenario Outline: Rolls by the enfeebled
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                   | question                | outcome                               |
        | the attacker is under Ray of Enfeeblement and the weapon is a longsword     | I attack                | the roll has Disadvantage             |
        | the attacker is not under Ray of Enfeeblement and the weapon is a longsword | I attack                | the roll is normal                    |
        | the attacker is under Ray of Enfeeblement and the weapon is a rapier        | I attack                | the roll is normal                    |
        | the attacker is under Ray of Enfeeblement and a Strength check              | I make an ability check | the roll has Disadvantage             |
        | the attacker is not under Ray of Enfeeblement and a Strength check          | I make an ability check | the roll is normal                    |
        | the attacker is under Ray of Enfeeblement and a Wisdom check                | I make an ability check | the roll is normal                    |
        | the target is under Ray of Enfeeblement and a Strength save                 | I make a saving throw   | the roll has Disadvantage             |
        | the target is not under Ray of Enfeeblement and a Strength save             | I make a saving throw   | the roll is normal                    |
        | the target is under Ray of Enfeeblement and a Wisdom save                   | I make a saving throw   | the roll is normal                    |
        | the attacker is under Ray of Enfeeblement                                   | I try to escape         | "enfeeblement.escape" applies         |
        | the attacker is not under Ray of Enfeeblement                               | I try to escape         | "enfeeblement.escape" does not apply  |
        | the target is under Ray of Enfeeblement                                     | I grapple               | "enfeeblement.resists" applies        |
        | the target is not under Ray of Enfeeblement                                 | I grapple               | "enfeeblement.resists" does not apply |

  @entry:conjure-animals
  Rule: The pack of Conjure Animals steadies its caster

    @clause:conjure-animals.save @for:save
    Scenario: Conjure Animals helps Strength saves near the pack
      Given the target is under Conjure Animals
      And a Strength save
      Then the verdict says: the caster of Conjure Animals has Advantage while within 5 feet of the pack

    Scenario Outline: Beside the pack
      Given <situation>
      When I make a saving throw
      Then <outcome>

      Examples:
        | situation                                                   | outcome                               |
        | the target is under Conjure Animals and a Strength save     | "conjure-animals.save" applies        |
        | the target is not under Conjure Animals and a Strength save | "conjure-animals.save" does not apply |
        | the target is under Conjure Animals and a Wisdom save       | "conjure-animals.save" does not apply |

  @entry:phantasmal-killer
  Rule: Phantasmal Killer hampers attacks and checks

    @clause:phantasmal-killer.rolls @for:attack,skill,initiative,escape,hide,spot
    Scenario: Phantasmal Killer gives Disadvantage on attack rolls and ability checks
      Given the attacker is under Phantasmal Killer
      Then Disadvantage

    Scenario Outline: Rolls in a nightmare
      Given <situation>
      When I attack
      Then <outcome>

      Examples:
        | situation                                                      | outcome                   |
        | the attacker is under Phantasmal Killer and a melee attack     | the roll has Disadvantage |
        | the attacker is not under Phantasmal Killer and a melee attack | the roll is normal        |

  @entry:enthrall
  Rule: Enthrall takes 10 from Perception

    @clause:enthrall.perception @replaces @for:skill
    Scenario: Enthrall takes 10 from Perception checks
      Given the attacker is under Enthrall
      And a Perception check
      Then the modifier -10

    @clause:enthrall.spot @replaces @for:spot
    Scenario: Enthrall takes 10 from Perception and from Passive Perception
      Given the attacker is under Enthrall
      Then the modifier -10
      And the passive Perception -10

    @clause:enthrall.hide @replaces @for:hide
    Scenario: Enthrall makes a watcher easier to hide from
      Given the target is under Enthrall
      Then the verdict says: Enthrall takes 10 from the enemy's Perception checks and Passive Perception

    Scenario Outline: Noticing things while enthralled
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                            | question                | outcome                                             |
        | the attacker is under Enthrall and a Perception check                | I make an ability check | the modifier is -10                                 |
        | the attacker is not under Enthrall and a Perception check            | I make an ability check | the modifier is 0                                   |
        | the attacker is under Enthrall and a Strength check                  | I make an ability check | the modifier is 0                                   |
        | the attacker is under Enthrall and the usual passive score is 14     | I try to spot           | the modifier is -10 and the passive Perception is 4 |
        | the attacker is not under Enthrall and the usual passive score is 14 | I try to spot           | the passive Perception is 14                        |
        | the target is under Enthrall                                         | I hide                  | "enthrall.hide" applies                             |
        | the target is not under Enthrall                                     | I hide                  | "enthrall.hide" does not apply                      |

  @entry:thaumaturgy
  Rule: A booming voice helps Intimidation

    @clause:thaumaturgy.check @for:skill
    Scenario: Thaumaturgy's Booming Voice helps Intimidation
      Given the attacker is under Thaumaturgy
      Then the verdict says: Thaumaturgy's Booming Voice gives Advantage on Charisma (Intimidation) checks

    Scenario Outline: Shouting with Thaumaturgy
      Given <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                             | outcome                            |
        | the attacker is under Thaumaturgy     | "thaumaturgy.check" applies        |
        | the attacker is not under Thaumaturgy | "thaumaturgy.check" does not apply |
