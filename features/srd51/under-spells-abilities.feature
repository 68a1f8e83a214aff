Feature: What spells do to one ability or skill
  Source: Spellcasting > Spell Descriptions

  @entry:enlarge-reduce
  Rule: Enlarge gives Advantage with Strength

    @clause:enlarge.save @for:save
    Scenario: Enlarge gives Advantage on Strength saves
      Given the target is under Enlarge/Reduce
      And the spell has enlarged the target
      And a Strength save
      Then Advantage

    @clause:enlarge.check @for:skill
    Scenario: Enlarge gives Advantage on Strength checks
      Given the attacker is under Enlarge/Reduce
      And the spell has enlarged the attacker
      And a Strength check
      Then Advantage

    @clause:enlarge.escape @for:escape
    Scenario: Enlarge gives Advantage on Athletics to escape
      Given the attacker is under Enlarge/Reduce
      And the spell has enlarged the attacker
      Then the verdict says: Enlarge gives it Advantage if it uses Strength (Athletics)

    Scenario Outline: Strength under Enlarge
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                             | question                | outcome                         |
        | the target is under Enlarge/Reduce and the spell has enlarged the target and a Strength save          | I make a saving throw   | the roll has Advantage          |
        | the target is not under Enlarge/Reduce and the spell has enlarged the target and a Strength save      | I make a saving throw   | "enlarge.save" does not apply   |
        | the target is under Enlarge/Reduce and the spell has shrunk the target and a Strength save            | I make a saving throw   | "enlarge.save" does not apply   |
        | the target is under Enlarge/Reduce and the spell has enlarged the target and a Wisdom save            | I make a saving throw   | "enlarge.save" does not apply   |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker and a Strength check     | I make an ability check | the roll has Advantage          |
        | the attacker is not under Enlarge/Reduce and the spell has enlarged the attacker and a Strength check | I make an ability check | "enlarge.check" does not apply  |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and a Strength check       | I make an ability check | "enlarge.check" does not apply  |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker and a Wisdom check       | I make an ability check | "enlarge.check" does not apply  |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker                          | I try to escape         | "enlarge.escape" applies        |
        | the attacker is not under Enlarge/Reduce and the spell has enlarged the attacker                      | I try to escape         | "enlarge.escape" does not apply |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker                            | I try to escape         | "enlarge.escape" does not apply |

  @entry:enlarge-reduce
  Rule: Enlarge counts in a contest of Strength

    @clause:enlarge.grapple @for:grapple,shove
    Scenario: Enlarge gives Advantage on the Strength check to grapple or shove
      Given the attacker is under Enlarge/Reduce
      And the spell has enlarged the attacker
      Then Advantage

    @clause:enlarge.opposed @for:grapple,shove,escape
    Scenario: Enlarge gives the other side Advantage on Athletics
      Given the target is under Enlarge/Reduce
      And the spell has enlarged the target
      Then the verdict says: Enlarge gives the other creature Advantage if it uses Strength (Athletics)

    Scenario Outline: Wrestling under Enlarge
      Given <situation>
      When I grapple
      Then <outcome>

      Examples:
        | situation                                                                        | outcome                          |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker     | the roll has Advantage           |
        | the attacker is not under Enlarge/Reduce and the spell has enlarged the attacker | "enlarge.grapple" does not apply |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker       | "enlarge.grapple" does not apply |
        | the target is under Enlarge/Reduce and the spell has enlarged the target         | "enlarge.opposed" applies        |
        | the target is not under Enlarge/Reduce and the spell has enlarged the target     | "enlarge.opposed" does not apply |
        | the target is under Enlarge/Reduce and the spell has shrunk the target           | "enlarge.opposed" does not apply |

  @entry:enlarge-reduce
  Rule: Reduce gives Disadvantage with Strength

    @clause:reduce.save @for:save
    Scenario: Reduce gives Disadvantage on Strength saves
      Given the target is under Enlarge/Reduce
      And the spell has shrunk the target
      And a Strength save
      Then Disadvantage

    @clause:reduce.check @for:skill
    Scenario: Reduce gives Disadvantage on Strength checks
      Given the attacker is under Enlarge/Reduce
      And the spell has shrunk the attacker
      And a Strength check
      Then Disadvantage

    @clause:reduce.escape @for:escape
    Scenario: Reduce gives Disadvantage on Athletics to escape
      Given the attacker is under Enlarge/Reduce
      And the spell has shrunk the attacker
      Then the verdict says: Reduce gives it Disadvantage if it uses Strength (Athletics)

    Scenario Outline: Strength under Reduce
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                           | question                | outcome                        |
        | the target is under Enlarge/Reduce and the spell has shrunk the target and a Strength save          | I make a saving throw   | the roll has Disadvantage      |
        | the target is not under Enlarge/Reduce and the spell has shrunk the target and a Strength save      | I make a saving throw   | "reduce.save" does not apply   |
        | the target is under Enlarge/Reduce and the spell has enlarged the target and a Strength save        | I make a saving throw   | "reduce.save" does not apply   |
        | the target is under Enlarge/Reduce and the spell has shrunk the target and a Wisdom save            | I make a saving throw   | "reduce.save" does not apply   |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and a Strength check     | I make an ability check | the roll has Disadvantage      |
        | the attacker is not under Enlarge/Reduce and the spell has shrunk the attacker and a Strength check | I make an ability check | "reduce.check" does not apply  |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker and a Strength check   | I make an ability check | "reduce.check" does not apply  |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and a Wisdom check       | I make an ability check | "reduce.check" does not apply  |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker                          | I try to escape         | "reduce.escape" applies        |
        | the attacker is not under Enlarge/Reduce and the spell has shrunk the attacker                      | I try to escape         | "reduce.escape" does not apply |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker                        | I try to escape         | "reduce.escape" does not apply |

  @entry:enlarge-reduce
  Rule: Reduce counts in a contest of Strength

    @clause:reduce.grapple @for:grapple,shove
    Scenario: Reduce gives Disadvantage on the Strength check to grapple or shove
      Given the attacker is under Enlarge/Reduce
      And the spell has shrunk the attacker
      Then Disadvantage

    @clause:reduce.opposed @for:grapple,shove,escape
    Scenario: Reduce gives the other side Disadvantage on Athletics
      Given the target is under Enlarge/Reduce
      And the spell has shrunk the target
      Then the verdict says: Reduce gives the other creature Disadvantage if it uses Strength (Athletics)

    Scenario Outline: Wrestling under Reduce
      Given <situation>
      When I grapple
      Then <outcome>

      Examples:
        | situation                                                                      | outcome                         |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker     | the roll has Disadvantage       |
        | the attacker is not under Enlarge/Reduce and the spell has shrunk the attacker | "reduce.grapple" does not apply |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker   | "reduce.grapple" does not apply |
        | the target is under Enlarge/Reduce and the spell has shrunk the target         | "reduce.opposed" applies        |
        | the target is not under Enlarge/Reduce and the spell has shrunk the target     | "reduce.opposed" does not apply |
        | the target is under Enlarge/Reduce and the spell has enlarged the target       | "reduce.opposed" does not apply |

  @entry:enlarge-reduce
  Rule: Enlarge/Reduce changes size by one step
    A creature whose size is not given is taken to have been Medium before the spell.

    @clause:enlarge.size @for:grapple,shove,move
    Scenario: Enlarge/Reduce changes size by one step
      Given the attacker is under Enlarge/Reduce or the target is under Enlarge/Reduce
      Then the verdict says: Enlarge/Reduce changes size by one step, and the size that counts is the new one

    Scenario Outline: Sizes under the spell
      Given <situation>
      When I grapple
      Then <outcome>

      Examples:
        | situation                                                                                           | outcome                       |
        | the attacker is under Enlarge/Reduce                                                                | "enlarge.size" applies        |
        | the target is under Enlarge/Reduce                                                                  | "enlarge.size" applies        |
        | the attacker is not under Enlarge/Reduce                                                            | "enlarge.size" does not apply |
        | the attacker is under Enlarge/Reduce and the spell has enlarged the attacker and the target is Huge | it is allowed                 |
        | the attacker is under Enlarge/Reduce and the spell has shrunk the attacker and the target is Large  | it is not allowed             |

  @entry:enhance-ability
  Rule: Enhance Ability helps checks with one ability

    @clause:enhance-ability.check @for:skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Enhance Ability gives Advantage on checks with the chosen ability
      Given the attacker is under Enhance Ability
      And the caster's choice covers this
      Then Advantage

    Scenario Outline: Checks with an enhanced ability
      Given <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                                                                         | outcome                                     |
        | the attacker is under Enhance Ability and the caster's choice covers this         | the roll has Advantage                      |
        | the attacker is not under Enhance Ability and the caster's choice covers this     | the roll is normal                          |
        | the attacker is under Enhance Ability and the caster's choice does not cover this | the roll is normal                          |
        | the attacker is under Enhance Ability                                             | the answer depends on what the caster chose |

  @entry:enhance-ability
  Rule: Cat's Grace softens a short fall

    @clause:enhance-ability.fall @for:fall
    Scenario: Enhance Ability's Cat's Grace softens a fall of up to 20 feet
      Given the target is under Enhance Ability
      And the height is not given or the height is at most 20
      And the target is not incapacitated
      Then the verdict says: if its Enhance Ability is Cat's Grace, a fall of 20 feet or less does it no damage

    Scenario Outline: A cat falls
      Given <situation>
      When I fall
      Then <outcome>

      Examples:
        | situation                                                                           | outcome                               |
        | the target is under Enhance Ability and a fall of 20 feet                           | "enhance-ability.fall" applies        |
        | the target is not under Enhance Ability and a fall of 20 feet                       | "enhance-ability.fall" does not apply |
        | the target is under Enhance Ability                                                 | "enhance-ability.fall" applies        |
        | the target is under Enhance Ability and a fall of 21 feet                           | "enhance-ability.fall" does not apply |
        | the target is under Enhance Ability and a fall of 20 feet and the target is stunned | "enhance-ability.fall" does not apply |

  @entry:bestow-curse
  Rule: Bestow Curse can hamper one ability, or attacks on its caster

    @clause:bestow-curse.attack @for:attack
    Scenario: Bestow Curse can give Disadvantage on attacks against its caster
      Given the attacker is under Bestow Curse
      And the caster's choice covers this
      And the other creature is the spell's caster
      Then Disadvantage

    @clause:bestow-curse.check @for:skill,initiative,grapple,shove,escape,hide,spot
    Scenario: Bestow Curse can give Disadvantage on checks with one ability
      Given the attacker is under Bestow Curse
      And the caster's choice covers this
      Then Disadvantage

    @clause:bestow-curse.save @for:save,concentration
    Scenario: Bestow Curse can give Disadvantage on saves with one ability
      Given the target is under Bestow Curse
      And the caster's choice covers this
      Then Disadvantage

    Scenario Outline: Rolls under a curse
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                                                                                      | question                | outcome                   |
        | the attacker is under Bestow Curse and the caster's choice covers this and the other creature is the spell's caster and a melee attack         | I attack                | the roll has Disadvantage |
        | the attacker is not under Bestow Curse and the caster's choice covers this and the other creature is the spell's caster and a melee attack     | I attack                | the roll is normal        |
        | the attacker is under Bestow Curse and the caster's choice does not cover this and the other creature is the spell's caster and a melee attack | I attack                | the roll is normal        |
        | the attacker is under Bestow Curse and the caster's choice covers this and the other creature is not the spell's caster and a melee attack     | I attack                | the roll is normal        |
        | the attacker is under Bestow Curse and the caster's choice covers this                                                                         | I make an ability check | the roll has Disadvantage |
        | the attacker is not under Bestow Curse and the caster's choice covers this                                                                     | I make an ability check | the roll is normal        |
        | the attacker is under Bestow Curse and the caster's choice does not cover this                                                                 | I make an ability check | the roll is normal        |
        | the target is under Bestow Curse and the caster's choice covers this                                                                           | I make a saving throw   | the roll has Disadvantage |
        | the target is not under Bestow Curse and the caster's choice covers this                                                                       | I make a saving throw   | the roll is normal        |
        | the target is under Bestow Curse and the caster's choice does not cover this                                                                   | I make a saving throw   | the roll is normal        |

  @entry:pass-without-trace
  Rule: Pass without Trace adds 10 to Stealth

    @clause:pass-without-trace.hide @for:hide
    Scenario: Pass without Trace adds 10 to the check to hide
      Given the attacker is under Pass without Trace
      Then the modifier +10

    @clause:pass-without-trace.check @for:skill
    Scenario: Pass without Trace adds 10 to Stealth checks
      Given the attacker is under Pass without Trace
      And a Stealth check
      Then the modifier +10

    @clause:pass-without-trace.sought @for:spot
    Scenario: Pass without Trace is part of the Stealth total
      Given the target is under Pass without Trace
      Then the verdict says: the Stealth total to beat should include 10 for Pass without Trace

    Scenario Outline: Sneaking without a trace
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                 | question                | outcome                                    |
        | the attacker is under Pass without Trace and behind total cover           | I hide                  | the modifier is +10                        |
        | the attacker is not under Pass without Trace and behind total cover       | I hide                  | the modifier is 0                          |
        | the attacker is under Pass without Trace and a Stealth check              | I make an ability check | the modifier is +10                        |
        | the attacker is not under Pass without Trace and a Stealth check          | I make an ability check | the modifier is 0                          |
        | the attacker is under Pass without Trace and the check is not for Stealth | I make an ability check | the modifier is 0                          |
        | the target is under Pass without Trace                                    | I try to spot           | "pass-without-trace.sought" applies        |
        | the target is not under Pass without Trace                                | I try to spot           | "pass-without-trace.sought" does not apply |

  @entry:hunters-mark
  Rule: Hunter's Mark helps its caster find the quarry

    @clause:hunters-mark.spot @for:spot
    Scenario: Hunter's Mark gives its caster Advantage to find the quarry
      Given the target is under Hunter's Mark
      And the other creature is the spell's caster
      Then Advantage

    @clause:hunters-mark.check @for:skill,hide
    Scenario: Hunter's Mark helps Perception and Survival
      Given the attacker is under Hunter's Mark or the target is under Hunter's Mark
      Then the verdict says: the caster of Hunter's Mark has Advantage on a Wisdom (Perception or Survival) check to find the marked creature

    Scenario Outline: Looking for the quarry
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                                          | question                | outcome                             |
        | the target is under Hunter's Mark and the other creature is the spell's caster     | I try to spot           | the roll has Advantage              |
        | the target is not under Hunter's Mark and the other creature is the spell's caster | I try to spot           | the roll is normal                  |
        | the target is under Hunter's Mark and the other creature is not the spell's caster | I try to spot           | the roll is normal                  |
        | the attacker is under Hunter's Mark                                                | I make an ability check | "hunters-mark.check" applies        |
        | the target is under Hunter's Mark                                                  | I make an ability check | "hunters-mark.check" applies        |
        | the attacker is not under Hunter's Mark                                            | I make an ability check | "hunters-mark.check" does not apply |

  @entry:enthrall
  Rule: Enthrall draws the eye to its caster

    @clause:enthrall.perception @for:skill
    Scenario: Enthrall gives Disadvantage on Perception to notice anyone but its caster
      Given the attacker is under Enthrall
      And a Perception check
      Then Disadvantage
      And note: It has no Disadvantage to notice the caster.

    @clause:enthrall.spot @for:spot
    Scenario: Enthrall gives Disadvantage on spotting anyone but its caster
      Given the attacker is under Enthrall
      Then Disadvantage
      And note: It has no Disadvantage to notice the caster.

    @clause:enthrall.hide @for:hide
    Scenario: Enthrall makes a watcher easier to hide from
      Given the target is under Enthrall
      Then the verdict says: Enthrall gives the enemy Disadvantage on Perception to notice any creature but the spell's caster

    Scenario Outline: Noticing others while enthralled
      Given <situation>
      When <question>
      Then <outcome>

      Examples:
        | situation                                                 | question                | outcome                        |
        | the attacker is under Enthrall and a Perception check     | I make an ability check | the roll has Disadvantage      |
        | the attacker is not under Enthrall and a Perception check | I make an ability check | the roll is normal             |
        | the attacker is under Enthrall and a Strength check       | I make an ability check | the roll is normal             |
        | the attacker is under Enthrall                            | I try to spot           | the roll has Disadvantage      |
        | the attacker is not under Enthrall                        | I try to spot           | the roll is normal             |
        | the target is under Enthrall                              | I hide                  | "enthrall.hide" applies        |
        | the target is not under Enthrall                          | I hide                  | "enthrall.hide" does not apply |

  @entry:glibness
  Rule: Glibness steadies Charisma checks

    @clause:glibness.check @for:skill
    Scenario: Glibness can replace the die of a Charisma check
      Given the attacker is under Glibness
      Then the verdict says: on a Charisma check, Glibness lets it count the d20 as 15

    Scenario Outline: A glib tongue
      Given <situation>
      When I make an ability check
      Then <outcome>

      Examples:
        | situation                          | outcome                         |
        | the attacker is under Glibness     | "glibness.check" applies        |
        | the attacker is not under Glibness | "glibness.check" does not apply |
