Feature: Creatures' traits in saves and checks
  Source: Monsters

  @entry:legendary-resistance
  Rule: Legendary Resistance can undo a failed save

    @clause:legendary-resistance @replaces @for:save,concentration
    Scenario: Legendary Resistance can turn a failed save into a success
      Given the target has Legendary Resistance
      Then the verdict says: Legendary Resistance can turn a failure into a success, while it has uses left that day

    Scenario Outline: A dragon saves
      Given a Wisdom save
      And <situation>
      When I make a saving throw
      Then "legendary-resistance" <applies>

      Examples:
        | situation                         | applies        |
        | the target is an Adult Red Dragon | applies        |
        | the target is a Young Red Dragon  | does not apply |

  @entry:greater-magic-resistance
  Rule: Greater Magic Resistance defeats spells
    The text does not say what happens when a condition fails the same save automatically.

    @clause:greater-resistance @for:save
    Scenario: Greater Magic Resistance passes every save against magic
      Given the target has Greater Magic Resistance
      And the save is against a spell or the save is against magic that is no spell
      And the creature tries to pass the save
      Then "test.failure", "test.automatic" and "own-saves" are set aside

    @clause:greater-resistance-passes @for:save
    Scenario: Greater Magic Resistance needs no roll
      Given "greater-resistance" applies
      And it does not fail automatically
      Then the roll succeeds

    @clause:greater-resistance-clash @for:save
    Scenario: Greater Magic Resistance meets an automatic failure
      Given "greater-resistance" applies
      And it fails automatically
      Then the verdict says: a condition fails this save and Greater Magic Resistance passes it, and the rules do not say which wins

    @clause:greater-resistance-attack @for:attack @group:sure-misses
    Scenario: Greater Magic Resistance makes every spell attack miss
      Given the target has Greater Magic Resistance
      And a spell attack
      Then the attack misses

    Scenario Outline: A Rakshasa rolls badly
      Given the roll is 3 and a DC of 15
      And <situation>
      When I make a saving throw
      Then the roll <outcome>
      And "greater-resistance-clash" does not apply

      Examples:
        | situation                                                                                          | outcome  |
        | the target is a Rakshasa and the spell that is cast is Fireball                                    | succeeds |
        | the target is a Rakshasa and the save is against magic that is no spell                            | succeeds |
        | the target is a Rakshasa and a Dexterity save                                                      | fails    |
        | the target is a Rakshasa and the save is against a spell and the creature chooses to fail the save | fails    |
        | the save is against a spell                                                                        | fails    |

    Scenario: A stunned Rakshasa
      Given the target is a Rakshasa
      And the target is stunned
      And the spell that is cast is Fireball
      When I make a saving throw
      Then whether it succeeds is not settled
      And the verdict includes "do not say which wins"

    Scenario Outline: A natural 20 against a Rakshasa
      Given a natural 20 and 30 feet away
      And <situation>
      When I attack
      Then the attack <outcome>

      Examples:
        | situation                                   | outcome |
        | the target is a Rakshasa and a spell attack | misses  |
        | the target is a Rakshasa                    | hits    |
        | a spell attack                              | hits    |

  @entry:sunlight-sensitivity
  Rule: Sunlight Sensitivity hinders a creature in the sun

    @clause:sunlight-sensitivity @replaces @for:attack,skill,initiative,escape,hide,spot
    Scenario: Sunlight Sensitivity gives Disadvantage in sunlight
      Given the attacker has Sunlight Sensitivity
      And the fight is in sunlight
      Then Disadvantage

    Scenario Outline: A Wight attacks
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                            | result           |
        | the attacker is a Wight and the fight is in sunlight | has Disadvantage |
        | the attacker is a Wight                              | is normal        |
        | the fight is in sunlight                             | is normal        |

    Scenario Outline: A Wight makes a check
      Given <situation>
      When I make an ability check
      Then the roll <result>

      Examples:
        | situation                                                                                                | result           |
        | the attacker is a Wight and the fight is in sunlight and a Perception check                              | has Disadvantage |
        | the attacker is a Wight and a Perception check                                                           | is normal        |
        | the fight is in sunlight and a Perception check                                                          | is normal        |
        | the attacker is a Wight and the fight is in sunlight and the check is made by sight                      | has Disadvantage |
        | the attacker is a Wight and the fight is in sunlight and a Perception check and the check is made by ear | has Disadvantage |

  @entry:light-sensitivity
  Rule: Light Sensitivity hinders a creature in bright light

    @clause:light-sensitivity @replaces @for:attack
    Scenario: Light Sensitivity gives Disadvantage on attacks in bright light
      Given the attacker has Light Sensitivity
      And bright light
      And the attacker is not in darkness
      Then Disadvantage
      And the verdict says: that takes the light to be bright, which hinders this attacker

    Scenario Outline: A Cloaker attacks
      Given a melee attack
      And <situation>
      When I attack
      Then the roll <result>

      Examples:
        | situation                                                 | result           |
        | the attacker is a Cloaker                                 | has Disadvantage |
        | the attacker is a Cloaker and dim light                   | is normal        |
        | the attacker is a Cloaker and the attacker is in darkness | has Advantage    |
        | bright light                                              | is normal        |

    Scenario: A Cloaker attacks, and nobody says how light it is
      Given a melee attack
      And the attacker is a Cloaker
      When I attack
      Then the verdict includes "takes the light to be bright"

    Scenario Outline: A Cloaker looks around
      Given <situation>
      When I make an ability check
      Then the roll <result>

      Examples:
        | situation                                        | result    |
        | the attacker is a Cloaker and a Perception check | is normal |
