Feature: Class features and ability checks
  Source: Classes

  @entry:rage
  Rule: Rage helps Strength checks
    Source: Classes > Barbarian > Level 1: Rage

    @clause:rage.check @replaces @for:skill
    Scenario: Rage gives Advantage on a Strength check
      Given the attacker has Rage
      And the armor is not heavy armor
      And a Strength check
      Then Advantage

    @clause:rage.athletics @replaces @for:escape
    Scenario: Rage gives Advantage on Strength (Athletics)
      Given the attacker has Rage
      And the armor is not heavy armor
      Then Advantage
      And the verdict says: Rage gives Advantage with Athletics, but not with Acrobatics

    @clause:rage.resists @replaces @for:grapple,shove
    Scenario: Rage helps the other side's Strength
      Given the target has Rage
      And whoever rages is not in heavy armor
      Then the verdict says: its raging foe has Advantage on a Strength save

    Scenario Outline: A raging check
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                               | result                 |
        | the attacker has Rage and a Strength check                              | the roll has Advantage |
        | the attacker has Rage and a Perception check                            | the roll is normal     |
        | the attacker has Rage and a Strength check and the armor is heavy armor | the roll is normal     |
        | a Strength check                                                        | the roll is normal     |

    Scenario Outline: Bursting free
      Given <situation>
      When I try to escape
      Then <result>

      Examples:
        | situation                                          | result                                     |
        | the attacker has Rage                              | the roll has Advantage                     |
        | the attacker has Rage                              | the verdict includes "not with Acrobatics" |
        | the attacker has Rage and the armor is heavy armor | the roll is normal                         |
        | the attacker does not have Rage                    | the roll is normal                         |

    Scenario Outline: Shoving a barbarian
      Given <situation>
      When I shove
      Then <result>

      Examples:
        | situation                                               | result                                          |
        | the target has Rage                                     | the verdict includes "raging foe has Advantage" |
        | the target has Rage and whoever rages is in heavy armor | "rage.resists" does not apply                   |
        | the target does not have Rage                           | "rage.resists" does not apply                   |

  @entry:primal-knowledge
  Rule: Primal Knowledge turns other checks into Strength checks
    Source: Classes > Barbarian

    @clause:primal-knowledge.check @for:skill,hide,spot
    Scenario: Primal Knowledge lets a raging barbarian use Strength, and so have Advantage
      Given the attacker has Primal Knowledge
      And the attacker has Rage
      And the armor is not heavy armor
      And the ability of the check is not given or a Dexterity check or a Wisdom check or a Charisma check
      And "passive.base" does not apply
      Then Advantage
      And the verdict says: Primal Knowledge uses Strength for it, but only with Acrobatics, Intimidation, Perception, Stealth or Survival

    Scenario Outline: Fury sharpens the senses
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                                                                   | result                 |
        | the attacker has Primal Knowledge and the attacker has Rage and a Perception check                          | the roll has Advantage |
        | the attacker has Primal Knowledge and the attacker has Rage and a Dexterity check                           | the roll has Advantage |
        | the attacker has Primal Knowledge and the attacker has Rage and a Wisdom check                              | the roll has Advantage |
        | the attacker has Primal Knowledge and the attacker has Rage and a Charisma check                            | the roll has Advantage |
        | the attacker has Primal Knowledge and the attacker has Rage and an Intelligence check                       | the roll is normal     |
        | the attacker has Primal Knowledge and the attacker has Rage and a Wisdom check and the armor is heavy armor | the roll is normal     |
        | the attacker has Primal Knowledge and a Wisdom check                                                        | the roll is normal     |
        | the attacker has Rage and a Wisdom check                                                                    | the roll is normal     |

    Scenario: A furious hush
      Given the attacker has Primal Knowledge and the attacker has Rage and behind total cover
      When I hide
      Then the roll has Advantage
      And the verdict includes "Primal Knowledge uses Strength"

    Scenario: A passive score is no check
      Given the attacker has Primal Knowledge and the attacker has Rage and the usual passive score is 12
      When I try to spot
      Then the passive Perception is 12

  @entry:indomitable-might
  Rule: Indomitable Might puts a floor under Strength
    Source: Classes > Barbarian

    @clause:indomitable-might.check @replaces @for:skill,escape
    Scenario: Indomitable Might lets the Strength score stand in for a lower total
      Given the attacker has Indomitable Might
      And the ability of the check is not given or a Strength check
      Then the verdict says: with Indomitable Might, a Strength check totals at least its Strength score

    @clause:indomitable-might.total @replaces @for:skill
    Scenario: The total of a Strength check is at least the Strength score
      Given the attacker has Indomitable Might
      And a Strength check
      Then the total is at least the Strength score

    @clause:indomitable-might.save @for:save
    Scenario: Indomitable Might does the same for a Strength save
      Given the target has Indomitable Might
      And a Strength save
      Then the verdict says: with Indomitable Might, a Strength save totals at least its Strength score

    @clause:indomitable-might.save-total @for:save
    Scenario: The total of a Strength save is at least the Strength score
      Given "indomitable-might.save" applies
      Then the total is at least the Strength score

    Scenario Outline: A poor roll for a mighty heave
      Given the roll is 9 and a DC of 20
      And <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                                            | result                                             |
        | the attacker has Indomitable Might and a Strength check and the Strength score is 20 | the roll succeeds                                  |
        | the attacker has Indomitable Might and a Strength check and the Strength score is 19 | the roll fails                                     |
        | the attacker has Indomitable Might and a Wisdom check and the Strength score is 20   | the roll fails                                     |
        | a Strength check and the Strength score is 20                                        | the roll fails                                     |
        | the attacker has Indomitable Might and a Strength check and the Strength score is 20 | the verdict includes "at least its Strength score" |
        | the attacker has Indomitable Might and a Wisdom check                                | "indomitable-might.check" does not apply           |
        | a Strength check                                                                     | "indomitable-might.check" does not apply           |

    Scenario: A mighty struggle
      Given the attacker has Indomitable Might
      When I try to escape
      Then the verdict includes "at least its Strength score"

    Scenario Outline: A poor roll against a shove
      Given the roll is 9 and a DC of 20
      And <situation>
      When I make a saving throw
      Then <result>

      Examples:
        | situation                                                                         | result            |
        | the target has Indomitable Might and a Strength save and the Strength score is 20 | the roll succeeds |
        | the target has Indomitable Might and a Wisdom save and the Strength score is 20   | the roll fails    |
        | a Strength save and the Strength score is 20                                      | the roll fails    |

  @entry:jack-of-all-trades
  Rule: Half the proficiency bonus on other checks

    @clause:half-proficiency.level @replaces
    Scenario: The proficiency bonus comes from the level
      Given the attacker has Jack of All Trades
      And the proficiency bonus is not given
      And the attacker's level is given
      Then the character's proficiency bonus is 1 plus a quarter of the attacker's level, rounded up

    @clause:jack.check @replaces @for:skill,escape,hide,spot @group:half-proficiency
    Scenario: Jack of All Trades adds half the proficiency bonus to a skill check that lacks it
      Given the attacker has Jack of All Trades
      And the check's use of a proficiency is given
      And the check uses no proficiency
      Then the modifier goes up by half the character's proficiency bonus rounded down
      And note: The check must use a skill.

    @clause:jack.maybe @replaces @for:skill,escape,hide,spot
    Scenario: Jack of All Trades helps only without proficiency
      Given the attacker has Jack of All Trades
      And the check's use of a proficiency is not given
      Then the verdict says: Jack of All Trades adds {half the character's proficiency bonus rounded down} to a skill check that uses no proficiency

    Scenario Outline: A bard tries anything
      Given the attacker has Jack of All Trades
      And <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                                                  | result                                  |
        | the check uses no proficiency and the attacker's level is 8                                | the modifier is 1                       |
        | the check uses no proficiency and the attacker's level is 9                                | the modifier is 2                       |
        | the check uses no proficiency and the attacker's level is 9 and the proficiency bonus is 6 | the modifier is 3                       |
        | the check uses no proficiency                                                              | "half-proficiency.level" does not apply |
        | the check uses a proficiency and the attacker's level is 9                                 | the modifier is 0                       |
        | the check uses a proficiency                                                               | "jack.maybe" does not apply             |
        | the attacker's level is 9                                                                  | the modifier is 0                       |
        | the attacker's level is 9                                                                  | the verdict includes "adds 2 to"        |

    Scenario Outline: Anyone else tries
      Given the attacker's level is 9
      And <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                          | result                                  |
        | the check uses no proficiency                      | "half-proficiency.level" does not apply |
        | the check uses no proficiency and a Strength check | the modifier is 0                       |
        | a Strength check                                   | "jack.maybe" does not apply             |

    Scenario Outline: Initiative is a check, but uses no skill
      Given the proficiency bonus is 3
      And <situation>
      When I roll initiative
      Then the modifier is 0

      Examples:
        | situation                                     |
        | the attacker has Jack of All Trades           |
        | the attacker does not have Jack of All Trades |

  @entry:remarkable-athlete
  Rule: Remarkable Athlete gives Advantage
    Source: Classes > Fighter

    @clause:athlete.advantage @for:initiative,escape
    Scenario: Remarkable Athlete gives Advantage on initiative and on Athletics
      Given the attacker has Remarkable Athlete
      Then Advantage
      And note: It does not help with Acrobatics.

    @clause:athlete.athletics @for:skill
    Scenario: Remarkable Athlete gives Advantage on Strength (Athletics)
      Given the attacker has Remarkable Athlete
      And a Strength check
      Then Advantage
      And the verdict says: Remarkable Athlete gives that Advantage only if the check uses Athletics

    Scenario Outline: A Champion is quick
      Given <situation>
      When I roll initiative
      Then <result>

      Examples:
        | situation                                     | result                 |
        | the attacker has Remarkable Athlete           | the roll has Advantage |
        | the attacker does not have Remarkable Athlete | the roll is normal     |

    Scenario Outline: A Champion climbs
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                | result                                                  |
        | the attacker has Remarkable Athlete and a Strength check | the roll has Advantage                                  |
        | the attacker has Remarkable Athlete and a Strength check | the verdict includes "only if the check uses Athletics" |
        | the attacker has Remarkable Athlete and a Wisdom check   | the roll is normal                                      |
        | a Strength check                                         | the roll is normal                                      |

  @entry:reliable-talent
  Rule: Reliable Talent makes a low die a 10
    Source: Classes > Rogue

    @clause:reliable-talent.told @replaces @for:skill,escape,hide,spot
    Scenario: Reliable Talent treats a d20 of 9 or lower as a 10
      Given the attacker has Reliable Talent
      And the check's use of a proficiency is not given or the check uses a proficiency
      Then the verdict says: with Reliable Talent, a d20 of 9 or lower counts as 10 on a check that uses a skill or tool proficiency

    @clause:reliable-talent.raised @replaces @for:skill,escape,hide,spot
    Scenario: Reliable Talent raises the die to 10
      Given the attacker has Reliable Talent
      And the check uses a proficiency
      And the natural roll is given
      Then the modifier goes up by 10 minus the lower of 10 and the natural roll

    Scenario Outline: A practiced hand
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                                                                          | result                                |
        | the attacker has Reliable Talent and the check uses a proficiency and a natural 3  | the modifier is 7                     |
        | the attacker has Reliable Talent and the check uses a proficiency and a natural 14 | the modifier is 0                     |
        | the attacker has Reliable Talent and the check uses a proficiency                  | the modifier is 0                     |
        | the attacker has Reliable Talent and the check uses no proficiency and a natural 3 | the modifier is 0                     |
        | the check uses a proficiency and a natural 3                                       | the modifier is 0                     |
        | the attacker has Reliable Talent                                                   | the verdict includes "counts as 10"   |
        | the attacker has Reliable Talent and the check uses a proficiency                  | the verdict includes "counts as 10"   |
        | the attacker has Reliable Talent and the check uses no proficiency                 | "reliable-talent.told" does not apply |
        | the attacker does not have Reliable Talent                                         | "reliable-talent.told" does not apply |

  @entry:expertise,stroke-of-luck,divine-sense
  Rule: Features that bear on some checks

    @clause:some-checks.told @replaces @for:skill,escape,hide,spot
    Scenario Outline: <feature> bears on an ability check
      Given the attacker has <feature>
      Then the verdict says: <feature> <does>

      Examples:
        | feature        | does                                                                                         |
        | Expertise      | doubles the proficiency bonus in the chosen skills, which any roll given is taken to include |
        | Stroke of Luck | can turn the d20 of a failed check into a 20, once per short or long rest                    |

    @clause:some-checks.sense @replaces @for:spot
    Scenario Outline: <feature> finds some creatures with no check
      Given the attacker has <feature>
      Then the verdict says: with <feature>, it knows the place of <what>

      Examples:
        | feature      | what                                          |
        | Divine Sense | any celestial, fiend or undead within 60 feet |

    Scenario Outline: What each one does for a check
      Given <situation>
      When I make an ability check
      Then <result>

      Examples:
        | situation                            | result                                               |
        | the attacker has Expertise           | the verdict includes "doubles the proficiency bonus" |
        | the attacker has Stroke of Luck      | the verdict includes "into a 20"                     |
        | the attacker does not have Expertise | "some-checks.told" does not apply                    |

    Scenario Outline: Sensed without looking
      Given <situation>
      When I try to spot
      Then <result>

      Examples:
        | situation                     | result                                |
        | the attacker has Divine Sense | the verdict includes "within 60 feet" |
        | bright light                  | "some-checks.sense" does not apply    |

  @entry:feral-instinct,thiefs-reflexes
  Rule: Features that bear on initiative

    @clause:feral-instinct.initiative @replaces @for:initiative
    Scenario: Feral Instinct gives Advantage on initiative
      Given the attacker has Feral Instinct
      Then Advantage

    @clause:thiefs-reflexes.turns @replaces @for:initiative
    Scenario: Thief's Reflexes gives two turns in the first round
      Given the attacker has Thief's Reflexes
      Then the verdict says: Thief's Reflexes gives it a second turn in the first round, at its initiative minus 10

    Scenario Outline: Quick off the mark
      Given <situation>
      When I roll initiative
      Then <result>

      Examples:
        | situation                                                        | result                                 |
        | the attacker has Feral Instinct                                  | the roll has Advantage                 |
        | the attacker does not have Feral Instinct                        | the roll is normal                     |
        | the attacker has Thief's Reflexes                                | the verdict includes "minus 10"        |
        | the attacker has Thief's Reflexes and the character is surprised | the verdict includes "minus 10"        |
        | the attacker does not have Thief's Reflexes                      | "thiefs-reflexes.turns" does not apply |
